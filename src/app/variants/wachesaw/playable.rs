//! Wachesaw as a whole game.

use std::sync::Arc;

use super::{advice, words};
use crate::app::table::{Card, Mood};
use crate::app::variants::{Advice, NEWS_PLIES, Playable};
use crate::core::play::{SeatView, Viewable};
use crate::core::record::text;
use crate::core::search::Task;
use crate::core::wachesaw::coach;
use crate::core::wachesaw::{Action, Event, Piece, Position, Rules};
use crate::core::{Game, Record, Timeline};
use crate::ui::Icon;
use crate::ui::board::Mark;

impl Playable for Rules {
    fn title(&self) -> String {
        self.name().to_owned()
    }

    fn news(view: &SeatView<Rules>) -> Option<Card> {
        let loss = view.plies.iter().rev().take(NEWS_PLIES).flat_map(|ply| &ply.events).find_map(|event| {
            let name = |piece: Piece| &view.rules.piece_type(piece.kind).name;
            match *event {
                Event::Burned { piece, at } => {
                    let title = text!("wachesaw.piece_burned_on", side = piece.side, piece = name(piece), at);
                    Some(Card::new(Icon("flame"), title, text!("wachesaw.it_stayed_in_fire")))
                }
                Event::SweptAway { piece, at } => {
                    let title = text!("wachesaw.piece_was_swept_from", side = piece.side, piece = name(piece), at);
                    Some(Card::new(Icon("waves"), title, text!("wachesaw.water_rose_under_it")))
                }
                _ => None,
            }
        });
        let repeat = (view.times_stood > 1).then(|| {
            let body = text!("wachesaw.when_position_stands_times", times = view.rules.repetition_limit());
            Card::new(Icon("retry"), text!("common.this_position_has_come"), body)
        });
        loss.or(repeat).map(|card| card.mood(Mood::Caution))
    }

    /// Teaches a newcomer over the first turns, then keeps the aim in view.
    fn tip(view: &SeatView<Rules>) -> Card {
        let aim = || words::aim(&view.rules, view.turn);
        match view.plies.len() {
            0 | 1 => Card::new(Icon("target"), text!("wachesaw.tap_piece_to_move"), aim()),
            2..=5 if view.rules.setup.swap_enabled => {
                Card::new(Icon("swap"), text!("wachesaw.neighbours_can_swap"), text!("wachesaw.drag_piece_onto_friend"))
            }
            _ => Card::new(Icon("target"), text!("common.to_win"), aim()),
        }
    }

    fn hint(timeline: &Timeline<Rules>) -> Option<Task<Advice>> {
        let (mut search, rules, position) =
            (coach::hint(timeline)?, Arc::clone(timeline.rules()), *timeline.position());
        Some(Task::new(move |mut meter| async move {
            let hint = meter.run(&mut search, u64::MAX).await.expect("a hint ends by itself");
            advice::advice(&rules, &position, hint)
        }))
    }

    fn threats(&self, position: &Position) -> Option<(Vec<Mark>, Card)> {
        advice::threats(self, position)
    }

    fn phrase(&self, position: &Position, action: Action) -> String {
        advice::phrase(self, position, action)
    }

    fn as_text(record: &Record<Rules>) -> String {
        let rules = record.timeline.rules();
        // Only JSON carries rules of the player's own, or a clock.
        match rules.known_name().filter(|_| rules.turn_seconds().is_none()) {
            Some(name) => text::write(record, &name),
            None => record.to_json(),
        }
    }
}
