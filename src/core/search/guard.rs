//! Catching an action that throws the game away on the spot.

use crate::core::game::Game;
use crate::core::timeline::Timeline;

/// The game played on to its end, if `action` loses at once and another action would not.
pub(crate) fn loses_at_once<G: Game>(timeline: &Timeline<G>, action: G::Action) -> Option<Timeline<G>> {
    let mut game = timeline.clone();
    let reply = fatal_reply(&mut game, action)?;
    timeline.actions().into_iter().find(|&other| fatal_reply(&mut game, other).is_none())?;
    for action in std::iter::once(action).chain(reply) {
        game.play(action).ok()?;
    }
    Some(game)
}

/// `Some` if `action` loses: with the winning reply, or with none if it loses by itself.
fn fatal_reply<G: Game>(game: &mut Timeline<G>, action: G::Action) -> Option<Option<G::Action>> {
    let enemy = Some(!game.side_to_move());
    game.play(action).ok()?;
    let wins = |&reply: &G::Action| game.outcome_after(reply).is_some_and(|outcome| outcome.winner == enemy);
    let fatal = match game.outcome() {
        Some(outcome) => (outcome.winner == enemy).then_some(None),
        None if Some(game.side_to_move()) == enemy => game.actions().into_iter().find(wins).map(Some),
        None => None,
    };
    game.undo();
    fatal
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::chess_gold::tests::game;
    use crate::core::wachesaw::Rules;
    use crate::core::{Reason, Record};

    fn ending<G: Game>(game: &Timeline<G>, action: &str) -> Option<(String, Reason)> {
        let lost = loses_at_once(game, game.rules().read_action(action).unwrap())?;
        let reason = lost.outcome()?.reason;
        Some((Record::new(lost).written_actions().pop()?, reason))
    }

    #[test]
    fn only_a_loss_that_could_be_avoided_is_caught() {
        let classic = |text| Timeline::from_position(Rules::classic(), Rules::classic().read_position(text).unwrap());
        let threatened = classic("nqkb1/5/5/4r/RBKQN w");
        assert!(matches!(ending(&threatened, "a1a2"), Some((_, Reason::Crossed))));
        assert_eq!(ending(&threatened, "d1e2"), None);
        assert_eq!(ending(&classic("k4/5/5/4r/K4 w"), "a1a2"), None);
        let fools = game("standard", "-").play("f2f3 e7e5").0.clone();
        assert_eq!(ending(&fools, "g2g4"), Some(("d8h4".to_owned(), Reason::Checkmate)));
    }
}
