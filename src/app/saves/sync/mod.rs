//! Carries an account's progress between devices, by way of its server.
//!
//! A round fetches the account's changes and merges them, and then sends the device's own. There is no queue: what is
//! to be sent is whatever differs from the ledger, so play goes on offline and nothing waits for a round.

mod incoming;
mod ledger;
mod outgoing;
mod parts;

use super::games::{self, StoredGame};
use super::shelves::Library;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Failure, Fetch, SyncState};
use crate::app::kit::store::{Document, Store, Trouble};
use crate::core::online::{ErrorCode, SyncChanges, SyncPage, Synced};
use incoming::Intake;
use ledger::Ledger;
use outgoing::Batch;

const PATH: &str = "/me/sync";
/// The least time from one round to the next that the player's input brings about, in seconds.
const INTERVAL: f64 = 60.0;
/// The seconds before each new try. After the last, the next waits for the player's input.
const RETRIES: [f64; 6] = [2.0, 5.0, 15.0, 30.0, 60.0, 120.0];

#[derive(Default)]
pub(in crate::app) struct Syncer {
    /// The account that the device is signed in to.
    owner: Option<String>,
    round: Option<Round>,
    due: Option<f64>,
    last_began: f64,
    failures: usize,
}

struct Round {
    /// As stored when this stage began.
    ledger: Ledger,
    stage: Stage,
    /// How many parts have come from the other devices.
    taken: usize,
}

enum Stage {
    Fetching(Option<Fetch<SyncPage>>),
    Merging(Box<Intake>),
    Gathering,
    Sending(Option<Fetch<Synced>>, Box<Batch>),
}

/// Why a round stopped short.
enum Hitch {
    /// Another window or device changed something meanwhile.
    Overtaken,
    Server(Failure),
    Storage(Trouble),
}

impl From<Failure> for Hitch {
    fn from(failure: Failure) -> Hitch {
        if failure.is(ErrorCode::NotNow) { Hitch::Overtaken } else { Hitch::Server(failure) }
    }
}

impl From<Trouble> for Hitch {
    fn from(trouble: Trouble) -> Hitch {
        Hitch::Storage(trouble)
    }
}

/// Deletes a game here, and then on the account's other devices.
pub(in crate::app) fn delete_game(store: &mut Store, game: &StoredGame) {
    games::delete(store, game);
    if game.details.result.is_some() {
        Ledger::note_deletion(parts::game_key(game), store);
    }
}

impl Syncer {
    /// The player has done something, so there may soon be something to send.
    pub fn stir(&mut self, now: f64) {
        self.due.get_or_insert((self.last_began + INTERVAL).max(now + RETRIES[0]));
    }

    /// The player is coming from another device, or leaving for one.
    pub fn hurry(&mut self) {
        self.due = Some(0.0);
    }

    /// Does one frame's work. Says whether a round has ended that brought something.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        self.follow_account(cx);
        let Some(owner) = &self.owner else { return false };
        if self.round.is_none() && self.due.take_if(|due| *due <= cx.now).is_some() {
            let ledger = Ledger::of(owner, &cx.store);
            self.round = Some(Round { stage: fetch(&ledger, cx), ledger, taken: 0 });
            (self.last_began, cx.online.sync) = (cx.now, SyncState::UnderWay);
        }
        let result = self.round.as_mut().and_then(|round| round.advance(cx).transpose());
        let taken = result.map_or(0, |result| {
            cx.online.sync = self.conclude(result, cx.now);
            self.round.take().map_or(0, |round| round.taken)
        });
        self.due.filter(|_| self.round.is_none()).into_iter().for_each(|due| cx.wake_by(due));
        taken > 0
    }

    fn follow_account(&mut self, cx: &mut Context) {
        let owner = cx.online.player().filter(|player| !player.guest).map(|player| &player.id);
        let is_other = owner != self.owner.as_ref();
        // What is lost here must come back from the account, and not be taken for a deletion.
        let is_doubted = cx.store.take_damage() || is_other && (self.owner.is_some() || has_lost_files(&cx.store));
        if is_doubted {
            Ledger::forget(&mut cx.store);
        }
        if is_other || is_doubted {
            *self = Syncer { owner: owner.cloned(), due: Some(0.0), ..Syncer::default() };
        } else if cx.online.sync == SyncState::Wanted {
            self.hurry();
        }
    }

    fn conclude(&mut self, result: Result<usize, Hitch>, now: f64) -> SyncState {
        let hitch = match result {
            Ok(left_out) => {
                self.failures = 0;
                return SyncState::Done { left_out };
            }
            Err(hitch) => hitch,
        };
        if !matches!(&hitch, Hitch::Server(failure) if !failure.is_passing()) {
            self.due = RETRIES.get(self.failures).map(|wait| now + wait).or(self.due);
        }
        self.failures += 1;
        match hitch {
            Hitch::Overtaken => SyncState::UnderWay,
            Hitch::Server(failure) => SyncState::Held(failure.words()),
            Hitch::Storage(trouble) => SyncState::Held(trouble.to_string()),
        }
    }
}

