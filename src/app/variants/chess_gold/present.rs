//! Views and events as the board widget wants them.

use super::{art, narration, shop, words};
use crate::app::host::Sound;
use crate::app::table::{Badge, Card, Entry, Present, Standing, Ware};
use crate::core::chess_gold::{Action, Event, Flag, Item, Piece, Rules, View};
use crate::core::play::{SeatView, Witnessed};
use crate::core::{Outcome, Reason, Side, Square};
use crate::ui::board::{BoardModel, Figure, Flourish, Mark, Motion, Offer, OfferKind};

pub(super) fn square(square: cozy_chess::Square) -> Square {
    Square::new(square.file() as u8, square.rank() as u8).expect("a chessboard fits")
}

pub(super) fn offer(view: &View, action: Action) -> Offer {
    let to = square(action.target());
    let drop = |slot| Offer { from: to, to, kind: OfferKind::Drop(slot) };
    match action {
        Action::Move { from, to: target, .. } => {
            let hits_box = view.loot_box().is_some_and(|loot_box| loot_box.at == target);
            let kind = if hits_box || view.is_capture(from, target) { OfferKind::Capture } else { OfferKind::Move };
            Offer { from: square(from), to, kind }
        }
        Action::Promote { .. } => Offer { from: to, to, kind: OfferKind::Move },
        Action::Place { role, .. } => drop(shop::piece_slot(role)),
        Action::Equip { item, .. } => drop(shop::item_slot(item)),
        Action::Crown { .. } => drop(shop::item_slot(Item::Crown)),
    }
}

impl Present for Rules {
    fn board(&self, view: &View) -> BoardModel {
        let mut model = BoardModel {
            figures: view.pieces().map(|sighting| (square(sighting.at), art::sighted(sighting))).collect(),
            fog: (!view.sight).iter().map(square).collect(),
            zone: self.tuning.centre.iter().filter(|_| self.has(Flag::Pulse)).map(square).collect(),
            checked: view.checked.map(square),
            ..BoardModel::empty(8, 8)
        };
        if let Some(loot_box) = view.loot_box() {
            let mut figure = art::loot_box();
            figure.name = text!("gold_play.loot_box_label", hits_left = words::hits_left(loot_box.hits_left));
            model.figures.push((square(loot_box.at), figure));
            model.marks.push(Mark::Count(square(loot_box.at), loot_box.hits_left));
        }
        model
    }

    fn offers(&self, view: &View, actions: &[Action]) -> Vec<(Offer, Action)> {
        actions.iter().map(|&action| (offer(view, action), action)).collect()
    }

    fn choice_of(&self, side: Side, action: Action) -> Option<Figure> {
        let (Action::Move { promotion: Some(role), .. } | Action::Promote { role, .. } | Action::Crown { role, .. }) =
            action
        else {
            return None;
        };
        Some(art::piece(Piece { side, role }))
    }

    fn describe(&self, view: &View, at: Square) -> Option<Card> {
        let at = cozy_chess::Square::ALL.into_iter().find(|&candidate| square(candidate) == at)?;
        words::about_square(self, view, at)
    }

    fn round_of(&self, view: &View) -> usize {
        view.round() as usize
    }

    fn wares(&self, view: &View, side: Side) -> Vec<Ware> {
        shop::wares(self, view, side)
    }

    fn standing(&self, view: &View, side: Side) -> Standing {
        shop::standing(self, view, side)
    }

    fn countdown(&self, view: &View) -> Option<Badge> {
        let plies = view.plies_to_pulse?;
        Some(Badge {
            figure: Some(art::bolt()),
            text: text!("gold_play.in_plies", plies),
            spoken: words::pulse_due(plies),
        })
    }

    fn touched(&self, ply: &Witnessed<Rules>) -> Vec<Square> {
        let deed = ply.events.iter().find_map(|event| match *event {
            Event::Moved { from, to, .. } | Event::Struck { from, to, .. } => Some(vec![from, to]),
            Event::Placed { at, .. }
            | Event::Promoted { at, .. }
            | Event::Equipped { at, .. }
            | Event::Crowned { at, .. }
            | Event::Emerged { at, .. }
            | Event::Vanished { at, .. } => Some(vec![at]),
            _ => None,
        });
        let mut squares = deed.unwrap_or_default();
        if squares.len() < 2 {
            let losses = narration::losses(&ply.events).map(|(_, at)| at);
            squares.extend(losses.filter(|at| !squares.contains(at)).collect::<Vec<_>>());
        }
        squares.into_iter().map(square).collect()
    }

