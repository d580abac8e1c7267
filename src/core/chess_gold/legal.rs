//! The legal actions.
//!
//! Most moves plainly leave the king safe. The rest are played on a copy and judged on the resulting
//! board, so conversion, shells, crossbows and opening boxes need no cases of their own here.

use std::ops::ControlFlow::{self, Break, Continue};

use cozy_chess::{BitBoard, File, Rank, Square, get_between_rays, get_king_moves};

use super::action::Action;
use super::mode::Flag;
use super::piece::{Piece, Role, own_rank};
use super::position::Position;
use super::reach::attacks;
use super::rules::Rules;
use crate::core::game::Side;

/// Takes each action in turn, and may stop the listing.
pub(super) trait Visit: FnMut(Action) -> ControlFlow<()> {}
impl<F: FnMut(Action) -> ControlFlow<()>> Visit for F {}

/// Lists the actions of the side to move.
pub(super) struct Turn<'a> {
    rules: &'a Rules,
    position: &'a Position,
    side: Side,
    /// The king, if check binds it.
    king: Option<Square>,
    checkers: BitBoard,
    shields: BitBoard,
    /// Where a piece may arrive without capturing: everywhere, unless there is a check to block.
    blocks: BitBoard,
}

impl<'a> Turn<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position) -> Turn<'a> {
        let side = position.turn;
        let king = rules.bound_king(position, side);
        let checkers = king.map_or(BitBoard::EMPTY, |king| position.attackers(!side, king, position.obstacles()));
        let shields = king.map_or(BitBoard::EMPTY, |king| position.shields(side, king));
        let lines = king.into_iter().flat_map(|king| checkers.iter().map(move |enemy| get_between_rays(enemy, king)));
        let blocks = lines.fold(BitBoard::FULL, |common, line| common & line);
        Turn { rules, position, side, king, checkers, shields, blocks }
    }

    /// Every action, in a position that is not won.
    pub fn all(&self, mut visit: impl FnMut(Action)) {
        let mut can_end = false;
        let _ = self.endings(&mut |action| {
            can_end = true;
            visit(action);
            Continue(())
        });
        // An item cannot save a side that has no way to end its turn as it stands.
        if can_end && self.position.holdings(self.side).items != [0; 3] {
            self.rules.equips(self.position).for_each(visit);
        }
    }

    /// Every action that ends the turn.
    fn endings(&self, visit: &mut impl Visit) -> ControlFlow<()> {
        self.moves(BitBoard::FULL, BitBoard::FULL, visit)?;
        self.castlings(visit)?;
        self.standing_actions(visit)?;
        self.placements(visit)
    }

    pub fn can_end(&self) -> bool {
        self.endings(&mut |_| Break(())).is_break()
    }

    /// The moves that end on `targets`, or for pawns on `pawn_targets`.
    pub fn moves(&self, targets: BitBoard, pawn_targets: BitBoard, visit: &mut impl Visit) -> ControlFlow<()> {
        let position = self.position;
        let last_rank = own_rank(self.side, Rank::Eighth);
        for role in Role::ALL {
            let piece = Piece { side: self.side, role };
            let targets = if role == Role::Pawn { pawn_targets } else { targets };
            for from in position.pieces(self.side, role) {
                for to in self.safe_targets(piece, from, position.reach(piece, from) & targets) {
                    let is_on_last_rank = to.rank() == last_rank || from.rank() == last_rank;
                    if is_on_last_rank && self.rules.move_promotes(position, piece, from, to) {
                        for role in Role::PROMOTIONS {
                            visit(Action::Move { from, to, promotion: Some(role) })?;
                        }
                    } else {
                        visit(Action::Move { from, to, promotion: None })?;
                    }
                }
            }
        }
        Continue(())
    }

    fn safe_targets(&self, piece: Piece, from: Square, reach: BitBoard) -> BitBoard {
        let (position, Some(_)) = (self.position, self.king) else { return reach };
        let en_passant = position.en_passant.map_or(BitBoard::EMPTY, Square::bitboard);
        let captures = reach & (position.side(!self.side) | en_passant);
        let quiet = reach - captures;
        let (safe, doubtful) = if piece.role == Role::King {
            let obstacles = position.obstacles() - from.bitboard();
            (quiet.iter().filter(|&to| position.attackers(!self.side, to, obstacles).is_empty()).collect(), captures)
        } else if self.shields.has(from) || position.loot_box.is_some_and(|loot_box| self.may_matter(loot_box.at)) {
            (BitBoard::EMPTY, quiet & self.blocks | captures)
        } else if !self.checkers.is_empty() || position.crossbows.has(from) {
            (quiet & self.blocks, captures)
        } else {
            (reach - en_passant, reach & en_passant)
        };
        safe | doubtful.iter().filter(|&to| self.is_safe(Action::Move { from, to, promotion: None })).collect()
    }

    /// Whether the box is in line with the king, so that opening it could uncover an attack.
    fn may_matter(&self, loot_box: Square) -> bool {
        let queen = Piece { side: self.side, role: Role::Queen };
        self.king.is_some_and(|king| attacks(queen, king, BitBoard::EMPTY).has(loot_box))
    }

    pub fn is_safe(&self, action: Action) -> bool {
        !self.rules.is_in_check(&self.rules.board_after(self.position, action), self.side)
    }

    fn castlings(&self, visit: &mut impl Visit) -> ControlFlow<()> {
        for rook in self.position.castling & self.position.side(self.side) {
            let from = Square::new(File::E, rook.rank());
            let to = Square::new(if rook.file() == File::H { File::G } else { File::C }, rook.rank());
            let is_attacked =
                |square| !self.position.attackers(!self.side, square, self.position.obstacles()).is_empty();
            let path = get_between_rays(from, to) | from.bitboard() | to.bitboard();
            if get_between_rays(from, rook).is_disjoint(self.position.obstacles())
                && (self.king.is_none() || !path.iter().any(is_attacked))
            {
                visit(Action::Move { from, to, promotion: None })?;
            }
        }
        Continue(())
    }

    /// What pawns do without moving: hitting the box, and promoting late.
    fn standing_actions(&self, visit: &mut impl Visit) -> ControlFlow<()> {
        let pawns = self.position.pieces(self.side, Role::Pawn);
        if let Some(loot_box) = self.position.loot_box {
            let beside = pawns & get_king_moves(loot_box.at);
            let hits = beside.iter().map(|from| Action::Move { from, to: loot_box.at, promotion: None });
            hits.filter(|&hit| self.is_safe(hit)).try_for_each(&mut *visit)?;
        }
        if self.checkers.is_empty() && self.position.holdings(self.side).gold >= self.rules.promotion_cost() {
            for at in pawns & own_rank(self.side, Rank::Eighth).bitboard() {
                Role::PROMOTIONS.into_iter().try_for_each(|role| visit(Action::Promote { role, at }))?;
            }
        }
        Continue(())
    }

    fn placements(&self, visit: &mut impl Visit) -> ControlFlow<()> {
        let (rules, position) = (self.rules, self.position);
        let holdings = position.holdings(self.side);
        if !rules.has(Flag::Gold) || holdings.is_throttled {
            return Continue(());
        }
        let open = rules.sight(position, self.side) - position.obstacles();
        for role in Role::ALL {
            if holdings.pieces[role.index()] == 0 && (role == Role::King || rules.price(role) > holdings.gold) {
                continue;
            }
            // A second king frees the first from check.
            let safe = if role == Role::King { BitBoard::FULL } else { self.blocks };
            let squares = open & safe & rules.placement_zone(self.side, role);
            for at in squares - rules.forbidden_checks(position, role) {
                visit(Action::Place { role, at })?;
            }
        }
        Continue(())
    }
}

