//! The story from its first line to its credits.

use std::sync::Arc;

use super::{at_step, go_to, solve};
use crate::app::screens::story::FIRST_STEP;
use crate::app::screens::story::art::Portrait;
use crate::app::tests::{Device, Driver, viewport};
use crate::core::search::{Level, Thinker};
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::{Activity, Line, Match, Step};
use crate::core::wachesaw::{Position, Rules};
use crate::core::{Game, Square, Timeline};
use crate::ui::input::{Event, Key};

type Reader<'a> = &'a mut dyn FnMut(&Step, &mut Driver);

fn shows(driver: &Driver, rules: &Rules, position: &Position) -> bool {
    Square::all(rules.width(), rules.height()).all(|square| {
        let label = driver.on(&square.to_string());
        match position.piece_at(square) {
            Some(piece) => label.starts_with(&format!("{} {}", piece.side, rules.piece_type(piece.kind).name)),
            None => label.starts_with("empty"),
        }
    })
}

/// Plays as Expert, reading the replies off the board, with rematches until one game is won.
pub(super) fn win_match(driver: &mut Driver, game: &Match) {
    for seed in 0..20 {
        let mut timeline = Timeline::<Rules>::new(Arc::clone(&game.rules));
        while timeline.outcome().is_none() {
            let action = if timeline.side_to_move() == game.player {
                let mut thinker = Thinker::new(&timeline, Level::Expert, seed);
                let action = std::iter::repeat_with(|| thinker.step(100_000)).flatten().next().unwrap();
                driver.drag(&action.from.to_string(), &action.to.to_string());
                if driver.control("Cancel").is_some() {
                    driver.send(vec![Event::Key(Key::Enter)]);
                }
                action
            } else {
                driver.settle();
                let is_shown = |&action: &_| shows(driver, &game.rules, &game.rules.play(timeline.position(), action));
                timeline.actions().into_iter().find(is_shown).expect("the board shows a legal reply")
            };
            timeline.play(action).unwrap();
        }
        driver.settle();
        if driver.sees("You win") {
            return;
        }
        driver.tap("Rematch");
    }
    panic!("Expert never beat {:?}", game.level);
}

fn read(driver: &mut Driver, step: &Step, lines: &[Line], reader: Reader) {
    for line in lines {
        // The whole line is on one page.
        driver.expect(line.text.as_deref().unwrap_or("…"));
        driver.tap("Next line");
        if line.text.is_some() {
            driver.expect(line.text.as_deref().unwrap_or_default());
            reader(step, driver);
            driver.tap("Next line");
        }
    }
}

fn play_step(driver: &mut Driver, step: &Step, reader: Reader) {
    driver.expect(&step.title);
    match &step.activity {
        Activity::Dialog(lines) => read(driver, step, lines, reader),
        Activity::Puzzle(puzzle) => {
            assert!(!driver.sees("Read the whole message"), "{} does not fit", step.id);
            reader(step, driver);
            solve(driver, puzzle);
            driver.tap("Continue");
        }
        Activity::Match(game) => {
            reader(step, driver);
            driver.tap("Play");
            win_match(driver, game);
            driver.tap("Continue");
        }
        Activity::Unplayable(reasons) => panic!("{}: {reasons:?}", step.id),
    }
}

/// From the step in view to the credits.
fn play_on(driver: &mut Driver, first: Place, reader: Reader) {
    let story = Campaign::story();
    for place in story.way_through().filter(|&place| place >= first) {
        if place.step == 0 && place != first {
            driver.tap("Continue");
        }
        play_step(driver, story.step(place), reader);
    }
}

/// Opens a step from the menu, by way of the map.
fn open_from_map(driver: &mut Driver, place: Place) {
    driver.restart();
    driver.tap("Story");
    let chapter = format!("Chapter {}", place.chapter + 1);
    driver.find(&chapter);
    if !driver.sees(&format!("Step 1, {}", Campaign::story().step(Place { step: 0, ..place }).title)) {
        driver.tap(&chapter);
    }
    driver.tap(&format!("Step {}", place.step + 1));
}

fn play_the_hard_puzzles(driver: &mut Driver, reader: Reader) {
    let story = Campaign::story();
    for chapter in 0..story.chapters.len() {
        let optional: Vec<Place> = story.places_in(chapter).filter(|&place| story.step(place).is_optional).collect();
        open_from_map(driver, optional[0]);
        optional.into_iter().for_each(|place| play_step(driver, story.step(place), reader));
        assert!(driver.board().is_empty() && driver.control("Done").is_none(), "the last one leads back to the map");
    }
}

