//! A game in progress: its history, undo, repetition and the turn timer.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::game::{Game, Outcome, Reason, Side};

/// One action that was played.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ply<G: Game> {
    /// Who played it.
    pub side: Side,
    /// What was played.
    pub action: G::Action,
    /// What it did.
    pub events: Vec<G::Event>,
    /// The position after it.
    pub position: G::Position,
}

/// Why a timeline refused an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<I> {
    /// The game has ended.
    #[error("the game is over")]
    GameIsOver,
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(I),
}

/// A game from its first position to its latest.
#[derive(Debug)]
pub struct Timeline<G: Game> {
    rules: Arc<G>,
    start: G::Position,
    plies: Vec<Ply<G>>,
    /// How often each position has stood, by key.
    occurrences: HashMap<u64, u32>,
    outcome: Option<Outcome>,
    turn_elapsed: Duration,
}

impl<G: Game> Timeline<G> {
    /// A game from the rules' own start.
    pub fn new(rules: Arc<G>) -> Timeline<G> {
        let start = rules.start();
        Timeline::from_position(rules, start)
    }

    /// A game from any position of these rules.
    pub fn from_position(rules: Arc<G>, start: G::Position) -> Timeline<G> {
        Timeline {
            occurrences: HashMap::from([(rules.key(&start), 1)]),
            outcome: rules.outcome(&start),
            plies: Vec::new(),
            turn_elapsed: Duration::ZERO,
            rules,
            start,
        }
    }

    /// A game that was played before, with the outcome that it had. `None` if an action is missing or illegal.
    pub(crate) fn replayed(
        rules: Arc<G>,
        start: G::Position,
        actions: impl Iterator<Item = Option<G::Action>>,
        outcome: Option<Outcome>,
    ) -> Option<Timeline<G>> {
        let mut timeline = Timeline::from_position(rules, start);
        for action in actions {
            timeline.waive_draw();
            timeline.play(action?).ok()?;
        }
        timeline.waive_draw();
        timeline.outcome = timeline.outcome.or(outcome);
        Some(timeline)
    }

    /// The rules being played.
    pub fn rules(&self) -> &Arc<G> {
        &self.rules
    }

    /// Every action so far, oldest first.
    pub fn plies(&self) -> &[Ply<G>] {
        &self.plies
    }

    /// The latest position.
    pub fn position(&self) -> &G::Position {
        self.position_after(self.plies.len())
    }

    /// The position after `count` actions, or the latest if fewer were played.
    pub fn position_after(&self, count: usize) -> &G::Position {
        self.plies[..count.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.position)
    }

    /// Whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.rules.side_to_move(self.position())
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The legal actions: none once the game is over.
    pub fn actions(&self) -> Vec<G::Action> {
        if self.outcome.is_some() { Vec::new() } else { self.rules.actions(self.position()) }
    }

    /// How often `position` has stood in this game.
    pub fn occurrences(&self, position: &G::Position) -> u32 {
        self.occurrences.get(&self.rules.key(position)).copied().unwrap_or(0)
    }

    /// The result that `action` would bring about at once, repetition included.
    pub fn outcome_after(&self, action: G::Action) -> Option<Outcome> {
        let (next, _) = self.rules.try_play(self.position(), action).ok().filter(|_| self.outcome.is_none())?;
        self.outcome_on_reaching(&next)
    }

    fn outcome_on_reaching(&self, next: &G::Position) -> Option<Outcome> {
        let repeats = self.occurrences(next) + 1 >= self.rules.repetition_limit();
        self.rules.outcome(next).or_else(|| repeats.then(|| self.rules.repetition_outcome(next)))
    }

    /// Plays an action for the side to move.
    pub fn play(&mut self, action: G::Action) -> Result<&Ply<G>, PlayError<G::Illegal>> {
        if self.outcome.is_some() {
            return Err(PlayError::GameIsOver);
        }
        let side = self.side_to_move();
        let (position, events) = self.rules.try_play(self.position(), action).map_err(PlayError::Illegal)?;
        self.outcome = self.outcome_on_reaching(&position);
        *self.occurrences.entry(self.rules.key(&position)).or_default() += 1;
        self.turn_elapsed = Duration::ZERO;
        self.plies.push(Ply { side, action, events, position });
        Ok(&self.plies[self.plies.len() - 1])
    }

