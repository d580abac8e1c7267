mod classic;
mod flood;
mod fuzz;
mod maps;
mod options;
mod perft;
pub(crate) mod reference;
mod terrain;

use super::{Illegal, Rules};
use crate::core::{Game, Timeline};

fn rules(file: &str) -> Rules {
    Rules::from_json(file.as_bytes()).unwrap().value
}

fn game(file: &str, position: &str) -> Timeline<Rules> {
    let rules = rules(file);
    let start = rules.read_position(position).unwrap();
    Timeline::from_position(rules.into(), start)
}

#[track_caller]
fn play(mut game: Timeline<Rules>, actions: &str) -> Timeline<Rules> {
    for action in actions.split_whitespace() {
        game.play(game.rules().read_action(action).unwrap()).unwrap();
    }
    game
}

/// The targets of the actions listed for a square.
fn actions_from(game: &Timeline<Rules>, square: &str) -> String {
    let own = game.actions().into_iter().filter(|action| action.from.to_string() == square);
    let mut targets: Vec<_> = own.map(|action| action.to).collect();
    targets.sort();
    targets.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn refusal(game: &Timeline<Rules>, action: &str) -> Illegal {
    let action = game.rules().read_action(action).unwrap();
    assert!(!game.actions().contains(&game.position().listed(action)));
    game.rules().try_play(game.position(), action).unwrap_err()
}
