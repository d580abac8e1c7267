use super::*;
use crate::app::host::Sound;
use crate::app::tests::viewport;
use crate::ui::input::Phase;
use crate::ui::scene::Shape;

fn shows_text(driver: &Driver, text: &str) -> bool {
    driver.scene.shapes.iter().any(|shape| matches!(shape, Shape::Text(run) if run.text == text))
}

#[test]
fn a_piece_is_bought_by_tapping_or_dragging_and_the_purses_follow() {
    let mut driver = Driver::new();
    driver.start_mode("Chess Gold", &["Two players"]);
    driver.expect("White: White. Your turn. 4 gold");
    driver.taps(&["Knight", "c3"]);
    assert!(shows_text(&driver, "−3") && shows_text(&driver, "+1"));
    driver.drag("Pawn", "d7");
    assert_eq!([driver.on("c3"), driver.on("d7")], ["White Knight", "Black Pawn"]);
    driver.expect("Your turn. 2 gold");
    driver.expect("Action 1, White knight placed on c3");
    assert_eq!(driver.sounds(), [Sound::Coin, Sound::Coin]);
    driver.settle();
    driver.taps(&["Undo", "Undo"]);
    driver.expect("White: White. Your turn. 4 gold");
}

#[test]
fn what_cannot_be_had_says_why_and_places_nothing() {
    let mut driver = at("kings-chess", "4k3/8/8/8/8/8/8/4K3 w");
    driver.expect("Rook, 5 gold, unavailable");
    driver.tap("Rook");
    driver.expect("It costs 5 gold, and you have 4.");
    let before = driver.board();
    driver.taps(&["a1", "Pawn", "a1", "Knight", "a4"]);
    driver.drag("Rook", "a1");
    driver.drag("Pawn", "a5");
    let path = [driver.find("Pawn").center(), driver.find("a2").center()];
    driver.carry(&path);
    driver.touch(Phase::Cancel, path[1]);
    driver.taps(&["a2", "Pawn", "Pawn", "a2"]);
    assert_eq!(driver.board(), before);
    driver.taps(&["Pawn", "a2", "Pawn", "a7", "Pawn"]);
    driver.expect("You placed a piece last turn");
}

#[test]
fn a_placement_can_be_confirmed_first() {
    let mut driver = at("chess-gold", "4k3/8/8/8/8/8/8/4K3 w");
    driver.taps(&["Options", "Confirm each move", "Done", "Bishop", "c1"]);
    driver.expect("Bishop on c1?");
    assert_eq!(driver.on("c1"), "empty");
    driver.tap("Confirm");
    assert_eq!(driver.on("c1"), "White Bishop");
}

#[test]
fn a_promotion_is_chosen_or_cancelled_and_a_waiting_pawn_promotes_later() {
    let mut driver = at("chess-gold", "P7/1P6/7k/8/8/8/8/4K3 w");
    driver.taps(&["b7", "b8"]);
    driver.tap_outside();
    assert_eq!(driver.on("b7"), "White Pawn");
    driver.drag("b7", "b8");
    driver.tap("Knight");
    driver.play("h6h5");
    driver.taps(&["a8", "a8", "Rook"]);
    assert_eq!([driver.on("a8"), driver.on("b8")], ["White Rook", "White Knight"]);
}

#[test]
fn items_are_equipped_without_ending_the_turn_on_the_smallest_screen() {
    let mut driver = at("loot-boxes", LOADED);
    driver.resize(viewport(320.0, 568.0, 2.0));
    driver.taps(&["Items", "Turtle shell", "f1", "Crown", "b2", "Queen"]);
    driver.drag("Crossbow", "e4");
    assert_eq!(
        [driver.on("f1"), driver.on("b2"), driver.on("e4")],
        ["White Bishop with a turtle shell", "White Queen", "White Pawn with a crossbow"]
    );
    driver.expect("White: White. Your turn. 3 gold. 4 of 6 boxes. Holding: Knight, King");
    driver.expect("Knight, free, 1 held");
    driver.taps(&["King", "h1"]);
    assert_eq!(driver.on("h1"), "White King");
}

#[test]
fn a_box_counts_its_hits_and_reveals_its_prize() {
    let mut driver = at("loot-boxes", "4k3/8/8/2p5/8/4P3/8/4K3 w box=d4:2 seed=1");
    driver.taps(&["e3", "d4"]);
    assert_eq!([driver.on("d4"), driver.on("e3")], ["Loot box, 1 hit left", "White Pawn"]);
    driver.taps(&["c5", "d4"]);
    driver.expect("Black found ");
    driver.expect("1 of 6 boxes");
    assert_eq!(driver.sounds(), [Sound::Capture, Sound::Reveal]);
    let found = driver.labels().into_iter().find(|label| label.starts_with("Black found")).unwrap().to_owned();
    driver.taps(&["Undo", "Back"]);
    driver.restart();
    driver.taps(&["Continue", "c5", "d4"]);
    driver.expect(&found);
    driver.settle();
}

#[test]
fn a_game_with_boxes_cannot_be_copied_until_it_is_over() {
    let mut driver = at("loot-boxes", "4k3/7p/8/8/8/8/P7/4K3 w seed=1");
    driver.play("a2a3");
    driver.tap("Options");
    assert!(driver.control("Copy game").is_none());
    driver.taps(&["Done", "Resign", "Resign", "Options", "Copy game"]);
}
