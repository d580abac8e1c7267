//! A seat's own action, as it will most likely look once whoever holds the match has played it.

use super::view::eyes_of;
use super::{SeatView, Viewable, Witnessed};
use crate::core::record::Pie;
use crate::core::timeline::Ply;

impl<G: Viewable> SeatView<G> {
    /// The text of an action in the latest position.
    pub fn write(&self, action: G::Action) -> String {
        self.rules.write_action(&self.rules.known_position(self.position()), action)
    }

    /// This view after one of its legal actions. It foretells no result, and allows no further action.
    /// Where chance decides how the action looks, the board stays as it is.
    pub fn foreseeing(&self, action: G::Action) -> SeatView<G> {
        let mut next = SeatView { legal: Vec::new(), losing_repeats: Vec::new(), ..self.clone() };
        let (rules, side) = (&self.rules, self.turn);
        let before = rules.known_position(self.position());
        let Ok((position, events)) = rules.try_play(&before, action) else { return next };
        let (ply, eyes) = (Ply { side, action, events, position }, eyes_of(self.viewer, rules.secrecy()));
        let Some(seen) = rules.foresee(self.position(), &ply, eyes) else { return next };
        next.plies.push(Witnessed {
            side,
            action: Some(action),
            events: rules.witness(&before, &ply, eyes),
            position: seen,
        });
        next.turn = rules.side_to_move(&ply.position);
        if next.turn != side {
            next.queueable = rules.actions(&rules.out_of_turn(&ply.position));
        }
        next.pie = if self.pie_is_on_offer() { Pie::Declined } else { self.pie };
        next.proposal.take_if(|&mut (_, asker)| asker != side);
        next.times_stood = 1;
        next
    }
}
