//! The Carved theme as a player meets it: the same board, with a camera.

use super::play::{WHITE_CAPTURES, WHITE_CROSSES};
use super::tour::Visitor;
use super::{Device, Driver, PHONE};
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Event, Phase, Pointer};
use crate::ui::scene::{Role, Shape};

/// The largest board, with every terrain and a piece of its own. Its flood rises after the first round.
const WILDS: &str = r#"{
  "name": "Wilds",
  "board": { "width": 9, "height": 9, "terrain": [
    [0,0,0,0,0,0,0,0,0], [0,0,0,0,0,0,0,0,0], [0,2,0,0,1,5,0,3,3], [2,2,0,5,1,6,0,0,3], [0,0,4,5,1,5,4,0,0],
    [3,0,0,6,1,5,0,2,2], [3,3,0,5,1,0,0,2,0], [0,0,0,0,0,0,0,0,0], [0,0,0,0,0,0,0,0,0]] },
  "terrain_types": {
    "1": { "effect": "river" }, "2": { "effect": "bluff" }, "3": { "effect": "marsh" }, "4": { "effect": "fire" },
    "5": { "effect": "flood", "round": 2 }, "6": { "effect": "flood", "round": 9 } },
  "pieces": { "SCOUT": { "letter": "S", "moves": [[0, 1], [0, 2]] } },
  "layout": {
    "white": { "row": 0, "extra": [{ "type": "SCOUT", "square": "b2" }, { "type": "HUNTER", "square": "f3" }],
      "pieces": ["HUNTER", "TRADER", "RIVER_RUNNER", "KEEPER", "CHIEF", "KEEPER", "RIVER_RUNNER", "TRADER", "HUNTER"] },
    "black": { "row": 8, "extra": [{ "type": "SCOUT", "square": "h8" }],
      "pieces": ["HUNTER", "TRADER", "RIVER_RUNNER", "KEEPER", "CHIEF", "KEEPER", "RIVER_RUNNER", "TRADER", "HUNTER"] } }
}"#;

impl Driver {
    /// The menu, with Carved chosen.
    pub(super) fn carved() -> Driver {
        let mut driver = Driver::new();
        driver.taps(&["Settings", "Carved", "Back"]);
        driver
    }

    fn is_in_3d(&self) -> bool {
        self.scene.regions.iter().any(|region| region.role == Role::Stage)
    }

    /// From the middle of c3 to that of d3, which tells both the zoom and the angle.
    fn step_right(&mut self) -> Point {
        self.find("d3").center() - self.find("c3").center()
    }
}

fn game() -> Driver {
    let mut driver = Driver::carved();
    driver.taps(&["Two players", "Start"]);
    assert!(driver.is_in_3d());
    driver
}

fn still_game() -> Driver {
    let mut driver = game();
    driver.send(vec![Event::ReducedMotion(true)]);
    driver
}

pub(super) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Settings", "Carved", "Back", "Two players", "Start"]);
    driver.play("d1d2 c5c4 d2c3 e5e4");
    driver.tap("b1");
    visit("carved-selected", driver);
    driver.tap("Back");
    driver.open(WILDS);
    driver.taps(&["Two players", "Start"]);
    driver.play("b2b3");
    visit("carved-wilds", driver);
    lag(driver, 0.2);
    visit("carved-slow", driver);
}

/// Five seconds of play in which every frame takes this long.
fn lag(driver: &mut Driver, frame_seconds: f64) {
    for frame in 0..(5.0 / frame_seconds) as usize {
        driver.device.seconds.set(driver.device.seconds.get() + frame_seconds - 1.0 / 60.0);
        driver.send(Vec::from_iter((frame % 10 == 0).then_some(Event::ReducedMotion(false))));
    }
}

#[test]
fn drags_play_a_whole_game_and_then_no_frame_is_asked_for() {
    let mut driver = game();
    driver.play(WHITE_CROSSES);
    driver.expect("White wins");
    driver.wait(6.0);
    assert_eq!(driver.wake_in, None);
}

