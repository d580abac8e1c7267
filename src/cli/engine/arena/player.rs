//! One of the two contestants.

use std::path::Path;
use std::time::{Duration, Instant};

use super::Options;
use super::outside::OutsideEngine;
use super::tally::Effort;
use crate::core::Timeline;
use crate::core::problem::quoted;
use crate::core::rivals::{Mannered, Rival};
use crate::core::search::{Level, Thinker};

const SLICE_NODES: u64 = 1000;

pub(super) enum Player {
    Level(Level),
    Rival(&'static Rival),
    Outside(OutsideEngine),
}

impl Player {
    /// `name` is a level's number or name, a rival's name, or else a program.
    pub fn new(
        name: &str,
        arguments: &[String],
        settings: &[(String, String)],
        options: &Options,
    ) -> Result<Player, String> {
        let is_named = |level: &Level| level.name().eq_ignore_ascii_case(name) || level.number().to_string() == name;
        let patience = Duration::from_secs(options.patience.into());
        let level = Level::ALL.iter().copied().find(is_named).map(Player::Level);
        let player = match level.or_else(|| Rival::named(name).map(Player::Rival)) {
            Some(own) if arguments.is_empty() && settings.is_empty() => Ok(own),
            Some(_) => Err("a level takes no options or arguments".to_owned()),
            None if options.pie => Err("UCI has no pie rule, so only levels can play it".to_owned()),
            None => OutsideEngine::start(Path::new(name), arguments, settings, patience).map(Player::Outside),
        };
        player.map_err(|cause| format!("{name}: {cause}"))
    }

    pub fn name(&self) -> &str {
        match self {
            Player::Level(level) => level.name(),
            Player::Rival(rival) => &rival.name,
            Player::Outside(engine) => &engine.name,
        }
    }

    /// The level that opens and answers under the pie rule.
    pub fn level(&self) -> Option<Level> {
        match self {
            Player::Level(level) => Some(*level),
            Player::Rival(rival) => Some(rival.level),
            Player::Outside(_) => None,
        }
    }

    pub fn new_game(&mut self) -> Result<(), String> {
        match self {
            Player::Level(_) | Player::Rival(_) => Ok(()),
            Player::Outside(engine) => engine.new_game().map_err(|cause| format!("{}: {cause}", engine.name)),
        }
    }

    /// Plays its turn. An outside engine that fails ends the match, as a forfeit would skew the score.
    pub fn take_turn<G: Mannered>(
        &mut self,
        game: &mut Timeline<G>,
        options: &Options,
        seed: u64,
    ) -> Result<Effort, String> {
        let position = game.position().clone();
        let played = self.choose(game, options, seed).and_then(|(action, effort)| match game.play(action) {
            Ok(_) => Ok(effort),
            Err(error) => Err(format!("it played {}: {error}", game.rules().write_action(&position, action))),
        });
        played
            .map_err(|cause| format!("{} in {}: {cause}", self.name(), quoted(&game.rules().write_position(&position))))
    }

    fn choose<G: Mannered>(
        &mut self,
        game: &Timeline<G>,
        options: &Options,
        seed: u64,
    ) -> Result<(G::Action, Effort), String> {
        let movetime = Duration::from_millis(options.movetime.into());
        match (self, options.nodes) {
            (Player::Level(Level::Master), Some(nodes)) => {
                Ok(think(|| Thinker::new(game, Level::Master, seed), Duration::MAX, nodes))
            }
            (Player::Level(Level::Master), None) => {
                Ok(think(|| Thinker::new(game, Level::Master, seed), movetime, u64::MAX))
            }
            (Player::Level(level), _) => Ok(think(|| Thinker::new(game, *level, seed), Level::TIME_LIMIT, u64::MAX)),
            (Player::Rival(rival), _) => Ok(think(|| rival.think(game, seed), Duration::MAX, u64::MAX)),
            (Player::Outside(engine), nodes) => {
                let rules = game.rules();
                let plies = game.plies().iter().enumerate();
                let moves: Vec<String> =
                    plies.map(|(count, ply)| rules.write_action(game.position_after(count), ply.action)).collect();
                let go = nodes.map_or(format!("go movetime {}", options.movetime), |nodes| format!("go nodes {nodes}"));
                let (text, effort) = engine.choose(&moves, &go, movetime)?;
                Ok((rules.read_action(&text).map_err(|error| error.to_string())?, effort))
            }
        }
    }
}

fn think<G: Mannered>(start: impl FnOnce() -> Thinker<G>, time: Duration, nodes: u64) -> (G::Action, Effort) {
    let started = Instant::now();
    let mut thinker = start();
    while thinker.nodes() < nodes && started.elapsed() < time {
        if thinker.step((nodes - thinker.nodes()).min(SLICE_NODES) as u32).is_some() {
            break;
        }
    }
    (thinker.hurry(), Effort { nodes: thinker.nodes(), time: started.elapsed() })
}
