//! What a rival says as the game goes.

use super::GameScreen;
use crate::app::kit::context::Context;
use crate::app::kit::faces::face_of;
use crate::app::screens::rules::Explained;
use crate::app::table::{Card, Mood};
use crate::core::rivals::{Moment, Rival};

impl<G: Explained> GameScreen<G> {
    fn speaker(&self, cx: &Context) -> Option<&'static Rival> {
        self.session.rival().filter(|_| cx.settings().rivals_speak)
    }

    /// A greeting once the player has acted, or a word on a capture of the last turn.
    pub(super) fn remark(&self, cx: &Context) -> Option<Card> {
        let (rival, view, own) = (self.speaker(cx)?, self.view(), self.session.own_side()?);
        let captures: Vec<_> = (0..).zip(&view.plies).filter(|(_, ply)| !view.rules.captures(ply).is_empty()).collect();
        let (moment, count) = match captures.last() {
            Some(&(index, ply)) if index + 2 >= view.plies.len() => {
                let count = captures.iter().filter(|(_, other)| other.side == ply.side).count() - 1;
                (if ply.side == own { Moment::IsTaken } else { Moment::Takes }, count)
            }
            _ if view.plies.iter().filter(|ply| ply.side == own).count() == 1 => (Moment::Starts, own.index()),
            _ => return None,
        };
        let body = text!("rivals.quoted", line = rival.line(moment, count as u64)?);
        Some(Card { lead: face_of(rival, moment), title: rival.name.clone(), body, mood: Mood::Plain })
    }

    pub(super) fn with_last_word(&self, result: Card, cx: &Context) -> Card {
        let winner = self.view().outcome.and_then(|outcome| outcome.winner);
        let moment = if winner == self.session.own_side() { Moment::Loses } else { Moment::Wins };
        let Some(rival) = self.speaker(cx).filter(|_| winner.is_some()) else { return result };
        let Some(line) = rival.line(moment, self.view().plies.len() as u64) else { return result };
        let body = text!("rivals.last_word", result = result.body, name = rival.name, line);
        Card { lead: face_of(rival, moment), body, ..result }
    }
}
