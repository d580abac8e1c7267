//! The results of a match, with 95% confidence intervals.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use crate::core::rivals::Manner;
use crate::core::{Outcome, Side};

#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub nodes: u64,
    pub time: Duration,
}

impl Effort {
    pub fn add(&mut self, more: Effort) {
        self.nodes = self.nodes.saturating_add(more.nodes);
        self.time = self.time.saturating_add(more.time);
    }

    fn nodes_per_second(self) -> Option<u64> {
        (!self.time.is_zero()).then(|| (self.nodes as f64 / self.time.as_secs_f64()) as u64)
    }
}

/// How many of a player's actions had each manner.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    actions: u64,
    counts: [u64; Manner::NAMES.len()],
}

impl Style {
    pub fn add(&mut self, manners: [bool; Manner::NAMES.len()]) {
        self.actions += 1;
        self.counts.iter_mut().zip(manners).for_each(|(count, has)| *count += u64::from(has));
    }

    fn shares(self) -> impl Iterator<Item = (&'static str, f64)> {
        let names = Manner::NAMES.into_iter().map(|(name, _)| name);
        names.zip(self.counts.map(|count| count as f64 / self.actions.max(1) as f64))
    }
}

/// A part of the games, from 0 to 1, with its Wilson interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    pub fn new(points: f64, games: u32) -> Share {
        const Z: f64 = 1.96;
        let games = f64::from(games.max(1));
        let centre = (points + Z * Z / 2.0) / (games + Z * Z);
        let radius = Z * (points * (games - points) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Share { share: points / games, low: (centre - radius).max(0.0), high: (centre + radius).min(1.0) }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:5.1}%  ({:.1} to {:.1})", self.share * 100.0, self.low * 100.0, self.high * 100.0)
    }
}

/// One finished game. Players are numbered as on the command line.
pub(super) struct GameResult {
    /// `None` if the game was cut short.
    pub outcome: Option<Outcome>,
    /// Who played the first action, and who ended as White. The pie rule can part them.
    pub opener: usize,
    pub white: usize,
    pub plies: usize,
}

#[derive(Default)]
pub(super) struct Tally {
    pub names: [String; 2],
    pub efforts: [Effort; 2],
    pub styles: [Style; 2],
    pub has_pie: bool,
    games: u32,
    wins: [u32; 2],
    white_points: f64,
    opener_points: f64,
    takeovers: u32,
    plies: usize,
    /// By reason: how many games ended so, and how many of those the first player won.
    endings: BTreeMap<String, (u32, u32)>,
}

impl Tally {
    pub fn record(&mut self, game: &GameResult) {
        let winning_side = game.outcome.and_then(|outcome| outcome.winner);
        let winner = winning_side.map(|side| if side == Side::White { game.white } else { 1 - game.white });
        let points = |player| winner.map_or(0.5, |winner| f64::from(winner == player));
        self.games += 1;
        self.white_points += points(game.white);
        self.opener_points += points(game.opener);
        self.takeovers += u32::from(game.opener != game.white);
        self.plies += game.plies;
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
        let reason = game.outcome.and_then(|outcome| json!(outcome.reason).as_str().map(str::to_owned));
        let (count, won) = self.endings.entry(reason.unwrap_or_else(|| "unfinished".to_owned())).or_default();
        *count += 1;
        *won += u32::from(winner == Some(0));
    }

    fn draws(&self) -> u32 {
        self.games - self.wins[0] - self.wins[1]
    }

    fn share(&self, points: impl Into<f64>) -> Share {
        Share::new(points.into(), self.games)
    }

    /// The first player's. A drawn or unfinished game counts half.
    pub fn score(&self) -> Share {
        self.share(f64::from(self.wins[0]) + f64::from(self.draws()) / 2.0)
    }

    fn mean_plies(&self) -> f64 {
        self.plies as f64 / f64::from(self.games.max(1))
    }

    pub fn json(&self) -> Value {
        let player = |at: usize| {
            json!({
                "name": self.names[at],
                "wins": self.wins[at],
                "nodes_per_second": self.efforts[at].nodes_per_second(),
                "style": self.styles[at].shares().collect::<BTreeMap<_, _>>(),
            })
        };
        let ending = |&(count, won): &(u32, u32)| {
            let mut ending = json!(self.share(count));
            (ending["games"], ending["first_won"]) = (count.into(), won.into());
            ending
        };
        let endings: BTreeMap<_, _> = self.endings.iter().map(|(reason, counts)| (reason, ending(counts))).collect();
        json!({
            "games": self.games,
            "players": [player(0), player(1)],
            "draws": self.draws(),
            "score": self.score(),
            "white": self.share(self.white_points),
            "pie": self.has_pie.then(|| json!({ "opener": self.share(self.opener_points), "taken": self.share(self.takeovers) })),
            "endings": endings,
            "mean_plies": self.mean_plies(),
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], [won, lost]) = (&self.names, self.wins);
        writeln!(f, "{first} against {second}: {won} won, {lost} lost, {} drawn or unfinished", self.draws())?;
        writeln!(f, "Shares of {} games, with 95% confidence intervals:", self.games)?;
        let mut rows = vec![
            ("first player's score".to_owned(), self.score()),
            ("White's score".to_owned(), self.share(self.white_points)),
        ];
        if self.has_pie {
            rows.push(("opener's score".to_owned(), self.share(self.opener_points)));
            rows.push(("White taken over".to_owned(), self.share(self.takeovers)));
        }
        for (name, share) in rows {
            writeln!(f, "  {name:<30}{share}")?;
        }
        for (reason, &(count, won)) in &self.endings {
            let (reason, share) = (reason.replace('_', " "), self.share(count).to_string());
            writeln!(f, "  end: {reason:<25}{share:<25}first player won {won} of {count}")?;
        }
        for (name, style) in self.names.iter().zip(self.styles) {
            let shares: Vec<_> =
                style.shares().map(|(manner, share)| format!("{manner} {:.0}%", share * 100.0)).collect();
            writeln!(f, "Style of {name}: {}", shares.join(", "))?;
        }
        for (name, effort) in self.names.iter().zip(self.efforts) {
            if let Some(speed) = effort.nodes_per_second() {
                writeln!(f, "{name}: {speed} nodes per second")?;
            }
        }
        write!(f, "A game lasted {:.1} plies on average.", self.mean_plies())
    }
}
