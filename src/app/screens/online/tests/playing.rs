use super::*;
use crate::core::online::{Emote, Say};
use crate::core::play::Proposal;

#[test]
fn my_action_shows_before_any_answer_and_goes_back_if_it_is_refused() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    let before = visit.board();
    visit.refusal = Some("illegal");
    visit.drag("d2", "c3");
    assert_eq!((visit.on("d2"), visit.plies()), ("empty", 2));
    visit.pump();
    assert_eq!(visit.board(), before);
    assert!(visit.was_told("That is not allowed."));
}

#[test]
fn an_action_sounds_once_and_the_next_can_be_queued_before_its_answer() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    let sounds = visit.sounds().len();
    visit.drag("d2", "c3");
    visit.drag("a1", "a2");
    visit.pump();
    assert_eq!((visit.sounds().len(), visit.plies()), (sounds + 1, 3));
    visit.reply("e5e4");
    visit.pass(1.0);
    assert_eq!((visit.on("a1"), visit.plies()), ("empty", 5));
}

#[test]
fn a_rated_game_has_no_help_until_it_ends_and_then_joins_history() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.is_rated = true;
    visit.go(&["Back", "Game 1", "Options"]);
    assert!(["Review", "Show threats"].iter().all(|name| visit.control(name).is_none()));
    visit.go(&["Done"]);
    assert!(["Hint", "Undo", "Take back"].iter().all(|name| visit.control(name).is_none()));
    visit.apply(Seat::Second, Command::Resign);
    visit.pump();
    visit.expect("1500? +162");
    visit.restart();
    visit.network = Network::Down;
    visit.tap("History");
    visit.expect("Won");
    assert!(visit.control("Game 2").is_none());
    visit.tap("Game 1");
    visit.expect("You win as White");
    visit.tap("Review");
    visit.expect("Quiet Kingfisher 27");
}

#[test]
fn a_game_with_secrets_is_foreseen_and_filed_whole() {
    for name in ["loot-boxes", "flashlight-gold"] {
        let mut driver = Driver::new();
        let mut visit = Visit::new(&mut driver, chess_gold::Rules::built_in(name).unwrap(), BLITZ);
        visit.go(&["Play online"]);
        visit.begin();
        visit.drag("e1", "e2");
        assert_eq!((visit.on("e2"), visit.plies()), ("White King", 0));
        visit.pump();
        visit.reply("e8e7");
        assert_eq!(visit.sees("Black King"), name == "loot-boxes");
        visit.go(&["Resign", "Resign"]);
        visit.restart();
        visit.taps(&["History", "Game 1"]);
        assert_eq!(visit.on("e7"), "Black King");
    }
}

#[test]
fn a_takeback_needs_consent() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.go(&["Take back"]);
    visit.apply(Seat::Second, Command::Decline);
    visit.pump();
    assert!(visit.was_told("Your offer was declined."));
    visit.apply(Seat::Second, Command::Propose(Proposal::Takeback));
    visit.pump();
    visit.go(&["Accept"]);
    assert_eq!((visit.on("b4"), visit.plies()), ("empty", 1));
}

#[test]
fn emotes_are_sent_shown_and_muted() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.go(&["Say", "Good luck"]);
    assert!(visit.asked.contains(&Ask::Emote { game: "9".to_owned(), emote: Emote::GoodLuck }));
    for (emote, words, is_heard) in [("wow", ": Wow!", true), ("oops", ": Oops", false)] {
        visit.tell(json!({"type": "emote", "game": "9", "side": "black", "emote": emote}));
        visit.pump();
        assert_eq!(visit.was_told(words), is_heard);
        visit.go(&["Say", "Mute", "Cancel"]);
    }
}

#[test]
fn a_game_is_claimed_only_after_the_countdown() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.act("d2c3");
    visit.change(json!({"away": [{"side": "black", "claim_in_ms": 5000}]}));
    visit.pass(2.25);
    visit.expect("claimed in 3 s");
    assert!(visit.control("Claim the win").is_none());
    visit.pass(3.0);
    visit.go(&["Claim the win"]);
    assert_eq!(visit.count(|ask| matches!(ask, Ask::Claim { .. })), 1);
}

#[test]
fn a_rematch_is_offered_and_takes_the_old_games_place() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.go(&["Resign", "Resign", "Rematch"]);
    assert!(visit.asked.contains(&Ask::Rematch { game: "9".to_owned(), say: Say::Offer }));
    visit.change(json!({"offer": {"kind": "rematch", "by": "white"}}));
    visit.expect("You offer a rematch");
    visit.change(json!({"rematch": "10"}));
    assert!(visit.asked.contains(&Ask::Watch { game: "10".to_owned() }));
    visit.go(&["Back"]);
    visit.expect("Quick game");
}

#[test]
fn a_spectator_follows_the_game_and_can_neither_act_nor_keep_it() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    (visit.side, visit.has_begun) = (None, true);
    visit.go(&["Play online", "Watch", "Game 1"]);
    visit.act("a1a2");
    visit.reply("d1d2");
    visit.reply("b5b4");
    visit.expect("You are watching");
    assert_eq!((visit.on("a2"), visit.on("b5")), ("empty", "empty"));
    visit.apply(Seat::First, Command::Resign);
    visit.pump();
    visit.restart();
    visit.tap("History");
    assert!(visit.control("Game 1").is_none());
}
