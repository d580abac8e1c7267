use serde_json::{Value, json};

use super::pretend::{HOME, Visit, player};
use super::visit;
use crate::app::host::Clock;
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;

const TO_CLUBS: [&str; 3] = ["Play online", "Community", "Clubs"];
const NAMES: [&str; 3] = ["Cypress Knees", "WWWWWWWWWWWWWWWWWWWWWWWW", "Otters"];

/// The player's own is number 1.
fn club(id: usize) -> Value {
    let emblem = json!({"shape": (id + 3) % 4, "pattern": id % 4, "color": id * 3 % 8, "sign": id - 1});
    json!({"id": id.to_string(), "name": NAMES[(id - 1) % 3], "emblem": emblem, "members": id * 3, "points": 36 - id * 3, "wins": 12 - id, "losses": 2, "draws": 0})
}

fn view(id: usize, role: Option<&str>) -> Value {
    json!({"club": club(id), "motto": "Slow water, quick hands.", "closed": id == 3, "leader": player("7", "Heron"), "place": id, "role": role})
}

fn membership(role: Option<&str>) -> Value {
    json!({"club": role.map(|_| club(1)), "role": role})
}

/// Club 2 has offered it to the player's.
fn summary(stage: &str, closes_at: i64) -> Value {
    let terms = json!({"rules": "classic", "title": "Classic", "pool": "wachesaw", "clock": {"days": 1}, "rated": false, "pie": false});
    let [home, away] = [(2, 0, 1), (1, 2, 0)]
        .map(|(id, score, waiting)| json!({"club": club(id), "score": score, "waiting": waiting}));
    json!({"id": "5", "home": home, "away": away, "terms": terms, "boards": 4, "stage": stage, "closes_at": closes_at})
}

