use proptest::prelude::*;
use serde_json::{Value, json};

use crate::core::content::Content;
use crate::core::search::Level;
use crate::core::story::chapter::{Activity, Background, Chapter, Line};
use crate::core::story::script::ScriptedReply;
use crate::core::story::testing::{SAMPLE, action, chapter_file, puzzle, puzzle_json};
use crate::core::story::verdict;
use crate::core::wachesaw::{Goal, Rules};
use crate::core::{Game, Problem, Side};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/chapter-v1.json");

fn step() -> Value {
    puzzle_json("p", "4k/5/1R3/5/K4 w", "cross_piece", 2)
}

fn joined(problems: &[Problem]) -> String {
    problems.iter().map(|problem| format!("{problem}\n")).collect()
}

fn load(bytes: &[u8]) -> (Chapter, String) {
    let loaded = Chapter::from_json(bytes).unwrap();
    (loaded.value, joined(&loaded.warnings))
}

#[test]
fn the_sample_loads_with_every_field() {
    let (chapter, warnings) = load(SAMPLE.as_bytes());
    assert_eq!((chapter.number, chapter.title.as_str(), warnings.as_str()), (Some(9), "Format sample", ""));
    let backgrounds: Vec<_> = chapter.steps.iter().map(|step| step.background).collect();
    assert_eq!(backgrounds, [Background::Sky, Background::River, Background::River]);
    let Activity::Dialog(lines) = &chapter.steps[0].activity else { panic!("not a dialog") };
    assert_eq!(lines[2], Line { speaker: Some("Elder".into()), ..Line::default() });
    let first = chapter.steps[1].puzzle().unwrap();
    assert_eq!(first.rules.write_position(&first.start), "4k/5/1R3/5/K4 w");
    assert_eq!((first.goal, first.max_moves, first.exact_moves), (Goal::CrossPiece, 2, Some(2)));
    assert_eq!(first.script, [ScriptedReply::read("Kd4")]);
    assert_eq!(first.hint.as_deref(), Some("The Hunter walks straight."));
}

#[test]
fn version_1_with_its_extensions_loads() {
    let (chapter, warnings) = load(VERSION_1.as_bytes());
    assert_eq!(warnings, "");
    assert!(!chapter.steps[1].puzzle().unwrap().rules.setup.swap_enabled);
    let Activity::Match(game) = &chapter.steps[2].activity else { panic!("not a match") };
    assert_eq!((game.level, game.player, game.opponent.as_deref()), (Level::Easy, Side::Black, Some("Sedge")));
}

#[test]
fn a_step_may_carry_its_own_map() {
    let with_rules = |rules| json!({"type": "match", "rules": rules});
    let (chapter, _) = load(&chapter_file(&[with_rules(json!({"rules": {"swap_range": 2}}))]));
    assert!(matches!(&chapter.steps[0].activity, Activity::Match(game) if game.rules.setup.swap_range == 2));

    let refusal = |steps: &[Value]| Chapter::from_json(&chapter_file(steps)).unwrap_err().to_string();
    assert!(refusal(&[with_rules(json!("moon"))]).contains("there is no map called \"moon\"; there are classic"));
    let many: Vec<Value> = (0..70).map(|index| with_rules(json!({"name": index}))).collect();
    assert!(refusal(&many).contains("at most 64 different maps"));
}

#[test]
fn a_newer_version_is_refused() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    assert!(Chapter::from_json(newer.as_bytes()).unwrap_err().to_string().contains("needs a newer Wachesaw"));
}

#[test]
fn one_puzzle_is_a_chapter_of_one_step_and_no_map() {
    let mut lone = step();
    lone.as_object_mut().unwrap().remove("type");
    let Content::Chapter(chapter) = Content::read(lone.to_string().as_bytes()).unwrap().value else { panic!() };
    assert_eq!((chapter.steps.len(), chapter.find_step(" P")), (1, Ok(0)));
}

#[test]
fn a_file_as_people_save_it_is_the_same_chapter() {
    let untidy = SAMPLE
        .replace("\"HUNTER\"", "\" hunter\"")
        .replace("\"white\"", "\"White \"")
        .replace("\"max_moves\": 2", "/* two */ \"Max_Moves\": 2.0")
        .replace("[\"Kd4\"]", "[\" kD4\",]")
        .replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{untidy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(&utf16), load(SAMPLE.as_bytes()));
}

