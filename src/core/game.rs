//! What every game shares: sides, outcomes, and rules as a reducer.

use std::error::Error;
use std::fmt::{self, Debug};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::json::Field;

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Starts on rank 1 and moves first.
    White,
    /// Moves second.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    pub(crate) const NAMES: [(&str, Side); 2] = [("white", Side::White), ("black", Side::Black)];

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::White => "White",
            Side::Black => "Black",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw, which Wachesaw never has.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The loser's Chief was captured.
    LeaderCaptured,
    /// The loser's Chief stood in fire for too long.
    LeaderBurned,
    /// A crossing piece ended a move on the loser's home row.
    Crossed,
    /// The loser had no legal action.
    NoActions,
    /// The position repeated, and the winner's pieces were worth more.
    RepetitionMaterial,
    /// The position repeated with equal material, and the winner had captured last.
    RepetitionLastCapture,
    /// The loser repeated the position before anything was captured.
    RepetitionCaused,
    /// The loser gave up.
    Resigned,
    /// The loser's time ran out. It is a draw if the other side could never have won.
    TimedOut,
    /// The loser's king was attacked, and nothing could save it.
    Checkmate,
    /// The loser's last king was captured, in a mode without check.
    KingCaptured,
    /// Every piece but the loser's king changed colour.
    AllConverted,
    /// Every piece but the loser's king was captured.
    AllEliminated,
    /// The winner opened enough loot boxes.
    BoxesCollected,
    /// The winner's pieces stood on all the centre squares.
    CentreOccupied,
    /// A draw: the side to move had no legal turn, and was not in check.
    Stalemate,
    /// A draw: the position stood too often.
    RepetitionDrawn,
    /// A draw: too many turns passed without a capture, pawn move, placement or box hit.
    NoProgress,
    /// A draw: neither side had the pieces to mate.
    InsufficientMaterial,
    /// The players agreed a draw.
    DrawAgreed,
    /// The loser left an online game, and did not come back in time.
    Abandoned,
    /// No result: an online game was called off before both sides had acted.
    Aborted,
    /// The loser's Chief stood where the water rose.
    LeaderSweptAway,
    /// The game would have been drawn by repetition or for lack of progress, and the winner had more pieces.
    MorePieces,
}

impl Reason {
    /// Whether the players or the clock ended the game, in a position that could be played on.
    pub(crate) fn is_off_the_board(self) -> bool {
        matches!(self, Reason::Resigned | Reason::TimedOut | Reason::DrawAgreed | Reason::Abandoned | Reason::Aborted)
    }

    pub(crate) fn is_repetition(self) -> bool {
        matches!(self, Reason::RepetitionMaterial | Reason::RepetitionLastCapture | Reason::RepetitionCaused)
    }
}

/// Text that is not a position or an action. It prints the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(pub(crate) String);

/// A game's rules: a position and an action go in, a new position and its events come out.
///
/// A position or an action belongs to the rules that made it. Only this crate implements the trait.
pub trait Game: Recordable {
    /// Everything that decides what can happen next, apart from repetition.
    type Position: Clone + Debug + PartialEq;
    /// One choice of the side to move.
    type Action: Copy + Debug + Eq;
    /// One visible consequence of an action.
    type Event: Clone + Debug + PartialEq;
    /// Why an action is refused.
    type Illegal: Error + Clone + PartialEq;

    /// The position that a game starts from.
    fn start(&self) -> Self::Position;

    /// The start of a game whose chance events, if the rules have any, follow from `seed`.
    fn seeded_start(&self, _seed: u64) -> Self::Position {
        self.start()
    }

    /// Whether a game can end in a draw, so that players may also agree one.
    fn has_draws(&self) -> bool {
        false
    }

    /// Whose turn it is.
    fn side_to_move(&self, position: &Self::Position) -> Side;

    /// The number of the move that is due, if positions record it.
    #[doc(hidden)]
    fn round(&self, _position: &Self::Position) -> u32 {
        1
    }

    /// Appends every legal action. A won position has none.
    fn push_actions(&self, position: &Self::Position, actions: &mut Vec<Self::Action>);

    /// Every legal action.
    fn actions(&self, position: &Self::Position) -> Vec<Self::Action> {
        let mut actions = Vec::new();
        self.push_actions(position, &mut actions);
        actions
    }

    /// Plays an action that is known to be legal. Any other gives nonsense or a panic.
    fn play(&self, position: &Self::Position, action: Self::Action) -> Self::Position;

    /// Plays an action and says what happened, or says why it is illegal.
    fn try_play(&self, position: &Self::Position, action: Self::Action) -> Result<Played<Self>, Self::Illegal>;

    /// The result, if the position alone ends the game.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// A hash that is equal for positions that repeat each other. It may change between releases.
    fn key(&self, position: &Self::Position) -> u64;

    /// How often a position must stand to end the game.
    fn repetition_limit(&self) -> u32;

    /// The result when `position` has just reached the repetition limit.
    fn repetition_outcome(&self, position: &Self::Position) -> Outcome;

    /// The seconds allowed for one turn, if there is a limit.
    fn turn_seconds(&self) -> Option<u32>;

    /// Reads a position such as `nqkbr/5/5/5/RBKQN w`.
    fn read_position(&self, text: &str) -> Result<Self::Position, NotationError>;

    /// As [`Game::read_position`], for text from another program. It also gives what had to be dropped.
    #[doc(hidden)]
    fn read_foreign_position(&self, text: &str) -> Result<(Self::Position, Vec<String>), NotationError> {
        Ok((self.read_position(text)?, Vec::new()))
    }

    /// The text that [`Game::read_position`] reads.
    fn write_position(&self, position: &Self::Position) -> String;

    /// Reads an action such as `a1a2`. It may still be illegal.
    fn read_action(&self, text: &str) -> Result<Self::Action, NotationError>;

    /// The text that [`Game::read_action`] reads. A swap gets its lower square first.
    fn write_action(&self, position: &Self::Position, action: Self::Action) -> String;
}

/// The position after an action, and what happened on the way.
type Played<G> = (<G as Game>::Position, Vec<<G as Game>::Event>);

/// Rules that a record can embed. Being unreachable from outside, it also seals [`Game`].
pub trait Recordable: Sized {
    #[doc(hidden)]
    const GAME_NAME: &str;
    #[doc(hidden)]
    fn embed(&self) -> serde_json::Value;
    #[doc(hidden)]
    fn read_embedded(field: &Field) -> Option<Self>;
}

/// Counts the action sequences of exactly `depth` actions, ignoring repetition.
pub fn perft<G: Game>(rules: &G, position: &G::Position, depth: u32) -> u64 {
    count_leaves(rules, position, depth, &mut Vec::new())
}

fn count_leaves<G: Game>(rules: &G, position: &G::Position, depth: u32, stack: &mut Vec<G::Action>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let first = stack.len();
    rules.push_actions(position, stack);
    let own = first..stack.len();
    let leaves = match depth {
        1 => own.len() as u64,
        _ => own.map(|index| count_leaves(rules, &rules.play(position, stack[index]), depth - 1, stack)).sum(),
    };
    stack.truncate(first);
    leaves
}