#[test]
fn taps_move_and_swap_and_a_screen_reader_meets_the_same_board() {
    let mut boards = [game(), Driver::two_players()];
    for driver in &mut boards {
        driver.taps(&["d1", "d2", "b5", "b4", "c1"]);
        driver.wait(0.6);
        driver.tap("Swap with b1");
        driver.announced.clear();
        ["a5", "b3"].into_iter().for_each(|square| driver.activate(square));
        assert_eq!([driver.on("b1"), driver.on("b3")], ["White Chief", "Black Trader"]);
    }
    let [carved, flat] = boards;
    assert_eq!((carved.board(), carved.announced), (flat.board(), flat.announced));
}

#[test]
fn the_wheel_the_keys_and_a_pinch_zoom_and_play_nothing() {
    let mut driver = still_game();
    let (board, whole, middle) = (driver.board(), driver.step_right().length(), driver.find("c3").center());
    let wheel = |driver: &Driver, lines| Event::Wheel { at: middle * driver.scene.scale, lines };
    for (closer, back) in [(wheel(&driver, -4.0), wheel(&driver, 9.0)), (Event::Typed('+'), Event::Typed('-'))] {
        driver.send(vec![closer]);
        assert!(driver.step_right().length() > 1.2 * whole);
        driver.send(vec![back]);
        assert!((driver.step_right().length() - whole).abs() < 0.1);
    }
    // The first finger lands on a piece, and ends on a square that it could move to.
    let [from, to, other] = ["d1", "e2", "c2"].map(|square| driver.find(square).center());
    let (thumb, finger) = (Pointer::Finger(1), Pointer::Finger(2));
    driver.wait(1.0);
    for (pointer, phase, at) in [
        (thumb, Phase::Down, from),
        (finger, Phase::Down, other),
        (thumb, Phase::Move, to),
        (thumb, Phase::Up, to),
        (finger, Phase::Up, other),
    ] {
        driver.send(vec![driver.event(pointer, phase, at)]);
    }
    assert!(driver.step_right().length() > 1.2 * whole);
    driver.send(vec![Event::Typed('-'); 4]);
    assert_eq!(driver.board(), board);
}

#[test]
fn a_drag_on_bare_ground_turns_the_board_and_it_still_plays() {
    let mut driver = still_game();
    let (before, start) = (driver.step_right(), driver.find("a3").center());
    driver.carry(&[start, start + point(280.0, 0.0)]);
    driver.touch(Phase::Up, start + point(280.0, 0.0));
    assert!(before.y > 0.0 && driver.step_right().y < 0.0);
    driver.play(WHITE_CAPTURES);
    driver.expect("White wins");
}

#[test]
fn the_camera_drifts_unless_motion_is_reduced() {
    for (mut driver, is_still) in [(game(), false), (still_game(), true)] {
        driver.tap("c1");
        let (step, shapes) = (driver.step_right(), driver.scene.shapes.clone());
        driver.wait(1.5);
        driver.send(Vec::new());
        assert_eq!((driver.step_right() == step, driver.scene.shapes == shapes), (is_still, is_still));
    }
}

/// The most shapes that pass through the scene in the next seconds, beyond those that stay.
fn sparks(driver: &mut Driver) -> usize {
    let flat =
        |driver: &Driver| driver.scene.shapes.iter().filter(|shape| !matches!(shape, Shape::Line { .. })).count();
    let counts = [(); 30].map(|()| {
        driver.device.seconds.set(driver.device.seconds.get() + 0.1);
        driver.send(Vec::new());
        flat(driver)
    });
    counts.into_iter().max().unwrap() - flat(driver)
}

