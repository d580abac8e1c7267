use super::lines::gain;
use super::*;
use crate::core::chess_gold::{self, pgn};
use crate::core::search::{Level, Thinker};
use crate::core::{Game, wachesaw};

/// A short game between weak levels, which is full of faults.
pub(crate) fn careless_game<G: Reviewable>(rules: std::sync::Arc<G>, seed: u64) -> Timeline<G> {
    let mut game = Timeline::from_position(rules.clone(), rules.seeded_start(seed));
    while game.outcome().is_none() && game.plies().len() < 24 {
        let level = if (seed + game.plies().len() as u64).is_multiple_of(3) { Level::Easy } else { Level::Beginner };
        let mut thinker = Thinker::new(&game, level, seed << 16 | game.plies().len() as u64);
        game.play(thinker.step(5000).unwrap_or_else(|| thinker.hurry())).unwrap();
    }
    game
}

/// Replays a fault's line by the game's own rules, and holds it to its point.
pub(crate) fn check_fault<G: Reviewable>(game: &Timeline<G>, fault: &Fault<G::Action>) {
    let (rules, side, sequel) = (&**game.rules(), fault.side, fault.played_out(game));
    let mut instead = game.cut_at(fault.ply);
    let better = instead.play(fault.better).expect("the better action is legal");
    let balance: i32 = sequel.plies()[fault.ply..].iter().map(|ply| gain(rules, ply, side)).sum();
    let is_true = match (fault.judgement, fault.point) {
        (Judgement::MissedWin(_), _) => fault.line[0] == fault.better && sequel.outcome().unwrap().winner == Some(side),
        (_, Point::Ends { is_forced: true }) => sequel.outcome().unwrap().winner == Some(!side),
        (_, Point::Ends { .. }) => sequel.outcome().unwrap().winner != Some(side),
        (_, Point::Costs { ply }) => balance < 0 && gain(rules, &sequel.plies()[ply], side) < 0,
        (_, Point::PassesUp) => gain(rules, better, side) > 0 && gain(rules, &game.plies()[fault.ply], side) <= 0,
        (_, Point::Slides { from, to }) => from > to && !fault.line.is_empty(),
    };
    assert!(is_true, "{fault:?} in {}", rules.write_position(game.position_after(fault.ply)));
}

fn classic(position: &str, actions: &str) -> Timeline<wachesaw::Rules> {
    let rules = wachesaw::Rules::classic();
    let mut game = Timeline::from_position(rules.clone(), rules.read_position(position).unwrap());
    for action in actions.split_whitespace() {
        game.play(rules.read_action(action).unwrap()).unwrap();
    }
    game
}

fn chess(text: &str) -> Timeline<chess_gold::Rules> {
    pgn::read(text).unwrap().value.timeline
}

/// Each fault's ply, its kind, and the better action.
fn faults<G: Reviewable>(game: &Timeline<G>) -> Vec<(usize, Judgement, String)> {
    let review = review_within(game, 20_000).finish();
    review.all_faults().for_each(|fault| check_fault(game, fault));
    let written = |fault: &Fault<G::Action>| game.rules().write_action(game.position_after(fault.ply), fault.better);
    review.all_faults().map(|fault| (fault.ply, fault.judgement, written(fault))).collect()
}

#[test]
fn a_missed_win_and_a_blunder_are_marked() {
    assert_eq!(faults(&classic("n1qk1/4r/R4/2BK1/4N w", "d2d3")), [(0, Judgement::MissedWin(2), "a3a4".to_owned())]);
    let ignored = classic("nqkb1/5/5/4r/RBKQN w", "a1a2 e2e1");
    assert_eq!(faults(&ignored), [(0, Judgement::Blunder, "d1e2".to_owned())]);
    let review = review_within(&ignored, 20_000).finish();
    assert!(review.white_chances[0] > 0.5);
    assert_eq!(review.white_chances[1..], [0.0, 0.0]);
    assert_eq!(review.turning_point(Some(Side::Black)).map(|fault| fault.line.len()), Some(1));
}

#[test]
fn the_only_good_action_is_a_find_and_no_fault() {
    let game = classic("n1qk1/4r/R4/2BK1/4N w", "a3a4");
    let find = review_within(&game, 20_000).finish().finds[0].unwrap();
    assert!(find.ply == 0 && find.chance > find.otherwise, "{find:?}");
    assert_eq!(judge_latest(&game).finish(), None);
    assert!(judge_latest(&classic("n1qk1/4r/R4/2BK1/4N w", "d2d3")).finish().is_some());
}

#[test]
fn a_review_fills_in_from_the_start_and_ends_on_the_result() {
    let mut games = (0..).map(|seed| careless_game(wachesaw::Rules::classic(), seed));
    let game = games.find(|game| game.outcome().is_some() && game.plies().len() > 6).unwrap();
    let whole = review_within(&game, 5000).finish();
    assert_eq!((whole.faults.len(), whole.white_chances.len()), (game.plies().len(), game.plies().len() + 1));
    assert_eq!(whole.white_chances.last(), Some(&f32::from(game.outcome().unwrap().winner == Some(Side::White))));

    let (mut reviewing, mut lengths) = (review_within(&game, 5000), std::collections::HashSet::new());
    while reviewing.step(1000).is_none() {
        let Some(so_far) = reviewing.latest() else { continue };
        assert!(whole.white_chances.starts_with(&so_far.white_chances));
        assert!(so_far.all_faults().all(|fault| whole.faults[fault.ply].as_ref() == Some(fault)));
        lengths.insert(so_far.faults.len());
    }
    assert!(lengths.len() > 3);
    assert_eq!(reviewing.latest(), Some(whole));
}

#[test]
fn a_missed_mate_in_one_is_marked_however_won_the_game_stays() {
    let missed = faults(&chess(r#"[FEN "6k1/5ppp/8/8/8/8/Q7/R3K3 w - - 0 30"] 30. Ke2 h6 31. Ke3 1-0"#));
    assert_eq!(missed[0], (0, Judgement::MissedWin(1), "a2a8".to_owned()));
    let delayed = faults(&chess(r#"[FEN "7k/1R6/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ke2 Kg8 2. Ra8#"#));
    assert_eq!(delayed, [(0, Judgement::MissedWin(1), "a1a8".to_owned())]);
    assert_eq!(faults(&chess(r#"[FEN "6k1/5ppp/8/8/8/8/Q6R/1R2K3 w - - 0 1"] 1. Rb8#"#)), []);
    assert_eq!(faults(&chess(r#"[FEN "6k1/5ppp/8/8/8/8/Q6R/1R2K3 w - - 0 1"] 1. Qa8#"#)), []);
}

#[test]
fn the_loser_of_a_short_game_made_a_mistake() {
    assert!(faults(&chess("1. f3 e5 2. g4 Qh4#")).iter().any(|fault| (fault.0, fault.1) == (2, Judgement::Blunder)));
    // Black is lost already, but walks into mate.
    let hopeless = faults(&chess(r#"[FEN "6k1/5ppp/8/8/8/8/8/RR2K3 b - - 0 1"] 1... Kh8 2. Ra8#"#));
    assert!(matches!(hopeless[..], [(0, Judgement::Mistake, _)]), "{hopeless:?}");
}

#[test]
fn a_game_that_passes_an_unclaimed_draw_is_reviewed_to_its_end() {
    let game = chess(r#"[FEN "7k/8/8/8/8/8/8/R3K3 w - - 99 80"] 80. Ke2 Kg8 81. Ke3 *"#);
    assert_eq!(review_within(&game, 5000).finish().faults.len(), 3);
}
