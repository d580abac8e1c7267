//! What the review says.

use super::ReviewScreen;
use crate::app::table::{Card, Mood};
use crate::app::variants::Playable;
use crate::core::Side;
use crate::core::search::{Fault, Judgement};
use crate::strings::reasons::{about_fault, about_find};
use crate::ui::Icon;

impl<G: Playable> ReviewScreen<G> {
    /// An action's mark in the move list.
    pub(super) fn annotation(&self, index: usize) -> Option<(&'static str, Mood)> {
        match self.fault(index).map(|fault| fault.judgement) {
            Some(Judgement::Mistake) => Some(("?", Mood::Caution)),
            Some(Judgement::Blunder) => Some(("??", Mood::Bad)),
            Some(Judgement::MissedWin(_)) => Some(("?!", Mood::Caution)),
            None => self.finds().any(|find| find.ply == index).then_some(("!", Mood::Good)),
        }
    }

    pub(super) fn title(&self) -> String {
        match Side::BOTH.map(|side| self.review.all_faults().filter(|fault| fault.side == side).count()) {
            [white, black] if self.task.is_none() && white + black > 0 => text!("review.mistakes_black", white, black),
            _ => text!("common.review").to_owned(),
        }
    }

    pub(super) fn prepare_sentence(&mut self, shown: usize) {
        let fault = self.subject_at(shown).and_then(|index| self.fault(index));
        if let Some(fault) = fault.filter(|fault| self.sentence.as_ref().is_none_or(|(index, _)| *index != fault.ply)) {
            self.sentence = Some((fault.ply, about_fault(self.game.timeline(), fault, self.reader)));
        }
    }

    pub(super) fn card_of_fault(&self, fault: &Fault<G::Action>) -> Card {
        let side = fault.side;
        let mut title = match fault.judgement {
            Judgement::MissedWin(1) => text!("review.could_have_won", side),
            Judgement::MissedWin(moves) => text!("review.missed_forced_win_in", side, moves),
            Judgement::Blunder => text!("review.blunder_by", side),
            Judgement::Mistake => text!("review.mistake_by", side),
        };
        if self.turning_point() == Some(fault.ply) && !matches!(fault.judgement, Judgement::MissedWin(_)) {
            title = text!("review.turning_point", title);
        }
        let sentence = self.sentence.as_ref().map_or("", |(_, sentence)| sentence);
        let action = self.view.rules.phrase(self.view.position_after(fault.ply), fault.better);
        let mood = self.annotation(fault.ply).map_or(Mood::Plain, |(_, mood)| mood);
        Card::new(Icon("warning"), title, format!("{sentence} {}", text!("review.better", action))).mood(mood)
    }

    fn summary(&self) -> Card {
        if self.task.is_some() {
            let body = text!("review.of_moves_so_far", done = self.review.faults.len(), total = self.view.plies.len());
            return Card::new(Icon("chart"), text!("review.reviewing_game"), body);
        }
        let find = self.finds().next().map(|find| {
            let played = self.game.timeline().plies()[find.ply].action;
            text!("review.best_find_was", action = self.view.rules.phrase(self.view.position_after(find.ply), played))
        });
        let find = find.unwrap_or_default();
        match self.review.all_faults().next() {
            Some(_) => Card::new(Icon("chart"), text!("common.review"), find + text!("review.tap_mistakes_to_see")),
            None => {
                Card::new(Icon("check"), text!("review.no_mistakes_found"), find + text!("review.step_through_game"))
                    .mood(Mood::Good)
            }
        }
    }

    pub(super) fn card(&self, shown: usize) -> Card {
        let (view, subject) = (&self.view, self.subject_at(shown));
        if let Some(fault) = subject.and_then(|index| self.fault(index)) {
            return self.card_of_fault(fault);
        }
        if let Some(find) = self.finds().find(|find| Some(find.ply) == subject) {
            let side = view.plies[find.ply].side;
            let title = match self.reader {
                Some(_) => text!("review.your_best_find").to_owned(),
                None => text!("review.best_find_of", side),
            };
            return Card::new(Icon("star"), title, about_find(self.game.timeline(), find, self.reader))
                .mood(Mood::Good);
        }
        let Some(&chance) = self.review.white_chances.get(shown).filter(|_| shown > 0) else { return self.summary() };
        if let Some(outcome) = view.outcome.filter(|_| shown == view.plies.len()) {
            let title =
                outcome.winner.map_or(text!("common.draw").to_owned(), |winner| text!("common.winner_wins", winner));
            return Card::new(Icon("flag"), title, G::explain(view, outcome));
        }
        let leader = if chance > 0.5 { Side::White } else { Side::Black };
        let title = match (chance - 0.5).abs() {
            ..0.1 => text!("review.game_is_even").to_owned(),
            ..0.35 => text!("review.is_better", leader),
            _ => text!("review.is_winning", leader),
        };
        Card::new(Icon("chart"), title, format!("{}.", G::entry(view, shown - 1).spoken))
    }
}