#[test]
fn slips_get_warnings_that_name_them() {
    let mut odd = step();
    odd["hnit"] = json!("Walk.");
    odd["background"] = json!("moon");
    odd["opponent_moves"] = json!(["Kz9", "Kd4"]);
    let (chapter, warnings) = load(&chapter_file(&[step(), odd]));
    for expected in ["did you mean \"hint\"", "\"moon\"", "step 2, opponent's reply 1: \"Kz9\"", "this one is \"p-2\""]
    {
        assert!(warnings.contains(expected), "{expected} is not in {warnings}");
    }
    assert_eq!(chapter.steps[1].background, Background::Forest);
    assert_eq!(chapter.steps[1].puzzle().unwrap().script, [None, ScriptedReply::read("Kd4")]);
}

#[test]
fn every_error_is_listed_with_its_place() {
    let mut broken = step();
    broken["board"][0][0] = json!({"type": "WIZARD", "player": "white"});
    broken["board"][3] = json!([null]);
    broken["win_condition"]["max_moves"] = json!(0);
    let errors = Chapter::from_json(&chapter_file(&[broken, json!({"type": "song"})])).unwrap_err().errors;
    let places: Vec<&str> = errors.iter().map(|error| error.place.rsplit(", ").next().unwrap()).collect();
    let expected =
        ["steps[0].board[0][0].type", "steps[0].board[3]", "steps[0].win_condition.max_moves", "steps[1].type"];
    assert_eq!(places, expected);
}

#[test]
fn player_check_15_an_unplayable_board_is_refused_with_reasons() {
    let mut twins = step();
    twins["board"][2][2] = json!({"type": "CHIEF", "player": "black"});
    let alone = Chapter::from_json(&chapter_file(&[twins.clone()])).unwrap_err();
    assert!(alone.to_string().contains("Black has 2 Chiefs"));

    let (chapter, _) = load(&chapter_file(&[twins, puzzle_json("fine", "4k/1R3/5/5/K4 w", "any", 1)]));
    let review = verdict::review(&chapter, 100_000, |_, _| {});
    assert_eq!(joined(&review.errors), "step 1, puzzle \"p\": Black has 2 Chiefs, but these rules allow 1\n");
    assert_eq!(review.puzzles, [("p".into(), None), ("fine".into(), Some(1))]);
}

#[test]
fn scripted_replies_name_moves_captures_and_swaps() {
    let position = puzzle("1r2k/1B3/2q2/2b2/K4 b", Goal::Any, 1).start;
    let named = |text| ScriptedReply::read(text)?.action(&Rules::classic(), &position);
    for (text, expected) in [("Kd4", "e5d4"), ("Rxb4", "b5b4"), ("Rb4+", "b5b4"), ("Qswc2", "c3c2"), ("c2c3", "c2c3")] {
        assert_eq!(named(text), Some(action(expected)), "{text}");
    }
    for text in ["Qc2", "Kswd4", "Nd4", "Ka1", "", "d4", "é4", "Kéé"] {
        assert_eq!(named(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_chapter_is_judged_or_refused(
        token in 0..400_usize,
        other in prop::sample::select(vec!["null", "[]", "{}", "-1", "1e99", "\"\"", "\"black\"", "\"CHIEF\"", "7"]),
    ) {
        let mut tokens: Vec<&str> = SAMPLE.split_inclusive([' ', '[', ',']).filter(|it| it.trim() != "").collect();
        let index = token % tokens.len();
        let replacement = format!("{other}{}", if tokens[index].ends_with(',') { "," } else { " " });
        tokens[index] = &replacement;
        match Chapter::from_json(tokens.concat().as_bytes()) {
            Ok(loaded) => prop_assert_eq!(verdict::review(&loaded.value, 100_000, |_, _| {}).puzzles.len(), 2),
            Err(refusal) => prop_assert!(!refusal.errors.is_empty()),
        }
    }
}

#[test]
fn a_goal_to_reach_needs_a_piece_that_is_there_and_a_square_on_the_board() {
    let file = |condition: serde_json::Value| {
        let mut step = puzzle_json("p", "4k/5/5/5/K4 w", "any", 1);
        step["win_condition"] = condition;
        chapter_file(&[step])
    };
    let (chapter, warnings) = load(&file(json!({"type": "Reach", "piece": "chief", "square": " A4", "max_moves": 4})));
    let review = verdict::review(&chapter, 100_000, |_, _| {});
    assert_eq!((warnings.as_str(), &review.puzzles[..]), ("", &[("p".to_owned(), Some(3))][..]));
    for (condition, cause) in [
        (json!({"type": "reach", "square": "a4"}), "\"piece\" is missing"),
        (json!({"type": "reach", "piece": "CHIEF", "square": "a6"}), "a6 is off the board"),
        (json!({"type": "reach", "piece": "HUNTER", "square": "a4"}), "White does not have"),
        (json!({"type": "survive", "max_moves": 201}), "at most 200 actions"),
    ] {
        let refusal = Chapter::from_json(&file(condition)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
