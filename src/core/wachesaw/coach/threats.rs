//! What the opponent could win or capture on its next turn.

use crate::core::sorting::Sorting;
use crate::core::wachesaw::{Action, Piece, Position, Rules};
use crate::core::{Game, Reason};

/// Something that the side not to move could do, if it were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub action: Action,
    pub attacker: Piece,
    pub danger: Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    TakesChief,
    Crosses,
    /// A capture that cannot be answered on that square, or that takes a dearer piece.
    WinsPiece(Piece),
    /// A capture that can be paid back in full.
    Trades(Piece),
}

impl Danger {
    pub fn ends_game(self) -> bool {
        matches!(self, Danger::TakesChief | Danger::Crosses)
    }
}

/// The threats against the side to move, gravest first. It takes no search.
pub(crate) fn threats(rules: &Rules, position: &Position) -> Vec<Threat> {
    if rules.outcome(position).is_some() {
        return Vec::new();
    }
    let theirs = position.passed();
    let threat = |action: Action| {
        Some(Threat { action, attacker: theirs.piece_at(action.from)?, danger: danger_of(rules, &theirs, action)? })
    };
    let mut threats: Vec<Threat> = rules.actions(&theirs).into_iter().filter_map(threat).collect();
    threats.order_by(|threat| match threat.danger {
        Danger::TakesChief | Danger::Crosses => (0, 0),
        Danger::WinsPiece(victim) => (1, -rules.piece_type(victim.kind).material_value),
        Danger::Trades(victim) => (2, -rules.piece_type(victim.kind).material_value),
    });
    threats
}

/// What a legal action of the side to move wins or takes.
pub(super) fn danger_of(rules: &Rules, position: &Position, action: Action) -> Option<Danger> {
    let after = rules.play(position, action);
    match after.decided.map(|outcome| outcome.reason) {
        Some(Reason::LeaderCaptured) => return Some(Danger::TakesChief),
        Some(Reason::Crossed) => return Some(Danger::Crosses),
        Some(_) => return None,
        None => {}
    }
    let attacker = position.piece_at(action.from)?;
    let victim = position.piece_at(action.to).filter(|victim| victim.side != attacker.side)?;
    let [attacker_type, victim_type] = [attacker, victim].map(|piece| rules.piece_type(piece.kind));
    let can_take_back = after.pieces().any(|(from, piece)| {
        piece.side == victim.side && rules.check_action(&after, Action { from, to: action.to }).is_ok()
    });
    match can_take_back {
        false => Some(Danger::WinsPiece(victim)),
        // A Chief that takes a guarded piece loses the game, which is no threat.
        true if attacker_type.is_leader && rules.setup.win_by_capture => None,
        true if victim_type.material_value > attacker_type.material_value => Some(Danger::WinsPiece(victim)),
        true => Some(Danger::Trades(victim)),
    }
}
