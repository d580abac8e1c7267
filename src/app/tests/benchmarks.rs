//! Figures for docs/architecture.md. They print, and assert nothing about time:
//! `cargo test --release --lib benchmarks -- --ignored --nocapture --test-threads 1`.

use std::time::Instant;

use super::Driver;
use super::play::{WHITE_CAPTURES, WHITE_CROSSES};

#[test]
#[ignore = "a benchmark"]
fn frame_time_during_the_busiest_effects() {
    let wins = [("crossing", WHITE_CROSSES), ("capture", WHITE_CAPTURES)];
    for (theme, (effect, game)) in ["River", "Carved"].into_iter().flat_map(|theme| wins.map(|win| (theme, win))) {
        let (mut times, mut shapes) = (Vec::new(), 0);
        for _ in 0..20 {
            let mut driver = Driver::new();
            driver.taps(&["Settings", theme, "Back", "Two players", "Start"]);
            let (before, last) = game.split_at(game.len() - 4);
            driver.play(before);
            driver.taps(&[&last[..2], &last[2..]]);
            driver.expect("White wins");
            for _ in 0..120 {
                let start = Instant::now();
                driver.send(Vec::new());
                times.push(start.elapsed());
                shapes = shapes.max(driver.scene.shapes.len());
            }
        }
        times.sort();
        let (median, slow) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        println!(
            "{theme}, win by {effect}: up to {shapes} shapes; update and scene take {median:.0?}, and {slow:.0?} at the 99th percentile"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a benchmark"]
fn memory_over_200_games() {
    let resident_kib = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let mut driver = Driver::against("Medium", "White");
    for game in 1..=200 {
        while driver.control("Rematch").is_none() {
            driver.play_any_action();
        }
        driver.taps(&["Back", "Play the computer", "Start"]);
        (driver.requests, driver.announced) = Default::default();
        if game % 25 == 0 {
            let stored = driver.device.files.borrow().values().map(Vec::len).sum::<usize>() / 1024;
            println!(
                "after {game} games: {} KiB resident, of which {stored} KiB is the pretend storage",
                resident_kib()
            );
        }
    }
    driver.taps(&["Back", "History"]);
    driver.expect("Game 200");
}
