//! The toolbar of a game: what its session allows, as the game stands.

use super::{Choice, GameScreen};
use crate::app::screens::rules::Explained;
use crate::app::session::{Allowed, Prompt, Step};
use crate::app::table::Tool;
use crate::core::play::{Command, Proposal};
use crate::ui::Icon;

impl<G: Explained> GameScreen<G> {
    pub(super) fn tools(&self, prompt: Option<&Prompt>, allowed: Allowed) -> Vec<Tool<Choice<G::Action>>> {
        let undo = Tool::new(label!("common.undo"), Icon("undo"), Choice::Session(Step::Undo));
        let undo = allowed.undo.map(|is_possible| undo.enabled(is_possible));
        let flip = Tool::new(label!("common.flip"), Icon("flip"), Choice::Flip);
        let say = allowed.emotes.map(|_| Tool::new(label!("emotes.say"), Icon("speech"), Choice::Emotes));
        if self.view().outcome.is_some() {
            let review = Tool::new(label!("common.review"), Icon("chart"), Choice::Review);
            let onward = match prompt {
                Some(Prompt::Onward(tool)) => tool.map(Choice::Session),
                _ if allowed.rematch => Tool::primary(label!("game.rematch"), Icon("retry"), Choice::Rematch),
                _ => flip,
            };
            return undo.into_iter().chain(say).chain([review.enabled(self.can_review(allowed)), onward]).collect();
        }
        if let Some(warning) = &self.warning {
            return vec![
                Tool::primary(label!("guard.think_again"), Icon("undo"), Choice::ThinkAgain),
                Tool::plain(label!("game.play_anyway"), Icon("check"), Choice::Match(Command::Act(warning.action))),
            ];
        }
        if allowed.answer {
            return vec![
                Tool::plain(label!("game.play_on"), Icon("close"), Choice::Match(Command::Decline)),
                Tool::plain(label!("game.accept"), Icon("check"), Choice::Match(Command::Accept)),
            ];
        }
        if let Some(Prompt::Only(_, tools)) = prompt {
            return tools.iter().map(|tool| tool.map(Choice::Session)).collect();
        }
        if self.offers_pie(allowed) {
            let answer = |take_over| Choice::Match(Command::AnswerPie { take_over });
            return vec![
                Tool::plain(label!("game.keep_black"), Icon("check"), answer(false)),
                Tool::plain(label!("game.take_white"), Icon("swap"), answer(true)),
            ];
        }
        let hint = Tool::new(label!("common.hint"), Icon("hint"), Choice::Hint).enabled(self.is_to_move(allowed));
        let takeback =
            Tool::new(label!("online.take_back"), Icon("undo"), Choice::Match(Command::Propose(Proposal::Takeback)));
        let takeback = allowed.takeback.map(|is_possible| takeback.enabled(is_possible));
        let give_up = match allowed.abort {
            true => Tool::new(label!("online.abort"), Icon("close"), Choice::Session(Step::Abort)),
            false => Tool::new(label!("game.resign"), Icon("flag"), Choice::AskToResign),
        };
        let tools = [say, undo, takeback, allowed.coach.then_some(hint), Some(flip), allowed.play.then_some(give_up)];
        tools.into_iter().flatten().collect()
    }

    pub(super) fn can_review(&self, allowed: Allowed) -> bool {
        allowed.review && self.view().true_start.is_some() && !self.view().plies.is_empty()
    }
}
