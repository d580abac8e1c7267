use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::pretend::{HOME, Network, Visit, player};
use super::{BLITZ, visit};
use crate::app::host::Request;
use crate::app::tests::tour::Visitor;
use crate::app::tests::{Device, Driver};
use crate::core::online::{Ask, Format, Verdict};
use crate::core::play::{Command, Seat};
use crate::core::tournament::{Next, Tally, Tournament};

const NAMES: [&str; 6] = ["Wren", "Quiet Kingfisher 27", "WWWWWWWWWWWWWWWWWWWW", "Tupelo", "Bold Heron 4", "sedge_1"];
/// The seed of the player, whose id is "1".
const MINE: u32 = 2;

/// A real tournament behind the pretend server.
struct Cup {
    play: Tournament,
    /// Laid over what it adds up to.
    extras: Value,
}

type Shared = Rc<RefCell<Cup>>;

fn entrant(seed: u32) -> Value {
    let id = if seed == MINE { 1 } else { 100 + seed };
    player(&id.to_string(), NAMES.get(seed as usize - 1).unwrap_or(&"Gentle Otter 310"))
}

impl Cup {
    fn view(&self, round: Option<u32>) -> Value {
        let Cup { play, extras } = self;
        let (count, order) = (play.withdrawn.len() as u32, play.standings());
        let is_over = play.round() > 0 && play.next() == Next::Over;
        let standing = |tally: &Tally| {
            json!({
                "player": entrant(tally.seed), "seed": tally.seed, "rating": 1800 - 25 * tally.seed,
                "withdrawn": play.withdrawn[tally.seed as usize - 1], "points": tally.half_points as f32 / 2.0,
                "buchholz": tally.buchholz as f32 / 2.0, "sonneborn_berger": tally.sonneborn_berger as f32 / 4.0,
            })
        };
        let mut pairings = play.pairings.clone();
        pairings.retain(|pairing| play.format == Format::Knockout || pairing.round == round.unwrap_or(play.round()));
        let mut card = json!({
            "id": "7", "name": "The Great Saturday Night Riverbank Open", "format": play.format, "host": entrant(1),
            "terms": {"rules": "classic", "title": "Classic", "pool": "wachesaw", "clock": BLITZ, "rated": true, "pie": false, "tournament": fixture()},
            "phase": if is_over { "finished" } else if play.round() > 0 { "playing" } else { "open" },
            "round": play.round(), "rounds": play.format.rounds(count, play.most_rounds), "entrants": count,
            "winner": is_over.then(|| entrant(order[0].seed)), "joined": play.withdrawn.get(MINE as usize - 1) == Some(&false),
        });
        card.as_object_mut().unwrap().extend(extras.as_object().unwrap().clone());
        json!({"card": card, "standings": order.iter().map(standing).collect::<Vec<_>>(), "pairings": pairings})
    }

    fn begin_round(&mut self) {
        let Next::Round(mut round) = self.play.next() else { panic!("no round is due") };
        round.iter_mut().for_each(|pairing| pairing.game = pairing.second.map(|_| "9".to_owned()));
        self.play.pairings.extend(round);
    }

    fn win_round(&mut self) {
        let has_white = self.play.pairings.iter().any(|pairing| pairing.verdict.is_none() && pairing.first == MINE);
        self.finish_round(&[if has_white { Verdict::First } else { Verdict::Second }]);
    }

    fn finish_round(&mut self, verdicts: &[Verdict]) {
        let open = self.play.pairings.iter_mut().filter(|pairing| pairing.verdict.is_none());
        open.zip(verdicts.iter().cycle()).for_each(|(pairing, &verdict)| pairing.verdict = Some(verdict));
    }
}

fn fixture() -> Value {
    json!({"id": "7", "wait_seconds": 60})
}

fn serve(visit: &mut Visit, format: Format, entrants: usize, extras: Value) -> Shared {
    let play = Tournament { format, most_rounds: 3, withdrawn: vec![false; entrants], pairings: Vec::new() };
    let shared = Rc::new(RefCell::new(Cup { play, extras }));
    let cup = Rc::clone(&shared);
    visit.serve_too(move |path, query, body| {
        let mut cup = cup.borrow_mut();
        match path {
            ["tournaments"] if body.is_null() => {
                let is_listed = query.ends_with("open") || query.ends_with("mine");
                return Some(json!({"items": Vec::from_iter(is_listed.then(|| cup.view(None)["card"].take()))}));
            }
            ["tournaments"] | ["tournaments", "7"] => {}
            ["tournaments", "7", "join"] => cup.play.withdrawn.push(false),
            ["tournaments", "7", "withdraw"] => cup.play.withdrawn[MINE as usize - 1] = true,
            ["tournaments", "7", "start"] => cup.begin_round(),
            ["tournaments", ..] => return Some(json!({"error": {"code": "not_found", "message": "no"}})),
            _ => return None,
        }
        Some(cup.view(query.rsplit('=').next().and_then(|round| round.parse().ok())))
    });
    shared
}

fn follow_link(visit: &mut Visit, id: &str) {
    visit.open(&format!("{HOME}/#wzo1.tournament.{id}"));
    visit.pump();
}

