//! Chess Gold as a [`Game`].

use super::action::{Action, Illegal};
use super::event::Event;
use super::legal::Turn;
use super::mode::{Flag, Start};
use super::position::Position;
use super::rules::Rules;
use super::{fen, notation};
use crate::core::game::{Game, NotationError, Outcome, Reason, Side};

impl Game for Rules {
    type Position = Position;
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;

    fn start(&self) -> Position {
        let text = match self.start {
            Start::Kings => "4k3/8/8/8/8/8/8/4K3 w -",
            Start::Standard => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        };
        fen::read(self, text).expect("both starts are valid")
    }

    fn seeded_start(&self, seed: u64) -> Position {
        Position { seed: Some(if self.has(Flag::Loot) { seed } else { 0 }), ..self.start() }
    }

    fn has_draws(&self) -> bool {
        true
    }

    fn side_to_move(&self, position: &Position) -> Side {
        position.turn
    }

    fn round(&self, position: &Position) -> u32 {
        position.plies / 2 + 1
    }

    fn push_actions(&self, position: &Position, actions: &mut Vec<Action>) {
        if self.win_without_mate(position).is_none() {
            Turn::new(self, position).all(|action| actions.push(action));
        }
    }

    fn play(&self, position: &Position, action: Action) -> Position {
        self.apply(position, action, |_| {})
    }

    fn try_play(&self, position: &Position, action: Action) -> Result<(Position, Vec<Event>), Illegal> {
        self.check_action(position, action)?;
        let mut events = Vec::new();
        let next = self.apply(position, action, |event| events.push(event));
        let is_check = action.ends_turn() && self.is_in_check(&next, next.turn);
        events.extend(
            next.sole_king(next.turn).filter(|_| is_check).map(|king| Event::Checked { side: next.turn, king }),
        );
        Ok((next, events))
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.result(position)
    }

    fn key(&self, position: &Position) -> u64 {
        self.repetition_key(position)
    }

    fn repetition_limit(&self) -> u32 {
        self.tuning.repetitions
    }

    fn repetition_outcome(&self, position: &Position) -> Outcome {
        self.deadlock(position, Reason::RepetitionDrawn)
    }

    fn turn_seconds(&self) -> Option<u32> {
        None
    }

    fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        fen::read(self, text).map_err(NotationError)
    }

    fn read_foreign_position(&self, text: &str) -> Result<(Position, Vec<String>), NotationError> {
        match fen::read_foreign(self, text).map_err(NotationError)? {
            found if found.rest.trim().is_empty() => Ok((found.position, found.slips)),
            _ => Ok((self.read_position(text)?, Vec::new())),
        }
    }

    fn write_position(&self, position: &Position) -> String {
        fen::write(self, position)
    }

    fn read_action(&self, text: &str) -> Result<Action, NotationError> {
        notation::read(text).map_err(NotationError)
    }

    fn write_action(&self, _: &Position, action: Action) -> String {
        notation::write(action)
    }
}