impl Rules {
    /// The king of `side`, if check binds it: not in modes without check, nor while there are two.
    pub(super) fn bound_king(&self, position: &Position, side: Side) -> Option<Square> {
        position.sole_king(side).filter(|_| !self.has(Flag::NoCheck))
    }

    pub(super) fn is_in_check(&self, position: &Position, side: Side) -> bool {
        let king = self.bound_king(position, side);
        king.is_some_and(|king| !position.attackers(!side, king, position.obstacles()).is_empty())
    }

    pub(super) fn placement_zone(&self, side: Side, role: Role) -> BitBoard {
        let ranks = if self.has(Flag::Free) { 8 } else { u32::from(self.tuning.placement_ranks) };
        let zone = BitBoard(u64::MAX >> (64 - 8 * ranks));
        let zone = if side == Side::White { zone } else { zone.flip_ranks() };
        if role == Role::Pawn { zone - Rank::First.bitboard() - Rank::Eighth.bitboard() } else { zone }
    }

    /// The squares where a free `role` may not be placed, because it would give check.
    pub(super) fn forbidden_checks(&self, position: &Position, role: Role) -> BitBoard {
        let side = !position.turn;
        let is_forbidden = self.has(Flag::Free) && !self.tuning.free_placement_may_check;
        let king = self.bound_king(position, side).filter(|_| is_forbidden);
        king.map_or(BitBoard::EMPTY, |king| attacks(Piece { side, role }, king, position.obstacles()))
    }

    /// Whether a move brings a pawn, the mover or a converted one, to the last rank.
    pub(super) fn brings_pawn_home(&self, position: &Position, piece: Piece, from: Square, to: Square) -> bool {
        let last_rank = own_rank(piece.side, Rank::Eighth);
        let converts_pawn = self.has(Flag::Conversion) && position.pieces(!piece.side, Role::Pawn).has(to);
        let arrives = piece.role == Role::Pawn && to.rank() == last_rank || converts_pawn && from.rank() == last_rank;
        arrives && !position.shells.has(to)
    }

    /// Whether it also promotes. The reward for its capture helps to pay.
    pub(super) fn move_promotes(&self, position: &Position, piece: Piece, from: Square, to: Square) -> bool {
        let purse = position.holdings(piece.side).gold;
        let funds = position.role_at(to).map_or(purse, |victim| purse.plus(self.reward(victim)));
        self.brings_pawn_home(position, piece, from, to) && funds >= self.promotion_cost()
    }
}
