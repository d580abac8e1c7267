//! The engine's commands.

mod arena;
mod bench;
mod lines;
mod solve;
mod tune;
mod uci;

use super::inputs::{AnyRules, RulesOption};
use super::output::{Refused, progress_bar};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Find the shortest forced win
    Solve(solve::Options),
    /// Run the engine on standard input and output
    Uci(RulesOption),
    /// Play levels, rivals or outside UCI engines against each other
    Arena(arena::Options),
    /// Measure nodes per second, time per level and slice lengths
    Bench(bench::Options),
    /// Fit Master's evaluation to self-play. For developers: it may change in any release
    #[command(subcommand, hide = true)]
    Tune(tune::Command),
}

pub(super) fn run(command: Command) -> Result<(), Refused> {
    match command {
        Command::Solve(options) => solve::run(&options),
        Command::Uci(rules) => rules.load_any().map(|rules| match rules {
            AnyRules::Wachesaw(rules) => uci::serve(rules),
            AnyRules::ChessGold(rules) => uci::serve(rules),
        }),
        Command::Arena(options) => match options.rules.load_any()? {
            AnyRules::Wachesaw(rules) => arena::run(rules, &options),
            AnyRules::ChessGold(rules) => arena::run(rules, &options),
        },
        Command::Bench(options) => bench::run(&options),
        Command::Tune(command) => tune::run(command),
    }
}
