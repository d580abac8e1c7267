//! Short explanations during a game.

use cozy_chess::{Rank, Square};

use super::art;
use crate::app::play::Card;
use crate::core::chess_gold::{Flag, Item, Prize, Role, Rules, View, Win};
use crate::core::{Outcome, Reason, Side};

pub(super) fn hits_left(hits: u8) -> String {
    if hits == 1 { "1 hit left".to_owned() } else { format!("{hits} hits left") }
}

pub(super) fn pulse_due(plies: u32) -> String {
    if plies == 1 {
        "The centre pulses after this turn".to_owned()
    } else {
        format!("The centre pulses in {plies} turns")
    }
}

pub(super) fn prize_name(prize: Prize) -> String {
    match prize {
        Prize::Gold(_) => prize.to_string(),
        Prize::Piece(role) => art::role_name(role).to_owned(),
        Prize::Item(item) => art::item_name(item).to_owned(),
    }
}

pub(super) fn item_effect(item: Item) -> &'static str {
    match item {
        Item::Crossbow => "Its captures also take the next enemy in line.",
        Item::Shell => "The first capture only breaks the shell.",
        Item::Crown => "It becomes any piece but a king.",
    }
}

pub(super) fn placing(rules: &Rules, view: &View, role: Role) -> String {
    let words = if role == Role::King {
        "With two kings you cannot be checked. Tap a marked square."
    } else if view.checked.is_some() {
        "In check, a new piece must stand in the way."
    } else if rules.has(Flag::Fog) {
        "Tap or drag to a marked square. You must be able to see it."
    } else if rules.has(Flag::Free) && !rules.tuning.free_placement_may_check {
        "Tap or drag to a marked square. It may not give check."
    } else {
        "Tap a marked square, or drag it there."
    };
    words.to_owned()
}

fn movement(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Steps forward, and captures diagonally.",
        Role::Knight => "Jumps two squares one way and one to the side.",
        Role::Bishop => "Slides diagonally.",
        Role::Rook => "Slides along ranks and files.",
        Role::Queen => "Slides in any straight line.",
        Role::King => "Steps one square in any direction.",
    }
}

fn upgrade(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Upgraded: it may step or capture in any direction.",
        Role::Knight => "Upgraded: it may jump twice.",
        _ => "Upgraded: it may pass through one friend.",
    }
}

pub(super) fn about_square(rules: &Rules, view: &View, at: Square) -> Option<Card> {
    if let Some(loot_box) = view.loot_box().filter(|loot_box| loot_box.at == at) {
        let title = format!("Loot box: {}", hits_left(loot_box.hits_left));
        return Some(Card::about(art::loot_box(), title, "End a move beside it to hit it. The last hit collects."));
    }
    let Some(sighting) = view.at(at) else {
        let plies = view.plies_to_pulse.filter(|_| rules.tuning.centre.has(at))?;
        return Some(Card::about(
            art::bolt(),
            "The centre",
            format!("{}, and upgrades the pieces on it.", pulse_due(plies)),
        ));
    };
    let (role, side) = (sighting.piece.role, sighting.piece.side);
    let last_rank = if side == Side::White { Rank::Eighth } else { Rank::First };
    let body = match sighting.item {
        _ if role == Role::Pawn && at.rank() == last_rank => {
            format!("It waits to promote, for {} gold and a turn. Tap it twice.", rules.promotion_cost())
        }
        _ if sighting.is_upgraded => upgrade(role).to_owned(),
        Some(item) => item_effect(item).to_owned(),
        None if rules.has_purses() && role != Role::King => {
            format!("{} Capturing it pays {} gold.", movement(role), rules.reward(role))
        }
        None => movement(role).to_owned(),
    };
    Some(Card::about(art::sighted(sighting), art::role_name(role), body))
}

/// The ways to win, as one sentence.
pub(super) fn aim(rules: &Rules) -> String {
    let way = |win: &Win| match win {
        Win::Checkmate => "checkmate the king".to_owned(),
        Win::KingCaptured => "find the enemy king and capture it".to_owned(),
        Win::AllConverted => "win over every enemy piece".to_owned(),
        Win::AllEliminated => "capture every enemy piece".to_owned(),
        Win::Boxes => format!("open {} boxes", rules.tuning.boxes_to_win),
        Win::Centre => "fill the centre with your pieces".to_owned(),
    };
    let ways = rules.wins.iter().map(way).collect::<Vec<_>>().join(", or ");
    format!("{}{}.", ways[..1].to_uppercase(), &ways[1..])
}

pub(super) fn ending(rules: &Rules, outcome: Outcome) -> String {
    let (winner, loser) = outcome.winner.map_or((Side::White, Side::Black), |winner| (winner, !winner));
    match outcome.reason {
        Reason::Checkmate => format!("{loser} is checkmated."),
        Reason::KingCaptured => format!("{loser}'s king was captured."),
        Reason::AllConverted => format!("{winner} won over the last of {loser}'s pieces."),
        Reason::AllEliminated => format!("{winner} captured the last of {loser}'s pieces."),
        Reason::BoxesCollected => format!("{winner} opened {} boxes.", rules.tuning.boxes_to_win),
        Reason::CentreOccupied => format!("{winner} holds the whole centre."),
        Reason::Stalemate => "Stalemate: the side to move has no legal turn.".to_owned(),
        Reason::RepetitionDrawn => format!("The same position stood {} times.", rules.tuning.repetitions),
        Reason::NoProgress => format!("{} turns passed without progress.", rules.tuning.quiet_plies),
        Reason::InsufficientMaterial => "Neither side has the pieces to mate.".to_owned(),
        Reason::DrawAgreed => "The players agreed a draw.".to_owned(),
        _ => format!("{loser} resigned."),
    }
}
