//! The words after `go`.

use std::time::Duration;

use crate::core::Side;
use crate::core::problem::quoted;
use crate::core::search::Level;

/// Kept back from the clock for the answer to travel.
const CLOCK_RESERVE_MS: u64 = 30;
const EXPECTED_TURNS: u64 = 20;
const WORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Limits {
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The answer waits for `stop`.
    pub is_infinite: bool,
    /// The search is infinite until `ponderhit`, and its time counts from then.
    pub ponders: bool,
}

impl Limits {
    /// Also gives the actions after `searchmoves`. A word that makes no sense is reported and passed over.
    pub fn read<'a>(words: &[&'a str], mover: Side, level: Level, report: impl Fn(String)) -> (Limits, Vec<&'a str>) {
        let (mut limits, mut actions) = (Limits::default(), Vec::new());
        let (mut clock, mut increment, mut turns) = (None, 0, EXPECTED_TURNS);
        for clause in words.chunk_by(|_, next| !WORDS.contains(next)) {
            let (word, values) = (clause[0], &clause[1..]);
            let number = || read_number(word, values).map_err(&report).ok();
            let plies = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
            match (word, mover) {
                ("searchmoves", _) => actions.extend(values),
                ("infinite", _) => limits.is_infinite = true,
                ("ponder", _) => limits.ponders = true,
                ("movetime", _) => limits.time = number().map(Duration::from_millis),
                ("depth", _) => limits.depth = number().map(plies),
                ("mate", _) => limits.depth = number().map(|moves| plies(moves.saturating_mul(2))),
                ("nodes", _) => limits.nodes = number(),
                // Some clients send 0 for sudden death.
                ("movestogo", _) => turns = number().filter(|&left| left > 0).map_or(turns, |left| left.min(turns)),
                ("wtime", Side::White) | ("btime", Side::Black) => clock = number(),
                ("winc", Side::White) | ("binc", Side::Black) => increment = number().unwrap_or(0),
                ("wtime" | "btime" | "winc" | "binc", _) => {}
                _ => report(format!("go does not take {}", quoted(word))),
            }
        }
        let share = clock.map(|left: u64| {
            (left / turns).saturating_add(increment / 4 * 3).min(left.saturating_sub(CLOCK_RESERVE_MS))
        });
        let keeps_own_limit = level != Level::Master
            || share.is_none() && limits == Limits { ponders: limits.ponders, ..Limits::default() };
        let times = [limits.time, share.map(Duration::from_millis), keeps_own_limit.then_some(Level::TIME_LIMIT)];
        (Limits { time: times.into_iter().flatten().min(), ..limits }, actions)
    }
}

fn read_number(word: &str, values: &[&str]) -> Result<u64, String> {
    let text = values.first().ok_or_else(|| format!("{word} needs a number"))?;
    // An overdrawn clock is sent as a negative time.
    let number = text.parse::<f64>().ok().filter(|&number| number >= 0.0 || matches!(word, "wtime" | "btime"));
    number.map(|number| number as u64).ok_or_else(|| format!("{word} cannot be {}", quoted(text)))
}
