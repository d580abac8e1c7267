//! Reads chapter files.

mod puzzle;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::chapter::{Activity, Background, Chapter, Line, Match, Step};
use crate::core::Side;
use crate::core::json::{Field, Object, normal_name};
use crate::core::problem::quoted;
use crate::core::search::Level;
use crate::core::wachesaw::Rules;

const VERSION: u32 = 1;
/// In characters. Text is laid out in every frame, so it must be bounded.
const LONGEST_PROSE: usize = 4000;
const LONGEST_NAME: usize = 200;
const MOST_MAPS: usize = 64;
const MOST_STEPS: usize = 10_000;
const MOST_LINES: usize = 10_000;
const CHAPTER_FIELDS: [&str; 6] = ["version", "id", "chapter", "title", "default_background", "steps"];
const STEP_FIELDS: [&str; 5] = ["type", "id", "title", "background", "optional"];

#[derive(Clone, Copy, PartialEq)]
enum StepType {
    Dialog,
    Puzzle,
    Match,
}

impl StepType {
    const NAMES: [(&str, StepType); 3] =
        [("dialog", StepType::Dialog), ("puzzle", StepType::Puzzle), ("match", StepType::Match)];

    fn of(step: &Field) -> Option<StepType> {
        match step.peek("type").filter(|field| !field.is_null()) {
            Some(field) => field.choice(&StepType::NAMES),
            None if step.peek("lines").is_some() => Some(StepType::Dialog),
            None if step.peek("board").is_some() => Some(StepType::Puzzle),
            None => step.entries().and_then(|_| step.refuse("\"type\" is missing")),
        }
    }

    fn fields(self) -> &'static [&'static str] {
        match self {
            StepType::Dialog => &["lines"],
            StepType::Puzzle => &puzzle::FIELDS,
            StepType::Match => &["description", "opponent", "level", "player", "rules"],
        }
    }
}

/// Whether a file is meant as a chapter or a puzzle, even if its main field is misspelt.
pub(crate) fn is_meant(file: &Field) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| file.peek(key).is_some());
    // A map's board is an object, and a puzzle's is a list.
    let has_rows = file.peek("board").is_some_and(|board| board.source().starts_with('['));
    has_rows || has_any(&["steps", "chapter", "default_background", "win_condition", "opponent_moves"])
}

pub(crate) fn read(file: &Field) -> Option<Chapter> {
    let mut reader = StepReader::default();
    if file.peek("steps").is_none() && ["board", "win_condition"].iter().any(|key| file.peek(key).is_some()) {
        let step = reader.step(file, 0, &["version"])?;
        let title = if step.title.is_empty() { "Puzzle".to_owned() } else { step.title.clone() };
        let background = step.background;
        return playable(file, Chapter { id: None, number: None, title, background, steps: vec![step] });
    }
    let chapter = file.object(&CHAPTER_FIELDS)?;
    chapter.version(VERSION)?;
    let number = chapter.optional("chapter").and_then(|field| field.integer(0..=u32::MAX));
    let title = optional_text(&chapter, "title").unwrap_or_else(|| {
        file.warn("\"title\" is missing");
        "Untitled chapter".to_owned()
    });
    chapter.update("default_background", &mut reader.default_background, background);
    let list = chapter.required("steps")?;
    let fields = list.list_up_to(MOST_STEPS, "steps")?;
    if fields.is_empty() {
        return list.refuse("a chapter needs at least one step");
    }
    let steps = read_all(fields.iter().enumerate().map(|(index, field)| reader.step(field, index, &[])))?;
    let id = optional_text(&chapter, "id");
    playable(list, Chapter { id, number, title, background: reader.default_background, steps })
}

/// Refuses a chapter in which there is nothing at all to play.
fn playable(place: &Field, chapter: Chapter) -> Option<Chapter> {
    if chapter.steps.iter().any(|step| !matches!(step.activity, Activity::Unplayable(_))) {
        return Some(chapter);
    }
    for step in &chapter.steps {
        if let Activity::Unplayable(reasons) = &step.activity {
            reasons.iter().for_each(|reason| place.error(format_args!("puzzle {}: {reason}", quoted(&step.id))));
        }
    }
    None
}

/// Reads on after a failure, so that every fault is reported at once.
fn read_all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Vec<_>>().into_iter().collect()
}

#[derive(Default)]
struct StepReader {
    default_background: Background,
    ids: HashSet<String>,
    /// Compiling a map is slow, so steps share it.
    rules: HashMap<String, Option<Arc<Rules>>>,
}

