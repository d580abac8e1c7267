use super::*;
use crate::core::chess_gold::tests::every_combination;
use crate::core::play::{SeatView, Secrecy};
use crate::core::random::Random;
use crate::core::wachesaw;

/// Calls `compare` with what was foreseen and what came true, and gives how often nothing was foreseen.
fn walk<G: Viewable>(rules: &Arc<G>, seed: u64, compare: impl Fn(&SeatView<G>, &SeatView<G>, &SeatView<G>)) -> usize {
    let mut game = Match::new(Record::new(Timeline::from_position(Arc::clone(rules), rules.seeded_start(seed))));
    let (mut random, mut unforeseen) = (Random::new(seed), 0);
    while game.outcome().is_none() && game.timeline().plies().len() < 24 {
        let before = game.view(Some(game.timeline().side_to_move()));
        let action = random.pick(&before.legal).unwrap();
        assert_eq!(before.write(action), rules.write_action(game.timeline().position(), action));
        let foreseen = before.foreseeing(action);
        assert!(foreseen.legal.is_empty() && foreseen.outcome.is_none());
        game.apply(game.seat_to_move(), Command::Act(action), Duration::ZERO).unwrap();
        match foreseen.plies.len() > before.plies.len() {
            true if game.outcome().is_none() => compare(&before, &foreseen, &game.view(before.viewer)),
            is_foreseen => unforeseen += usize::from(!is_foreseen),
        }
    }
    unforeseen
}

fn is_exact<G: Viewable>(_: &SeatView<G>, foreseen: &SeatView<G>, truth: &SeatView<G>) {
    assert_eq!((foreseen.plies.last(), foreseen.turn), (truth.plies.last(), truth.turn));
    assert_eq!(foreseen.queueable, truth.queueable);
}

#[test]
fn an_action_without_secrets_is_foreseen_exactly() {
    for (name, seed) in wachesaw::Rules::built_in_names().zip(0..) {
        assert_eq!(walk(&wachesaw::Rules::built_in(name).unwrap(), seed, is_exact), 0);
    }
    for (rules, seed) in every_combination().filter(|rules| rules.secrecy() == Secrecy::None).step_by(3).zip(0..) {
        assert_eq!(walk(&rules, seed, is_exact), 0);
    }
}

#[test]
fn under_fog_nothing_is_foreseen_in_a_square_that_was_out_of_sight() {
    let (mut games, mut unforeseen) = (0, 0);
    for (rules, seed) in every_combination().filter(|rules| rules.secrecy() != Secrecy::None).step_by(3).zip(0..) {
        games += 1;
        unforeseen += walk(&rules, seed, |before, foreseen, truth| {
            let own = |view: &SeatView<crate::core::chess_gold::Rules>| {
                let pieces = view.position().pieces().filter(|seen| Some(seen.piece.side) == view.viewer);
                pieces.map(|seen| (seen.at, seen.piece)).collect::<Vec<_>>()
            };
            assert_eq!((own(foreseen), foreseen.turn), (own(truth), truth.turn));
            let new_in_sight = foreseen.position().sight - before.position().sight;
            assert!(new_in_sight.iter().all(|square| own(truth).iter().any(|&(at, _)| at == square)));
        });
    }
    assert!(unforeseen < games, "{unforeseen} actions in {games} games were not foreseen");
}
