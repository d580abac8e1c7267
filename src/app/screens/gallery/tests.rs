//! Earning things, and wearing them.

use serde_json::json;

use crate::app::tests::tour::Visitor;
use crate::app::tests::{Device, Driver, PHONE};
use crate::ui::scene::Role;

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Settings", "Gallery", "Boards", "Cypress"]);
    visit("gallery-boards", driver);
    driver.taps(&["Back", "Carved", "Gallery", "Effects", "Night sky"]);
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
