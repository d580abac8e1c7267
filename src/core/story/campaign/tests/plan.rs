//! The shape of the story: what it asks, in what order, and what a returning player finds.

use serde_json::json;

use super::super::{Campaign, FIRST_EDITION};
use super::{PROVED, Proved, count};
use crate::core::story::chapter::Activity;
use crate::core::story::progress::{Mark, Progress};
use crate::core::wachesaw::{Effect, Goal, Rules};

fn effects(rules: &Rules) -> Vec<Effect> {
    let is_used = |&effect: &Effect| rules.setup.squares().any(|at| rules.setup.terrain_at(at).effect == effect);
    Effect::NAMES
        .into_iter()
        .map(|(_, effect)| effect)
        .filter(|&effect| effect != Effect::None)
        .filter(is_used)
        .collect()
}

fn on_the_way() -> impl Iterator<Item = &'static Proved> {
    PROVED.iter().filter(|proved| !proved.step.is_optional)
}

#[test]
fn the_way_through_has_every_goal_and_plenty_of_terrain() {
    let count = |test: fn(&Proved) -> bool| on_the_way().filter(|proved| test(proved)).count();
    assert!(count(|proved| proved.puzzle.goal == Goal::Survive) >= 6);
    assert!(count(|proved| matches!(proved.puzzle.goal, Goal::Reach { .. })) >= 6);
    assert!(count(|proved| !effects(&proved.puzzle.rules).is_empty()) >= 18);
}

#[test]
fn no_more_than_three_puzzles_of_one_kind_come_in_a_row() {
    let puzzles: Vec<&Proved> = on_the_way().collect();
    let kind = |proved: &Proved| std::mem::discriminant(&proved.puzzle.goal);
    for run in puzzles.chunk_by(|one, next| kind(one) == kind(next)) {
        assert!(run.len() <= 3, "from {}", run[0].step.id);
    }
}

#[test]
fn each_terrain_first_comes_alone_in_a_short_puzzle_that_speaks_of_it() {
    for (effect, word) in [
        (Effect::Fire, "fire"),
        (Effect::River, "river"),
        (Effect::Marsh, "marsh"),
        (Effect::Bluff, "bluff"),
        (Effect::Flood, "water"),
    ] {
        let Proved { step, puzzle, .. } =
            on_the_way().find(|proved| effects(&proved.puzzle.rules).contains(&effect)).unwrap();
        assert_eq!(effects(&puzzle.rules), [effect], "{}", step.id);
        assert!(
            puzzle.description.contains(word) && puzzle.max_moves <= 3 && puzzle.start.pieces().count() <= 5,
            "{}",
            step.id
        );
    }
}

#[test]
fn each_chapter_has_a_match_and_ends_in_a_set_piece_on_its_own_map_and_three_hard_puzzles() {
    for (index, chapter) in Campaign::story().chapters.iter().enumerate() {
        let played = chapter.steps.iter().filter(|step| !matches!(step.activity, Activity::Dialog(_)));
        let [.., set_piece, first, second, third] = played.collect::<Vec<_>>()[..] else { panic!("too short") };
        assert!(chapter.steps.iter().any(|step| matches!(step.activity, Activity::Match(_))) && !set_piece.is_optional);
        let map = &set_piece.puzzle().unwrap().rules;
        assert_eq!(count(|proved| proved.puzzle.rules.setup.name == map.setup.name), 1, "{}", set_piece.id);
        assert!([first, second, third].iter().all(|step| step.is_optional && step.puzzle().unwrap().max_moves >= 4));
        assert_eq!(count(|proved| proved.chapter == index && proved.step.is_optional), 3);
    }
}

#[test]
fn wherever_a_player_of_the_first_edition_stopped_nothing_is_locked_again() {
    let (story, ids) = (Campaign::story(), FIRST_EDITION.split_whitespace().collect::<Vec<_>>());
    let places: Vec<_> = ids.iter().map(|id| story.way_through().find(|&at| story.key(at) == *id).expect(id)).collect();
    assert!(places.is_sorted());
    for passed in 0..=ids.len() {
        let steps: serde_json::Map<_, _> =
            ids[..passed].iter().map(|&id| (id.into(), json!({"mark": "done"}))).collect();
        let mut progress: Progress = serde_json::from_value(json!({ "steps": steps })).unwrap();
        let frontier = story.frontier(&progress);
        assert_eq!(frontier.map(|at| at.chapter), places.get(passed).map(|at| at.chapter), "chapters finished");
        // Passing a step that was put in must not lock the old one behind a second.
        frontier.into_iter().for_each(|next| progress.award(&story.key(next), Mark::Done));
        let saved: Progress = serde_json::from_value(json!(progress)).unwrap();
        assert!(places.iter().take(passed + 1).all(|&at| story.is_open(at, story.last_unlocked(&saved))), "{passed}");
    }
}

#[test]
fn a_new_player_skips_no_new_step_and_the_hard_puzzles_wait_for_the_credits() {
    let (story, mut progress) = (Campaign::story(), Progress::default());
    let open = |progress: &Progress| {
        let last = story.last_unlocked(progress);
        story.places().filter(|&place| story.is_open(place, last)).count()
    };
    for (passed, place) in story.way_through().enumerate() {
        assert_eq!(open(&progress), passed + 1);
        progress.award(&story.key(place), Mark::Done);
    }
    assert_eq!(open(&progress), story.places().count());
}
