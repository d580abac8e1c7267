use serde_json::{Value, from_value, json};

use super::*;
use crate::core::search::Level;
use crate::core::story::foresight::line_as_played;

/// The server's tests send these in. If they stop replaying, so do the results of every copy of the game in use.
const FIXTURE: &str = "tests/fixtures/server/results.json";

pub(crate) fn solution(day: i32) -> DailyEntry {
    let puzzle = Arc::new(Day::at(0, 0).plus(day).puzzle().puzzle());
    let line = line_as_played(Arc::clone(&puzzle), u64::MAX).finish();
    let actions = line.iter().step_by(2).map(|(position, action)| puzzle.rules.write_action(position, *action));
    DailyEntry { day, actions: actions.collect(), seconds: 40, slips: 0 }
}

/// Expert has White. Without `is_honest`, Beginner plays in the rival's place.
pub(crate) fn game(week: Week, seed: u64, is_honest: bool) -> WeeklyEntry {
    let (mut record, mut actions) = (week.game(), Vec::new());
    record.seed = seed;
    while record.timeline.outcome().is_none() {
        let mut thinker = match record.timeline.side_to_move() {
            Side::White => Thinker::new(&record.timeline, Level::Expert, 1),
            Side::Black if is_honest => week.rival().think(&record.timeline, record.turn_seed()),
            Side::Black => Thinker::new(&record.timeline, Level::Beginner, seed),
        };
        let action = std::iter::repeat_with(|| thinker.step(SLICE_NODES)).flatten().next().unwrap();
        actions.push(record.timeline.rules().write_action(record.timeline.position(), action));
        record.timeline.play(action).unwrap();
    }
    WeeklyEntry { week: week.0, seed: seed.to_string(), actions }
}

pub(crate) fn easy_week(from: i32) -> Week {
    (from..).map(Week).find(|week| week.rival().id == "burr").unwrap()
}

#[test]
fn a_daily_puzzle_counts_only_if_it_is_solved() {
    for day in 20_000..20_007 {
        let entry = solution(day);
        assert_eq!(daily(&entry), Ok(()));
        let changed = |actions: &[String]| daily(&DailyEntry { actions: actions.to_vec(), ..entry.clone() });
        assert_eq!(changed(&entry.actions[..1]), Err("it does not solve the puzzle".to_owned()));
        assert!(changed(&[entry.actions.clone(), entry.actions.clone()].concat()).is_err());
        assert!(changed(&["z9z9".to_owned()]).is_err() && daily(&DailyEntry { day: day + 1, ..entry }).is_err());
    }
}

#[test]
fn a_weekly_challenge_counts_only_against_the_rivals_own_replies() {
    for week in (2_900..2_903).map(Week) {
        let honest = weekly(&game(week, 1, true));
        assert!(honest.is_ok() || honest == Err("it does not win the game".to_owned()), "{week:?}: {honest:?}");
        assert!(weekly(&game(week, 1, false)).unwrap_err().contains("would not have played"), "{week:?}");
    }
}

#[test]
fn results_from_the_released_game_still_replay() {
    let fixture: Value = serde_json::from_slice(&std::fs::read(FIXTURE).unwrap()).unwrap();
    assert_eq!(daily(&from_value(fixture["daily"].clone()).unwrap()), Ok(()));
    for mut entry in from_value::<[WeeklyEntry; 2]>(fixture["weekly"].clone()).unwrap() {
        assert_eq!(weekly(&entry), Ok(()));
        entry.actions.pop();
        assert_eq!(weekly(&entry), Err("it does not win the game".to_owned()));
    }
}

#[test]
#[ignore = "writes the fixture"]
fn write_results_fixture() {
    let week = easy_week(2_900);
    let mut wins: Vec<_> = (1..9).map(|seed| game(week, seed, true)).filter(|entry| weekly(entry).is_ok()).collect();
    wins.sort_by_key(|entry| entry.actions.len());
    let fixture = json!({"daily": solution(week.monday().number()), "weekly": [wins.first(), wins.last()]});
    std::fs::write(FIXTURE, format!("{fixture}\n")).unwrap();
}
