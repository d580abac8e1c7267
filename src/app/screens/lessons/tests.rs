use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::lessons::{Class, Lesson, Phase};
use crate::core::play::{Command, Viewable};
use crate::core::{chess_gold, wachesaw};

/// Gives each step's first answer by touch, as a player who reads would.
fn play_through<G: Viewable>(lesson: &'static Lesson, driver: &mut Driver) {
    let mut class = Class::<G>::new(lesson);
    let play_script = |class: &mut Class<G>| {
        while matches!(class.phase(), Phase::Before | Phase::After) {
            class.play_on();
        }
    };
    loop {
        play_script(&mut class);
        driver.wait_until("the question", |driver| driver.sees(&class.step().ask));
        let answer = class.answers()[0];
        if matches!(answer, Command::AnswerPie { .. }) {
            break take_white(lesson, driver);
        }
        let text = class.step().answers.split(' ').next().unwrap();
        match text.split_once('@') {
            Some((ware, square)) => {
                let names = [("N", "Knight"), ("R", "Rook"), ("Q", "Queen"), ("shell", "Turtle shell")];
                driver.taps(&[names.iter().find(|(letter, _)| *letter == ware).unwrap().1, square]);
            }
            None => driver.drag(&text[..2], &text[2..4]),
        }
        class.answer(answer);
        play_script(&mut class);
        driver.wait_until("the moral", |driver| driver.sees(&class.step().moral));
        if class.is_over() {
            break driver.tap("Done");
        }
        class.advance();
        driver.tap("Continue");
    }
}

fn take_white(lesson: &Lesson, driver: &mut Driver) {
    driver.tap("Keep Black");
    driver.expect("Not that one");
    driver.tap("Take White");
    driver.settle();
    driver.expect("White: You");
    driver.tap("Continue");
    driver.play("a1a2");
    driver.settle();
    driver.expect(&lesson.steps[1].moral);
    driver.tap("Done");
}

#[test]
fn every_lesson_can_be_finished_by_touch() {
    let mut driver = Driver::new();
    driver.taps(&["How to play", "Lessons"]);
    for lesson in Lesson::all() {
        driver.tap(&lesson.title);
        match lesson.is_chess_gold() {
            true => play_through::<chess_gold::Rules>(lesson, &mut driver),
            false => play_through::<wachesaw::Rules>(lesson, &mut driver),
        }
        driver.expect(&format!("{}, Done", lesson.title));
    }
}

#[test]
fn a_stray_action_is_not_played_and_the_lesson_says_so() {
    let mut driver = Driver::two_players();
    driver.tap("Lesson: The swap");
    let board = driver.board();
    driver.play("b3b4");
    assert!(driver.board() == board && driver.sees("Not that one"));
    driver.play("c4b3");
    driver.expect("That was your whole turn");
}

#[test]
fn a_lesson_is_offered_when_first_met_and_the_game_waits_for_it() {
    let mut driver = Driver::new();
    driver.taps(&["Two players", "Map", "The Bluffs", "Start"]);
    driver.play("a1a2");
    let board = driver.board();
    driver.tap("Lesson: The bluff");
    play_through::<wachesaw::Rules>(Lesson::named("bluff").unwrap(), &mut driver);
    assert_eq!(driver.board(), board);
    driver.expect("Lesson: The swap");

    driver.taps(&["Back", "Chess Gold", "Siege", "Two players", "Start"]);
    driver.expect("Lesson: Siege");
}

#[test]
fn one_that_is_let_pass_is_not_offered_again() {
    let mut driver = Driver::new();
    for is_first_game in [true, false] {
        driver.taps(&["Two players"]);
        if is_first_game {
            driver.tap("Pie rule");
        }
        driver.tap("Start");
        let stages =
            [("", "The pie rule"), ("a1a2 e5e4", "The swap"), ("a2a1 e4e5", "Repetition"), ("d1d2", "The swap")];
        for (actions, lesson) in stages {
            driver.play(actions);
            assert_eq!(driver.sees(&format!("Lesson: {lesson}")), is_first_game, "{lesson}");
        }
        driver.play("b5b4");
        assert!(!driver.sees("Lesson"));
        driver.restart();
    }
}

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["How to play", "Lessons"]);
    visit("lessons", driver);
    driver.taps(&["The swap", "Show me"]);
    visit("lesson-asking", driver);
    driver.play("b3c4");
    visit("lesson-shown", driver);
    driver.taps(&["Back", "Chess Gold", "Show me"]);
    visit("lesson-gold", driver);
}
