use std::collections::BTreeSet;

use super::*;
use crate::core::random::Random;

fn new(format: Format, entrants: usize, most_rounds: u32) -> Tournament {
    Tournament { format, most_rounds, withdrawn: vec![false; entrants], pairings: Vec::new() }
}

fn begin_round(tournament: &mut Tournament) -> Vec<(u32, Option<u32>)> {
    let Next::Round(round) = tournament.next() else { panic!("no round follows {tournament:?}") };
    tournament.pairings.extend(round.clone());
    round.iter().map(|pairing| (pairing.first, pairing.second)).collect()
}

fn decide_round(tournament: &mut Tournament, mut verdict: impl FnMut(&Pairing) -> Verdict) {
    for pairing in tournament.pairings.iter_mut().filter(|pairing| pairing.verdict.is_none()) {
        pairing.decide(verdict(pairing), tournament.format);
    }
}

fn better_seed(pairing: &Pairing) -> Verdict {
    if Some(pairing.first) < pairing.second { Verdict::First } else { Verdict::Second }
}

fn order(tournament: &Tournament) -> Vec<u32> {
    tournament.standings().iter().map(|tally| tally.seed).collect()
}

#[test]
fn a_bracket_gives_byes_to_the_best_and_keeps_them_apart() {
    let mut cup = new(Format::Knockout, 6, 0);
    assert_eq!(begin_round(&mut cup), [(1, None), (5, Some(4)), (2, None), (6, Some(3))]);
    decide_round(&mut cup, better_seed);
    assert_eq!(begin_round(&mut cup), [(4, Some(1)), (3, Some(2))]);
    decide_round(&mut cup, better_seed);
    assert_eq!(begin_round(&mut cup), [(1, Some(2))]);
    decide_round(&mut cup, |_| Verdict::Second);
    assert_eq!((cup.next(), order(&cup)), (Next::Over, vec![2, 1, 3, 4, 5, 6]));
}

#[test]
fn a_drawn_knockout_game_is_replayed_once_with_the_sides_exchanged() {
    let mut cup = new(Format::Knockout, 2, 0);
    begin_round(&mut cup);
    decide_round(&mut cup, |_| Verdict::Draw);
    assert_eq!((cup.next(), cup.pairings[0].first), (Next::Wait, 2));
    decide_round(&mut cup, |_| Verdict::Draw);
    assert_eq!((cup.next(), order(&cup)), (Next::Over, vec![1, 2]));
}

#[test]
fn a_swiss_pairs_the_top_half_with_the_bottom_and_then_winners_with_winners() {
    let mut swiss = new(Format::Swiss, 9, 5);
    assert_eq!(begin_round(&mut swiss), [(1, Some(5)), (6, Some(2)), (3, Some(7)), (8, Some(4)), (9, None)]);
    decide_round(&mut swiss, better_seed);
    assert_eq!(begin_round(&mut swiss), [(4, Some(1)), (2, Some(3)), (5, Some(9)), (7, Some(6)), (8, None)]);
}

#[test]
fn ties_are_broken_by_the_strength_of_opponents_and_then_of_those_beaten() {
    let played = |entrants, games: &[(u32, u32, Verdict)]| {
        let pairing = |&(first, second, verdict): &(u32, u32, Verdict)| {
            let (second, verdict) = (Some(second), Some(verdict));
            Pairing { round: 1, board: 0, first, second, replayed: false, game: None, verdict }
        };
        order(&Tournament { pairings: games.iter().map(pairing).collect(), ..new(Format::Swiss, entrants, 5) })
    };
    use Verdict::First;
    assert_eq!(played(5, &[(1, 4, First), (3, 2, First), (2, 5, First)]), [3, 2, 1, 4, 5]);
    // All play all, so level players have met equal opposition.
    let games = [(2, 1, First), (2, 3, First), (4, 2, First), (1, 3, First), (1, 4, First), (3, 4, First)];
    assert_eq!(played(4, &games), [2, 1, 4, 3]);
}

#[test]
fn in_a_small_swiss_everybody_meets_and_nobody_has_two_byes() {
    for (entrants, seed) in (2..=6).flat_map(|entrants| (0..100).map(move |seed| (entrants, seed))) {
        let (mut swiss, mut random) = (new(Format::Swiss, entrants, 9), Random::new(seed));
        while swiss.next() != Next::Over {
            begin_round(&mut swiss);
            decide_round(&mut swiss, |_| random.pick(&[Verdict::First, Verdict::Second, Verdict::Draw]).unwrap());
        }
        let games = swiss.pairings.iter().filter(|pairing| pairing.second.is_some()).count();
        assert_eq!(games, entrants * (entrants - 1) / 2, "{swiss:?}");
        assert!(swiss.standings().iter().all(|tally| tally.byes == entrants as u32 % 2), "{swiss:?}");
    }
}

