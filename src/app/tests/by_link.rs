//! Two devices play by passing links.

use super::play::WHITE_CROSSES;
use super::tour::Visitor;
use super::{Device, Driver, PHONE};
use crate::app::host::{Request, Sound};
use crate::core::play::{AnyLetter, Letter, Seat};
use crate::core::wachesaw::Rules;
use crate::core::{Record, Side, Timeline};
use crate::ui::input::Event;

impl Driver {
    /// From the menu, with these choices.
    fn start_by_link(&mut self, choices: &[&str]) {
        self.taps(&["By link", "Wachesaw"]);
        self.taps(choices);
        self.tap("Start");
    }

    /// The chat message that goes to the friend.
    fn send_link(&mut self) -> String {
        self.tap("Send link");
        let message = |request: &Request| match request {
            Request::Share { message, code } => Some(format!("{message} https://example.org/#{code}")),
            _ => None,
        };
        self.requests.iter().rev().find_map(message).expect("a link was shared")
    }

    fn receive(&mut self, message: &str) {
        self.send(vec![Event::Pasted(message.to_owned())]);
        self.wait(1.2);
    }
}

/// White, then Black, after these actions and the links that carried them.
fn friends_after(actions: &str) -> ([Driver; 2], Vec<String>) {
    let mut friends = [Driver::new(), Driver::new()];
    friends[0].start_by_link(&[]);
    let mut links = Vec::new();
    for (index, action) in actions.split_whitespace().enumerate() {
        friends[index % 2].play(action);
        links.push(friends[index % 2].send_link());
        friends[1 - index % 2].receive(&links[index]);
    }
    (friends, links)
}

/// A link to the game of `genuine`, with other contents.
fn forged(genuine: &str, sender: Seat, actions: &str, resigns: Option<Side>) -> String {
    let Some(Ok(AnyLetter::Wachesaw(letter))) = AnyLetter::find(genuine) else { panic!("{genuine} is no link") };
    let mut game = Timeline::<Rules>::new(Rules::classic());
    for action in actions.split_whitespace() {
        game.play(crate::core::story::testing::action(action)).unwrap();
    }
    resigns.into_iter().for_each(|side| game.resign(side));
    Letter::write(letter.id, sender, &Record::new(game)).unwrap()
}

#[test]
fn a_whole_game_reaches_both_histories_and_can_be_reviewed() {
    let ([mut white, mut black], _) = friends_after(WHITE_CROSSES);
    white.expect("You win as White!");
    black.expect("White wins");
    for friend in [&mut white, &mut black] {
        friend.restart();
        assert!(!friend.sees("Your turn"));
        friend.tap("History");
        let row = friend.scene.regions.iter().find(|region| region.label.contains("By link")).expect("it is listed");
        friend.tap_at(row.rect.center());
        friend.tap("Review");
        friend.settle();
        friend.expect("Mistakes: White");
    }
}

#[test]
fn the_friend_sees_and_hears_the_action_and_cannot_move_twice() {
    let ([mut white, black], _) = friends_after("d1d2");
    assert_eq!((black.on("d2"), black.sounds()), ("White Keeper", vec![Sound::Move]));
    black.expect("Black: You. Your turn");
    let before = white.board();
    white.play("e5e4 d2d3");
    assert_eq!(white.board(), before);
    white.expect("Waiting for your friend");
}

#[test]
fn an_action_can_be_taken_back_until_a_link_has_carried_it() {
    let mut white = Driver::new();
    white.start_by_link(&[]);
    white.play("a1a2");
    white.tap("Undo");
    assert_eq!(white.on("a2"), "empty");
    white.play("d1d2");
    white.send_link();
    assert!(white.control("Undo").is_none());
}

#[test]
fn an_old_link_or_ones_own_never_rolls_the_game_back() {
    let ([_, mut black], links) = friends_after("d1d2 b5b4 d2c3");
    let latest = black.board();
    for (link, notice) in links.iter().zip(["That link is an old one", "That is your own link"]) {
        black.restart();
        black.receive(link);
        black.expect(notice);
        assert_eq!(black.board(), latest);
    }
    black.tap("Back");
    assert!(black.board().is_empty(), "the game was open twice");
}

#[test]
fn a_link_that_changes_the_past_or_acts_for_the_reader_is_refused_and_harms_nothing() {
    let ([_, mut black], links) = friends_after("d1d2 b5b4 d2c3");
    let (board, files) = (black.board(), black.device.files.borrow().clone());
    let (past, for_me) = ("It changes moves that were already played", "It makes a move or a choice for you");
    for (link, cause) in [
        (forged(&links[0], Seat::First, "a1a2 b5b4 d1d2", None), past),
        (forged(&links[0], Seat::First, "d1d2 b5b4 d2c3 a5b3 c1b1", None), for_me),
        (forged(&links[0], Seat::Second, "d1d2 b5b4 d2c3 a5b3", None), for_me),
        (forged(&links[0], Seat::First, "d1d2 b5b4 d2c3", Some(Side::Black)), for_me),
        (links[2][..links[2].len() - 3].to_owned(), "That link cannot be used"),
    ] {
        black.receive(&link);
        black.expect(cause);
        black.send(vec![Event::Back]);
        assert_eq!((black.board(), &*black.device.files.borrow()), (board.clone(), &files));
    }
}

