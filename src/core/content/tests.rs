//! Text as people really paste it.

use proptest::prelude::*;

use super::Content;
use crate::core::chess_gold::{self, File};
use crate::core::record::text;
use crate::core::testing::{damaged, seeded};
use crate::core::wachesaw::Rules;
use crate::core::{Outcome, Reason, Record, Side, Timeline};

const CODE: &str = include_str!("../../../tests/fixtures/code-v1.txt");
const TEXT: &str = include_str!("../../../tests/fixtures/record-v1.txt");
const RECORD: &str = include_str!("../../../tests/fixtures/record-v1.json");

/// What the text holds in a few words, then its warnings; or else its errors.
fn summary(text: impl AsRef<[u8]>) -> String {
    let loaded = match Content::read(text.as_ref()) {
        Ok(loaded) => loaded,
        Err(refusal) => return format!("refused: {refusal}"),
    };
    let what = match loaded.value {
        Content::Rules(_) | Content::ChessGold(File::Mode(_)) => "rules".to_owned(),
        Content::Chapter(_) => "chapter".to_owned(),
        Content::Record(record) => format!("wachesaw {}", record.timeline.plies().len()),
        Content::ChessGold(File::Record(record)) => format!("chess {}", record.timeline.plies().len()),
    };
    loaded.warnings.iter().fold(what, |summary, warning| format!("{summary}; {warning}"))
}

#[test]
fn whatever_is_ours_opens_inside_a_chat_message() {
    let contents = [
        (CODE.trim(), "chapter"),
        (&format!("https://a.example/play/#{}", CODE.trim()), "chapter"),
        (TEXT.trim(), "wachesaw 3"),
        ("1. e1d3 b5c5", "wachesaw 2"),
        (RECORD, "wachesaw 3"),
        (r#"{ "rules": { "swap_range": 2 } }"#, "rules"),
        ("[Wachesaw \"1\"] [Rules \"chess-gold\"] 1. N@c3 P@e7", "chess 2"),
        ("[Event \"?\"]\n\n1. e4 e5 2. Nf3 *", "chess 3"),
        ("1. e4 e5 2. Nf3", "chess 3"),
        ("e4 e5 Nf3", "chess 3"),
        ("e2e4 e7e5", "chess 2"),
        ("6k1/5ppp/8/8/8/8/Q7/R3K3 w - - 0 30", "chess 0"),
        ("https://a.example/analysis/6k1/5ppp/8/8/8/8/Q7/R3K3_w_-_-_0_30", "chess 0"),
    ];
    for (content, expected) in contents {
        for message in [
            content.to_owned(),
            format!("Try this: {content} it is fun"),
            format!("[12:03] Ann: I lost :( \n{content}\n\nWhat do you think?"),
            format!("Here, from 2 days ago:\n```\n{content}\n```\nEnjoy!"),
            format!("See {content}."),
        ] {
            assert_eq!(summary(&message), expected, "{message}");
        }
    }
}

#[test]
fn text_that_is_nothing_of_ours_gets_plain_words() {
    let texts =
        ["hello", "a4 paper, please", "[Ann] see you at 5", "{ a note }", "https://a.example/a/b/c/d/e/f", "42"];
    for text in texts.map(str::as_bytes).into_iter().chain([&b"\x89PNG\r\n\x1a\n"[..]]) {
        assert_eq!(summary(text), "refused: there is no game, position, map, chapter or share code in this text");
    }
    for broken in [r#"{ "rules": { "swap_range": 2 }"#, r#""rules": { "swap_range": 2 } }"#, r#"{"a": 1} {"b": 2}"#] {
        assert!(summary(broken).contains("not valid JSON"), "{broken}");
    }
}

#[test]
fn a_cut_game_and_a_further_game_get_a_warning() {
    assert_eq!(summary(TEXT.repeat(2)), "wachesaw 3; only the first game is read");
    assert!(summary("1. e1d3 oops b5c5").starts_with("wachesaw 1; \"oops\" is not a move, so the game is cut"));
    assert!(summary("1. e1d3 b5c").starts_with("refused: action 2: \"b5c\" is not an action"));
    assert!(summary("e4 e5 oops Nf3").starts_with("chess 2; \"oops\" is not a move, so the game is cut"));
    assert!(summary("[Result \"1-0\"] 1. e4 e5 2.").ends_with("may be cut short"));
    assert_eq!(summary("1. e4 e5 1-0\n\n1. d4 d5 0-1"), "chess 2; only the first game is read");
    assert_eq!(summary("4k3/8/8/8/8/8/8/R3K3 w - -\n".repeat(2)), "chess 0; only the first position is read");
}

#[test]
fn a_games_text_keeps_its_move_numbers_and_a_loss_on_time() {
    let game = chess_gold::tests::game("siege", "4k3/8/8/8/8/8/8/R3K3 b - - 0 30").play("e8e7 a1a2 e7e6").0.clone();
    assert!(text::write(&Record::new(game), "siege").ends_with("\n30... e8e7 31. a1a2 e7e6\n"));

    let mut record = Record::new(Timeline::new(Rules::classic()));
    record.timeline.end(Outcome::win(Side::Black, Reason::TimedOut));
    let copy = text::read(&text::write(&record, "classic"), Rules::built_in).unwrap();
    assert_eq!((copy.value.timeline.outcome(), copy.warnings), (record.timeline.outcome(), Vec::new()));
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_built() {
    let bomb = include_str!("../../../tests/fixtures/costly/million-empty-lines.txt");
    assert_eq!(summary(bomb), "refused: the file holds more than 250000 values");
    let dialog = format!(r#"{{"title": "", "steps": [{{"lines": [{}]}}]}}"#, "{},".repeat(10_001));
    assert!(summary(dialog).ends_with("there are 10001 lines, and the most is 10000"));
    assert!(summary("[Note \"x\"]".repeat(100)).ends_with("at most 64 tags"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_message_opens_or_is_refused_with_a_cause(bytes in prop_oneof![
        damaged("Look: [White \"É \\\"x\\\"\"] [FEN \"r3k3/1P6/8/8/8/8/8/4K2R w Kq - 0 9\"] 9.0–0 {é} (9.♖h8+) Rc8 10.bxc8(Q)+ ½-½ ok"),
        damaged("Solve “7k/6pp/8/8/8/8/8/R5K1 w KQ - bm Ra8#; hmvc 3; fmvn 9;” 9. Ra8#"),
        damaged("Game… [Rules \"classic\"] [Wachesaw “1”] > 1. e1d3 b5c5 é"),
        damaged("Map… é { \"rules\": { \"swap_range\": 2 } } é wz1.AAAA"),
    ]) {
        match Content::read(&bytes) {
            Ok(loaded) => if let Content::ChessGold(File::Record(record)) = loaded.value {
                let copy = chess_gold::pgn::read(&chess_gold::pgn::write(&record)).unwrap().value;
                prop_assert_eq!(copy.timeline.position(), record.timeline.position());
                prop_assert_eq!(copy.timeline.outcome(), record.timeline.outcome());
            },
            Err(refusal) => prop_assert!(refusal.errors.iter().any(|error| !error.cause.contains("cannot be understood"))),
        }
    }
}
