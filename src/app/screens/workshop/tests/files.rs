//! Files on disk, crashes, other programs and other windows.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::Launch;
use crate::app::host::{LinkedFile, StorageError};
use crate::app::tests::{Device, Driver, viewport};
use crate::core::story::testing::SAMPLE;
use crate::ui::input::Key;

#[derive(Clone)]
pub(super) struct PretendFile(Rc<RefCell<String>>);

impl PretendFile {
    pub fn new(contents: &str) -> PretendFile {
        PretendFile(Rc::new(RefCell::new(contents.to_owned())))
    }

    fn text(&self) -> String {
        self.0.borrow().clone()
    }

    fn change(&self, from: &str, to: &str) {
        assert!(self.text().contains(from));
        self.0.replace(self.text().replace(from, to));
    }

    pub fn edit(&self, device: &Device) -> Driver {
        let launch = Launch::Edit { file: Box::new(self.clone()), is_map: false };
        Driver::start(device, viewport(1280.0, 720.0, 1.0), Some(launch))
    }
}

impl LinkedFile for PretendFile {
    fn path(&self) -> String {
        "/stories/ford.json".to_owned()
    }

    fn read(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(Some(self.text().into_bytes()))
    }

    fn write(&mut self, contents: &str) -> Result<(), String> {
        self.0.replace(contents.to_owned());
        Ok(())
    }
}

#[test]
fn saving_keeps_unknown_fields_and_the_authors_spelling() {
    let file = PretendFile::new(SAMPLE);
    file.change("\"title\": \"Format sample\"", "\"Title\": \"Old\", \"composer\": {\"born\": [1900]}");
    file.change("\"type\": \"HUNTER\"", "\"type\": \"HUNTER\", \"mood\": \"keen\"");
    let mut driver = file.edit(&Device::default());
    driver.fill_in("Title", "New");
    driver.tap("Step 2");
    driver.drag("b3", "a3");
    driver.press(Key::Save);
    let row = r#"[{ "type": "HUNTER", "mood": "keen", "player": "white" }, null, null, null, null],"#;
    for kept in ["\n  \"Title\": \"New\",\n  \"composer\": { \"born\": [1900] },\n", row] {
        assert!(file.text().contains(kept), "{}", file.text());
    }
    assert!(driver.control("Saved").is_some());
}

#[test]
fn unsaved_work_survives_a_crash() {
    let (file, device) = (PretendFile::new(SAMPLE), Device::default());
    let mut driver = file.edit(&device);
    driver.fill_in("Title", "Rescued");
    driver.wait(0.6);
    let mut driver = file.edit(&device);
    driver.expect("Title, Rescued");
    assert_eq!(file.text(), SAMPLE);
    driver.taps(&["Back", "Discard"]);
    file.edit(&device).expect("Title, Format sample");

    driver.taps(&["New map", "Fire", "c3"]);
    driver.restart();
    driver.expect("Workshop, Unsaved work");
    driver.taps(&["Workshop", "Draft 1"]);
    assert_eq!(driver.on("c3"), "empty, fire");
    driver.taps(&["Save", "Back"]);
    assert!(driver.sees("Work 1") && !driver.sees("Draft 1"));
}

#[test]
fn another_programs_change_is_never_silently_overwritten() {
    let (file, device) = (PretendFile::new(SAMPLE), Device::default());
    let mut driver = file.edit(&device);
    driver.fill_in("Title", "Mine");
    driver.wait(0.6);
    file.change("Format sample", "Theirs");
    // Recovered work remembers which version it began from.
    let mut driver = file.edit(&device);
    driver.tap("Save");
    driver.expect("Another program has changed this file");
    driver.taps(&["Cancel", "Back", "Save", "Keep both"]);
    driver.expect("Title, Theirs");
    assert!(file.text().contains("Theirs") && driver.latest_work()["title"] == "Mine");

    driver.fill_in("Title", "Mine again");
    file.change("Theirs", "Theirs again");
    driver.taps(&["Save", "Overwrite with mine"]);
    assert!(file.text().contains("Mine again"));
}

#[test]
fn two_windows_do_not_erase_each_others_work() {
    let mut one = Driver::new();
    one.taps(&["Workshop", "New map", "Save"]);
    let mut other = Driver::start(&one.device, one.viewport, None);
    other.taps(&["Workshop", "Work 1", "Edit", "Bluff", "a3", "Save"]);
    one.taps(&["Fire", "c3", "Save"]);
    one.expect("Another window has changed this work");
}

#[test]
fn full_storage_is_told_and_the_work_stays_on_the_desk() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Fire", "c3"]);
    driver.device.fault.replace(Some(StorageError::Full));
    driver.taps(&["Back", "Save"]);
    driver.expect("It was not saved");
    driver.device.fault.replace(None);
    driver.taps(&["OK", "OK", "Save"]);
    assert_eq!(driver.latest_work()["terrain_types"]["2"]["effect"], "fire");
}

#[test]
fn a_watched_file_shows_each_save_and_keeps_the_last_good_one() {
    let file = PretendFile::new(SAMPLE);
    let launch = Launch::Watch { file: Box::new(file.clone()), step: Some("sample_no_chief".to_owned()) };
    let mut driver = Driver::start(&Device::default(), viewport(1280.0, 720.0, 1.0), Some(launch));
    driver.expect("One Leap");
    file.change("One Leap", "One Bound");
    driver.wait(0.5);
    driver.expect("One Bound");
    file.change("TRADER", "WIZARD");
    driver.wait(0.5);
    ["One Bound", "steps[2].board[2][1].type"].into_iter().for_each(|words| driver.expect(words));
    file.change("WIZARD", "KEEPER");
    driver.wait(0.5);
    assert!(driver.on("b3").starts_with("White Keeper") && !driver.sees("cannot be shown"));
}

#[test]
fn the_first_releases_library_and_drafts_open_and_travel_in_a_backup() {
    let device = Device::default();
    device.put("library.json", include_bytes!("../../../../../tests/fixtures/saves/library-v1.json"));
    device.put("drafts.json", include_bytes!("../../../../../tests/fixtures/saves/drafts-v1.json"));
    let mut old = Driver::start(&device, viewport(390.0, 844.0, 3.0), None);
    old.taps(&["Settings", "Export"]);
    let mut new = Driver::new();
    (0..2).for_each(|_| new.open(&old.handed_out()));
    new.tap("Workshop");
    ["Draft 1, Format sample", "Work 1, Format sample", "Work 2, New map"].into_iter().for_each(|row| new.expect(row));
    assert!(!new.sees("Work 3") && !new.sees("Draft 2"));
}
