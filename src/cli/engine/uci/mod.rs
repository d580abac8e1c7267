//! `uci`: the engine on standard input and output. A bad line gets an error, and every `go` gets a `bestmove`.

mod inbox;
mod limits;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use super::lines::LONGEST_LINE;
use crate::cli::output::say;
use crate::core::Timeline;
use crate::core::problem::quoted;
use crate::core::random::Random;
use crate::core::search::{Level, Report, Searchable, Thinker, plies_to_end};
use inbox::Inbox;
use limits::Limits;

const LONGEST_SLICE: u64 = 2048;

pub(super) fn serve<G: Searchable>(rules: Arc<G>) {
    let game = Timeline::new(rules);
    let mut engine =
        Engine::<G> { game, has_position: true, level: Level::Master, random: seeded(0), inbox: Inbox::open() };
    while let Some(line) = engine.inbox.next() {
        let words: Vec<&str> = line.split_whitespace().collect();
        engine.has_position &= words.first() != Some(&"position");
        let result = match words[..] {
            _ if line.len() > LONGEST_LINE => Err("the line is longer than 1 MiB".to_owned()),
            ["quit", ..] => return,
            [] => Ok(()),
            [command, ref rest @ ..] => engine.obey(command, rest),
        };
        result.unwrap_or_else(report);
    }
}

fn report(cause: String) {
    say(format_args!("info string error: {cause}"));
}

/// The seed 0 stands for a fresh one, so that games differ.
fn seeded(seed: u64) -> Random {
    Random::new(if seed == 0 { RandomState::new().hash_one(()) } else { seed })
}

struct Engine<G: Searchable> {
    game: Timeline<G>,
    /// False after a `position` that was refused, since an answer for an older one would be taken for it.
    has_position: bool,
    level: Level,
    random: Random,
    inbox: Inbox,
}

impl<G: Searchable> Engine<G> {
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<(), String> {
        match command {
            "uci" => {
                say(concat!("id name Wachesaw ", env!("CARGO_PKG_VERSION"), "\nid author the Wachesaw project"));
                say("option name Level type spin default 6 min 1 max 6");
                say("option name Seed type spin default 0 min 0 max 2147483647\nuciok");
            }
            "isready" => say("readyok"),
            "ucinewgame" => (self.game, self.has_position) = (Timeline::new(Arc::clone(self.game.rules())), true),
            "position" => (self.game, self.has_position) = (self.read_game(words)?, true),
            "setoption" => self.set_option(words)?,
            "go" => self.go(words),
            "stop" | "debug" | "ponderhit" | "register" => {}
            _ => return Err(format!("{} is not a command", quoted(command))),
        }
        Ok(())
    }

    fn read_game(&self, words: &[&str]) -> Result<Timeline<G>, String> {
        let rules = self.game.rules();
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let start = match start {
            ["startpos"] => rules.start(),
            ["fen", fields @ ..] => {
                let (start, slips) =
                    rules.read_foreign_position(&fields.join(" ")).map_err(|error| error.to_string())?;
                slips.iter().for_each(|slip| say(format_args!("info string warning: {slip}")));
                start
            }
            _ => return Err("position takes startpos or fen and a position, then perhaps moves".to_owned()),
        };
        let mut game = Timeline::from_position(Arc::clone(rules), start);
        // It is for the client to call a game drawn.
        game.waive_draw();
        for (number, text) in moves.iter().enumerate().skip(1) {
            let action = rules.read_action(text).map_err(|error| format!("move {number}: {error}"))?;
            game.play(action).map_err(|error| format!("move {number}, {}, is illegal: {error}", quoted(text)))?;
            game.waive_draw();
        }
        Ok(game)
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let ["name", name, "value", value] = *words else {
            return Err("setoption takes name Level or name Seed, then value and a number".to_owned());
        };
        if name.eq_ignore_ascii_case("level") {
            let level = value.parse().ok().and_then(Level::from_number);
            self.level = level.ok_or_else(|| format!("Level is 1 to 6, not {}", quoted(value)))?;
        } else if name.eq_ignore_ascii_case("seed") {
            self.random = seeded(value.parse().map_err(|_| format!("Seed is a whole number, not {}", quoted(value)))?);
        } else {
            return Err(format!("there is no option {}", quoted(name)));
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let (limits, written) = Limits::read(words, self.game.side_to_move(), self.level, report);
        let best = match self.game.outcome() {
            _ if !self.has_position => Err("the last position was refused, so there is none to search"),
            Some(_) => Err("the game is over"),
            None => {
                let actions: Vec<_> = written.iter().filter_map(|text| self.legal(text).map_err(report).ok()).collect();
                Ok(self.search(&limits, &actions))
            }
        };
        if limits.is_infinite || limits.ponders {
            self.inbox.wait_for_stop(!limits.is_infinite);
        }
        match best {
            Ok(action) => {
                say(format_args!("bestmove {}", self.game.rules().write_action(self.game.position(), action)))
            }
            Err(cause) => say(format_args!("info string error: {cause}\nbestmove (none)")),
        }
    }

    fn legal(&self, text: &str) -> Result<G::Action, String> {
        let action = self.game.rules().read_action(text).map_err(|error| format!("searchmoves: {error}"))?;
        let played = self.game.rules().try_play(self.game.position(), action);
        played.map(|_| action).map_err(|error| format!("searchmoves: {} is illegal: {error}", quoted(text)))
    }

    fn search(&mut self, limits: &Limits, actions: &[G::Action]) -> G::Action {
        let started = Instant::now();
        let mut thinker = Thinker::among(&self.game, self.level, self.random.next_u64(), limits.depth, actions);
        let (mut shown, mut clock_started) = (None, started);
        loop {
            let is_pondering = limits.ponders && !self.inbox.has_ponderhit();
            if is_pondering {
                clock_started = Instant::now();
            }
            let nodes_left = limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(thinker.nodes()));
            // Short slices at first, so that the shallow depths each get their line.
            let slice = (thinker.nodes() / 8).min(LONGEST_SLICE).min(nodes_left);
            let is_over = thinker.step(slice as u32).is_some()
                || limits.nodes.is_some_and(|most| thinker.nodes() >= most)
                || !is_pondering && limits.time.is_some_and(|most| clock_started.elapsed() >= most)
                || self.inbox.interrupts(limits.is_infinite || is_pondering);
            let report = thinker.report();
            if is_over || shown.as_ref() != Some(&report) {
                self.show(&report, thinker.nodes(), started);
            }
            if is_over {
                return report.line[0];
            }
            shown = Some(report);
        }
    }

    fn show(&self, report: &Report<G::Action>, nodes: u64, started: Instant) {
        let score = match plies_to_end(report.score) {
            Some(plies) => format!("mate {}", plies.div_ceil(2) as i32 * report.score.signum()),
            None => format!("cp {}", report.score),
        };
        let (rules, mut position) = (self.game.rules(), self.game.position().clone());
        let mut line = String::new();
        // The search guesses what fog hides and foresees no box, so the rest of its line may be illegal here.
        for &action in &report.line {
            let Ok((next, _)) = rules.try_play(&position, action) else { break };
            line = line + " " + &rules.write_action(&position, action);
            position = next;
        }
        let (depth, time) = (report.depth, started.elapsed());
        let (speed, time) = (u128::from(nodes) * 1_000_000 / time.as_micros().max(1), time.as_millis());
        say(format_args!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv{line}"));
    }
}
