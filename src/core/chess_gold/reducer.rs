//! What a legal action does to a position.

use cozy_chess::{BitBoard, File, Rank, Square, get_between_rays, get_king_moves, get_pawn_attacks};

use super::action::Action;
use super::event::Event;
use super::mode::Flag;
use super::piece::{Gold, Piece, Role, color, own_rank};
use super::position::Position;
use super::refusal::{castling_rook, is_castling};
use super::rules::Rules;
use crate::core::game::Side;

/// A position being changed by one action, with somewhere to send the events.
pub(super) struct Change<'a, Emit> {
    pub rules: &'a Rules,
    pub position: Position,
    /// Who acts.
    pub side: Side,
    pub emit: Emit,
}

impl Rules {
    pub(super) fn apply(&self, position: &Position, action: Action, emit: impl FnMut(Event)) -> Position {
        let mut change = Change { rules: self, position: position.clone(), side: position.turn, emit };
        change.act(action);
        if action.ends_turn() {
            change.end_turn(matches!(action, Action::Place { .. }));
        }
        change.position
    }

    /// The position with the turn skipped, to look ahead. It has no seed, so it foretells no box.
    pub(crate) fn passed(&self, position: &Position) -> Position {
        let position = Position { en_passant: None, seed: None, ..position.clone() };
        let mut change = Change { rules: self, side: position.turn, position, emit: |_| {} };
        change.end_turn(false);
        change.position
    }

    /// The position straight after an action, before the turn passes and any clock ticks.
    pub(super) fn board_after(&self, position: &Position, action: Action) -> Position {
        let mut change = Change { rules: self, position: position.clone(), side: position.turn, emit: |_| {} };
        change.act(action);
        change.position
    }
}

