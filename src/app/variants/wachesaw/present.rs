//! Positions and events as the board widget wants them.

use super::words::{self, captured};
use crate::app::host::Sound;
use crate::app::table::{Badge, Card, Entry, Present};
use crate::core::play::{SeatView, Witnessed};
use crate::core::wachesaw::{Action, Effect, Event, MapTheme, Piece, Position, Rules};
use crate::core::{Game, Outcome, Reason, Square};
use crate::strings::capitalised;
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

fn ground(rules: &Rules, position: &Position, square: Square) -> Option<Ground> {
    let terrain = rules.setup.terrain_at(square);
    match (terrain.effect, terrain.visual.as_deref()) {
        (Effect::Flood, _) => Some(rules.rounds_dry(position, square).map_or(Ground::River, Ground::Flood)),
        (Effect::River, Some("stakes")) => Some(Ground::Stakes),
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
            ground: self.setup.squares().filter_map(|square| Some((square, ground(self, position, square)?))).collect(),
            effects: self
                .setup
                .squares()
                .filter_map(|square| Some((square, words::effect(self, position, square)?)))
                .collect(),
            figures: position.pieces().map(|(square, piece)| (square, figure(self, piece))).collect(),
            marks: timed.map(|square| Mark::Count(square, position.timer_at(square))).collect(),
            squares: theme_squares(self.setup.theme),
            ..BoardModel::empty(self.width(), self.height())
        }
    }

    fn offers(&self, position: &Position, actions: &[Action]) -> Vec<(Offer, Action)> {
        let offers = actions.iter().map(|&action| (offer(position, action), action));
        let swaps = offers.clone().filter(|(offer, _)| offer.kind == OfferKind::Swap);
        offers.chain(swaps.map(|(_, action)| (offer(position, action.reversed()), action.reversed()))).collect()
    }

    fn describe(&self, position: &Position, square: Square) -> Option<Card> {
        let terrain = self.setup.terrain_at(square);
        let Some(piece) = position.piece_at(square) else {
            let icon = match ground(self, position, square)? {
                Ground::Water | Ground::River | Ground::Flood(_) | Ground::Stakes => Icon("waves"),
                Ground::Bluff => Icon("peak"),
                Ground::Marsh => Icon("reeds"),
                Ground::Fire => Icon("flame"),
            };
            return Some(Card::new(icon, capitalised(&terrain.name), words::terrain(self, position, square)));
        };
        let footing = words::footing(self, position, square);
        let body = format!(
            "{} {}",
            words::movement(self.piece_type(piece.kind)),
            footing.as_deref().unwrap_or(words::purpose(self, piece.kind))
        );
        Some(Card::about(figure(self, piece), &self.piece_type(piece.kind).name, body))
    }

    fn touched(&self, ply: &Witnessed<Rules>) -> Vec<Square> {
        ply.action.into_iter().flat_map(|action| [action.from, action.to]).collect()
    }

    fn motions(&self, ply: &Witnessed<Rules>) -> Vec<Motion> {
        let slide = |piece, from, to, curved| Motion::Slide { figure: figure(self, piece), from, to, curved };
        let of_event = |event: &Event| match *event {
            Event::Moved { piece, from, to } => vec![slide(piece, from, to, false)],
            Event::Swapped { pieces, squares: [one, other] } => {
                vec![slide(pieces[1], other, one, true), slide(pieces[0], one, other, true)]
            }
            Event::Captured { piece, at } | Event::Burned { piece, at } | Event::SweptAway { piece, at } => {
                vec![Motion::Vanish { figure: figure(self, piece), at }]
            }
            Event::WaterRose => Vec::new(),
        };
        ply.events.iter().flat_map(of_event).collect()
    }

    fn flourishes(&self, ply: &Witnessed<Rules>) -> Vec<Flourish> {
        match self.outcome(&ply.position).map(|outcome| outcome.reason).zip(ply.action) {
            Some((Reason::Crossed, action)) => vec![Flourish::River(action.to)],
            Some((Reason::LeaderCaptured, action)) => vec![Flourish::Triumph(action.to)],
            _ if ply.events.contains(&Event::WaterRose) => {
                self.last_flooded(&ply.position).map(Flourish::Rise).collect()
            }
            _ => Vec::new(),
        }
    }

    fn sound(&self, ply: &Witnessed<Rules>) -> Sound {
        match ply.events[..] {
            [Event::Moved { .. }] | [Event::Moved { .. }, Event::WaterRose] => Sound::Move,
            [Event::Swapped { .. }] | [Event::Swapped { .. }, Event::WaterRose] => Sound::Swap,
            _ => Sound::Capture,
        }
    }

    fn captures(&self, ply: &Witnessed<Rules>) -> Vec<Figure> {
        captured(&ply.events).map(|piece| figure(self, piece)).into_iter().collect()
    }

    fn entry(view: &SeatView<Rules>, index: usize) -> Entry {
        let ply = &view.plies[index];
        let to = ply.action.map(|action| action.to);
        let mark = if captured(&ply.events).is_some() { "×" } else { "" };
        // The water may have taken it off the board again.
        let mover = match ply.events[..] {
            [Event::Moved { piece, .. } | Event::Swapped { pieces: [piece, _], .. }, ..] => Some(piece),
            _ => None,
        };
        Entry {
            figure: mover.map(|piece| figure(&view.rules, piece)),
            is_swap: matches!(ply.events[..], [Event::Swapped { .. }, ..]),
            text: to.map(|to| format!("{mark}{to}")).unwrap_or_default(),
            spoken: words::spoken(&view.rules, &ply.events),
        }
    }

    fn countdown(&self, position: &Position) -> Option<Badge> {
        let rounds = self.setup.squares().filter_map(|square| self.rounds_dry(position, square)).min()?;
        Some(Badge { figure: None, text: text!("wachesaw.flood_in", rounds), spoken: words::water_rises(rounds) })
    }

    fn explain(view: &SeatView<Rules>, outcome: Outcome) -> String {
        words::ending(&view.rules, view.plies.last().map_or(&[], |ply| &ply.events), outcome)
    }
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
