//! What the play screen shows around the board during a game.

use super::{Command, Contest, Playable, sole_human};
use crate::app::kit::context::Context;
use crate::app::table::{Card, Mood, Seat, Spec, Strips, Tool};
use crate::core::{Outcome, Pie, Player, Side};
use crate::strings::side_name;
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
            Player::Computer(level) => story_name.unwrap_or_else(|| text!("game.computer_level", level)),
            _ if sole_human(&self.record).is_some() => text!("game.you").to_owned(),
            _ => side_name(side).to_owned(),
        }
    }

    fn seat(&self, side: Side) -> Seat {
        let timeline = self.timeline();
        let turn = (timeline.outcome().is_none() && timeline.side_to_move() == side).then(|| {
            match (self.record.player(side), timeline.time_left()) {
                (Player::Computer(_), _) => text!("game.thinking").to_owned(),
                _ if self.awaits_hand_over() => text!("common.next").to_owned(),
                (_, None) => text!("common.your_turn").to_owned(),
                (_, Some(left)) => {
                    let seconds = left.as_millis().div_ceil(1000);
                    text!("game.your_turn", minutes = seconds / 60, seconds = seconds % 60)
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
            return Card::new(Icon("swap"), text!("game.take_over_white"), text!("game.pie_rule"));
        }
        if self.record.pie == Pie::Taken && timeline.plies().len() == 1 {
            let body = match sole_human(&self.record) {
                Some(Side::Black) => text!("game.computer_liked_your_opening"),
                Some(Side::White) => text!("game.you_now_play_white"),
                None => text!("game.first_player_now"),
            };
            return Card::new(Icon("swap"), text!("game.white_was_taken_over"), body).mood(Mood::Caution);
        }
        if self.awaits_hand_over() {
            let body = text!("game.take_last_look", side = timeline.side_to_move());
            return Card::new(Icon("eye"), text!("game.your_turn_is_over"), body);
        }
        G::news(timeline, self.viewer()).unwrap_or_else(|| G::tip(timeline))
    }

    fn result(&self, outcome: Outcome) -> Card {
        let reason = self.timeline().rules().explain(self.timeline(), outcome);
        match (outcome.winner, sole_human(&self.record)) {
            (None, _) => Card::new(Icon("people"), text!("common.draw"), reason).mood(Mood::Caution),
            (Some(winner), None) => {
                Card::new(Icon("star"), text!("common.winner_wins", winner), reason).mood(Mood::Good)
            }
            (Some(winner), Some(human)) if winner == human => {
                Card::new(Icon("star"), text!("game.you_win_as", winner), reason).mood(Mood::Good)
            }
            (Some(winner), Some(_)) => {
                Card::new(Icon("flag"), text!("common.winner_wins", winner), reason).mood(Mood::Bad)
            }
        }
    }

    fn tools(&self) -> Vec<Tool<Command>> {
        let undo = Tool::new(label!("common.undo"), Icon("undo"), Command::Undo).enabled(self.undo_point().is_some());
        let undo = (!self.is_handed_over()).then_some(undo);
        if let Some(outcome) = self.timeline().outcome() {
            let onward = match &self.slot.details.origin {
                Some(_) if outcome.winner == sole_human(&self.record) => {
                    Tool::primary(label!("common.continue"), Icon("play"), Command::Leave)
                }
                _ => Tool::primary(label!("game.rematch"), Icon("retry"), Command::Rematch),
            };
            let review = Tool::new(label!("common.review"), Icon("chart"), Command::Review)
                .enabled(!self.timeline().plies().is_empty());
            return undo.into_iter().chain([review, onward]).collect();
        }
        if self.offers_pie() {
            return vec![
                Tool::plain(label!("game.keep_black"), Icon("check"), Command::AnswerPie { take_over: false }),
                Tool::plain(label!("game.take_white"), Icon("swap"), Command::AnswerPie { take_over: true }),
            ];
        }
        if self.awaits_hand_over() {
            return vec![Tool::primary(label!("game.hand_over"), Icon("people"), Command::HandOver)];
        }
        let hint =
            Tool::new(label!("common.hint"), Icon("hint"), Command::Hint).enabled(self.human_to_move().is_some());
        let rest = [
            hint,
            Tool::new(label!("common.flip"), Icon("flip"), Command::Flip),
            Tool::new(label!("game.resign"), Icon("flag"), Command::AskToResign),
        ];
        undo.into_iter().chain(rest).collect()
    }
}
