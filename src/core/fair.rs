//! The smallest option that evens out a lopsided, drawish or long game, as `data/fair.json` gives it.
//!
//! The released names keep their rules. Rules that are changed have the same name with `-fair` after it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::Value;

use super::json::{self, normal_name};
use super::play::Viewable;
use super::record::{Pie, Record};
use super::search::Level;
use super::timeline::Timeline;

/// From this level up the bias shows in results, so new games are mended unless the player says otherwise.
pub(crate) const FROM_LEVEL: Level = Level::Expert;

static ENTRIES: LazyLock<BTreeMap<String, Entry>> =
    LazyLock::new(|| json::typed(include_str!("../../data/fair.json")).expect("data/fair.json is valid"));

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entry {
    pie: bool,
    means: Option<Means>,
    /// Laid over the rule file or the mode file.
    change: Option<Value>,
}

/// What a change of the rules amounts to, for telling the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Means {
    GoldForBlack,
    Decider,
    QuickerHunt,
}

/// How to play some rules fairly.
pub(crate) struct Remedy<G> {
    pub change: Option<(Means, Arc<G>)>,
    pub has_pie: bool,
}

/// `None` for rules that need no mending, or are not built in.
pub(crate) fn remedy<G: Viewable>(rules: &G) -> Option<Remedy<G>> {
    let name = rules.known_name()?;
    if let Some(released) = name.strip_suffix("-fair") {
        return ENTRIES.get(released)?.pie.then_some(Remedy { change: None, has_pie: true });
    }
    let entry = ENTRIES.get(&name)?;
    Some(Remedy { change: entry.means.zip(changed(&name, entry)), has_pie: entry.pie })
}

impl<G: Viewable> Remedy<G> {
    /// Mends a game that has yet to start.
    pub fn apply(&self, record: &mut Record<G>) {
        if let Some((_, rules)) = &self.change {
            record.timeline = Timeline::from_position(Arc::clone(rules), rules.seeded_start(record.seed));
        }
        if self.has_pie {
            record.pie = Pie::Open;
        }
    }
}

/// The changed rules with a name such as `conqueror-fair`.
pub(super) fn named<G: Viewable>(name: &str) -> Option<Arc<G>> {
    let name = normal_name(name);
    let base = name.strip_suffix("_fair")?;
    let (name, entry) = ENTRIES.iter().find(|(known, _)| normal_name(known) == base)?;
    changed(name, entry)
}

pub(super) fn name_of<G: Viewable>(rules: &G) -> Option<String> {
    let (name, _) =
        ENTRIES.iter().find(|(name, entry)| changed::<G>(name, entry).is_some_and(|fair| *fair == *rules))?;
    Some(format!("{name}-fair"))
}

fn changed<G: Viewable>(name: &str, entry: &Entry) -> Option<Arc<G>> {
    let change = entry.change.as_ref()?;
    let mut file = G::known_as(name)?.embed();
    overlay(&mut file, change);
    let read = json::read(file.to_string().as_bytes(), G::read_embedded);
    Some(Arc::new(read.expect("data/fair.json gives valid rules").value))
}

fn overlay(file: &mut Value, change: &Value) {
    match change.as_object() {
        Some(fields) => fields.iter().for_each(|(key, change)| overlay(&mut file[key], change)),
        None => *file = change.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::chess_gold::tests::{game, mode};
    use crate::core::{Game, Outcome, Reason, Side, chess_gold, wachesaw};

    /// Whether `name` is one of this game's.
    fn is_mended<G: Viewable>(name: &str) -> bool {
        let Some(released) = G::known_as(name) else { return false };
        let (remedy, mut record) = (remedy(&*released).unwrap(), Record::new(Timeline::new(Arc::clone(&released))));
        remedy.apply(&mut record);
        let rules = record.timeline.rules();
        assert_eq!(remedy.change.is_some(), *rules != released, "{name}");
        assert!(remedy.change.is_some() || remedy.has_pie, "{name}");
        assert_eq!(G::known_as(&rules.known_name().unwrap()).as_ref(), Some(rules));
        // Rules that are chosen by their mended name still need the pie rule, and nothing more.
        let rest = super::remedy(&**rules);
        assert_eq!(rest.map(|rest| rest.has_pie && rest.change.is_none()), remedy.has_pie.then_some(true), "{name}");
        let saved = Record::<G>::from_json(record.to_json().as_bytes()).unwrap();
        assert_eq!((saved.value.timeline.rules(), saved.value.pie == Pie::Open), (rules, remedy.has_pie));
        saved.warnings.is_empty()
    }

    #[test]
    fn each_remedy_changes_its_game_and_survives_a_name_and_a_save() {
        for name in ENTRIES.keys() {
            assert!(is_mended::<wachesaw::Rules>(name) || is_mended::<chess_gold::Rules>(name), "{name}");
        }
        assert!(remedy(&*mode("standard")).is_none() && chess_gold::Rules::built_in("standard-fair").is_none());
    }

    #[test]
    fn the_decider_gives_a_deadlock_to_the_side_with_more_pieces() {
        let ending = |name, position, actions| game(name, position).play(actions).0.outcome();
        let (ahead, level) = ("4k3/p7/8/8/8/8/PP6/4K3 w - - 0 9", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 9");
        let circle = "e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8";
        let won = Some(Outcome::win(Side::White, Reason::MorePieces));
        assert_eq!(ending("conqueror-fair", ahead, circle), won);
        assert_eq!(ending("conqueror-fair", "4k3/p7/8/8/8/8/PP6/4K3 w - - 99 90", "e1d1"), won);
        assert_eq!(ending("conqueror-fair", level, circle), Some(Outcome::draw(Reason::RepetitionDrawn)));
        assert_eq!(ending("conqueror", ahead, circle), Some(Outcome::draw(Reason::RepetitionDrawn)));
    }

    #[test]
    fn black_can_be_given_gold() {
        let file = br#"{"start": "kings", "flags": ["gold"], "tuning": {"gold": {"black_bonus": 1.5}}}"#;
        let rules = chess_gold::Rules::from_json(file).unwrap().value;
        assert!(rules.write_position(&rules.start()).ends_with("gold=4/4.5"));
    }
}
