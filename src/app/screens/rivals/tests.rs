//! The ladder, the rivals' remarks, the guard, the review's reasons and practice, through the screens.

use crate::app::kit::faces::PORTRAITS;
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::rivals::Rival;
use crate::ui::input::Event;

/// White's Chief is attacked by the Trader.
const THREATENED: &str = r#"[Wachesaw "1"] [Black "Easy"] [Start "1qkbr/5/1n3/5/RBKQN w"]"#;

fn pasted(driver: &mut Driver, text: &str) {
    driver.send(vec![Event::Pasted(text.to_owned())]);
}

fn lose_and_review(driver: &mut Driver) {
    pasted(driver, r#"[Wachesaw "1"] [Black "Easy"] [Start "1qkbr/5/1n3/5/RBKQN w"] 1. a1a2 b3c1"#);
    driver.tap("Review");
    driver.settle();
}

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.tap("Rivals");
    visit("rivals", driver);
    driver.find("Master");
    visit("rivals-top", driver);
    driver.tap("Cypress");
    visit("rivals-challenge", driver);
    driver.taps(&["Back", "Play Burr", "Chess Gold"]);
    visit("rivals-challenge-gold", driver);
    driver.taps(&["Wachesaw", "Start"]);
    driver.play("a1a2");
    visit("rivals-remark", driver);
    driver.taps(&["Resign", "Resign"]);
    visit("rivals-lost", driver);
    pasted(driver, THREATENED);
    driver.play("a1a2");
    visit("coach-guard", driver);
    driver.tap("Play anyway");
    driver.settle();
    visit("coach-last-blow", driver);
    driver.tap("Review");
    driver.settle();
    visit("coach-turning-point", driver);
    driver.tap("Show why");
    driver.settle();
    visit("coach-show-why", driver);
    driver.taps(&["Done", "Try again"]);
    visit("coach-practice", driver);
}

#[test]
fn every_rival_has_a_portrait_and_words_that_the_font_can_show() {
    assert!(Rival::ladder().iter().all(|rival| PORTRAITS.get(&rival.id).is_some()));
    assert!(include_str!("../../../../data/rivals.json").lines().flat_map(str::chars).all(crate::ui::text::can_show));
}

#[test]
fn a_rival_speaks_until_muted_and_a_result_moves_the_rating_once() {
    let mut driver = Driver::new();
    driver.taps(&["Rivals", "Play Burr", "Start"]);
    driver.play("a1a2");
    driver.expect("Burr. “I’ll be gentle.”");
    driver.taps(&["Options", "Rivals speak", "Done"]);
    assert!(!driver.sees("gentle"));
    driver.restart();
    driver.expect("Against Burr");
    driver.taps(&["Continue", "Resign", "Resign"]);
    driver.expect("Black: Burr");
    driver.taps(&["Undo", "Resign", "Resign", "Back", "Rivals"]);
    driver.expect("Your rating: 398");
}

#[test]
fn a_win_earns_its_marks_and_the_next_rival() {
    let won = |takes_hint: bool| {
        let mut driver = Driver::new();
        driver.taps(&["Rivals", "Play Burr", "Start"]);
        driver.play("a1a2");
        // The game is set one action from a win where it is stored.
        for (_, file) in driver.device.files.borrow_mut().iter_mut().filter(|(key, _)| key.starts_with("game-")) {
            let mut record: serde_json::Value = serde_json::from_slice(file).unwrap();
            (record["start"], record["actions"]) = ("4k/R4/5/5/K4 w".into(), serde_json::json!([]));
            *file = record.to_string().into();
        }
        driver.restart();
        driver.tap("Continue");
        if takes_hint {
            driver.tap("Hint");
        }
        driver.play("a4a5");
        assert_eq!(driver.sees("You had help"), takes_hint);
        driver.taps(&["Back", "Rivals"]);
        driver.expect("Play Minnow");
        driver.tap("Burr");
        driver.expect("A win: earned");
        driver.expect("A win as Black: not yet");
        driver.sees("A win without help: earned")
    };
    assert!(won(false) && !won(true));
}

