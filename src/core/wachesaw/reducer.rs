//! What an action does to a position, and when the game is over.

use std::cmp::Ordering;

use super::action::{Action, Event, Illegal};
use super::notation;
use super::piece::Piece;
use super::position::Position;
use super::rules::Rules;
use crate::core::game::{Game, NotationError, Outcome, Reason, Side};
use crate::core::square::{Square, SquareSet};

impl Rules {
    fn apply(&self, position: &Position, Action { from, to }: Action, mut emit: impl FnMut(Event)) -> Position {
        let mut next = position.passed();
        let piece = next.take(from).expect("a legal action starts on a piece");
        let side = piece.side;
        let displaced = next.take(to);
        let stayers = next.occupied(side);
        self.arrive(&mut next, to, piece);

        match displaced {
            Some(friend) if friend.side == side => {
                self.arrive(&mut next, from, friend);
                emit(Event::Swapped { pieces: [piece, friend], squares: [from, to] });
            }
            victim => {
                emit(Event::Moved { piece, from, to });
                if let Some(victim) = victim {
                    next.last_capturer = Some(side);
                    emit(Event::Captured { piece: victim, at: to });
                }
                next.decided = self.win_by_move(piece, to, victim).map(|reason| Outcome::win(side, reason));
            }
        }
        if next.decided.is_none() {
            self.run_timers(&mut next, stayers, &mut emit);
        }
        if next.decided.is_none() {
            self.let_water_rise(&mut next, emit);
        }
        next
    }

    fn arrive(&self, position: &mut Position, square: Square, piece: Piece) {
        let is_timed = self.timed_squares().contains(square);
        let timer = if is_timed { self.setup.terrain_at(square).effect.timer_on_arrival() } else { 0 };
        position.put(square, piece, timer);
    }

    fn timed_squares(&self) -> SquareSet {
        self.tables.marsh.or(self.tables.fire)
    }

    fn win_by_move(&self, piece: Piece, to: Square, victim: Option<Piece>) -> Option<Reason> {
        if self.setup.win_by_capture && victim.is_some_and(|victim| self.piece_type(victim.kind).is_leader) {
            return Some(Reason::LeaderCaptured);
        }
        (self.can_cross(piece.kind) && to.rank() == self.setup.goal_rank(piece.side)).then_some(Reason::Crossed)
    }

    /// Ends the turn for the mover's pieces that stayed where they were.
    fn run_timers(&self, position: &mut Position, stayers: SquareSet, mut emit: impl FnMut(Event)) {
        for at in stayers.and(self.timed_squares()) {
            let timer = position.timer_at(at).saturating_sub(1);
            let Some(piece) = position.take(at) else { continue };
            if timer > 0 || !self.tables.fire.contains(at) {
                position.put(at, piece, timer);
                continue;
            }
            emit(Event::Burned { piece, at });
            if self.piece_type(piece.kind).is_leader {
                position.decided = Some(Outcome::win(!piece.side, Reason::LeaderBurned));
            }
        }
    }

    /// The total value of a side's pieces.
    pub(crate) fn material(&self, position: &Position, side: Side) -> i32 {
        let own = position.pieces().filter(|(_, piece)| piece.side == side);
        own.map(|(_, piece)| self.piece_type(piece.kind).material_value).sum()
    }
}

impl Game for Rules {
    type Position = Position;
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;

    fn start(&self) -> Position {
        self.arrange(self.setup.start.iter().copied(), Side::White)
    }

    fn side_to_move(&self, position: &Position) -> Side {
        position.side_to_move()
    }

    fn push_actions(&self, position: &Position, actions: &mut Vec<Action>) {
        self.for_each_action(position, |action| actions.push(action));
    }

    fn play(&self, position: &Position, action: Action) -> Position {
        self.apply(position, action, |_| {})
    }

    fn try_play(&self, position: &Position, action: Action) -> Result<(Position, Vec<Event>), Illegal> {
        self.check_action(position, action)?;
        let mut events = Vec::new();
        let next = self.apply(position, action, |event| events.push(event));
        Ok((next, events))
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let mut can_act = false;
        self.for_each_action(position, |_| can_act = true);
        position.decided.or((!can_act).then_some(Outcome::win(!position.side_to_move(), Reason::NoActions)))
    }

    fn key(&self, position: &Position) -> u64 {
        position.key()
    }

    fn repetition_limit(&self) -> u32 {
        self.setup.repetition_limit
    }

    fn repetition_outcome(&self, position: &Position) -> Outcome {
        let lead = self.material(position, Side::White).cmp(&self.material(position, Side::Black));
        match (lead, position.last_capturer) {
            (Ordering::Greater, _) => Outcome::win(Side::White, Reason::RepetitionMaterial),
            (Ordering::Less, _) => Outcome::win(Side::Black, Reason::RepetitionMaterial),
            (Ordering::Equal, Some(side)) => Outcome::win(side, Reason::RepetitionLastCapture),
            (Ordering::Equal, None) => Outcome::win(position.side_to_move(), Reason::RepetitionCaused),
        }
    }

    fn turn_seconds(&self) -> Option<u32> {
        Some(self.setup.turn_timer_seconds).filter(|&seconds| seconds > 0)
    }

    fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        notation::read_position(self, text).map_err(NotationError)
    }

    fn write_position(&self, position: &Position) -> String {
        notation::write_position(self, position)
    }

    fn read_action(&self, text: &str) -> Result<Action, NotationError> {
        notation::read_action(text).map_err(NotationError)
    }

    fn write_action(&self, position: &Position, action: Action) -> String {
        let Action { from, to } = position.listed(action);
        [from.name(), to.name()].as_flattened().iter().collect()
    }
}

impl Position {
    pub(crate) fn is_swap(&self, action: Action) -> bool {
        self.occupied(self.side_to_move()).contains(action.to)
    }

    /// The action as lists of legal actions hold it: a swap with its lower square first.
    pub(crate) fn listed(&self, action: Action) -> Action {
        if self.is_swap(action) { action.min(action.reversed()) } else { action }
    }
}