fn change(visit: &mut Visit, cup: &Shared, change: impl FnOnce(&mut Cup)) {
    change(&mut cup.borrow_mut());
    visit.tell(json!({"type": "changed", "topic": "tournament/7"}));
    visit.pass(2.0);
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    *driver = Driver::start(&Device::default(), driver.viewport, None);
    let mut visit = visit(driver);
    let cup = serve(&mut visit, Format::Knockout, 11, json!({"next_in_ms": 272_000}));
    for (names, stop) in [
        (&["Play online", "Community", "Tournaments"][..], "tournaments"),
        (&["Live"], "tournaments-none"),
        (&["Host a tournament"], "tournament-form"),
        (&["In an hour", "Open to anyone"], "tournament-form-end"),
        (&["Create"], "tournament-open"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
    change(&mut visit, &cup, |cup| {
        cup.extras = json!({});
        cup.begin_round();
        cup.finish_round(&[Verdict::First, Verdict::SecondByForfeit]);
        cup.begin_round();
        cup.play.pairings[8].verdict = Some(Verdict::Second);
    });
    look("tournament-bracket", &mut visit);
    let cup = serve(&mut visit, Format::Swiss, 5, json!({"next_in_ms": 14_000}));
    change(&mut visit, &cup, |cup| {
        for _ in 0..2 {
            cup.begin_round();
            cup.finish_round(&[Verdict::Draw, Verdict::Second]);
        }
    });
    look("tournament-standings", &mut visit);
    visit.go(&["Games"]);
    look("tournament-games", &mut visit);
}

#[test]
fn a_link_leads_to_joining_and_the_game_finds_the_player_even_after_a_restart() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    serve(&mut visit, Format::Swiss, 1, json!({"next_in_ms": 90_000}));
    follow_link(&mut visit, "7");
    visit.expect("Starts in 1:30");
    visit.pass(5.0);
    assert!((24..=27).any(|seconds| visit.sees(&format!("Starts in 1:{seconds}"))));
    visit.go(&["Join"]);
    visit.expect("You are in");

    visit.asked.clear();
    visit.restart();
    visit.tournament = Some(fixture());
    visit.pump();
    assert_eq!(visit.count(|ask| matches!(ask, Ask::Hello { .. })), 1);
    visit.begin();
    assert!(visit.sees("forfeits") && visit.control("Abort").is_none());
    visit.apply(Seat::Second, Command::Resign);
    visit.pump();
    assert!(visit.control("Rematch").is_none());
    visit.go(&["Tournament"]);
    visit.expect("Riverbank");
}

#[test]
fn a_host_invites_and_starts_and_the_bracket_follows_the_play() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    let cup = serve(&mut visit, Format::Knockout, 5, json!({"host": entrant(MINE)}));
    visit.go(&["Play online", "Community", "Tournaments", "Host a tournament", "Knockout", "5+5", "Create"]);
    let (_, _, wish) = visit.called.iter().find(|(url, ..)| url.ends_with("/tournaments")).unwrap();
    let sent = [&wish["name"], &wish["format"], &wish["rules"], &wish["clock"]["seconds"]];
    assert_eq!(json!(sent), json!(["Friendly Cup", "knockout", "classic", 300]));
    visit.go(&["Invite"]);
    let link = format!("{HOME}/#wzo1.tournament.7");
    assert!(visit.requests.iter().any(|request| matches!(request, Request::Share { code, .. } if *code == link)));
    visit.go(&["Start"]);
    visit.expect("You have a bye");
    visit.go(&["Withdraw", "Not now"]);
    for _ in 0..2 {
        change(&mut visit, &cup, |cup| {
            cup.win_round();
            cup.begin_round();
        });
    }
    visit.find("Round 3 game 1");
    assert!(visit.sees("Final") && visit.sees("Your game is on"));
    change(&mut visit, &cup, Cup::win_round);
    visit.expect("You won the tournament");
    let calls = visit.called.len();
    visit.pass(20.0);
    assert_eq!(visit.called.len(), calls, "a finished tournament is not fetched again");
}

#[test]
fn a_swiss_shows_any_round_and_outlasts_a_lost_connection() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    let cup = serve(&mut visit, Format::Swiss, 4, json!({}));
    follow_link(&mut visit, "7");
    change(&mut visit, &cup, |cup| {
        cup.begin_round();
        cup.finish_round(&[Verdict::Draw]);
        cup.begin_round();
    });
    visit.go(&["Games", "Round before"]);
    visit.expect("Round 1 game 1, Wren ½");
    visit.network = Network::Down;
    visit.pass(9.0);
    assert!(visit.control("Try again").is_some() && visit.sees("Round 2 of 3"));
    visit.network = Network::Up;
    cup.borrow_mut().finish_round(&[Verdict::First]);
    visit.pass(9.0);
    visit.go(&["Withdraw"]);
    assert!(visit.sees("Join again") && visit.control("Join").is_some() && visit.control("Try again").is_none());
    follow_link(&mut visit, "8");
    visit.expect("There is no such tournament");
}
