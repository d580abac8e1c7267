//! Measurements, not checks: `cargo test --release --lib workshop::tests::benchmarks -- --ignored --nocapture`.

use std::time::Instant;

use serde_json::{Value, json};

use super::files::PretendFile;
use crate::app::host::{Clock, Host};
use crate::app::tests::{Device, viewport};
use crate::app::{App, Launch, OpenedFile};
use crate::core::search::Level;
use crate::core::story::chapter::Chapter;
use crate::core::story::testing::{chapter_file, puzzle_json};
use crate::core::wachesaw::Rules;
use crate::core::{Player, Record, Timeline};

/// The least of several timings, in milliseconds.
fn quickest(mut work: impl FnMut()) -> f64 {
    let timed = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1000.0
    };
    (0..15).map(timed).fold(f64::INFINITY, f64::min)
}

#[test]
#[ignore = "a benchmark"]
fn loading_a_chapter_ten_times_as_long() {
    let [short, long] = [60, 600].map(|count| {
        let puzzle = |number: u32| puzzle_json(&format!("p{number}"), "1qk1r/5/1R1n1/2B2/K2Q1 w", "any", 2);
        let file = chapter_file(&(0..count).map(puzzle).collect::<Vec<_>>());
        let on_disk = PretendFile::new(&String::from_utf8_lossy(&file));
        [quickest(|| drop(Chapter::from_json(&file).unwrap())), quickest(|| drop(on_disk.edit(&Device::default())))]
    });
    for (index, task) in ["to read", "to open in the editor"].into_iter().enumerate() {
        let (short, long) = (short[index], long[index]);
        println!("{task}: 60 puzzles {short:.2} ms, 600 puzzles {long:.2} ms, ratio {:.1}", long / short);
    }
}

/// Three full ranks a side, on every terrain, with a piece that slides and swaps of any length.
fn largest_map() -> Value {
    let slides: Vec<_> = (1..=8).flat_map(|far| [[far, 0], [-far, 0], [0, far], [0, -far]]).collect();
    let army = |ranks: [u8; 2]| {
        let piece =
            |(rank, kind)| ('a'..='i').map(move |file| json!({ "type": kind, "square": format!("{file}{rank}") }));
        let home = ["SLIDER", "TRADER", "KEEPER", "KEEPER", "CHIEF", "KEEPER", "KEEPER", "TRADER", "SLIDER"];
        json!({ "pieces": home, "extra": ranks.into_iter().zip(["RIVER_RUNNER", "HUNTER"]).flat_map(piece).collect::<Vec<_>>() })
    };
    let ground = |rank: u8| (0..9).map(|file| if (3..6).contains(&rank) { (file + rank) % 5 } else { 0 }).collect();
    let effects = ["river", "bluff", "marsh", "fire"].into_iter().zip(1..);
    json!({
        "board": { "width": 9, "height": 9, "terrain": (0..9).map(ground).collect::<Vec<Vec<u8>>>() },
        "terrain_types": effects.map(|(effect, id): (_, u8)| (id.to_string(), json!({ "effect": effect }))).collect::<Value>(),
        "pieces": { "SLIDER": { "moves": slides, "material_value": 1200 } },
        "layout": { "white": army([2, 3]), "black": army([8, 7]) },
        "rules": { "swap_range": 8 },
    })
}

struct RealClock(Instant);

impl Clock for RealClock {
    fn seconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    fn unix_time(&self) -> i64 {
        0
    }

    fn utc_offset(&self) -> i32 {
        0
    }
}

#[test]
#[ignore = "a benchmark"]
fn frames_and_thinking_time_on_the_largest_map() {
    const SECONDS: f64 = 12.0;
    let rules = Rules::from_json(largest_map().to_string().as_bytes()).unwrap().value;
    for level in [Level::Expert, Level::Master] {
        let mut record = Record::new(Timeline::<Rules>::new(rules.clone().into()));
        (record.white, record.black) = (Player::Computer(level), Player::Computer(level));
        let file = OpenedFile { name: String::new(), bytes: record.to_json().into_bytes(), step: None };
        let (clock, started) = (Box::new(RealClock(Instant::now())), Instant::now());
        let host = Host { clock, ..Device::default().host() };
        let mut app = App::new(host, viewport(390.0, 844.0, 3.0), Some(Launch::File(file)));
        let (mut searches, mut wholes, mut thoughts, mut thinking_since) = (Vec::new(), Vec::new(), Vec::new(), None);
        while started.elapsed().as_secs_f64() < SECONDS {
            let began = Instant::now();
            let frame = app.frame(Vec::new());
            wholes.push(began.elapsed().as_secs_f64());
            searches.extend(Some(frame.search_time).filter(|&time| time > 0.0));
            // An action's sound ends a thought.
            if !frame.requests.is_empty() {
                thoughts.extend(thinking_since.take().map(|since: Instant| since.elapsed().as_secs_f64()));
            } else if frame.search_time > 0.0 {
                thinking_since.get_or_insert(began);
            }
            std::thread::sleep(std::time::Duration::from_micros(16_667).saturating_sub(began.elapsed()));
        }
        for (what, mut times) in [("search in a frame", searches), ("a whole frame", wholes), ("one action", thoughts)]
        {
            times.sort_by(f64::total_cmp);
            let at = |percent: usize| times[(times.len() - 1) * percent / 100] * 1000.0;
            println!(
                "{level:?}, {what}: median {:.2} ms, 99% {:.2}, most {:.2}, of {}",
                at(50),
                at(99),
                at(100),
                times.len()
            );
        }
    }
}
