//! A record as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Clock, FORMAT, PIE_NAMES, Player, Record, VERSION, play_written};
use crate::core::game::{Game, Outcome, Reason, Side};
use crate::core::json::{self, Field, Object};
use crate::core::problem::quoted;
use crate::core::rivals::Rival;
use crate::core::search::Level;
use crate::core::timeline::Timeline;

/// The endings that version 1 has no field for.
const FORFEITS: [(&str, Reason); 3] =
    [("timed_out", Reason::TimedOut), ("abandoned", Reason::Abandoned), ("aborted", Reason::Aborted)];
const MOST_TAGS: usize = 100;

impl<G: Game> Record<G> {
    pub(crate) fn to_value(&self) -> Value {
        let rules = self.timeline.rules();
        let player = |player| match player {
            Player::Human => json!({ "type": "human" }),
            Player::Computer(level) => json!({ "type": "computer", "level": level.number() }),
        };
        let mut file = json!({
            "format": FORMAT,
            "version": 1,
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
        });
        // A record that needs none of these stays readable by the first release.
        let additions = [
            ("clock", self.clock.as_ref().map(Clock::to_value)),
            ("forfeit", self.forfeit().map(|Outcome { winner, reason }| json!({ "winner": winner, "reason": reason }))),
            ("draw_offered", self.draw_offered.map(|side| json!(side))),
            ("draw_unclaimed", self.timeline.has_waived_draw().then_some(json!(true))),
            ("tags", (!self.tags.is_empty()).then(|| json!(self.tags))),
            ("rival", self.rival.map(|rival| json!(rival.id))),
            ("aided", self.is_aided.then_some(json!(true))),
        ];
        for (key, value) in additions.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            file[key] = value;
            file["version"] = json!(VERSION);
        }
        file
    }

    /// The ending, if neither the actions nor the turn timer tell it.
    fn forfeit(&self) -> Option<Outcome> {
        let is_forfeit = |outcome: &Outcome| FORFEITS.iter().any(|&(_, reason)| reason == outcome.reason);
        self.timeline.outcome().filter(is_forfeit).filter(|_| self.timeline.time_left() != Some(Duration::ZERO))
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
            "clock",
            "forfeit",
            "draw_offered",
            "draw_unclaimed",
            "tags",
            "rival",
            "aided",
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
        file.update("clock", &mut record.clock, |clock| Clock::read(clock).map(Some));
        file.update("draw_offered", &mut record.draw_offered, |side| side.choice(&Side::NAMES).map(Some));
        file.update("tags", &mut record.tags, read_tags);
        file.update("rival", &mut record.rival, read_rival);
        file.update("aided", &mut record.is_aided, Field::boolean);
        if file.optional("draw_unclaimed").and_then(Field::boolean) == Some(true) {
            record.timeline.waive_draw();
        }
        if let Some(forfeit) = file.optional("forfeit") {
            record.timeline.end(read_forfeit(forfeit)?);
        }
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

fn replay<G: Game>(file: &Object) -> Option<Timeline<G>> {
    let rules = G::read_embedded(file.required("rules")?)?;
    let start = match file.optional("start") {
        Some(start) => start.accept(rules.read_position(start.text()?))?,
        None => rules.start(),
    };
    let mut timeline = Timeline::<G>::from_position(rules.into(), start);
    for field in file.required("actions")?.list()? {
        timeline.waive_draw();
        field.accept(play_written(&mut timeline, field.text()?))?;
    }
    Some(timeline)
}

fn read_forfeit(field: &Field) -> Option<Outcome> {
    let forfeit = field.object(&["winner", "reason"])?;
    let winner = match forfeit.optional("winner") {
        Some(winner) => Some(winner.choice(&Side::NAMES)?),
        None => None,
    };
    Some(Outcome { winner, reason: forfeit.required("reason")?.choice(&FORFEITS)? })
}

fn read_tags(field: &Field) -> Option<Vec<(String, String)>> {
    let tag = |pair: &Field| match &pair.list()?[..] {
        [name, value] => Some((name.text()?.to_owned(), value.text()?.to_owned())),
        _ => pair.refuse("a tag is a name and a value"),
    };
    match field.list()? {
        pairs if pairs.len() > MOST_TAGS => field.refuse(format_args!("a record holds at most {MOST_TAGS} tags")),
        pairs => pairs.iter().map(tag).collect(),
    }
}

/// A rival that a later release adds is no reason to refuse a game.
fn read_rival(field: &Field) -> Option<Option<&'static Rival>> {
    let name = field.text()?;
    let rival = Rival::named(name);
    if rival.is_none() {
        field.warn(format_args!("there is no rival called {}, so the computer plays at its level", quoted(name)));
    }
    Some(rival)
}

fn read_player(field: &Field) -> Option<Player> {
    let player = field.object(&["type", "level"])?;
    if player.required("type")?.choice(&[("human", true), ("computer", false)])? {
        return Some(Player::Human);
    }
    Level::from_number(player.required("level")?.integer(1..=Level::ALL.len() as u8)?).map(Player::Computer)
}
