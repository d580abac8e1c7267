//! Chess Gold as the shared search sees it. Buying, placing, hitting and equipping are moves like any other.

mod evaluation;
mod guess;
mod hindsight;
mod manners;
mod node;
mod squares;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use cozy_chess::{BitBoard, Rank, Square, get_king_moves};

use super::action::Action;
use super::legal::Turn;
use super::mode::{Flag, Win};
use super::piece::{Piece, Role, own_rank};
use super::position::Position;
use super::reach::attacks;
use super::rules::Rules;
use super::view::View;
use crate::core::game::{Game, Outcome, Side};
use crate::core::search::{Level, Order, Report, Score, Searchable, Style, Task, Tension, Tree, Verdict};
use crate::core::sorting::Sorting;
use crate::core::timeline::Timeline;
use evaluation::WORTH;
use node::Node;

/// The computer takes a draw when it thinks itself this far behind.
const DRAW_MARGIN: Score = 150;
/// From this turn on it also takes one in a level game.
const LONG_GAME_PLIES: u32 = 60;

impl Searchable for Rules {
    fn start_search(timeline: &Timeline<Rules>, order: Order) -> Task<Report<Action>> {
        order.start(Arc::clone(timeline.rules()), timeline)
    }

    /// Chess has too many actions for bare alpha-beta to go deep, so the upper levels cut Master's search short.
    fn style(&self, level: Level) -> Style {
        let (depth, random_percent) = match level {
            Level::Beginner => (Some(1), 30),
            Level::Easy => (Some(2), 12),
            Level::Medium => (Some(2), 4),
            Level::Hard => (Some(4), 0),
            Level::Expert => (Some(6), 0),
            Level::Master => (None, 0),
        };
        Style { depth, random_percent, is_plain: level < Level::Medium }
    }
}

impl Rules {
    /// Whether the computer, playing `side` and seeing `view`, agrees to a draw.
    pub(crate) fn accepts_draw(&self, view: &View, side: Side) -> bool {
        let mut guess = self.guess(view);
        // An unseen king is guessed twice, and the double is no lead.
        let guessed_kings = guess.role(Role::King) - view.known.occupied();
        guess.clear(guessed_kings.iter().skip(1).collect());
        let lead = self.evaluation(&guess) * if guess.turn == side { 1 } else { -1 };
        lead < if guess.plies < LONG_GAME_PLIES { -DRAW_MARGIN } else { DRAW_MARGIN / 3 }
    }

    /// What the other side could do if it were its turn: win, or take a piece at a profit. The worst is first.
    pub(crate) fn threatening_actions(&self, position: &Position) -> Vec<(Action, Threat)> {
        let passed = self.passed(position);
        let worth = |square| passed.role_at(square).map_or(0, |role| WORTH[role.index()]);
        let threat = |action| {
            if self.result(&Game::play(self, &passed, action)).is_some_and(|outcome| outcome.winner.is_some()) {
                return Some((action, Threat::Win));
            }
            let Action::Move { from, to, .. } = action else { return None };
            let is_loose = passed.attackers(position.turn, to, passed.obstacles() - from.bitboard()).is_empty();
            let victim = passed.role_at(to).filter(|_| is_loose || worth(to) > worth(from) + 50)?;
            Some((action, Threat::Capture(victim)))
        };
        let mut threats: Vec<_> = self.actions(&passed).into_iter().filter_map(threat).collect();
        threats.order_by(|&(_, threat)| std::cmp::Reverse(threat));
        threats
    }

    /// Whether a capture gives up more than it takes, at a glance.
    fn is_rash(&self, position: &Position, from: Square, to: Square) -> bool {
        let worth = |square| WORTH[position.role_at(square).unwrap_or(Role::Pawn).index()];
        worth(from) > worth(to) + 50
            && !position.crossbows.has(from)
            && !position.attackers(!position.turn, to, position.obstacles() - from.bitboard()).is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    Capture(Role),
    Win,
}

/// The search needs a default for "no move".
impl Default for Action {
    fn default() -> Action {
        Action::Move { from: Square::A1, to: Square::A1, promotion: None }
    }
}

fn verdict_of(outcome: Outcome, node: &Node) -> Verdict {
    outcome
        .winner
        .map_or(Verdict::Drawn, |winner| if winner == node.position.turn { Verdict::Won } else { Verdict::Lost })
}

impl Tree for Rules {
    type Game = Rules;
    type Node = Node;
    type Move = Action;
    type Survey = Tension;

    /// Without its seed, a position holds no hint of where a box will appear or what is in it.
    fn node(&self, position: &Position) -> Node {
        self.keyed(Position { seed: None, ..position.clone() })
    }

    fn root(&self, timeline: &Timeline<Rules>, _: u64) -> (Node, Vec<u64>) {
        let view = self.view(timeline.position(), Some(timeline.side_to_move()));
        let root = Node { dark: !view.sight, ..self.node(&self.guess(&view)) };
        // Under fog the history stays behind too: whether a position repeats depends on unseen pieces.
        let earlier = if self.has(Flag::Fog) { 0 } else { timeline.plies().len() };
        let keys = (0..earlier).map(|count| self.repetition_key(timeline.position_after(count)));
        let keys = keys.chain([root.key]).collect();
        (root, keys)
    }

