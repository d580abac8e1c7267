use super::*;
use crate::app::host::Request;
use crate::ui::gif::tests::decoded;
use crate::ui::input::Event;
use crate::ui::scene::{Scene, Shape};

fn finished(driver: &mut Driver) -> Visit<'_> {
    let mut visit = under_way(driver);
    visit.apply(Seat::Second, Command::Resign);
    visit.pass(2.0);
    visit
}

fn shared_link(driver: &mut Driver) -> String {
    driver.taps(&["Options", "Share the replay"]);
    let Some(Request::Share { message, code }) = driver.requests.pop() else { panic!("nothing was shared") };
    assert!(message.starts_with("Quiet Kingfisher 27 – WWW"), "{message}");
    code
}

/// Paints each scene in one colour, a lighter one each time, and gives the scenes.
fn paint_frames(driver: &mut Driver) -> Vec<Scene> {
    let mut scenes = Vec::new();
    while !driver.sees("The whole game") {
        driver.send(Vec::new());
        let Some(Request::Capture { scene, size: [width, height] }) = driver.requests.pop() else { continue };
        let pixels = vec![[scenes.len() as u8 * 40; 4]; usize::from(width) * usize::from(height)];
        scenes.push(scene);
        driver.send(vec![Event::Captured(pixels)]);
    }
    scenes
}

#[test]
fn a_finished_game_is_shared_from_the_table_and_later_from_history() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.tap("Options");
    assert!(!visit.sees("Share the replay") && !visit.sees("Animated picture"));
    visit.apply(Seat::Second, Command::Resign);
    visit.pass(2.0);
    assert_eq!(shared_link(&mut visit), format!("{HOME}/replay/9"));
    driver.restart();
    driver.taps(&["History", "Game 1"]);
    assert_eq!(shared_link(&mut driver), format!("{HOME}/replay/9"));
}

#[test]
fn a_replays_link_opens_at_the_start_and_makes_nobody_a_guest() {
    for link in [format!("{HOME}/#wzo1.replay.9"), format!("Look: {HOME}/replay/9?ply=2")] {
        let mut driver = Driver::new();
        let mut visit = visit(&mut driver);
        visit.side = None;
        visit.reply("d1d2");
        visit.apply(Seat::Second, Command::Resign);
        visit.open(&link);
        visit.pass(1.0);
        visit.expect("White wins");
        assert_eq!((visit.on("d1"), visit.on("d2")), ("White Keeper", "empty"));
        assert_eq!(visit.called, [(format!("{HOME}/api/v1/games/9"), None, json!(null))]);
        assert!(visit.asked.is_empty());
    }
}

#[test]
fn a_replay_that_cannot_be_fetched_says_so_and_is_tried_again() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.apply(Seat::Second, Command::Resign);
    visit.network = Network::Down;
    visit.open("wzo1.replay.9");
    visit.pump();
    visit.network = Network::Up;
    visit.go(&["Try again"]);
    visit.expect("White wins");
}

#[test]
fn an_animated_picture_has_a_frame_for_each_position_and_lingers_on_the_last() {
    let mut driver = Driver::two_players();
    driver.play("d1d2 b5b4");
    driver.taps(&["Resign", "Resign", "Options", "Animated picture"]);
    assert!(!driver.control("Save as a GIF").unwrap().enabled);
    let scenes = paint_frames(&mut driver);
    let tells_result = |scene: &Scene| {
        scene.shapes.iter().any(|shape| matches!(shape, Shape::Text(run) if run.text.starts_with("Black wins")))
    };
    assert_eq!(scenes.iter().map(tells_result).collect::<Vec<_>>(), [false, false, true]);
    assert!(scenes[0] != scenes[1]);
    driver.tap("Save as a GIF");
    let Some(Request::SavePicture { contents, .. }) = driver.requests.pop() else { panic!("nothing was saved") };
    let frames: Vec<_> = decoded(&contents).iter().map(|(pixels, delay)| (pixels[0][0], *delay)).collect();
    assert_eq!(frames, [(0, 90), (40, 90), (80, 400)]);
    driver.settle();
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    let mut visit = finished(driver);
    visit.go(&["Options"]);
    look("online-options", &mut visit);
    visit.go(&["Animated picture"]);
    look("animated-picture", &mut visit);
    visit.open("wzo1.replay.9");
    visit.pump();
    look("online-replay", &mut visit);
}
