use std::sync::Arc;

use proptest::prelude::*;

use super::started;
use crate::core::play::{AnyLetter, Command, Letter, Match, Seat, Secrecy, Unwanted, Viewable};
use crate::core::record::Pie;
use crate::core::testing::seeded;
use crate::core::{chess_gold, code, wachesaw};

const ID: u64 = 0xfedc_ba98_7654_3210;
/// Room in a link for the site's address, before the code.
const ADDRESS: usize = 60;

/// A game in which each number picks one of the actions that do not end it.
fn game_of<G: Viewable>(rules: &Arc<G>, choices: &[usize]) -> Match<G> {
    let mut game = started(Arc::clone(rules), Pie::Off, None);
    for choice in choices {
        let mut actions = game.timeline().actions();
        actions.retain(|&action| game.timeline().outcome_after(action).is_none());
        let Some(&action) = actions.get(choice % actions.len().max(1)) else { break };
        game.apply(game.seat_to_move(), Command::Act(action), super::seconds(0)).unwrap();
    }
    game
}

fn posted(game: &Match<wachesaw::Rules>, sender: Seat) -> Letter<wachesaw::Rules> {
    match AnyLetter::find(&Letter::write(ID, sender, game.record()).unwrap()) {
        Some(Ok(AnyLetter::Wachesaw(letter))) => *letter,
        _ => panic!("the letter cannot be read"),
    }
}

fn choices(count: impl Into<prop::collection::SizeRange>) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..500_usize, count)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn sixty_actions_on_a_built_in_map_fit_in_300_characters(choices in choices(60)) {
        for rules in wachesaw::Rules::built_in_names().filter_map(wachesaw::Rules::built_in) {
            let game = game_of(&rules, &choices);
            prop_assert!(ADDRESS + Letter::write(ID, Seat::Second, game.record()).unwrap().len() <= 300);
            prop_assert_eq!(posted(&game, Seat::Second).game.record().to_json(), game.record().to_json());
        }
    }

    #[test]
    fn every_mode_without_secrets_survives_the_post(choices in choices(0..16)) {
        for preset in chess_gold::Preset::all() {
            let game = game_of(&Arc::new(chess_gold::Rules::clone(&preset.rules)), &choices);
            match AnyLetter::find(&Letter::write(ID, Seat::First, game.record()).unwrap()).unwrap() {
                Ok(AnyLetter::ChessGold(letter)) => prop_assert_eq!(letter.game.record().to_json(), game.record().to_json()),
                _ => prop_assert_ne!(preset.rules.secrecy(), Secrecy::None),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_letter_adds_the_friends_one_action_or_nothing(choices in choices(12), known in 0..12_usize, told in 0..12_usize) {
        let [mine, theirs] = [known, told].map(|count| game_of(&wachesaw::Rules::classic(), &choices[..count]));
        let [known, told] = [&mine, &theirs].map(|game| game.timeline().plies().len());
        let after = mine.after_letter(&posted(&theirs, Seat::Second), Seat::First);
        let expected = match told.checked_sub(known) {
            None => Err(Unwanted::Stale),
            Some(0) => Err(Unwanted::NothingNew),
            Some(1) if mine.seat_to_move() == Seat::Second => Ok(told),
            Some(_) => Err(Unwanted::ActsForReader),
        };
        prop_assert_eq!(after.map(|game| game.timeline().plies().len()), expected);
    }

    #[test]
    fn a_letter_with_any_byte_changed_is_read_or_refused_with_a_cause(choices in choices(8), place: prop::sample::Index, byte: u8) {
        let code = Letter::write(ID, Seat::First, game_of(&wachesaw::Rules::classic(), &choices).record()).unwrap();
        let mut payload = code::find(&code, "wzg1.").unwrap().unwrap();
        *place.get_mut(&mut payload) = byte;
        if let Err(refusal) = AnyLetter::find(&code::seal("wzg1.", &payload)).unwrap() {
            prop_assert!(!refusal.errors.is_empty());
        }
    }
}
