//! The questions that a game may ask.

use super::{Choice, GameScreen};
use crate::app::kit::context::Context;
use crate::app::kit::forms::setting_switch;
use crate::app::screens::rules::Explained;
use crate::app::session::online::emote_words;
use crate::app::session::{Allowed, Prompt, Step};
use crate::core::online::Emote;
use crate::core::play::{Command, Proposal};
use crate::ui::geometry::Rect;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Dialog};
use crate::ui::{Icon, Id, Label, Ui};

pub(super) struct Question {
    topic: Topic,
    dialog: Dialog,
}

enum Topic {
    Resign,
    Options,
    Emotes,
}

impl Question {
    pub fn resign() -> Question {
        Question { topic: Topic::Resign, dialog: Dialog::default() }
    }

    pub fn emotes() -> Question {
        Question { topic: Topic::Emotes, dialog: Dialog::default() }
    }

    pub fn options() -> Question {
        Question { topic: Topic::Options, dialog: Dialog::default() }
    }
}

impl<G: Explained> GameScreen<G> {
    /// Shows the open question, if there is one, and gives what the player chose.
    pub(super) fn ask(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Choice<G::Action>> {
        let mut question = self.question.take()?;
        let mut choice = None;
        let answer = match question.topic {
            Topic::Resign => {
                let side = self.view().viewer?;
                let title = match self.session.own_side() {
                    Some(_) => text!("game.ask_resign").to_owned(),
                    None => text!("game.resign_as", side),
                };
                let buttons = [Button::new(label!("game.play_on")), Button::primary(label!("game.resign"))];
                let answer = question.dialog.ask(ui, &title, &text!("game.wins_game", side = !side), &buttons);
                choice = (answer == Some(Answer::Button(1))).then_some(Choice::Match(Command::Resign));
                answer
            }
            Topic::Emotes => question.dialog.show(
                ui,
                text!("emotes.say_something"),
                &[Button::new(label!("common.cancel"))],
                |ui, column| {
                    choice = choice.or(self.emotes(ui, cx, column));
                },
            ),
            Topic::Options => {
                let done = [Button::primary(label!("common.done"))];
                question.dialog.show(ui, text!("common.options"), &done, |ui, column| {
                    choice = choice.or(self.options(ui, cx, column));
                })
            }
        };
        if answer.is_none() && choice.is_none() {
            self.question = Some(question);
        }
        choice
    }

    fn emotes(&mut self, ui: &mut Ui, cx: &mut Context, column: &mut Rect) -> Option<Choice<G::Action>> {
        let mut chosen = None;
        let emotes = Emote::ALL.map(|emote| (Id::new("emote").keyed(emote).saying(emote_words(emote)), Some(emote)));
        ui.choices(column, &emotes, 2, &mut chosen);
        let mut is_muted = self.session.allows().emotes == Some(false);
        if ui.switch(column, label!("emotes.mute"), text!("emotes.hide_theirs"), &mut is_muted) {
            self.session.take_step(Step::HearEmotes(!is_muted), cx);
        }
        chosen.map(|emote| Choice::Session(Step::Emote(emote)))
    }

    fn options(&mut self, ui: &mut Ui, cx: &mut Context, column: &mut Rect) -> Option<Choice<G::Action>> {
        let allowed = self.session.allows();
        if allowed.coach && !self.view().is_fogged() {
            setting_switch(ui, cx, column, label!("common.show_threats"), "", |settings| &mut settings.show_threats);
        }
        if allowed.coach && self.session.own_side().is_some() && !self.view().is_fogged() {
            setting_switch(ui, cx, column, label!("guard.ask_first"), "", |settings| &mut settings.ask_first);
        }
        if self.session.rival().is_some() {
            setting_switch(ui, cx, column, label!("rivals.rivals_speak"), "", |settings| &mut settings.rivals_speak);
        }
        setting_switch(ui, cx, column, label!("common.confirm_each_move"), "", |settings| &mut settings.confirm_moves);
        if let Some(mut faces) = allowed.across_table
            && ui.switch(column, label!("common.face_across_table"), "", &mut faces)
        {
            self.session.take_step(Step::FaceAcrossTable(faces), cx);
        }
        let mut chosen = None;
        for (label, icon, choice) in self.option_buttons(allowed) {
            if Button::new(label).icon(Icon(icon)).show(ui, column.cut_top(48.0)) {
                chosen = Some(choice);
            }
            column.cut_top(GAP);
        }
        chosen
    }

    fn option_buttons(&self, allowed: Allowed) -> Vec<(Label<'static>, &'static str, Choice<G::Action>)> {
        let view = self.view();
        let (is_chess, is_live) = (view.rules.is_ordinary_chess(), view.outcome.is_none());
        let may_propose = allowed.play && is_live && view.proposal.is_none();
        let has_other_tools = matches!(self.session.prompt(), Some(Prompt::Only(..)));
        let copy = if is_chess { label!("game.copy_game_as_pgn") } else { label!("game.copy_game") };
        let offer_draw = Choice::Match(Command::Propose(Proposal::Draw));
        let can_film = !is_live && view.plies.len() > 1;
        let buttons = [
            (may_propose && view.rules.has_draws(), label!("game.offer_draw"), "people", offer_draw),
            (allowed.play && has_other_tools, label!("game.resign"), "flag", Choice::AskToResign),
            (is_live && self.can_review(allowed), label!("common.review"), "chart", Choice::Review),
            (true, label!("common.how_to_play"), "help", Choice::Rules),
            (view.true_start.is_some(), copy, "copy", Choice::Copy),
            (is_chess, label!("game.copy_position_as_fen"), "copy", Choice::CopyPosition),
            (can_film, label!("filming.animated_picture"), "export", Choice::Film),
            (true, label!("game.flip_board"), "flip", Choice::Flip),
        ];
        let own = self.session.options().into_iter().map(|(label, icon, step)| (label, icon, Choice::Session(step)));
        buttons
            .into_iter()
            .filter(|button| button.0)
            .map(|(_, label, icon, choice)| (label, icon, choice))
            .chain(own)
            .collect()
    }
}
