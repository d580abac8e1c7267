use super::*;
use crate::core::chess_gold::rules::Preset;
use crate::core::chess_gold::{File, pgn};
use crate::core::content::Content;
use crate::core::record::text;
use crate::core::search::Level;
use crate::core::{Player, Record};

fn read_file(text: &str) -> Option<File> {
    match Content::read(text.as_bytes()).ok()?.value {
        Content::ChessGold(file) => Some(file),
        _ => None,
    }
}

fn refusal(file: &str) -> String {
    Rules::from_json(file.as_bytes()).expect_err(file).to_string()
}

#[test]
fn the_nine_presets_are_found_by_name_and_by_their_flags() {
    let names = "chess-gold loot-boxes gold-mine conqueror kings-chess siege flashlight flashlight-gold standard";
    assert!(Rules::built_in_names().eq(names.split(' ')));
    assert!(Preset::all().iter().all(|preset| preset.rules.wins == preset.rules.flags.natural_wins()));
    assert_eq!(mode(" Loot Boxes"), mode("kings+loot+gold"));
    assert!(Rules::built_in("kings+glod").is_none());
    for rules in every_combination() {
        assert_eq!(mode(&rules.built_in_name().unwrap()), rules);
    }
}

#[test]
fn senseless_combinations_are_refused_with_the_reason() {
    for (name, reason) in [
        ("kings", "two lone kings"),
        ("standard+free", "free pieces need gold"),
        ("standard+throttle", "without gold there are none"),
        ("standard+loot", "loot boxes need gold"),
        ("kings+gold+free+loot", "worthless"),
        ("standard+fog", "give away hidden pieces"),
    ] {
        assert!(Rules::named(name).unwrap().unwrap_err().to_string().contains(reason), "{name}");
    }
}

#[test]
fn a_mode_file_changes_the_game() {
    let file = r#"{ "start": "Kings", "flags": ["gold", "free"], // as people save it
        "tuning": { "free": { "placement_may_check": true }, "drawz": {} } }"#;
    let loaded = Rules::from_json(file.as_bytes()).unwrap();
    assert!(loaded.warnings[0].cause.contains("did you mean \"draws\""));
    assert_eq!(loaded.value.built_in_name(), None);
    Scripted(Timeline::new(loaded.value.into())).play("Q@e6");
    let cheap = r#"{ "start": "kings", "flags": ["gold"], "tuning": { "gold": { "prices": { "queen": 3.5 } } } }"#;
    Scripted(Timeline::new(Rules::from_json(cheap.as_bytes()).unwrap().value.into())).play("Q@a1").shows("gold=0.5/4");
}

