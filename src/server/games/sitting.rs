//! One task's turn with a game: each step is judged, committed, and only then shown.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::MutexGuard;

use super::hall::Slot;
use super::journal::{Entry, entries_after};
use super::referee::{Deed, Scene};
use super::showing::Timing;
use super::step::Step;
use super::table::{Change, Presence, Table, VIEWERS, Viewer};
use super::{ending, stored};
use crate::core::online::{ApiError, Emote, ErrorCode, GameCard, GameView, News, Say};
use crate::core::play::Seat;
use crate::server::cluster::{Notice, announce};
use crate::server::db::{in_time, unavailable};
use crate::server::ids::Id;
use crate::server::socket::{Link, encode};
use crate::server::{Millis, Result, SECOND, Shared, now};

/// How long a game in progress stays in memory after its last use. It outlasts the time between sweeps.
const KEPT_FOR: Millis = 30 * SECOND;
const RETRY_AFTER: Millis = 250;
/// How often a step is tried while other servers keep getting in first.
const TRIES: usize = 8;

#[derive(Default)]
pub(super) struct State {
    /// It is taken out while a step is on its way to the database, so any failure leaves it to be read again.
    table: Option<Box<Table>>,
    watchers: Vec<(Arc<Link>, Viewer)>,
    /// When the player to move first had an action refused through our fault.
    failed_since: Option<Millis>,
}

pub(in crate::server) struct Sitting<'a> {
    server: Shared,
    slot: &'a Slot,
    state: MutexGuard<'a, State>,
    /// It may have left something undone.
    is_unsettled: bool,
}