    fn action(&self, choice: Action) -> Action {
        choice
    }

    fn side_to_move(&self, node: &Node) -> Side {
        node.position.turn
    }

    fn key(&self, node: &Node) -> u64 {
        node.key
    }

    fn for_each_move(&self, node: &Node, visit: impl FnMut(Action)) {
        Turn::new(self, &node.position).all(visit);
    }

    fn play(&self, node: &Node, choice: Action) -> Node {
        self.child(node, Game::play(self, &node.position, choice))
    }

    fn verdict(&self, node: &Node) -> Option<Verdict> {
        self.result(&node.position).map(|outcome| verdict_of(outcome, node))
    }

    fn repetition_verdict(&self, node: &Node) -> Verdict {
        verdict_of(self.repetition_outcome(&node.position), node)
    }

    fn plain_score(&self, node: &Node) -> Score {
        self.score(node)
    }

    fn gain(&self, node: &Node, choice: Action) -> i32 {
        let position = &node.position;
        match choice {
            Action::Move { promotion: Some(Role::Queen), .. }
            | Action::Promote { role: Role::Queen, .. }
            | Action::Crown { role: Role::Queen, .. } => 8 * WORTH[Role::Queen.index()],
            Action::Move { from, to, .. } if position.side(!position.turn).has(to) => {
                let worth = |square| position.role_at(square).map_or(0, |role| WORTH[role.index()]);
                if self.is_rash(position, from, to) { worth(to) - worth(from) } else { 8 * worth(to) - worth(from) / 8 }
            }
            _ => 0,
        }
    }

    fn survey(&self, Node { position, .. }: &Node) -> Tension {
        let is_attacked = |side: Side| {
            let king = position.sole_king(side);
            king.is_some_and(|king| !position.attackers(!side, king, position.obstacles()).is_empty())
        };
        if self.has(Flag::NoCheck) && is_attacked(!position.turn) {
            Tension::WinsNow
        } else if is_attacked(position.turn) {
            Tension::Threatened
        } else {
            Tension::Calm
        }
    }

    fn tension(&self, survey: &Tension) -> Tension {
        *survey
    }

    fn evaluate(&self, node: &Node, _: &Tension) -> Score {
        self.score(node)
    }

    fn for_each_sound_move(&self, node: &Node, survey: &Tension, mut visit: impl FnMut(Action)) {
        // Where a queen costs nothing, only a knight does anything that she cannot.
        let skips_lesser = self.has(Flag::Free) && *survey == Tension::Calm;
        let mut is_first = true;
        Turn::new(self, &node.position).all(|action| {
            let is_lesser = matches!(action, Action::Place { role: Role::Pawn | Role::Bishop | Role::Rook, .. });
            if std::mem::take(&mut is_first) || !(skips_lesser && is_lesser) {
                visit(action);
            }
        });
    }

    fn for_each_urgent_move(&self, Node { position, .. }: &Node, _: &Tension, mut visit: impl FnMut(Action)) {
        let side = position.turn;
        let ripe_box = position.loot_box.filter(|loot_box| loot_box.hits_left == 1);
        let mut goals = ripe_box.map_or(BitBoard::EMPTY, |loot_box| get_king_moves(loot_box.at));
        let centre_left = self.tuning.centre - position.side(side);
        if centre_left.len() == 1 && self.wins.contains(&Win::Centre) {
            goals |= centre_left;
        }
        let targets = position.side(!side) | goals;
        let pawn_targets = targets | own_rank(side, Rank::Eighth).bitboard();
        let _ = Turn::new(self, position).moves(targets, pawn_targets, &mut |action| {
            if let Action::Move { from, to, promotion: None | Some(Role::Queen) } = action
                && (goals.has(to) || !self.is_rash(position, from, to))
            {
                visit(action);
            }
            Continue(())
        });
    }

    fn is_forcing(&self, Node { position, .. }: &Node, choice: Action) -> bool {
        let (role, at, vacated) = match choice {
            Action::Move { from, to, .. } => (position.role_at(from).unwrap_or(Role::Pawn), to, from.bitboard()),
            Action::Place { role, at } => (role, at, BitBoard::EMPTY),
            _ => return false,
        };
        let attacked = attacks(Piece { side: position.turn, role }, at, position.obstacles() - vacated);
        !attacked.is_disjoint(position.pieces(!position.turn, Role::King))
    }

    fn move_class(&self, Node { position, .. }: &Node, _: &Tension, choice: Action) -> usize {
        let kind = match choice {
            Action::Move { from, .. } => position.role_at(from).map_or(0, Role::index),
            Action::Place { role, .. } => 6 + role.index(),
            Action::Promote { .. } => 12,
            Action::Equip { item, .. } => 13 + item.index(),
            Action::Crown { role, .. } => 15 + role.index(),
        };
        (kind * 2 + position.turn.index()) * Square::NUM + choice.target() as usize
    }

    fn pass(&self, node @ Node { position, .. }: &Node) -> Option<Node> {
        let officers = position.side(position.turn) - position.role(Role::Pawn) - position.role(Role::King);
        // Passing is not worth a look where every turn brings a free queen.
        (!officers.is_empty() && !self.has(Flag::Free)).then(|| self.child(node, self.passed(position)))
    }
}
