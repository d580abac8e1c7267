//! Published maps and chapters, against a pretend shelf of two.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::pretend::{Network, Visit, player};
use super::visit;
use crate::app::kit::context::Context;
use crate::app::saves::shelves::{self, Library};
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::Recordable;
use crate::core::story::testing::puzzle_json;
use crate::core::wachesaw::Rules;

/// The server's works, by id from 0.
type Shelf = Rc<RefCell<Vec<Value>>>;

const BROWSE: [&str; 3] = ["Play online", "Community", "Maps and chapters"];

fn work(id: usize, file: Value, author: Value) -> Value {
    let (kind, title, rules, position) = match file["steps"].is_null() {
        true => ("map", &file["name"], Rules::built_in("bluffs").unwrap().embed(), "3k3/7/7/7/7/7/3K3 w"),
        false => ("chapter", &file["title"], json!("classic"), "4k/1R3/5/5/K4 w"),
    };
    let card = json!({
        "id": id.to_string(), "kind": kind, "author": author, "title": title, "edition": 1, "puzzles": 2, "matches": 0,
        "description": "Mind the high ground.", "preview": {"rules": rules, "position": position},
        "plays": 1234, "ratings": 120, "stars": 537, "state": "published", "problems": [],
    });
    json!({"card": card, "file": file, "played": false, "my_stars": null})
}

fn chapter(title: &str, second_board: &str) -> Value {
    let steps = [puzzle_json("one", "4k/1R3/5/5/K4 w", "any", 1), puzzle_json("two", second_board, "any", 1)];
    json!({"id": "work-0", "title": title, "steps": steps})
}

fn map(name: &str) -> Value {
    json!({"name": name, "board": {"width": 5, "height": 6}})
}

fn with_works(driver: &mut Driver) -> (Visit<'_>, Shelf) {
    let files = [chapter("At the Weir", "4k/R4/5/5/K4 w"), map(&"Wide ".repeat(12))];
    let works = files.into_iter().enumerate().map(|(id, file)| work(id, file, player("2", "WWWWWWWWWWWWWWWWWWWW")));
    let (mut visit, shelf) = (visit(driver), Rc::new(RefCell::new(works.collect::<Vec<_>>())));
    let served = Rc::clone(&shelf);
    visit.serve_too(move |path: &[&str], _: &str, body: &Value| {
        let mut works = served.borrow_mut();
        let cards = |works: &[Value]| json!({"items": Vec::from_iter(works.iter().map(|work| &work["card"]))});
        let id = path.get(1).and_then(|id| id.parse().ok()).unwrap_or(works.len());
        Some(match path {
            ["me", "works"] => cards(&works[2..]),
            ["works"] if body.is_null() => cards(&works),
            ["works"] | ["works", _] if !body.is_null() => {
                let mut sent = work(id, body["file"].clone(), player("1", "Quiet Kingfisher 27"));
                (sent["card"]["state"], sent["card"]["title"]) = (json!("checking"), body["title"].clone());
                works.truncate(id);
                works.push(sent);
                works[id]["card"].clone()
            }
            ["works", _] => works.get(id).cloned().unwrap_or(json!({"error": {"code": "not_found", "message": "no"}})),
            ["works", _, "withdraw"] => works.remove(id),
            ["works", _, "plays"] => json!({"was": std::mem::replace(&mut works[id]["played"], json!(true))}),
            ["works", _, "rating"] => {
                json!({"was": std::mem::replace(&mut works[id]["my_stars"], body["stars"].clone())})
            }
            _ => return None,
        })
    });
    (visit, shelf)
}

fn library(driver: &Driver) -> Vec<Value> {
    Context::new(driver.device.host()).store.load::<Library>().items.into_iter().map(|item| item.work).collect()
}

fn calls_with(visit: &Visit, part: &str) -> Vec<String> {
    let paths = visit.called.iter().filter_map(|(url, ..)| url.split_once("/api/v1")).map(|(_, path)| path.to_owned());
    paths.filter(|path| path.contains(part)).collect()
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    let (mut visit, shelf) = with_works(driver);
    shelf.borrow_mut()[1]["played"] = json!(true);
    visit.go(&BROWSE);
    look("works", &mut visit);
    visit.go(&["Work 2", "4 of 5 stars"]);
    visit.pass(4.0);
    look("works-map", &mut visit);
    shelves::shelve(&mut Context::new(visit.device.host()), &chapter("My Weir", "4k/R4/5/5/K4 w"));
    visit.restart();
    visit.go(&["Workshop", "Work 1", "Publish"]);
    look("works-publish", &mut visit);
    visit.go(&["Publish"]);
    look("works-checking", &mut visit);
    shelf.borrow_mut()[2]["card"]["state"] = json!("refused");
    shelf.borrow_mut()[2]["card"]["problems"] = json!(["step 2, puzzle \"two\": its goal cannot be reached in 1"]);
    visit.pass(2.0);
    look("works-refused", &mut visit);
    visit.go(&["Back", "Publish"]);
    look("works-update", &mut visit);
}

