//! What a forced win is made of: its main line, its themes, and how hard it is to find.

use crate::core::wachesaw::{Action, Goal, Position, Rules, prover};
use crate::core::{Game, Square};

/// Ordered from the most telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Theme {
    /// Every winning first action is a swap.
    Swap,
    /// The best defence captures a piece that has just moved, and had captured nothing.
    Sacrifice,
    /// At some turn, the opponent would be safe if only they could pass.
    Zugzwang,
    /// The opponent threatens to win at once.
    Defence,
    /// A piece attacks the Chief and, with the same action, another piece or the far row.
    Fork,
    /// Moving first, the opponent would force a win at least as fast.
    Race,
    /// No winning first action captures, or threatens to win at once.
    Quiet,
}

impl Theme {
    pub const NAMES: [(&str, Theme); 7] = [
        ("swap", Theme::Swap),
        ("sacrifice", Theme::Sacrifice),
        ("zugzwang", Theme::Zugzwang),
        ("defence", Theme::Defence),
        ("fork", Theme::Fork),
        ("race", Theme::Race),
        ("quiet", Theme::Quiet),
    ];
}

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// The player's actions in the shortest forced win.
    pub length: u32,
    pub first_actions: Vec<Action>,
    /// The win against the longest defence: each action, with the position that it is played in.
    pub line: Vec<(Position, Action)>,
    pub themes: Vec<Theme>,
}

impl Study {
    /// Searches without a limit, so it is for positions that are known to be quick to prove.
    pub fn of(rules: &Rules, start: &Position, goal: Goal, most_moves: u32) -> Option<Study> {
        let proof = prover::prove(rules, start, goal, most_moves).finish();
        let length = proof.win_in?;
        let mut study = Study { length, first_actions: proof.actions, line: Vec::new(), themes: Vec::new() };
        let mut position = *start;
        for left in (0..length).rev() {
            if rules.outcome(&position).is_some() {
                break;
            }
            let action = *prover::prove(rules, &position, goal, left + 1).finish().actions.first()?;
            study.line.push((position, action));
            position = rules.play(&position, action);
            if let Some(reply) = prover::defend(rules, &position, goal, left).finish().action {
                study.line.push((position, reply));
                position = rules.play(&position, reply);
            }
        }
        let themes = Theme::NAMES.map(|(_, theme)| theme);
        study.themes = themes.into_iter().filter(|&theme| study.shows(theme, rules, goal)).collect();
        Some(study)
    }

    /// The player's actions but the last, each with the position before it and the reply to it.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Action, Action)> {
        self.line.chunks_exact(2).map(|turn| (turn[0].0, turn[0].1, turn[1].1))
    }

    fn shows(&self, theme: Theme, rules: &Rules, goal: Goal) -> bool {
        let start = self.line[0].0;
        let wins = |position: &Position, goal, within| prover::prove(rules, position, goal, within).finish().win_in;
        let if_passed = |position: &Position, action| rules.play(position, action).passed();
        match theme {
            Theme::Swap => self.first_actions.iter().all(|&action| start.is_swap(action)),
            Theme::Sacrifice => self
                .turns()
                .any(|(before, action, reply)| before.piece_at(action.to).is_none() && reply.to == action.to),
            Theme::Zugzwang => (self.turns().zip((1..self.length).rev()))
                .any(|((before, action, _), left)| wins(&if_passed(&before, action), goal, left).is_none()),
            Theme::Defence => wins(&start.passed(), Goal::Any, 1).is_some(),
            Theme::Fork => self.turns().any(|(before, action, _)| {
                [action.from, action.to].into_iter().any(|square| forks(rules, &if_passed(&before, action), square))
            }),
            Theme::Race => wins(&start.passed(), Goal::Any, self.length).is_some(),
            Theme::Quiet => self.first_actions.iter().all(|&action| {
                let after = if_passed(&start, action);
                self.length > 1 && !captures(&start, action) && wins(&after, Goal::Any, 1).is_none()
            }),
        }
    }

    /// An estimate on the Elo scale, from the length and from what tends to hide a solution.
    pub fn rating(&self, rules: &Rules) -> u16 {
        let (start, first) = self.line[0];
        let for_theme = |theme: &Theme| match theme {
            Theme::Swap => 130,
            Theme::Sacrifice => 110,
            Theme::Zugzwang => 120,
            Theme::Quiet => 90,
            Theme::Defence | Theme::Fork | Theme::Race => 20,
        };
        let goal_rank = rules.setup.goal_rank(start.side_to_move());
        let advances = first.to.rank().abs_diff(goal_rank) < first.from.rank().abs_diff(goal_rank);
        let is_obvious = captures(&start, first) || (advances && !start.is_swap(first));
        let actions = self.line.iter().step_by(2).map(|&(_, action)| action);
        let changes_of_piece = actions.clone().zip(actions.skip(1)).filter(|(last, next)| last.to != next.from).count();
        let rating = 260 * self.length as usize
            + 8 * rules.actions(&start).len()
            + 60 * changes_of_piece
            + if is_obvious { 0 } else { 80 }
            + self.themes.iter().map(for_theme).sum::<usize>();
        rating.saturating_sub(120) as u16
    }
}

pub(super) fn captures(position: &Position, action: Action) -> bool {
    position.occupied(!position.side_to_move()).contains(action.to)
}

fn forks(rules: &Rules, after: &Position, square: Square) -> bool {
    let Some(piece) = after.piece_at(square) else { return false };
    let targets = rules.targets(after, square, piece);
    let victims: Vec<_> = targets.filter_map(|square| after.piece_at(square)).collect();
    let crosses = rules.can_cross(piece.kind) && { targets }.any(|to| to.rank() == rules.setup.goal_rank(piece.side));
    victims.iter().any(|victim| rules.piece_type(victim.kind).is_leader) && (victims.len() > 1 || crosses)
}
