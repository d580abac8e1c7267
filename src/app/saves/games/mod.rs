//! The player's games: those in progress, one to a key, and the archive of finished ones.

mod archive;
mod catalog;
mod correspondence;
mod history;
mod index;
mod keyed;
mod kin;
mod lines;
mod merge;
mod page;
mod replay;
mod slot;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::kit::store::Store;
use crate::core::search::Level;
use crate::core::sorting::Sorting;
use crate::core::{Reason, Side};
use archive::Archive;
pub(super) use archive::doubt_archive;
pub(in crate::app) use correspondence::Correspondence;
pub(in crate::app) use history::History;
use index::Index;
pub(super) use keyed::{KEY_PREFIX, read_game, salvage_game};
pub(super) use kin::digest;
pub(super) use lines::{filed_like, filed_on, has_reached, key_in};
pub(super) use merge::Merge;
pub(super) use page::{PAGE_PREFIX, Page, UnreadPage};
pub(in crate::app) use slot::Slot;

/// What is kept beside a record, in its `saved` field. Lists need nothing else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Details {
    /// Higher for the game played more recently, whatever the clock says.
    pub order: u64,
    /// Seconds since 1970.
    pub time: i64,
    /// The map or mode.
    pub title: String,
    pub actions: usize,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    pub result: Option<GameResult>,
    pub across_table: bool,
    /// The story step that this game decides.
    pub origin: Option<Origin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Correspondence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub online: Option<OnlineSeat>,
    /// An author's play-test, which is never stored.
    #[serde(skip)]
    pub is_trial: bool,
    /// It was pasted or opened from a file, so its result may be anyone's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_pasted: bool,
    /// It began with Undo in a finished game, whose own result is the one that counts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_variation: bool,
    /// White's and Black's, from the record's tags.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<[String; 2]>,
    /// The name of the rival whom the computer plays as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
    /// It was begun from the ladder, so it moves the player's rating there.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_on_ladder: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Computer {
    pub side: Side,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct GameResult {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Origin {
    pub id: String,
    pub title: String,
    /// The name shown for the computer.
    pub opponent: Option<String>,
}

/// The player's place in a game that was played on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct OnlineSeat {
    pub side: Side,
    pub opponent: String,
    /// The link at which anyone can replay it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

impl Details {
    pub fn pasted() -> Details {
        Details { is_pasted: true, ..Details::default() }
    }

    /// Whether all its players are at this device, so that it can be taken up at any time.
    pub fn is_at_hand(&self) -> bool {
        self.link.is_none()
    }

    /// Whether its result belongs among the player's results by level.
    pub fn counts(&self) -> bool {
        !self.is_variation && !self.is_pasted && self.result.is_none_or(|result| result.reason != Reason::Aborted)
    }

    /// How a finished game against the computer, or online, went for the player: `None` is a draw.
    pub fn player_won(&self) -> Option<bool> {
        let own_side = self.online.as_ref().map(|seat| seat.side).or_else(|| Some(!self.computer?.side));
        Some(self.result?.winner? == own_side?)
    }

    /// "Against Medium", "Two players", or the story step's title.
    pub fn matchup(&self) -> String {
        if let Some(OnlineSeat { opponent, .. }) = &self.online {
            return text!("online.against_name", opponent);
        }
        match (&self.origin, self.computer.and_then(|computer| Level::from_number(computer.level))) {
            (Some(origin), _) => origin.title.clone(),
            (None, Some(level)) => {
                text!(
                    "common.against_level",
                    level = self.rival.as_deref().unwrap_or(crate::strings::level_name(level))
                )
            }
            (None, None) if self.link.is_some() => text!("link.by_link").to_owned(),
            (None, None) => text!("common.two_players").to_owned(),
        }
    }
}

/// A stored record of any game.
#[derive(Clone, Debug)]
pub(in crate::app) struct StoredGame {
    pub id: String,
    pub details: Details,
    pub record: Value,
}

/// The games in progress, the latest first and pasted ones last. Only the first has been replayed.
pub(in crate::app) fn unfinished(store: &mut Store) -> Vec<StoredGame> {
    let mut games = settle(store);
    games.retain(|game| game.details.result.is_none());
    games.order_by(|game| std::cmp::Reverse((!game.details.is_pasted, game.details.order, game.details.time)));
    while let Some(latest) = games.first_mut() {
        match keyed::replayed(store, &latest.id) {
            Some(game) => {
                *latest = game;
                break;
            }
            None => drop(games.remove(0)),
        }
    }
    games
}

/// The game with this id, finished or not.
pub(in crate::app) fn find(store: &mut Store, id: &str) -> Option<StoredGame> {
    store.exclusively(|store| {
        archive::recover(store);
        keyed::replayed(store, id).or_else(|| {
            let mut archive = Archive::open(store);
            let place = Index::complete(store, &archive).locate(store, &mut archive, id)?;
            Some(archive.game(place))
        })
    })
}

/// Forgets a game, finished or not.
pub(in crate::app) fn delete(store: &mut Store, game: &StoredGame) {
    store.exclusively(|store| {
        store.remove(&keyed::key(&game.id));
        if game.details.result.is_some() {
            unfile(store, &game.id);
        }
    });
}

fn unfile(store: &mut Store, id: &str) {
    let mut archive = Archive::open(store);
    if let Some(place) = Index::complete(store, &archive).locate(store, &mut archive, id) {
        archive.remove(place);
    }
    if let Err(trouble) = archive.commit(store) {
        store.report(trouble);
    }
}

/// Completes what a kill or a full disk interrupted, and gives the games that still have a key of their own.
fn settle(store: &mut Store) -> Vec<StoredGame> {
    store.exclusively(|store| {
        archive::recover(store);
        let mut games = keyed::all(store);
        games.retain(|game| game.details.result.is_none() || merge::file(store, game).is_err());
        games
    })
}