    /// Takes back the latest action, and any result after it. That turn starts again with its full time.
    pub fn undo(&mut self) -> Option<Ply<G>> {
        let ply = self.plies.pop()?;
        let key = self.rules.key(&ply.position);
        match self.occurrences.get_mut(&key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.occurrences.remove(&key)),
        }
        self.outcome = None;
        self.turn_elapsed = Duration::ZERO;
        Some(ply)
    }

    /// Takes back actions until only `count` are left.
    pub fn rewind_to(&mut self, count: usize) {
        while self.plies.len() > count {
            self.undo();
        }
    }

    /// Ends the game in the other side's favour, unless it is over already.
    pub fn resign(&mut self, side: Side) {
        self.end(Outcome::win(!side, Reason::Resigned));
    }

    /// Ends the game for a reason that lies off the board, unless it is over already.
    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    /// Takes back an ending that lay off the board, and says whether there was one.
    pub(crate) fn reopen(&mut self) -> bool {
        let was_ended = self.outcome.take_if(|outcome| outcome.reason.is_off_the_board()).is_some();
        if was_ended {
            self.turn_elapsed = Duration::ZERO;
        }
        was_ended
    }

    /// Lets play go on past a draw that leaves legal actions. Elsewhere such a draw must be claimed, so an
    /// imported game may pass through one.
    pub(crate) fn waive_draw(&mut self) {
        let is_by_rule = self.outcome.is_some_and(|draw| draw.winner.is_none() && !draw.reason.is_off_the_board());
        if is_by_rule && !self.rules.actions(self.position()).is_empty() {
            self.outcome = None;
        }
    }

    /// Whether the latest position would be a draw, had that not been waived.
    pub(crate) fn has_waived_draw(&self) -> bool {
        let repeats = self.occurrences(self.position()) >= self.rules.repetition_limit();
        self.outcome.is_none_or(|outcome| outcome.reason.is_off_the_board())
            && (repeats || self.rules.outcome(self.position()).is_some())
    }

    /// The game as it stood after `count` actions, without an ending that lay off the board.
    pub(crate) fn cut_at(&self, count: usize) -> Timeline<G> {
        let mut cut = self.clone();
        cut.reopen();
        cut.rewind_to(count);
        cut
    }

    /// Ends the game in a draw, unless it is over already or its rules have no draws.
    pub fn agree_draw(&mut self) {
        if self.rules.has_draws() {
            self.end(Outcome::draw(Reason::DrawAgreed));
        }
    }

    /// Runs the turn timer, if the rules have one. The side to move loses when it runs out.
    pub fn pass_time(&mut self, time: Duration) {
        let Some(left) = self.time_left().filter(|_| self.outcome.is_none()) else { return };
        self.turn_elapsed += time.min(left);
        if time >= left {
            self.outcome = Some(Outcome::win(!self.side_to_move(), Reason::TimedOut));
        }
    }

    /// What is left of this turn's time, if the rules limit it.
    pub fn time_left(&self) -> Option<Duration> {
        self.rules.turn_seconds().map(|seconds| Duration::from_secs(seconds.into()) - self.turn_elapsed)
    }

    pub(crate) fn turn_elapsed(&self) -> Duration {
        self.turn_elapsed
    }
}

// Derived impls would ask for `G: Clone`, though the rules are only shared.
impl<G: Game> Clone for Ply<G> {
    fn clone(&self) -> Ply<G> {
        Ply { events: self.events.clone(), position: self.position.clone(), ..*self }
    }
}

impl<G: Game> Clone for Timeline<G> {
    fn clone(&self) -> Timeline<G> {
        Timeline {
            rules: Arc::clone(&self.rules),
            start: self.start.clone(),
            plies: self.plies.clone(),
            occurrences: self.occurrences.clone(),
            ..*self
        }
    }
}
