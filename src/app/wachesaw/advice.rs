//! The coach's findings in plain words.

use super::{figure, offer};
use crate::app::contest::Advice;
use crate::app::play::{Card, Mood};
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
    position.piece_at(square).map_or("piece", |piece| name(rules, piece))
}

/// "Hunter to a2".
pub(super) fn phrase(rules: &Rules, position: &Position, action: Action) -> String {
    let (mover, target, to) = (name_on(rules, position, action.from), name_on(rules, position, action.to), action.to);
    match position.piece_at(to) {
        None => format!("{mover} to {to}"),
        Some(_) if position.is_swap(action) => format!("{mover} swaps with {target}"),
        Some(_) => format!("{mover} takes on {to}"),
    }
}

fn reason(rules: &Rules, why: Option<Why>) -> String {
    match why {
        Some(Why::WinsNow(Reason::Crossed)) => "It crosses, and wins at once.".to_owned(),
        Some(Why::WinsNow(Reason::LeaderCaptured)) => "It captures the Chief, and wins at once.".to_owned(),
        Some(Why::WinsNow(_)) => "It wins at once.".to_owned(),
        Some(Why::ForcesWin(moves)) => format!("It forces a win in {moves} moves, whatever the reply."),
        Some(Why::StopsCrossing(piece)) => format!("It stops the {} crossing.", name(rules, piece)),
        Some(Why::SavesChief) => "It saves your Chief.".to_owned(),
        Some(Why::WinsPiece(piece)) => format!("It wins the {}.", name(rules, piece)),
        Some(Why::Trades(piece)) => format!("It trades for the {}.", name(rules, piece)),
        Some(Why::ThreatensToCross(piece)) => format!("It threatens to cross with your {}.", name(rules, piece)),
        Some(Why::ThreatensChief) => "It threatens the enemy Chief.".to_owned(),
        Some(Why::Rescues(piece)) => format!("It rescues your {}.", name(rules, piece)),
        Some(Why::StopsForcedWin(moves)) => format!("It stops a forced win in {moves} moves."),
        Some(Why::Attacks(piece)) => format!("It attacks the {}.", name(rules, piece)),
        Some(Why::HoldsOut) => "Your opponent can force a win, so make them find it.".to_owned(),
        None => "The best move that the coach can find.".to_owned(),
    }
}

pub(super) fn advice(rules: &Rules, position: &Position, Hint { action, why }: Hint) -> Advice {
    let title = format!("Look at your {} on {}", name_on(rules, position, action.from), action.from);
    let mut piece = Card::new(Icon("hint"), title, "Tap Hint again to see the move.").mood(Mood::Good);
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
            (format!("Your {victim} is in danger"), format!("The {attacker} could capture it next turn."))
        }
        Danger::Crosses => {
            ("A crossing is threatened".to_owned(), format!("The {attacker} could win on {to} next turn."))
        }
        Danger::WinsPiece(_) => {
            (format!("Your {victim} is in danger"), format!("The {attacker} could win it on {to}."))
        }
        Danger::Trades(_) => {
            (format!("Your {victim} is attacked"), format!("The {attacker} could take it, and you could take back."))
        }
    };
    let mood = if gravest.danger.ends_game() { Mood::Bad } else { Mood::Caution };
    let arrows = threats.iter().map(|threat| Mark::Arrow(offer(position, threat.action), Tone::Danger));
    Some((arrows.collect(), Card::new(Icon("warning"), title, body).mood(mood)))
}
