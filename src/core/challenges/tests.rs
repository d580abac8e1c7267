use std::collections::HashSet;
use std::time::Duration;

use super::deeds::{Deed, Deeds};
use super::journal::{Journal, Learning, Medal};
use super::practice::{Drill, Topic};
use super::puzzle_run::PuzzleRun;
use super::weekly::{CHALLENGES, DEALS, Week};
use crate::core::random::Random;
use crate::core::story::daily::Day;
use crate::core::wachesaw::{Goal, Rules, prover};
use crate::core::{Game, Timeline, chess_gold};

fn random_journal(random: &mut Random) -> Journal {
    let mut journal = Journal::default();
    for _ in 0..12 {
        let (day, number) = (Day::monday_of(random.below(3) as i32), random.below(4));
        match random.below(8) {
            0 => journal.runs.raise(day, number as u32),
            1 => journal.weeks.raise(Week::of(day), [Medal::Tried, Medal::Won, Medal::Unaided][number % 3]),
            2 => journal.note_daily(day, |result| (result.failures, result.is_solved) = (number as u32, number > 1)),
            3 => journal.lessons.raise("swap".to_owned(), [Learning::PassedOver, Learning::Done][number % 2]),
            4 => journal.puzzle_ratings.raise(day, (number as u32, random.below(900) as u16)),
            5 => drop(journal.conquests.insert(number.to_string())),
            6 => drop(journal.achievements.insert(number.to_string(), day)),
            _ => drop(journal.practised.entry("fork".to_owned()).or_default().insert(number)),
        }
    }
    journal
}

#[test]
fn journals_merge_the_same_in_any_order_and_any_number_of_times() {
    let merged = |journals: &[&Journal]| {
        let mut all = Journal::default();
        journals.iter().for_each(|&journal| all.merge(journal.clone()));
        all
    };
    let mut random = Random::new(1);
    for _ in 0..100 {
        let [a, b, c] = [(); 3].map(|()| random_journal(&mut random));
        assert_eq!(merged(&[&a]), a);
        assert_eq!(merged(&[&a, &b, &c]), merged(&[&c, &merged(&[&b, &a]), &c, &a]));
        assert_eq!(serde_json::from_str::<Journal>(&serde_json::to_string(&a).unwrap()).unwrap(), a);
    }
}

#[test]
fn practice_goes_through_a_whole_topic_before_it_repeats() {
    for topic in Topic::ALL {
        let (mut journal, count) = (Journal::default(), topic.entries().count());
        let mut drill = Drill::start(topic, &journal, 700);
        assert!(count >= 25, "{topic:?} has {count}");
        for _ in 0..25 {
            drill.solve(&mut journal);
            drill = drill.next(&journal, 700);
        }
        assert_eq!(topic.solved(&journal), 25);
    }
}

#[test]
fn a_run_grows_harder_never_repeats_and_charges_for_a_miss() {
    let (mut run, spared) = (PuzzleRun::new(3), Day::monday_of(0).puzzle());
    let mut drawn = Vec::new();
    for number in 0..50 {
        drawn.push(run.draw(&[spared]));
        run.record(drawn[number], number % 10 > 0);
    }
    assert_eq!(drawn.iter().chain([&spared]).map(|entry| entry.id()).collect::<HashSet<_>>().len(), 51);
    assert!(drawn[0].actions == 2 && drawn[0].rating < 600 && drawn[49].rating > 1400);
    assert_eq!((run.score(), run.missed().count(), run.time_left()), (45, 5, Duration::from_secs(130)));
}

#[test]
fn no_week_is_decided_from_the_start_or_like_the_one_before() {
    for week in (0..CHALLENGES.len() * DEALS).map(|number| Week(number as i32)) {
        let rules = week.rules();
        assert!(week.game().rival.is_some() && !rules.setup.description.is_empty());
        assert_ne!(rules.name(), Week(week.0 - 1).rules().name());
        for start in [rules.start(), rules.start().passed()] {
            assert_eq!(prover::prove(&rules, &start, Goal::Any, 3).finish().win_in, None, "{week:?}, {}", rules.name());
        }
    }
}

#[test]
fn a_week_is_the_same_from_monday_to_sunday_and_in_every_release() {
    let monday = Day::at(1_799_020_800, 0);
    assert_eq!([-1, 0, 6, 7].map(|days| Week::of(monday.plus(days)).0 - 2975), [-1, 0, 0, 1]);
    let rules = Week(2975).rules();
    assert_eq!(
        (Week(2975).monday(), rules.write_position(&rules.start()).as_str()),
        (monday, "kbqbrnrb/8/8/8/BRQRKNBN w")
    );
}

fn deeds_of<G: Deeds>(rules: std::sync::Arc<G>, position: &str, actions: &str) -> Vec<Deed> {
    let mut timeline = Timeline::<G>::from_position(rules.clone(), rules.read_position(position).unwrap());
    for action in actions.split(' ') {
        assert!(timeline.play(rules.read_action(action).unwrap()).is_ok(), "{action}");
    }
    G::deeds(&timeline, timeline.outcome().unwrap().winner.unwrap())
}

#[test]
fn each_deed_is_seen_where_it_was_done_and_nowhere_else() {
    use Deed::*;
    for (position, actions, deeds) in [
        ("4k/5/B4/5/K4 w", "a3b4 e5e4 b4a5", &[RunnerCrossed, Swift, Bloodless][..]),
        ("5/2N2/1R3/4k/K4 w", "b3c4 e2e1 c4c5", &[SwappedIntoPlace, Swift, Bloodless]),
        ("rqb1k/5/5/1N3/K4 w", "b2c4 a5a4 c4e5", &[TraderTookChief, Swift, Outnumbered]),
        ("5/3kb/2r2/1q3/K4 w", "a1b2 e4d5 b2c3 d5e4 c3d4", &[ChiefTookChief, Swift, Untouched]),
    ] {
        assert_eq!(deeds_of(Rules::classic(), position, actions), deeds);
    }
    let hunt = Rules::built_in("great-hunt").unwrap();
    assert_eq!(deeds_of(hunt, "4r/5/2k2/5/5/5/K4 b", "c5c4 a1a2 e7e6 a2a1 e6e7"), [EnemyBurned]);
    let gold = || chess_gold::Rules::built_in("chess-gold").unwrap();
    assert_eq!(deeds_of(gold(), "8/8/8/8/8/8/5Kpp/6rk w - - 0 30 gold=3/0", "N@g3"), [MateByPlacement]);
    assert_eq!(deeds_of(gold(), "8/8/8/8/4N3/8/5Kpp/6rk w - - 0 30 gold=3/0", "e4g3"), []);
}
