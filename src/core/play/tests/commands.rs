use proptest::prelude::*;

use super::*;
use crate::core::play::{Proposal, Refused, Seat};
use crate::core::testing::seeded;
use crate::core::{Game, Outcome, Reason, Side, chess_gold, wachesaw};

const BLITZ: Option<TimeControl> = Some(TimeControl::Live { seconds: 180, increment: 2 });

fn chess(control: Option<TimeControl>) -> Match<chess_gold::Rules> {
    started(chess_gold::Rules::built_in("standard").unwrap(), Pie::Off, control)
}

fn clocks<G: Viewable>(game: &Match<G>) -> [u64; 2] {
    game.times().clocks_ms.unwrap().map(|milliseconds| milliseconds / 1000)
}

#[test]
fn the_clocks_start_after_each_sides_first_action_and_gain_the_increment() {
    let mut game = chess(BLITZ);
    play(&mut game, "e2e4", seconds(500));
    assert_eq!(game.deadline(), None);
    play(&mut game, "e7e5", seconds(1000));
    assert_eq!((clocks(&game), game.deadline()), ([180, 180], Some(seconds(1180))));
    play(&mut game, "g1f3", seconds(1010));
    game.advance(seconds(1015));
    assert_eq!(clocks(&game), [172, 175]);
}

#[test]
fn a_pause_costs_nobody_time_and_a_record_keeps_the_clocks() {
    let mut game = chess(BLITZ);
    play(&mut game, "e2e4 e7e5", seconds(0));
    game.pause(seconds(30));
    let mut game =
        Match::<chess_gold::Rules>::new(Record::from_json(game.record().to_json().as_bytes()).unwrap().value);
    game.advance(seconds(9000));
    game.resume(seconds(9000));
    game.advance(seconds(9010));
    assert_eq!((clocks(&game), game.outcome()), ([140, 180], None));
}

#[test]
fn an_action_after_the_flag_is_too_late_and_the_loss_is_kept() {
    let mut game = chess(BLITZ);
    play(&mut game, "e2e4 e7e5", seconds(0));
    let action = game.timeline().actions()[0];
    assert_eq!(game.apply(Seat::First, Command::Act(action), seconds(180)), Err(Refused::GameIsOver));
    let kept = Record::<chess_gold::Rules>::from_json(game.record().to_json().as_bytes()).unwrap().value;
    assert_eq!(kept.timeline.outcome(), Some(Outcome::win(Side::Black, Reason::TimedOut)));
}

#[test]
fn a_lone_king_cannot_win_on_time() {
    let rules = chess_gold::Rules::built_in("standard").unwrap();
    let start = rules.read_position("4k3/8/8/8/8/8/8/R3K3 w").unwrap();
    let mut game =
        Match::new(Record { clock: BLITZ.map(Clock::new), ..Record::new(Timeline::from_position(rules, start)) });
    game.resume(seconds(0));
    play::<chess_gold::Rules>(&mut game, "a1a2 e8e7", seconds(0));
    game.advance(seconds(200));
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::TimedOut)));
}

#[test]
fn each_turn_of_a_slow_game_has_its_whole_allowance() {
    let mut game = chess(Some(TimeControl::Slow { days: 1 }));
    play(&mut game, "e2e4 e7e5", seconds(0));
    play(&mut game, "g1f3 b8c6", seconds(80_000));
    assert_eq!(game.deadline(), Some(seconds(166_400)));
}

#[test]
fn a_takeback_needs_consent_and_gives_the_time_back() {
    let mut game = chess(BLITZ);
    play(&mut game, "e2e4 e7e5", seconds(0));
    play(&mut game, "g1f3 b8c6", seconds(60));
    game.apply(Seat::First, Command::Propose(Proposal::Takeback), seconds(70)).unwrap();
    assert_eq!(game.apply(Seat::First, Command::Accept, seconds(70)), Err(Refused::NothingToAnswer));
    game.apply(Seat::Second, Command::Accept, seconds(75)).unwrap();
    assert_eq!((game.timeline().plies().len(), clocks(&game), game.proposal()), (2, [180, 180], None));
}

