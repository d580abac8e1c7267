//! Under fog the computer searches a guess, which it makes from its view alone.

use cozy_chess::{BitBoard, File, Rank, Square};

use super::squares::distance;
use crate::core::chess_gold::mode::{Flag, Start};
use crate::core::chess_gold::piece::{Gold, Piece, Role, own_rank};
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::reach::attacks;
use crate::core::chess_gold::rules::Rules;
use crate::core::chess_gold::view::View;
use crate::core::game::Side;
use crate::core::random::Random;

const STANDARD_ARMY: [u32; 6] = [8, 2, 2, 2, 1, 0];
/// What an unseen enemy is assumed to buy, in order.
const SHOPPING: [Role; 8] =
    [Role::Pawn, Role::Knight, Role::Pawn, Role::Bishop, Role::Pawn, Role::Rook, Role::Pawn, Role::Queen];
/// Every so many turns, unseen pieces are assumed to have strayed one square further from home.
const PLIES_PER_STRAY: u32 = 16;

impl Rules {
    /// A position that would look like `view`, so it has the same legal actions. Unseen enemies that must
    /// exist are put in the dark near their homes.
    pub(super) fn guess(&self, view: &View) -> Position {
        let mut guess = view.known.clone();
        let Some(enemy) = Side::BOTH.into_iter().find(|&side| view.hides(side)) else { return guess };
        let mut random = Random::new(self.repetition_key(&guess) ^ u64::from(guess.plies));
        let (unseen, purse) = self.unseen_army(&guess, enemy);
        guess.holdings_mut(enemy).gold = purse;
        let stray = (guess.plies / PLIES_PER_STRAY).min(6) as usize;
        for role in unseen {
            let (piece, homes) = (Piece { side: enemy, role }, homes(enemy, role));
            let mut dark = !view.sight - guess.occupied();
            if role == Role::Pawn {
                dark -= Rank::First.bitboard() | Rank::Eighth.bitboard();
            }
            let centre_left = self.tuning.centre - guess.side(enemy);
            if self.has(Flag::Pulse) && centre_left.len() == 1 {
                // An enemy there would have won already.
                dark -= centre_left;
            }
            if let Some(king) = guess.sole_king(!enemy).filter(|_| role != Role::King) {
                // Fleeing from an imagined attack would only waste turns.
                dark -= attacks(Piece { side: !enemy, role }, king, view.known.obstacles());
            }
            let homes = if homes.is_subset(guess.side(enemy)) { homes } else { homes - guess.side(enemy) };
            let remoteness = |square| homes.iter().map(|home| distance(home, square)).min().unwrap_or(0) as usize;
            if let Some(square) = dark.iter().min_by_key(|&square| 4 * remoteness(square) + random.below(4 + 4 * stray))
            {
                guess.put(square, piece);
            }
        }
        guess
    }

    /// The enemy pieces that are probably out of sight, the king first, and the gold left over.
    fn unseen_army(&self, known: &Position, enemy: Side) -> (Vec<Role>, Gold) {
        let (theirs, ours) = (known.holdings(enemy), known.holdings(!enemy));
        // An unseen king is guessed twice, so that no line seems to force a win against a guess.
        let mut unseen = vec![Role::King; if known.pieces(enemy, Role::King).is_empty() { 2 } else { 0 }];
        let turns = (known.plies.min(2000) + 1 + u32::from(known.turn == enemy)) / 2;
        let halves = |amount: Gold| u32::from(amount.halves);
        let mut wealth = halves(self.tuning.starting_purse(enemy)) + halves(self.tuning.income) * turns;
        let mut spent = 0;
        for role in Role::FOR_SALE {
            let (captured, lost) = (u32::from(theirs.taken[role.index()]), u32::from(ours.taken[role.index()]));
            let unbought = if self.start == Start::Standard { STANDARD_ARMY[role.index()] } else { 0 }
                + if self.has(Flag::Conversion) { captured } else { 0 };
            let accounted_for = known.pieces(enemy, role).len() + lost;
            unseen.extend(std::iter::repeat_n(role, unbought.saturating_sub(accounted_for) as usize));
            wealth += captured * halves(self.reward(role));
            spent += accounted_for.saturating_sub(unbought) * halves(self.price(role));
        }
        if !self.has(Flag::Gold) {
            return (unseen, Gold::NONE);
        }
        let mut purse = self.in_gold(Gold { halves: wealth.saturating_sub(spent).try_into().unwrap_or(u16::MAX) });
        for role in SHOPPING.into_iter().cycle().take((known.plies as usize / 3).min(2 * SHOPPING.len())) {
            if self.price(role) <= purse {
                purse = purse.minus(self.price(role));
                unseen.push(role);
            }
        }
        (unseen, purse)
    }
}

fn homes(side: Side, role: Role) -> BitBoard {
    let files: &[File] = match role {
        Role::Pawn => return own_rank(side, Rank::Second).bitboard(),
        Role::Knight => &[File::B, File::G],
        Role::Bishop => &[File::C, File::F],
        Role::Rook => &[File::A, File::H],
        Role::Queen => &[File::D],
        Role::King => &[File::E],
    };
    files.iter().map(|&file| Square::new(file, own_rank(side, Rank::First))).collect()
}
