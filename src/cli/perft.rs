//! `wachesaw perft`: counts action sequences, to compare the rules with another implementation.

use super::inputs::{AnyRules, PositionOptions};
use super::output::{Refused, say};
use crate::core::{Game, perft};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The number of actions in each sequence
    #[arg(value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,
    #[command(flatten)]
    start: PositionOptions,
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    match options.start.rules.load_any()? {
        AnyRules::Wachesaw(rules) => count(&*rules, options),
        AnyRules::ChessGold(rules) => count(&*rules, options),
    }
}

fn count<G: Game>(rules: &G, options: &Options) -> Result<(), Refused> {
    let position = options.start.position(rules)?;
    let Some(rest) = options.depth.checked_sub(1) else {
        say(perft(rules, &position, 0));
        return Ok(());
    };
    let mut total = 0;
    for action in rules.actions(&position) {
        let count = perft(rules, &rules.play(&position, action), rest);
        say(format_args!("{}: {count}", rules.write_action(&position, action)));
        total += count;
    }
    say(total);
    Ok(())
}
