//! Names the rule that an illegal action breaks.

use cozy_chess::{BitBoard, File, Rank, Square, get_between_rays, get_king_moves};

use super::action::{Action, Illegal};
use super::mode::Flag;
use super::piece::{Gold, Piece, Role, own_rank};
use super::position::Position;
use super::reach::{attacks, pawn_steps};
use super::rules::Rules;
use crate::core::game::Game;

pub(super) fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Position {
    pub(super) fn own_piece(&self, at: Square) -> Result<Piece, Illegal> {
        self.piece_at(at).filter(|piece| piece.side == self.turn).ok_or(Illegal::NoOwnPiece(at))
    }

    pub(super) fn afford(&self, price: Gold) -> Result<(), Illegal> {
        let purse = self.holdings(self.turn).gold;
        require(price <= purse, Illegal::TooDear { price, purse })
    }
}

impl Rules {
    /// The list of legal actions decides; the other checks only find the words.
    pub(super) fn check_action(&self, position: &Position, action: Action) -> Result<(), Illegal> {
        let legal = self.actions(position);
        if legal.contains(&action) {
            return Ok(());
        }
        require(!legal.is_empty(), Illegal::GameIsOver)?;
        match action {
            Action::Move { from, to, promotion } => self.check_move(position, from, to, promotion)?,
            Action::Place { role, at } => self.check_placement(position, role, at)?,
            Action::Promote { role, at } => {
                let piece = position.own_piece(at)?;
                let is_waiting = piece.role == Role::Pawn && at.rank() == own_rank(piece.side, Rank::Eighth);
                require(is_waiting, Illegal::NothingToPromote)?;
                require(Role::PROMOTIONS.contains(&role), Illegal::PromotionIsNeeded)?;
                position.afford(self.promotion_cost())?;
            }
            Action::Equip { .. } | Action::Crown { .. } => self.check_equip(position, action)?,
        }
        Err(Illegal::KingWouldBeInCheck)
    }

    fn check_move(
        &self,
        position: &Position,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<(), Illegal> {
        let piece = position.own_piece(from)?;
        if position.box_square().has(to) {
            require(piece.role == Role::Pawn && get_king_moves(to).has(from), Illegal::BoxIsInTheWay(to))?;
            return require(promotion.is_none(), Illegal::NothingToPromote);
        }
        if is_castling(piece, from, to) {
            let rook = castling_rook(to).0;
            require(promotion.is_none(), Illegal::NothingToPromote)?;
            require((position.castling & position.side(piece.side)).has(rook), Illegal::NoCastlingRight)?;
            require(get_between_rays(from, rook).is_disjoint(position.obstacles()), Illegal::PathIsBlocked(from, to))?;
            return Err(Illegal::CastlingThroughCheck);
        }
        require(!position.side(piece.side).has(to), Illegal::SquareIsTaken(to))?;
        if !position.reach(piece, from).has(to) {
            let is_upgraded_reach = position.upgraded.has(from) && position.upgraded_span(piece, from).has(to);
            require(!is_upgraded_reach, Illegal::UpgradeCannotTakeKing)?;
            let unblocked = match piece.role {
                Role::Pawn => pawn_steps(piece.side, from, BitBoard::EMPTY),
                _ => attacks(piece, from, BitBoard::EMPTY),
            };
            require(!unblocked.has(to), Illegal::PathIsBlocked(from, to))?;
            return Err(Illegal::OutOfReach(from, to));
        }
        if self.move_promotes(position, piece, from, to) {
            require(promotion.is_some_and(|role| Role::PROMOTIONS.contains(&role)), Illegal::PromotionIsNeeded)?;
        } else if promotion.is_some() {
            require(self.brings_pawn_home(position, piece, from, to), Illegal::NothingToPromote)?;
            position.afford(self.promotion_cost())?;
        }
        let hits_shell = position.victim_square(piece, from, to).is_some_and(|victim| position.shells.has(victim));
        require(!hits_shell, Illegal::ShellKeepsTheCheck)
    }

    fn check_placement(&self, position: &Position, role: Role, at: Square) -> Result<(), Illegal> {
        let (side, holdings) = (position.turn, position.holdings(position.turn));
        require(self.has(Flag::Gold), Illegal::PlacementsAreOff)?;
        require(!holdings.is_throttled, Illegal::Throttled)?;
        if holdings.pieces[role.index()] == 0 {
            require(role != Role::King, Illegal::KingIsNotForSale)?;
            position.afford(self.price(role))?;
        }
        require(self.placement_zone(side, role).has(at), Illegal::OutsidePlacementZone(role, at))?;
        require(self.sight(position, side).has(at), Illegal::SquareIsUnseen(at))?;
        require(!position.obstacles().has(at), Illegal::SquareIsTaken(at))?;
        require(!self.forbidden_checks(position, role).has(at), Illegal::PlacementGivesCheck)
    }
}

pub(super) fn is_castling(piece: Piece, from: Square, to: Square) -> bool {
    piece.role == Role::King
        && from == Square::new(File::E, own_rank(piece.side, Rank::First))
        && to.rank() == from.rank()
        && matches!(to.file(), File::C | File::G)
}

/// Where the rook starts and ends when a king castles to `king`.
pub(super) fn castling_rook(king: Square) -> (Square, Square) {
    let (from, to) = if king.file() == File::G { (File::H, File::F) } else { (File::A, File::D) };
    (Square::new(from, king.rank()), Square::new(to, king.rank()))
}