/// Games end one at a time and in any order, with no-shows, withdrawals, returns and restarts in between.
fn simulate(format: Format, entrants: usize, random: &mut Random) -> Tournament {
    let mut tournament = new(format, entrants, 1 + random.below(9) as u32);
    let absence = random.pick(&[0, 5, 40]).unwrap();
    loop {
        let round = match tournament.next() {
            Next::Round(round) => round,
            Next::Over => return tournament,
            Next::Wait => panic!("every game is over"),
        };
        check_round(&tournament, &round);
        tournament.pairings.extend(round);
        let is_open = |pairings: &[Pairing], at: &usize| pairings[*at].verdict.is_none();
        let mut open: Vec<usize> =
            (0..tournament.pairings.len()).filter(|at| is_open(&tournament.pairings, at)).collect();
        while let Some(at) = random.pick(&open) {
            assert_eq!(tournament.next(), Next::Wait, "it waits for its last game");
            let forfeit = Verdict::by_forfeit([(); 2].map(|()| random.below(100) >= absence));
            let verdict = forfeit.or(random.pick(&[Verdict::First, Verdict::Second, Verdict::Draw])).unwrap();
            tournament.pairings[at].decide(verdict, format);
            tournament.pairings[at].absentees().for_each(|seed| tournament.withdrawn[index(seed)] = true);
            open.retain(|at| is_open(&tournament.pairings, at));
            match random.below(400) {
                0..10 => tournament.withdrawn[random.below(entrants)] = true,
                10..20 if format == Format::Swiss => tournament.withdrawn[random.below(entrants)] = false,
                20..25 if format == Format::Swiss => tournament.withdrawn.push(false),
                25..27 => tournament.pairings = serde_json::from_value(serde_json::json!(tournament.pairings)).unwrap(),
                _ => {}
            }
        }
    }
}

fn seeds_of(pairing: &Pairing) -> Vec<u32> {
    [pairing.first].into_iter().chain(pairing.second).collect()
}

fn check_round(before: &Tournament, round: &[Pairing]) {
    let mut paired: Vec<u32> = round.iter().flat_map(seeds_of).collect();
    paired.sort_unstable();
    let winners = before.pairings.iter().filter(|pairing| pairing.round == before.round());
    let winners: BTreeSet<u32> = winners.filter_map(|pairing| pairing.winner(before.format)).collect();
    let is_due = |seed: &u32| before.format == Format::Swiss || before.round() == 0 || winners.contains(seed);
    let due: Vec<u32> = (1..=before.withdrawn.len() as u32).filter(|&seed| before.is_in(seed)).filter(is_due).collect();
    assert_eq!(paired, due, "all who are due are paired once, and nobody who withdrew");
    if before.format == Format::Knockout {
        return;
    }
    let met: BTreeSet<_> = before.pairings.iter().map(|pairing| BTreeSet::from_iter(seeds_of(pairing))).collect();
    let have_met = |one, other| met.contains(&BTreeSet::from([one, other]));
    assert!(round.iter().all(|pairing| pairing.second.is_none_or(|second| !have_met(pairing.first, second))));
    let tallies = before.tallies();
    for bye in round.iter().filter(|pairing| pairing.second.is_none()) {
        for &other in due.iter().filter(|&&other| tallies[index(other)].byes < tallies[index(bye.first)].byes) {
            let rest: Vec<u32> = due.iter().copied().filter(|&seed| seed != other).collect();
            assert!(!can_be_paired(&rest, &have_met), "{other} could have had the bye in {before:?}");
        }
    }
}

fn can_be_paired(seeds: &[u32], have_met: &impl Fn(u32, u32) -> bool) -> bool {
    let Some((&one, others)) = seeds.split_first() else { return true };
    let without = |other| others.iter().copied().filter(|&seed| seed != other).collect::<Vec<_>>();
    others.iter().any(|&other| !have_met(one, other) && can_be_paired(&without(other), have_met))
}

/// Counts again, an entrant at a time.
fn check_standings(tournament: &Tournament) {
    let (format, standings) = (tournament.format, tournament.standings());
    let games = |seed| tournament.pairings.iter().filter(move |pairing| pairing.has(seed));
    let earned = |pairing: &Pairing, seed| match (pairing.verdict.unwrap(), pairing.first == seed) {
        (Verdict::Draw, _) if format == Format::Swiss => 1,
        (Verdict::Draw, _) if seeds_of(pairing).iter().all(|&other| seed <= other) => 2,
        (Verdict::First | Verdict::FirstByForfeit | Verdict::Bye, true) => 2,
        (Verdict::Second | Verdict::SecondByForfeit, false) => 2,
        _ => 0,
    };
    let seeds = 1..=tournament.withdrawn.len() as u32;
    let points: Vec<u32> = seeds.clone().map(|seed| games(seed).map(|game| earned(game, seed)).sum()).collect();
    let key = |seed| {
        let strength = |game| points[index(seeds_of(game).into_iter().find(|&other| other != seed).unwrap_or(seed))];
        let tie_breaks =
            games(seed).filter(|_| format == Format::Swiss).map(|game| (strength(game), earned(game, seed)));
        let tie_breaks = tie_breaks.fold((0, 0), |sums, (met, earned)| (sums.0 + met, sums.1 + met * earned));
        (std::cmp::Reverse((points[index(seed)], tournament.is_in(seed), tie_breaks)), seed)
    };
    let mut expected: Vec<u32> = seeds.collect();
    expected.sort_by_cached_key(|&seed| key(seed));
    assert_eq!(order(tournament), expected);
    assert!(standings.iter().all(|tally| tally.half_points == points[index(tally.seed)]));
    let last = tournament.pairings.last().unwrap();
    if format == Format::Knockout && last.round == format.rounds(points.len() as u32, 0) {
        assert!(last.winner(format).is_none_or(|champion| champion == standings[0].seed));
    }
}

#[test]
fn tournaments_of_2_to_200_end_with_one_winner_and_correct_standings() {
    let sizes = (2..=200).chain((2..=12).cycle().take(1_100));
    for (seed, entrants) in (0..).zip(sizes) {
        for format in [Format::Knockout, Format::Swiss] {
            check_standings(&simulate(format, entrants, &mut Random::new(seed)));
        }
    }
}
