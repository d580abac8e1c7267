//! A game as a file: its rules, players, seed and actions.

mod clock;
mod file;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use serde::{Deserialize, Serialize};

use super::game::{Game, Reason, Side};
use super::json;
use super::problem::{Loaded, Refusal, quoted};
use super::rivals::Rival;
use super::search::Level;
use super::timeline::Timeline;
pub(crate) use clock::{Clock, TimeControl};

pub(crate) const FORMAT: &str = "wachesaw-record";
pub(crate) const VERSION: u32 = 2;
/// Far beyond any real game; it bounds the memory that a file can claim.
pub(crate) const MAX_ACTIONS: usize = 50_000;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Human,
    /// The computer, at a level.
    Computer(Level),
}

/// The pie rule: after White's first action, the second player may take over White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pie {
    /// The rule is not in use.
    Off,
    /// The second player has yet to choose.
    Open,
    /// The second player kept Black.
    Declined,
    /// The second player took over White.
    Taken,
}

const PIE_NAMES: [(&str, Pie); 4] =
    [("off", Pie::Off), ("open", Pie::Open), ("declined", Pie::Declined), ("taken", Pie::Taken)];

/// A game with all that is needed to go on with it. It embeds its rules, so editing a map never breaks it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Record<G: Game> {
    /// The rules and the actions.
    pub timeline: Timeline<G>,
    /// Who plays White now, after any takeover.
    pub white: Player,
    /// Who plays Black now.
    pub black: Player,
    /// The state of the pie rule.
    pub pie: Pie,
    /// Every random choice in the game follows from it.
    pub seed: u64,
    pub(crate) clock: Option<Clock>,
    /// The side whose offer of a draw stands.
    pub(crate) draw_offered: Option<Side>,
    /// What else is known of the game, as PGN names it. `White` and `Black` are the players' names.
    pub(crate) tags: Vec<(String, String)>,
    /// Whom the computer plays as, in place of its plain level.
    pub(crate) rival: Option<&'static Rival>,
    /// A hint, a warning or an undo has helped a player.
    pub(crate) is_aided: bool,
}

impl<G: Game> Record<G> {
    /// What the computer's next choice follows from.
    pub(crate) fn turn_seed(&self) -> u64 {
        crate::core::random::scramble(self.seed) ^ self.timeline.plies().len() as u64
    }

    /// A game between two people, without the pie rule.
    pub fn new(timeline: Timeline<G>) -> Record<G> {
        Record {
            timeline,
            white: Player::Human,
            black: Player::Human,
            pie: Pie::Off,
            seed: 0,
            clock: None,
            draw_offered: None,
            tags: Vec::new(),
            rival: None,
            is_aided: false,
        }
    }

    /// Who plays `side`.
    pub fn player(&self, side: Side) -> Player {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    /// Whether the second player may take over White right now.
    pub fn pie_is_on_offer(&self) -> bool {
        self.pie == Pie::Open && self.timeline.plies().len() == 1 && self.timeline.outcome().is_none()
    }

    /// Answers the offer, if it stands. Taking over exchanges the players, and Black is still to move.
    pub fn answer_pie(&mut self, take_over: bool) {
        if self.pie_is_on_offer() {
            self.pie = if take_over { Pie::Taken } else { Pie::Declined };
            self.exchange_players_if_taken();
        }
    }

    /// Takes back actions until only `count` are left. Going back to the start reopens the pie rule.
    pub fn rewind_to(&mut self, count: usize) {
        self.timeline.rewind_to(count);
        self.draw_offered = None;
        if let Some(clock) = &mut self.clock {
            clock.rewind_to(self.timeline.plies().len());
        }
        if count == 0 && self.pie != Pie::Off {
            self.exchange_players_if_taken();
            self.pie = Pie::Open;
        }
    }

    fn exchange_players_if_taken(&mut self) {
        if self.pie == Pie::Taken {
            std::mem::swap(&mut self.white, &mut self.black);
        }
    }

    /// The record as a JSON file.
    pub fn to_json(&self) -> String {
        self.to_value().to_string()
    }

    /// Reads a JSON file, replaying every action.
    pub fn from_json(bytes: &[u8]) -> Result<Loaded<Record<G>>, Refusal> {
        json::read(bytes, Record::read)
    }

    pub(crate) fn written_actions(&self) -> Vec<String> {
        let timeline = &self.timeline;
        let plies = timeline.plies().iter().enumerate();
        plies.map(|(index, ply)| timeline.rules().write_action(timeline.position_after(index), ply.action)).collect()
    }

    pub(crate) fn resigned(&self) -> Option<Side> {
        Some(!self.timeline.outcome().filter(|outcome| outcome.reason == Reason::Resigned)?.winner?)
    }

    pub(crate) fn is_agreed_draw(&self) -> bool {
        self.timeline.outcome().is_some_and(|outcome| outcome.reason == Reason::DrawAgreed)
    }

    /// The value of a tag such as `White`.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag == name).map(|(_, value)| value.as_str())
    }

    /// A player's name, if the tags give one. PGN writes an unknown name as "?", and we write "Human".
    pub(crate) fn name_of(&self, side: Side) -> Option<&str> {
        self.tag(&side.to_string()).filter(|name| !matches!(name.trim(), "" | "?" | "Human"))
    }
}

impl<G: Game> Clone for Record<G> {
    fn clone(&self) -> Record<G> {
        Record { timeline: self.timeline.clone(), clock: self.clock.clone(), tags: self.tags.clone(), ..*self }
    }
}

pub(crate) fn play_written<G: Game>(timeline: &mut Timeline<G>, text: &str) -> Result<(), String> {
    if timeline.plies().len() == MAX_ACTIONS {
        return Err(format!("a record holds at most {MAX_ACTIONS} actions"));
    }
    let action = timeline.rules().read_action(text).map_err(|error| error.to_string())?;
    timeline.play(action).map(drop).map_err(|error| format!("{} cannot be played: {error}", quoted(text)))
}
