//! A game as text to paste into a message: a few tags, then the numbered actions.

use std::fmt::Write;
use std::sync::Arc;

use super::{PIE_NAMES, Pie, Player, Record, play_written};
use crate::core::game::{Game, Side};
use crate::core::json::{name_of, normal_name};
use crate::core::problem::{Loaded, Problem, Refusal, quoted};
use crate::core::search::Level;
use crate::core::square::Square;
use crate::core::timeline::Timeline;

const VERSION: &str = "1";

/// Writes a game of the built-in rules called `rules_name`.
pub(crate) fn write<G: Game>(record: &Record<G>, rules_name: &str) -> String {
    let (timeline, rules) = (&record.timeline, record.timeline.rules());
    let player = |player| match player {
        Player::Human => "Human".to_owned(),
        Player::Computer(level) => level.name().to_owned(),
    };
    let start = timeline.position_after(0);
    let tags = [
        ("Wachesaw", Some(VERSION.to_owned())),
        ("Rules", Some(rules_name.to_owned())),
        ("White", Some(player(record.white))),
        ("Black", Some(player(record.black))),
        ("Start", (*start != rules.start()).then(|| rules.write_position(start))),
        ("Pie", (record.pie != Pie::Off).then(|| name_of(&PIE_NAMES, record.pie).to_owned())),
        ("Resigned", record.resigned().map(|side| side.to_string())),
        ("Draw", record.is_agreed_draw().then(|| "agreed".to_owned())),
    ];
    let mut text: String =
        tags.into_iter().filter_map(|(tag, value)| Some(format!("[{tag} \"{}\"]\n", value?))).collect();
    // A side may act more than once in a turn, so rounds are counted by who acts.
    let (opener, mut round, mut last_side) = (rules.side_to_move(start), 0, None);
    for (ply, action) in timeline.plies().iter().zip(record.written_actions()) {
        if last_side.replace(ply.side) != Some(opener) && ply.side == opener {
            round += 1;
            let _ = write!(text, "{}{round}.", if round == 1 { "\n" } else { " " });
        }
        let _ = write!(text, " {action}");
    }
    text + "\n"
}

/// Whether `text` is meant as a game in this form. A bare list of actions is one.
pub(crate) fn is_meant(text: &str) -> bool {
    let first = actions_in(text).next().unwrap_or_default();
    first.eq_ignore_ascii_case("[Wachesaw") || first.get(..2).is_some_and(|origin| origin.parse::<Square>().is_ok())
}

/// The rules that the text names, which tell what game it is.
pub(crate) fn rules_name(text: &str) -> Option<&str> {
    Tags::split_off(text).ok()?.0.0.into_iter().find(|(tag, _)| tag == "rules").map(|(_, name)| name)
}

/// Reads a game. `built_in` finds the rules that the text names.
pub(crate) fn read<G: Game>(
    text: &str,
    built_in: impl Fn(&str) -> Option<Arc<G>>,
) -> Result<Loaded<Record<G>>, Refusal> {
    let (mut tags, actions) = Tags::split_off(text)?;
    tags.take("wachesaw", |version| {
        (version == VERSION).then_some(()).ok_or_else(|| format!("version {} needs a newer Wachesaw", quoted(version)))
    })?;
    let find_rules =
        |name: &str| built_in(name).ok_or_else(|| format!("there are no built-in rules called {}", quoted(name)));
    let rules = match tags.take("rules", find_rules)? {
        Some(rules) => rules,
        None => find_rules("classic").map_err(|cause| Problem::new("", cause))?,
    };
    let start = tags.take("start", |start| rules.read_position(start).map_err(|error| error.to_string()))?;
    let start = start.unwrap_or_else(|| rules.start());
    let mut record = Record::new(Timeline::<G>::from_position(rules, start));
    for (number, action) in (1..).zip(actions_in(actions)) {
        play_written(&mut record.timeline, action).map_err(|cause| Problem::new(format!("action {number}"), cause))?;
    }
    record.white = tags.take("white", read_player)?.unwrap_or(Player::Human);
    record.black = tags.take("black", read_player)?.unwrap_or(Player::Human);
    record.pie = tags.take("pie", |pie| choose(&PIE_NAMES, pie))?.unwrap_or(Pie::Off);
    if let Some(side) = tags.take("resigned", |side| choose(&Side::NAMES, side))? {
        record.timeline.resign(side);
    }
    if record.timeline.rules().has_draws() && tags.take("draw", |draw| choose(&[("agreed", ())], draw))?.is_some() {
        record.timeline.agree_draw();
    }
    let ignored = |(tag, _): &(String, &str)| Problem::new("", format!("the tag {} is ignored", quoted(tag)));
    Ok(Loaded { value: record, warnings: tags.0.iter().map(ignored).collect() })
}

fn actions_in(text: &str) -> impl Iterator<Item = &str> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    text.split(|c: char| c.is_whitespace() || c == '.' || c == ',').filter(move |word| !is_number(word))
}

fn read_player(name: &str) -> Result<Player, String> {
    let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
    Ok(level.map_or(Player::Human, |&level| Player::Computer(level)))
}

fn choose<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T, String> {
    let chosen = choices.iter().find(|(known, _)| *known == normal_name(name));
    chosen.map(|&(_, value)| value).ok_or_else(|| format!("{} is not one of its values", quoted(name)))
}

struct Tags<'a>(Vec<(String, &'a str)>);

impl<'a> Tags<'a> {
    const MOST: usize = 32;

    fn split_off(mut text: &'a str) -> Result<(Tags<'a>, &'a str), Problem> {
        let mut tags: Vec<(String, &str)> = Vec::new();
        while let Some(opened) = text.trim_start().strip_prefix('[') {
            let (tag, rest) = opened.split_once(']').ok_or_else(|| Problem::new("", "a tag lacks its closing ]"))?;
            let (name, value) = tag.trim().split_once(char::is_whitespace).unwrap_or((tag, ""));
            if tags.len() == Tags::MOST || tags.iter().any(|(earlier, _)| *earlier == normal_name(name)) {
                return Err(Problem::new("", format!("the tag {} is one too many", quoted(name))));
            }
            // Messaging apps curl the quotes.
            tags.push((normal_name(name), value.trim().trim_matches(['"', '“', '”']).trim()));
            text = rest;
        }
        Ok((Tags(tags), text))
    }

    fn take<T>(&mut self, name: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, Problem> {
        let value = self.0.iter().position(|(tag, _)| tag == name).map(|index| self.0.remove(index).1);
        value.map(read).transpose().map_err(|cause| Problem::new(format!("the {name} tag"), cause))
    }
}
