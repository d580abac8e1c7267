//! A review looks back with the fog lifted.

use crate::core::chess_gold::action::Action;
use crate::core::chess_gold::mode::Flag;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Game;
use crate::core::search::{Judgement, Note, Review, Reviewable, Task, review};
use crate::core::timeline::Timeline;

/// How much work lies between two interim reviews.
const NODES_PER_UPDATE: u64 = 20_000;

impl Reviewable for Rules {
    /// The search foresees no box, and what is in one may save the day.
    fn longest_sure_win(&self) -> u32 {
        if self.has(Flag::Loot) { 1 } else { u32::MAX }
    }
}

pub(crate) fn review_in_hindsight(game: &Timeline<Rules>) -> Task<Review<Action>> {
    let rules = game.rules();
    if !rules.has(Flag::Fog) {
        return review(game);
    }
    let unfogged = Rules { flags: rules.flags.toggled(Flag::Fog), ..Rules::clone(rules) };
    let mut lifted = Timeline::from_position(unfogged.into(), game.position_after(0).clone());
    for ply in game.plies() {
        lifted.waive_draw();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::chess_gold::pgn;

    /// Each fault's ply, its kind, and the better action.
    fn faults(game: &str) -> Vec<(usize, Judgement, String)> {
        let game = pgn::read(game).unwrap().value.timeline;
        let notes = review_in_hindsight(&game).finish().notes.into_iter().enumerate();
        let written = |ply, better| game.rules().write_action(game.position_after(ply), better);
        notes.filter_map(|(ply, note)| Some((ply, note.judgement, written(ply, note.better?)))).collect()
    }

    #[test]
    fn a_missed_mate_in_one_is_marked_however_won_the_game_stays() {
        let missed = faults(r#"[FEN "6k1/5ppp/8/8/8/8/Q7/R3K3 w - - 0 30"] 30. Ke2 h6 31. Ke3 1-0"#);
        assert_eq!(missed[0], (0, Judgement::MissedWin(1), "a2a8".to_owned()));
        let delayed = faults(r#"[FEN "7k/1R6/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ke2 Kg8 2. Ra8#"#);
        assert_eq!(delayed, [(0, Judgement::MissedWin(1), "a1a8".to_owned())]);
        assert_eq!(faults(r#"[FEN "6k1/5ppp/8/8/8/8/Q6R/1R2K3 w - - 0 1"] 1. Rb8#"#), []);
        assert_eq!(faults(r#"[FEN "6k1/5ppp/8/8/8/8/Q6R/1R2K3 w - - 0 1"] 1. Qa8#"#), []);
    }

    #[test]
    fn the_loser_of_a_short_game_made_a_mistake() {
        assert!(faults("1. f3 e5 2. g4 Qh4#").iter().any(|fault| (fault.0, fault.1) == (2, Judgement::Blunder)));
        // Black is lost already, but walks into mate.
        let hopeless = faults(r#"[FEN "6k1/5ppp/8/8/8/8/8/RR2K3 b - - 0 1"] 1... Kh8 2. Ra8#"#);
        assert!(matches!(hopeless[..], [(0, Judgement::Mistake, _)]), "{hopeless:?}");
    }

    #[test]
    fn a_game_that_passes_an_unclaimed_draw_is_reviewed_to_its_end() {
        let game = r#"[FEN "7k/8/8/8/8/8/8/R3K3 w - - 99 80"] 80. Ke2 Kg8 81. Ke3 *"#;
        let review = review_in_hindsight(&pgn::read(game).unwrap().value.timeline).finish();
        assert_eq!(review.notes.len(), 3);
    }
}
