//! A review looks back with the fog lifted.

use crate::core::chess_gold::action::Action;
use crate::core::chess_gold::mode::Flag;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Game;
use crate::core::search::{Judgement, Note, Review, Reviewable, Task, review};
use crate::core::timeline::Timeline;

/// How much work lies between two interim reviews.
const NODES_PER_UPDATE: u64 = 20_000;

impl Reviewable for Rules {}

pub(crate) fn review_in_hindsight(game: &Timeline<Rules>) -> Task<Review<Action>> {
    let rules = game.rules();
    if !rules.has(Flag::Fog) {
        return review(game);
    }
    let unfogged = Rules { flags: rules.flags.toggled(Flag::Fog), ..Rules::clone(rules) };
    let mut lifted = Timeline::from_position(unfogged.into(), game.position_after(0).clone());
    for ply in game.plies() {
        lifted.play(ply.action).expect("what is legal under fog is legal without it");
    }
    let (mut part, game) = (review(&lifted), game.clone());
    // A placement on a square that the player could not see was never an option.
    let playable = move |mut review: Review<Action>| {
        for (index, note) in review.notes.iter_mut().enumerate() {
            if note.better.is_some_and(|better| !game.rules().actions(game.position_after(index)).contains(&better)) {
                *note = Note { judgement: Judgement::Fine, better: None, allows_win_in: None };
            }
        }
        review
    };
    Task::new(move |mut meter| async move {
        loop {
            let until = part.nodes() + NODES_PER_UPDATE;
            if let Some(whole) = meter.run(&mut part, until).await {
                return playable(whole);
            }
            meter.publish(playable(part.latest().unwrap_or_default()));
        }
    })
}
