//! Paints every stop of the tour with the real painter. `just screenshots` runs it.

use std::env;
use std::path::PathBuf;

use super::layout::SIZES;
use super::{tour, viewport};
use crate::platform::snapshot::save_pngs;
use crate::ui::input::{Event, Viewport};

const SHOW_AN_EFFECT: [&str; 2] = ["river-capture-win", "gold-loot-reveal"];
/// The sizes that Google Play and the App Store ask for.
const STORE_SIZES: [(&str, Viewport); 4] = [
    ("play-phone", viewport(360.0, 640.0, 3.0)),
    ("play-tablet", viewport(720.0, 1280.0, 2.0)),
    ("iphone", viewport(440.0, 956.0, 3.0)),
    ("ipad", viewport(1032.0, 1376.0, 2.0)),
];
/// In the order of a listing.
const STORE_STOPS: [&str; 6] = ["river-selected", "story-dialog", "story-map", "review-mistake", "gold-shop", "menu"];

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

/// packaging/store/pictures.sh runs it.
#[test]
#[ignore = "needs a display; writes dist/store"]
fn store_screenshots() {
    let folder = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/dist/store"));
    let mut shots = Vec::new();
    tour::walk(&STORE_SIZES, |size, stop, driver| {
        if let Some(index) = STORE_STOPS.iter().position(|wanted| *wanted == stop) {
            driver.send(vec![Event::ReducedMotion(true)]);
            shots.push((
                folder.join(format!("{size}/{}-{stop}.png", index + 1)),
                driver.scene.clone(),
                driver.viewport,
            ));
            driver.send(vec![Event::ReducedMotion(false)]);
        }
    });
    assert_eq!(shots.len(), STORE_SIZES.len() * STORE_STOPS.len(), "the tour no longer has one of {STORE_STOPS:?}");
    save_pngs(shots);
}
