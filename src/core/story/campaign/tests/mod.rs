mod claims;
mod plan;

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Campaign, FILES, Place};
use crate::core::story::chapter::{Chapter, Step};
use crate::core::story::progress::{Mark, Progress};
use crate::core::story::puzzle::Puzzle;
use crate::core::story::study::{Study, Theme};
use crate::core::wachesaw::{Effect, Rules, prover};
use crate::core::{Side, Square};

struct Proved {
    chapter: usize,
    step: Step,
    puzzle: Puzzle,
    study: Study,
}

static PROVED: LazyLock<Vec<Proved>> = LazyLock::new(|| {
    let story = Campaign::story();
    let prove = |place: Place| {
        let step = story.step(place).clone();
        let puzzle = Puzzle::clone(step.puzzle()?);
        let study = Study::of(&puzzle.rules, &puzzle.start, puzzle.goal, puzzle.max_moves).expect(&step.id);
        Some(Proved { chapter: place.chapter, step, puzzle, study })
    };
    story.places().filter_map(prove).collect()
});

fn count(test: impl Fn(&Proved) -> bool) -> usize {
    PROVED.iter().filter(|proved| test(proved)).count()
}

#[test]
fn the_chapters_load_without_warnings_and_no_id_is_used_twice() {
    for file in FILES {
        assert_eq!(Chapter::from_json(file.as_bytes()).unwrap().warnings, []);
    }
    let story = Campaign::story();
    assert_eq!(story.chapters[0].title, "The Gathering Storm");
    assert_eq!(story.places().map(|place| story.key(place)).collect::<HashSet<_>>().len(), story.places().count());
}

#[test]
fn every_puzzle_is_forced_in_exactly_its_length_without_a_script() {
    for Proved { chapter, step, puzzle, study } in PROVED.iter() {
        assert_eq!(study.length, puzzle.max_moves, "{}", step.id);
        assert!(puzzle.script.is_empty(), "{}", step.id);
        assert!(*chapter == 0 && !step.is_optional || study.first_actions.len() <= 2, "{}", step.id);
    }
}

#[test]
fn the_puzzles_are_many_and_varied() {
    // A mirrored board, or one with the colours changed, is the same puzzle.
    let shape = |proved: &Proved| {
        let (start, rules) = (proved.puzzle.start, &proved.puzzle.rules);
        let seen = |mirrored: bool| {
            let place = |at: Square| {
                let rank = if start.side_to_move() == Side::White { at.rank() } else { rules.height() - 1 - at.rank() };
                (rank, if mirrored { rules.width() - 1 - at.file() } else { at.file() })
            };
            let pieces = start.pieces().map(|(at, piece)| (place(at), piece.kind, piece.side == start.side_to_move()));
            pieces.collect::<std::collections::BTreeSet<_>>()
        };
        seen(false).min(seen(true))
    };
    assert_eq!(PROVED.iter().map(shape).collect::<HashSet<_>>().len(), PROVED.len());
    assert!(count(|proved| proved.puzzle.rules == Rules::classic()) >= 60);
    assert!(count(|proved| proved.study.length == 1) <= 10);
    assert!(count(|proved| proved.study.length >= 3) >= 25);
    assert!(count(|proved| proved.study.themes.contains(&Theme::Swap)) >= 8);
    assert!(count(|proved| proved.puzzle.player() == Side::Black) >= 10);
}

#[test]
fn the_terrain_changes_the_answer_of_each_puzzle_on_a_map() {
    for Proved { step, puzzle, study, .. } in PROVED.iter().filter(|proved| proved.puzzle.rules != Rules::classic()) {
        let mut flat = puzzle.rules.setup.clone();
        flat.terrain_types.iter_mut().for_each(|terrain| terrain.effect = Effect::None);
        let proof = prover::prove(&Rules::compile(flat), &puzzle.start, puzzle.goal, puzzle.max_moves).finish();
        assert_ne!(proof.actions, study.first_actions, "{}", step.id);
    }
}

#[test]
fn each_chapter_is_harder_than_the_last() {
    let mean_rating = |chapter| {
        let is_own = |proved: &Proved| proved.chapter == chapter && !proved.step.is_optional;
        let own = PROVED.iter().filter(|proved| is_own(proved));
        let sum: usize = own.map(|proved| usize::from(proved.study.rating(&proved.puzzle.rules))).sum();
        sum / count(is_own)
    };
    let means = [0, 1, 2, 3, 4].map(mean_rating);
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn each_later_chapter_keeps_to_its_ideas() {
    let ideas: [&[Theme]; 4] = [
        &[Theme::Race, Theme::Fork],
        &[Theme::Sacrifice],
        &[Theme::Swap],
        &[Theme::Defence, Theme::Zugzwang, Theme::Swap],
    ];
    let is_a_lesson =
        |proved: &&Proved| proved.chapter > 0 && proved.puzzle.goal.is_a_win() && !proved.step.is_optional;
    for proved in PROVED.iter().filter(is_a_lesson) {
        let is_apt = ideas[proved.chapter - 1].iter().any(|theme| proved.study.themes.contains(theme));
        assert!(is_apt, "{}: {:?}", proved.step.id, proved.study.themes);
    }
}

#[test]
fn progress_unlocks_the_next_step_and_survives_an_edited_chapter() {
    let (story, mut progress) = (Campaign::story(), Progress::default());
    assert_eq!(story.last_unlocked(&progress), Some(Place { chapter: 0, step: 0 }));
    story.places_in(0).for_each(|place| progress.award(&story.key(place), Mark::Skipped));
    progress.award("hunter", Mark::Unaided);
    assert_eq!(story.last_unlocked(&progress), Some(Place { chapter: 1, step: 0 }));

    let mut chapters = story.chapters.clone();
    let added = Step { id: "new".into(), ..story.chapters[0].steps[1].clone() };
    chapters[0].steps.insert(0, added);
    let edited = Campaign::of_story(chapters);
    assert_eq!(edited.last_unlocked(&progress), Some(Place { chapter: 1, step: 0 }));
    assert_eq!(edited.mark(Place { chapter: 0, step: 2 }, &progress), Mark::Unaided);
}