/// A server on which the player has this role in club 1.
fn with_clubs<'a>(driver: &'a mut Driver, mut role: Option<&'static str>) -> Visit<'a> {
    let mut visit = visit(driver);
    let closes_at = (visit.device.unix_time() + 5 * 86_400) * 1000;
    let (mut stage, mut games) = ("offered", Vec::new());
    visit.serve_too(move |path, query, body| {
        match path {
            ["clubs"] if !body.is_null() => role = Some("leader"),
            ["clubs", _, "join"] => role = Some("member"),
            ["me", "leave-club"] => role = None,
            ["club-matches", _, "accept"] => {
                stage = "playing";
                games.push(json!({"game": "8", "home": player("4", "Mink"), "away": player("7", "Heron"), "home_score": 0}));
            }
            ["club-matches", _, "sit"] => games.push(json!({"game": "9", "home": player("2", "Burr"), "away": player("1", "Me")})),
            _ => {}
        }
        Some(match path {
            ["clubs"] if !body.is_null() => view(1, role),
            ["clubs"] if query.is_empty() => json!({"items": Vec::from_iter((1..=12).map(club))}),
            ["clubs"] => json!({"items": Vec::from_iter((query == "name=Ot").then(|| club(3)))}),
            ["clubs", id] | ["clubs", id, "charter"] => view(id.parse().unwrap(), role.filter(|_| *id == "1")),
            ["clubs", _, "members"] => {
                let people = [("5", "Sedge", "applicant"), ("7", "Heron", "officer"), ("6", "Tupelo", "member")];
                let shown = people.into_iter().skip(usize::from(!matches!(role, Some("leader" | "officer"))));
                json!({"items": Vec::from_iter(shown.map(|(id, name, role)| json!({"player": player(id, name), "role": role, "points": 5, "games": u8::from(id != "5")})))})
            }
            ["clubs", _, "matches"] => json!({"items": [summary(stage, closes_at)]}),
            ["players", _, "club"] => membership(role),
            ["club-matches"] | ["club-matches", _] => json!({"summary": summary(stage, closes_at), "games": games, "membership": membership(role), "seated": false}),
            _ => return None,
        })
    });
    visit
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    let mut visit = with_clubs(driver, None);
    visit.answers.insert("/clubs".into(), json!({"items": []}));
    visit.go(&TO_CLUBS);
    look("clubs-none", &mut visit);
    visit.answers.clear();
    visit.go(&["Start a club", "Sign"]);
    look("clubs-founding", &mut visit);
    visit.fill("Name", NAMES[0]);
    for (names, stop) in [
        (&["Start the club"][..], "clubs-own"),
        (&["Player 3"], "clubs-member"),
        (&["Cancel", "Back"], "clubs"),
        (&["Match 1", "Accept"], "clubs-match"),
        (&["Club 1", "Matches"], "clubs-other"),
        (&["Offer a match"], "clubs-offering"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
}

#[test]
fn a_club_is_founded_with_the_emblem_that_was_put_together() {
    let mut driver = Driver::new();
    let mut visit = with_clubs(&mut driver, None);
    visit.go(&TO_CLUBS);
    visit.go(&[
        "Start a club",
        "Shape 3",
        "Pattern",
        "Pattern 2",
        "Colour",
        "Colour 8",
        "Sign",
        "Sign 12",
        "Closed",
        "Start the club",
    ]);
    visit.expect("has 3 to 24 characters");
    visit.fill("Name", "Otters");
    visit.refusal = Some("name_taken");
    visit.go(&["Start the club"]);
    visit.expect("taken");
    visit.go(&["Start the club"]);
    let emblem = json!({"shape": 2, "pattern": 1, "color": 7, "sign": 11});
    assert_eq!(visit.posted_to("/clubs")[1], &json!({"name": "Otters", "motto": "", "emblem": emblem, "closed": true}));
    visit.go(&["Edit"]);
    visit.fill("Motto", "Swim on");
    visit.go(&["Save"]);
    assert_eq!(visit.posted_to("/clubs/1/charter")[0]["motto"], "Swim on");
}

#[test]
fn a_club_is_found_by_name_or_link_and_joined_left_or_reported() {
    let mut driver = Driver::new();
    let mut visit = with_clubs(&mut driver, None);
    visit.go(&TO_CLUBS);
    visit.fill("Find a club", "Ot");
    visit.pump();
    visit.go(&["Club 1"]);
    visit.expect("Ask to join");
    visit.go(&["Report", "Send report"]);
    assert_eq!(visit.posted_to("/reports"), [&json!({"kind": "club", "id": "3", "reason": "offensive", "note": ""})]);
    visit.open(&format!("{HOME}/#wzo1.club.1"));
    visit.pump();
    visit.go(&["Join", "Leave", "Cancel"]);
    assert!(visit.posted_to("/me/leave-club").is_empty());
    visit.go(&["Leave", "Leave"]);
    assert_eq!(visit.posted_to("/me/leave-club").len(), 1);
}

#[test]
fn each_role_is_offered_only_what_it_can_do() {
    let mut driver = Driver::new();
    let mut visit = with_clubs(&mut driver, Some("leader"));
    visit.go(&TO_CLUBS);
    visit.go(&[
        "Club",
        "Admit",
        "Player 3",
        "Make officer",
        "Player 2",
        "Make leader",
        "Hand over",
        "Player 3",
        "Remove",
        "Remove",
    ]);
    let given = [("5", Some("member")), ("6", Some("officer")), ("7", Some("leader")), ("6", None)];
    assert_eq!(
        json!(visit.posted_to("/roles")),
        json!(given.map(|(player, role)| json!({"player": player, "role": role})))
    );

    let mut visit = with_clubs(&mut driver, Some("officer"));
    visit.go(&TO_CLUBS);
    visit.go(&["Club", "Player 3"]);
    assert!(visit.sees("Remove") && !visit.sees("Make officer"));

    let mut visit = with_clubs(&mut driver, Some("member"));
    visit.go(&TO_CLUBS);
    visit.go(&["Match 1"]);
    assert!(!visit.sees("Accept"));
    visit.go(&["Club 1"]);
    assert!(!visit.sees("Offer a match") && !visit.sees("Join"));
}

#[test]
fn a_match_is_offered_or_accepted_and_sitting_down_opens_the_game() {
    let mut driver = Driver::new();
    let mut visit = with_clubs(&mut driver, Some("officer"));
    visit.go(&TO_CLUBS);
    visit.go(&["Club 2", "Offer a match", "3 days", "8", "Send the offer"]);
    let offer = json!({"against": "2", "rules": "classic", "clock": {"days": 3}, "rated": false, "boards": 8});
    assert_eq!(visit.posted_to("/club-matches"), [&offer]);
    visit.go(&["Accept"]);
    visit.expect("Games begun: 1 of 4");
    visit.go(&["Play for the club"]);
    visit.pass(0.5);
    visit.expect("a1");
    visit.go(&["Back"]);
    visit.expect("See the game");
}
