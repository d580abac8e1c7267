//! The ways of winning that a puzzle or a proof may ask for.

use super::action::Event;
use super::rules::Rules;
use crate::core::game::Side;
use crate::core::timeline::Timeline;

/// A crossing piece that takes the Chief on the enemy's home row meets every goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Any win, leaving the enemy without an action included.
    #[default]
    Any,
    CaptureChief,
    CrossPiece,
}

impl Goal {
    pub const NAMES: [(&str, Goal); 3] =
        [("any", Goal::Any), ("capture_chief", Goal::CaptureChief), ("cross_piece", Goal::CrossPiece)];

    /// In a few words that never change.
    pub fn written(self, _rules: &Rules) -> String {
        crate::core::json::name_of(&Goal::NAMES, self).to_owned()
    }

    /// Whether `side` has won this game in the way that the goal asks.
    pub fn is_met(self, timeline: &Timeline<Rules>, side: Side) -> bool {
        let rules = timeline.rules();
        let last_events = timeline.plies().last().filter(|ply| ply.side == side).map_or(&[][..], |ply| &ply.events);
        let meets = |event: &Event| match (self, *event) {
            (Goal::CaptureChief, Event::Captured { piece, .. }) => {
                rules.setup.win_by_capture && rules.piece_type(piece.kind).is_leader
            }
            (Goal::CrossPiece, Event::Moved { piece, to, .. }) => {
                rules.can_cross(piece.kind) && to.rank() == rules.setup.goal_rank(side)
            }
            _ => false,
        };
        timeline.outcome().is_some_and(|outcome| outcome.winner == Some(side))
            && (self == Goal::Any || last_events.iter().any(meets))
    }
}
