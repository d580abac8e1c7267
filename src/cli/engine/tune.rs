//! `tune`: self-play, and fitting the files in data/engine to it.
//!
//! A sample file has a line of JSON for the rules, then a line for each sample.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::inputs::RulesOption;
use crate::cli::output::{Refused, say};
use crate::core::wachesaw::Rules;
use crate::core::wachesaw::tuning::{self, Fit, Sample};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Command {
    /// Print samples from games of Master against itself
    Play {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(long, default_value_t = 1000)]
        games: u32,
        /// Nodes for each action
        #[arg(long, default_value_t = 3000)]
        nodes: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Fit terms.json to samples of any rules
    Terms(FitOptions),
    /// Train network.bin on samples of Classic, with swaps or without
    Network(FitOptions),
}

#[derive(clap::Args)]
pub(in crate::cli) struct FitOptions {
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 30)]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type Games = Vec<(Arc<Rules>, Vec<Sample>)>;

pub(super) fn run(command: Command) -> Result<(), Refused> {
    match command {
        Command::Play { rules, games, nodes, seed } => rules.load().map(|rules| play(&rules, games, nodes, seed)),
        Command::Terms(options) => fit(&options, |games| tuning::fit_terms(games, options.epochs, options.seed)),
        Command::Network(options) => fit(&options, |games| tuning::fit_network(games, options.epochs, options.seed)),
    }
}

fn play(rules: &Arc<Rules>, games: u32, nodes: u32, seed: u32) {
    say(tuning::rule_file(rules));
    for game in super::progress_bar(games.into()).wrap_iter(0..games) {
        for sample in tuning::self_play(rules, nodes, u64::from(seed) << 32 | u64::from(game)) {
            say(sample.write(rules));
        }
    }
}

fn fit(options: &FitOptions, method: impl Fn(&Games) -> Result<Fit, String>) -> Result<(), Refused> {
    let mut games = Games::new();
    for path in &options.samples {
        read_samples(path, &mut games).map_err(|cause| Refused::new(format_args!("{}: {cause}", path.display())))?;
    }
    let Fit { file, mean_squared_error } = method(&games).map_err(Refused::new)?;
    std::fs::write(&options.out, file)
        .map_err(|error| Refused::new(format_args!("{}: cannot be written: {error}", options.out.display())))?;
    let count: usize = games.iter().map(|(_, samples)| samples.len()).sum();
    say(format_args!("{count} samples; mean squared error on those held out: {mean_squared_error:.5}"));
    Ok(())
}

fn read_samples(path: &Path, games: &mut Games) -> Result<(), String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot be read: {error}"))?;
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with('{') {
            let rules = Rules::from_json(line.as_bytes()).map_err(|refusal| format!("line {number}: {refusal}"))?;
            games.push((Arc::new(rules.value), Vec::new()));
        } else {
            let (rules, samples) = games.last_mut().ok_or("line 1: the rules must come first")?;
            samples.push(Sample::read(rules, line).ok_or_else(|| format!("line {number}: this is not a sample"))?);
        }
    }
    Ok(())
}
