//! The scenes, the map's canoe, the menu that follows the story, and the music.

use std::collections::BTreeSet;

use super::{at_step, pass_steps_before};
use crate::app::host::{Request, Track};
use crate::app::kit::settings::Settings;
use crate::app::kit::store::Store;
use crate::app::screens::story::art;
use crate::app::tests::{Device, Driver, PHONE, viewport};
use crate::core::json::name_of;
use crate::core::story::campaign::Campaign;
use crate::core::story::chapter::Background;
use crate::ui::Ui;
use crate::ui::geometry::{Rect, rect};
use crate::ui::scene::{Role, Shape, Stamp};
use crate::ui::theme::Theme;

fn stamp_of<'a>(name: &str, driver: &'a Driver) -> Option<&'a Stamp> {
    driver.scene.shapes.iter().find_map(|shape| match shape {
        Shape::Picture(stamp) if std::ptr::eq(stamp.picture, art::piece(name).unwrap()) => Some(stamp),
        _ => None,
    })
}

fn playing(driver: &Driver) -> Option<Track> {
    driver.requests.iter().rev().find_map(|request| match request {
        Request::Ambience(track, volume) => Some((*volume > 0.0).then_some(*track)),
        _ => None,
    })?
}

fn next_step(driver: &Driver) -> &str {
    driver.scene.regions.iter().find(|region| region.role == Role::Button).unwrap().name()
}

#[test]
fn every_scene_covers_an_area_of_any_shape_in_few_pixels() {
    let areas = [(320.0, 568.0), (844.0, 390.0), (60.0, 60.0), (1100.0, 31.0), (47.0, 700.0), (1280.0, 720.0)];
    for ((name, background), (w, h)) in Background::NAMES.into_iter().flat_map(|scene| areas.map(|area| (scene, area)))
    {
        let area = rect(10.0, 20.0, w, h);
        let mut ui = Ui::new(&Theme::all(false)[0], area, area, 3.0, 0.0);
        art::scene(&mut ui, area, background);
        let Shape::Picture(Stamp { rect, zoom, .. }) = ui.scene.shapes[1] else { panic!("{name} was not drawn") };
        let covered = Rect::around(rect.center(), rect.w * zoom, rect.h * zoom).intersection(area);
        assert!(covered.w > w - 0.01 && covered.h > h - 0.01, "{name} at {w}×{h}");
        assert!(rect.w * rect.h * 9.0 < 1_300_000.0, "{name} at {w}×{h}");
    }
}

#[test]
fn the_story_has_its_own_scenes_and_each_chapter_a_landmark() {
    let story = Campaign::story();
    let name = |background| name_of(&Background::NAMES, background);
    let scenes: BTreeSet<&str> = story.places().map(|place| name(story.step(place).background)).collect();
    assert!(scenes.len() >= 10 && scenes.iter().all(|scene| art::piece(scene).is_some()), "{scenes:?}");
    assert!(
        story.chapters.iter().all(|chapter| art::piece(&format!("landmark_{}", name(chapter.background))).is_some())
    );
}

#[test]
fn the_ladder_is_seen_when_heron_calls_for_it_and_then_the_game_rests() {
    let mut driver = at_step("the-ladder");
    driver.settle();
    while !driver.sees("Let down the ladder") {
        assert!(stamp_of("lightning", &driver).is_some() && stamp_of("ladder", &driver).is_none());
        driver.tap("Next line");
        driver.settle();
    }
    assert!(stamp_of("lightning", &driver).is_none() && stamp_of("ladder", &driver).is_some());
    driver.tap("Skip");
    assert!(stamp_of("ladder", &driver).is_some() && driver.control("c3").is_some());
    assert_eq!(playing(&driver), Some(Track::Storm));
}

#[test]
fn the_canoe_lies_at_the_next_step_and_moves_on_with_the_player() {
    let lies_at = |step, driver: &mut Driver| {
        driver.tap("Back");
        driver.settle();
        driver.control(step).unwrap().rect.contains(stamp_of("map_canoe", driver).unwrap().rect.center())
    };
    let mut driver = at_step("hunter");
    assert!(lies_at("Step 2", &mut driver));
    driver.tap("Continue");
    driver.play("b4b5");
    assert!(lies_at("Step 3", &mut driver));
}

#[test]
fn the_menu_shows_where_the_player_is_and_what_to_do_next() {
    let mut driver = Driver::new();
    assert!(next_step(&driver) == "Story" && stamp_of("landing", &driver).is_some());
    pass_steps_before("reed-island", &driver.device);
    driver.restart();
    assert!(next_step(&driver) == "Story" && stamp_of("island", &driver).is_some());
    pass_steps_before("the end", &driver.device);
    driver.restart();
    assert!(next_step(&driver) == "Daily puzzle" && stamp_of("morning", &driver).is_some());
    driver.taps(&["Two players", "Start"]);
    driver.play("c1b2");
    driver.tap("Back");
    assert_eq!(next_step(&driver), "Continue");
}

#[test]
fn the_menu_fits_the_smallest_phone_without_scrolling() {
    let mut driver = Driver::two_players();
    driver.play("c1b2");
    driver.tap("Back");
    for (width, height) in [(320.0, 568.0), (568.0, 320.0)] {
        driver.resize(viewport(width, height, 2.0));
        driver.settle();
        assert!(driver.scene.overflows.iter().all(|list| !list.has_earlier && !list.has_later), "{width}×{height}");
    }
}

#[test]
fn music_has_its_own_volume_and_stays_out_of_games() {
    let mut driver = Driver::new();
    assert_eq!(playing(&driver), Some(Track::Calm));
    driver.taps(&["Two players", "Start"]);
    assert_eq!(playing(&driver), None);
    driver.taps(&["Back", "Settings", "Music"]);
    assert!(matches!(driver.requests.last(), Some(Request::Ambience(Track::Calm, 0.41..0.7))));
    driver.expect("Volume, 70%");
}

#[test]
fn someone_who_had_muted_the_game_hears_no_music() {
    let device = Device::default();
    Store::new(Box::new(device.clone())).update(|settings: &mut Settings| settings.volume = 0);
    let mut driver = Driver::start(&device, PHONE, None);
    driver.tap("Story");
    assert_eq!(playing(&driver), None);
}
