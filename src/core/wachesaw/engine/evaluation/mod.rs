//! What Master thinks of a calm position.
//!
//! Any rule file is judged by weighted `terms`. Classic's board and pieces have a small `network`
//! instead. Both are fitted to self-play by `tuning`.

mod network;
mod terms;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;

use super::bits::Bits;
use super::board::Board;
use super::moves::Survey;
use super::node::Node;
use crate::core::search::Score;
use crate::core::wachesaw::Setup;
use crate::core::wachesaw::tables::Tables;
use network::Network;
use terms::Terms;

#[derive(Debug)]
pub(super) struct Evaluation<B> {
    terms: Terms<B>,
    network: Option<&'static Network>,
    has_swaps: bool,
}

impl<B: Bits> Evaluation<B> {
    pub fn new(setup: &Setup, tables: &Tables) -> Evaluation<B> {
        Evaluation {
            terms: Terms::new(setup, tables),
            network: Network::trained_for(setup),
            has_swaps: setup.swap_enabled && setup.swap_range > 0,
        }
    }

    #[inline]
    pub fn score(&self, board: &Board<B>, node: &Node<B>, survey: &Survey<B>) -> Score {
        match self.network {
            Some(network) if B::SQUARES == 32 && network::knows(node) => network.score(node, survey, self.has_swaps),
            _ => self.terms.score(board, node, survey),
        }
    }
}
