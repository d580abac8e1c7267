//! Short explanations during a game.

use cozy_chess::{Rank, Square};

use super::art;
use crate::app::table::Card;
use crate::core::chess_gold::{Flag, Item, Prize, Role, Rules, View, Win};
use crate::core::{Outcome, Reason, Side};
use crate::strings::capitalised;

pub(in crate::app) fn hits_left(hits: u8) -> String {
    if hits == 1 { text!("gold_play.one_hit_left").to_owned() } else { text!("gold_play.hits_left", hits) }
}

pub(in crate::app) fn pulse_due(plies: u32) -> String {
    if plies == 1 {
        text!("gold_play.centre_pulses_after_this").to_owned()
    } else {
        text!("gold_play.centre_pulses_in_turns", plies)
    }
}

pub(in crate::app) fn prize_name(prize: Prize) -> String {
    match prize {
        Prize::Gold(amount) => text!("gold_play.amount_gold", amount),
        Prize::Piece(role) => art::role_name(role).to_owned(),
        Prize::Item(item) => art::item_name(item).to_owned(),
    }
}

pub(in crate::app) fn item_effect(item: Item) -> &'static str {
    match item {
        Item::Crossbow => text!("gold_play.its_captures_also_take"),
        Item::Shell => text!("gold_play.first_capture_only_breaks"),
        Item::Crown => text!("gold_play.it_becomes_any_piece"),
    }
}

pub(in crate::app) fn placing(rules: &Rules, view: &View, role: Role) -> String {
    let words = if role == Role::King {
        text!("gold_play.with_two_kings")
    } else if view.checked.is_some() {
        text!("gold_play.in_check")
    } else if rules.has(Flag::Fog) {
        text!("gold_play.tap_or_drag")
    } else if rules.has(Flag::Free) && !rules.tuning.free_placement_may_check {
        text!("gold_play.tap_or_drag_to_marked")
    } else {
        text!("gold_play.tap_marked_square")
    };
    words.to_owned()
}

fn movement(role: Role) -> &'static str {
    match role {
        Role::Pawn => text!("gold_play.steps_forward"),
        Role::Knight => text!("gold_play.jumps_two_squares_one"),
        Role::Bishop => text!("gold_play.slides_diagonally"),
        Role::Rook => text!("gold_play.slides_along_ranks"),
        Role::Queen => text!("gold_play.slides_in_any_straight"),
        Role::King => text!("gold_play.steps_one_square"),
    }
}

fn upgrade(role: Role) -> &'static str {
    match role {
        Role::Pawn => text!("gold_play.upgraded_it_may_step"),
        Role::Knight => text!("gold_play.upgraded_it_may_jump"),
        _ => text!("gold_play.upgraded_it_may_pass"),
    }
}

pub(in crate::app) fn about_square(rules: &Rules, view: &View, at: Square) -> Option<Card> {
    if let Some(loot_box) = view.loot_box().filter(|loot_box| loot_box.at == at) {
        let title = text!("gold_play.loot_box_2", hits_left = hits_left(loot_box.hits_left));
        return Some(Card::about(art::loot_box(), title, text!("common.end_move_beside")));
    }
    let Some(sighting) = view.at(at) else {
        let plies = view.plies_to_pulse.filter(|_| rules.tuning.centre.has(at))?;
        return Some(Card::about(
            art::bolt(),
            text!("gold_play.centre"),
            text!("gold_play.and_upgrades_pieces", pulse = pulse_due(plies)),
        ));
    };
    let (role, side) = (sighting.piece.role, sighting.piece.side);
    let last_rank = if side == Side::White { Rank::Eighth } else { Rank::First };
    let body = match sighting.item {
        _ if role == Role::Pawn && at.rank() == last_rank => {
            text!("gold_play.it_waits_to_promote", gold = rules.promotion_cost())
        }
        _ if sighting.is_upgraded => upgrade(role).to_owned(),
        Some(item) => item_effect(item).to_owned(),
        None if rules.has_purses() && role != Role::King => {
            text!("gold_play.capturing_it_pays_gold", movement = movement(role), gold = rules.reward(role))
        }
        None => movement(role).to_owned(),
    };
    Some(Card::about(art::sighted(sighting), art::role_name(role), body))
}

/// The ways to win, as one sentence.
pub(in crate::app) fn aim(rules: &Rules) -> String {
    let way = |win: &Win| match win {
        Win::Checkmate => text!("gold_play.checkmate_king").to_owned(),
        Win::KingCaptured => text!("gold_play.find_enemy_king").to_owned(),
        Win::AllConverted => text!("gold_play.win_over_every_enemy").to_owned(),
        Win::AllEliminated => text!("gold_play.capture_every_enemy_piece").to_owned(),
        Win::Boxes => text!("gold_play.open_boxes", count = rules.tuning.boxes_to_win),
        Win::Centre => text!("gold_play.fill_centre").to_owned(),
    };
    format!("{}.", capitalised(&rules.wins.iter().map(way).collect::<Vec<_>>().join(text!("gold_play.or_else"))))
}

pub(in crate::app) fn ending(rules: &Rules, outcome: Outcome) -> String {
    let (winner, loser) = outcome.winner.map_or((Side::White, Side::Black), |winner| (winner, !winner));
    match outcome.reason {
        Reason::Checkmate => text!("gold_play.is_checkmated", loser),
        Reason::KingCaptured => text!("gold_play.king_was_captured", loser),
        Reason::AllConverted => text!("gold_play.won_over_last", winner, loser),
        Reason::AllEliminated => text!("gold_play.captured_last_of_pieces", winner, loser),
        Reason::BoxesCollected => text!("gold_play.opened_boxes", winner, count = rules.tuning.boxes_to_win),
        Reason::CentreOccupied => text!("gold_play.holds_whole_centre", winner),
        Reason::MorePieces => text!("fair.won_by_decider", winner),
        Reason::Stalemate => text!("gold_play.stalemate_side_to_move").to_owned(),
        Reason::RepetitionDrawn => text!("gold_play.same_position_stood_times", times = rules.tuning.repetitions),
        Reason::NoProgress => text!("gold_play.turns_passed_without_progress", quiet_plies = rules.tuning.quiet_plies),
        Reason::InsufficientMaterial => text!("gold_play.neither_side_has_pieces").to_owned(),
        Reason::DrawAgreed => text!("gold_play.players_agreed_draw").to_owned(),
        Reason::TimedOut if outcome.winner.is_none() => text!("gold_play.time_ran_out_but").to_owned(),
        Reason::TimedOut => text!("wachesaw.ran_out_of_time", loser),
        _ => text!("common.loser_resigned", loser),
    }
}
