//! What the computer thinks of a position, in hundredths of a pawn.

use cozy_chess::{BitBoard, File, Square, get_king_moves};

use super::squares::{Phased, centrality, distance, standing};
use crate::core::chess_gold::mode::{Flag, Win};
use crate::core::chess_gold::piece::{Piece, Role, color};
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::reach::{ahead, attacks};
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Side;
use crate::core::search::Score;

/// By role. A king counts only when a side has two.
pub(super) const WORTH: [Score; 6] = [100, 320, 335, 500, 950, 400];
/// How far each role keeps the game from its ending; the standard army sums to `FULL_PHASE`.
const PHASE: [Score; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: Score = 24;
/// For each safe square that a piece reaches, beyond the usual number.
const MOBILITY: [(Phased, Score); 6] =
    [(Phased(0, 0), 0), (Phased(5, 4), 4), (Phased(5, 5), 6), (Phased(3, 4), 6), (Phased(1, 3), 12), (Phased(0, 0), 0)];
/// For each square beside the enemy king that a piece attacks.
const MENACE: [Score; 6] = [0, 2, 2, 3, 4, 0];
const PASSED_PAWN: [Phased; 8] = [
    Phased(0, 5),
    Phased(0, 8),
    Phased(0, 12),
    Phased(8, 28),
    Phased(22, 50),
    Phased(45, 90),
    Phased(80, 140),
    Phased(80, 0),
];
/// A little less than what it buys, so that the computer spends; a hoard is worth less still, as a turn buys one piece.
const HALF_GOLD: Score = 44;
const HOARDED_HALF_GOLD: Score = 22;
/// For each unseen square that could hold an attacker, once the enemy has had the turns to get there.
const AMBUSH: Score = 40;
const AMBUSH_PLIES: u32 = 10;
/// A crossbow, a shell and a crown that are yet to be paid for.
const ITEM_IN_HAND: [Score; 3] = [10, 20, 250];

impl Rules {
    /// For the side to move.
    pub(super) fn evaluation(&self, position: &Position) -> Score {
        let (us, them) = (position.turn, !position.turn);
        let Phased(early, late) = army(position, us) - army(position, them);
        let on_board: Score = Role::ALL.iter().map(|&role| PHASE[role.index()] * count(position.role(role))).sum();
        // With a shop, the next attacker is never far away.
        let phase = (on_board + if self.has(Flag::Gold) { FULL_PHASE / 3 } else { 0 }).min(FULL_PHASE);
        let tempo = if self.has(Flag::Free) { WORTH[Role::Queen.index()] / 2 } else { 12 };
        let score = (early * phase + late * (FULL_PHASE - phase)) / FULL_PHASE + tempo;
        let score = score + self.mode_terms(position, us) - self.mode_terms(position, them);
        let leader = if score > 0 { us } else { them };
        let score = if self.is_standard() && cannot_force_mate(position, leader) { score / 8 } else { score };
        // Fading as the draw by count nears makes the leader seek progress.
        let limit = 2 * Score::from(self.tuning.quiet_plies);
        score * (limit - Score::from(position.quiet_plies)).max(0) / limit
    }

    fn mode_terms(&self, position: &Position, side: Side) -> Score {
        let (holdings, own) = (position.holdings(side), position.side(side));
        let mut score = 0;
        if self.has(Flag::Gold) {
            let spendable = holdings.gold.min(self.price(Role::Queen).plus(self.tuning.income));
            score += HALF_GOLD * Score::from(spendable.halves);
            score += HOARDED_HALF_GOLD * Score::from(holdings.gold.minus(spendable).halves);
            // The side that waits has yet to get its income.
            score += HALF_GOLD / 2
                * Score::from(self.in_gold(self.tuning.income).halves)
                * Score::from(side != position.turn);
            score += 60 * holdings.captures().min(self.captures_to_conquer()) as Score;
        }
        if self.has(Flag::Loot) {
            let held = |counts: &[u8], worth: &[Score]| -> Score {
                counts.iter().zip(worth).map(|(&count, worth)| Score::from(count) * worth).sum()
            };
            score += held(&holdings.pieces, &WORTH) * 7 / 8 + held(&holdings.items, &ITEM_IN_HAND);
            let worth = |square| position.role_at(square).map_or(0, |role| WORTH[role.index()]);
            score += (position.shells & own).iter().map(|square| 90 + worth(square) / 2).sum::<Score>();
            score += (position.crossbows & own).iter().map(|square| 140 + worth(square) / 5).sum::<Score>();
            let boxes = Score::from(holdings.boxes);
            score += if self.wins.contains(&Win::Boxes) {
                1100 * boxes * boxes / Score::from(self.tuning.boxes_to_win).pow(2)
            } else {
                0
            };
        }
        if self.has(Flag::Pulse) {
            score += 20 * count(position.upgraded & own);
            score += [0, 150, 45, 12].get((self.tuning.centre - own).len() as usize).unwrap_or(&0);
        }
        if self.has(Flag::Fog) {
            score -= ambush_risk(position, side, !self.sight(position, side)) / 3;
        }
        score
    }
}

/// The price of leaving the king of `side` where a piece on one of the `dark` squares could take it.
pub(super) fn ambush_risk(position: &Position, side: Side, dark: BitBoard) -> Score {
    let Some(king) = position.sole_king(side) else { return 0 };
    // Enemies in the dark are only guesses, so they block nothing.
    let obstacles = position.obstacles() - (position.side(!side) & dark);
    let lairs = |role| count((attacks(Piece { side, role }, king, obstacles) & dark) - position.side(side));
    (3 * lairs(Role::Queen) + 2 * lairs(Role::Knight)) * AMBUSH * position.plies.min(AMBUSH_PLIES) as Score
        / AMBUSH_PLIES as Score
}

fn count(squares: BitBoard) -> Score {
    squares.len() as Score
}

fn cannot_force_mate(position: &Position, side: Side) -> bool {
    let officers = |side| -> Score {
        Role::PROMOTIONS.iter().map(|&role| WORTH[role.index()] * count(position.pieces(side, role))).sum()
    };
    position.pieces(side, Role::Pawn).is_empty() && officers(side) - officers(!side) < 400
}

fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// Every square in front of `squares`, as `side` faces.
fn in_front(side: Side, squares: BitBoard) -> BitBoard {
    let spread =
        |bits: u64, ranks: u32| bits | if side == Side::White { bits << (8 * ranks) } else { bits >> (8 * ranks) };
    ahead(side, BitBoard([1, 2, 4].into_iter().fold(squares.0, spread)))
}

/// The pieces of `side` as in ordinary chess: their worth, their squares, and the danger that they pose.
fn army(position: &Position, side: Side) -> Phased {
    let (own, obstacles) = (position.side(side), position.obstacles());
    let (pawns, enemy_pawns) = (position.pieces(side, Role::Pawn), position.pieces(!side, Role::Pawn));
    let enemy_king = position.sole_king(!side);
    let king_zone = enemy_king.map_or(BitBoard::EMPTY, get_king_moves);
    let safe = !(own | beside(ahead(!side, enemy_pawns)));
    let (mut score, mut menace, mut attackers) = (pawn_structure(position, side), 0, 0);
    for role in Role::ALL {
        let (piece, (per_square, usual)) = (Piece { side, role }, MOBILITY[role.index()]);
        for square in position.pieces(side, role) {
            score += Phased(1, 1) * WORTH[role.index()] + standing(piece, square);
            if usual > 0 {
                let attacked = attacks(piece, square, obstacles);
                score += per_square * (count(attacked & safe) - usual);
                menace += MENACE[role.index()] * count(attacked & king_zone);
                attackers += Score::from(!attacked.is_disjoint(king_zone));
            }
            if role == Role::Rook && pawns.is_disjoint(square.file().bitboard()) {
                score += if enemy_pawns.is_disjoint(square.file().bitboard()) { Phased(28, 8) } else { Phased(12, 6) };
            }
        }
    }
    score += Phased((menace * menace.min(40) * attackers.min(4) / 6).min(700), menace);
    score += Phased(25, 45) * Score::from(position.pieces(side, Role::Bishop).len() > 1);
    let enemy_officers = position.side(!side) - enemy_pawns - position.role(Role::King);
    score += Phased(35, 30) * count(beside(ahead(side, pawns)) & enemy_officers);
    if let Some(king) = position.sole_king(side) {
        let front = ahead(side, king.bitboard() | beside(king.bitboard()));
        score += Phased(14, 0) * count(front & pawns) + Phased(7, 0) * count(ahead(side, front) & pawns);
        score += enemy_king.map_or(Phased(0, 0), |enemy_king| hunt(position, side, king, enemy_king));
    }
    score
}

/// A bare king is mated at the edge, with the other king close by.
fn hunt(position: &Position, side: Side, king: Square, enemy_king: Square) -> Phased {
    let is_hunting = position.side(!side).len() == 1 && position.side(side).len() > 1;
    Phased(0, 12 * (6 - centrality(enemy_king)) + 14 * (7 - distance(king, enemy_king))) * Score::from(is_hunting)
}

fn pawn_structure(position: &Position, side: Side) -> Phased {
    let (pawns, enemy_pawns) = (position.pieces(side, Role::Pawn), position.pieces(!side, Role::Pawn));
    let files = in_front(side, pawns) | in_front(!side, pawns) | pawns;
    let mut score = Phased(-10, -12) * count(pawns - beside(files))
        + Phased(-10, -18) * count(pawns & in_front(side, pawns))
        + Phased(7, 6) * count(pawns & beside(pawns | ahead(side, pawns)));
    let guarded = in_front(!side, enemy_pawns | beside(enemy_pawns));
    for pawn in pawns - guarded - in_front(!side, pawns) {
        let rank = pawn.relative_to(color(side)).rank() as usize;
        let nearness = |side| position.sole_king(side).map_or(0, |king| 7 - distance(king, pawn));
        let is_blocked = !ahead(side, pawn.bitboard()).is_disjoint(position.obstacles());
        let Phased(early, late) = PASSED_PAWN[rank];
        score += if is_blocked { Phased(early / 2, late / 2) } else { Phased(early, late) };
        score += Phased(0, (nearness(side) - nearness(!side)) * rank as Score * 3 / 2);
    }
    score
}
