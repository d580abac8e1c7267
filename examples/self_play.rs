//! Two levels play a game of Classic, as a server or another front end would drive the rules:
//! `cargo run --example self_play --no-default-features`.

use std::error::Error;

use wachesaw::core::search::{Level, Thinker};
use wachesaw::core::wachesaw::Rules;
use wachesaw::core::{Game, Record, Side, Timeline};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::classic();
    let mut game = Timeline::new(rules.clone());
    while game.outcome().is_none() {
        let side = game.side_to_move();
        let level = if side == Side::White { Level::Expert } else { Level::Easy };
        let mut thinker = Thinker::new(&game, level, game.plies().len() as u64);
        // The search comes in slices, so a program can do other work between them.
        let action = loop {
            if let Some(action) = thinker.step(1000) {
                break action;
            }
        };
        println!("{side}: {}", rules.write_action(game.position(), action));
        game.play(action)?;
    }
    println!("{}", Record::new(game).to_json());
    Ok(())
}