    fn motions(&self, ply: &Witnessed<Rules>) -> Vec<Motion> {
        // A piece arrives as it stands afterwards: promoted, equipped or upgraded.
        let standing = |at| ply.position.at(at).map(art::sighted);
        let converts = ply.events.iter().any(|event| matches!(event, Event::Converted { .. }));
        let motion = |event: &Event| match *event {
            Event::Moved { from, to, .. } | Event::Converted { from, to, .. } => {
                Some(Motion::Slide { figure: standing(to)?, from: square(from), to: square(to), curved: converts })
            }
            Event::Captured { .. } if converts => None,
            Event::Captured { piece, at } | Event::Pierced { piece, at } | Event::Vanished { piece, at } => {
                Some(Motion::Vanish { figure: art::piece(piece), at: square(at) })
            }
            Event::Placed { at, .. } | Event::Emerged { at, .. } | Event::Crowned { at, .. } => {
                Some(Motion::Appear { figure: standing(at)?, at: square(at) })
            }
            Event::BoxOpened { at, .. } => Some(Motion::Vanish { figure: art::loot_box(), at: square(at) }),
            _ => None,
        };
        ply.events.iter().filter_map(motion).collect()
    }

    fn flourishes(&self, ply: &Witnessed<Rules>) -> Vec<Flourish> {
        let of_event = |event: &Event| match *event {
            Event::BoxOpened { side, at, prize: Some(prize) } => {
                vec![Flourish::Reveal {
                    figure: art::prize(prize, side),
                    caption: words::prize_name(prize),
                    at: square(at),
                }]
            }
            Event::Pulsed { .. } => self.tuning.centre.iter().map(|at| Flourish::Ripple(square(at))).collect(),
            Event::BoxHit { at, hits_left: 1.. }
            | Event::BoxAppeared { at }
            | Event::ShellBroke { at, .. }
            | Event::Pierced { at, .. }
            | Event::Promoted { at, .. }
            | Event::Equipped { at, .. }
            | Event::Crowned { at, .. } => vec![Flourish::Ripple(square(at))],
            _ => Vec::new(),
        };
        ply.events.iter().flat_map(of_event).collect()
    }

    /// An action that was not seen at all sounds like any move.
    fn sound(&self, ply: &Witnessed<Rules>) -> Sound {
        let rank = |event: &Event| match event {
            Event::Checked { .. } => (4, Sound::Check),
            Event::BoxOpened { .. } => (3, Sound::Reveal),
            Event::Captured { .. } | Event::ShellBroke { .. } | Event::BoxHit { .. } => (2, Sound::Capture),
            Event::Pulsed { upgraded } if !upgraded.is_empty() => (1, Sound::Reveal),
            Event::Spent { .. } => (1, Sound::Coin),
            _ => (0, Sound::Move),
        };
        ply.events.iter().map(rank).max_by_key(|&(rank, _)| rank).map_or(Sound::Move, |(_, sound)| sound)
    }

    /// With a shop or conversion, what was captured says little about who is ahead.
    fn captures(&self, ply: &Witnessed<Rules>) -> Vec<Figure> {
        let is_telling = !self.has(Flag::Gold) && !self.has(Flag::Conversion);
        narration::losses(&ply.events).filter(|_| is_telling).map(|(piece, _)| art::piece(piece)).collect()
    }

    fn entry(view: &SeatView<Rules>, index: usize) -> Entry {
        let is_mate = |outcome: Outcome| outcome.reason == Reason::Checkmate && index + 1 == view.plies.len();
        narration::entry(view.plies[index].side, &view.plies[index].events, view.outcome.is_some_and(is_mate))
    }

    fn explain(view: &SeatView<Rules>, outcome: Outcome) -> String {
        words::ending(&view.rules, outcome)
    }
}
