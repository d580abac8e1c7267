//! A match as one seat lives it. A session holds the truth, hands out a view, and says what it allows.

mod computer;
mod device;
mod hand_over;
pub(super) mod link;

pub(super) use device::{DeviceSession, Opener};

use super::kit::context::Context;
use super::table::{Card, Tool};
use super::variants::{Advice, Playable};
use crate::core::Side;
use crate::core::play::{Command, SeatView};
use crate::core::search::Task;

pub(super) trait Session<G: Playable> {
    fn view(&self) -> &SeatView<G>;

    fn allows(&self) -> Allowed;

    /// The map or mode, or the occasion.
    fn title(&self) -> String;

    fn name_of(&self, side: Side) -> String;

    /// What the side to move is doing: "Your turn", "Thinking".
    fn activity(&self) -> &'static str;

    /// The side of the one person whose game this is, unless two share the device or none plays.
    fn own_side(&self) -> Option<Side>;

    /// The side that belongs at the bottom of the board.
    fn bottom(&self) -> Side {
        self.own_side().unwrap_or(Side::White)
    }

    /// The same for every session of one game, if it can be opened twice.
    fn identity(&self) -> Option<String> {
        None
    }

    /// Does as the player at hand says. A refusal is put to them in words.
    fn send(&mut self, command: Command<G::Action>, cx: &mut Context);

    /// What this kind of session has to say or to ask, before anything else.
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    fn take_step(&mut self, step: Step, cx: &mut Context);

    fn hint(&self) -> Option<Task<Advice>> {
        None
    }

    /// The next game between the same players, once there is one.
    fn rematch(&mut self, cx: &mut Context) -> Option<Box<dyn Session<G>>>;

    /// Once in each frame.
    fn update(&mut self, _cx: &mut Context) {}

    /// The game goes out of sight.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// It comes into sight, the first time too.
    fn resume(&mut self, _cx: &mut Context) {}
}

/// What the player at hand may do now. Screens ask this, not who sits where.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allowed {
    /// Acting, answering the pie rule, resigning and offering a draw.
    pub play: bool,
    /// Answering the proposal that stands.
    pub answer: bool,
    /// `None` in a game without Undo, and otherwise whether there is anything to take back.
    pub undo: Option<bool>,
    /// Hints and threats.
    pub coach: bool,
    pub review: bool,
    pub rematch: bool,
    /// Whether the far side's pieces are turned round, in a game where they may be.
    pub across_table: Option<bool>,
    /// The other player can hear the device, and must learn nothing by it.
    pub is_overheard: bool,
}

pub(super) enum Prompt {
    /// It takes the place of the message and the tools.
    Only(Card, Vec<Tool<Step>>),
    /// A tool that leads on from a finished game, in place of Rematch.
    Onward(Tool<Step>),
    /// Nobody may see the board until this side has the device.
    Cover(Side),
}

/// What a player can ask of the session rather than of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Undo,
    FaceAcrossTable(bool),
    HandOver,
    Uncover,
    /// Back to whoever opened the game.
    GoOn,
    SendLink,
    PasteLink,
}

fn tell_refusal(refused: &crate::core::play::Refused, cx: &mut Context) {
    cx.notify(text!("game.that_cannot_be_played", error = refused.to_string()));
}