impl<Emit: FnMut(Event)> Change<'_, Emit> {
    fn act(&mut self, action: Action) {
        if action.ends_turn() {
            self.position.quiet_plies = self.position.quiet_plies.saturating_add(1);
        }
        match action {
            Action::Move { from, to, promotion } => self.move_piece(from, to, promotion),
            Action::Place { role, at } => self.place(role, at),
            Action::Promote { role, at } => self.promote(at, role),
            Action::Equip { item, at } => self.equip(item, at),
            Action::Crown { role, at } => self.crown(role, at),
        }
    }

    fn place(&mut self, role: Role, at: Square) {
        let piece = Piece { side: self.side, role };
        self.position.put(at, piece);
        self.position.en_passant = None;
        self.position.quiet_plies = 0;
        (self.emit)(Event::Placed { piece, at });
        match &mut self.position.holdings_mut(self.side).pieces[role.index()] {
            0 => self.spend(self.rules.price(role)),
            held => *held -= 1,
        }
    }

    fn move_piece(&mut self, from: Square, to: Square, promotion: Option<Role>) {
        let piece = self.position.piece_at(from).expect("a legal move starts on a piece");
        let victim = self.position.victim_square(piece, from, to);
        self.position.en_passant = None;
        if self.position.box_square().has(to) {
            (self.emit)(Event::Struck { piece, from, to });
            return self.hit_box(piece.role);
        }
        match victim {
            Some(victim) if self.position.shells.has(victim) => {
                self.position.upgraded -= from.bitboard();
                (self.emit)(Event::Struck { piece, from, to: victim });
                return self.break_shell(victim);
            }
            Some(victim) => self.capture(piece, from, to, victim),
            None => self.step(piece, from, to),
        }
        if let Some(role) = promotion {
            let waiting = self.position.role(Role::Pawn) & own_rank(self.side, Rank::Eighth).bitboard();
            if let Some(at) = [to, from].into_iter().find(|&square| waiting.has(square)) {
                self.promote(at, role);
            }
        }
        if piece.role == Role::King {
            if from.file() == File::E && from.rank() == own_rank(self.side, Rank::First) {
                self.position.castling -= from.rank().bitboard();
            }
        } else if self.position.loot_box.is_some_and(|loot_box| get_king_moves(loot_box.at).has(to)) {
            self.hit_box(piece.role);
        }
    }

    fn step(&mut self, piece: Piece, from: Square, to: Square) {
        self.position.shift(piece, from, to);
        (self.emit)(Event::Moved { piece, from, to });
        if piece.role == Role::Pawn {
            self.position.quiet_plies = 0;
            let enemy_pawns = self.position.pieces(!self.side, Role::Pawn);
            let is_watched = |&skipped: &Square| !get_pawn_attacks(skipped, color(self.side)).is_disjoint(enemy_pawns);
            self.position.en_passant = get_between_rays(from, to).next_square().filter(is_watched);
        } else if is_castling(piece, from, to) {
            let (from, to) = castling_rook(to);
            self.step(Piece { side: self.side, role: Role::Rook }, from, to);
        }
    }

    fn capture(&mut self, piece: Piece, from: Square, to: Square, at: Square) {
        let pierced = self.position.crossbows.has(from).then(|| self.position.pierced_square(piece, from, to));
        let victim = self.take(at);
        self.position.shift(piece, from, to);
        (self.emit)(Event::Moved { piece, from, to });
        (self.emit)(Event::Captured { piece: victim, at });
        let mut reward = self.rules.reward(victim.role);
        if self.rules.has(Flag::Conversion) && victim.role != Role::King {
            let piece = Piece { side: self.side, ..victim };
            self.position.put(from, piece);
            (self.emit)(Event::Converted { piece, from: at, to: from });
        }
        match pierced.flatten() {
            Some(at) if self.position.shells.has(at) => self.break_shell(at),
            Some(at) => {
                let piece = self.take(at);
                reward = reward.plus(self.rules.reward(piece.role));
                (self.emit)(Event::Pierced { piece, at });
            }
            None => {}
        }
        self.earn(self.side, reward);
    }

    fn take(&mut self, at: Square) -> Piece {
        let piece = self.position.piece_at(at).expect("a capture has a victim");
        self.position.clear(at.bitboard());
        if piece.role == Role::King && at.file() == File::E {
            self.position.castling -= at.rank().bitboard();
        }
        self.position.quiet_plies = 0;
        let taken = &mut self.position.holdings_mut(self.side).taken[piece.role.index()];
        *taken = taken.saturating_add(1);
        piece
    }

    fn promote(&mut self, at: Square, role: Role) {
        self.position.change_role(at, role);
        self.position.en_passant = None;
        self.position.quiet_plies = 0;
        (self.emit)(Event::Promoted { piece: Piece { side: self.side, role }, at });
        self.spend(self.rules.promotion_cost());
    }

    pub fn earn(&mut self, side: Side, amount: Gold) {
        if amount != Gold::NONE {
            let gold = &mut self.position.holdings_mut(side).gold;
            *gold = gold.plus(amount);
            (self.emit)(Event::Earned { side, amount });
        }
    }

    pub fn spend(&mut self, amount: Gold) {
        if amount != Gold::NONE {
            let gold = &mut self.position.holdings_mut(self.side).gold;
            *gold = gold.minus(amount);
            (self.emit)(Event::Spent { side: self.side, amount });
        }
    }

    fn end_turn(&mut self, has_placed: bool) {
        let (rules, position) = (self.rules, &mut self.position);
        position.holdings_mut(self.side).is_throttled = rules.has(Flag::Throttle) && has_placed;
        position.turn = !self.side;
        position.plies = position.plies.saturating_add(1);
        self.earn(!self.side, rules.in_gold(rules.tuning.income));
        if rules.has(Flag::Pulse) && self.position.plies.is_multiple_of(rules.tuning.pulse_every_plies) {
            self.pulse();
        }
        if rules.has(Flag::Loot) {
            self.spawn_box_if_due();
        }
    }

    fn pulse(&mut self) {
        let (tuning, position) = (&self.rules.tuning, &mut self.position);
        let upgraded = (tuning.centre & position.occupied()) - position.role(Role::King);
        position.upgraded = upgraded | if tuning.upgrades_lapse { BitBoard::EMPTY } else { position.upgraded };
        (self.emit)(Event::Pulsed { upgraded });
    }
}
