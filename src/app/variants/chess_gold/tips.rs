//! What the card says when nothing is selected: news first, then lessons in the first rounds, then the aim.

use super::{art, narration, words};
use crate::app::table::{Card, Mood};
use crate::app::variants::NEWS_PLIES;
use crate::core::Game;
use crate::core::chess_gold::{Answers, Event, Flag, Prize, Role, Rules, View};
use crate::core::play::SeatView;
use crate::ui::Icon;

pub(super) fn news(view: &SeatView<Rules>) -> Option<Card> {
    check(&view.rules, view.position()).or_else(|| happening(view)).or_else(|| repetition(view))
}

fn check(rules: &Rules, seen: &View) -> Option<Card> {
    let body = match seen.answers_to_check()? {
        Answers::Flee => text!("gold_tips.two_pieces_check"),
        Answers::FleeOrCapture => text!("gold_tips.move_king_or_capture"),
        _ if rules.has(Flag::Gold) && !seen.holdings(seen.turn()).is_throttled => text!("gold_tips.move_king"),
        _ => text!("gold_tips.move_king_capture_attacker"),
    };
    Some(Card::new(Icon("warning"), text!("gold_tips.is_in_check", side = seen.turn()), body).mood(Mood::Bad))
}

fn happening(view: &SeatView<Rules>) -> Option<Card> {
    let about = |event: &Event| match *event {
        Event::BoxOpened { side, prize: Some(prize), .. } => {
            let body = match prize {
                Prize::Gold(_) => text!("gold_tips.it_went_straight_into"),
                Prize::Piece(Role::King) => text!("gold_tips.second_king_while_there"),
                Prize::Piece(_) => text!("gold_tips.it_waits_in_shop"),
                Prize::Item(_) => text!("gold_tips.pick_it_in_shop"),
            };
            Some(
                Card::about(art::prize(prize, side), text!("gold_tips.side_found_prize", side, prize), body)
                    .mood(Mood::Good),
            )
        }
        Event::BoxAppeared { at } => {
            Some(Card::about(art::loot_box(), text!("gold_tips.box_landed_on", at), text!("common.end_move_beside")))
        }
        Event::Pulsed { upgraded } if !upgraded.is_empty() => {
            Some(Card::about(art::bolt(), text!("gold_tips.centre_pulsed"), text!("gold_tips.tap_piece_with_bolt")))
        }
        _ => None,
    };
    let viewer = view.viewer.filter(|_| view.is_fogged());
    view.plies.iter().rev().take(NEWS_PLIES).find_map(|ply| {
        let loss = narration::losses(&ply.events).next().filter(|(piece, _)| Some(piece.side) == viewer);
        let loss = loss.map(|(piece, at)| {
            let title = text!("gold_tips.you_lost_on", piece = piece.role, at);
            Card::about(art::piece(piece), title, text!("gold_tips.enemy_piece_struck_there")).mood(Mood::Caution)
        });
        loss.or_else(|| ply.events.iter().rev().find_map(about))
    })
}

fn repetition(view: &SeatView<Rules>) -> Option<Card> {
    let body = (view.times_stood > 1)
        .then(|| text!("gold_tips.when_position_stands_times", times = view.rules.repetition_limit()))?;
    Some(Card::new(Icon("retry"), text!("common.this_position_has_come"), body).mood(Mood::Caution))
}

pub(super) fn tip(view: &SeatView<Rules>) -> Card {
    let lesson = lessons(&view.rules).into_iter().nth(view.position().round() as usize - 1);
    lesson.unwrap_or_else(|| Card::new(Icon("target"), text!("common.to_win"), words::aim(&view.rules)))
}

/// One for each of the first rounds.
fn lessons(rules: &Rules) -> Vec<Card> {
    let (tuning, emblem) = (&rules.tuning, art::emblem(rules));
    let lesson = |applies: bool, figure, title: &str, body: &str| applies.then(|| Card::about(figure, title, body));
    let income = text!("gold_tips.you_gain_gold_each", income = tuning.income);
    let boxes = text!("gold_tips.box_lands_every_rounds", box_every_rounds = tuning.box_every_rounds);
    let pulse = text!("gold_tips.every_turns", pulse_every_plies = tuning.pulse_every_plies);
    let lessons = [
        lesson(rules.has_purses(), art::coin(), text!("gold_tips.buy_your_army"), text!("gold_tips.tap_piece_in_shop")),
        lesson(
            rules.has(Flag::Free),
            emblem.clone(),
            text!("gold_tips.every_piece_is_free"),
            text!("gold_tips.tap_one_in_shop"),
        ),
        lesson(
            rules.has(Flag::Fog),
            art::flashlight(),
            text!("gold_tips.you_see_what"),
            text!("gold_tips.dark_squares_may_hide"),
        ),
        lesson(
            rules.has(Flag::NoCheck),
            emblem.clone(),
            text!("gold_tips.there_is_no_check"),
            text!("gold_tips.nobody_warns_you"),
        ),
        lesson(
            rules.has(Flag::Throttle),
            emblem,
            text!("gold_tips.place_then_move"),
            text!("gold_tips.you_cannot_place"),
        ),
        lesson(
            rules.has(Flag::Conversion),
            art::banner(),
            text!("gold_tips.captives_change_sides"),
            text!("gold_tips.they_appear_on_square"),
        ),
        lesson(rules.has(Flag::Pulse), art::bolt(), text!("gold_tips.hold_centre"), &pulse),
        lesson(rules.has_purses(), art::coin(), text!("gold_tips.spend_or_save"), &income),
        lesson(rules.has(Flag::Loot), art::loot_box(), text!("gold_tips.loot_is_coming"), &boxes),
    ];
    lessons.into_iter().flatten().collect()
}
