use super::*;
use crate::app::host::Request;
use crate::ui::input::Event;

/// Everything that reaches the player: the picture, the labels and the sounds.
fn impressions(driver: &Driver) -> String {
    format!("{:?} {:?} {:?}", driver.scene.shapes, driver.labels(), driver.sounds().last())
}

#[test]
fn an_unseen_move_and_an_unseen_purchase_look_and_sound_the_same() {
    let [moved, bought] = [["e8", "d7"], ["Knight", "f7"]].map(|secret| {
        let mut driver = at("flashlight-gold", "4k3/8/8/8/8/8/8/4K3 b");
        driver.tap("Show Black's board");
        driver.taps(&secret);
        driver.taps(&["Hand over", "Show White's board"]);
        driver.wait(0.1);
        driver.expect("Action 1, Black plays out of sight");
        driver.expect("Black: Black. Gold hidden");
        let mut seen = vec![impressions(&driver)];
        for id in ["f7", "Previous", "Next", "Hint"] {
            driver.tap(id);
            driver.settle();
            seen.push(impressions(&driver));
        }
        seen
    });
    assert!(moved == bought);
}

#[test]
fn a_cover_stands_between_turns_and_after_a_restart() {
    let mut driver = Driver::new();
    driver.start_mode("Flashlight", &["Two players"]);
    assert!(driver.board().is_empty());
    driver.tap("Show White's board");
    assert!(driver.control("Undo").is_none());
    driver.play("e2e4");
    assert_eq!([driver.on("e4"), driver.on("e7")], ["White Pawn", "unseen"]);
    let before = driver.board();
    driver.play("e7e5 d2d4");
    assert_eq!(driver.board(), before);
    driver.tap("Hand over");
    assert!(driver.board().is_empty());
    driver.restart();
    driver.tap("Continue");
    driver.expect("Pass the device to Black");
    driver.taps(&["Show Black's board", "Options"]);
    assert!(driver.control("Copy game").is_none());
    driver.tap("Done");
    assert_eq!([driver.on("e4"), driver.on("e7")], ["unseen", "Black Pawn"]);
}

#[test]
fn the_move_list_tells_what_was_seen_and_all_of_it_after_the_game() {
    let mut driver = at("flashlight", "r3k3/8/8/1n6/8/8/P7/3RK3 b");
    for (action, wait, seen) in [
        ("b5d4", "e1f1", "Action 1, Black knight comes into view on d4"),
        ("d4f5", "f1g1", "Action 3, Black knight leaves d4 for the dark"),
        ("a8a2", "g1g2", "Action 5, Black plays out of sight. White pawn captured on a2"),
    ] {
        driver.tap("Show Black's board");
        driver.play(action);
        driver.taps(&["Hand over", "Show White's board"]);
        driver.expect(seen);
        driver.play(wait);
        driver.tap("Hand over");
    }
    driver.tap("Show Black's board");
    driver.play("a2g2");
    driver.expect("Black wins. White's king was captured.");
    driver.expect("Action 5, Black rook from a8 to a2");
    assert!(!driver.sees("unseen"));
    driver.tap("Review");
    driver.settle();
    driver.expect("Mistakes: White");
}

#[test]
fn against_the_computer_the_fog_stays_while_it_thinks_and_undo_works() {
    let mut driver = Driver::new();
    driver.start_mode("Flashlight", &["Beginner"]);
    driver.drag("a2", "a3");
    assert_eq!(driver.on("e8"), "unseen");
    driver.settle();
    driver.tap("Undo");
    assert_eq!([driver.on("a2"), driver.on("e8")], ["White Pawn", "unseen"]);
}

#[test]
fn a_draw_is_offered_across_the_cover() {
    let mut driver = at("flashlight", "4k3/7p/8/8/8/8/P7/4K3 w");
    driver.taps(&["Show White's board", "Options", "Offer a draw"]);
    assert!(driver.control("Accept").is_none());
    driver.play("a2a3");
    assert!(driver.control("Accept").is_none());
    driver.taps(&["Hand over", "Show Black's board"]);
    driver.expect("White offers a draw");
    assert_eq!(driver.on("a3"), "unseen");
}

#[test]
fn a_purchase_and_a_move_sound_the_same_to_the_person_beside_the_phone() {
    let [moved, bought] = [["e8", "d7"], ["Knight", "f7"]].map(|secret| {
        let mut driver = at("flashlight-gold", "4k3/8/8/8/8/8/8/4K3 b");
        driver.tap("Show Black's board");
        driver.taps(&secret);
        driver.settle();
        driver.sounds()
    });
    assert!(moved == bought && !moved.is_empty(), "{moved:?} and {bought:?}");
}

#[test]
fn the_platform_knows_when_secrets_are_shown_and_a_return_meets_the_cover() {
    let is_secret = |driver: &Driver| {
        let told = |request: &Request| if let Request::Secret(is) = request { Some(*is) } else { None };
        driver.requests.iter().rev().find_map(told) == Some(true)
    };
    let mut driver = at("flashlight", "4k3/7p/8/8/8/8/P7/4K3 w");
    assert!(!is_secret(&driver));
    driver.tap("Show White's board");
    driver.send(vec![Event::Paused]);
    assert!(is_secret(&driver));
    driver.send(vec![Event::Resumed]);
    assert!(driver.board().is_empty() && !is_secret(&driver));
    driver.tap("Show White's board");
    driver.play("a2a3");
    assert!(is_secret(&driver));
    driver.tap("Hand over");
    assert!(!is_secret(&driver));
}