#[test]
fn every_event_has_its_effect() {
    let mut driver = game();
    assert!(sparks(&mut driver) > 30, "the start");
    driver.tap("e1");
    assert!(sparks(&mut driver) > 12, "a selection and its targets");
    for (effect, before, action, least) in [
        ("a move", "", "d1d2", 15),
        ("a swap", "", "c1b1", 20),
        ("a capture", "d1d2 b5b4 d2c3 e5e4", "c3b4", 35),
        ("a crossing", &WHITE_CROSSES[..WHITE_CROSSES.len() - 5], "b4b5", 100),
        ("taking the Chief", &WHITE_CAPTURES[..WHITE_CAPTURES.len() - 5], "c3c4", 60),
    ] {
        let mut driver = game();
        driver.play(before);
        driver.drag(&action[..2], &action[2..]);
        let count = sparks(&mut driver);
        assert!(count > least, "{effect}: {count}");
    }
}

#[test]
fn a_flood_rises_on_each_square_that_it_takes() {
    let mut driver = Driver::carved();
    driver.open(WILDS);
    driver.taps(&["Two players", "Start"]);
    driver.play("b2b3");
    driver.drag("h8", "h7");
    assert!(sparks(&mut driver) > 6 * 14);
    assert_eq!(driver.on("f3"), "empty, river");
}

#[test]
fn a_slow_device_is_offered_the_flat_board_and_keeps_its_game() {
    let mut driver = game();
    driver.play("d1d2");
    lag(&mut driver, 1.0 / 30.0);
    assert!(!driver.sees("3D is slow"), "a phone that saves power is left alone");
    lag(&mut driver, 0.1);
    driver.tap("Use 2D");
    assert_eq!((driver.is_in_3d(), driver.on("d2")), (false, "White Keeper"));

    let mut driver = game();
    lag(&mut driver, 0.1);
    driver.tap("Keep 3D");
    driver.restart();
    driver.taps(&["Two players", "Start"]);
    lag(&mut driver, 0.1);
    assert!(driver.is_in_3d() && !driver.sees("3D is slow"));
}

#[test]
fn another_device_takes_over_the_chosen_looks() {
    let device = Device::default();
    device.put("settings.json", br#"{"version":1,"board_skin":"slate","effect_pack":"stars"}"#);
    let mut driver = Driver::start(&device, PHONE, None);
    driver.taps(&["Settings", "Export"]);
    let Some(crate::app::host::Request::SaveFile { contents, .. }) = driver.requests.pop() else { panic!("no export") };
    let mut other = Driver::new();
    other.open(&contents);
    other.settle();
    let settings: serde_json::Value = serde_json::from_slice(&other.device.file("settings.json")).unwrap();
    assert_eq!([&settings["board_skin"], &settings["effect_pack"]], ["slate", "stars"]);
}

#[cfg(desktop)]
#[test]
#[ignore = "needs a display; CI runs it"]
fn classic_takes_at_most_ten_draw_calls_and_thirty_thousand_triangles() {
    let mut scenes = Vec::new();
    for (size, viewport) in super::layout::SIZES.into_iter().filter(|(size, _)| ["390x844", "1920x1080"].contains(size))
    {
        for (ending, actions) in [("crossing", WHITE_CROSSES), ("capture", WHITE_CAPTURES)] {
            let mut driver = game();
            driver.resize(viewport);
            let mut keep = |moment: &str, seconds, driver: &mut Driver| {
                driver.wait(seconds);
                scenes.push((format!("{size}, {ending}, {moment}"), driver.scene.clone(), viewport));
            };
            keep("start", 0.3, &mut driver);
            driver.tap("c1");
            keep("selection", 0.5, &mut driver);
            let (before, last) = actions.split_at(actions.len() - 4);
            driver.play(before);
            driver.taps(&[&last[..2], &last[2..]]);
            keep("burst", 0.5, &mut driver);
            keep("win", 0.6, &mut driver);
        }
    }
    crate::platform::snapshot::tally(scenes, |name, calls, triangles| {
        println!("{name}: {calls} draw calls, {triangles} triangles");
        assert!(calls <= 10 && triangles <= 30_000);
    });
}
