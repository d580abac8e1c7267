use proptest::prelude::*;

use super::{Pie, Player, Record, text};
use crate::core::content::Content;
use crate::core::search::Level;
use crate::core::testing::{damaged, seeded};
use crate::core::wachesaw::Rules;
use crate::core::{Game, Reason, Side, Timeline};

const RECORD_V1: &str = include_str!("../../../tests/fixtures/record-v1.json");
const TEXT_V1: &str = include_str!("../../../tests/fixtures/record-v1.txt");

/// A game in which each number picks one of the legal actions.
fn game_of(choices: &[usize]) -> Timeline<Rules> {
    let mut game = Timeline::<Rules>::new(Rules::classic());
    for choice in choices {
        let actions = game.actions();
        let Some(&action) = actions.get(choice % actions.len().max(1)) else { break };
        game.play(action).unwrap();
    }
    game
}

fn read(contents: &str) -> Result<Record<Rules>, String> {
    match Content::read(contents.as_bytes()).map_err(|refusal| refusal.to_string())?.value {
        Content::Record(record) => Ok(*record),
        _ => Err("not a record".to_owned()),
    }
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..64_usize, 0..80)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn undo_restores_everything(choices in choices(), kept in 0..80_usize) {
        let (whole, mut undone) = (game_of(&choices), game_of(&choices));
        let kept = kept.min(whole.plies().len());
        undone.rewind_to(kept);
        let fresh = game_of(&choices[..kept]);
        prop_assert_eq!((undone.position(), undone.outcome(), undone.actions()), (fresh.position(), fresh.outcome(), fresh.actions()));
        for ply in whole.plies() {
            prop_assert_eq!(undone.occurrences(&ply.position), fresh.occurrences(&ply.position));
        }
    }

    #[test]
    fn records_replay_from_json_and_from_text(choices in choices(), seed: u64, resigns: bool) {
        let mut record = Record { seed, black: Player::Computer(Level::Hard), pie: Pie::Declined, ..Record::new(game_of(&choices)) };
        if resigns {
            record.timeline.resign(Side::White);
        }
        let from_json = read(&record.to_json()).unwrap();
        let from_text = Record { seed, ..read(&text::write(&record, "classic")).unwrap() };
        for copy in [from_json, from_text] {
            prop_assert_eq!((copy.timeline.position(), copy.timeline.outcome()), (record.timeline.position(), record.timeline.outcome()));
            prop_assert_eq!(copy.to_json(), record.to_json());
        }
    }

    #[test]
    fn positions_survive_being_written(choices in choices()) {
        let game = game_of(&choices);
        let rules = game.rules();
        let copy = rules.read_position(&rules.write_position(game.position())).unwrap();
        prop_assert_eq!(rules.key(&copy), rules.key(game.position()));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_loads_or_is_refused_with_a_cause(
        bytes in prop_oneof![damaged(RECORD_V1), damaged(TEXT_V1), damaged(include_str!("../../../data/rules/classic.json"))]
    ) {
        if let Err(refusal) = Content::read(&bytes) {
            prop_assert!(!refusal.errors.is_empty());
            prop_assert!(refusal.errors.iter().all(|error| !error.cause.contains("cannot be understood")), "{refusal}");
        }
    }
}

#[test]
fn version_1_opens_in_both_forms() {
    for record in [read(RECORD_V1).unwrap(), read(TEXT_V1).unwrap()] {
        assert_eq!(record.written_actions(), ["e1d3", "b5c5", "a1a2"]);
        assert_eq!(
            (record.white, record.black, record.pie),
            (Player::Human, Player::Computer(Level::Expert), Pie::Declined)
        );
        assert_eq!(record.resigned(), Some(Side::White));
    }
}

#[test]
fn version_2_opens_with_its_clock_its_tags_and_its_forfeit() {
    let record = read(include_str!("../../../tests/fixtures/record-v2.json")).unwrap();
    let clock = record.clock.as_ref().unwrap();
    assert_eq!(Side::BOTH.map(|side| clock.left(&record.timeline, side).as_secs()), [58, 0]);
    assert_eq!(
        record.timeline.outcome().map(|end| (end.winner, end.reason)),
        Some((Some(Side::White), Reason::TimedOut))
    );
    assert_eq!(record.name_of(Side::White), Some("Sedge"));
}

#[test]
fn a_record_keeps_rules_of_its_own() {
    let rules =
        Rules::from_json(br#"{ "board": { "width": 6, "height": 7 }, "rules": { "swap_range": 2 } }"#).unwrap().value;
    let copy = read(&Record::new(Timeline::<Rules>::new(rules.clone().into())).to_json()).unwrap();
    assert_eq!(**copy.timeline.rules(), rules);
}

#[test]
fn an_illegal_action_and_a_newer_version_are_refused_with_their_place() {
    let cause = read(&RECORD_V1.replace("a1a2", "a1a3")).unwrap_err();
    assert!(cause.ends_with("actions[2]: \"a1a3\" cannot be played: the piece on a1 cannot reach a3"), "{cause}");
    assert!(
        read(&RECORD_V1.replacen("\"version\":1", "\"version\":99", 1)).unwrap_err().contains("needs a newer Wachesaw")
    );
    assert!(read(&TEXT_V1.replacen("\"1\"", "\"2\"", 1)).unwrap_err().contains("needs a newer Wachesaw"));
}

#[test]
fn taking_over_white_exchanges_the_players_until_the_first_action_is_undone() {
    let computer = Player::Computer(Level::Easy);
    let mut record = Record { black: computer, pie: Pie::Open, ..Record::new(game_of(&[0])) };
    record.answer_pie(true);
    assert_eq!(
        (record.white, record.timeline.side_to_move(), record.pie_is_on_offer()),
        (computer, Side::Black, false)
    );
    record.rewind_to(0);
    assert_eq!((record.black, record.pie), (computer, Pie::Open));
}
