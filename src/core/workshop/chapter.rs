//! Changes to a chapter's list of steps.

use serde_json::{Value, json};

use super::board;
use crate::core::Side;
use crate::core::json::document::Lenient;
use crate::core::wachesaw::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Dialog,
    Puzzle,
    Match,
}

impl StepKind {
    const NAMES: [(&str, StepKind); 3] =
        [("dialog", StepKind::Dialog), ("puzzle", StepKind::Puzzle), ("match", StepKind::Match)];

    pub fn of(step: &Value) -> StepKind {
        let by_content = if step.field("lines").is_null() { StepKind::Puzzle } else { StepKind::Dialog };
        step.field("type").choice(&StepKind::NAMES).unwrap_or(by_content)
    }
}

pub(crate) fn blank() -> Value {
    json!({ "title": "New chapter", "default_background": "forest", "steps": [] })
}

/// Makes a chapter one of its own, which shares no progress with any other. Other works are left as they are.
pub(crate) fn identify(work: &mut Value, id: String) {
    if !is_lone_puzzle(work) {
        *work.field_mut("id") = id.into();
    }
}

pub(crate) fn blank_line() -> Value {
    json!({ "speaker": null, "portrait": null, "text": null })
}

/// A file that holds one puzzle is its own only step.
fn is_lone_puzzle(chapter: &Value) -> bool {
    chapter.field("steps").is_null()
}

pub(crate) fn steps(chapter: &Value) -> &[Value] {
    if is_lone_puzzle(chapter) { std::slice::from_ref(chapter) } else { chapter.field("steps").items() }
}

pub(crate) fn step_mut(chapter: &mut Value, index: usize) -> Option<&mut Value> {
    if is_lone_puzzle(chapter) { Some(chapter) } else { chapter.field_mut("steps").items_mut().get_mut(index) }
}

/// Turns a lone puzzle into a chapter of one step first.
pub(crate) fn steps_mut(chapter: &mut Value) -> &mut Vec<Value> {
    if is_lone_puzzle(chapter) {
        *chapter.field_mut("type") = "puzzle".into();
        *chapter = json!({ "title": super::title(chapter), "steps": [chapter] });
    }
    chapter.field_mut("steps").items_mut()
}

/// A chapter of just this step, to check, play or share it alone.
pub(crate) fn excerpt(chapter: &Value, index: usize) -> Value {
    let step = steps(chapter).get(index).unwrap_or(&Value::Null);
    if is_lone_puzzle(chapter) {
        return step.clone();
    }
    let title = super::title(if step.field("title").words().trim().is_empty() { chapter } else { step });
    json!({ "title": title, "default_background": chapter.field("default_background"), "steps": [step] })
}

fn unused_id(steps: &[Value], stem: &str) -> String {
    let taken: Vec<String> = steps.iter().map(|step| step.field("id").words().trim().to_lowercase()).collect();
    (1..).map(|number: u32| format!("{stem}_{number}")).find(|id| !taken.contains(id)).unwrap_or_default()
}

/// Adds a step at the end.
pub(crate) fn add(chapter: &mut Value, kind: StepKind) {
    let steps = steps_mut(chapter);
    let name = crate::core::json::name_of(&StepKind::NAMES, kind);
    let id = unused_id(steps, name);
    steps.push(match kind {
        StepKind::Dialog => json!({ "type": name, "id": id, "lines": [blank_line()] }),
        StepKind::Match => json!({ "type": name, "id": id, "title": "New match", "level": 3, "player": Side::White }),
        StepKind::Puzzle => json!({
            "type": name, "id": id, "title": "New puzzle", "description": "", "player": Side::White, "hint": "",
            "board": board::leaders_only(&Rules::classic().setup),
            "win_condition": { "type": "any", "max_moves": 2 },
            "opponent_moves": [],
        }),
    });
}

/// Puts a copy after the step. It gets an id of its own, since progress is kept by id.
pub(crate) fn duplicate(chapter: &mut Value, index: usize) {
    let steps = steps_mut(chapter);
    let Some(mut copy) = steps.get(index).cloned() else { return };
    let id = copy.field("id").words().to_lowercase();
    if !id.is_empty() {
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        *copy.field_mut("id") = unused_id(steps, stem).into();
    }
    steps.insert(index + 1, copy);
}
