use serde_json::{Value, from_value, json};

use super::pretend::{Network, Visit, player};
use super::visit;
use crate::app::kit::context::Context;
use crate::app::saves::games;
use crate::app::tests::tour::Visitor;
use crate::app::tests::{Device, Driver};
use crate::core::online::DailyEntry;
use crate::core::replaying;
use crate::core::story::daily::Day;

const WAY_IN: [&str; 3] = ["Play online", "Community", "Leaderboards"];

/// Everyone is 70 players, and me far below them. No friend is on it, and nobody is on a weekly board.
fn serve(visit: &mut Visit) {
    let mut region = Value::Null;
    visit.serve_too(move |path, query, body| match path {
        ["me", "region"] => {
            region = body["region"].clone();
            Some(json!({}))
        }
        ["leaderboards", ranking] => {
            let start: usize = query.split_once("before=").map_or(0, |(_, start)| start.parse().unwrap());
            let placing = |place: usize, id: &str, name: &str| {
                let score = if *ranking == "daily" { 7 * place } else { 2_400 - place.min(900) };
                json!({"place": place, "player": player(id, name), "score": score, "provisional": place > 70})
            };
            let names = ["Wren", "WWWWWWWWWWWWWWWWWWWW", "Bold Heron 4", "Tupelo"];
            let other = |place: usize| placing(place, &(100 + place).to_string(), names[(place - 1) % names.len()]);
            let mine = |place| placing(place, "1", "Quiet Kingfisher 27");
            Some(match query {
                _ if *ranking == "weekly" || query.contains("region") && region.is_null() => json!({"items": [], "total": 0}),
                _ if query.contains("friends") => json!({"items": [mine(1)], "total": 1, "mine": mine(1)}),
                _ => json!({
                    "items": (start + 1..=70).take(30).map(other).collect::<Vec<_>>(), "total": 1_000_000,
                    "next": (start + 30 < 70).then(|| (start + 30).to_string()), "mine": mine(482_113), "region": region,
                }),
            })
        }
        _ => None,
    });
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    *driver = Driver::start(&Device::default(), driver.viewport, None);
    let mut visit = visit(driver);
    serve(&mut visit);
    for (names, stop) in [
        (&WAY_IN[..], "leaderboard"),
        (&["Friends"], "leaderboard-friends"),
        (&["Region"], "leaderboard-no-region"),
        (&["Choose a region"], "leaderboard-regions"),
        (&["South and Central Asia", "Leaderboard", "Today's puzzle"], "leaderboard-daily"),
        (&["Everyone", "Leaderboard", "This week's challenge"], "leaderboard-empty"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
}

/// On the pretend device.
fn today() -> Day {
    Day::at(1_798_761_600, 0)
}

fn sent(visit: &Visit, path: &str) -> Vec<Value> {
    visit.called.iter().filter(|(url, ..)| url.ends_with(path)).map(|(.., body)| body.clone()).collect()
}

#[test]
fn my_place_stays_in_view_as_pages_load_and_follows_my_region() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    serve(&mut visit);
    visit.go(&WAY_IN);
    for last in ["Player 30", "Player 60", "Player 70"] {
        visit.find(last);
        visit.pump();
        visit.expect("Your place, place 482113, Quiet Kingfisher 27, 1500?");
    }
    visit.go(&["Region", "Choose a region", "Oceania"]);
    assert_eq!(sent(&visit, "/me/region"), [json!({"region": "oceania"})]);
    assert!(visit.control("Oceania").is_some() && visit.sees("Player 1, place 1, Wren"));
}

#[test]
fn a_daily_solution_waits_until_the_player_goes_online_and_is_sent_once() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    serve(&mut visit);
    let today = today().number();
    visit.go(&["Daily puzzle", "Play", "Hint"]);
    visit.wait(30.0);
    for action in replaying::tests::solution(today).actions {
        visit.play(&action);
        visit.settle();
    }
    visit.pump();
    assert!(visit.called.is_empty() && visit.sees("Solved"));

    visit.restart();
    visit.network = Network::Down;
    visit.go(&["Daily puzzle", "Leaderboard"]);
    visit.network = Network::Up;
    visit.go(&["Try again"]);
    visit.pass(1.0);
    let entry: DailyEntry = from_value(sent(&visit, "/me/daily-puzzles").remove(0)).unwrap();
    assert!(replaying::daily(&entry).is_ok() && entry.slips == 1 && (30..90).contains(&entry.seconds), "{entry:?}");
    assert!(visit.called.last().unwrap().0.ends_with(&format!("/leaderboards/daily?among=everyone&period={today}")));
    visit.restart();
    visit.pass(1.0);
    assert_eq!(sent(&visit, "/me/daily-puzzles").len(), 1);
}

#[test]
fn a_weekly_win_is_sent_at_once_and_replays() {
    let (mut driver, week) = (Driver::new(), replaying::tests::easy_week(today().week() + 1));
    driver.device.date_shift.set(i64::from(week.0 - today().week()) * 7 * 86_400);
    let mut visit = visit(&mut driver);
    serve(&mut visit);
    visit.go(&["Challenges", "Weekly challenge", "Leaderboard", "Back", "Play"]);
    visit.play(&replaying::tests::game(week, 1, true).actions[0]);
    let stored = games::unfinished(&mut Context::new(visit.device.host()).store).remove(0);
    let seed = serde_json::to_value(&stored.record).unwrap()["seed"].as_str().unwrap().parse().unwrap();
    let expected = replaying::tests::game(week, seed, true);
    for action in expected.actions.iter().step_by(2).skip(1) {
        visit.settle();
        visit.play(action);
    }
    visit.pump();
    assert_eq!(sent(&visit, "/me/weekly-challenges"), [json!(expected)]);
    assert_eq!(replaying::weekly(&expected), Ok(()));
}

#[test]
fn stored_results_outlast_a_busy_server_but_not_its_verdict() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online"]);
    visit.device.put("device/results.json", &std::fs::read("tests/fixtures/saves/results-v1.json").unwrap());
    for (refusal, counts) in [(Some("too_fast"), [1, 0]), (Some("not_now"), [2, 1]), (None, [2, 1])] {
        visit.refusal = refusal;
        visit.restart();
        visit.pass(1.0);
        assert_eq!(["/me/daily-puzzles", "/me/weekly-challenges"].map(|path| sent(&visit, path).len()), counts);
    }
}
