//! `bench`: how fast the search is, and how well it keeps to a frame.

use std::time::{Duration, Instant};

use crate::cli::inputs::{AnyRules, RulesOption};
use crate::cli::output::{Refused, say};
use crate::core::Timeline;
use crate::core::search::{FRAME_SHARE, Level, SLICE_NODES, Searchable, Thinker, benchmark};

const SPEED_NODES: u64 = 500_000;
/// Master takes its whole time limit, so it is timed on fewer positions.
const MASTER_STRIDE: usize = 4;

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    pub rules: RulesOption,
    /// How many positions to think about
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    match options.rules.load_any()? {
        AnyRules::Wachesaw(rules) => measure(&benchmark::games(&rules, options.positions.into())),
        AnyRules::ChessGold(rules) => measure(&benchmark::games(&rules, options.positions.into())),
    }
    Ok(())
}

fn measure<G: Searchable>(games: &[Timeline<G>]) {
    let memory_before = peak_memory_kib();
    let started = Instant::now();
    let nodes = benchmark::search(games, SPEED_NODES);
    let seconds = started.elapsed().as_secs_f64();
    say(format_args!("Master: {nodes} nodes in {seconds:.2} s, {:.0} nodes per second\n", nodes as f64 / seconds));

    say("level     median ms   longest ms   median depth");
    let mut pace = Pace::default();
    for &level in Level::ALL {
        let stride = if level == Level::Master { MASTER_STRIDE } else { 1 };
        let turns = games.iter().zip(0..).step_by(stride).map(|(game, seed)| pace.think(game, level, seed));
        let (mut times, mut depths): (Vec<Duration>, Vec<u32>) = turns.unzip();
        let [median, longest] = [50, 100].map(|percent| milliseconds(percentile(&mut times, percent)));
        say(format_args!("{:<9}{median:>10.2}{longest:>13.2}{:>15}", level.name(), percentile(&mut depths, 50)));
    }

    say("\nsearch work in ms           median      99%  longest    count");
    for (name, times) in [("a slice", &mut pace.slices), ("a frame", &mut pace.frames)] {
        let [median, most, longest] = [50, 99, 100].map(|percent| milliseconds(percentile(times, percent)));
        say(format_args!("{name:<25}{median:>9.2}{most:>9.2}{longest:>9.2}{:>9}", times.len()));
    }
    match peak_memory_kib().zip(memory_before) {
        Some((after, before)) => {
            say(format_args!("\nsearch memory: {:.1} MiB at its peak", (after - before) as f64 / 1024.0))
        }
        None => say("\nsearch memory: measured only on Linux"),
    }
}

#[derive(Default)]
struct Pace {
    slices: Vec<Duration>,
    frames: Vec<Duration>,
}

impl Pace {
    /// Thinks about one turn, frame after frame. Gives the time and the depth. Making the thinker
    /// counts towards the first frame, and dropping it towards the last.
    fn think<G: Searchable>(&mut self, game: &Timeline<G>, level: Level, seed: u64) -> (Duration, u32) {
        let started = Instant::now();
        let (mut frame, mut slice) = (started, started);
        let mut thinker = Thinker::new(game, level, seed);
        while thinker.step(SLICE_NODES).is_none() && started.elapsed() < Level::TIME_LIMIT {
            self.slices.push(lap(&mut slice));
            if frame.elapsed() >= FRAME_SHARE {
                self.frames.push(lap(&mut frame));
            }
        }
        let depth = thinker.report().depth;
        drop(thinker);
        self.slices.push(lap(&mut slice));
        self.frames.push(lap(&mut frame));
        (started.elapsed(), depth)
    }
}

fn lap(since: &mut Instant) -> Duration {
    let now = Instant::now();
    now - std::mem::replace(since, now)
}

fn percentile<T: Copy + Ord>(values: &mut [T], percent: usize) -> T {
    values.sort_unstable();
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn peak_memory_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}
