//! Earning things, and wearing them.

use std::collections::BTreeSet;

use serde_json::json;

use super::reward::{Reward, Shelf};
use crate::app::saves::achievements::Achievement;
use crate::app::tests::tour::Visitor;
use crate::app::tests::{Device, Driver, PHONE};
use crate::core::rivals::Rival;
use crate::core::story::campaign::Campaign;
use crate::ui::feat::Feat;
use crate::ui::scene::Role;

const BURR_IS_BEATEN: &[u8] = br#"{"version":1,"marks":{"burr":{"won":true}}}"#;

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.device.put("ladder.json", BURR_IS_BEATEN);
    driver.restart();
    visit("gallery-news", driver);
    driver.taps(&["Gallery", "Cypress"]);
    visit("gallery-boards", driver);
    driver.taps(&["Pieces", "Copper"]);
    visit("gallery-pieces", driver);
    driver.taps(&["Back", "Settings", "Carved", "Gallery", "Effects", "Night sky"]);
    visit("gallery-effects", driver);
}

fn with_save(name: &str, contents: &[u8]) -> Driver {
    let device = Device::default();
    device.put(name, contents);
    Driver::start(&device, PHONE, None)
}

/// Taps it, and says whether it is then worn.
fn wears(driver: &mut Driver, name: &str) -> bool {
    driver.tap(name);
    driver.control(name).unwrap().role == Role::Choice(true)
}

#[test]
fn each_shelf_has_four_things_to_earn_by_feats_that_exist() {
    let rewards = Reward::all();
    assert_eq!(rewards.iter().map(|reward| reward.id).collect::<BTreeSet<_>>().len(), rewards.len());
    for shelf in [Shelf::Pieces, Shelf::Boards, Shelf::Effects] {
        let feats: Vec<&Feat> = rewards.iter().filter(|it| it.shelf == shelf).filter_map(|it| it.feat).collect();
        assert!(feats.len() >= 4, "{shelf:?}");
        for feat in feats {
            let exists = match feat {
                Feat::Chapter(number) => (1..=Campaign::story().chapters.len()).contains(number),
                Feat::Rival(id) => Rival::named(id).is_some(),
                Feat::Achievement(id) => Achievement::all().any(|achievement| achievement.id == id),
            };
            assert!(exists, "{feat:?}");
        }
    }
}

#[test]
fn a_locked_thing_says_how_to_get_it_and_is_only_tried_on() {
    let mut driver = Driver::new();
    assert!(driver.control("Gallery").is_none());
    driver.taps(&["Settings", "Gallery", "Boards"]);
    driver.expect("Cypress, locked. Beat the rival Burr");
    let plain = driver.scene.shapes.len();
    assert!(!wears(&mut driver, "Cypress"));
    assert!(driver.scene.shapes.len() > plain + 25, "each square shows the motif");
    assert_eq!(driver.device.files_like("settings"), Vec::<String>::new());
}

#[test]
fn the_menu_tells_of_a_rivals_prize_once_and_it_stays_on() {
    let mut driver = with_save("ladder.json", BURR_IS_BEATEN);
    driver.expect("Gallery, 1 new");
    driver.tap("Gallery");
    assert!(wears(&mut driver, "Cypress") && !wears(&mut driver, "River slate"));
    driver.restart();
    assert!(driver.control("Gallery").is_none());
    driver.taps(&["Settings", "Gallery", "Boards"]);
    assert_eq!(driver.control("Cypress").unwrap().role, Role::Choice(true));
}

#[test]
fn an_achievement_earns_its_effects() {
    let mut driver = Driver::new();
    driver.taps(&["Settings", "Gallery", "Effects"]);
    assert!(!wears(&mut driver, "Fireflies"));
    driver.device.put("challenges.json", br#"{"version":1,"achievements":{"far-bank":20800}}"#);
    driver.taps(&["Back", "Gallery"]);
    assert!(wears(&mut driver, "Fireflies"));
}

#[test]
fn players_of_the_first_release_keep_their_piece_sets() {
    // The last step of each chapter, as that release had them.
    let endings = [("setting-out", 1), ("through", 2), ("afloat", 3), ("nothing-to-carry", 3), ("the-name", 4)];
    for (step, count) in endings {
        let progress = json!({ "version": 1, "steps": { step: { "mark": "done", "failures": 0 } } });
        let mut driver = with_save("story.json", progress.to_string().as_bytes());
        driver.taps(&["Gallery", "Pieces"]);
        let worn = ["Wood", "River stone", "Shell", "Bone"].map(|name| wears(&mut driver, name));
        assert_eq!(worn, [0, 1, 2, 3].map(|index| index < count), "{step}");
    }
    let mut driver = with_save("settings.json", br#"{"version":1,"piece_set":"bone"}"#);
    driver.tap("Gallery");
    assert!(wears(&mut driver, "Clay") && wears(&mut driver, "Bone"), "what was worn stays, even without its story");
}
