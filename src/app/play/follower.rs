//! Keeps the board in step with a timeline, and animates each difference.

use super::Present;
use crate::app::context::Context;
use crate::core::Timeline;
use crate::ui::board::{Board, Motion};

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
}

impl Follower {
    pub fn new<G: Present>(timeline: &Timeline<G>) -> Follower {
        let shown = timeline.plies().len();
        Follower { seen: state_of(timeline), looking_at: None, shown, trail: trail_to(timeline, shown) }
    }

    pub fn look_at(&mut self, count: usize) {
        self.looking_at = Some(count);
    }

    pub fn wanted<G: Present>(&self, timeline: &Timeline<G>) -> usize {
        let latest = timeline.plies().len();
        self.looking_at.filter(|_| self.seen == state_of(timeline)).map_or(latest, |count| count.min(latest))
    }

    /// Says whether the timeline itself has changed.
    pub fn follow<G: Present>(&mut self, timeline: &Timeline<G>, board: &mut Board, cx: &mut Context) -> bool {
        let (wanted, has_changed) = (self.wanted(timeline), self.seen != state_of(timeline));
        if wanted == self.shown && !has_changed {
            return false;
        }
        let is_step_forward = wanted == self.shown + 1 || (has_changed && wanted > self.seen.0);
        let trail = std::mem::replace(&mut self.trail, trail_to(timeline, wanted));
        let motions = match self.shown.checked_sub(wanted) {
            _ if is_step_forward => {
                cx.play_sound(timeline.rules().sound(&timeline.plies()[wanted - 1]));
                self.trail[0].clone()
            }
            Some(steps @ ..=LONGEST_RETREAT) => trail.into_iter().take(steps).flatten().map(Motion::reversed).collect(),
            _ => Vec::new(),
        };
        board.animate(motions, cx.now, cx.settings().animation.seconds());
        self.looking_at.take_if(|_| has_changed);
        (self.seen, self.shown) = (state_of(timeline), wanted);
        has_changed
    }
}

fn state_of<G: Present>(timeline: &Timeline<G>) -> (usize, u64) {
    (timeline.plies().len(), timeline.rules().key(timeline.position()))
}

fn trail_to<G: Present>(timeline: &Timeline<G>, count: usize) -> Vec<Vec<Motion>> {
    timeline.plies()[..count].iter().rev().take(LONGEST_RETREAT).map(|ply| timeline.rules().motions(ply)).collect()
}
