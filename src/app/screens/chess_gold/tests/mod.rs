//! Chess Gold as a player meets it.

mod fog;
mod games;
mod shopping;

use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::chess_gold::Preset;

impl Driver {
    /// From the menu.
    fn start_mode(&mut self, name: &str, opponent: &[&str]) {
        self.taps(&["Chess Gold", name]);
        self.taps(opponent);
        self.tap("Start");
    }

    /// A game between two people, from a position.
    fn set_up(&mut self, mode: &str, position: &str) {
        self.open(&format!("[Wachesaw \"1\"] [Rules \"{mode}\"] [Start \"{position}\"]"));
        self.taps(&["Two players", "Start"]);
    }

    fn place(&mut self, ware: &str, square: &str) {
        self.taps(&[ware, square]);
        self.wait(1.2);
    }
}

fn at(mode: &str, position: &str) -> Driver {
    let mut driver = Driver::new();
    driver.set_up(mode, position);
    driver
}

const LOADED: &str = "2kr4/1pp2p2/2n5/8/4P3/2N5/1PP2P2/2KR1B2 w - - 0 14 gold=10.5/4 pieces=NK/B items=XSC/S boxes=4/1 box=d5:1 \
     crossbows=c3 shells=c6,d1 seed=3";

/// Visits each screen, for the layout test and the screenshots.
pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.tap("Chess Gold");
    visit("gold-picker", driver);
    driver.tap("Custom");
    driver.tap("Fog");
    visit("gold-custom", driver);
    driver.taps(&["Back", "Back"]);
    for Preset { id, rules, .. } in Preset::all() {
        driver.taps(&["Chess Gold", &rules.name]);
        visit(&format!("gold-setup-{id}"), driver);
        driver.tap("Rules");
        visit(&format!("gold-rules-{id}"), driver);
        driver.taps(&["Back", "Beginner", "Start"]);
        if driver.control("Pawn").is_some() {
            driver.place("Pawn", "e2");
            driver.tap("Knight");
        } else {
            driver.play("e2e4");
        }
        visit(&format!("gold-game-{id}"), driver);
        driver.tap("Back");
    }
    tour_of_loot(driver, visit);
    tour_of_the_rest(driver, visit);
}

fn tour_of_loot(driver: &mut Driver, visit: Visitor) {
    driver.set_up("loot-boxes", LOADED);
    if driver.control("Items").is_some() {
        driver.tap("Items");
    }
    driver.tap("Crown");
    visit("gold-loot-items", driver);
    driver.tap("b2");
    visit("gold-loot-crown", driver);
    driver.taps(&["Rook", "e4", "d5"]);
    driver.wait(0.5);
    visit("gold-loot-reveal", driver);
    driver.taps(&["Options", "How to play"]);
    driver.find_words("Crossbow: 2 gold");
    visit("gold-loot-table", driver);
    driver.taps(&["Back", "Back"]);
}

fn tour_of_the_rest(driver: &mut Driver, visit: Visitor) {
    driver.set_up("standard+gold+loot+pulse", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq");
    driver.play("e2e4 d7d5 d2d4 e7e5 f1b5");
    visit("gold-pulse-check", driver);
    driver.taps(&["Resign", "Resign", "Review"]);
    visit("gold-review", driver);
    driver.taps(&["Back", "Back"]);

    driver.set_up("standard", "1r2k3/P7/8/8/8/8/8/R3K3 w Q");
    driver.taps(&["a7", "b8"]);
    visit("gold-promotion", driver);
    driver.taps(&["Queen", "Options"]);
    visit("gold-options", driver);
    driver.tap("Offer a draw");
    visit("gold-draw-offer", driver);
    driver.taps(&["Accept", "Back"]);

    driver.start_mode("Flashlight", &["Two players"]);
    visit("gold-fog-cover", driver);
    driver.tap("Show White's board");
    driver.play("e2e4");
    visit("gold-fog-hand-over", driver);
}

impl Driver {
    /// Scrolls a page down until `words` are in view.
    fn find_words(&mut self, words: &str) {
        let at = self.control("Page").expect("there is a page").rect.center() * self.scene.scale;
        for _ in 0..100 {
            if !self.sees(words) {
                self.send(vec![crate::ui::input::Event::Wheel { at, lines: 1.0 }]);
            }
        }
        self.expect(words);
    }
}
