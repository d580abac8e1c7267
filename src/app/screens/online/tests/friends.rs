use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::pretend::{CODE, HOME, Visit, player};
use super::visit;
use crate::app::host::Request;
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;

const TO_FRIENDS: [&str; 3] = ["Play online", "Community", "Friends"];

/// The other players, whose ids begin at 2.
#[derive(Clone)]
pub(super) struct Circle(Rc<RefCell<Vec<Value>>>);

impl Circle {
    /// Each by name and tie.
    pub fn of(people: &[(&str, &str)]) -> Circle {
        let known = |(id, (name, tie)): (u32, &(&str, &str))| json!({"player": player(&id.to_string(), name), "tie": tie, "online": false, "wins": 0, "losses": 0, "draws": 0});
        Circle(Rc::new(RefCell::new((2..).zip(people).map(known).collect())))
    }

    fn set(&self, index: usize, fields: Value) {
        self.0.borrow_mut()[index].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    }

    fn answer(&self, path: &[&str]) -> Option<Value> {
        let mut people = self.0.borrow_mut();
        let with = |ties: &[&str]| {
            Vec::from_iter(people.iter().filter(|known| ties.iter().any(|tie| known["tie"] == *tie)).cloned())
        };
        let (who, deed) = match path {
            ["me", "friends"] => return Some(json!({"items": with(&["asking", "friend", "asked"])})),
            ["me", "blocks"] => {
                return Some(json!({"items": Vec::from_iter(with(&["blocked"]).iter().map(|known| &known["player"]))}));
            }
            ["me", "inbox"] => {
                return Some(
                    json!({"invitations": [], "friend_requests": with(&["asking"]).len(), "friends_online": 0}),
                );
            }
            ["challenges", _, "invite"] => return Some(invitation(player("1", "Me"), people[0]["player"].clone())),
            ["players", who] => (*who, ""),
            ["players", who, deed @ ("tie" | "befriend" | "unfriend" | "block" | "unblock")] => (*who, *deed),
            _ => return None,
        };
        let Some(known) =
            people.iter_mut().find(|known| known["player"]["id"] == who || known["player"]["name"] == who)
        else {
            return (who != "1").then(|| json!({"error": {"code": "not_found", "message": "no"}}));
        };
        known["tie"] = match deed {
            "" => {
                let ratings = ["wachesaw", "chess", "chess_gold"]
                    .map(|pool| json!({"pool": pool, "rating": {"value": 1620, "provisional": false}, "games": 9}));
                return Some(
                    json!({"player": known["player"], "joined_at": 0, "wins": 5, "losses": 4, "draws": 0, "ratings": ratings}),
                );
            }
            "befriend" => json!(if known["tie"] == "asking" { "friend" } else { "asked" }),
            "block" => json!("blocked"),
            "tie" => known["tie"].clone(),
            _ => json!("none"),
        };
        Some(known.clone())
    }
}

fn invitation(challenger: Value, invitee: Value) -> Value {
    let terms = json!({"rules": "classic", "title": "Classic", "pool": "wachesaw", "clock": {"days": 3}, "rated": false, "pie": false});
    json!({"code": CODE, "challenger": challenger, "invitee": invitee, "rating": {"value": 1500, "provisional": true}, "terms": terms, "side": "random", "public": false, "expires_at": 0})
}

pub(super) fn with_friends<'a>(driver: &'a mut Driver, circle: &Circle) -> Visit<'a> {
    let (mut visit, circle) = (visit(driver), circle.clone());
    visit.serve_too(move |path, _, _| circle.answer(path));
    visit
}

