//! Real saves open whole. Those in `3a69aad` were made by playing that release, and `paged` is that
//! folder after its move.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::app::tests::PHONE;
use crate::core::story::progress::{Mark, Progress};

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves").join(path)
}

/// A device with a data folder, and the folders in it.
fn device_with(folder: &str) -> Device {
    let device = Device::default();
    for inner in ["", "history/"] {
        let files = fs::read_dir(fixture(folder).join(inner)).into_iter().flatten().map(|entry| entry.unwrap());
        for file in files.filter(|file| file.path().is_file()) {
            device.put(&format!("{inner}{}", file.file_name().display()), &fs::read(file.path()).unwrap());
        }
    }
    device
}

#[track_caller]
fn expect_everything(driver: &mut Driver) {
    driver.tap("Continue");
    assert_eq!(driver.on("b2"), "White Chief");
    driver.taps(&["Back", "History"]);
    driver.expect("Beginner: 0 won · 1 lost");
    driver.tap("Game in progress 2");
    assert_eq!(driver.on("g3"), "White Knight");
    driver.taps(&["Back", "Game 1"]);
    driver.expect("captured the Chief");
    assert_eq!(all_games(&mut window(&driver.device)).len(), 4);
    driver.taps(&["Back", "Back", "Workshop", "Draft 1"]);
    assert_eq!(driver.on("c3"), "empty, fire");
    driver.restart();
    driver.taps(&["Workshop", "Work 1", "Edit"]);
    assert_eq!(driver.on("a3"), "empty, bluff");
    let mut cx = window(&driver.device);
    assert_eq!(cx.settings().level(), Level::Expert);
    assert_eq!(cx.store.load::<Progress>().mark("hunter"), Mark::Unaided);
}

#[test]
fn a_data_folder_opens_whole() {
    for folder in ["3a69aad/data", "paged"] {
        let device = device_with(folder);
        expect_everything(&mut Driver::start(&device, PHONE, None));
        assert!(device.files_like("history.").is_empty() && device.files_like("damaged").is_empty());
    }
}

#[test]
fn the_first_releases_backup_opens_whole_and_adds_nothing_to_its_own_folder() {
    let file = fs::read_to_string(fixture("3a69aad/backup.json")).unwrap();
    assert_eq!(import(&mut window(&device_with("3a69aad/data")), &file).games, 0);
    let mut driver = Driver::new();
    driver.import(&file);
    expect_everything(&mut driver);
}

#[test]
fn moving_the_first_releases_history_survives_a_kill_or_a_full_disk_at_any_write() {
    let history = serde_json::from_str::<Value>(&backup_of(45, true)).unwrap()["documents"]["history"].to_string();
    for is_killed in [true, false] {
        for writes in 0.. {
            let device = Device::default();
            ["history.json", "history.bak"].into_iter().for_each(|file| device.put(file, history.as_bytes()));
            let allowance = if is_killed { &device.life } else { &device.room };
            allowance.set(Some(writes));
            window(&device);
            let was_enough = allowance.take() > Some(0);
            let history = History::open(&mut window(&device).store);
            assert_eq!((history.len(), history.results(Level::Medium)), (45, [0, 0, 45]), "after {writes} writes");
            assert!(device.files_like("history.").is_empty());
            if was_enough {
                break;
            }
        }
    }
}
