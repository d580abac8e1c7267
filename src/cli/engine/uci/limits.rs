//! The words after `go`.

use std::time::Duration;

use crate::core::Side;
use crate::core::problem::quoted;
use crate::core::search::Level;

/// Kept back from the clock for the answer to travel.
const CLOCK_RESERVE_MS: u64 = 30;
const EXPECTED_TURNS: u64 = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Limits {
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The answer waits for `stop`.
    pub is_infinite: bool,
}

impl Limits {
    pub fn read(words: &[&str], mover: Side, level: Level) -> Result<Limits, String> {
        let mut limits = Limits::default();
        let (mut clock, mut increment, mut turns) = (None, 0, EXPECTED_TURNS);
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let mut number = || {
                let text = words.next().ok_or_else(|| format!("{word} needs a number"))?;
                let parsed =
                    text.parse::<i64>().ok().filter(|&number| number >= 0 || matches!(word, "wtime" | "btime"));
                // An overdrawn clock is sent as a negative time.
                parsed.map(|number| number.max(0) as u64).ok_or_else(|| format!("{word} cannot be {}", quoted(text)))
            };
            let plies = |count: u64| Some(u32::try_from(count).unwrap_or(u32::MAX));
            match (word, mover) {
                ("infinite", _) => limits.is_infinite = true,
                ("movetime", _) => limits.time = Some(Duration::from_millis(number()?)),
                ("depth", _) => limits.depth = plies(number()?),
                ("mate", _) => limits.depth = plies(number()?.saturating_mul(2)),
                ("nodes", _) => limits.nodes = Some(number()?),
                ("movestogo", _) => turns = number()?.clamp(1, EXPECTED_TURNS),
                ("wtime", Side::White) | ("btime", Side::Black) => clock = Some(number()?),
                ("winc", Side::White) | ("binc", Side::Black) => increment = number()?,
                ("wtime" | "btime" | "winc" | "binc", _) => _ = number()?,
                _ => return Err(format!("go does not take {}", quoted(word))),
            }
        }
        let share =
            clock.map(|left: u64| (left / turns + increment / 4 * 3).min(left.saturating_sub(CLOCK_RESERVE_MS)));
        let keeps_own_limit = level != Level::Master || share.is_none() && limits == Limits::default();
        let times = [limits.time, share.map(Duration::from_millis), keeps_own_limit.then_some(Level::TIME_LIMIT)];
        Ok(Limits { time: times.into_iter().flatten().min(), ..limits })
    }
}
