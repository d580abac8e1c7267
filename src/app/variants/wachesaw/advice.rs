//! The coach's findings in plain words.

use super::{figure, offer};
use crate::app::table::{Card, Mood};
use crate::app::variants::Advice;
use crate::core::wachesaw::coach::{self, Danger, Hint, Why};
use crate::core::wachesaw::{Action, Piece, Position, Rules};
use crate::core::{Reason, Square};
use crate::ui::Icon;
use crate::ui::board::{Mark, Tone};
use crate::ui::widgets::Lead;

fn name(rules: &Rules, piece: Piece) -> &str {
    &rules.piece_type(piece.kind).name
}

fn name_on<'a>(rules: &'a Rules, position: &Position, square: Square) -> &'a str {
    position.piece_at(square).map_or(text!("common.some_piece"), |piece| name(rules, piece))
}

/// "Hunter to a2".
pub(super) fn phrase(rules: &Rules, position: &Position, action: Action) -> String {
    let (mover, target, to) = (name_on(rules, position, action.from), name_on(rules, position, action.to), action.to);
    match position.piece_at(to) {
        None => text!("coach.mover_to", mover, to),
        Some(_) if position.is_swap(action) => text!("coach.swaps_with", mover, target),
        Some(_) => text!("coach.takes_on", mover, to),
    }
}

fn reason(rules: &Rules, why: Option<Why>) -> String {
    match why {
        Some(Why::WinsNow(Reason::Crossed)) => text!("coach.it_crosses").to_owned(),
        Some(Why::WinsNow(Reason::LeaderCaptured)) => text!("coach.it_captures_chief").to_owned(),
        Some(Why::WinsNow(_)) => text!("common.it_wins_at_once").to_owned(),
        Some(Why::ForcesWin(moves)) => text!("coach.it_forces_win", moves),
        Some(Why::StopsCrossing(piece)) => text!("coach.it_stops_crossing", piece = name(rules, piece)),
        Some(Why::SavesChief) => text!("coach.it_saves_your_chief").to_owned(),
        Some(Why::WinsPiece(piece)) => text!("coach.it_wins_piece", piece = name(rules, piece)),
        Some(Why::Trades(piece)) => text!("coach.it_trades_for", piece = name(rules, piece)),
        Some(Why::ThreatensToCross(piece)) => text!("coach.it_threatens_to_cross", piece = name(rules, piece)),
        Some(Why::ThreatensChief) => text!("coach.it_threatens_enemy_chief").to_owned(),
        Some(Why::Rescues(piece)) => text!("coach.it_rescues_your", piece = name(rules, piece)),
        Some(Why::StopsForcedWin(moves)) => text!("coach.it_stops_forced_win", moves),
        Some(Why::Attacks(piece)) => text!("coach.it_attacks", piece = name(rules, piece)),
        Some(Why::HoldsOut) => text!("coach.your_opponent_can_force").to_owned(),
        None => text!("coach.best_move_that_coach").to_owned(),
    }
}

pub(super) fn advice(rules: &Rules, position: &Position, Hint { action, why }: Hint) -> Advice {
    let title = text!("coach.look_at_your_on", piece = name_on(rules, position, action.from), square = action.from);
    let mut piece = Card::new(Icon("hint"), title, text!("coach.tap_hint_again")).mood(Mood::Good);
    if let Some(mover) = position.piece_at(action.from) {
        piece.lead = Lead::Figure(figure(rules, mover));
    }
    let card = Card::new(Icon("hint"), phrase(rules, position, action), reason(rules, why)).mood(Mood::Good);
    Advice { offer: offer(position, action), piece, action: card }
}

/// An arrow for each threat, and the gravest in words.
pub(super) fn threats(rules: &Rules, position: &Position) -> Option<(Vec<Mark>, Card)> {
    let threats = coach::threats(rules, position);
    let gravest = threats.first()?;
    let (attacker, to) = (name(rules, gravest.attacker), gravest.action.to);
    let victim = name_on(rules, position, to);
    let (title, body) = match gravest.danger {
        Danger::TakesChief => {
            (text!("coach.your_is_in_danger", victim), text!("coach.could_capture_it_next", attacker))
        }
        Danger::Crosses => {
            (text!("coach.crossing_is_threatened").to_owned(), text!("coach.could_win_on_next", attacker, to))
        }
        Danger::WinsPiece(_) => {
            (text!("coach.your_is_in_danger", victim), text!("coach.could_win_it_on", attacker, to))
        }
        Danger::Trades(_) => (text!("coach.your_is_attacked", victim), text!("coach.could_take_it", attacker)),
    };
    let mood = if gravest.danger.ends_game() { Mood::Bad } else { Mood::Caution };
    let arrows = threats.iter().map(|threat| Mark::Arrow(offer(position, threat.action), Tone::Danger));
    Some((arrows.collect(), Card::new(Icon("warning"), title, body).mood(mood)))
}
