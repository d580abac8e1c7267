//! The proof search: depth first, a move longer each time, remembering what it has settled.

use super::{Defence, Proof};
use crate::core::search::{Meter, MoveStack, Table, Tree, Verdict};
use crate::core::sorting::Sorting;
use crate::core::wachesaw::Goal;
use crate::core::wachesaw::engine::{Bits, Board, Menace, Move, Node};

/// Shorter questions are quicker to answer again than to look up.
const SHORTEST_REMEMBERED: u8 = 2;
const CAPTURE_RANK: i32 = 1 << 20;
const THREAT_RANK: i32 = 1 << 19;
const MOST_MERIT: i32 = 1 << 14;

/// What is known of a node, in the attacker's remaining actions.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The attack fails with this many or fewer.
    fails_with: u8,
    /// It succeeds with this many or more; 0 if that is not known.
    wins_with: u8,
    /// The move that last settled it for the side to move.
    best: Move,
}

impl Known {
    fn attack_succeeds(self, moves: u8) -> Option<bool> {
        if self.wins_with != 0 && moves >= self.wins_with {
            return Some(true);
        }
        (moves <= self.fails_with && moves > 0).then_some(false)
    }
}

pub(super) struct Prover<'a, B: Bits, R> {
    board: &'a Board<B>,
    goal: Goal,
    meter: Meter<R>,
    table: Table<Known>,
    moves: MoveStack<Move>,
    /// How well each class of move has served lately.
    merit: Vec<i32>,
}

impl<B: Bits> Prover<'_, B, Proof> {
    pub async fn shortest_win(mut self, root: &Node<B>, most_moves: u8) -> Proof {
        let choices = self.legal_moves(root);
        let mut proof = Proof::default();
        for length in 1..=most_moves {
            for &choice in &choices {
                if self.board.meets(root, choice, self.goal) || self.attack_works(root, choice, length).await {
                    proof.actions.push(self.board.action(choice));
                }
            }
            if !proof.actions.is_empty() {
                proof.win_in = Some(length.into());
                break;
            }
            proof.ruled_out = length.into();
            self.meter.publish(proof.clone());
        }
        proof
    }
}

impl<B: Bits> Prover<'_, B, Defence> {
    pub async fn best_defence(mut self, root: &Node<B>, moves_left: u8) -> Defence {
        let board = self.board;
        let mut standing = self.legal_moves(root);
        if standing.is_empty() {
            let is_beaten = self.goal == Goal::Any && board.verdict(root) == Some(Verdict::Lost);
            return Defence { action: None, loses_in: is_beaten.then_some(0) };
        }
        // Of replies that do equally well, the one that looks best is the most natural.
        standing.order_by(|&choice| {
            let child = board.play(root, choice);
            let hangs = board.our_menace(&child, Goal::Any).can_win();
            (board.verdict(&child) != Some(Verdict::Lost), child.winner.is_some(), hangs, board.plain_score(&child))
        });
        for length in 0..=moves_left {
            let favourite = standing[0];
            // Only the first reply that survives matters, and one that falls stays fallen.
            while let Some(&choice) = standing.first() {
                if !self.defence_fails(root, choice, length).await {
                    break;
                }
                standing.remove(0);
            }
            if standing.is_empty() {
                return Defence { action: Some(board.action(favourite)), loses_in: Some(length.into()) };
            }
            self.meter.publish(Defence { action: Some(board.action(standing[0])), loses_in: None });
        }
        Defence { action: Some(board.action(standing[0])), loses_in: None }
    }
}

