//! A daily result as a message, and the link in it. Neither holds anything of the solution.

use super::daily::{self, DailyScreen, today};
use super::words;
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::core::Refusal;
use crate::core::challenges::journal::{DailyResult, Journal};
use crate::core::story::daily::Day;
use crate::core::story::progress::Progress;

const MOST_SQUARES: u32 = 9;

pub(super) fn share(day: Day, cx: &mut Context) {
    let heading = text!("daily.share_heading", date = words::date(day), count = day.puzzle().actions);
    // The first release did not keep how a puzzle went.
    let result = cx.store.load::<Journal>().dailies.get(&day).filter(|result| result.is_solved).map(in_words);
    let streak = cx.store.load::<Progress>().daily.streak(today(cx));
    let streak = (day == today(cx) && streak > 1).then(|| text!("daily.streak", days = words::days(streak)));
    let lines = [heading, result.unwrap_or_else(|| text!("puzzle.solved").to_owned())].into_iter().chain(streak);
    cx.request(Request::Share { message: lines.map(|line| line + "\n").collect(), code: day.code() });
}

fn in_words(&DailyResult { failures, hints, .. }: &DailyResult) -> String {
    let squares = |square: &str, count: u32| square.repeat(count.min(MOST_SQUARES) as usize);
    let how = match (failures.saturating_add(1), hints) {
        (1, 0) => text!("daily.at_first_try").to_owned(),
        (1, _) => text!("daily.with_help").to_owned(),
        (tries, 0) => text!("daily.in_tries", tries),
        (tries, _) => text!("daily.in_tries_with_help", tries),
    };
    format!("{}{}🟩 {how}", squares("🟥", failures), squares("🟨", hints))
}

/// Opens the puzzle that a friend's message names.
pub(in crate::app) fn open_shared_daily(found: Result<Day, Refusal>, cx: &mut Context) {
    match found {
        Ok(day) if day <= today(cx).plus(1) => {
            cx.open(DailyScreen::default());
            daily::open(day, cx);
        }
        Ok(day) => cx.alert(text!("common.daily_puzzle"), text!("daily.not_out_yet", date = words::date(day))),
        Err(refusal) => cx.alert(text!("link.cannot_be_opened"), refusal.to_string()),
    }
}
