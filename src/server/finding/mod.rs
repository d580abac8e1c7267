//! Finding a game: by challenge, by quick pairing, or in the lobby.

mod challenges;
mod lobby;
mod matching;
mod pairing;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) use challenges::{accept, cancel, challenge, invitations_to, look_up, open_challenges};
pub(super) use lobby::{LobbyWatchers, keep_challenges_listed, lobby, show_lobby};
pub(super) use pairing::{Pairing, keep_pairing, seek, unseek};

use super::Result;
use super::rulebook::Ruleset;
use crate::core::online::{CLOCK_DAYS, CLOCK_INCREMENT, CLOCK_SECONDS, ErrorCode, Pool, Terms};
use crate::core::play::TimeControl;

/// The rules and terms that a wish comes to. A rated game is made fair, whatever was asked.
pub(super) fn settle_terms(
    ruleset: Arc<Ruleset>,
    clock: Option<TimeControl>,
    rated: bool,
    pie: bool,
) -> Result<(Arc<Ruleset>, Terms)> {
    match clock {
        Some(TimeControl::Live { seconds, increment }) => {
            check_range("seconds", seconds, CLOCK_SECONDS)?;
            check_range("increment", increment, CLOCK_INCREMENT)?;
        }
        Some(TimeControl::Slow { days }) => check_range("days", days, CLOCK_DAYS)?,
        None => {}
    }
    let is_fair_with_pie = ruleset.is_fair_with_pie;
    let ruleset = ruleset.mended.clone().filter(|_| rated).unwrap_or(ruleset);
    let terms = Terms { clock, rated, pie: pie || (rated && is_fair_with_pie), ..ruleset.terms() };
    let cause = if rated && !ruleset.is_built_in {
        "only built-in rules can be rated"
    } else if rated && clock.is_none() {
        "a rated game needs a clock"
    } else if pie && terms.pool != Pool::Wachesaw && !is_fair_with_pie {
        "this mode has no pie rule"
    } else {
        return Ok((ruleset, terms));
    };
    Err(ErrorCode::Invalid.because(cause))
}

fn check_range(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<()> {
    let refusal = || format!("a clock's `{field}` is {} to {}, not {value}", range.start(), range.end());
    range.contains(&value).then_some(()).ok_or_else(|| ErrorCode::Invalid.because(refusal()))
}
