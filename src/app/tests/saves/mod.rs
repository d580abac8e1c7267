//! Nothing is lost, and each result counts once.

pub(in crate::app) mod account;
mod benchmarks;
mod counting;
mod fixtures;
mod merging;
mod properties;
mod syncing;
mod troubles;

use serde_json::{Value, json};

use super::{Device, Driver};
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::app::saves::backup::{Import, Leftovers, Outcome, export};
use crate::app::saves::games::{self, Details, History, Slot, StoredGame};
use crate::core::random::Random;
use crate::core::search::Level;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Player, Record, Side, Timeline};

/// A window on a device, without its screens.
fn window(device: &Device) -> Context {
    let mut cx = Context::new(device.host());
    let mut leftovers = Leftovers::default();
    leftovers.look(&mut cx);
    while cx.wake_at.take().is_some() {
        leftovers.work(&mut cx);
    }
    cx
}

/// A game against Medium. A last word of `resigns` ends it.
fn record(seed: u64, actions: &str) -> Record<Rules> {
    let mut record = Record::new(Timeline::<Rules>::new(Rules::classic()));
    (record.seed, record.black) = (seed, Player::Computer(Level::Medium));
    for word in actions.split_whitespace() {
        match word {
            "resigns" => record.timeline.resign(Side::White),
            _ => drop(record.timeline.play(record.timeline.rules().read_action(word).unwrap()).unwrap()),
        }
    }
    record
}

fn import(cx: &mut Context, file: &str) -> Outcome {
    let mut import = Import::of_file(file.as_bytes()).unwrap().unwrap();
    std::iter::repeat_with(|| import.advance(cx)).flatten().next().unwrap()
}

/// Those in progress, and then History's rows.
fn all_games(cx: &mut Context) -> Vec<StoredGame> {
    let mut history = History::open(&mut cx.store);
    let mut games = games::unfinished(&mut cx.store);
    for index in 0..history.len() {
        let (id, _) = history.row(&mut cx.store, index).expect("History has as many rows as it says");
        games.push(games::find(&mut cx.store, id).expect("a row opens"));
    }
    games
}

/// As `record` takes it.
fn line_of(game: &StoredGame) -> String {
    let actions = game.record["actions"].as_array().unwrap().iter().map(|action| action.as_str().unwrap());
    actions.chain(game.details.result.map(|_| "resigns")).collect::<Vec<_>>().join(" ")
}

fn lines(cx: &mut Context) -> Vec<String> {
    let mut lines: Vec<String> = all_games(cx).iter().map(line_of).collect();
    lines.sort();
    lines
}

/// A backup of this many games of 24 actions, a minute apart. They are all finished, or none is.
fn backup_of(count: usize, are_finished: bool) -> String {
    let (mut game, mut random) = (record(1, ""), Random::new(1));
    for _ in 0..24 {
        let mut actions = game.timeline.actions();
        actions.retain(|&action| game.timeline.outcome_after(action).is_none());
        game.timeline.play(random.pick(&actions).unwrap()).unwrap();
    }
    if are_finished {
        game.timeline.resign(Side::White);
    }
    let mut cx = window(&Device::default());
    Slot::new(Details { title: "Wachesaw Classic".to_owned(), ..Details::default() }, &mut cx).save(&game, &mut cx);
    let mut file: Value = serde_json::from_str(&export(&mut cx)).unwrap();
    let documents = file["documents"].as_object_mut().unwrap();
    let time = |number: usize| json!(1_700_000_000 + 60 * number);
    if let Some(key) = documents.keys().find(|key| key.starts_with("game-")).cloned() {
        let mut game = documents.remove(&key).unwrap();
        for number in 1..=count {
            (game["seed"], game["saved"]["time"]) = (json!(number.to_string()), time(number));
            documents.insert(format!("game-{number:016x}"), game.clone());
        }
        return file.to_string();
    }
    let mut entry = std::mem::replace(&mut documents["history"]["games"], json!("GAMES"))[0].take();
    let entries = (1..=count).map(|number| {
        (entry["id"], entry["details"]["time"]) = (json!(format!("{number:016x}")), time(number));
        entry["record"]["seed"] = json!(number.to_string());
        entry.to_string()
    });
    file.to_string().replace("\"GAMES\"", &format!("[{}]", entries.collect::<Vec<_>>().join(",")))
}

impl Driver {
    /// From the menu, and back to it.
    pub fn export(&mut self) -> String {
        self.taps(&["Settings", "Export"]);
        let file = self.requests.iter().rev().find_map(|request| match request {
            Request::SaveFile { contents, .. } => Some(contents.clone()),
            _ => None,
        });
        if self.control("OK").is_none() {
            self.tap("Back");
        }
        file.expect("nothing was exported")
    }

    pub fn import(&mut self, file: &str) {
        self.open(file);
        self.wait_until("the import", |driver| !driver.sees("Importing"));
    }
}