#[test]
fn the_whole_story_plays_to_the_credits_and_beyond_on_the_smallest_phone() {
    let mut driver = Driver::start(&Device::default(), viewport(320.0, 568.0, 2.0), None);
    let reader: Reader = &mut |step, driver| assert_eq!(driver.scene.cut_short, [""; 0], "{}", step.id);
    driver.tap("Story");
    play_on(&mut driver, FIRST_STEP, reader);
    driver.expect("This story is fiction");
    driver.expect("has not been reviewed by the Waccamaw");
    driver.tap("Done");
    driver.expect("Story, Hard puzzles");
    driver.tap("Story");
    driver.expect("Chapter 1, The Gathering Storm, 19 of 22 solved, 18 unaided");
    play_the_hard_puzzles(&mut driver, reader);
    driver.restart();
    driver.expect("Story, Finished");
}

#[test]
fn a_player_half_way_through_the_first_edition_keeps_everything_and_plays_to_the_end() {
    let (story, device) = (Campaign::story(), Device::default());
    let place_of = |id| story.places().find(|&place| story.key(place) == id).unwrap();
    device.put("story.json", include_bytes!("../../../../../tests/fixtures/saves/story-v1-half-way.json"));
    let mut driver = Driver::start(&device, viewport(320.0, 568.0, 2.0), None);
    driver.tap("Story");
    driver.find("Chapter 3");
    driver.expect("Chapter 3, The Trader’s Price, 15 of 21 solved, 14 unaided");
    driver.taps(&["Back", "Gallery"]);
    for (set, is_locked) in [("Wood", false), ("River stone", false), ("Shell", false), ("Bone", true)] {
        driver.find(set);
        assert_eq!(driver.sees(&format!("{set}, locked")), is_locked, "{set}");
    }
    // A new step now stands before the one that was next.
    open_from_map(&mut driver, place_of("hand-over-hand"));
    driver.expect("Hand over Hand");
    driver.taps(&["Back", "Continue"]);
    play_on(&mut driver, place_of("into-the-reeds"), &mut |_, _| {});
    driver.expect("Place of Great Weeping");
    open_from_map(&mut driver, place_of("the-gap"));
    play_step(&mut driver, story.step(place_of("the-gap")), &mut |_, _| {});
}

#[cfg(desktop)]
#[test]
#[ignore = "needs a display; writes every line and puzzle to target/storybook"]
fn storybook() {
    let folder = std::path::PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/target/storybook"));
    std::fs::create_dir_all(&folder).unwrap();
    let mut shots = Vec::new();
    let mut driver = Driver::start(&Device::default(), viewport(360.0, 640.0, 1.0), None);
    let reader: Reader = &mut |step, driver| {
        // Until the screen has faded in.
        driver.wait(1.0);
        shots.push((folder.join(format!("{:03}-{}.png", shots.len(), step.id)), driver.scene.clone(), driver.viewport));
    };
    driver.tap("Story");
    play_on(&mut driver, FIRST_STEP, reader);
    play_the_hard_puzzles(&mut driver, reader);
    assert!(!shots.is_empty());
    crate::platform::snapshot::save_pngs(shots);
}

#[test]
fn every_speaker_has_a_drawn_face_for_each_expression() {
    let story = Campaign::story();
    for place in story.places() {
        let Activity::Dialog(lines) = &story.step(place).activity else { continue };
        for Line { speaker, portrait, text, .. } in lines {
            assert!(text.iter().flat_map(|text| text.chars()).all(crate::ui::text::can_show), "{text:?}");
            let Some((speaker, name)) = speaker.as_ref().zip(portrait.as_ref()) else { continue };
            assert!(name.starts_with(&speaker.to_lowercase()) && Portrait::named(name) != Portrait::named("stranger"));
            assert_eq!(Portrait::named(name) == Portrait::named(speaker), name.ends_with("_calm"), "{name}");
        }
    }
}

#[test]
fn later_steps_are_locked_and_solved_ones_replay() {
    let mut driver = at_step("shoulder");
    driver.tap("Back");
    assert!(!driver.control("Step 5").unwrap().enabled);
    driver.find("Step 29");
    assert!(driver.sees("Opens after the credits") && !driver.control("Step 29").unwrap().enabled);
    driver.find("Chapter 2");
    assert!(!driver.control("Chapter 2").unwrap().enabled);
    driver.tap("Step 2");
    driver.play("b4b5");
    driver.expect("Solved!");
}

#[test]
fn a_match_is_resumed_and_may_be_skipped_after_three_losses() {
    let mut driver = at_step("match-burr");
    driver.tap("Play");
    driver.play("a1a2");
    go_to("match-burr", &mut driver);
    driver.tap("Resume");
    assert!(driver.on("a2").starts_with("White Hunter"));
    for loss in 1..=3 {
        driver.taps(&["Resign", "Resign", "Back"]);
        assert_eq!(driver.control("Skip").is_some(), loss == 3);
        driver.tap(if loss == 3 { "Skip" } else { "Play" });
    }
    driver.expect("Who Paddles");
}
