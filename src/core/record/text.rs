//! A game as text to paste into a message: a few tags, then the numbered actions.

use std::sync::Arc;

use super::{PIE_NAMES, Pie, Player, Record, play_written};
use crate::core::game::{Game, Outcome, Reason, Side};
use crate::core::json::{name_of, normal_name};
use crate::core::problem::{Loaded, Problem, Refusal, quoted};
use crate::core::search::Level;
use crate::core::timeline::Timeline;

/// Messaging apps curl the quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const VERSION: &str = "1";
/// Who lost on time. Nobody did, if the other side could never have won.
const TIMEOUTS: [(&str, Option<Side>); 3] =
    [("white", Some(Side::White)), ("black", Some(Side::Black)), ("draw", None)];

/// Writes a game of the built-in rules called `rules_name`.
pub(crate) fn write<G: Game>(record: &Record<G>, rules_name: &str) -> String {
    let (timeline, rules) = (&record.timeline, record.timeline.rules());
    let player = |player| match player {
        Player::Human => "Human".to_owned(),
        Player::Computer(level) => level.name().to_owned(),
    };
    let start = timeline.position_after(0);
    let timeout = timeline.outcome().filter(|outcome| outcome.reason == Reason::TimedOut);
    let tags = [
        ("Wachesaw", Some(VERSION.to_owned())),
        ("Rules", Some(rules_name.to_owned())),
        ("White", Some(player(record.white))),
        ("Black", Some(player(record.black))),
        ("Start", (*start != rules.start()).then(|| rules.write_position(start))),
        ("Pie", (record.pie != Pie::Off).then(|| name_of(&PIE_NAMES, record.pie).to_owned())),
        ("Resigned", record.resigned().map(|side| side.to_string())),
        ("Draw", record.is_agreed_draw().then(|| "agreed".to_owned())),
        ("Timeout", timeout.map(|outcome| name_of(&TIMEOUTS, outcome.winner.map(|winner| !winner)).to_owned())),
    ];
    let mut text: String =
        tags.into_iter().filter_map(|(tag, value)| Some(format!("[{tag} \"{}\"]\n", value?))).collect();
    // A side may act more than once in a turn, so rounds are counted by who acts.
    let (mut round, mut last_side) = (rules.round(start), None);
    for (ply, action) in timeline.plies().iter().zip(record.written_actions()) {
        match (last_side.replace(ply.side), ply.side) {
            (None, side) => text += &format!("\n{round}{}", if side == Side::White { "." } else { "..." }),
            (Some(Side::Black), Side::White) => {
                round += 1;
                text += &format!(" {round}.");
            }
            _ => {}
        }
        text += &format!(" {action}");
    }
    text + "\n"
}

/// The text from where a game with tags starts in it.
pub(crate) fn find(text: &str) -> Option<&str> {
    let is_ours = |&(at, _): &(usize, &str)| {
        let name = text[at + 1..].trim_start().split_at_checked("wachesaw".len());
        name.is_some_and(|(name, rest)| name.eq_ignore_ascii_case("wachesaw") && rest.trim_start().starts_with(QUOTES))
    };
    let mut start = text.match_indices('[').find(is_ours)?.0;
    // Its tags may be in any order.
    while let Some(tag) = text[..start].trim_end().strip_suffix(']').filter(|tag| tag.ends_with(QUOTES)) {
        let Some(opening) = tag.rfind('[') else { break };
        start = opening;
    }
    Some(&text[start..])
}

/// Whether `text` is a bare list of actions that starts as a game of `rules` can.
pub(crate) fn opens_legally<G: Game>(rules: &G, text: &str) -> bool {
    let action = words_in(text).next().and_then(|(word, _)| rules.read_action(unadorned(word)).ok());
    action.is_some_and(|action| rules.try_play(&rules.start(), action).is_ok())
}

