//! Keeps the board in step with a timeline, and animates each difference.

use super::{Present, witnessed};
use crate::app::kit::context::Context;
use crate::core::{Side, Timeline};
use crate::ui::board::{Board, Flourish, Motion};

/// An undo takes back a reply and an action; any longer jump is not animated.
const LONGEST_RETREAT: usize = 2;

pub(super) struct Follower {
    /// The length and the latest position key of the timeline when last seen.
    seen: (usize, u64),
    /// The number of actions that the player has stepped back to.
    looking_at: Option<usize>,
    /// The number of actions on the board.
    shown: usize,
    /// The motions that led there, the latest first. An undo removes them from the timeline.
    trail: Vec<Vec<Motion>>,
    /// Whose eyes the trail was seen through.
    viewer: Option<Side>,
    /// A game that has just been set up, and not yet shown.
    is_new: bool,
}

impl Follower {
    pub fn new<G: Present>(timeline: &Timeline<G>) -> Follower {
        let shown = timeline.plies().len();
        Follower {
            seen: state_of(timeline),
            looking_at: None,
            shown,
            trail: trail_to(timeline, shown, None),
            viewer: None,
            is_new: shown == 0,
        }
    }

    /// Plays the latest action again, for a player who has not seen it.
    pub fn replay_latest(&mut self) {
        (self.looking_at, self.shown) = (None, self.seen.0.saturating_sub(1));
    }

    pub fn look_at(&mut self, count: usize) {
        self.looking_at = Some(count);
    }

    pub fn wanted<G: Present>(&self, timeline: &Timeline<G>) -> usize {
        let latest = timeline.plies().len();
        self.looking_at.filter(|_| self.seen == state_of(timeline)).map_or(latest, |count| count.min(latest))
    }

    /// Says whether the timeline itself has changed.
    pub fn follow<G: Present>(
        &mut self,
        timeline: &Timeline<G>,
        viewer: Option<Side>,
        board: &mut Board,
        cx: &mut Context,
    ) -> bool {
        if std::mem::take(&mut self.is_new) && cx.settings().animation.seconds() > 0.0 {
            board.materialise(cx.now);
        }
        if std::mem::replace(&mut self.viewer, viewer) != viewer {
            self.trail = trail_to(timeline, self.shown.min(timeline.plies().len()), viewer);
            board.end_flourishes();
        }
        let (wanted, has_changed) = (self.wanted(timeline), self.seen != state_of(timeline));
        if wanted == self.shown && !has_changed {
            return false;
        }
        let is_step_forward = wanted == self.shown + 1 || (has_changed && wanted > self.seen.0);
        let trail = std::mem::replace(&mut self.trail, trail_to(timeline, wanted, viewer));
        let seconds = cx.settings().animation.seconds();
        if !is_step_forward {
            board.end_flourishes();
        }
        let motions = match self.shown.checked_sub(wanted) {
            _ if is_step_forward => {
                let ply = witnessed(timeline, wanted - 1, viewer);
                cx.play_sound(timeline.rules().sound(&ply));
                let sparks = self.trail[0].iter().filter_map(Flourish::of);
                board.flourish(sparks.chain(timeline.rules().flourishes(&ply)), cx.now, seconds);
                self.trail[0].clone()
            }
            Some(steps @ ..=LONGEST_RETREAT) => trail.into_iter().take(steps).flatten().map(Motion::reversed).collect(),
            _ => Vec::new(),
        };
        board.animate(motions, cx.now, seconds);
        self.looking_at.take_if(|_| has_changed);
        (self.seen, self.shown) = (state_of(timeline), wanted);
        has_changed
    }
}

fn state_of<G: Present>(timeline: &Timeline<G>) -> (usize, u64) {
    (timeline.plies().len(), timeline.rules().key(timeline.position()))
}

fn trail_to<G: Present>(timeline: &Timeline<G>, count: usize, viewer: Option<Side>) -> Vec<Vec<Motion>> {
    let latest = (0..count).rev().take(LONGEST_RETREAT);
    latest.map(|index| timeline.rules().motions(&witnessed(timeline, index, viewer))).collect()
}
