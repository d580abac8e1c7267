//! Full disks, damage, kills and second windows, as the player meets them.

use super::*;
use crate::app::host::StorageError;
use crate::app::tests::PHONE;
use crate::app::tests::play::WHITE_CROSSES;
use crate::core::story::testing::SAMPLE;
use crate::core::workshop;
use crate::ui::input::Event;

const MAP: &str = include_str!("../../../../data/rules/great-hunt.json");

fn cut_short(device: &Device, file: &str) {
    device.put(file, &device.file(file)[..40]);
}

fn with_a_game_and_a_map() -> Driver {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    driver.taps(&["Back", "Workshop", "New map", "Save", "Back", "Back"]);
    driver
}

#[test]
fn export_takes_the_copy_of_a_damaged_file() {
    let mut driver = with_a_game_and_a_map();
    let whole = driver.export();
    ["history/page-0.json", "library.json"].into_iter().for_each(|file| cut_short(&driver.device, file));
    assert_eq!(driver.export(), whole);
}

#[test]
fn export_names_what_it_cannot_read() {
    let mut driver = with_a_game_and_a_map();
    for file in ["history/page-0.json", "history/page-0.bak", "library.json", "library.bak"] {
        cut_short(&driver.device, file);
    }
    driver.export();
    ["left out: library", "left out: a part of the game history"].into_iter().for_each(|words| driver.expect(words));
}

#[test]
fn a_result_on_a_full_disk_is_saved_with_whatever_is_saved_next() {
    let mut driver = Driver::two_players();
    driver.play(&WHITE_CROSSES[..WHITE_CROSSES.len() - 4]);
    driver.device.fault.replace(Some(StorageError::Full));
    driver.play("b4b5");
    driver.expect("Free some space");
    driver.taps(&["OK", "Back", "History"]);
    driver.expect("Game 1");
    driver.taps(&["Back", "Settings"]);
    driver.device.fault.replace(None);
    driver.tap("Hard");
    driver.expect("Everything is saved now");
    driver.restart();
    assert!(!driver.sees("Continue"));
    driver.taps(&["History", "Game 1"]);
    driver.expect("White's Keeper crossed");
}

#[test]
fn with_storage_full_nothing_claims_to_be_saved() {
    let mut driver = Driver::new();
    driver.tap("Workshop");
    driver.device.fault.replace(Some(StorageError::Full));
    driver.open(MAP);
    driver.tap("Keep in my library");
    assert!(driver.sees("It is not saved yet") && !driver.sees("It is in your library"));
    driver.tap("OK");
    for are_finished in [true, false] {
        driver.import(&backup_of(2, are_finished));
        assert!(driver.sees("Not all of it could be stored") && !driver.sees("Your progress was imported"));
        driver.tap("OK");
    }
}

#[test]
fn a_kill_at_any_write_leaves_a_game_either_finished_or_in_progress() {
    for life in 0.. {
        let device = Device::default();
        let mut cx = window(&device);
        let mut slot = Slot::new(Details::default(), &mut cx);
        slot.save(&record(1, "a1a2"), &mut cx);
        device.life.set(Some(life));
        slot.save(&record(1, "a1a2 resigns"), &mut cx);
        let has_survived = device.life.take() > Some(0);
        let found = lines(&mut window(&device));
        assert!(found == ["a1a2 resigns"] || found == ["a1a2"] && !has_survived, "after {life} writes: {found:?}");
        if has_survived {
            break;
        }
    }
}

#[test]
fn filing_games_that_ended_on_a_full_disk_spares_what_another_window_has_played_since() {
    let device = Device::default();
    let (mut one, mut other) = (window(&device), window(&device));
    let mut slots = [1, 2].map(|seed| {
        let mut slot = Slot::new(Details::default(), &mut one);
        slot.save(&record(seed, "a1a2"), &mut one);
        (seed, slot)
    });
    device.room.set(Some(0));
    slots.iter_mut().for_each(|(seed, slot)| slot.save(&record(*seed, "a1a2 resigns"), &mut one));
    device.room.set(None);
    for game in games::unfinished(&mut other.store) {
        let seed = game.record["seed"].as_str().unwrap().parse().unwrap();
        Slot::reopen(&game, &mut other).save(&record(seed, "a1a2 e5e4"), &mut other);
    }
    games::unfinished(&mut one.store);
    assert_eq!(lines(&mut window(&device)), ["a1a2 e5e4", "a1a2 e5e4", "a1a2 resigns", "a1a2 resigns"]);
}

fn with_a_draft() -> Driver {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Fire", "c3"]);
    driver.wait(1.0);
    driver
}

#[test]
fn undo_does_not_take_back_a_recovered_draft() {
    let mut driver = with_a_draft();
    driver.restart();
    driver.taps(&["Workshop", "Draft 1", "Bluff", "a3", "Undo"]);
    assert!(driver.control("Undo").is_some_and(|undo| !undo.enabled));
    driver.tap("Back");
    driver.expect("Save your changes?");
    driver.restart();
    driver.taps(&["Workshop", "Draft 1"]);
    assert_eq!(driver.on("c3"), "empty, fire");
}

#[test]
fn a_draft_outlives_its_discarding_in_another_window() {
    let mut first = with_a_draft();
    let mut second = Driver::start(&first.device, PHONE, None);
    second.taps(&["Workshop", "Draft 1", "Back", "Discard"]);
    second.expect("Discarded draft 1");
    first.send(vec![Event::Resumed]);
    first.restart();
    first.tap("Workshop");
    assert!(!first.sees("Discarded"));
    first.taps(&["Draft 1", "Back", "Discard", "Discarded draft 1"]);
    assert_eq!(first.on("c3"), "empty, fire");
}

#[test]
fn a_chapter_from_a_link_or_a_paste_is_kept_once() {
    let code = workshop::code::write(&workshop::read(SAMPLE.as_bytes()).unwrap()).unwrap();
    for text in [code.as_str(), SAMPLE] {
        let mut driver = Driver::new();
        for is_first in [true, false] {
            driver.send(vec![Event::Pasted(text.to_owned())]);
            assert_eq!(driver.sees("It is in your library"), is_first);
            driver.restart();
        }
        driver.tap("Workshop");
        assert!(driver.sees("Work 1, Format sample") && !driver.sees("Work 2"));
    }
}
