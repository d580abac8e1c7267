//! What only a game against the computer has: a warning before a losing action, and a place on the ladder.

use crate::app::kit::context::Context;
use crate::app::variants::Playable;
use crate::core::play::{Eyes, Secrecy};
use crate::core::rivals::{Bout, Ladder};
use crate::core::search::loses_at_once;
use crate::core::{Record, Side, Timeline};
use crate::strings::reasons::about_loss;
use crate::ui::board::{Mark, Tone};

/// An action that loses at once, and how.
pub(in crate::app) struct Warning<A> {
    pub action: A,
    pub sentence: String,
    pub marks: Vec<Mark>,
}

/// Under fog there is none, since it would tell what is hidden.
pub(super) fn warning<G: Playable>(game: &Timeline<G>, action: G::Action) -> Option<Warning<G::Action>> {
    let (rules, ply) = (game.rules(), game.plies().len());
    // The table itself asks before a repetition that loses.
    if rules.secrecy() == Secrecy::Pieces || game.outcome_after(action).is_some_and(|end| end.reason.is_repetition()) {
        return None;
    }
    let lost = loses_at_once(game, action)?;
    let arrow = |(index, tone): (usize, Tone)| {
        let seen = rules.see(lost.position_after(index), Eyes::All);
        Some(Mark::Arrow(rules.offers(&seen, &[lost.plies().get(index)?.action]).first()?.0, tone))
    };
    let marks = [(ply, Tone::Plan), (ply + 1, Tone::Danger)].into_iter().filter_map(arrow).collect();
    Some(Warning { action, sentence: about_loss(&lost, ply, Some(game.side_to_move())), marks })
}

/// Enters a game on the ladder once it has ended, and tells the player their rating.
pub(super) fn rate<G: Playable>(record: &Record<G>, player: Side, cx: &mut Context) {
    let Some((rival, outcome)) = record.rival.zip(record.timeline.outcome()) else { return };
    let (game, time) = (format!("{:016x}", record.seed), cx.clock.unix_time());
    let bout = Bout { game, time, rival, player, winner: outcome.winner, is_aided: record.is_aided };
    let before = cx.store.load::<Ladder>().rating();
    let rating = cx.store.update(|ladder: &mut Ladder| ladder.record(bout)).rating();
    if rating != before {
        cx.notify(text!("rivals.rating_moved", rating, change = i32::from(rating) - i32::from(before)));
    }
}