/// Whether something that was synced has gone from storage, which the game itself never does.
fn has_lost_files(store: &Store) -> bool {
    let Some(ledger) = Ledger::stored(store) else { return false };
    let mut keys = ledger.known.keys().map(|key| if key.starts_with(parts::WORK) { Library::KEY } else { key });
    keys.any(|key| !key.contains('/') && store.peek(key).is_none()) || !games::has_reached(store, ledger.page)
}

fn fetch(ledger: &Ledger, cx: &mut Context) -> Stage {
    Stage::Fetching(Some(cx.online.calls.get(&format!("{PATH}?after={}", ledger.revision))))
}

impl Round {
    /// Once the device and the account agree, gives how many parts they could not exchange.
    fn advance(&mut self, cx: &mut Context) -> Result<Option<usize>, Hitch> {
        self.stage = match &mut self.stage {
            Stage::Fetching(call) => {
                let Some(page) = Fetch::finish(call).transpose()? else { return Ok(None) };
                if page.revision < self.ledger.revision {
                    // The server is back from an old backup, so it needs everything again.
                    Ledger::forget(&mut cx.store);
                }
                self.note(self.ledger.clone(), cx)?;
                self.taken += page.parts.len();
                Stage::Merging(Box::new(Intake::begin(page, self.ledger.clone(), &mut cx.store)))
            }
            Stage::Merging(intake) => {
                let Some(ledger) = intake.advance(cx).transpose()? else { return Ok(None) };
                let is_last = intake.is_last;
                self.note(ledger, cx)?;
                if is_last { Stage::Gathering } else { fetch(&self.ledger, cx) }
            }
            Stage::Gathering => {
                let mut batch = Batch::gather(&self.ledger, &mut cx.store);
                check_sound(&cx.store)?;
                if batch.parts.is_empty() {
                    return self.sent(batch, cx);
                }
                let changes = SyncChanges { after: self.ledger.revision, parts: std::mem::take(&mut batch.parts) };
                Stage::Sending(Some(cx.online.calls.post(PATH, &changes)), Box::new(batch))
            }
            Stage::Sending(call, batch) => {
                let Some(Synced { revision }) = Fetch::finish(call).transpose()? else { return Ok(None) };
                batch.ledger.revision = revision;
                let batch = std::mem::take(&mut **batch);
                return self.sent(batch, cx);
            }
        };
        // A game in the background may get no further frame, so it does what it can in this one.
        self.advance(cx)
    }

    fn sent(&mut self, batch: Batch, cx: &mut Context) -> Result<Option<usize>, Hitch> {
        self.note(batch.ledger, cx)?;
        self.stage = Stage::Gathering;
        cx.wake_by(cx.now);
        Ok(batch.is_last.then_some(batch.too_large + self.ledger.unread.len()))
    }

    fn note(&mut self, ledger: Ledger, cx: &mut Context) -> Result<(), Hitch> {
        ledger.replace(&self.ledger, &mut cx.store)?;
        self.ledger = ledger;
        Ok(())
    }
}

/// What cannot be read just now, or has yet to be merged in, would pass for deleted.
fn check_sound(store: &Store) -> Result<(), Hitch> {
    match store.doubt() {
        Some(trouble) => Err(trouble.into()),
        None if store.is_unsettled() => Err(Hitch::Overtaken),
        None => Ok(()),
    }
}
