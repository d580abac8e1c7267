//! A game as a file: its rules, players, seed and actions.

#[cfg(test)]
mod tests;
pub(crate) mod text;

use std::time::Duration;

use serde_json::{Value, json};

use super::game::{Game, Reason, Side};
use super::json::{self, Field, Object};
use super::problem::{Loaded, Refusal, quoted};
use super::search::Level;
use super::timeline::Timeline;

pub(crate) const FORMAT: &str = "wachesaw-record";
pub(crate) const VERSION: u32 = 1;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl<G: Game> Record<G> {
    /// A game between two people, without the pie rule.
    pub fn new(timeline: Timeline<G>) -> Record<G> {
        Record { timeline, white: Player::Human, black: Player::Human, pie: Pie::Off, seed: 0 }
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

    fn resigned(&self) -> Option<Side> {
        Some(!self.timeline.outcome().filter(|outcome| outcome.reason == Reason::Resigned)?.winner?)
    }

    fn is_agreed_draw(&self) -> bool {
        self.timeline.outcome().is_some_and(|outcome| outcome.reason == Reason::DrawAgreed)
    }

    pub(crate) fn to_value(&self) -> Value {
        let rules = self.timeline.rules();
        let player = |player| match player {
            Player::Human => json!({ "type": "human" }),
            Player::Computer(level) => json!({ "type": "computer", "level": level.number() }),
        };
        json!({
            "format": FORMAT,
            "version": VERSION,
            "game": G::GAME_NAME,
            "white": player(self.white),
            "black": player(self.black),
            "pie": json::name_of(&PIE_NAMES, self.pie),
            // As text, because JavaScript rounds large numbers.
            "seed": self.seed.to_string(),
            "start": rules.write_position(self.timeline.position_after(0)),
            "actions": self.written_actions(),
            "resigned": self.resigned(),
            "draw_agreed": self.is_agreed_draw(),
            "turn_elapsed_ms": self.timeline.turn_elapsed().as_millis() as u64,
            "rules": rules.embed(),
        })
    }

    pub(crate) fn read(field: &Field) -> Option<Record<G>> {
        let file = field.object(&[
            "format",
            "version",
            "game",
            "white",
            "black",
            "pie",
            "seed",
            "start",
            "actions",
            "resigned",
            "draw_agreed",
            "turn_elapsed_ms",
            "rules",
            "saved",
        ])?;
        file.version(VERSION)?;
        file.required("format")?.choice(&[(json::normal_name(FORMAT).as_str(), ())])?;
        file.required("game")?.choice(&[(G::GAME_NAME, ())])?;
        let mut record = Record::<G>::new(replay(&file)?);
        file.update("white", &mut record.white, read_player);
        file.update("black", &mut record.black, read_player);
        file.update("pie", &mut record.pie, |pie| pie.choice(&PIE_NAMES));
        file.update("seed", &mut record.seed, |seed| seed.integer(0..=u64::MAX));
        if let Some(elapsed) = file.optional("turn_elapsed_ms") {
            record.timeline.pass_time(Duration::from_millis(elapsed.integer(0..=u64::MAX)?));
        }
        if let Some(side) = file.optional("resigned") {
            record.timeline.resign(side.choice(&Side::NAMES)?);
        }
        if let Some(agreed) = file.optional("draw_agreed")
            && agreed.boolean()?
        {
            if !record.timeline.rules().has_draws() {
                return agreed.refuse("this game has no draws");
            }
            record.timeline.agree_draw();
        }
        Some(record)
    }
}

impl<G: Game> Clone for Record<G> {
    fn clone(&self) -> Record<G> {
        Record { timeline: self.timeline.clone(), ..*self }
    }
}

fn replay<G: Game>(file: &Object) -> Option<Timeline<G>> {
    let rules = G::read_embedded(file.required("rules")?)?;
    let start = match file.optional("start") {
        Some(start) => start.accept(rules.read_position(start.text()?))?,
        None => rules.start(),
    };
    let mut timeline = Timeline::<G>::from_position(rules.into(), start);
    for field in file.required("actions")?.list()? {
        field.accept(play_written(&mut timeline, field.text()?))?;
    }
    Some(timeline)
}

fn play_written<G: Game>(timeline: &mut Timeline<G>, text: &str) -> Result<(), String> {
    if timeline.plies().len() == MAX_ACTIONS {
        return Err(format!("a record holds at most {MAX_ACTIONS} actions"));
    }
    let action = timeline.rules().read_action(text).map_err(|error| error.to_string())?;
    timeline.play(action).map(drop).map_err(|error| format!("{} cannot be played: {error}", quoted(text)))
}

fn read_player(field: &Field) -> Option<Player> {
    let player = field.object(&["type", "level"])?;
    if player.required("type")?.choice(&[("human", true), ("computer", false)])? {
        return Some(Player::Human);
    }
    Level::from_number(player.required("level")?.integer(1..=Level::ALL.len() as u8)?).map(Player::Computer)
}
