//! Fitting the evaluation to Master's own games. Everything here follows from its seed.

mod fit;

use std::sync::Arc;

use crate::core::game::{Game, Recordable, Side};
use crate::core::random::Random;
use crate::core::search::{Level, Score, Tension, Thinker, Tree, plies_to_end, winning_chance};
use crate::core::timeline::Timeline;
use crate::core::wachesaw::engine::with_board;
use crate::core::wachesaw::{Position, Rules};
pub(crate) use fit::{Fit, fit_network, fit_terms};

const LONGEST_OPENING: usize = 10;
const LONGEST_GAME: usize = 200;
/// A few random actions show the evaluation the lopsided positions that a search meets.
const RANDOM_PERCENT: usize = 4;
/// How much of a sample's target is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.2;

/// A calm position from self-play, seen by the side to move.
pub(crate) struct Sample {
    position: Position,
    score: Score,
    /// `None` if the game was cut short, or a random action came after this position.
    won: Option<bool>,
}

impl Sample {
    /// The position, the score, the winner and the side that captured last, parted by tabs.
    pub fn write(&self, rules: &Rules) -> String {
        let mover = self.position.side_to_move();
        let name = |side: Option<Side>| side.map_or("-".to_owned(), |side| side.to_string());
        let winner = name(self.won.map(|won| if won { mover } else { !mover }));
        format!(
            "{}\t{}\t{winner}\t{}",
            rules.write_position(&self.position),
            self.score,
            name(self.position.last_capturer)
        )
    }

    pub fn read(rules: &Rules, line: &str) -> Option<Sample> {
        let [position, score, winner, capturer] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let side = |name| match name {
            "White" => Some(Some(Side::White)),
            "Black" => Some(Some(Side::Black)),
            _ => (name == "-").then_some(None),
        };
        let mut position = rules.read_position(position).ok()?;
        position.last_capturer = side(capturer)?;
        Some(Sample {
            position,
            score: score.parse().ok()?,
            won: side(winner)?.map(|side| side == position.side_to_move()),
        })
    }

    fn target(&self) -> f32 {
        let chance = winning_chance(self.score);
        self.won.map_or(chance, |won| chance + RESULT_SHARE * (f32::from(won) - chance))
    }
}

/// The samples of one game of Master against itself, at `nodes` an action.
pub(crate) fn self_play(rules: &Arc<Rules>, nodes: u32, seed: u64) -> Vec<Sample> {
    let mut random = Random::new(seed);
    let mut game = Timeline::<Rules>::new(Arc::clone(rules));
    let opening = 2 + random.below(LONGEST_OPENING - 1);
    let (mut samples, mut first_clean) = (Vec::new(), 0);
    while game.outcome().is_none() && game.plies().len() < LONGEST_GAME {
        let position = *game.position();
        let action = if game.plies().len() < opening || random.below(100) < RANDOM_PERCENT {
            first_clean = samples.len();
            let actions = game.actions();
            let is_sane = |&action: &_| tension(rules, &rules.play(&position, action)) != Tension::WinsNow;
            let sane: Vec<_> = actions.iter().copied().filter(is_sane).collect();
            random.pick(&sane).unwrap_or(actions[0])
        } else {
            let mut thinker = Thinker::to_depth(&game, Level::Master, random.next_u64(), None);
            thinker.step(nodes);
            let report = thinker.report();
            let captures = position.occupied(!position.side_to_move()).contains(report.line[0].to);
            let is_over = plies_to_end(report.score).is_some_and(|plies| plies <= 3);
            if tension(rules, &position) == Tension::Calm && !captures && !is_over {
                samples.push(Sample { position, score: report.score, won: None });
            }
            report.line[0]
        };
        game.play(action).expect("the search chooses legal actions");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    for sample in &mut samples[first_clean..] {
        sample.won = winner.map(|winner| winner == sample.position.side_to_move());
    }
    samples
}

/// The rules in full, to be kept with their samples.
pub(crate) fn rule_file(rules: &Rules) -> serde_json::Value {
    rules.embed()
}

fn tension(rules: &Rules, position: &Position) -> Tension {
    with_board!(rules, |board| board.tension(&board.survey(&board.node(position))))
}
