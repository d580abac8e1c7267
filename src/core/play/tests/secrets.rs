use super::*;
use crate::core::chess_gold::Rules;
use crate::core::chess_gold::tests::every_combination;
use crate::core::play::{Eyes, Seat, SeatView, Secrecy, Sheet};
use crate::core::random::Random;
use crate::core::{Game, Side, wachesaw};

const VIEWERS: [Option<Side>; 3] = [Some(Side::White), Some(Side::Black), None];

fn seeded_match<G: Viewable>(rules: &Arc<G>, seed: u64) -> Match<G> {
    Match::new(Record::new(Timeline::from_position(Arc::clone(rules), rules.seeded_start(seed))))
}

fn after<G: Viewable>(game: &Match<G>, action: G::Action) -> Match<G> {
    let mut next = game.clone();
    next.apply(next.seat_to_move(), Command::Act(action), Duration::ZERO).unwrap();
    next
}

fn written<G: Viewable>(game: &Match<G>, viewer: Option<Side>) -> String {
    serde_json::to_string(&game.sheet(viewer, 0)).unwrap()
}

#[test]
fn two_actions_in_the_dark_give_equal_views_and_the_same_bytes() {
    let mut compared = 0;
    for (rules, seed) in every_combination().filter(|rules| rules.secrecy() == Secrecy::Pieces).step_by(3).zip(0..) {
        let (mut game, mut random) = (seeded_match(&rules, seed), Random::new(seed));
        while game.outcome().is_none() && game.timeline().plies().len() < 24 {
            let (actions, viewer) = (game.timeline().actions(), !game.timeline().side_to_move());
            let [one, other] = [(); 2].map(|()| after(&game, random.pick(&actions).unwrap()));
            // Judged from the true positions: the same squares are in sight, and nothing on them has changed.
            let in_sight = |game: &Match<Rules>| {
                let seen = rules.see(game.timeline().position(), Eyes::Of(viewer));
                (seen.sight, seen.pieces().collect::<Vec<_>>(), seen.loot_box())
            };
            let is_dark = |next: &Match<Rules>| {
                let is_quiet = !format!("{:?}", next.timeline().plies().last().unwrap().events).contains("ShellBroke");
                in_sight(next) == in_sight(&game) && next.timeline().side_to_move() == viewer && is_quiet
            };
            if is_dark(&one) && is_dark(&other) && one.outcome().or(other.outcome()).is_none() {
                for viewer in [Some(viewer), None] {
                    assert_eq!(one.view(viewer), other.view(viewer));
                    assert_eq!(written(&one, viewer), written(&other, viewer));
                }
                compared += usize::from(one.timeline().position() != other.timeline().position());
            }
            game = one;
        }
    }
    assert!(compared > 40, "only {compared} pairs differed in secret");
}

#[test]
fn the_seed_of_the_boxes_is_in_no_view_until_the_game_is_over() {
    let rules = Rules::built_in("loot-boxes").unwrap();
    let [mut one, mut other] = [987_654_321, 5].map(|seed| seeded_match(&rules, seed));
    for game in [&mut one, &mut other] {
        play(game, "P@e2 P@e7 e2e3", Duration::ZERO);
    }
    for viewer in VIEWERS {
        assert_eq!((one.view(viewer), written(&one, viewer)), (other.view(viewer), written(&other, viewer)));
        assert!(one.view(viewer).record().is_none());
    }
    one.apply(Seat::First, Command::Resign, Duration::ZERO).unwrap();
    assert!(one.view(None).record().unwrap().to_json().contains("seed=987654321"));
}

#[test]
fn equipping_in_the_dark_is_not_even_counted() {
    let rules = Rules::built_in("kings+gold+loot+fog+no_check").unwrap();
    let start = rules.read_position("4k3/8/8/8/8/8/P7/4K3 w items=S/").unwrap();
    let [plain, equipped] = ["a2a3", "shell@a2 a2a3"].map(|actions| {
        let mut game = Match::<Rules>::new(Record::new(Timeline::from_position(Arc::clone(&rules), start.clone())));
        play(&mut game, actions, Duration::ZERO);
        game
    });
    assert_eq!(plain.view(Some(Side::Black)), equipped.view(Some(Side::Black)));
    assert_ne!(plain.view(Some(Side::White)), equipped.view(Some(Side::White)));
}

fn sheets_rebuild_each_view<G: Viewable>(rules: &Arc<G>, seed: u64) {
    let (mut game, mut random, viewer) = (seeded_match(rules, seed), Random::new(seed), VIEWERS[seed as usize % 3]);
    let mut known: Option<SeatView<G>> = None;
    for step in 0..=48 {
        let since = known.as_ref().map_or(0, |view| view.plies.len());
        let sheet: Sheet = serde_json::from_str(&serde_json::to_string(&game.sheet(viewer, since)).unwrap()).unwrap();
        known = sheet.read(rules, known.as_ref());
        let (read, true_view) = (known.as_ref().unwrap_or_else(|| panic!("{sheet:?}")), game.view(viewer));
        // A swap is written from its lower square, which is how the legal actions list it.
        assert_eq!(*read, true_view);
        match random.pick(&game.timeline().actions()) {
            Some(_) if step == 47 => game.apply(Seat::First, Command::Resign, Duration::ZERO).unwrap(),
            Some(action) => game = after(&game, action),
            None => return,
        }
    }
}

#[test]
fn a_view_survives_being_sent_piece_by_piece() {
    let modes = Rules::built_in_names().filter_map(Rules::built_in).chain(every_combination().step_by(7));
    modes.zip(0..).for_each(|(rules, seed)| sheets_rebuild_each_view(&rules, seed));
    let maps = wachesaw::Rules::built_in_names().filter_map(wachesaw::Rules::built_in);
    maps.zip(0..).for_each(|(rules, seed)| sheets_rebuild_each_view(&rules, seed));
}
