//! A chess clock as a record keeps it: the time that each action took.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::core::game::{Game, Side};
use crate::core::json::Field;
use crate::core::timeline::Timeline;

const SECONDS_A_DAY: u64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "a clock has whole `seconds` and an `increment`, or whole `days`")]
pub(crate) enum TimeControl {
    /// `seconds` for the whole game, and `increment` more after each turn.
    Live {
        seconds: u32,
        #[serde(default)]
        increment: u32,
    },
    /// The same allowance for every turn.
    Slow { days: u32 },
}

impl TimeControl {
    /// 1+1, 3+2, 5+5 and 10+5.
    pub const LIVE: [TimeControl; 4] =
        [TimeControl::live(1, 1), TimeControl::live(3, 2), TimeControl::live(5, 5), TimeControl::live(10, 5)];

    const fn live(minutes: u32, increment: u32) -> TimeControl {
        TimeControl::Live { seconds: minutes * 60, increment }
    }

    pub fn is_live(self) -> bool {
        matches!(self, TimeControl::Live { .. })
    }

    /// What each side starts with.
    pub fn allowance(self) -> Duration {
        Duration::from_secs(match self {
            TimeControl::Live { seconds, .. } => seconds.into(),
            TimeControl::Slow { days } => u64::from(days) * SECONDS_A_DAY,
        })
    }
}

/// What is left follows from what was spent, so taking an action back gives its time back too.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Clock {
    pub control: TimeControl,
    /// Milliseconds, for each action so far.
    spent: Vec<u32>,
    /// On the action that is being thought about.
    elapsed: Duration,
    /// What each side had after so many actions. It only saves adding them up again.
    subtotal: Option<(usize, [Duration; 2])>,
}

impl PartialEq for Clock {
    fn eq(&self, other: &Clock) -> bool {
        (self.control, &self.spent, self.elapsed) == (other.control, &other.spent, other.elapsed)
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, spent: Vec::new(), elapsed: Duration::ZERO, subtotal: None }
    }

    /// The clocks start once each side has acted.
    pub fn has_started<G: Game>(timeline: &Timeline<G>) -> bool {
        first_timed_ply(timeline).is_some()
    }

    pub fn left<G: Game>(&self, timeline: &Timeline<G>, side: Side) -> Duration {
        let plies = timeline.plies();
        let subtotal = self.subtotal.filter(|&(counted, _)| counted <= plies.len());
        let (counted, mut left) =
            subtotal.map_or((0, self.control.allowance()), |(counted, left)| (counted, left[side.index()]));
        if let TimeControl::Live { increment, .. } = self.control {
            let first = first_timed_ply(timeline).unwrap_or(plies.len()).max(counted);
            let timed = plies.iter().zip(&self.spent).skip(first);
            for (ply, &spent) in timed.filter(|(ply, _)| ply.side == side) {
                let has_ended_turn = timeline.rules().side_to_move(&ply.position) != side;
                left = left.saturating_sub(Duration::from_millis(spent.into()))
                    + Duration::from_secs(if has_ended_turn { increment.into() } else { 0 });
            }
        }
        left.saturating_sub(if side == timeline.side_to_move() { self.elapsed } else { Duration::ZERO })
    }

    pub fn run(&mut self, time: Duration) {
        self.elapsed += time;
    }

    /// Books the time of the timeline's latest action.
    pub fn press<G: Game>(&mut self, timeline: &Timeline<G>) {
        let plies = timeline.plies().len();
        let spent = u32::try_from(self.elapsed.as_millis()).unwrap_or(u32::MAX);
        self.rewind_to(plies - 1);
        self.spent.push(spent);
        self.subtotal = Some((plies, Side::BOTH.map(|side| self.left(timeline, side))));
    }

    /// Sets the clock as it was when the turn after `plies` actions began.
    pub fn rewind_to(&mut self, plies: usize) {
        self.spent.resize(plies, 0);
        self.subtotal.take_if(|(counted, _)| *counted > plies);
        self.elapsed = Duration::ZERO;
    }

    pub(super) fn to_value(&self) -> Value {
        let mut value = json!(self.control);
        value["spent_ms"] = json!(self.spent);
        value["elapsed_ms"] = json!(self.elapsed.as_millis() as u64);
        value
    }

    pub(super) fn read(field: &Field) -> Option<Clock> {
        let file = field.object(&["seconds", "increment", "days", "spent_ms", "elapsed_ms"])?;
        let mut clock = Clock::new(match file.optional("days") {
            Some(days) => TimeControl::Slow { days: days.integer(1..=30)? },
            None => TimeControl::Live {
                seconds: file.required("seconds")?.integer(1..=86_400)?,
                increment: file.required("increment")?.integer(0..=3_600)?,
            },
        });
        let milliseconds = |field: &Field| field.integer(0..=u32::MAX);
        file.update("spent_ms", &mut clock.spent, |list| list.list()?.iter().map(milliseconds).collect());
        file.update("elapsed_ms", &mut clock.elapsed, |time| Some(Duration::from_millis(milliseconds(time)?.into())));
        Some(clock)
    }
}

fn first_timed_ply<G: Game>(timeline: &Timeline<G>) -> Option<usize> {
    let opener = timeline.plies().first()?.side;
    timeline.plies().iter().position(|ply| ply.side != opener).map(|reply| reply + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Random;
    use crate::core::wachesaw::Rules;

    #[test]
    fn the_subtotal_never_changes_what_is_left() {
        for seed in 0..50 {
            let (mut random, mut game) = (Random::new(seed), Timeline::new(Rules::classic()));
            let mut clock = Clock::new(TimeControl::LIVE[0]);
            for _ in 0..60 {
                clock.run(Duration::from_millis(random.below(9_000) as u64));
                match random.pick(&game.actions()).filter(|_| random.below(5) > 0) {
                    Some(action) => {
                        game.play(action).unwrap();
                        clock.press(&game);
                    }
                    None => {
                        game.rewind_to(game.plies().len().saturating_sub(random.below(3)));
                        clock.rewind_to(game.plies().len());
                    }
                }
                let plain = Clock { subtotal: None, ..clock.clone() };
                for side in Side::BOTH {
                    assert_eq!(clock.left(&game, side), plain.left(&game, side), "seed {seed}");
                }
            }
        }
    }
}
