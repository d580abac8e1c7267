//! Short playable lessons, one for each rule that surprises. They are in data/lessons.json.

mod class;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use super::Side;
use super::chess_gold::{self, Preset};
use super::json::typed;
use super::play::Viewable;
use super::wachesaw::{self, Effect};
pub(crate) use class::{Class, Phase};

#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Lesson {
    pub id: String,
    pub title: String,
    /// One word, for a small button.
    pub caption: String,
    pub about: String,
    /// The name of a built-in map or mode.
    pub rules: String,
    pub steps: Vec<Step>,
}

/// A command is an action, or `take` or `keep` in answer to the pie rule.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// Without one, the step goes on from the last.
    scene: Option<Scene>,
    /// Commands that play themselves first.
    #[serde(default)]
    before: String,
    pub ask: String,
    /// The commands that will do, of which the first is shown. `N@*` is any action that starts with `N@`.
    pub answers: String,
    /// Commands that play themselves after the answer.
    #[serde(default)]
    after: String,
    /// What has been shown.
    pub moral: String,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scene {
    /// The rules' own start, if left out.
    position: Option<String>,
    /// White, if left out.
    player: Option<Side>,
    pie: bool,
}

impl Lesson {
    pub fn all() -> &'static [Lesson] {
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            typed(include_str!("../../../data/lessons.json")).expect("the lessons are checked by tests")
        });
        &LESSONS
    }

    pub fn named(id: &str) -> Option<&'static Lesson> {
        Lesson::all().iter().find(|lesson| lesson.id == id)
    }

    pub fn is_chess_gold(&self) -> bool {
        Preset::all().iter().any(|preset| preset.id == self.rules)
    }
}

pub(crate) trait Taught: Viewable {
    /// The lessons that a game under these rules calls for from its start, the most particular first.
    fn lessons(&self) -> Vec<&'static Lesson>;
}

impl Taught for wachesaw::Rules {
    fn lessons(&self) -> Vec<&'static Lesson> {
        let terrains = Effect::NAMES.into_iter().filter_map(|(name, effect)| self.has_terrain(effect).then_some(name));
        terrains.chain(self.setup.swap_enabled.then_some("swap")).filter_map(Lesson::named).collect()
    }
}

impl Taught for chess_gold::Rules {
    fn lessons(&self) -> Vec<&'static Lesson> {
        let is_alike = |preset: &&Preset| (preset.rules.start, preset.rules.flags) == (self.start, self.flags);
        Preset::all().iter().filter(is_alike).filter_map(|preset| Lesson::named(&preset.id)).take(1).collect()
    }
}