impl<'a> Sitting<'a> {
    pub(super) fn new(server: Shared, slot: &'a Slot, state: MutexGuard<'a, State>) -> Sitting<'a> {
        Sitting { server, slot, state, is_unsettled: false }
    }

    pub fn table(&self) -> &Table {
        self.state.table.as_ref().expect("the table is loaded")
    }

    pub fn view(&self, player: Option<Id>) -> GameView {
        self.table().view(self.table().seat_of_player(player), self.timing())
    }

    pub fn card(&self, player: Option<Id>) -> GameCard {
        self.table().card(self.table().seat_of_player(player), now())
    }

    pub async fn play(&mut self, player: Id, deed: &Deed) -> Result<()> {
        let seat = self.seat_of(player)?;
        if let Deed::Say(_, Say::Offer) = deed {
            self.server.limits.offers.spend(&player)?;
        }
        for _ in 0..TRIES {
            self.server.pulse.until_steady().await?;
            if let (Deed::Act { made_at, .. }, Some(deadline)) = (deed, self.table().deadline())
                && deadline <= *made_at
            {
                // It is late only if no outage turns out to excuse it.
                self.server.pulse.until_vouched_for(deadline).await?;
            }
            self.settle().await?;
            let scene = self.scene();
            let step = match self.table().judge(seat, deed, scene) {
                Ok(Some(step)) => step,
                _ if self.catch_up().await? => continue,
                done_or_refused => return done_or_refused.map(drop),
            };
            let is_late = matches!((deed, &step), (Deed::Act { .. }, Step::Flag | Step::Abort));
            match self.commit(step, scene.now, player).await {
                Ok(true) if is_late => return Err(ErrorCode::GameOver.because("your time ran out")),
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(failure) => {
                    if let Deed::Act { made_at, .. } = deed {
                        self.state.failed_since.get_or_insert(*made_at);
                    }
                    return Err(failure);
                }
            }
        }
        Err(unavailable())
    }

    pub fn emote(&self, player: Id, emote: Emote) -> Result<()> {
        let side = self.table().side_of(self.seat_of(player)?);
        self.server.limits.emotes.spend(&player)?;
        announce(self.server, Notice::Emote { game: self.slot.id, side, emote });
        Ok(())
    }

    /// Sends the whole game, and every step from then on.
    pub async fn add_watcher(&mut self, link: &Arc<Link>) -> Result<()> {
        let viewer = self.table().seat_of_player(link.player);
        self.state.watchers.retain(|(other, _)| other.id != link.id);
        // A player's own arrival is part of the first thing that they see.
        if let Some(seat) = viewer.filter(|_| self.server.pulse.is_steady()) {
            let mut scene = self.scene();
            scene.is_here[seat.index()] = true;
            if let Some(step) = self.table().step_for_presence(scene) {
                drop(self.commit(step, scene.now, 0).await);
                self.load().await?;
            }
        }
        self.state.watchers.push((Arc::clone(link), viewer));
        link.send(&News::Game(Box::new(self.view(link.player))));
        Ok(())
    }

    pub(super) fn remove_watcher(&mut self, link: &Link) {
        self.state.watchers.retain(|(other, _)| other.id != link.id);
    }

    pub(super) fn tell_watchers(&self, news: &News) {
        let text = encode(news);
        self.state.watchers.iter().for_each(|(link, _)| link.send_text(text.clone()));
    }

    pub(super) fn begin_with(&mut self, table: Box<Table>) {
        self.slot.players.get_or_init(|| table.setup.players);
        self.state.table = Some(table);
        self.keep();
    }

    pub(super) fn keep(&self) {
        self.slot.keep_until.store(now() + KEPT_FOR, Relaxed);
    }

    pub(super) fn forget(&mut self) {
        self.state.table = None;
    }

    pub(super) async fn load(&mut self) -> Result<()> {
        if self.state.table.is_none() {
            let table = Box::new(Box::pin(in_time(stored::load(self.server, self.slot.id))).await?);
            let has_moved_on = table.steps != self.slot.steps.load(Relaxed);
            self.slot.players.get_or_init(|| table.setup.players);
            self.state.table = Some(table);
            if has_moved_on {
                self.show([Change::Everything; 3]);
            }
        }
        Ok(())
    }

    /// Takes in what other servers have committed, and says whether there was any.
    pub(super) async fn catch_up(&mut self) -> Result<bool> {
        let known = self.table().steps;
        if self.server.may_have_peers() {
            for entry in Box::pin(in_time(entries_after(&self.server.db, self.slot.id, known))).await? {
                self.take_in(&entry).await?;
            }
        }
        Ok(self.table().steps != known)
    }

    /// Shows a step that another server has committed, if it is the next.
    pub(super) async fn take_in(&mut self, entry: &Entry) -> Result<()> {
        let Some(mut table) = self.state.table.take_if(|table| table.steps + 1 == entry.seq) else { return Ok(()) };
        let was_over = table.outcome().is_some();
        match table.apply(&entry.step, entry.at) {
            Ok(changes) if table.outcome().is_some() == was_over => {
                self.state.table = Some(table);
                self.show(changes);
                Ok(())
            }
            // The changes of rating are in the game's row.
            _ => self.load().await,
        }
    }

    /// A game can be read even while nothing can be written.
    pub(super) async fn settle_if_possible(&mut self) -> Result<()> {
        drop(self.settle().await);
        self.load().await
    }

    /// Commits all that needs no player: time given back, arrivals and departures, and a fallen flag.
    pub(super) async fn settle(&mut self) -> Result<()> {
        self.is_unsettled = true;
        while self.server.pulse.is_steady() && !self.server.sockets.are_closing() {
            let scene = self.scene();
            let Some(step) = self.due_step(scene) else {
                self.is_unsettled = false;
                break;
            };
            let makes_good = matches!(step, Step::Outage { until, .. } if until == scene.now);
            if self.commit(step, scene.now, 0).await? && makes_good {
                self.state.failed_since = None;
            }
        }
        Ok(())
    }

    fn due_step(&self, scene: Scene) -> Option<Step> {
        let (table, pulse) = (self.table(), &self.server.pulse);
        if table.outcome().is_some() {
            return table.step_for_presence(scene);
        }
        let failure = |from| Step::Outage { from, until: scene.now, cut_off: [false; 2] };
        let has_expired = |(expires_at, waits_until)| waits_until <= scene.now && pulse.vouches_for(expires_at);
        (table.step_for_outages(&pulse.outages_after(table.outages_until)))
            .or_else(|| self.state.failed_since.map(failure))
            .or_else(|| table.step_for_presence(scene))
            .or_else(|| table.expiry().is_some_and(has_expired).then(|| table.out_of_time()))
    }

    /// `false` if another server got in first, in which case the table now has its step.
    async fn commit(&mut self, step: Step, at: Millis, caller: Id) -> Result<bool> {
        let server = self.server;
        let mut table = self.state.table.take().ok_or_else(unavailable)?;
        let (was_over, waited_for) = (table.outcome().is_some(), table.seat_to_move());
        let changes = table.apply(&step, at).map_err(|cause| ErrorCode::NotNow.because(cause.to_string()))?;
        let is_action = matches!(step, Step::Act(..));
        let entry = Entry { game: self.slot.id, seq: table.steps, at, step };
        let is_committed = match (&entry.step, table.outcome()) {
            (&Step::Rematch(id), _) => Box::pin(in_time(ending::rematch(server, &table, id, caller, entry))).await?,
            (_, Some(outcome)) if !was_over => {
                Box::pin(in_time(ending::finish(server, &mut table, outcome, entry))).await?
            }
            _ => server.journal.append(entry).await?,
        };
        if !is_committed {
            return self.load().await.map(|()| false);
        }
        let next = table.seat_to_move();
        let is_away = matches!(table.presence[next.index()], Presence::Away { .. });
        if next != waited_for && table.outcome().is_none() && !table.setup.terms.is_live() {
            let player = table.setup.players[next.index()];
            server.push.note_turn(self.slot.id, player, is_away);
            if is_away {
                announce(server, Notice::Card { game: self.slot.id, players: vec![player] });
            }
        }
        server.metrics.actions.inc_by(is_action.into());
        self.state.table = Some(table);
        self.show(changes);
        Ok(true)
    }

    fn show(&self, changes: [Change; 3]) {
        let timing = self.timing();
        self.slot.steps.store(self.table().steps, Relaxed);
        for (viewer, change) in VIEWERS.into_iter().zip(changes) {
            let mut links = self.state.watchers.iter().filter(|(_, theirs)| *theirs == viewer).peekable();
            if let Some(news) = links.peek().and_then(|_| self.table().news(viewer, change, timing)) {
                let text = encode(&news);
                links.for_each(|(link, _)| link.send_text(text.clone()));
            }
        }
    }

    fn seat_of(&self, player: Id) -> Result<Seat, ApiError> {
        let seat = self.table().seat_of_player(Some(player));
        seat.ok_or_else(|| ErrorCode::NotYourSeat.because("you are not playing in this game"))
    }

    fn timing(&self) -> Timing {
        Timing { now: now(), live_grace: Millis::from(self.server.options.grace_seconds) * SECOND }
    }

    fn scene(&self) -> Scene {
        let Timing { now, live_grace } = self.timing();
        let is_here = Seat::BOTH.map(|seat| self.state.watchers.iter().any(|(_, viewer)| *viewer == Some(seat)));
        Scene { now, server: self.server.id, is_here, live_grace }
    }
}

/// Says when the game next needs looking at.
impl Drop for Sitting<'_> {
    fn drop(&mut self) {
        let due_at = match &self.state.table {
            Some(table) if !self.is_unsettled => {
                if table.outcome().is_some() {
                    self.slot.keep_until.store(0, Relaxed);
                }
                let scene = self.scene();
                let expiry = table.expiry().map_or(Millis::MAX, |(_, waits_until)| waits_until);
                if self.due_step(scene).is_some() { scene.now } else { expiry }
            }
            _ => now() + RETRY_AFTER,
        };
        if self.state.failed_since.is_some() && due_at != Millis::MAX {
            self.keep();
        }
        self.slot.due_at.store(due_at, Relaxed);
    }
}
