//! What a puzzle or a proof may ask for.

use super::action::Event;
use super::piece::{Kind, Piece};
use super::position::Position;
use super::rules::Rules;
use crate::core::game::Side;
use crate::core::json::name_of;
use crate::core::square::Square;
use crate::core::timeline::Timeline;

/// A crossing piece that takes the Chief on the enemy's home row meets all three ways of winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Any win, leaving the enemy without an action included.
    #[default]
    Any,
    CaptureChief,
    CrossPiece,
    /// Not to have lost after the last action and its reply. Winning sooner counts.
    Survive,
    /// To have a piece of this type on the square, still there after the reply, without having lost.
    Reach {
        kind: Kind,
        square: Square,
    },
}

impl Goal {
    /// `None` is `reach`, which needs its piece and square.
    pub const NAMES: [(&str, Option<Goal>); 5] = [
        ("any", Some(Goal::Any)),
        ("capture_chief", Some(Goal::CaptureChief)),
        ("cross_piece", Some(Goal::CrossPiece)),
        ("survive", Some(Goal::Survive)),
        ("reach", None),
    ];

    /// Whether it is met by ending the game. The others are met in a game that goes on, after a reply.
    pub fn is_a_win(self) -> bool {
        !matches!(self, Goal::Survive | Goal::Reach { .. })
    }

    /// In a few words that never change, such as `any` or `reach CHIEF a5`.
    pub fn written(self, rules: &Rules) -> String {
        match self {
            Goal::Reach { kind, square } => format!("reach {} {square}", rules.piece_type(kind).id),
            plain => name_of(&Goal::NAMES, Some(plain)).to_owned(),
        }
    }

    /// Whether the piece that `side` must bring somewhere is there.
    pub fn has_arrived(self, position: &Position, side: Side) -> bool {
        matches!(self, Goal::Reach { kind, square } if position.piece_at(square) == Some(Piece { side, kind }))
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
            && (matches!(self, Goal::Any | Goal::Survive)
                || self.has_arrived(timeline.position(), side)
                || last_events.iter().any(meets))
    }
}
