//! A walk through every screen, for the layout test and the screenshot gallery.

use super::{Device, Driver, by_link, carved, clocks, small_print, viewport};
use crate::app::screens::{challenges, chess_gold, gallery, lessons, online, rivals, story, workshop};
use crate::ui::input::Viewport;

/// Called with a name at each stop.
pub(in crate::app) type Visitor<'a> = &'a mut dyn FnMut(&str, &mut Driver);

/// Each part starts on the menu of a fresh device.
const PARTS: &[fn(&mut Driver, Visitor)] = &[
    menus,
    looks,
    carved::tour,
    gallery::tour,
    small_print::tour,
    against_the_computer,
    two_players,
    by_link::tour,
    clocks::tour,
    online::tour,
    online::sync_tour,
    rivals::tour,
    story::tour,
    chess_gold::tour,
    challenges::tour,
    lessons::tour,
    workshop::tour,
];

/// Walks on the smallest phone, and shows each stop to `look` at each of `sizes`.
pub(super) fn walk(sizes: &[(&str, Viewport)], mut look: impl FnMut(&str, &str, &mut Driver)) {
    let smallest = viewport(320.0, 568.0, 2.0);
    let mut visit = |stop: &str, driver: &mut Driver| {
        for &(size, viewport) in sizes {
            driver.resize(viewport);
            // A list that scrolled finds its place in the frame after.
            driver.send(Vec::new());
            look(size, stop, driver);
        }
        driver.resize(smallest);
    };
    for part in PARTS {
        part(&mut Driver::start(&Device::default(), smallest, None), &mut visit);
    }
}

fn menus(driver: &mut Driver, visit: Visitor) {
    visit("menu", driver);
    for (entry, name) in [
        ("How to play", "how-to-play"),
        ("Settings", "settings"),
        ("History", "history-empty"),
        ("Two players", "new-two-players"),
    ] {
        driver.tap(entry);
        visit(name, driver);
        driver.tap("Back");
    }
    driver.open("{ \"board\": { \"width\": 12 }, \"rules\": { \"swap_range\": \"far\" } }");
    visit("refused-file", driver);
}

fn looks(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Settings", "River"]);
    driver.find("Gallery");
    visit("settings-look", driver);
    driver.tap("Keyboard and gamepad");
    visit("shortcuts", driver);
    driver.taps(&["Back", "Back"]);
    visit("river-menu", driver);
    driver.taps(&["Two players", "Start"]);
    visit("river-start", driver);
    driver.play("d1d2 c5c4 d2c3 e5e4");
    driver.tap("c3");
    driver.wait(0.3);
    visit("river-selected", driver);
    driver.tap("c4");
    driver.wait(0.25);
    visit("river-capture-win", driver);
    driver.taps(&["Back", "Settings", "Classic", "High contrast", "Larger text", "Back", "Two players", "Start"]);
    driver.play("d1d2 c5c4 c1b1 e5e4");
    driver.tap("d2");
    visit("high-contrast", driver);
}

fn against_the_computer(driver: &mut Driver, visit: Visitor) {
    driver.tap("Play the computer");
    visit("new-game", driver);
    driver.tap("Start");
    visit("game-start", driver);
    driver.play("d1d2");
    driver.tap("c1");
    visit("game-selected", driver);
    driver.tap("Hint");
    driver.settle();
    visit("game-hint-piece", driver);
    driver.tap("Hint");
    visit("game-hint-action", driver);
    driver.tap("Options");
    visit("game-options", driver);
    driver.taps(&["Done", "Resign"]);
    visit("game-resign", driver);
    driver.tap("Resign");
    visit("game-lost", driver);
    driver.tap("Rematch");
    driver.settle();
    driver.play("e5e4");
    driver.tap("Back");
    visit("menu-continue", driver);
    driver.tap("History");
    visit("history", driver);
}

fn two_players(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Settings", "Show threats", "Back", "Two players", "Face across the table", "Pie rule", "Start"]);
    driver.play("d1d2");
    visit("game-pie", driver);
    driver.play("b5b4 d2c3 a5b3 c1b1 b3c1 b1c1 e5e4");
    visit("game-threat", driver);
    driver.tap("c3");
    visit("game-across-table", driver);
    driver.play("c3b4 e4e3 b4b5");
    visit("game-won", driver);
    driver.tap("Review");
    driver.settle();
    visit("review", driver);
    driver.tap("Mistakes");
    driver.settle();
    visit("review-mistake", driver);
}
