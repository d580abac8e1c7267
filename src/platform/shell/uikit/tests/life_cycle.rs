use nanorand::{Rng, WyRand};
use serde_json::json;

use super::{Iphone, at_the_board};
use crate::app::host::{Request, Track};
use crate::ui::input::Event;

#[test]
fn nothing_is_drawn_until_the_scene_is_in_view_and_has_a_size() {
    let folder = tempfile::tempdir().unwrap();
    let mut phone = Iphone::process(folder.path());
    phone.settle();
    phone.scene("inactive");
    phone.settle();
    assert_eq!(phone.frames, 0);
    phone.lay_out([390.0, 844.0], [0.0; 4], [0.0; 4]);
    phone.refresh();
    assert!(phone.region("Settings").enabled);
    phone.last_order("loadSound");
}

#[test]
fn a_move_is_animated_without_a_break_and_then_the_refreshes_stop() {
    let (mut phone, _folder) = at_the_board();
    phone.tap("c1");
    phone.touch(1, "down", "b2");
    phone.orders.clear();
    let before = phone.frames;
    phone.touch(1, "up", "b2");
    phone.settle();
    assert!(phone.frames > before + 3);
    assert!(phone.orders.iter().filter(|order| order["type"] == "refreshes").count() <= 2);
    assert!(!phone.is_refreshing);
}

#[test]
fn the_game_hears_of_a_pause_at_once_and_draws_nothing_in_the_background() {
    let (mut phone, _folder) = at_the_board();
    phone.scene("inactive");
    assert_eq!(phone.events.last(), Some(&Event::Paused));
    phone.scene("background");
    let before = phone.frames;
    // An iPad lays a suspended app out both ways for its snapshots, and a timer may still fire.
    phone.lay_out([844.0, 390.0], [0.0; 4], [0.0; 4]);
    phone.lay_out([390.0, 844.0], [0.0, 47.0, 0.0, 34.0], [0.0; 4]);
    phone.report(json!({"type": "tick"}));
    phone.report(json!({"type": "refresh"}));
    assert_eq!((phone.frames, phone.is_refreshing), (before, false));
    phone.scene("inactive");
    phone.scene("active");
    phone.refresh();
    assert_eq!(phone.events.last(), Some(&Event::Resumed));
}

#[test]
fn a_game_comes_back_after_the_suspended_app_is_ended() {
    let (mut phone, folder) = at_the_board();
    phone.tap("c1");
    phone.tap("b2");
    phone.scene("inactive");
    phone.scene("background");
    drop(phone);
    let mut phone = Iphone::launched(folder.path());
    phone.tap("Continue");
    assert!(phone.region("b2").label.contains("White Chief"));
}

#[test]
fn a_link_that_comes_with_the_scene_opens_once_the_game_has_started() {
    let folder = tempfile::tempdir().unwrap();
    let mut phone = Iphone::process(folder.path());
    let code = include_str!("../../../../../tests/fixtures/code-v1.txt").trim();
    phone.report(json!({"type": "link", "text": format!("wachesaw:{code}")}));
    phone.scene("inactive");
    phone.lay_out([390.0, 844.0], [0.0; 4], [0.0; 4]);
    phone.scene("active");
    phone.settle();
    assert!(phone.says("Mist lies on the water"));
}

#[test]
fn the_water_stops_for_a_call_and_runs_again_after_it() {
    let (mut phone, _folder) = at_the_board();
    phone.request(Request::Ambience(Track::Water, 0.5));
    for (presence, volume) in [("inactive", 0.0), ("active", 0.5)] {
        phone.scene(presence);
        assert_eq!(phone.last_order("ambience")["volume"], volume);
    }
}

#[test]
fn a_game_in_fog_is_covered_before_the_app_switcher_takes_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let mut phone = Iphone::launched(folder.path());
    for name in ["Chess Gold", "Flashlight", "Two players", "Start", "Show White's board"] {
        phone.tap(name);
    }
    for (presence, is_covered) in [("inactive", true), ("background", true), ("inactive", true), ("active", false)] {
        phone.scene(presence);
        phone.settle();
        assert_eq!(phone.is_covered, is_covered, "{presence}");
    }
}

#[test]
fn secrets_are_covered_exactly_while_the_game_is_not_in_use() {
    let (mut phone, _folder) = at_the_board();
    let mut random = WyRand::new_seed(13);
    let (mut depth, mut is_secret) = (0_usize, false);
    for _ in 0..300 {
        // A scene moves one state at a time, with anything else in between.
        match random.generate_range(0..5_u32) {
            0 => depth = depth.saturating_sub(1),
            1 => depth = (depth + 1).min(2),
            2 => {
                is_secret = !is_secret;
                phone.request(Request::Secret(is_secret));
            }
            3 => drop(phone.report(json!({"type": "tick"}))),
            _ => phone.refresh(),
        }
        phone.scene(["active", "inactive", "background"][depth]);
        assert_eq!(phone.is_covered, is_secret && depth > 0);
        assert!(depth < 2 || !phone.is_refreshing);
    }
}
