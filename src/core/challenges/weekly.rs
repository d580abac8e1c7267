//! The weekly challenge: an odd map or an uneven army, against a rival. It is the same on every device.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::json::typed;
use crate::core::random::Random;
use crate::core::rivals::Rival;
use crate::core::story::daily::Day;
use crate::core::wachesaw::Rules;
use crate::core::{Record, Side, Timeline};

/// Each time that a challenge comes round, its home rows are dealt anew, in one of this many ways.
pub(super) const DEALS: usize = 8;

pub(super) static CHALLENGES: LazyLock<Vec<Challenge>> =
    LazyLock::new(|| typed(include_str!("../../../data/weekly.json")).expect("the challenges are checked by tests"));

#[derive(Deserialize)]
pub(super) struct Challenge {
    rival: String,
    /// A rule file. The player is White.
    map: Value,
}

/// From Monday to Sunday on the player's own calendar, in weeks since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Week(pub i32);

impl Week {
    pub fn of(day: Day) -> Week {
        Week(day.week())
    }

    pub fn monday(self) -> Day {
        Day::monday_of(self.0)
    }

    /// Which challenge, and which deal of it.
    fn turn(self) -> (&'static Challenge, usize) {
        let turn = self.0.rem_euclid((CHALLENGES.len() * DEALS) as i32) as usize;
        (&CHALLENGES[turn % CHALLENGES.len()], turn / CHALLENGES.len())
    }

    pub fn rival(self) -> &'static Rival {
        Rival::named(&self.turn().0.rival).expect("the challenges are checked by tests")
    }

    pub fn rules(self) -> Arc<Rules> {
        let (challenge, deal) = self.turn();
        let (mut map, mut random) = (challenge.map.clone(), Random::new(deal as u64));
        for side in ["white", "black"] {
            let row = map["layout"][side]["pieces"].as_array_mut().expect("the challenges are checked by tests");
            (1..row.len()).rev().for_each(|last| row.swap(last, random.below(last + 1)));
        }
        Arc::new(Rules::from_json(map.to_string().as_bytes()).expect("the challenges are checked by tests").value)
    }

    pub fn game(self) -> Record<Rules> {
        let mut record = Record::new(Timeline::<Rules>::new(self.rules()));
        self.rival().seat(&mut record, Side::Black);
        record
    }
}
