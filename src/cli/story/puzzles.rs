//! `wachesaw puzzles`: finds proved puzzles, and prints them as lines of the pool file.

use std::ops::RangeInclusive;

use serde_json::json;

use crate::cli::output::{Refused, say};
use crate::core::Game;
use crate::core::json::name_of;
use crate::core::story::mining::Miner;
use crate::core::story::pool::Entry;
use crate::core::story::study::{Study, Theme};
use crate::core::wachesaw::Rules;

/// After this many positions in a row without a new puzzle, there are taken to be no more.
const PATIENCE: usize = 500_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The length of each win, in the player's actions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=6))]
    moves: u32,
    /// How many to find
    #[arg(long, default_value_t = 10)]
    count: u32,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Pieces on the board: a number or a range, from 3 to 10
    #[arg(long, default_value = "6-10", value_parser = piece_range)]
    pieces: RangeInclusive<u8>,
    /// Find puzzles that depend on this map's terrain
    #[arg(long, value_name = "NAME", value_parser = map_with_terrain)]
    map: Option<&'static str>,
    /// Print one line of JSON for each, with its main line and all its themes
    #[arg(long)]
    json: bool,
}

fn piece_range(text: &str) -> Result<RangeInclusive<u8>, String> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    match (fewest.trim().parse(), most.trim().parse()) {
        (Ok(fewest @ 3..), Ok(most @ ..=10)) if fewest <= most => Ok(fewest..=most),
        _ => Err("expected a number or a range from 3 to 10, such as 6-8".to_owned()),
    }
}

fn map_with_terrain(text: &str) -> Result<&'static str, String> {
    let has_terrain = |name: &&str| Rules::built_in(name).is_some_and(|rules| rules.flattened() != *rules);
    let maps: Vec<&str> = Rules::map_names().filter(has_terrain).collect();
    maps.iter().copied().find(|&name| name == text).ok_or_else(|| format!("expected one of {}", maps.join(", ")))
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    let mut miner = Miner::new(options.seed, options.moves, options.pieces.clone());
    if let Some(map) = options.map {
        miner = miner.on_map(map);
    }
    for found in 0..options.count {
        let (entry, study) = (0..PATIENCE).find_map(|_| miner.try_one()).ok_or_else(|| {
            Refused::new(format_args!("only {found} such puzzles were found; allow more pieces or fewer moves"))
        })?;
        if options.json { say(json_line(&entry, &study)) } else { say(entry) }
    }
    Ok(())
}

fn json_line(entry: &Entry, study: &Study) -> serde_json::Value {
    let rules = entry.rules();
    let line: Vec<String> = study.line.iter().map(|(before, action)| rules.write_action(before, *action)).collect();
    let themes: Vec<&str> = study.themes.iter().map(|&theme| name_of(&Theme::NAMES, theme)).collect();
    json!({"position": entry.position, "win_in": entry.actions, "rating": entry.rating, "themes": themes, "line": line})
}
