//! The record of the challenges, as a document, and what a finished game adds to it.

use super::achievements::{self, Win};
use super::games::{Details, Origin};
use super::results;
use crate::app::kit::context::Context;
use crate::app::kit::store::Document;
use crate::app::variants::Playable;
use crate::core::challenges::journal::{Journal, Medal};
use crate::core::challenges::weekly::Week;
use crate::core::{Pie, Player, Record, Side};

const WEEKLY: &str = "weekly/";

impl Document for Journal {
    const KEY: &str = "challenges";
    const NAME: &str = text!("challenges.challenges_and_achievements");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: Journal) {
        Journal::merge(self, imported);
    }
}

impl Origin {
    pub fn of_week(week: Week) -> Origin {
        Origin { id: format!("{WEEKLY}{}", week.0), title: week.rules().name().to_owned(), opponent: None }
    }

    /// The week, if the game is a weekly challenge.
    pub fn week(&self) -> Option<Week> {
        self.id.strip_prefix(WEEKLY)?.parse().ok().map(Week)
    }
}

/// Takes note of a game against the computer, if it is over. Twice is the same as once.
pub(in crate::app) fn hear_ending<G: Playable>(record: &Record<G>, details: &Details, cx: &mut Context) {
    let (Some(outcome), Some(computer)) = (record.timeline.outcome(), details.computer) else { return };
    let (side, timeline) = (!computer.side, &record.timeline);
    if details.is_trial || record.player(side) != Player::Human {
        return;
    }
    let has_won = outcome.winner == Some(side);
    if let Some(week) = details.origin.as_ref().and_then(Origin::week) {
        let medal = match has_won {
            true if details.counts() && !record.is_aided => Medal::Unaided,
            true => Medal::Won,
            false => Medal::Tried,
        };
        cx.store.update(|journal: &mut Journal| journal.weeks.raise(week, medal));
        if medal == Medal::Unaided {
            results::win_weekly(week, record, cx);
        }
    }
    // On a board of the player's own making, anything would be easy.
    let is_usual_start = *timeline.position_after(0) == timeline.rules().seeded_start(record.seed);
    let ground = timeline.rules().ground().filter(|_| has_won && details.counts() && is_usual_start);
    let win = ground.map(|ground| Win {
        ground,
        level: computer.level,
        side,
        reason: outcome.reason,
        is_aided: record.is_aided,
        took_over: record.pie == Pie::Taken && side == Side::White,
        deeds: G::deeds(timeline, side),
    });
    achievements::award(win.as_ref(), cx);
}
