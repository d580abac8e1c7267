use super::*;
use crate::core::chess_gold::tests::{game, mode};
use crate::core::wachesaw::{Action, Rules};
use crate::core::{Reason, Timeline};

fn rival(name: &str) -> &'static Rival {
    Rival::named(name).unwrap()
}

fn choose<G: Mannered>(rival: &Rival, game: &Timeline<G>, seed: u64, slice: u32) -> G::Action {
    let mut thinker = rival.think(game, seed);
    std::iter::repeat_with(|| thinker.step(slice)).flatten().next().unwrap()
}

/// `rival` plays Black against Burr.
fn bout(rival: &Rival, seed: u64, mut watch: impl FnMut(&Timeline<Rules>, Action)) {
    let mut game = Timeline::new(Rules::classic());
    while game.outcome().is_none() && game.plies().len() < 30 {
        let is_theirs = game.side_to_move() == Side::Black;
        let player = if is_theirs { rival } else { &Rival::ladder()[0] };
        let action = choose(player, &game, seed << 8 | game.plies().len() as u64, u32::MAX);
        if is_theirs {
            watch(&game, action);
        }
        game.play(action).unwrap();
    }
}

#[test]
fn the_ladder_climbs_through_the_story_to_master() {
    let ladder = Rival::ladder();
    assert!(ladder.len() >= 10 && ladder.windows(2).all(|pair| pair[0].rating < pair[1].rating));
    assert!(["Burr", "Sedge", "Otter", "Tupelo", "Heron", "Master"].map(|name| rival(name).rating).is_sorted());
    for rival in ladder {
        let moments = [Moment::Starts, Moment::Takes, Moment::IsTaken, Moment::Wins, Moment::Loses];
        assert!(moments.into_iter().all(|moment| rival.line(moment, 7).is_some()), "{}", rival.name);
    }
}

#[test]
fn nobody_gives_away_a_chief_that_could_be_kept() {
    for (rival, seed) in Rival::ladder()[..3].iter().flat_map(|rival| (0..25).map(move |seed| (rival, seed))) {
        bout(rival, seed, |game, chosen| {
            let loses_chief = |&action: &Action| {
                let mut game = game.clone();
                game.play(action).unwrap();
                let mut endings = game.actions().into_iter().filter_map(|reply| game.outcome_after(reply));
                endings.any(|outcome| outcome.reason == Reason::LeaderCaptured)
            };
            assert!(!loses_chief(&chosen) || game.actions().iter().all(loses_chief), "{} {seed}", rival.name);
        });
    }
    let exposed = game("flashlight", "4k3/8/8/8/8/8/3r4/4K3 w - - 0 9").0;
    for seed in 0..20 {
        let chosen = exposed.rules().write_action(exposed.position(), choose(rival("burr"), &exposed, seed, 1000));
        assert!(["e1d2", "e1f1"].contains(&chosen.as_str()), "{chosen}");
    }
}

#[test]
fn each_of_the_five_plays_its_own_manner_most() {
    let five = ["burr", "sedge", "otter", "tupelo", "heron"].map(|name| {
        let mut counts = [0.0; 5];
        let mut actions = 0.0;
        for seed in 0..12 {
            bout(rival(name), seed, |game, action| {
                actions += 1.0;
                for (count, (_, manner)) in counts.iter_mut().zip(Manner::NAMES) {
                    *count += f64::from(game.rules().has_manner(game.position(), action, manner));
                }
            });
        }
        counts.map(|count| count / actions)
    });
    for own in 0..5 {
        let mean_of_others = (five.iter().map(|shares| shares[own]).sum::<f64>() - five[own][own]) / 4.0;
        assert!(five[own][own] > mean_of_others, "{own}: {five:.2?}");
    }
}

#[test]
fn slicing_never_changes_a_rivals_action_in_either_game() {
    let (classic, gold) = (Timeline::new(Rules::classic()), Timeline::new(mode("loot-boxes")));
    for rival in ["burr", "otter", "kestrel"].map(rival) {
        assert_eq!(choose(rival, &classic, 3, 17), choose(rival, &classic, 3, u32::MAX));
        assert_eq!(choose(rival, &gold, 3, 17), choose(rival, &gold, 3, u32::MAX));
    }
}

#[test]
fn a_record_keeps_its_rival_and_its_aid() {
    let mut record = Record::new(Timeline::new(Rules::classic()));
    rival("Otter").seat(&mut record, Side::White);
    record.is_aided = true;
    let saved = Record::<Rules>::from_json(record.to_json().as_bytes()).unwrap().value;
    assert_eq!((saved.rival, saved.white, saved.is_aided), (record.rival, record.white, true));
    let later = Record::<Rules>::from_json(record.to_json().replace("otter", "pike").as_bytes()).unwrap();
    assert!(later.value.rival.is_none() && later.warnings[0].cause.contains("pike"));
}

fn ended(game: &str, name: &str, player: Side, winner: Side, is_aided: bool) -> Bout<'static> {
    Bout { game: game.to_owned(), time: 0, rival: rival(name), player, winner: Some(winner), is_aided }
}

#[test]
fn a_game_is_rated_once_and_marks_only_add_up() {
    let mut ladder = Ladder::default();
    let first = ladder.rating();
    ladder.record(ended("a", "burr", Side::White, Side::Black, false));
    let after_loss = ladder.rating();
    assert!(after_loss < first && ladder.next() == rival("burr"));
    ladder.record(ended("a", "burr", Side::White, Side::White, true));
    assert_eq!(ladder.rating(), after_loss);
    assert_eq!(ladder.marks(rival("burr")), Marks { won: true, unaided: false, as_black: false });
    ladder.record(ended("b", "burr", Side::Black, Side::Black, false));
    assert!(ladder.rating() > after_loss && ladder.next() == &Rival::ladder()[1]);
    assert_eq!(ladder.marks(rival("burr")), Marks { won: true, unaided: true, as_black: true });

    let mut other = Ladder::default();
    other.record(ended("c", "master", Side::White, Side::White, true));
    let merged = |mut one: Ladder, other: &Ladder| {
        one.merge(other.clone());
        one
    };
    let both = merged(ladder.clone(), &other);
    assert_eq!((&both, &both), (&merged(other.clone(), &ladder), &merged(both.clone(), &other)));
    assert_eq!((both.rating(), both.next()), (ladder.rating(), rival("master")));
}
