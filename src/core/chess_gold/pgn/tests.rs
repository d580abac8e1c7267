use proptest::prelude::*;

use super::{read, write};
use crate::core::chess_gold::tests::{mode, random_game};
use crate::core::chess_gold::{File, Rules};
use crate::core::content::Content;
use crate::core::random::Random;
use crate::core::testing::seeded;
use crate::core::{Game, Outcome, Reason, Record, Side};

const BLACK_MATES: Option<Outcome> = Some(Outcome::win(Side::Black, Reason::Checkmate));

/// The game, and its warnings on a line each.
fn open(text: impl AsRef<[u8]>) -> (Record<Rules>, String) {
    let loaded = Content::read(text.as_ref()).unwrap_or_else(|refusal| panic!("{refusal}"));
    let Content::ChessGold(File::Record(record)) = loaded.value else { panic!("not a game of chess") };
    (*record, loaded.warnings.iter().map(|warning| format!("{warning}\n")).collect())
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/foreign/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn start_of(record: &Record<Rules>) -> String {
    record.timeline.rules().write_position(record.timeline.position_after(0))
}

fn reopened(record: &Record<Rules>) -> Record<Rules> {
    Record::from_json(record.to_json().as_bytes()).unwrap().value
}

#[test]
fn files_of_other_programs_give_their_games() {
    for (name, actions, outcome, warning) in [
        ("fen-tag-case.pgn", "e2e4", None, ""),
        ("bracket-mark.pgn", "e2e4 e7e5 g1f3 b8c6 f1b5", None, ""),
        ("tight-nag.pgn", "e2e4 c7c6 d2d4 d7d5 e4e5", None, ""),
        ("eval-signs.pgn", "e2e4 f7f6 d2d4 e7e6", None, ""),
        ("figurines.pgn", "g1f3 d7d5 g2g3 c8g4", None, ""),
        ("coordinates.pgn", "d2d4 g8f6 c2c4 e7e6", None, ""),
        ("not-recognised.pgn", "e2e4 d7d6 d2d4 g8f6", None, ""),
        ("latin1.pgn", "d2d4 d7d5 c2c4 e7e6", None, "line 5, column 9: some letters are not UTF-8, and are lost"),
        (
            "typeset.pgn",
            "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8",
            Some(Outcome::win(Side::White, Reason::Resigned)),
            "",
        ),
        ("en-passant.pgn", "e2e4 h7h6 e4e5 f7f5 e5f6 g8f6", None, ""),
        ("tag-escape.pgn", "e2e4 e7e5", None, ""),
        ("null-move.pgn", "d2d4 d7d5 c1f4", None, "move 2: \"--\" is a null move"),
        ("past-repetition.pgn", "b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1 c6b8 f2f3 e7e5 g2g4 d8h4", BLACK_MATES, ""),
        ("epd.fen", "", None, ""),
        ("stale-castling.fen", "", None, "the FEN: the castling right K needs White's king on e1"),
    ] {
        let (record, warnings) = open(fixture(name));
        assert_eq!(
            (record.written_actions().join(" ").as_str(), record.timeline.outcome()),
            (actions, outcome),
            "{name}"
        );
        assert!(warnings.starts_with(warning) && warnings.is_empty() == warning.is_empty(), "{name}: {warnings}");
        assert!(!warnings.contains("first game"), "{name}");
    }
    assert_eq!(start_of(&open(fixture("fen-tag-case.pgn")).0), "6k1/8/8/8/8/8/4P3/4K3 w - - 0 1");
    assert_eq!(start_of(&open(fixture("epd.fen")).0), "7k/6pp/8/8/8/8/8/R5K1 w - - 0 1");
    assert_eq!(start_of(&open(fixture("stale-castling.fen")).0), "6k1/5pp1/7p/8/8/8/5PPP/2R3K1 w - - 0 1");
    assert_eq!(open(fixture("tag-escape.pgn")).0.tag("Event"), Some("The \"Mill\" Cup [B]"));
}

#[test]
fn every_spelling_of_a_move_is_read() {
    let fen = "[FEN \"r3k3/1P6/8/3pP3/2n5/1P1B4/8/4K2R w Kq d6 0 1\"]";
    for (action, spellings) in [
        ("e1g1", "O-O 0-0 o-o OO O‑O!? e1g1 Kg1"),
        ("b7b8q", "b8=Q+ b8Q b8q b8(Q) b8/Q b7b8q b7-b8=♕† B7B8Q"),
        ("b7a8n", "bxa8=N ba8N b:a8N"),
        ("e5d6", "exd6 ed6 exd6ep exd6e.p. Pxd6 e5×d6 EXD6"),
        ("b3c4", "bxc4 b3xc4 ♙xc4"),
        ("d3c4", "Bxc4 Bc4± Bd3xc4 ♗xc4 ♝\u{fe0e}c4 Bdc4$14 Bxc4N"),
        ("d3e4", "be4"),
        ("h1h8", "Rh8+ rh8 Rh8ch R1h8++ Rh8+/-"),
    ] {
        for spelling in spellings.split(' ') {
            let (record, warnings) = open(format!("{fen} 1. {spelling} *"));
            assert_eq!((record.written_actions(), warnings), (vec![action.to_owned()], String::new()), "{spelling}");
        }
    }
    for unclear in ["b8", "d6", "Sf3", "Rh9", "P-K4"] {
        assert!(read(&format!("{fen} 1. {unclear} *")).unwrap_err().to_string().contains(unclear));
    }
}

#[test]
fn every_layout_of_the_import_format_is_read() {
    for text in [
        "% escaped 1. d4\n[ Event\n\"a\" ][Site\"C:\\\"]\n1 . e4 1 ... e5 2 Nf3 1-0",
        "1.e4{[%clk 0:03:00] (}1...e5;{ rest of line\n2.Nf3 (2.f4 {)} (2.d4 --) 1/2-1/2) +- 1 - 0",
        "> 1) e4, e5\n> 2) Nf3 N Black resigns 1:0",
        "[Result \"1-0\"] [White \"O\"Neil\"] 1e4 e5 [%eval 0.2] 2Nf3 1—0 {fine}",
    ] {
        let (record, warnings) = open(text);
        assert_eq!((record.written_actions().join(" ").as_str(), warnings.as_str()), ("e2e4 e7e5 g1f3", ""), "{text}");
        assert_eq!(record.timeline.outcome(), Some(Outcome::win(Side::White, Reason::Resigned)), "{text}");
    }
    assert!(open("1. e4 brave e5 2. Nf3").1.contains("\"brave\" is not a move, and is skipped"));
    assert!(open("1. f3 e5 2. g4 Qh4# 1-0").1.contains("gives the result 1-0, but the game ends 0-1"));
    assert_eq!(start_of(&open("4k3/8/8/8/8/8/8/R3K3 w A - hmvc 7; fmvn 40;").0), "4k3/8/8/8/8/8/8/R3K3 w Q - 7 40");
}

#[test]
fn chess960_is_refused_by_name() {
    let board = "bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB w";
    let tagged =
        ["Chess960", "chess 960", "Fischerandom"].map(|name| format!("[FEN \"{board} FCfc -\"] [variant \"{name}\"]"));
    for text in tagged.into_iter().chain([format!("{board} KQkq - 0 1"), format!("{board} FCfc - 0 1")]) {
        assert!(read(&text).unwrap_err().to_string().contains("this is Chess960"), "{text}");
    }
}

#[test]
fn an_unclaimed_draw_is_no_draw_after_saving_and_exporting_either() {
    let circle = "1. Nc3 Nc6 2. Nb1 Nb8 3. Nc3 Nc6 4. Nb1 Nb8";
    let fifty = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 100 80\"] 80. Ke2";
    for (text, outcome) in [
        (format!("{circle} 5. f3 e5 6. g4 Qh4# 0-1"), BLACK_MATES),
        (format!("{circle} *"), None),
        (format!("{circle} 0-1"), Some(Outcome::win(Side::Black, Reason::Resigned))),
        (format!("{circle} ½–½"), Some(Outcome::draw(Reason::RepetitionDrawn))),
        (format!("{fifty} *"), None),
        (format!("{fifty} 1/2-1/2"), Some(Outcome::draw(Reason::NoProgress))),
    ] {
        let (record, _) = open(&text);
        let saved = reopened(&record);
        let seen = crate::core::play::SeatView::of(&saved.timeline, None).record().unwrap();
        for copy in [&record, &saved, &seen, &open(write(&saved)).0] {
            assert_eq!(
                (copy.written_actions(), copy.timeline.outcome()),
                (record.written_actions(), outcome),
                "{text}"
            );
        }
    }
}

#[test]
fn tags_names_and_a_loss_on_time_come_back_out() {
    let text = "[Event \"The \\\"Mill\\\" \\\\ Cup\"]\n[Site \"?\"]\n[Date \"2025.03.04\"]\n[Round \"1\"]\n\
                [White \"Équipe\"]\n[Black \"Team B\"]\n[Result \"1-0\"]\n[ECO \"C20\"]\n[Termination \"Time forfeit\"]\n\
                \n1. e4 e5 1-0\n";
    let mut record = reopened(&open(text).0);
    assert_eq!(record.timeline.outcome(), Some(Outcome::win(Side::White, Reason::TimedOut)));
    assert_eq!((record.tag("White"), write(&record).as_str()), (Some("Équipe"), text));
    record.rewind_to(1);
    assert!(!write(&record).contains("Termination"));
    for text in ["[Termination \"B won on time\"] 1. e4 0-1", "1. e4 {White forfeits on time} 0-1"] {
        let exported = write(&open(text).0);
        assert_eq!(open(exported).0.timeline.outcome(), Some(Outcome::win(Side::Black, Reason::TimedOut)));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_name_stays_one_tag(name in r#"[a-cé"\\\[\]{};%“”(]{1,12}"#) {
        let mut record = open("1. e4 e5").0;
        record.tags = vec![("White".to_owned(), name.clone()), ("Note".to_owned(), format!("{name}\n[FEN \"8\"]"))];
        let (copy, warnings) = open(write(&record));
        prop_assert_eq!((copy.tag("White"), copy.written_actions(), warnings), (Some(&*name), record.written_actions(), String::new()));
    }

    #[test]
    fn no_annotation_changes_a_game(seed: u64) {
        let game = random_game(&mode("standard"), seed).cut_at(60);
        let (mut random, mut text) = (Random::new(seed), String::new());
        for (index, ply) in game.plies().iter().enumerate() {
            let (rules, before) = (game.rules(), game.position_after(index));
            let number = [String::new(), format!("{}.", index / 2 + 1), format!("{} ... ", index / 2 + 1)];
            let short = rules.algebraic(before, ply.action);
            let forms = [short.replace('N', "♘").replace('O', "0"), short, rules.write_action(before, ply.action)];
            let marks = [" ", "!? ", "$3\n", " ± ", " {a (b} ", " (1. a3 (1. h3 --)) ", " [#] ", " ; e4\n"];
            text += &format!("{}{}{}", number[random.below(3)], forms[random.below(3)], marks[random.below(8)]);
        }
        let (record, warnings) = open(&text);
        prop_assert_eq!((record.timeline.position(), warnings), (game.position(), String::new()));
    }
}
