use cozy_chess::Square;

use super::*;
use crate::core::Record;
use crate::core::chess_gold::action::Action;
use crate::core::chess_gold::legal::Turn;
use crate::core::chess_gold::piece::{Item, Role};
use crate::core::chess_gold::position::Position;

#[test]
fn positions_survive_being_written_and_records_replay_in_every_combination() {
    for (rules, seed) in every_combination().zip(0..) {
        let played = random_game(&rules, seed);
        for ply in played.plies() {
            let text = rules.write_position(&ply.position);
            let mut read = rules.read_position(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            if rules.is_standard() {
                read.holdings = ply.position.holdings;
            }
            assert_eq!(read, ply.position, "{text}");
        }
        let loaded = Record::<Rules>::from_json(Record::new(played.clone()).to_json().as_bytes()).unwrap();
        let replayed = loaded.value.timeline;
        assert!(loaded.warnings.is_empty());
        assert_eq!(
            (replayed.rules(), replayed.position(), replayed.outcome()),
            (&rules, played.position(), played.outcome())
        );
    }
}

/// The fast paths of the move generator against the definition: play it, and look at the king.
#[test]
fn a_move_is_listed_exactly_when_it_leaves_the_king_safe() {
    for (rules, seed) in every_combination().filter(|rules| !rules.has(Flag::NoCheck)).zip(0..) {
        let played = armed_game(&rules, seed);
        for position in (0..played.plies().len()).map(|count| played.position_after(count)) {
            let (turn, legal) = (Turn::new(&rules, position), rules.actions(position));
            for from in position.side(position.turn) {
                for to in position.reach(position.piece_at(from).unwrap(), from) {
                    let is_listed = [None, Some(Role::Queen)]
                        .iter()
                        .any(|&promotion| legal.contains(&Action::Move { from, to, promotion }));
                    let is_safe = turn.is_safe(Action::Move { from, to, promotion: None });
                    assert_eq!(is_listed, is_safe, "{from}{to} in {}", rules.write_position(position));
                }
            }
            assert!(legal.iter().all(|&action| !action.ends_turn() || turn.is_safe(action)));
        }
    }
}

/// Random play seldom finds items, so these games start with them.
fn armed_game(rules: &Arc<Rules>, seed: u64) -> Timeline<Rules> {
    let mut start: Position = rules.seeded_start(seed);
    for holdings in start.holdings.iter_mut().filter(|_| rules.has(Flag::Loot)) {
        (holdings.items, holdings.gold.halves) = ([4; 3], 80);
        holdings.pieces[Role::King.index()] = (seed % 2) as u8;
    }
    let (mut game, mut random) = (Timeline::from_position(Arc::clone(rules), start), Random::new(seed));
    while let Some(action) = random.pick(&game.actions()) {
        game.play(action).unwrap();
    }
    game
}

#[test]
fn any_action_at_all_is_played_or_refused_and_its_text_reads_back() {
    let mut random = Random::new(5);
    for (rules, seed) in every_combination().zip(0..) {
        let played = armed_game(&rules, seed);
        for position in played.plies().iter().map(|ply| &ply.position).step_by(4) {
            let (from, at) = (random.pick(&Square::ALL).unwrap(), random.pick(&Square::ALL).unwrap());
            let (role, legal) = (random.pick(&Role::ALL).unwrap(), rules.actions(position));
            let actions = [
                Action::Move { from, to: at, promotion: None },
                Action::Place { role, at },
                Action::Promote { role, at },
                Action::Equip { item: Item::Shell, at },
                Action::Crown { role, at },
            ];
            for action in actions {
                assert_eq!(rules.try_play(position, action).is_ok(), legal.contains(&action));
                assert_eq!(rules.read_action(&rules.write_action(position, action)), Ok(action));
            }
        }
    }
}
