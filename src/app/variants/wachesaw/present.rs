//! Positions and events as the board widget wants them.

use super::words;
use crate::app::host::Sound;
use crate::app::table::{Card, Entry, Present};
use crate::core::wachesaw::{Action, Effect, Event, MapTheme, Piece, Position, Rules};
use crate::core::{Game, Outcome, Ply, Reason, Square, Timeline};
use crate::ui::Icon;
use crate::ui::board::{BoardModel, Figure, Flourish, Ground, Mark, Motion, Offer, OfferKind};
use crate::ui::color::Color;

pub(in crate::app) fn figure(rules: &Rules, piece: Piece) -> Figure {
    let piece_type = rules.piece_type(piece.kind);
    let symbol = piece_type.symbol.filter(|&symbol| ('♔'..='♟').contains(&symbol) || crate::ui::text::can_show(symbol));
    Figure::new(piece.side, &piece_type.name, symbol.unwrap_or(piece_type.letter)).in_any_set()
}

pub(in crate::app) fn offer(position: &Position, Action { from, to }: Action) -> Offer {
    let side_at = |square| position.piece_at(square).map(|piece| piece.side);
    let kind = match side_at(to) {
        None => OfferKind::Move,
        side if side == side_at(from) => OfferKind::Swap,
        Some(_) => OfferKind::Capture,
    };
    Offer { from, to, kind }
}

fn ground(rules: &Rules, square: Square) -> Option<Ground> {
    let terrain = rules.setup.terrain_at(square);
    match (terrain.effect, terrain.visual.as_deref()) {
        (Effect::River, _) => Some(Ground::River),
        (Effect::None, Some("water" | "river")) => Some(Ground::Water),
        (Effect::Bluff, _) | (Effect::None, Some("bluff")) => Some(Ground::Bluff),
        (Effect::Marsh, _) | (Effect::None, Some("marsh")) => Some(Ground::Marsh),
        (Effect::Fire, _) | (Effect::None, Some("fire")) => Some(Ground::Fire),
        (Effect::None, _) => None,
    }
}

impl Present for Rules {
    fn board(&self, position: &Position) -> BoardModel {
        let timed = position.all_occupied().filter(|&square| position.timer_at(square) > 0);
        BoardModel {
            ground: self.setup.squares().filter_map(|square| Some((square, ground(self, square)?))).collect(),
            figures: position.pieces().map(|(square, piece)| (square, figure(self, piece))).collect(),
            marks: timed.map(|square| Mark::Count(square, position.timer_at(square))).collect(),
            squares: theme_squares(self.setup.theme),
            ..BoardModel::empty(self.width(), self.height())
        }
    }

    fn offers(&self, position: &Position) -> Vec<(Offer, Action)> {
        let actions = self.actions(position);
        let from_other_end = actions.iter().filter(|&&action| position.is_swap(action)).map(|action| action.reversed());
        actions.iter().copied().chain(from_other_end).map(|action| (offer(position, action), action)).collect()
    }

    fn out_of_turn(&self, position: &Position) -> Option<Position> {
        Some(position.passed())
    }

    fn describe(&self, position: &Position, square: Square) -> Option<Card> {
        let terrain = self.setup.terrain_at(square);
        let Some(piece) = position.piece_at(square) else {
            let icon = match ground(self, square)? {
                Ground::Water | Ground::River => Icon("waves"),
                Ground::Bluff => Icon("peak"),
                Ground::Marsh => Icon("reeds"),
                Ground::Fire => Icon("flame"),
            };
            return Some(Card::new(icon, words::capitalised(&terrain.name), words::terrain(self, square)));
        };
        let footing = words::footing(terrain.effect, position.timer_at(square));
        let body = format!(
            "{} {}",
            words::movement(self.piece_type(piece.kind)),
            footing.unwrap_or(words::purpose(self, piece.kind))
        );
        Some(Card::about(figure(self, piece), &self.piece_type(piece.kind).name, body))
    }

    fn touched(&self, ply: &Ply<Rules>) -> Vec<Square> {
        vec![ply.action.from, ply.action.to]
    }

    fn motions(&self, ply: &Ply<Rules>) -> Vec<Motion> {
        let slide = |piece, from, to, curved| Motion::Slide { figure: figure(self, piece), from, to, curved };
        let of_event = |event: &Event| match *event {
            Event::Moved { piece, from, to } => vec![slide(piece, from, to, false)],
            Event::Swapped { pieces, squares: [one, other] } => {
                vec![slide(pieces[1], other, one, true), slide(pieces[0], one, other, true)]
            }
            Event::Captured { piece, at } | Event::Burned { piece, at } => {
                vec![Motion::Vanish { figure: figure(self, piece), at }]
            }
        };
        ply.events.iter().flat_map(of_event).collect()
    }

    fn flourishes(&self, ply: &Ply<Rules>) -> Vec<Flourish> {
        match self.outcome(&ply.position).map(|outcome| outcome.reason) {
            Some(Reason::Crossed) => vec![Flourish::River(ply.action.to)],
            Some(Reason::LeaderCaptured) => vec![Flourish::Triumph(ply.action.to)],
            _ => Vec::new(),
        }
    }

    fn sound(&self, ply: &Ply<Rules>) -> Sound {
        match ply.events[..] {
            [Event::Moved { .. }] => Sound::Move,
            [Event::Swapped { .. }] => Sound::Swap,
            _ => Sound::Capture,
        }
    }

    fn captures(&self, ply: &Ply<Rules>) -> Vec<Figure> {
        captured(ply).map(|piece| figure(self, piece)).into_iter().collect()
    }

    fn entry(&self, ply: &Ply<Rules>) -> Entry {
        let to = ply.action.to;
        Entry {
            figure: ply.position.piece_at(to).map(|piece| figure(self, piece)),
            is_swap: matches!(ply.events[..], [Event::Swapped { .. }, ..]),
            text: if captured(ply).is_some() { format!("×{to}") } else { to.to_string() },
            spoken: words::spoken(self, &ply.events),
        }
    }

    fn explain(&self, timeline: &Timeline<Rules>, outcome: Outcome) -> String {
        words::ending(timeline, outcome)
    }
}

pub(super) fn captured(ply: &Ply<Rules>) -> Option<Piece> {
    ply.events.iter().find_map(|event| match event {
        Event::Captured { piece, .. } => Some(*piece),
        _ => None,
    })
}

/// The light and the dark squares of a map's theme, or `None` for the player's own.
pub(in crate::app) fn theme_squares(theme: MapTheme) -> Option<[Color; 2]> {
    let colors = match theme {
        MapTheme::Classic => return None,
        MapTheme::Sand => [0xf3e6c4, 0xd2b27c],
        MapTheme::Forest => [0xebecd0, 0xa9b98a],
        MapTheme::Stone => [0xe2e0da, 0xaaa9a6],
        MapTheme::Dusk => [0xe8dbe4, 0xa98fae],
    };
    Some(colors.map(Color::rgb))
}
