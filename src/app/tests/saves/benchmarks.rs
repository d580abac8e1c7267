//! What a long history costs. The tests count bytes. The benchmark, for docs/saves.md, prints times:
//! `cargo test --release --lib saves::benchmarks -- --ignored --nocapture`.

use std::time::{Duration, Instant};

use super::*;
use crate::app::tests::PHONE;

fn holding(games: usize) -> Device {
    let device = Device::default();
    assert_eq!(import(&mut window(&device), &backup_of(games, true)).games, games);
    device
}

/// The time and the bytes of storage's traffic.
fn cost<T>(device: &Device, work: impl FnOnce() -> T) -> (Duration, usize) {
    let (start, before) = (Instant::now(), device.traffic.get());
    work();
    (start.elapsed(), device.traffic.get() - before)
}

/// Of starting, of finishing a game, and of opening History.
fn costs(device: &Device) -> [(Duration, usize); 3] {
    let start = cost(device, || Driver::start(device, PHONE, None));
    let mut driver = Driver::start(device, PHONE, None);
    driver.taps(&["Two players", "Start"]);
    driver.play("a1a2");
    driver.tap("Resign");
    let finish = cost(device, || driver.activate("Resign"));
    driver.tap("Back");
    [start, finish, cost(device, || driver.activate("History"))]
}

#[test]
fn starting_finishing_and_opening_history_read_no_more_of_a_longer_history() {
    let [short, long] = [50, 1010].map(|games| costs(&holding(games)).map(|(_, bytes)| bytes));
    assert!(short.iter().zip(long).all(|(short, long)| long <= short + short / 10), "{short:?} and {long:?} bytes");
}

#[test]
fn an_import_moves_bytes_in_proportion_to_its_file() {
    for (are_finished, games) in [(true, 200), (false, 10)] {
        let [small, large] = [games, 4 * games].map(|games| {
            let (device, file) = (Device::default(), backup_of(games, are_finished));
            cost(&device, || import(&mut window(&device), &file)).1
        });
        assert!(large <= 5 * small, "{small} and {large} bytes");
    }
}

#[test]
#[ignore = "a benchmark"]
fn starting_finishing_and_opening_history() {
    let devices = [10, 1000, 10_000].map(|games| (games, holding(games)));
    // Twenty rounds fill a page. Each is taken in turn, so that a busy machine slows all three alike.
    let rounds: Vec<_> = (0..20).map(|_| devices.each_ref().map(|(_, device)| costs(device))).collect();
    for (size, (games, _)) in devices.iter().enumerate() {
        for (job, name) in ["starting", "finishing a game", "opening History"].into_iter().enumerate() {
            let (mut times, bytes): (Vec<_>, Vec<_>) = rounds.iter().map(|round| round[size][job]).unzip();
            times.sort();
            println!("{games} games, {name}: median {:.2?}, {} bytes", times[10], bytes.iter().sum::<usize>() / 20);
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn importing() {
    for (games, are_finished) in [(50, false), (100, false), (200, false), (1000, true), (10_000, true), (26_000, true)]
    {
        let (file, mut driver) = (backup_of(games, are_finished), Driver::new());
        // The pretend clock does not run, so this gives each frame the least work that a frame ever does.
        driver.device.extra_slowness.set(1.0);
        let opening = cost(&driver.device.clone(), || driver.open(&file)).0;
        let mut frames = Vec::new();
        while driver.sees("Importing") {
            frames.push(cost(&driver.device.clone(), || driver.send(Vec::new())).0);
        }
        let (all, longest) = (opening + frames.iter().sum::<Duration>(), frames.iter().max().unwrap());
        let (kind, size) = (if are_finished { "finished" } else { "unfinished" }, file.len() / 1000);
        println!("{games} {kind} games, {size} kB: {all:.2?}; first frame {opening:.1?}, longest other {longest:.1?}");
    }
}
