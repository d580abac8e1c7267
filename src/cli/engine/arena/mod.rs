//! `arena`: a match between two levels, rivals or outside engines, with these rules as the referee.

mod openings;
mod outside;
mod player;
mod tally;

use std::sync::Arc;

use crate::cli::inputs::RulesOption;
use crate::cli::output::{Refused, say};
use crate::core::Timeline;
use crate::core::random::Random;
use crate::core::rivals::{Manner, Mannered};
use crate::core::search::pie;
use openings::Openings;
use player::Player;
use tally::{GameResult, Tally};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    /// A level, by number or name, a rival, or the path of a UCI engine
    first: String,
    /// Its opponent, in the same form
    second: String,
    #[command(flatten)]
    pub rules: RulesOption,
    /// How many games; each opening is played twice, with the colours exchanged
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The time for each action of Master or an outside engine. Levels 1 to 5 and the rivals keep their own limits
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    movetime: u32,
    /// Limit those actions by nodes instead, which gives the same games on any machine
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many random actions open each game
    #[arg(long, value_name = "N", default_value_t = 2)]
    opening_plies: u8,
    /// Play the pie rule from the start, without random openings
    #[arg(long, conflicts_with = "opening_plies")]
    pie: bool,
    /// The nodes for choosing the first action under the pie rule, and for answering it
    #[arg(long, value_name = "N", requires = "pie", default_value_t = pie::MOST_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    pie_nodes: u64,
    /// Count a game as unfinished after this many plies
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_plies: usize,
    /// Decides the openings and the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A UCI option of the first engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_setting)]
    first_option: Vec<(String, String)>,
    /// A UCI option of the second engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_setting)]
    second_option: Vec<(String, String)>,
    /// An argument to start the first engine with; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    first_arg: Vec<String>,
    /// An argument to start the second engine with; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    second_arg: Vec<String>,
    /// How late an outside engine may answer before the match is abandoned
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    patience: u32,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn read_setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("an option is written NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub(super) fn run<G: Mannered>(rules: Arc<G>, options: &Options) -> Result<(), Refused> {
    let players = [
        Player::new(&options.first, &options.first_arg, &options.first_option, options).map_err(Refused::new)?,
        Player::new(&options.second, &options.second_arg, &options.second_option, options).map_err(Refused::new)?,
    ];
    let mut tally = Tally::default();
    (tally.names, tally.has_pie) = (players.each_ref().map(|player| player.name().to_owned()), options.pie);
    let mut contest = Match { options, players, tally, random: Random::new(!options.seed), played: 0 };
    let result = contest.play_all(rules);
    // The games before a failure are still worth having.
    if contest.played > 0 {
        say(if options.json { contest.tally.json().to_string() } else { contest.tally.to_string() });
    }
    result.map_err(|cause| Refused::new(format_args!("game {}: {cause}", contest.played + 1)))
}

struct Match<'a> {
    options: &'a Options,
    players: [Player; 2],
    tally: Tally,
    random: Random,
    played: u32,
}

impl Match<'_> {
    fn play_all<G: Mannered>(&mut self, rules: Arc<G>) -> Result<(), String> {
        let Options { games, seed, pie, opening_plies, .. } = *self.options;
        let mut openings = Openings::new(rules, if pie { 0 } else { opening_plies }, seed);
        let bar = super::progress_bar(games.into());
        while self.played < games {
            let opening = openings.next()?;
            for opener in 0..(games - self.played).min(2) as usize {
                let result = self.play(opening.clone(), opener)?;
                self.tally.record(&result);
                self.played += 1;
                bar.set_message(self.tally.score().to_string());
                bar.inc(1);
            }
        }
        Ok(())
    }

    fn play<G: Mannered>(&mut self, mut game: Timeline<G>, opener: usize) -> Result<GameResult, String> {
        self.players.iter_mut().try_for_each(Player::new_game)?;
        let white = if self.options.pie { self.share_pie(&mut game, opener) } else { opener };
        while game.outcome().is_none() && game.plies().len() < self.options.max_plies {
            let mover = white ^ game.side_to_move().index();
            let effort = self.players[mover].take_turn(&mut game, self.options, self.random.next_u64())?;
            self.tally.efforts[mover].add(effort);
            let ply = game.plies().len() - 1;
            let has = |(_, manner)| game.rules().has_manner(game.position_after(ply), game.plies()[ply].action, manner);
            self.tally.styles[mover].add(Manner::NAMES.map(has));
        }
        Ok(GameResult { outcome: game.outcome(), opener, white, plies: game.plies().len() })
    }

    /// Plays the first action and the second player's choice. Gives the player who is then White.
    fn share_pie<G: Mannered>(&mut self, game: &mut Timeline<G>, opener: usize) -> usize {
        let (Some(cutter), Some(chooser)) = (self.players[opener].level(), self.players[1 - opener].level()) else {
            return opener;
        };
        let nodes = self.options.pie_nodes;
        let action = pie::fair_first_action(game, cutter, self.random.next_u64(), nodes).finish();
        let is_open = game.play(action).is_ok() && game.outcome().is_none();
        opener ^ usize::from(is_open && pie::takes_white(game, chooser, self.random.next_u64(), nodes).finish())
    }
}
