//! Actions as text: the plain form of files and UCI, and the algebraic form of PGN.

use cozy_chess::{File, Square};

use super::action::Action;
use super::piece::{Item, Role};
use super::position::Position;
use super::refusal::is_castling;
use super::rules::Rules;
use crate::core::game::Game;
use crate::core::problem::quoted;

pub(super) fn write(action: Action) -> String {
    let small = |role: Role| role.letter().to_ascii_lowercase();
    match action {
        Action::Move { from, to, promotion: None } => format!("{from}{to}"),
        Action::Move { from, to, promotion: Some(role) } => format!("{from}{to}{}", small(role)),
        Action::Place { role, at } => format!("{}@{at}", role.letter()),
        Action::Promote { role, at } => format!("{at}{at}{}", small(role)),
        Action::Equip { item, at } => format!("{}@{at}", item.name()),
        Action::Crown { role, at } => format!("crown@{at}{}", small(role)),
    }
}

pub(super) fn read(text: &str) -> Result<Action, String> {
    parse(&text.trim().to_ascii_lowercase())
        .ok_or_else(|| format!("{} is not an action such as e2e4, e7e8q, N@c3, shell@c3 or crown@c3q", quoted(text)))
}

fn parse(text: &str) -> Option<Action> {
    let Some((what, rest)) = text.split_once('@') else {
        let from = text.get(..2)?.parse().ok()?;
        return Some(match square_and_role(text.get(2..)?)? {
            (at, Some(role)) if at == from => Action::Promote { role, at },
            (to, promotion) => Action::Move { from, to, promotion },
        });
    };
    let item = Item::ALL.into_iter().find(|item| item.name() == what);
    match (item, square_and_role(rest)?) {
        (Some(Item::Crown), (at, role)) => Some(Action::Crown { role: role?, at }),
        (Some(item), (at, None)) => Some(Action::Equip { item, at }),
        (None, (at, None)) => Some(Action::Place { role: lone_role(what)?, at }),
        _ => None,
    }
}

fn square_and_role(text: &str) -> Option<(Square, Option<Role>)> {
    let (square, rest) = text.split_at_checked(2)?;
    Some((square.parse().ok()?, if rest.is_empty() { None } else { Some(lone_role(rest)?) }))
}

fn lone_role(text: &str) -> Option<Role> {
    Role::from_letter(text.parse().ok()?)
}

impl Rules {
    /// A legal move of ordinary chess in algebraic notation.
    pub(super) fn algebraic(&self, position: &Position, action: Action) -> String {
        let next = self.play(position, action);
        let suffix = match self.is_in_check(&next, next.turn) {
            true if self.actions(&next).is_empty() => "#",
            true => "+",
            false => "",
        };
        self.bare_algebraic(position, action, &self.actions(position)) + suffix
    }

    /// Without the mark for check. `legal` is the position's actions.
    fn bare_algebraic(&self, position: &Position, action: Action, legal: &[Action]) -> String {
        let Action::Move { from, to, promotion } = action else { return write(action) };
        let Some(piece) = position.piece_at(from) else { return write(action) };
        if is_castling(piece, from, to) {
            return if to.file() == File::G { "O-O" } else { "O-O-O" }.to_owned();
        }
        let joint = if position.victim_square(piece, from, to).is_some() { "x" } else { "" };
        let rivals = legal.iter().filter_map(|&other| match other {
            Action::Move { from: rival, to: target, .. } if target == to && rival != from => Some(rival),
            _ => None,
        });
        let rivals: Vec<Square> = rivals.filter(|&rival| position.role_at(rival) == Some(piece.role)).collect();
        let is_pawn = piece.role == Role::Pawn;
        let origin = if rivals.is_empty() && !(is_pawn && from.file() != to.file()) {
            String::new()
        } else if rivals.iter().all(|rival| rival.file() != from.file()) {
            from.file().to_string()
        } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
            from.rank().to_string()
        } else {
            from.to_string()
        };
        let letter = if is_pawn { String::new() } else { piece.role.letter().to_string() };
        let promotion = promotion.map_or(String::new(), |role| format!("={}", role.letter()));
        format!("{letter}{origin}{joint}{to}{promotion}")
    }
}
