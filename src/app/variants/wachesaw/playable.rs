//! Wachesaw as a whole game.

use std::sync::Arc;

use super::{advice, words};
use crate::app::kit::context::Context;
use crate::app::screens::rules::HowToPlay;
use crate::app::table::{Card, Mood};
use crate::app::variants::{Advice, Playable};
use crate::core::record::text;
use crate::core::search::{self, Review, Task};
use crate::core::wachesaw::coach;
use crate::core::wachesaw::{Action, Position, Rules};
use crate::core::{Game, Record, Timeline};
use crate::ui::Icon;
use crate::ui::board::Mark;

impl Playable for Rules {
    fn title(&self) -> String {
        self.name().to_owned()
    }

    /// Teaches a newcomer over the first turns, then keeps the aim in view.
    fn tip(timeline: &Timeline<Rules>) -> Card {
        let (rules, position) = (timeline.rules(), timeline.position());
        let stood = timeline.occurrences(position);
        if stood > 1 {
            let body = text!("wachesaw.when_position_stands_times", times = rules.repetition_limit());
            return Card::new(Icon("retry"), text!("common.this_position_has_come"), body).mood(Mood::Caution);
        }
        match timeline.plies().len() {
            0 | 1 => Card::new(
                Icon("target"),
                text!("wachesaw.tap_piece_to_move"),
                words::aim(rules, position.side_to_move()),
            ),
            2..=5 if rules.setup.swap_enabled => {
                Card::new(Icon("swap"), text!("wachesaw.neighbours_can_swap"), text!("wachesaw.drag_piece_onto_friend"))
            }
            _ => Card::new(Icon("target"), text!("common.to_win"), words::aim(rules, position.side_to_move())),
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

    fn review(timeline: &Timeline<Rules>) -> Task<Review<Action>> {
        search::review(timeline)
    }

    fn phrase(&self, position: &Position, action: Action) -> String {
        advice::phrase(self, position, action)
    }

    fn as_text(record: &Record<Rules>) -> String {
        let rules = record.timeline.rules();
        let is_these = |name: &&str| Rules::built_in(name).is_some_and(|built_in| built_in == *rules);
        // Only JSON carries rules of the player's own, or a clock.
        match Rules::built_in_names().find(is_these).filter(|_| rules.turn_seconds().is_none()) {
            Some(name) => text::write(record, name),
            None => record.to_json(),
        }
    }

    fn open_rules(rules: &Arc<Rules>, cx: &mut Context) {
        cx.open(HowToPlay::new(rules));
    }
}
