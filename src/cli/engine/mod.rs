//! The engine's commands.

use super::output::Refused;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<(), Refused> {
    match command {}
}