#[test]
fn a_bad_mode_file_is_refused_with_its_place_and_cause() {
    let with = |rest: &str| refusal(&format!(r#"{{ "start": "kings", "flags": ["gold"], {rest} }}"#));
    assert!(refusal(r#"{ "start": "kings", "flags": [] }"#).contains("flags: two lone kings"));
    assert!(with(r#""version": 2"#).contains("needs a newer"));
    assert!(with(r#""wins": ["boxes"]"#).contains("can never happen"));
    assert!(with(r#""wins": []"#).contains("\"checkmate\" is needed"));
    for (tuning, cause) in [
        (r#""gold": { "income": 0.3 }"#, "steps of 0.5"),
        (r#""loot": { "ranks": [] }"#, "empty"),
        (r#""loot": { "contents": [] }"#, "possible contents"),
        (r#""loot": { "contents": [{ "weight": 1 }] }"#, "exactly one"),
        (r#""loot": { "contents": [{ "gold": 1, "weight": 0 }] }"#, "a weight from"),
        (r#""pulse": { "squares": ["a1"] }"#, "ranks 3 to 6"),
    ] {
        assert!(with(&format!(r#""tuning": {{ {tuning} }}"#)).contains(cause), "{tuning}");
    }
}

#[test]
fn a_mode_needs_a_printable_name() {
    for name in ["", "\\u001b[32mGreen", "a\\u0000"] {
        let file = format!(r#"{{ "name": "{name}", "start": "kings", "flags": ["gold"] }}"#);
        assert!(refusal(&file).contains("printable characters"), "{name}");
    }
}

#[test]
fn a_typeset_dash_in_a_position_is_a_hyphen() {
    let read = |dash| mode("chess-gold").read_position(&format!("4k3/8/8/8/8/8/8/4K3 w {dash} {dash} 0 1 gold=4/3"));
    assert_eq!(read('–').unwrap(), read('-').unwrap());
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (name, text, cause) in [
        ("standard", "", "empty"),
        ("standard", "8/8 w", "8 rows"),
        ("standard", "4k3/9/8/8/8/8/8/4K3 w", "rank 7 has 9"),
        ("standard", "4k3/7z/8/8/8/8/8/4K3 w", "not a piece"),
        ("standard", "4k3/8/8/8/8/8/8/4K3", "side to move"),
        ("standard", "8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("standard", "4k3/8/8/8/8/8/8/3KK3 w", "more than one king"),
        ("standard", "P3k3/8/8/8/8/8/8/4K3 w", "cannot stand on a8"),
        ("standard", "R3k3/8/8/8/8/8/8/4K3 w", "Black is in check"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w K", "rook on h1"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w Z", "castling rights"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w - e6", "just skipped"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w - - x", "quiet plies"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w - - 0 -1", "move number"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 1", "too many"),
        ("standard", "4k3/8/8/8/8/8/8/4K3 w gold=1/1", "no field called"),
        ("loot-boxes", "4k3/8/8/8/8/8/8/4K3 w gold=1/1 gold=2/2", "twice"),
        ("loot-boxes", "4k3/8/8/8/8/8/8/4K3 w shells=e1", "shells cannot be"),
        ("loot-boxes", "4k3/8/8/8/8/8/8/4K3 w box=d4:0", "box cannot be"),
        ("loot-boxes", "4k3/8/8/8/8/8/8/N3K3 w shells=a1 crossbows=a1", "two items"),
    ] {
        let error = mode(name).read_position(text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    for text in ["", "e2", "e2e9", "Z@e4", "crown@e4", "shell@e4q", "é2e4", "e2e4qq"] {
        assert!(mode("standard").read_action(text).is_err(), "{text}");
    }
}

#[test]
fn files_are_told_apart_by_what_they_hold() {
    let mut record = Record::new(
        game("loot-boxes", "4k3/8/8/8/8/8/P7/4K3 w items=S/ seed=3").play("shell@a2 a2a4 N@a8 P@b2").0.clone(),
    );
    record.timeline.agree_draw();
    let as_text = text::write(&record, "loot-boxes");
    assert!(as_text.ends_with("[Draw \"agreed\"]\n\n1. shell@a2 a2a4 N@a8 2. P@b2\n"), "{as_text}");
    let summary = |text: &str| read_file(text).map(|file| file.to_string());
    for text in [as_text, record.to_json()] {
        let Some(File::Record(read)) = read_file(&text) else { panic!("{text}") };
        assert_eq!(read.to_json(), record.to_json());
    }
    assert_eq!(summary("[Event \"?\"] 1. e4 e5").unwrap(), "a game of Standard Chess with 2 actions");
    assert_eq!(
        summary(r#"{"name": "Mine", "start": "standard", "flags": []}"#).unwrap(),
        "the Chess Gold mode \"Mine\""
    );
    assert!(summary("1. e4 e5").is_some() && summary("1.Nf3").is_some());
    for other in
        ["a1a2 a5a4", "1. a1a2 a5a4", "[Wachesaw \"1\"] [Rules \"classic\"]", r#"{"game": "wachesaw"}"#, "[1]", "{"]
    {
        assert_eq!(summary(other), None, "{other}");
    }
    assert!(
        File::named("siege").unwrap().is_ok() && File::named("kings").unwrap().is_err() && File::named("x").is_none()
    );
}

#[test]
fn a_version_1_record_still_opens() {
    let loaded =
        Record::<Rules>::from_json(include_bytes!("../../../../tests/fixtures/chess-gold-record-v1.json")).unwrap();
    let mut game = Scripted(loaded.value.timeline);
    game.shows(include_str!("../../../../tests/fixtures/chess-gold-record-v1.fen").trim()).is_drawn(Reason::DrawAgreed);
}

#[test]
fn random_games_survive_pgn() {
    for seed in 0..10 {
        let played = random_game(&mode("standard"), seed);
        let text = pgn::write(&Record::new(played.clone()));
        assert!(pgn::find(&text).is_some() && text.lines().all(|line| line.len() < 80));
        let read = pgn::read(&text).unwrap().value.timeline;
        assert_eq!((read.position(), read.outcome()), (played.position(), played.outcome()));
    }
}

#[test]
fn pgn_is_written_as_other_programs_expect() {
    let mut record =
        Record::new(game("standard", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 20").play("e8c8 e1g1 d8d1").0.clone());
    record.black = Player::Computer(Level::Easy);
    record.timeline.resign(Side::Black);
    let text = pgn::write(&record);
    assert!(text.contains("[Black \"Wachesaw Easy\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n[FEN \"r3k3/"), "{text}");
    assert!(text.ends_with("\"]\n\n20... O-O-O 21. O-O Rd1 1-0\n"), "{text}");
    assert_eq!(pgn::read(&text).unwrap().value.timeline.outcome(), record.timeline.outcome());
}

#[test]
fn pgn_is_read_as_other_programs_write_it() {
    let text = "[Event \"A [b] c\"]\r\n\r\n1.e4! {best (by test)} e5 $1 2. Ng1f3 (2. f4 (2. d4) exf4) 2... Nc6 ; aside\n\
                3. Bb5 a6?! 4. 0-0 1/2-1/2\n\n[Event \"Next\"]";
    let loaded = pgn::read(text).unwrap();
    assert_eq!(loaded.warnings[0].cause, "only the first game is read");
    Scripted(loaded.value.timeline)
        .shows("r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1")
        .is_drawn(Reason::DrawAgreed);
    Scripted(pgn::read(" 4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\n").unwrap().value.timeline).shows("b Q");
    let unclaimed = pgn::read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(3)).unwrap();
    assert_eq!((unclaimed.value.timeline.plies().len(), unclaimed.warnings), (12, Vec::new()));
    for (text, cause) in [
        ("1. e4 e5 2. Ke3", "move 2: \"Ke3\" does not name one legal move for White"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "\"Nd2\" does not name one"),
        ("1. e4 {oops", "closing }"),
        ("1. e4 (1. d4", "closing )"),
        ("[Variant \"Atomic\"] 1. e4", "not standard chess"),
        ("[FEN \"8/8\"]", "the FEN"),
        (" ", "no game"),
    ] {
        let refusal = pgn::read(text).expect_err(text).to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn damaged_text_never_panics() {
    let rules = mode("loot-boxes");
    let fen = "4k3/8/8/3pP3/8/8/8/RN2K3 w - d6 0 9 gold=1/2.5 pieces=K/ items=XS/C box=a4:2 shells=a1 seed=4";
    let pgn = pgn::write(&Record::new(game("standard", "-").play("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1").0.clone()));
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let mut damaged = |text: &str| {
            let mut letters: Vec<char> = text.chars().collect();
            for _ in 0..=random.below(3) {
                let at = random.below(letters.len());
                letters[at] =
                    random.pick(&['/', '9', 'K', 'p', ' ', '=', 'é', '…', '(', '[', '"', '{', ']', '0']).unwrap();
            }
            String::from_iter(letters)
        };
        if let Ok(position) = rules.read_position(&damaged(fen)) {
            assert!(rules.actions(&position).into_iter().all(|action| rules.try_play(&position, action).is_ok()));
        }
        assert!(pgn::read(&damaged(&pgn)).map_or_else(|refusal| !refusal.errors.is_empty(), |_| true));
    }
}