#[test]
fn the_list_follows_its_kind_its_order_and_a_search_that_is_sent_once() {
    let mut driver = Driver::new();
    let (mut visit, _) = with_works(&mut driver);
    visit.go(&["Workshop", "Maps and chapters by others"]);
    visit.expect("Work 1, At the Weir, Chapter · 2 puzzles, by WWWWWWWWWWWWWWWWWWWW, 4.5 stars (120) · 1234 played");
    visit.expect("Map · 7×7 · bluff");
    visit.go(&["Maps", "Best"]);
    visit.fill("Search", "otter");
    visit.send(" & co".chars().map(crate::ui::input::Event::Typed).collect());
    visit.pass(2.0);
    let queries =
        ["order=newest", "kind=map&order=newest", "kind=map&order=best"].map(|query| format!("/works?{query}"));
    let (calls, searched) = (calls_with(&visit, "/works"), "/works?kind=map&order=best&search=otter%20%26%20co");
    assert_eq!((&calls[..3], &calls[3..]), (&queries[..], &[searched.to_owned()][..]));
    visit.go(&["Mine"]);
    visit.expect("You have published nothing yet");
}

#[test]
fn a_chapter_is_kept_played_offline_and_rated_and_its_progress_outlives_an_update_and_a_withdrawal() {
    let mut driver = Driver::new();
    let (mut visit, shelf) = with_works(&mut driver);
    visit.go(&BROWSE);
    visit.go(&["Work 1", "Play", "Back", "Back"]);
    assert!(calls_with(&visit, "/plays").is_empty() && !visit.sees("How was it?"));
    visit.go(&["Keep"]);
    visit.network = Network::Down;
    visit.restart();
    visit.go(&["Workshop", "Work 1", "Play"]);
    visit.play("b4b5");
    visit.go(&["Back", "Back"]);
    visit.network = Network::Up;
    visit.go(&["Ratings and updates", "5 of 5 stars"]);
    assert_eq!((calls_with(&visit, "/plays").len(), &shelf.borrow()[0]["my_stars"]), (1, &json!(5)));
    assert!(!visit.control("Kept").unwrap().enabled);

    shelf.borrow_mut()[0]["file"] = chapter("At the New Weir", "4k/2R2/5/5/K4 w");
    shelf.borrow_mut()[0]["card"]["edition"] = json!(2);
    visit.go(&["Back", "Ratings and updates", "Update my copy"]);
    assert_eq!(library(&visit).len(), 1);
    shelf.borrow_mut().clear();
    visit.go(&["Back", "Ratings and updates"]);
    visit.expect("It is not published any more");
    visit.go(&["Back", "Play", "Back"]);
    visit.expect("At the New Weir, 1 of 2 solved");
}

#[test]
fn a_copy_that_version_1_kept_is_known_and_is_never_replaced_once_it_is_edited() {
    let copy: Value = serde_json::from_str(include_str!("../../../../../tests/fixtures/kept-work-v1.json")).unwrap();
    let mut edited = copy.clone();
    edited["title"] = json!("My Own Weir");
    for (kept, button, count) in [(copy, "Update my copy", 1), (edited, "Keep", 2)] {
        let mut driver = Driver::new();
        shelves::shelve(&mut Context::new(driver.device.host()), &kept);
        let (mut visit, shelf) = with_works(&mut driver);
        shelf.borrow_mut()[0]["card"]["edition"] = json!(2);
        visit.go(&BROWSE);
        visit.go(&["Work 1", button]);
        assert_eq!((library(&visit).len(), library(&visit).contains(&kept)), (count, count == 2));
    }
}

#[test]
fn a_map_is_offered_to_a_friend_and_can_be_rated_after_a_game_on_it() {
    let mut driver = Driver::new();
    let (mut visit, _) = with_works(&mut driver);
    visit.go(&BROWSE);
    visit.go(&["Work 2", "Challenge a friend", "Start"]);
    let (.., challenge) = visit.called.iter().find(|(url, ..)| url.ends_with("/challenges")).unwrap();
    assert_eq!(challenge["rules"]["board"]["height"], 6);
    visit.go(&["Back", "Play", "Two players", "Start"]);
    visit.play("a1a2");
    visit.go(&["Resign", "Resign", "Back"]);
    visit.find("3 of 5 stars");
    visit.go(&["Report or block"]);
    visit.expect("Wide Wide");
}

#[test]
fn a_work_is_published_from_the_workshop_then_updated_then_withdrawn() {
    let mut driver = Driver::new();
    shelves::shelve(&mut Context::new(driver.device.host()), &map("My Ford"));
    let (mut visit, shelf) = with_works(&mut driver);
    visit.go(&["Workshop", "Work 1", "Publish"]);
    visit.fill("Description", "Shallow.");
    visit.refusal = Some("too_many");
    visit.go(&["Publish"]);
    visit.expect("No.");
    visit.go(&["Publish"]);
    let sent = visit.called.iter().rfind(|(url, ..)| url.ends_with("/works")).map(|(.., body)| body.clone());
    assert_eq!(sent, Some(json!({"file": map("My Ford"), "title": "My Ford", "description": "Shallow."})));
    visit.expect("The server is proving");
    shelf.borrow_mut()[2]["card"]["state"] = json!("published");
    visit.pass(2.0);
    assert!(visit.was_told("It is published.") && visit.control("Report or block").is_none());

    visit.go(&["Back", "Publish", "Publish the update"]);
    assert_eq!(shelf.borrow().len(), 3);
    visit.go(&["Withdraw", "Cancel"]);
    assert_eq!(shelf.borrow().len(), 3);
    visit.go(&["Withdraw", "Withdraw it"]);
    assert_eq!((shelf.borrow().len(), library(&visit)), (2, vec![map("My Ford")]));
}
