//! `solve`: the shortest forced win.

use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use crate::cli::inputs::PositionOptions;
use crate::cli::output::{Refused, say};
use crate::core::Game;
use crate::core::wachesaw::{Goal, prover};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    /// The most actions that the side to move may take
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(prover::LONGEST_WIN)))]
    moves: u32,
    /// The way in which it must win
    #[arg(long, value_name = "G", default_value = "any", ignore_case = true, value_parser = goal_parser())]
    goal: Goal,
    #[command(flatten)]
    position: PositionOptions,
    /// The most memory for settled positions, in MiB. It is taken only as it is needed
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    memory: u16,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    let named = |name: String| Goal::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Goal::NAMES.map(|(name, _)| name))
        .map(move |name| named(name).map_or(Goal::Any, |&(_, goal)| goal))
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    let (rules, position) = options.position.load()?;
    let table_bytes = usize::from(options.memory).saturating_mul(1 << 20);
    let mut proving = prover::prove_with_table(&rules, &position, options.goal, options.moves, table_bytes);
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
    match proof.win_in {
        Some(moves) => say(format_args!("{side} wins in {moves}, starting with {}", actions.join(" or "))),
        None => say(format_args!("{side} has no forced win within {}", options.moves)),
    }
    say(format_args!("{} nodes in {:.2} s", proving.positions(), started.elapsed().as_secs_f64()));
    Ok(())
}
