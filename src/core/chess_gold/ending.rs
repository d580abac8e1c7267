//! When a game is over, and when two positions repeat each other.

use std::ops::ControlFlow::{Break, Continue};

use cozy_chess::BitBoard;

use super::action::Action;
use super::legal::Turn;
use super::mode::{Flag, Start, Win};
use super::piece::Role;
use super::position::Position;
use super::rules::Rules;
use crate::core::game::{Outcome, Reason, Side};

impl Win {
    fn reason(self) -> Reason {
        match self {
            Win::KingCaptured => Reason::KingCaptured,
            Win::AllConverted => Reason::AllConverted,
            Win::Checkmate => Reason::Checkmate,
            Win::AllEliminated => Reason::AllEliminated,
            Win::Boxes => Reason::BoxesCollected,
            Win::Centre => Reason::CentreOccupied,
        }
    }
}

impl Rules {
    pub(super) fn result(&self, position: &Position) -> Option<Outcome> {
        let is_stuck = !Turn::new(self, position).can_end();
        let is_mate = is_stuck && self.is_in_check(position, position.turn);
        self.win(position, is_mate)
            .or(is_stuck.then_some(Outcome::draw(Reason::Stalemate)))
            .or_else(|| self.draw_by_count(position))
    }

    /// A win that shows without listing any actions.
    pub(super) fn win_without_mate(&self, position: &Position) -> Option<Outcome> {
        self.win(position, false)
    }

    /// The first of the mode's wins that the side which just played has achieved.
    fn win(&self, position: &Position, is_mate: bool) -> Option<Outcome> {
        let (winner, loser) = (!position.turn, position.turn);
        let holdings = position.holdings(winner);
        let is_achieved = |win: &&Win| match win {
            Win::Checkmate => is_mate,
            Win::KingCaptured => position.pieces(loser, Role::King).is_empty(),
            Win::AllConverted | Win::AllEliminated => {
                position.side(loser).is_subset(position.role(Role::King))
                    && holdings.captures() >= self.captures_to_conquer()
            }
            Win::Boxes => holdings.boxes >= self.tuning.boxes_to_win,
            Win::Centre => self.tuning.centre.is_subset(position.side(winner)),
        };
        self.wins.iter().find(is_achieved).map(|win| Outcome::win(winner, win.reason()))
    }

    /// How many captures a side needs before a bare enemy king wins for it; 0 if that never wins.
    pub(crate) fn captures_to_conquer(&self) -> u32 {
        match self.start {
            _ if !self.wins.iter().any(|win| matches!(win, Win::AllConverted | Win::AllEliminated)) => 0,
            Start::Kings => self.tuning.captures_from_kings.into(),
            Start::Standard => 1,
        }
    }

    pub(super) fn draw_by_count(&self, position: &Position) -> Option<Outcome> {
        if self.is_standard() && !has_mating_material(position) {
            return Some(Outcome::draw(Reason::InsufficientMaterial));
        }
        (position.quiet_plies >= self.tuning.quiet_plies).then(|| self.deadlock(position, Reason::NoProgress))
    }

    /// The result of a game that is getting nowhere: a draw, unless the mode has a decider.
    pub(super) fn deadlock(&self, position: &Position, reason: Reason) -> Outcome {
        let leads = |&side: &Side| self.tuning.has_decider && position.side(side).len() > position.side(!side).len();
        Side::BOTH.into_iter().find(leads).map_or(Outcome::draw(reason), |side| Outcome::win(side, Reason::MorePieces))
    }

    pub(super) fn repetition_key(&self, position: &Position) -> u64 {
        let mut key = Key(position.turn as u64);
        for set in [position.side(Side::White), position.castling].iter().chain(&position.roles) {
            key.add(set.0);
        }
        if let Some(skipped) = position.en_passant.filter(|_| self.can_take_en_passant(position)) {
            key.add(skipped as u64);
        }
        if self.has(Flag::Gold) {
            let dearest = self.tuning.prices.into_iter().max().unwrap_or_default();
            for holdings in &position.holdings {
                let captures = u64::from(holdings.captures().min(self.captures_to_conquer()));
                key.add(
                    u64::from(holdings.gold.min(dearest).halves) << 16
                        | captures << 1
                        | u64::from(holdings.is_throttled),
                );
            }
        }
        if self.has(Flag::Loot) {
            for holdings in &position.holdings {
                key.add_counts(&holdings.pieces, 0);
                key.add_counts(&holdings.items, holdings.boxes);
            }
            let hits_left = position.loot_box.map_or(0, |loot_box| loot_box.hits_left);
            let clocks = u64::from(self.plies_to_box(position)) << 8 | u64::from(hits_left);
            [position.crossbows.0, position.shells.0, position.box_square().0, clocks]
                .into_iter()
                .for_each(|part| key.add(part));
        }
        if self.has(Flag::Pulse) {
            key.add(position.upgraded.0);
            key.add((position.plies % self.tuning.pulse_every_plies).into());
        }
        key.0
    }

    fn can_take_en_passant(&self, position: &Position) -> bool {
        let Some(skipped) = position.en_passant else { return false };
        let mut is_sideways = |action| match action {
            Action::Move { from, to, .. } if from.file() != to.file() => Break(()),
            _ => Continue(()),
        };
        Turn::new(self, position).moves(BitBoard::EMPTY, skipped.bitboard(), &mut is_sideways).is_break()
    }
}

/// Hashing a dozen words afresh costs no more than keeping a Zobrist key right through every rule.
struct Key(u64);

impl Key {
    fn add(&mut self, part: u64) {
        let product = u128::from(self.0 ^ part ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn add_counts(&mut self, counts: &[u8], first: u8) {
        self.add(counts.iter().fold(first.into(), |packed, &count| packed << 8 | u64::from(count)));
    }
}

fn has_mating_material(position: &Position) -> bool {
    let others = position.occupied() - position.role(Role::King);
    let bishops = position.role(Role::Bishop);
    let is_lone_knight = others.len() == 1 && others == position.role(Role::Knight);
    let is_one_colour = bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
    !(is_lone_knight || others == bishops && is_one_colour)
}
