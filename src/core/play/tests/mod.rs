mod commands;
mod foresight;
mod letters;
mod secrets;

use std::sync::Arc;
use std::time::Duration;

use super::{Command, Match, TimeControl, Viewable};
use crate::core::record::Clock;
use crate::core::{Pie, Record, Timeline};

pub(super) fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// Its time runs from 0.
pub(super) fn started<G: Viewable>(rules: Arc<G>, pie: Pie, control: Option<TimeControl>) -> Match<G> {
    let mut game = Match::new(Record { pie, clock: control.map(Clock::new), ..Record::new(Timeline::new(rules)) });
    game.resume(Duration::ZERO);
    game
}

#[track_caller]
pub(super) fn play<G: Viewable>(game: &mut Match<G>, actions: &str, now: Duration) {
    for text in actions.split_whitespace() {
        let action = game.timeline().rules().read_action(text).unwrap();
        game.apply(game.seat_to_move(), Command::Act(action), now).unwrap();
    }
}