impl<'a, B: Bits, R> Prover<'a, B, R> {
    pub fn new(board: &'a Board<B>, goal: Goal, table_bytes: usize, meter: Meter<R>) -> Prover<'a, B, R> {
        let merit = vec![0; board.move_classes()];
        Prover { board, goal, meter, table: Table::new(table_bytes), moves: MoveStack::new(), merit }
    }

    fn legal_moves(&self, node: &Node<B>) -> Vec<Move> {
        let mut choices = Vec::new();
        if node.winner.is_none() {
            self.board.each_move(node, |choice| choices.push(choice));
        }
        choices
    }

    /// Whether the attacker, who is to move and cannot meet the goal at once, forces it within `moves`.
    async fn attacker_wins(&mut self, node: &Node<B>, moves: u8) -> bool {
        let mut known = self.recall(node, moves);
        if let Some(answer) = known.attack_succeeds(moves) {
            return answer;
        }
        let floor = self.push_moves(node, &self.board.their_menace(node, Goal::Any), known.best);
        let mut wins = false;
        while !wins && let Some(choice) = self.moves.take_best(floor) {
            wins = self.attack_works(node, choice, moves).await;
            if wins {
                known.best = choice;
            }
        }
        self.moves.drop_to(floor);
        self.remember(node, known, moves, wins);
        wins
    }

    /// Whether `choice`, the first of the attacker's `moves`, leaves the defender no way out.
    async fn attack_works(&mut self, parent: &Node<B>, choice: Move, moves: u8) -> bool {
        self.meter.breathe().await;
        self.meter.count(1);
        let (node, moves) = (self.board.play(parent, choice), moves - 1);
        if let Some(winner) = node.winner {
            return winner != node.to_move && self.goal == Goal::Any;
        }
        if self.board.our_menace(&node, Goal::Any).can_win() {
            return false;
        }
        if !self.board.has_moves(&node) {
            return self.goal == Goal::Any;
        }
        let mut known = self.recall(&node, moves);
        if let Some(answer) = known.attack_succeeds(moves) {
            return answer;
        }
        let menace = if moves > 0 { self.board.their_menace(&node, self.goal) } else { Menace::default() };
        let floor = self.push_moves(&node, &menace, known.best);
        let mut works = true;
        while works && let Some(reply) = self.moves.take_best(floor) {
            works = self.defence_fails(&node, reply, moves).await;
            self.adjust_merit(&node, reply, moves, !works);
            if !works {
                known.best = reply;
            }
        }
        self.moves.drop_to(floor);
        self.remember(&node, known, moves, works);
        works
    }

    /// Whether the attacker forces the goal within `moves` after this reply.
    async fn defence_fails(&mut self, parent: &Node<B>, reply: Move, moves: u8) -> bool {
        self.meter.breathe().await;
        self.meter.count(1);
        let node = self.board.play(parent, reply);
        if let Some(winner) = node.winner {
            return winner == node.to_move && self.goal == Goal::Any;
        }
        if moves == 0 {
            return false;
        }
        if self.board.our_menace(&node, self.goal).can_win() {
            return true;
        }
        let has_other_ways = moves > 1 || self.goal == Goal::Any && self.board.might_strand(&node);
        has_other_ways && Box::pin(self.attacker_wins(&node, moves)).await
    }

    /// Stacks the moves worth trying, and gives the floor beneath them.
    fn push_moves(&mut self, node: &Node<B>, menace: &Menace<B>, best: Move) -> usize {
        let (board, floor) = (self.board, self.moves.height());
        board.each_sound_move(node, menace, |choice| {
            let rank = match board.gain(node, choice) {
                _ if choice == best => i32::MAX,
                0 => self.merit[board.class_of(node, choice)] + THREAT_RANK * i32::from(board.threatens(node, choice)),
                gain => CAPTURE_RANK + gain,
            };
            self.moves.push(choice, rank);
        });
        floor
    }

    fn adjust_merit(&mut self, node: &Node<B>, choice: Move, moves: u8, served: bool) {
        let merit = &mut self.merit[self.board.class_of(node, choice)];
        let weight = i32::from(moves.min(16)).pow(2) * 8;
        *merit += if served { weight } else { -weight } - *merit * weight / MOST_MERIT;
    }

    fn recall(&self, node: &Node<B>, moves: u8) -> Known {
        if moves < SHORTEST_REMEMBERED { Known::default() } else { self.table.get(node.key).unwrap_or_default() }
    }

    fn remember(&mut self, node: &Node<B>, mut known: Known, moves: u8, attack_succeeds: bool) {
        if moves >= SHORTEST_REMEMBERED {
            *(if attack_succeeds { &mut known.wins_with } else { &mut known.fails_with }) = moves;
            self.table.put(node.key, known);
        }
    }
}
