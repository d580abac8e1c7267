//! A match as one seat lives it. A session holds the truth, hands out a view, and says what it allows.

mod coaching;
mod computer;
mod device;
mod hand_over;
pub(super) mod link;
pub(super) mod online;

pub(super) use coaching::Warning;
pub(super) use device::{DeviceSession, Opener};

use super::kit::context::Context;
use super::table::{Card, Tool};
use super::variants::{Advice, Playable};
use crate::core::Side;
use crate::core::online::{Emote, Say};
use crate::core::play::{Command, SeatView};
use crate::core::rivals::Rival;
use crate::core::search::Task;
use crate::ui::Label;

pub(super) trait Session<G: Playable> {
    fn view(&self) -> &SeatView<G>;

    fn allows(&self) -> Allowed;

    /// The map or mode, or the occasion.
    fn title(&self) -> String;

    fn name_of(&self, side: Side) -> String;

    /// Whether that name is from a server or a file, and not one of the game's own.
    fn is_name_given(&self, _side: Side) -> bool {
        true
    }

    fn rating_of(&self, _side: Side) -> Option<String> {
        None
    }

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

    /// Why the game shown may not be the game as it stands. It comes before every other message.
    fn trouble(&self) -> Option<Card> {
        None
    }

    /// A message that leaves the tools as they are. In a finished game its title follows the result.
    fn remark(&self) -> Option<Card> {
        None
    }

    /// Its own buttons among the options, each with the name of an icon.
    fn options(&self) -> Vec<(Label<'static>, &'static str, Step)> {
        Vec::new()
    }

    fn take_step(&mut self, step: Step, cx: &mut Context);

    fn hint(&self) -> Option<Task<Advice>> {
        None
    }

    /// How an action would lose at once, in a game where the player may be told.
    fn warning(&self, _action: G::Action) -> Option<Warning<G::Action>> {
        None
    }

    /// The player has been given help.
    fn mark_aided(&mut self, _cx: &mut Context) {}

    fn is_aided(&self) -> bool {
        false
    }

    /// Whom the computer plays as.
    fn rival(&self) -> Option<&'static Rival> {
        None
    }

    /// The next game between the same players, once there is one.
    fn rematch(&mut self, _cx: &mut Context) -> Option<Box<dyn Session<G>>> {
        None
    }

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
    /// `None` in a game where no takeback can be asked for, and otherwise whether one can be now.
    pub takeback: Option<bool>,
    /// Calling the game off, in place of resigning.
    pub abort: bool,
    /// `None` in a game without emotes, and otherwise whether the other player's are heard.
    pub emotes: Option<bool>,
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
    Abort,
    /// The win, from a player who has left.
    Claim,
    Rematch(Say),
    Emote(Emote),
    HearEmotes(bool),
    Profile(Side),
    ShareReplay,
}

fn tell_refusal(refused: &crate::core::play::Refused, cx: &mut Context) {
    cx.notify(text!("game.that_cannot_be_played", error = refused.to_string()));
}
