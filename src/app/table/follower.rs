//! Keeps the board in step with a view, and animates each difference.

use super::Present;
use crate::app::host::Sound;
use crate::app::kit::context::Context;
use crate::core::Side;
use crate::core::play::SeatView;
use crate::ui::board::{Board, Flourish, Motion};

/// An undo takes back a reply and an action; any longer jump is not animated.
const LONGEST_RETREAT: usize = 2;

pub(super) struct Follower<G: Present> {
    /// The length and the latest position of the view when last seen.
    seen: (usize, G::Seen),
    /// The number of actions that the player has stepped back to.
    looking_at: Option<usize>,
    /// The number of actions on the board.
    shown: usize,
    /// The motions that led there, the latest first. An undo removes them from the view.
    trail: Vec<Vec<Motion>>,
    /// Whose fog the trail was seen through.
    fogged_for: Option<Side>,
    /// A game that has just been set up, and not yet shown.
    is_new: bool,
    owes_replay: bool,
}

impl<G: Present> Follower<G> {
    pub fn new(view: &SeatView<G>) -> Follower<G> {
        let shown = view.plies.len();
        Follower {
            seen: (shown, view.position().clone()),
            looking_at: None,
            shown,
            trail: trail_to(view, shown),
            fogged_for: fogged_for(view),
            is_new: shown == 0,
            owes_replay: false,
        }
    }

    /// Plays the latest action again, for a player who has not seen it.
    pub fn replay_latest(&mut self) {
        (self.looking_at, self.owes_replay) = (None, true);
    }

    pub fn look_at(&mut self, count: usize) {
        self.looking_at = Some(count);
    }

    pub fn wanted(&self, view: &SeatView<G>) -> usize {
        let latest = view.plies.len();
        self.looking_at.filter(|_| !self.differs_from(view)).map_or(latest, |count| count.min(latest))
    }

    fn differs_from(&self, view: &SeatView<G>) -> bool {
        self.seen.0 != view.plies.len() || self.seen.1 != *view.position()
    }

    /// Says whether the game itself has changed. Where it `is_overheard`, all actions sound alike.
    pub fn follow(&mut self, view: &SeatView<G>, is_overheard: bool, board: &mut Board, cx: &mut Context) -> bool {
        let seconds = cx.settings().animation.seconds();
        if std::mem::take(&mut self.is_new) && seconds > 0.0 {
            board.materialise(cx.now);
        }
        if std::mem::take(&mut self.owes_replay) {
            self.shown = view.plies.len().saturating_sub(1);
        }
        if std::mem::replace(&mut self.fogged_for, fogged_for(view)) != self.fogged_for {
            self.trail = trail_to(view, self.shown.min(view.plies.len()));
            board.end_flourishes();
        }
        let (wanted, has_changed) = (self.wanted(view), self.differs_from(view));
        if wanted == self.shown && !has_changed {
            return false;
        }
        if wanted == self.shown && view.plies.len() == self.seen.0 {
            // The same action, now seen more truly than it was foreseen. Its animation goes on.
            (self.seen.1, self.trail) = (view.position().clone(), trail_to(view, wanted));
            return true;
        }
        let is_step_forward = wanted == self.shown + 1 || (has_changed && wanted > self.seen.0);
        let trail = std::mem::replace(&mut self.trail, trail_to(view, wanted));
        if !is_step_forward {
            board.end_flourishes();
        }
        let motions = match self.shown.checked_sub(wanted) {
            _ if is_step_forward => {
                let ply = &view.plies[wanted - 1];
                cx.play_sound(if is_overheard { Sound::Move } else { view.rules.sound(ply) });
                let sparks = self.trail[0].iter().filter_map(Flourish::of);
                board.flourish(sparks.chain(view.rules.flourishes(ply)), cx.now, seconds);
                self.trail[0].clone()
            }
            Some(steps @ ..=LONGEST_RETREAT) => trail.into_iter().take(steps).flatten().map(Motion::reversed).collect(),
            _ => Vec::new(),
        };
        board.animate(motions, cx.now, seconds);
        self.looking_at.take_if(|_| has_changed);
        (self.seen, self.shown) = ((view.plies.len(), view.position().clone()), wanted);
        has_changed
    }
}

fn fogged_for<G: Present>(view: &SeatView<G>) -> Option<Side> {
    view.viewer.filter(|_| view.is_fogged())
}

fn trail_to<G: Present>(view: &SeatView<G>, count: usize) -> Vec<Vec<Motion>> {
    view.plies[..count].iter().rev().take(LONGEST_RETREAT).map(|ply| view.rules.motions(ply)).collect()
}
