//! Paints every stop of the tour with the real painter. `just screenshots` runs it.

use std::env;
use std::path::PathBuf;

use super::layout::SIZES;
use super::tour;
use crate::platform::snapshot::save_pngs;
use crate::ui::input::Event;

const SHOW_AN_EFFECT: [&str; 2] = ["river-capture-win", "gold-loot-reveal"];

/// `SHOTS` and `SIZES` narrow it down to names that contain one of their comma-separated parts.
#[test]
#[ignore = "needs a display; writes target/screenshots"]
fn gallery() {
    let is_wanted = |variable, name: &str| {
        env::var(variable).map_or(true, |wanted| wanted.split(',').any(|part| name.contains(part)))
    };
    let folder = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/target/screenshots"));
    std::fs::create_dir_all(&folder).unwrap();
    let mut shots = Vec::new();
    let sizes: Vec<_> = SIZES.into_iter().filter(|(size, _)| is_wanted("SIZES", size)).collect();
    tour::walk(&sizes, |size, stop, driver| {
        if is_wanted("SHOTS", stop) {
            // Otherwise most screens would be caught fading in.
            driver.send(vec![Event::ReducedMotion(!SHOW_AN_EFFECT.contains(&stop))]);
            shots.push((folder.join(format!("{size}-{stop}.png")), driver.scene.clone(), driver.viewport));
            driver.send(vec![Event::ReducedMotion(false)]);
        }
    });
    assert!(!shots.is_empty());
    save_pngs(shots);
}