/// Whether a word that cannot be read is a slip of the pen, and not the message going on after the game.
pub(crate) fn looks_like_action(word: &str) -> bool {
    let has_square = word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    has_square && word.len() <= "crossbow@a1+".len()
}

pub(crate) fn left_out(word: &str) -> Problem {
    Problem::new("", format!("{} is not a move, so the game is cut there and the rest is left out", quoted(word)))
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
    let cut = play_all(&mut record.timeline, actions)?;
    record.white = tags.take("white", read_player)?.unwrap_or(Player::Human);
    record.black = tags.take("black", read_player)?.unwrap_or(Player::Human);
    record.pie = tags.take("pie", |pie| choose(&PIE_NAMES, pie))?.unwrap_or(Pie::Off);
    if let Some(side) = tags.take("resigned", |side| choose(&Side::NAMES, side))? {
        record.timeline.resign(side);
    }
    if record.timeline.rules().has_draws() && tags.take("draw", |draw| choose(&[("agreed", ())], draw))?.is_some() {
        record.timeline.agree_draw();
    }
    if let Some(loser) = tags.take("timeout", |side| choose(&TIMEOUTS, side))?
        && (loser.is_some() || record.timeline.rules().has_draws())
    {
        record.timeline.end(Outcome { winner: loser.map(|loser| !loser), reason: Reason::TimedOut });
    }
    let ignored = |(tag, _): &(String, &str)| Problem::new("", format!("the tag {} is ignored", quoted(tag)));
    Ok(Loaded { value: record, warnings: tags.0.iter().map(ignored).chain(cut).collect() })
}

/// Plays the actions that `text` starts with, and gives a warning if more of them follow something else.
fn play_all<G: Game>(timeline: &mut Timeline<G>, text: &str) -> Result<Option<Problem>, Problem> {
    for (number, (word, rest)) in (1..).zip(words_in(text)) {
        if !looks_like_action(word) {
            let has_more = words_in(rest).any(|(word, _)| timeline.rules().read_action(word).is_ok());
            let another_game =
                find(&text[text.len() - rest.len() - word.len()..]).map(|_| "only the first game is read");
            return Ok(another_game.map(|cause| Problem::new("", cause)).or_else(|| has_more.then(|| left_out(word))));
        }
        timeline.waive_draw();
        play_written(timeline, unadorned(word)).map_err(|cause| Problem::new(format!("action {number}"), cause))?;
    }
    Ok(None)
}

/// The words that are not just numbers or signs, each with the text after it.
fn words_in(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = std::iter::from_fn(move || {
        let start = text.trim_start_matches(is_gap);
        let (word, rest) = start.split_at(start.find(is_gap).unwrap_or(start.len()));
        text = rest;
        (!word.is_empty()).then_some((word, rest))
    });
    words.filter(|(word, _)| word.contains(char::is_alphabetic))
}

fn unadorned(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

/// Mail programs put ">" before quoted lines.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '.' | '…' | ',' | '>')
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
        while let Some(opened) = text.trim_start_matches(is_gap).strip_prefix('[') {
            let (tag, rest) = opened.split_once(']').ok_or_else(|| Problem::new("", "a tag lacks its closing ]"))?;
            let (name, value) = tag.trim().split_once(char::is_whitespace).unwrap_or((tag, ""));
            if tags.len() == Tags::MOST || tags.iter().any(|(earlier, _)| *earlier == normal_name(name)) {
                return Err(Problem::new("", format!("the tag {} is one too many", quoted(name))));
            }
            tags.push((normal_name(name), value.trim().trim_matches(QUOTES).trim()));
            text = rest;
        }
        Ok((Tags(tags), text))
    }

    fn take<T>(&mut self, name: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, Problem> {
        let value = self.0.iter().position(|(tag, _)| tag == name).map(|index| self.0.remove(index).1);
        value.map(read).transpose().map_err(|cause| Problem::new(format!("the {name} tag"), cause))
    }
}
