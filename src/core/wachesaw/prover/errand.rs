//! The proof search for goals that leave the game going: surviving, and reaching a square.

use super::{Defence, Proof};
use crate::core::Side;
use crate::core::random::scramble;
use crate::core::search::{Meter, Table, Tree, Verdict};
use crate::core::sorting::Sorting;
use crate::core::wachesaw::engine::{Bits, Board, Move, Node};
use crate::core::wachesaw::{Action, Goal, Piece};

pub(super) struct Errand<'a, B: Bits, R> {
    board: &'a Board<B>,
    goal: Goal,
    player: Side,
    meter: Meter<R>,
    /// Whether the player succeeds, by node and by actions left.
    table: Table<bool>,
}

impl<B: Bits> Errand<'_, B, Proof> {
    pub async fn prove(mut self, root: &Node<B>, most_moves: u8) -> Proof {
        let (mut choices, mut proof) = (self.moves(root), Proof::default());
        for length in 1..=most_moves {
            let mut working = Vec::new();
            for &choice in &choices {
                if self.action_works(root, choice, length).await {
                    working.push(choice);
                }
            }
            if self.goal == Goal::Survive && length < most_moves {
                // What falls early cannot last longer.
                choices = working;
            } else if working.is_empty() {
                proof.ruled_out = length.into();
                self.meter.publish(proof.clone());
            } else {
                working.order_by(|choice| (choice.from, choice.to));
                proof.actions = working.into_iter().map(|choice| self.board.action(choice)).collect();
                proof.win_in = Some(length.into());
                break;
            }
        }
        proof
    }
}

impl<B: Bits> Errand<'_, B, Defence> {
    pub async fn defend(mut self, root: &Node<B>, moves_left: u8) -> Defence {
        let (board, mut replies) = (self.board, self.moves(root));
        // Of replies that do equally well, the one that looks best is the most natural.
        replies.order_by(|&reply| {
            let child = board.play(root, reply);
            let hangs = board.our_menace(&child, Goal::Any).can_win();
            (board.verdict(&child) != Some(Verdict::Lost), child.winner.is_some(), hangs, board.plain_score(&child))
        });
        let Some(&favourite) = replies.first() else {
            let is_met = board.verdict(root) == Some(Verdict::Lost) && self.is_met_by_winning(root);
            return Defence { action: None, loses_in: is_met.then_some(0) };
        };
        self.meter.publish(Defence { action: Some(board.action(favourite)), loses_in: None });
        let (reply, loses_in) = match self.goal {
            Goal::Survive => self.hardest_reply(root, &replies, moves_left).await,
            _ => self.longest_delay(root, replies, moves_left).await,
        };
        Defence { action: Some(board.action(reply)), loses_in: loses_in.map(u32::from) }
    }

    /// The reply that wins soonest, or else the one that leaves the fewest ways to survive.
    async fn hardest_reply(&mut self, root: &Node<B>, replies: &[Move], moves_left: u8) -> (Move, Option<u8>) {
        for length in 0..=moves_left {
            for &reply in replies {
                if !self.reply_fails(root, reply, length).await {
                    return (reply, None);
                }
            }
        }
        let mut hardest = (replies[0], usize::MAX);
        for &reply in replies.iter().filter(|_| moves_left > 0) {
            let (node, mut ways) = (self.board.play(root, reply), 0);
            let hangs = node.winner.is_some() || self.board.our_menace(&node, Goal::Any).can_win();
            for choice in self.moves(&node).into_iter().filter(|_| !hangs) {
                ways += usize::from(self.action_works(&node, choice, moves_left).await);
            }
            if !hangs && ways < hardest.1 {
                hardest = (reply, ways);
            }
        }
        (hardest.0, Some(moves_left))
    }

    /// A reply that keeps the piece from its square, or else the one that does so longest.
    async fn longest_delay(&mut self, root: &Node<B>, mut standing: Vec<Move>, moves_left: u8) -> (Move, Option<u8>) {
        for length in 0..=moves_left {
            let favourite = standing[0];
            while let Some(&reply) = standing.first() {
                if !self.reply_fails(root, reply, length).await {
                    break;
                }
                standing.remove(0);
            }
            let Some(&reply) = standing.first() else { return (favourite, Some(length)) };
            self.meter.publish(Defence { action: Some(self.board.action(reply)), loses_in: None });
        }
        (standing[0], None)
    }
}

