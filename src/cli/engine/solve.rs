//! `solve`: the shortest forced win.

use std::time::Instant;

use clap::builder::PossibleValuesParser;
use serde_json::json;

use crate::cli::inputs::PositionOptions;
use crate::cli::output::{Refused, say};
use crate::core::problem::quoted;
use crate::core::wachesaw::{Goal, Rules, prover};
use crate::core::{Game, Square};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    /// The most actions that the side to move may take
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(prover::LONGEST_WIN)))]
    moves: u32,
    /// The way in which it must win; or to survive that long, or to reach --square with --piece
    #[arg(long, value_name = "G", default_value = "any", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Goal::NAMES.map(|(name, _)| name)))]
    goal: String,
    /// For --goal reach: the type of piece, such as CHIEF
    #[arg(long, value_name = "TYPE", required_if_eq("goal", "reach"), requires = "square")]
    piece: Option<String>,
    /// For --goal reach: the square, such as a5
    #[arg(long, value_name = "SQUARE", requires = "piece")]
    square: Option<Square>,
    #[command(flatten)]
    position: PositionOptions,
    /// The most memory for settled positions, in MiB. It is taken only as it is needed
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    memory: u16,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    fn goal(&self, rules: &Rules) -> Result<Goal, String> {
        let plain =
            Goal::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.goal)).and_then(|&(_, goal)| goal);
        match (plain, self.piece.as_ref().zip(self.square)) {
            (Some(goal), None) => Ok(goal),
            (None, Some((_, square))) if !rules.setup.has_square(square) => Err(format!("{square} is off the board")),
            (None, Some((name, square))) => (rules.setup.kind_named(name).map(|kind| Goal::Reach { kind, square }))
                .ok_or_else(|| format!("there is no piece called {}", quoted(name))),
            _ => Err("--piece and --square go with --goal reach, and only with it".to_owned()),
        }
    }
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    let (rules, position) = options.position.load()?;
    let goal = options.goal(&rules).map_err(Refused::new)?;
    let table_bytes = usize::from(options.memory).saturating_mul(1 << 20);
    let mut proving = prover::prove_with_table(&rules, &position, goal, options.moves, table_bytes);
    let (started, bar) = (Instant::now(), super::progress_bar(options.moves.into()));
    let proof = loop {
        if let Some(proof) = proving.step(1 << 21) {
            break proof;
        }
        bar.set_position(proving.latest().map_or(0, |so_far| so_far.ruled_out.into()));
    };
    bar.finish_and_clear();

    let mut actions: Vec<String> = proof.actions.iter().map(|&action| rules.write_action(&position, action)).collect();
    actions.sort();
    if options.json {
        say(json!({ "win_in": proof.win_in, "actions": actions }));
        return Ok(());
    }
    let side = position.side_to_move();
    let (succeeds, fails) = match goal {
        Goal::Survive => ("survives".to_owned(), "cannot survive".to_owned()),
        Goal::Reach { square, .. } => {
            (format!("reaches {square} in"), format!("cannot force its way to {square} within"))
        }
        _ => ("wins in".to_owned(), "has no forced win within".to_owned()),
    };
    match proof.win_in {
        Some(moves) => say(format_args!("{side} {succeeds} {moves}, starting with {}", actions.join(" or "))),
        None => say(format_args!("{side} {fails} {}", options.moves)),
    }
    say(format_args!("{} nodes in {:.2} s", proving.positions(), started.elapsed().as_secs_f64()));
    Ok(())
}
