//! What the play screen shows around the board during a game.

use super::{Command, Contest, Playable, sole_human};
use crate::app::context::Context;
use crate::app::play::{Card, Mood, Seat, Spec, Strips, Tool};
use crate::core::{Outcome, Pie, Player, Side};
use crate::ui::Icon;
use crate::ui::board::Mark;

impl<G: Playable> Contest<G> {
    pub(super) fn spec(&self, cx: &Context) -> Spec<Command> {
        let details = &self.slot.details;
        let title = details.origin.as_ref().map_or(&details.title, |origin| &origin.title);
        let (marks, advice) = self.coaching(cx).unzip();
        Spec {
            marks: marks.unwrap_or_default(),
            mover: sole_human(&self.record).or(self.human_to_move()),
            viewer: self.viewer(),
            shopper: Some(self.player_at_hand()),
            strips: Strips::Seats(Side::BOTH.map(|side| self.seat(side))),
            tools: self.tools(),
            options: Some(Command::Options),
            move_list: true,
            across_table: details.across_table && !self.is_handed_over(),
            ..Spec::new(title, advice.unwrap_or_else(|| self.card()))
        }
    }

    /// A hint, or else the threats, for the player who is to move.
    fn coaching(&self, cx: &Context) -> Option<(Vec<Mark>, Card)> {
        let timeline = self.timeline();
        let is_live = timeline.outcome().is_none() && self.play.shown(timeline) == timeline.plies().len();
        match &self.hint {
            _ if !is_live || self.human_to_move().is_none() || self.offers_pie() => None,
            Some(hint) => Some((hint.mark().into_iter().collect(), hint.card())),
            None if cx.settings().show_threats => timeline.rules().threats(timeline.position()),
            None => None,
        }
    }

    fn human_to_move(&self) -> Option<Side> {
        Some(self.timeline().side_to_move())
            .filter(|&side| self.record.player(side) == Player::Human && !self.awaits_hand_over())
    }

    fn name_of(&self, side: Side) -> String {
        let story_name = self.slot.details.origin.as_ref().and_then(|origin| origin.opponent.clone());
        match self.record.player(side) {
            Player::Computer(level) => story_name.unwrap_or_else(|| format!("Computer · {}", level.name())),
            _ if sole_human(&self.record).is_some() => "You".to_owned(),
            _ => side.to_string(),
        }
    }

    fn seat(&self, side: Side) -> Seat {
        let timeline = self.timeline();
        let turn = (timeline.outcome().is_none() && timeline.side_to_move() == side).then(|| {
            match (self.record.player(side), timeline.time_left()) {
                (Player::Computer(_), _) => "Thinking".to_owned(),
                _ if self.awaits_hand_over() => "Next".to_owned(),
                (_, None) => "Your turn".to_owned(),
                (_, Some(left)) => {
                    let seconds = left.as_millis().div_ceil(1000);
                    format!("Your turn · {}:{:02}", seconds / 60, seconds % 60)
                }
            }
        });
        Seat { name: self.name_of(side), turn }
    }

    fn offers_pie(&self) -> bool {
        self.record.pie_is_on_offer() && self.human_to_move().is_some()
    }

    fn card(&self) -> Card {
        let timeline = self.timeline();
        if let Some(outcome) = timeline.outcome() {
            return self.result(outcome);
        }
        if self.offers_pie() {
            return Card::new(
                Icon("swap"),
                "Take over White?",
                "The pie rule: take White as it stands, or play on as Black.",
            );
        }
        if self.record.pie == Pie::Taken && timeline.plies().len() == 1 {
            let body = match sole_human(&self.record) {
                Some(Side::Black) => "The computer liked your opening. You now play Black.",
                Some(Side::White) => "You now play White, and Black moves next.",
                None => "The first player now has Black, and moves next.",
            };
            return Card::new(Icon("swap"), "White was taken over", body).mood(Mood::Caution);
        }
        if self.awaits_hand_over() {
            let body = format!("Take a last look, then hand the device to {}.", timeline.side_to_move());
            return Card::new(Icon("eye"), "Your turn is over", body);
        }
        G::news(timeline, self.viewer()).unwrap_or_else(|| G::tip(timeline))
    }

    fn result(&self, outcome: Outcome) -> Card {
        let reason = self.timeline().rules().explain(self.timeline(), outcome);
        match (outcome.winner, sole_human(&self.record)) {
            (None, _) => Card::new(Icon("people"), "Draw", reason).mood(Mood::Caution),
            (Some(winner), None) => Card::new(Icon("star"), format!("{winner} wins"), reason).mood(Mood::Good),
            (Some(winner), Some(human)) if winner == human => {
                Card::new(Icon("star"), format!("You win as {winner}!"), reason).mood(Mood::Good)
            }
            (Some(winner), Some(_)) => Card::new(Icon("flag"), format!("{winner} wins"), reason).mood(Mood::Bad),
        }
    }

    fn tools(&self) -> Vec<Tool<Command>> {
        let undo = Tool::new("Undo", Icon("undo"), Command::Undo).enabled(self.undo_point().is_some());
        let undo = (!self.is_handed_over()).then_some(undo);
        if let Some(outcome) = self.timeline().outcome() {
            let onward = match &self.slot.details.origin {
                Some(_) if outcome.winner == sole_human(&self.record) => {
                    Tool::primary("Continue", Icon("play"), Command::Leave)
                }
                _ => Tool::primary("Rematch", Icon("retry"), Command::Rematch),
            };
            let review =
                Tool::new("Review", Icon("chart"), Command::Review).enabled(!self.timeline().plies().is_empty());
            return undo.into_iter().chain([review, onward]).collect();
        }
        if self.offers_pie() {
            return vec![
                Tool::plain("Keep Black", Icon("check"), Command::AnswerPie { take_over: false }),
                Tool::plain("Take White", Icon("swap"), Command::AnswerPie { take_over: true }),
            ];
        }
        if self.awaits_hand_over() {
            return vec![Tool::primary("Hand over", Icon("people"), Command::HandOver)];
        }
        let hint = Tool::new("Hint", Icon("hint"), Command::Hint).enabled(self.human_to_move().is_some());
        let rest = [
            hint,
            Tool::new("Flip", Icon("flip"), Command::Flip),
            Tool::new("Resign", Icon("flag"), Command::AskToResign),
        ];
        undo.into_iter().chain(rest).collect()
    }
}
