//! The story's commands.

mod puzzles;

use super::output::Refused;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Find proved Classic puzzles from a seed
    Puzzles(puzzles::Options),
}

pub(super) fn run(command: Command) -> Result<(), Refused> {
    match command {
        Command::Puzzles(options) => puzzles::run(&options),
    }
}
