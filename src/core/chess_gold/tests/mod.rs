//! Each ruling holds, and its violation is refused with a reason.

mod conversion;
mod files;
mod fog;
mod gold;
mod loot;
mod random_games;
mod siege;
mod standard;

use std::sync::Arc;

use super::event::Event;
use super::mode::{Flag, Flags, Start};
use super::rules::Rules;
use crate::core::random::Random;
use crate::core::{Game, Outcome, Reason, Side, Timeline};

pub(crate) fn mode(name: &str) -> Arc<Rules> {
    Rules::built_in(name).expect("the mode is built in")
}

pub(crate) fn every_combination() -> impl Iterator<Item = Arc<Rules>> {
    let flags = |bits: u32| -> Flags {
        Flag::NAMES.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1).map(|(_, flag)| flag.1).collect()
    };
    let all =
        Start::NAMES.into_iter().flat_map(|(_, start)| (0..1 << Flag::NAMES.len()).map(move |bits| (start, bits)));
    all.filter_map(move |(start, bits)| Rules::custom(start, flags(bits)).ok())
}

pub(crate) fn random_game(rules: &Arc<Rules>, seed: u64) -> Timeline<Rules> {
    let mut game = Timeline::from_position(Arc::clone(rules), rules.seeded_start(seed));
    let mut random = Random::new(seed);
    while let Some(action) = random.pick(&game.actions()) {
        game.play(action).expect("a listed action is legal");
    }
    game
}

/// A game that is played and checked in notation.
pub(crate) struct Scripted(pub Timeline<Rules>);

/// `position` is `-` for the start.
pub(crate) fn game(name: &str, position: &str) -> Scripted {
    let rules = mode(name);
    let start = if position == "-" { rules.start() } else { rules.read_position(position).unwrap() };
    Scripted(Timeline::from_position(rules, start))
}

impl Scripted {
    #[track_caller]
    pub fn play(&mut self, actions: &str) -> &mut Scripted {
        for text in actions.split_whitespace() {
            let action = self.0.rules().read_action(text).unwrap();
            if let Err(error) = self.0.play(action) {
                panic!("{text} in {}: {error}", self.fen());
            }
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, action: &str, reason: &str) -> &mut Scripted {
        let refusal = self.0.play(self.0.rules().read_action(action).unwrap()).map(drop).expect_err(action);
        assert!(refusal.to_string().contains(reason), "{action}: {refusal}");
        self
    }

    fn fen(&self) -> String {
        self.0.rules().write_position(self.0.position())
    }

    /// Each word of `parts` is a whole field of the position's text, or with `!` begins none.
    #[track_caller]
    fn shows(&mut self, parts: &str) -> &mut Scripted {
        let fen = self.fen();
        for part in parts.split(' ') {
            let holds = match part.strip_prefix('!') {
                Some(absent) => !fen.split(' ').any(|field| field.starts_with(absent)),
                None => fen.split(' ').any(|field| field == part),
            };
            assert!(holds, "{part} in {fen}");
        }
        self
    }

    #[track_caller]
    fn goes_on(&mut self) -> &mut Scripted {
        assert_eq!(self.0.outcome(), None, "{}", self.fen());
        self
    }

    #[track_caller]
    fn is_won(&mut self, winner: Side, reason: Reason) -> &mut Scripted {
        assert_eq!(self.0.outcome(), Some(Outcome::win(winner, reason)), "{}", self.fen());
        self
    }

    #[track_caller]
    fn is_drawn(&mut self, reason: Reason) {
        assert_eq!(self.0.outcome(), Some(Outcome::draw(reason)), "{}", self.fen());
    }

    fn legal(&self) -> Vec<String> {
        self.0.actions().into_iter().map(super::notation::write).collect()
    }

    fn events(&self) -> &[Event] {
        &self.0.plies().last().expect("something was played").events
    }
}