#[test]
fn an_offer_of_a_draw_stands_until_the_other_side_acts() {
    let mut game = chess(None);
    game.apply(Seat::First, Command::Propose(Proposal::Draw), seconds(0)).unwrap();
    play(&mut game, "e2e4", seconds(0));
    let mut agreed = game.clone();
    agreed.apply(Seat::Second, Command::Propose(Proposal::Draw), seconds(0)).unwrap();
    assert_eq!(agreed.outcome(), Some(Outcome::draw(Reason::DrawAgreed)));
    play(&mut game, "e7e5", seconds(0));
    assert_eq!(game.apply(Seat::Second, Command::Accept, seconds(0)), Err(Refused::NothingToAnswer));
}

#[test]
fn a_takeover_changes_the_seats_colours_but_not_who_played_what() {
    let mut game = started(wachesaw::Rules::classic(), Pie::Open, None);
    play(&mut game, "a1a2", seconds(0));
    let take_over = Command::AnswerPie { take_over: true };
    assert_eq!(game.apply(Seat::First, take_over, seconds(0)), Err(Refused::NotYourTurn));
    game.apply(Seat::Second, take_over, seconds(0)).unwrap();
    assert_eq!((game.side_of(Seat::Second), game.seat_to_move()), (Side::White, Seat::First));
    assert_eq!((game.latest_action_of(Seat::First), game.latest_action_of(Seat::Second)), (Some(0), None));
    assert_eq!(game.branch(0).side_of(Seat::First), Side::White);
}

#[test]
fn an_illegal_action_leaves_the_pie_on_offer() {
    let mut game = started(wachesaw::Rules::classic(), Pie::Open, None);
    play(&mut game, "a1a2", seconds(0));
    let illegal = game.timeline().rules().read_action("a5a1").unwrap();
    assert!(matches!(game.apply(Seat::Second, Command::Act(illegal), seconds(0)), Err(Refused::Illegal(_))));
    assert!(game.record().pie_is_on_offer());
}

/// Each step is a seat, a kind of command, a choice of action, and the seconds before it.
fn has_at_most_one_result<G: Viewable>(
    mut game: Match<G>,
    steps: &[(bool, u8, usize, u64)],
) -> Result<(), TestCaseError> {
    let (mut now, mut result) = (Duration::ZERO, None);
    for &(is_first, kind, choice, wait) in steps {
        now += seconds(wait);
        game.advance(now);
        let actions = game.timeline().rules().actions(game.timeline().position());
        let command = match (kind, actions.get(choice % actions.len().max(1))) {
            (0, _) if choice % 4 == 0 => Command::Resign,
            (1 | 2, _) => Command::Propose(if kind == 1 { Proposal::Draw } else { Proposal::Takeback }),
            (3 | 4, _) => Command::Accept,
            (5 | 6, _) => Command::AnswerPie { take_over: kind == 5 },
            (8.., Some(&action)) => Command::Act(action),
            _ => Command::Decline,
        };
        let before = game.record().to_json();
        let answer = game.apply(if is_first { Seat::First } else { Seat::Second }, command, now);
        prop_assert!(answer.is_ok() || game.record().to_json() == before, "{answer:?} changed the match");
        if let Some(result) = &result {
            prop_assert_eq!((answer, &game.record().to_json()), (Err(Refused::GameIsOver), result));
        }
        result = game.outcome().map(|_| game.record().to_json());
    }
    let kept = Match::<G>::new(Record::from_json(game.record().to_json().as_bytes()).unwrap().value);
    prop_assert_eq!((kept.outcome(), kept.times().clocks_ms), (game.outcome(), game.times().clocks_ms));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_order_of_commands_and_time_gives_two_results(
        steps in prop::collection::vec((any::<bool>(), 0..24_u8, 0..500_usize, 0..6_u64), 0..100),
    ) {
        let bullet = Some(TimeControl::LIVE[0]);
        let timed = wachesaw::Rules::from_json(br#"{ "rules": { "turn_timer_seconds": 20 } }"#).unwrap().value;
        has_at_most_one_result(started(timed.into(), Pie::Open, bullet), &steps)?;
        has_at_most_one_result(chess(bullet), &steps)?;
    }
}