impl<'a, B: Bits, R> Errand<'a, B, R> {
    pub fn new(board: &'a Board<B>, goal: Goal, player: Side, table_bytes: usize, meter: Meter<R>) -> Self {
        Errand { board, goal, player, meter, table: Table::new(table_bytes) }
    }

    /// Captures first, then threats.
    fn moves(&self, node: &Node<B>) -> Vec<Move> {
        let (board, mut choices) = (self.board, Vec::new());
        if node.winner.is_none() {
            board.each_move(node, |choice| choices.push(choice));
        }
        choices.order_by(|&choice| (-board.gain(node, choice), !board.threatens(node, choice)));
        choices
    }

    fn has_arrived(&self, node: &Node<B>) -> bool {
        matches!(self.goal, Goal::Reach { kind, square } if self.board.holds(node, Piece { side: self.player, kind }, square))
    }

    fn is_met_by_winning(&self, node: &Node<B>) -> bool {
        self.goal == Goal::Survive || self.has_arrived(node)
    }

    /// Whether the player, who is to move, meets the goal with `moves` actions, at least one.
    async fn player_succeeds(&mut self, node: &Node<B>, moves: u8) -> bool {
        let key = node.key ^ scramble(moves.into()).rotate_left(29);
        if let Some(succeeds) = self.table.get(key) {
            return succeeds;
        }
        let mut succeeds = self.goal == Goal::Survive && self.board.our_menace(node, Goal::Any).can_win();
        let mut choices = self.moves(node).into_iter().filter({
            let (board, goal) = (self.board, self.goal);
            // The piece is not there yet, so a last action must bring it.
            move |&choice| match (goal, board.action(choice)) {
                (Goal::Reach { square, .. }, Action { from, to }) if moves == 1 => to == square || from == square,
                _ => true,
            }
        });
        while !succeeds && let Some(choice) = choices.next() {
            succeeds = self.action_works(node, choice, moves).await;
        }
        self.table.put(key, succeeds);
        succeeds
    }

    /// Whether `choice`, the first of the player's `moves`, meets the goal against every reply.
    async fn action_works(&mut self, parent: &Node<B>, choice: Move, moves: u8) -> bool {
        self.meter.breathe().await;
        self.meter.count(1);
        let node = self.board.play(parent, choice);
        if let Some(verdict) = self.board.verdict(&node) {
            return verdict == Verdict::Lost && self.is_met_by_winning(&node);
        }
        let is_too_late = moves == 1 && self.goal != Goal::Survive && !self.has_arrived(&node);
        if is_too_late || self.board.our_menace(&node, Goal::Any).can_win() {
            return false;
        }
        for reply in self.moves(&node) {
            if !self.reply_fails(&node, reply, moves - 1).await {
                return false;
            }
        }
        true
    }

    /// Whether the player meets the goal after this reply, with `moves` more actions.
    async fn reply_fails(&mut self, parent: &Node<B>, reply: Move, moves: u8) -> bool {
        self.meter.breathe().await;
        self.meter.count(1);
        let node = self.board.play(parent, reply);
        match self.board.verdict(&node) {
            Some(verdict) => verdict == Verdict::Won && self.is_met_by_winning(&node),
            None if self.has_arrived(&node) => true,
            None if moves == 0 => self.goal == Goal::Survive,
            None => Box::pin(self.player_succeeds(&node, moves)).await,
        }
    }
}
