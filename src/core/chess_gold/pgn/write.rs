//! Writes a game in PGN's export format.

use super::Score;
use super::tags::{DERIVED, ROSTER, Tag, tells_of_time};
use crate::core::chess_gold::rules::Rules;
use crate::core::game::{Game, Reason, Side};
use crate::core::record::{Player, Record};

const LINE_LENGTH: usize = 79;

pub(crate) fn write(record: &Record<Rules>) -> String {
    let (timeline, rules) = (&record.timeline, record.timeline.rules());
    let mut text: String = tags(record).iter().map(|tag| format!("{tag}\n")).collect();
    let moves = timeline.plies().iter().enumerate().map(|(index, ply)| {
        let before = timeline.position_after(index);
        let (round, written) = (rules.round(before), rules.algebraic(before, ply.action));
        match ply.side {
            Side::White => format!("{round}. {written}"),
            Side::Black if index == 0 => format!("{round}... {written}"),
            Side::Black => written,
        }
    });
    let mut column = LINE_LENGTH;
    for word in moves.chain([Score::of(timeline.outcome()).marker().to_owned()]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text + "\n"
}

fn tags(record: &Record<Rules>) -> Vec<Tag> {
    let (timeline, rules) = (&record.timeline, record.timeline.rules());
    let tag = |name: &str, value: &str| Tag { name: name.to_owned(), value: value.to_owned() };
    let is_on_time = timeline.outcome().is_some_and(|outcome| outcome.reason == Reason::TimedOut);
    let kept = record.tags.iter().filter(|(name, value)| match name.as_str() {
        // A game may have been taken back and played on since it was imported.
        "Termination" => timeline.outcome().is_some() && tells_of_time(value) == is_on_time,
        name => !DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)),
    });
    let mut others: Vec<Tag> = kept.map(|(name, value)| tag(name, value)).collect();
    if is_on_time && !others.iter().any(|other| other.name == "Termination") {
        others.push(tag("Termination", "time forfeit"));
    }
    let mut tags = Vec::from(ROSTER.map(|(name, unknown)| {
        let given = others.iter().position(|other| other.name == name).map(|index| others.remove(index));
        match (name, record.white, record.black) {
            ("White", Player::Computer(level), _) | ("Black", _, Player::Computer(level)) => {
                given.unwrap_or_else(|| tag(name, &format!("Wachesaw {}", level.name())))
            }
            ("Result", ..) => tag(name, Score::of(timeline.outcome()).marker()),
            _ => given.unwrap_or_else(|| tag(name, unknown)),
        }
    }));
    if *timeline.position_after(0) != rules.start() {
        tags.extend([tag("SetUp", "1"), tag("FEN", &rules.write_position(timeline.position_after(0)))]);
    }
    others.sort_by(|one, other| one.name.cmp(&other.name));
    tags.extend(others);
    tags
}