#[test]
fn a_resignation_travels_and_two_rematches_make_one_game() {
    let ([mut white, mut black], _) = friends_after("d1d2");
    black.taps(&["Resign", "Resign"]);
    white.receive(&black.send_link());
    white.expect("You win as White!");
    white.tap("Rematch");
    let invitation = white.send_link();
    black.tap("Rematch");
    black.play("a1a2");
    let opening = black.send_link();
    black.receive(&invitation);
    white.receive(&opening);
    assert_eq!([white.on("a2"), black.on("a2")], ["White Hunter"; 2]);
    white.expect("Black: You. Your turn");
    white.restart();
    white.expect("1 in progress");
}

#[test]
fn a_takeover_under_the_pie_rule_travels() {
    let (mut first, mut second) = (Driver::new(), Driver::new());
    first.start_by_link(&["Pie rule"]);
    first.play("d1d2");
    second.receive(&first.send_link());
    second.tap("Take White");
    first.receive(&second.send_link());
    first.expect("Black: You. Your turn");
    first.play("b5b4");
    second.receive(&first.send_link());
    second.expect("White: You. Your turn");
}

#[test]
fn the_menu_says_where_it_is_my_turn() {
    let ([mut white, mut black], _) = friends_after("d1d2");
    white.restart();
    assert!(!white.sees("Your turn") && white.control("Continue").is_none());
    black.restart();
    black.expect("Your turn, By link · Wachesaw Classic");
    white.start_by_link(&["Black"]);
    black.receive(&white.send_link());
    black.restart();
    black.expect("Your turn, In 2 games by link");
}

#[test]
fn a_second_window_cannot_answer_the_same_link_again() {
    let ([_, mut black], links) = friends_after("d1d2");
    let mut other = Driver::start(&black.device, PHONE, None);
    other.receive(&links[0]);
    black.play("b5b4");
    other.play("e5e4");
    other.expect("This game has moved on in another window");
    assert_eq!((other.on("e4"), other.on("b4")), ("empty", black.on("b4")));
}

#[test]
fn a_map_of_ones_own_travels_with_the_game() {
    let (mut white, mut black) = (Driver::new(), Driver::new());
    white.open(r#"{ "name": "Wide", "board": { "width": 6, "height": 7 } }"#);
    white.taps(&["By link", "Black", "Start"]);
    black.receive(&white.send_link());
    assert_eq!(black.board().len(), 42);
    black.expect("White: You. Your turn");
}

#[test]
fn chess_is_played_and_drawn_by_link_and_modes_with_secrets_say_why_not() {
    let (mut white, mut black) = (Driver::new(), Driver::new());
    white.taps(&["By link", "Chess Gold"]);
    for (mode, secret) in [("Flashlight", "what the fog hides"), ("Loot Boxes", "what is in the boxes")] {
        black.restart();
        black.taps(&["By link", "Chess Gold", mode]);
        black.expect(secret);
        assert!(black.control("Start").is_none_or(|start| !start.enabled));
    }
    white.taps(&["Chess Gold", "Start", "Pawn", "e2", "Options", "Offer a draw"]);
    black.receive(&white.send_link());
    assert_eq!(black.on("e2"), "White Pawn");
    black.tap("Accept");
    white.receive(&black.send_link());
    white.expect("Draw");
    assert!(white.control("Rematch").is_some());
}

#[test]
fn a_link_of_version_1_opens() {
    let mut black = Driver::start(&Device::default(), PHONE, None);
    black.receive(include_str!("../../../tests/fixtures/link-v1.txt"));
    assert_eq!([black.on("c3"), black.on("b4")], ["White Keeper", "Black Keeper"]);
    black.expect("Black: You. Your turn");
}

/// Visits each screen, for the layout test and the screenshots.
pub(super) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.tap("By link");
    visit("link-none", driver);
    driver.tap("Wachesaw");
    visit("link-new", driver);
    driver.tap("Start");
    driver.play("d1d2");
    visit("link-to-send", driver);
    driver.send_link();
    visit("link-waiting", driver);
    let mut friend = Driver::new();
    // Pretend devices draw the same numbers at their first start, and this is to be another game.
    friend.restart();
    friend.start_by_link(&[]);
    friend.play("a1a2");
    driver.receive(&friend.send_link());
    visit("link-received", driver);
    driver.restart();
    visit("link-menu", driver);
    driver.tap("By link");
    visit("link-games", driver);
}
