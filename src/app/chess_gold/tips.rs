//! What the card says when nothing is selected: news first, then lessons in the first rounds, then the aim.

use super::{art, narration, words};
use crate::app::play::{Card, Mood, witnessed};
use crate::core::chess_gold::{Event, Flag, Prize, Role, Rules};
use crate::core::{Game, Side, Timeline};
use crate::ui::Icon;

/// News stays up for a reply, so that it can be read.
const NEWS_PLIES: usize = 2;

pub(super) fn news(timeline: &Timeline<Rules>, viewer: Option<Side>) -> Option<Card> {
    let rules = timeline.rules();
    let view = rules.view(timeline.position(), viewer);
    if view.checked.is_some() {
        let body = match rules.has(Flag::Gold) && !view.holdings(view.turn()).is_throttled {
            true => "Move the king, capture, or block. A new piece can block too.",
            false => "Move the king, capture the attacker, or block it.",
        };
        return Some(Card::new(Icon("warning"), format!("{} is in check", view.turn()), body).mood(Mood::Bad));
    }
    let about = |event: &Event| match *event {
        Event::BoxOpened { side, prize: Some(prize), .. } => {
            let body = match prize {
                Prize::Gold(_) => "It went straight into the purse.",
                Prize::Piece(Role::King) => "A second king! While there are two, check does not bind.",
                Prize::Piece(_) => "It waits in the shop, to be placed free.",
                Prize::Item(_) => "Pick it in the shop to equip it. That keeps the turn.",
            };
            Some(Card::about(art::prize(prize, side), format!("{side} found {prize}"), body).mood(Mood::Good))
        }
        Event::BoxAppeared { at } => Some(Card::about(
            art::loot_box(),
            format!("A box landed on {at}"),
            "End a move beside it to hit it. The last hit collects.",
        )),
        Event::Pulsed { upgraded } if !upgraded.is_empty() => {
            Some(Card::about(art::bolt(), "The centre pulsed", "Tap a piece with a bolt to see its stronger move."))
        }
        _ => None,
    };
    (0..timeline.plies().len()).rev().take(NEWS_PLIES).find_map(|index| {
        let ply = witnessed(timeline, index, viewer);
        let loss = narration::losses(&ply.events).next().filter(|(piece, _)| Some(piece.side) == viewer);
        let loss = loss.map(|(piece, at)| {
            let title = format!("You lost a {} on {at}", piece.role.name());
            Card::about(art::piece(piece), title, "An enemy piece struck there.").mood(Mood::Caution)
        });
        loss.or_else(|| ply.events.iter().rev().find_map(about))
    })
}

/// It tells nothing about the position that fog could hide.
pub(super) fn tip(timeline: &Timeline<Rules>) -> Card {
    let (rules, position) = (timeline.rules(), timeline.position());
    if !rules.has(Flag::Fog) && timeline.occurrences(position) > 1 {
        let body = format!("When a position stands {} times, the game is drawn.", rules.repetition_limit());
        return Card::new(Icon("retry"), "This position has come up before", body).mood(Mood::Caution);
    }
    let round = rules.view(position, None).round() as usize;
    lessons(rules).into_iter().nth(round - 1).unwrap_or_else(|| Card::new(Icon("target"), "To win", words::aim(rules)))
}

/// One for each of the first rounds.
fn lessons(rules: &Rules) -> Vec<Card> {
    let (tuning, emblem) = (&rules.tuning, art::emblem(rules));
    let lesson = |applies: bool, figure, title: &str, body: &str| applies.then(|| Card::about(figure, title, body));
    let income = format!("You gain {} gold each turn. Captures pay too.", tuning.income);
    let boxes = format!("A box lands every {} rounds. Keep pieces near the middle.", tuning.box_every_rounds);
    let pulse = format!("Every {} turns, pieces on the violet squares are upgraded.", tuning.pulse_every_plies);
    let lessons = [
        lesson(rules.has_purses(), art::coin(), "Buy your army", "Tap a piece in the shop, then a marked square."),
        lesson(
            rules.has(Flag::Free),
            emblem.clone(),
            "Every piece is free",
            "Tap one in the shop, then any marked square.",
        ),
        lesson(
            rules.has(Flag::Fog),
            art::flashlight(),
            "You see what you can reach",
            "The dark squares may hide enemies.",
        ),
        lesson(
            rules.has(Flag::NoCheck),
            emblem.clone(),
            "There is no check",
            "Nobody warns you. Lose your king and you lose.",
        ),
        lesson(rules.has(Flag::Throttle), emblem, "Place, then move", "You cannot place on two turns in a row."),
        lesson(
            rules.has(Flag::Conversion),
            art::banner(),
            "Captives change sides",
            "They appear on the square that you left.",
        ),
        lesson(rules.has(Flag::Pulse), art::bolt(), "Hold the centre", &pulse),
        lesson(rules.has_purses(), art::coin(), "Spend or save", &income),
        lesson(rules.has(Flag::Loot), art::loot_box(), "Loot is coming", &boxes),
    ];
    lessons.into_iter().flatten().collect()
}
