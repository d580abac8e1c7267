//! The questions that a game may ask.

use super::{Command, Contest, Playable, sole_human};
use crate::app::kit::context::Context;
use crate::app::kit::forms::setting_switch;
use crate::core::Side;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Dialog};
use crate::ui::{Icon, Label, Ui};

pub(super) struct Question {
    topic: Topic,
    dialog: Dialog,
}

enum Topic {
    Resign(Side),
    /// Who offers it.
    Draw(Side),
    Options,
}

impl Question {
    pub fn resign(side: Side) -> Question {
        Question { topic: Topic::Resign(side), dialog: Dialog::default() }
    }

    pub fn draw(side: Side) -> Question {
        Question { topic: Topic::Draw(side), dialog: Dialog::default() }
    }

    pub fn options() -> Question {
        Question { topic: Topic::Options, dialog: Dialog::default() }
    }
}

impl<G: Playable> Contest<G> {
    fn option_buttons(&self) -> Vec<(Label<'static>, Icon, Command)> {
        let rules = self.timeline().rules();
        let is_chess = rules.is_ordinary_chess();
        let buttons = [
            (
                rules.has_draws() && self.timeline().outcome().is_none(),
                label!("game.offer_draw"),
                "people",
                Command::OfferDraw,
            ),
            (true, label!("common.how_to_play"), "help", Command::Rules),
            // The text of a game would show what the fog hides.
            (
                !self.is_secret(),
                if is_chess { label!("game.copy_game_as_pgn") } else { label!("game.copy_game") },
                "copy",
                Command::Copy,
            ),
            (is_chess, label!("game.copy_position_as_fen"), "copy", Command::CopyPosition),
            (true, label!("game.flip_board"), "flip", Command::Flip),
        ];
        buttons
            .into_iter()
            .filter(|button| button.0)
            .map(|(_, label, icon, command)| (label, Icon(icon), command))
            .collect()
    }

    /// Shows the open question, if there is one, and gives what the player chose.
    pub(super) fn ask(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Command> {
        let mut question = self.question.take()?;
        let mut command = None;
        let answer = match question.topic {
            Topic::Resign(side) => {
                let title = if sole_human(&self.record).is_some() {
                    text!("game.ask_resign").to_owned()
                } else {
                    text!("game.resign_as", side)
                };
                let buttons = [Button::new(label!("game.play_on")), Button::primary(label!("game.resign"))];
                let answer = question.dialog.ask(ui, &title, &text!("game.wins_game", side = !side), &buttons);
                command = (answer == Some(Answer::Button(1))).then_some(Command::Resign);
                answer
            }
            Topic::Draw(side) => {
                let buttons = [Button::new(label!("game.play_on")), Button::primary(label!("game.accept"))];
                let message = text!("game.does_accept", side = !side);
                let answer = question.dialog.ask(ui, &text!("game.offers_draw", side), &message, &buttons);
                command = (answer == Some(Answer::Button(1))).then_some(Command::AgreeDraw);
                answer
            }
            Topic::Options => question.dialog.show(
                ui,
                text!("common.options"),
                &[Button::primary(label!("common.done"))],
                |ui, column| {
                    if !self.is_secret() {
                        setting_switch(ui, cx, column, label!("common.show_threats"), "", |settings| {
                            &mut settings.show_threats
                        });
                    }
                    setting_switch(ui, cx, column, label!("common.confirm_each_move"), "", |settings| {
                        &mut settings.confirm_moves
                    });
                    if sole_human(&self.record).is_none()
                        && !self.is_handed_over()
                        && ui.switch(
                            column,
                            label!("common.face_across_table"),
                            "",
                            &mut self.slot.details.across_table,
                        )
                    {
                        self.slot.save(&self.record, cx);
                    }
                    for (label, icon, entry) in self.option_buttons() {
                        if Button::new(label).icon(icon).show(ui, column.cut_top(48.0)) {
                            command = Some(entry);
                        }
                        column.cut_top(GAP);
                    }
                },
            ),
        };
        if answer.is_none() && command.is_none() {
            self.question = Some(question);
        }
        command
    }
}
