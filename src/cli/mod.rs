//! The command line: one file for each command.

mod check;
mod edit;
mod engine;
mod inputs;
mod output;
mod perft;
mod play;
mod review;
mod story;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Refused;

/// A five-minute strategy game on a 5×5 board. With no command it opens the game.
#[derive(Parser)]
#[command(name = "wachesaw", version)]
struct Call {
    /// Keep saves and settings in this folder, not the platform's
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a chapter, puzzle, map or saved game
    Play(play::Options),
    /// Open a link or a share code
    Open { link: Option<String> },
    /// Open the editor for maps and chapters
    Edit(edit::Options),
    /// Validate rule files, maps, chapters and game records
    Check(check::Options),
    /// Go over a game: its faults, each with its reason and a better action
    Review(review::Options),
    /// Count the action sequences of one length
    Perft(perft::Options),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Story(story::Command),
}

/// Exits with 0 for success, 1 for refused input and 2 for a wrong call.
pub(crate) fn main() -> ExitCode {
    let Call { data_dir, command } = Call::parse();
    let result = match command {
        None => play::open_window(None, data_dir),
        Some(Command::Play(options)) => play::run(options, data_dir),
        Some(Command::Open { link }) => {
            play::open_window(link.as_deref().and_then(crate::platform::launch_for_link), data_dir)
        }
        Some(Command::Edit(options)) => edit::run(options, data_dir),
        Some(Command::Check(options)) => check::run(&options),
        Some(Command::Review(options)) => review::run(&options),
        Some(Command::Perft(options)) => perft::run(&options),
        Some(Command::Engine(command)) => engine::run(command),
        Some(Command::Story(command)) => story::run(command),
    };
    result.map_or_else(Refused::report, |()| ExitCode::SUCCESS)
}
