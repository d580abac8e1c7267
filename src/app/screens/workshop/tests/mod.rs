mod authoring;
mod benchmarks;
mod files;
mod truth;
mod typing;

use serde_json::Value;

use crate::app::host::Request;
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::story::testing::SAMPLE;
use crate::ui::input::{Event, Key};

impl Driver {
    fn press(&mut self, key: Key) {
        self.send(vec![Event::Key(key)]);
    }

    fn type_text(&mut self, text: &str) {
        self.send(text.chars().map(Event::Typed).collect());
    }

    /// Replaces what a text field holds, and leaves it.
    #[track_caller]
    fn fill_in(&mut self, field: &str, text: &str) {
        self.taps(&[field, "All"]);
        self.type_text(text);
        self.tap("Done");
    }

    fn paste(&mut self, text: &str) {
        self.send(vec![Event::Pasted(text.to_owned())]);
    }

    /// What was last put on the clipboard or in a file.
    fn handed_out(&self) -> String {
        let text = self.requests.iter().rev().find_map(|request| match request {
            Request::Copy(text) | Request::CopyLink(text) | Request::SaveFile { contents: text, .. } => Some(text),
            _ => None,
        });
        text.expect("nothing was copied or exported").clone()
    }

    #[track_caller]
    fn expect_verdict(&mut self, words: &str) {
        self.settle();
        self.expect(&format!("Verdict, {words}"));
    }

    fn latest_work(&self) -> Value {
        serde_json::from_slice::<Value>(&self.device.file("library.json")).unwrap()["items"][0]["work"].take()
    }
}

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Two players", "Map"]);
    visit("workshop-picker", driver);
    driver.find("Homecoming");
    visit("workshop-picker-end", driver);
    driver.tap("Cancel");
    driver.tap("Back");
    for (map, name, square) in
        [("River Crossing", "river", "c3"), ("The Bluffs", "bluffs", "d4"), ("The Great Hunt", "great-hunt", "c4")]
    {
        driver.taps(&["Two players", "Map", map, "Start", square]);
        visit(&format!("workshop-{name}"), driver);
        driver.tap("Back");
    }
    driver.tap("Workshop");
    visit("workshop-empty", driver);
    map_tour(driver, visit);
    chapter_tour(driver, visit);
    visit("workshop-library", driver);
}

fn map_tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["New map", "Width: more", "Marsh", "a3", "Bluff", "c3", "Fire", "d3", "River", "f3"]);
    visit("workshop-map-board", driver);
    for (tab, name) in [("Rules", "rules"), ("About", "about"), ("Balance", "balance"), ("Pieces", "pieces")] {
        driver.tap(tab);
        visit(&format!("workshop-map-{name}"), driver);
    }
    driver.tap("Add a piece type");
    visit("workshop-map-piece", driver);
    driver.taps(&["Back", "Balance", "Test the balance"]);
    driver.wait_until("a game", |driver| driver.sees("White wins"));
    visit("workshop-map-testing", driver);
    driver.taps(&["Stop", "Back"]);
    visit("workshop-leave", driver);
    driver.taps(&["Save", "Work 1"]);
    visit("workshop-showcase", driver);
    driver.tap("Back");
}

fn chapter_tour(driver: &mut Driver, visit: Visitor) {
    driver.open(SAMPLE);
    driver.tap("Edit");
    driver.settle();
    driver.tap("Arrange step 2");
    visit("workshop-chapter", driver);
    driver.tap("Step 1");
    visit("workshop-dialog", driver);
    driver.taps(&["Line 2", "Wren"]);
    visit("workshop-line", driver);
    driver.taps(&["Text", "All"]);
    visit("workshop-typing", driver);
    driver.taps(&["Done", "Back", "Back", "Step 2"]);
    for tab in ["Board", "Goal", "Replies", "Words"] {
        driver.tap(tab);
        driver.settle();
        visit(&format!("workshop-puzzle-{}", tab.to_lowercase()), driver);
    }
    driver.tap("Verdict");
    visit("workshop-verdict", driver);
    driver.taps(&["OK", "Back", "Match"]);
    visit("workshop-match", driver);
    driver.wait(1.0);
    driver.restart();
    driver.tap("Workshop");
}
