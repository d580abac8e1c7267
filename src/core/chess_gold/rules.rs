//! A mode ready to play: one of the presets, a custom combination, or a mode file.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::mode::{Flag, Flags, Senseless, Start, Win};
use super::piece::{Gold, Role};
use super::tuning::Tuning;
use crate::core::fair;
use crate::core::game::Recordable;
use crate::core::json::{self, Field, name_of, normal_name};
use crate::core::problem::{Loaded, Refusal};

const VERSION: u32 = 1;
const CUSTOM_NAME: &str = "Custom";

/// The rules of one mode of Chess Gold. Play them through [`Game`](crate::core::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) name: String,
    pub(crate) start: Start,
    pub(crate) flags: Flags,
    /// In the order in which they are checked.
    pub(crate) wins: Vec<Win>,
    pub(crate) tuning: Tuning,
}

/// One of the modes in `data/chess-gold/modes.json`.
pub(crate) struct Preset {
    pub id: String,
    pub pitch: String,
    pub rules: Arc<Rules>,
}

impl Preset {
    pub fn all() -> &'static [Preset] {
        static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
            let file = include_bytes!("../../../data/chess-gold/modes.json");
            let presets = json::read(file, |list| list.list()?.iter().map(Preset::read).collect());
            presets.expect("the built-in modes are valid").value
        });
        &PRESETS
    }

    fn read(field: &Field) -> Option<Preset> {
        let text = |key| Some(field.peek(key)?.text()?.to_owned());
        Some(Preset { id: text("id")?, pitch: text("pitch")?, rules: Arc::new(Rules::read(field)?) })
    }
}

impl Rules {
    /// A preset such as `loot-boxes`, or a start with flags such as `kings+gold+pulse`.
    pub fn built_in(name: &str) -> Option<Arc<Rules>> {
        Rules::named(name)?.ok()
    }

    /// Like [`Rules::built_in`], but says why a combination is refused.
    pub(crate) fn named(name: &str) -> Option<Result<Arc<Rules>, Senseless>> {
        fn find<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
            names.iter().find(|(known, _)| *known == normal_name(name)).map(|&(_, value)| value)
        }
        if let Some(preset) = Preset::all().iter().find(|preset| normal_name(&preset.id) == normal_name(name)) {
            return Some(Ok(Arc::clone(&preset.rules)));
        }
        if let Some(mended) = fair::named(name) {
            return Some(Ok(mended));
        }
        let mut parts = name.split('+');
        let start = find(&Start::NAMES, parts.next()?)?;
        let flags = parts.map(|part| find(&Flag::NAMES, part)).collect::<Option<_>>()?;
        Some(Rules::custom(start, flags))
    }

    /// The names of the presets.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        Preset::all().iter().map(|preset| preset.id.as_str())
    }

    /// The name that [`Rules::built_in`] knows these rules by, if it does.
    pub(crate) fn built_in_name(&self) -> Option<String> {
        if let Some(preset) = Preset::all().iter().find(|preset| *preset.rules == *self) {
            return Some(preset.id.clone());
        }
        let parts: Vec<&str> = [name_of(&Start::NAMES, self.start)].into_iter().chain(self.flags.names()).collect();
        (*Rules::custom(self.start, self.flags).ok()? == *self).then(|| parts.join("+")).or_else(|| fair::name_of(self))
    }

    /// Flags that make up a preset give that preset.
    pub(crate) fn custom(start: Start, flags: Flags) -> Result<Arc<Rules>, Senseless> {
        flags.check(start)?;
        let mut presets = Preset::all().iter().map(|preset| &preset.rules);
        Ok(presets.find(|rules| rules.start == start && rules.flags == flags).cloned().unwrap_or_else(|| {
            let (name, tuning) = (CUSTOM_NAME.to_owned(), Tuning::built_in().clone());
            Arc::new(Rules { name, start, flags, wins: flags.natural_wins(), tuning })
        }))
    }

    /// Reads a mode file.
    pub fn from_json(bytes: &[u8]) -> Result<Loaded<Rules>, Refusal> {
        json::read(bytes, Rules::read)
    }

    pub(crate) fn read(field: &Field) -> Option<Rules> {
        let file = field.object(&["game", "version", "id", "name", "pitch", "start", "flags", "wins", "tuning"])?;
        file.version(VERSION)?;
        if let Some(game) = file.optional("game") {
            game.choice(&[(Rules::GAME_NAME, ())])?;
        }
        let start = file.required("start")?.choice(&Start::NAMES)?;
        let listed = file.required("flags")?;
        let flags: Flags = listed.list()?.iter().map(|flag| flag.choice(&Flag::NAMES)).collect::<Option<_>>()?;
        listed.accept(flags.check(start))?;
        let (name, tuning) = (CUSTOM_NAME.to_owned(), Tuning::built_in());
        let mut rules = Rules { name, start, flags, wins: flags.natural_wins(), tuning: tuning.clone() };
        file.update("name", &mut rules.name, Field::title);
        file.update("wins", &mut rules.wins, |wins| read_wins(wins, flags));
        file.update("tuning", &mut rules.tuning, |numbers| tuning.clone().overridden(numbers));
        Some(rules)
    }

    pub(crate) const fn has(&self, flag: Flag) -> bool {
        self.flags.has(flag)
    }

    /// Whether gold is earned and spent.
    pub(crate) const fn has_purses(&self) -> bool {
        self.has(Flag::Gold) && !self.has(Flag::Free)
    }

    pub(crate) fn is_standard(&self) -> bool {
        self.flags == Flags::default()
    }

    /// An amount as these rules count it: nothing, where gold does not change hands.
    pub(super) const fn in_gold(&self, amount: Gold) -> Gold {
        if self.has_purses() { amount } else { Gold::NONE }
    }

    pub(crate) const fn price(&self, role: Role) -> Gold {
        self.in_gold(self.tuning.prices[role.index()])
    }

    pub(crate) const fn reward(&self, role: Role) -> Gold {
        self.in_gold(self.tuning.rewards[role.index()])
    }

    pub(crate) const fn promotion_cost(&self) -> Gold {
        self.in_gold(self.tuning.promotion_cost)
    }
}

fn read_wins(field: &Field, flags: Flags) -> Option<Vec<Win>> {
    let mut wins = Vec::new();
    for entry in field.list()? {
        let win = entry.choice(&Win::NAMES)?;
        if !win.fits(flags) {
            return entry.refuse("this win can never happen with these flags");
        }
        if !wins.contains(&win) {
            wins.push(win);
        }
    }
    let fall_of_the_king = if flags.has(Flag::NoCheck) { Win::KingCaptured } else { Win::Checkmate };
    if !wins.contains(&fall_of_the_king) {
        let name = name_of(&Win::NAMES, fall_of_the_king);
        return field.refuse(format_args!("\"{name}\" is needed, since a game cannot go on after it"));
    }
    Some(wins)
}

impl Recordable for Rules {
    const GAME_NAME: &str = "chess_gold";

    fn embed(&self) -> Value {
        json!({
            "game": Rules::GAME_NAME,
            "version": VERSION,
            "name": self.name,
            "start": name_of(&Start::NAMES, self.start),
            "flags": self.flags.names().collect::<Vec<_>>(),
            "wins": self.wins.iter().map(|&win| name_of(&Win::NAMES, win)).collect::<Vec<_>>(),
            "tuning": self.tuning.to_value(),
        })
    }

    fn read_embedded(field: &Field) -> Option<Rules> {
        Rules::read(field)
    }
}