fn be_invited(visit: &mut Visit) {
    let challenge = invitation(player("2", "Burr"), player("1", "Me"));
    visit
        .answers
        .insert("/me/inbox".into(), json!({"invitations": [challenge], "friend_requests": 1, "friends_online": 1}));
    visit.answers.insert(format!("/challenges/{CODE}"), challenge.clone());
    visit.tell(json!({"type": "invited", "challenge": challenge}));
    visit.hear_that(json!({"type": "changed", "topic": "friends"}));
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    let mut visit = with_friends(driver, &Circle::of(&[]));
    visit.go(&TO_FRIENDS[..2]);
    look("community", &mut visit);
    visit.go(&["Friends"]);
    look("friends-none", &mut visit);
    let people = [
        ("WWWWWWWWWWWWWWWWWWWW", "asking"),
        ("Tupelo", "friend"),
        ("Calm Egret 52", "friend"),
        ("Sedge", "asked"),
        ("Pest", "blocked"),
    ];
    let circle = Circle::of(&people);
    circle.set(1, json!({"online": true, "game": "9", "wins": 12, "losses": 9, "draws": 1}));
    let mut visit = with_friends(driver, &circle);
    for (names, stop) in [
        (&TO_FRIENDS[..], "friends"),
        (&["Add by name", "Name"], "friends-adding"),
        (&["Back", "Player 2"], "friends-profile"),
        (&["Report or block"], "safety-report"),
        (&["Block"], "safety-block"),
        (&["Cancel", "Back", "Invite"], "friends-terms"),
        (&["Invite"], "friends-invited"),
        (&["Back", "Back", "Back", "Safety"], "safety"),
        (&["Back", "Back", "Challenge", "Wachesaw", "Start", "Invite a friend"], "friends-picker"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
    let mut visit = with_friends(driver, &circle);
    visit.go(&["Play online"]);
    be_invited(&mut visit);
    look("friends-invitation", &mut visit);
}

#[test]
fn a_friend_is_added_by_name_and_a_wrong_name_is_explained() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[("Burr", "none")]));
    visit.go(&TO_FRIENDS);
    visit.expect("No friends yet");
    visit.go(&["Add by name"]);
    for name in ["Bur", "Calm Egret 52", "../me/delete?"] {
        visit.fill("Name", name);
        visit.go(&["Add friend"]);
        visit.expect("Nobody has that name");
    }
    assert_eq!(visit.posted_to("/befriend").len(), 1);
    visit.fill("Name", " @Burr ");
    visit.go(&["Add friend"]);
    visit.expect("Burr, No answer yet");
}

#[test]
fn a_players_link_opens_their_profile_where_they_can_be_added() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[("Burr", "none")]));
    visit.go(&TO_FRIENDS);
    visit.go(&["My link"]);
    let link = format!("{HOME}/#wzo1.player.1");
    assert!(visit.requests.iter().any(|request| matches!(request, Request::Share { code, .. } if *code == link)));
    visit.open(&format!("{HOME}/#wzo1.player.2"));
    visit.pump();
    visit.go(&["Add friend"]);
    visit.expect("You have asked to be their friend");
}

#[test]
fn a_request_is_announced_shown_in_the_lobby_and_accepted() {
    let (mut driver, circle) = (Driver::new(), Circle::of(&[("Burr", "none")]));
    let mut visit = with_friends(&mut driver, &circle);
    visit.go(&["Play online"]);
    circle.set(0, json!({"tie": "asking"}));
    visit.tell(json!({"type": "friend_request", "player": player("2", "Burr")}));
    visit.hear_that(json!({"type": "changed", "topic": "friends"}));
    assert!(visit.was_told("Burr wants to be your friend"));
    visit.find("Community");
    visit.expect("1 friend request");
    visit.go(&["Community", "Friends", "Accept"]);
    visit.expect("Burr, Offline");
}

#[test]
fn a_friend_is_seen_to_play_and_can_be_watched_or_removed() {
    let (mut driver, circle) = (Driver::new(), Circle::of(&[("Burr", "friend")]));
    let mut visit = with_friends(&mut driver, &circle);
    visit.side = None;
    visit.go(&TO_FRIENDS);
    circle.set(0, json!({"online": true, "game": "9", "wins": 3, "losses": 1}));
    visit.pass(11.0);
    visit.expect("Playing · Score 3–1");
    visit.go(&["Player 1", "Watch"]);
    visit.expect("a1");
    visit.go(&["Back", "Remove friend", "Remove", "Back"]);
    visit.expect("No friends yet");
}

#[test]
fn a_friend_is_invited_and_their_refusal_closes_the_invitation() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[("Burr", "friend")]));
    visit.go(&TO_FRIENDS);
    visit.go(&["Player 1", "Invite", "Invite"]);
    assert_eq!(visit.posted_to("/challenges"), [&json!({"rules": "classic", "side": "random", "clock": {"days": 3}})]);
    assert_eq!(visit.posted_to("/invite"), [&json!({"player": "2"})]);
    visit.expect("Burr. Invited");
    visit.answers.insert(format!("/challenges/{CODE}"), json!({"error": {"code": "not_found", "message": "no"}}));
    visit.hear_that(json!({"type": "declined", "code": CODE}));
    visit.pass(0.5);
    assert!(visit.was_told("Burr has declined"));
    visit.expect("Your friend");
}

#[test]
fn any_challenge_can_be_kept_for_a_friend() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[("Sedge", "asking"), ("Burr", "friend")]));
    visit.go(&["Play online", "Challenge", "Wachesaw", "Start", "Invite a friend", "Player 1"]);
    visit.pass(0.5);
    assert_eq!(visit.posted_to("/invite"), [&json!({"player": "3"})]);
}

#[test]
fn an_invitation_shows_in_the_lobby_and_can_be_declined() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[]));
    visit.go(&["Play online"]);
    be_invited(&mut visit);
    assert!(visit.was_told("Burr invites you"));
    visit.go(&["Invitation 1", "Decline"]);
    assert_eq!(visit.posted_to("/decline").len(), 1);
    visit.expect("Quick game");
}
