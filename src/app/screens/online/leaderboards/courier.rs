//! Sends in the results that wait on the device, once the player has chosen to play online.

use crate::app::kit::context::Context;
use crate::app::kit::online::{Failure, Fetch};
use crate::app::saves::results::Results;
use crate::core::online::{Done, ErrorCode};

#[derive(Default)]
pub(in crate::app::screens::online) struct Courier {
    fetch: Option<Fetch<Done>>,
    /// All that waited when it set out. It carries the first.
    load: Results,
}

impl Courier {
    pub fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            // It is tried again with the next result, the next look at a leaderboard, or the next start.
            Some(Err(failure)) if !is_verdict(&failure) => cx.online.results_are_sent = true,
            Some(reply) => {
                if reply.is_err_and(|failure| failure.is(ErrorCode::Illegal)) {
                    cx.notify(text!("leaderboards.did_not_replay"));
                }
                cx.store.update(|results: &mut Results| results.drop_first_of(&self.load));
            }
            None => {}
        }
        if cx.online.results_are_sent || self.fetch.is_some() || cx.online.player().is_none() {
            return;
        }
        self.load = cx.store.load();
        match (self.load.daily.first(), self.load.weekly.first()) {
            (Some(entry), _) => self.fetch = Some(cx.online.calls.post("/me/daily-puzzles", entry)),
            (None, Some(entry)) => self.fetch = Some(cx.online.calls.post("/me/weekly-challenges", entry)),
            (None, None) => {
                cx.online.results_are_sent = true;
                // A leaderboard that is in view has had its turn in this frame.
                cx.wake_by(cx.now);
            }
        }
    }
}

/// Whether the server has judged the result itself, so that it is no use to send it again.
fn is_verdict(failure: &Failure) -> bool {
    [ErrorCode::Illegal, ErrorCode::Invalid, ErrorCode::NotNow, ErrorCode::Forbidden]
        .into_iter()
        .any(|code| failure.is(code))
}