#[test]
fn an_action_that_loses_at_once_asks_first_until_that_is_turned_off() {
    let mut driver = Driver::new();
    pasted(&mut driver, THREATENED);
    driver.play("a1a2");
    driver.expect("This loses at once: the Trader takes your Chief on c1.");
    driver.tap("Think again");
    assert_eq!(driver.on("a1"), "White Hunter");
    driver.taps(&["Options", "Ask before a losing move", "Done"]);
    driver.play("a1a2");
    assert_eq!(driver.on("a1"), "empty");
}

#[test]
fn the_review_starts_at_the_turning_point_and_plays_out_the_punishment() {
    let mut driver = Driver::new();
    lose_and_review(&mut driver);
    driver.expect("turning point. This loses at once: the Trader takes your Chief on c1. Better:");
    assert_eq!((driver.on("a1"), driver.on("c1")), ("White Hunter", "White Chief"));
    driver.tap("Show why");
    driver.wait(3.0);
    assert_eq!((driver.on("a2"), driver.on("c1")), ("White Hunter", "Black Trader"));
    driver.tap("Done");
    assert_eq!(driver.on("c1"), "White Chief");
}

#[test]
fn a_mistake_that_is_tried_again_comes_back_on_a_later_day() {
    let mut driver = Driver::new();
    lose_and_review(&mut driver);
    driver.tap("Try again");
    driver.play("e1d3");
    driver.wait_until("the verdict", |driver| driver.sees("Not that one. This loses at once"));
    driver.taps(&["Answer"]);
    driver.restart();
    assert!(driver.control("Practice").is_none());
    driver.device.date_shift.set(86_400);
    driver.restart();
    driver.tap("Practice");
    driver.expect("You played Hunter to a2");
    driver.play("c1c2");
    driver.wait_until("the verdict", |driver| driver.sees("Solved"));
    driver.tap("Done");
    assert!(driver.control("Practice").is_none());
}

#[test]
fn a_game_at_a_strong_level_is_made_fair_unless_the_player_declines() {
    let blacks_purse = |choices: &[&str]| {
        let mut driver = Driver::new();
        driver.taps(&["Chess Gold", "Loot Boxes"]);
        driver.taps(choices);
        driver.tap("Start");
        driver
            .labels()
            .into_iter()
            .find(|label| label.starts_with("Black: "))
            .unwrap()
            .split_once(". ")
            .unwrap()
            .1
            .to_owned()
    };
    assert_ne!(blacks_purse(&["Expert"]), blacks_purse(&["Hard"]));
    assert_eq!(blacks_purse(&["Expert", "Fair game"]), blacks_purse(&["Hard"]));
}

#[test]
fn a_fair_game_of_gold_mine_has_the_pie_rule_and_the_decider() {
    let mut driver = Driver::new();
    driver.taps(&["Chess Gold", "Gold Mine", "Two players", "Fair game", "Start"]);
    driver.play("e1e2");
    driver.expect("Take over White");
    let saved = driver.device.files.borrow().iter().find(|(key, _)| key.starts_with("game-")).unwrap().1.clone();
    let record: serde_json::Value = serde_json::from_slice(&saved).unwrap();
    assert_eq!(record["rules"]["tuning"]["draws"]["decider"], true);
}

#[test]
fn a_ladder_and_a_practice_of_version_1_open_whole() {
    let mut driver = Driver::new();
    driver.device.put("ladder.json", include_bytes!("../../../../tests/fixtures/saves/ladder-v1.json"));
    driver.device.put("practice.json", include_bytes!("../../../../tests/fixtures/saves/practice-v1.json"));
    driver.restart();
    driver.tap("Practice");
    driver.expect("You played Hunter to a2");
    driver.taps(&["Back", "Rivals"]);
    driver.expect("Your rating: 558");
    driver.tap("Burr");
    driver.expect("A win without help: earned");
}