impl StepReader {
    fn step(&mut self, field: &Field, index: usize, extra_fields: &[&str]) -> Option<Step> {
        let step_type = StepType::of(field)?;
        let step = field.object(&[&STEP_FIELDS, step_type.fields(), extra_fields].concat())?;
        step.version(VERSION)?;
        let id = self.unique_id(field, optional_text(&step, "id"), index, step_type);
        let activity = match step_type {
            StepType::Dialog => {
                Activity::Dialog(read_all(step.required("lines")?.list_up_to(MOST_LINES, "lines")?.iter().map(line))?)
            }
            StepType::Puzzle => puzzle::read(&step, self.rules(&step)?)?,
            StepType::Match => Activity::Match(whole_game(&step, self.rules(&step)?)?),
        };
        Some(Step {
            id,
            title: optional_text(&step, "title").unwrap_or_default(),
            background: step.optional("background").and_then(background).unwrap_or(self.default_background),
            is_optional: step.optional("optional").and_then(Field::boolean).unwrap_or(false),
            activity,
        })
    }

    fn unique_id(&mut self, step: &Field, written: Option<String>, index: usize, step_type: StepType) -> String {
        let mut id = written.clone().unwrap_or_else(|| format!("step-{}", index + 1));
        while !self.ids.insert(id.clone()) {
            id = format!("{id}-{}", index + 1);
        }
        match written {
            Some(written) if written != id => {
                step.warn(format_args!(
                    "an earlier step has the id {}, so this one is {}",
                    quoted(&written),
                    quoted(&id)
                ));
            }
            None if step_type == StepType::Puzzle => {
                step.warn(format_args!("\"id\" is missing, so this puzzle is {} until it is moved", quoted(&id)));
            }
            _ => {}
        }
        id
    }

    /// A built-in map's name, or a whole map.
    fn rules(&mut self, step: &Object) -> Option<Arc<Rules>> {
        let Some(field) = step.optional("rules") else { return Some(Rules::classic()) };
        let key = if field.is_object() { field.source().to_owned() } else { field.name()? };
        if let Some(known) = self.rules.get(&key) {
            return known.clone();
        }
        let rules = match field.is_object() {
            _ if self.rules.len() >= MOST_MAPS => {
                return field.refuse(format_args!("a chapter may use at most {MOST_MAPS} different maps"));
            }
            true => Rules::read(field).map(Arc::new),
            false => Rules::built_in(&key).or_else(|| {
                let known = Rules::built_in_names().collect::<Vec<_>>().join(", ");
                field.refuse(format_args!("there is no map called {}; there are {known}", quoted(&key)))
            }),
        };
        self.rules.insert(key, rules.clone());
        rules
    }
}

/// Text without the spaces around it. Blank text counts as left out.
fn optional_text(object: &Object, key: &str) -> Option<String> {
    let longest = if ["text", "description", "hint"].contains(&key) { LONGEST_PROSE } else { LONGEST_NAME };
    let field = object.optional(key)?;
    let text = field.text().map(str::trim).filter(|text| !text.is_empty())?;
    if text.chars().nth(longest).is_some() {
        field.warn(format_args!("only the first {longest} characters are used"));
    }
    Some(text.chars().take(longest).collect())
}

fn background(field: &Field) -> Option<Background> {
    let name = field.name()?;
    let known = Background::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, background)| background);
    Some(known.unwrap_or_else(|| {
        field.warn(format_args!("there is no background called {}, so \"forest\" is shown", quoted(&name)));
        Background::Forest
    }))
}

fn line(field: &Field) -> Option<Line> {
    let line = field.object(&["speaker", "portrait", "text", "background"])?;
    Some(Line {
        speaker: optional_text(&line, "speaker"),
        portrait: optional_text(&line, "portrait").as_deref().map(normal_name),
        text: optional_text(&line, "text"),
        background: line.optional("background").and_then(background),
    })
}

fn player(step: &Object) -> Option<Side> {
    step.optional("player").map_or(Some(Side::White), |field| field.choice(&Side::NAMES))
}

fn whole_game(step: &Object, rules: Arc<Rules>) -> Option<Match> {
    let level = step.optional("level").map_or(Some(Level::default()), level);
    Some(Match {
        description: optional_text(step, "description").unwrap_or_default(),
        opponent: optional_text(step, "opponent"),
        player: player(step)?,
        level: level?,
        rules,
    })
}

fn level(field: &Field) -> Option<Level> {
    let name = field.name()?;
    let named = Level::ALL.iter().copied().find(|level| normal_name(level.name()) == name);
    named.or_else(|| field.integer(1..=Level::ALL.len() as u8).and_then(Level::from_number))
}
