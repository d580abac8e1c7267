//! What the community's screens share: paged lists, links, reports and blocks.

use serde_json::{Value, json};

use super::friends::{Circle, with_friends};
use super::pretend::{HOME, Network, Visit, player};
use super::visit;
use crate::app::tests::Driver;
use crate::core::online::API;
use crate::ui::input::Event;

impl Visit<'_> {
    /// The bodies that were sent to this path.
    pub(super) fn posted_to(&self, path: &str) -> Vec<&Value> {
        self.called.iter().filter(|(url, _, body)| url.ends_with(path) && !body.is_null()).map(|call| &call.2).collect()
    }

    /// Of all calls so far.
    pub(super) fn paths(&self) -> Vec<&str> {
        self.called.iter().map(|(url, ..)| url.split_once(API).unwrap().1).collect()
    }

    pub(super) fn hear_that(&mut self, news: Value) {
        self.tell(news);
        self.pump();
    }
}

/// Seventy blocked players.
fn long_list(driver: &mut Driver) -> Visit<'_> {
    let mut visit = visit(driver);
    visit.serve_too(|path, query, _| {
        let first: usize = query.strip_prefix("before=").map_or(0, |cursor| cursor.parse().unwrap());
        let items: Vec<_> =
            (first..70.min(first + 30)).map(|n| player(&format!("10{n}"), &format!("Pest {n}."))).collect();
        (path == ["me", "blocks"])
            .then(|| json!({"items": items, "next": (first < 60).then(|| (first + 30).to_string())}))
    });
    visit.go(&["Play online", "Community", "Safety"]);
    visit
}

fn pages_asked(visit: &Visit) -> Vec<String> {
    visit.called.iter().filter_map(|(url, ..)| Some(url.split_once("/me/blocks")?.1.to_owned())).collect()
}

#[test]
fn a_list_grows_as_it_is_scrolled_and_keeps_its_place_when_fetched_again() {
    let mut driver = Driver::new();
    let mut visit = long_list(&mut driver);
    assert_eq!(pages_asked(&visit), [""]);
    visit.find("Player 30");
    visit.pump();
    visit.go(&["Player 45", "Back"]);
    assert_eq!(pages_asked(&visit), ["", "?before=30", "", "?before=30"]);
    visit.expect("Pest 44.");
}

#[test]
fn a_page_that_fails_is_asked_for_again_only_by_the_player() {
    let mut driver = Driver::new();
    let mut visit = long_list(&mut driver);
    visit.network = Network::Down;
    visit.find("Player 30");
    visit.pass(1.0);
    visit.network = Network::Up;
    visit.pass(3.0);
    assert_eq!(pages_asked(&visit), [""]);
    visit.go(&["Try again"]);
    visit.find("Player 31");
}

#[test]
fn a_link_to_another_server_asks_before_anything_is_sent() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.send(vec![Event::Pasted("Be friends: https://other.example/#wzo1.player.2".to_owned())]);
    visit.pump();
    visit.expect("Connect to other.example?");
    assert!(visit.called.is_empty());
    visit.go(&["Connect"]);
    assert!(visit.called.iter().any(|(url, ..)| url == "https://other.example/api/v1/players/2"));
}

#[test]
fn a_link_that_is_cut_short_or_too_new_says_so() {
    for (link, words) in [("wzo1.club", "cut short"), ("wzo1.league.7", "newer version")] {
        let mut driver = Driver::new();
        let mut visit = visit(&mut driver);
        visit.open(&format!("{HOME}/#{link}"));
        assert!(visit.was_told(words), "{link}");
    }
}

#[test]
fn a_player_is_reported_and_blocked_from_their_profile_and_can_be_unblocked() {
    let mut driver = Driver::new();
    let mut visit = with_friends(&mut driver, &Circle::of(&[("Burr", "friend")]));
    visit.go(&["Play online", "Community", "Friends", "Player 1", "Report or block", "Cheating"]);
    visit.fill("Note", "Too good");
    visit.go(&["Send report"]);
    assert_eq!(
        visit.posted_to("/reports"),
        [&json!({"kind": "player", "id": "2", "reason": "cheating", "note": "Too good"})]
    );
    visit.expect("Thank you");
    visit.go(&["Block", "Cancel"]);
    assert!(visit.posted_to("/block").is_empty());
    visit.go(&["Block", "Block"]);
    visit.expect("You have blocked this player");
    visit.go(&["Unblock"]);
    visit.expect("Add friend");
}

#[test]
fn a_banned_player_is_told_why_and_can_still_reach_their_data() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online"]);
    visit.hear_that(
        json!({"type": "bye", "error": {"code": "banned", "message": "you are banned from this server: spam"}}),
    );
    let asked = visit.asked.len();
    visit.pass(30.0);
    visit.expect("You are banned from this server: spam.");
    assert_eq!(visit.asked.len(), asked);
    visit.go(&["Account", "Export my data"]);
    assert!(visit.called.last().unwrap().0.ends_with("/me/export"));
}
