//! The questions that a game may ask.

use super::{Command, Contest, Playable, sole_human};
use crate::app::context::Context;
use crate::app::screens::setting_switch;
use crate::core::Side;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Dialog};
use crate::ui::{Icon, Ui};

pub(super) struct Question {
    topic: Topic,
    dialog: Dialog,
}

enum Topic {
    Resign(Side),
    Options,
}

impl Question {
    pub fn resign(side: Side) -> Question {
        Question { topic: Topic::Resign(side), dialog: Dialog::default() }
    }

    pub fn options() -> Question {
        Question { topic: Topic::Options, dialog: Dialog::default() }
    }
}

impl<G: Playable> Contest<G> {
    /// Shows the open question, if there is one, and gives what the player chose.
    pub(super) fn ask(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Command> {
        let mut question = self.question.take()?;
        let mut command = None;
        let answer = match question.topic {
            Topic::Resign(side) => {
                let title = if sole_human(&self.record).is_some() {
                    "Resign?".to_owned()
                } else {
                    format!("Resign as {side}?")
                };
                let buttons = [Button::new("Play on"), Button::primary("Resign")];
                let answer = question.dialog.ask(ui, &title, &format!("{} wins the game.", !side), &buttons);
                command = (answer == Some(Answer::Button(1))).then_some(Command::Resign);
                answer
            }
            Topic::Options => question.dialog.show(ui, "Options", &[Button::primary("Done")], |ui, column| {
                setting_switch(ui, cx, column, "Show threats", "", |settings| &mut settings.show_threats);
                setting_switch(ui, cx, column, "Confirm each move", "", |settings| &mut settings.confirm_moves);
                if sole_human(&self.record).is_none()
                    && ui.switch(column, "Face across the table", "", &mut self.slot.details.across_table)
                {
                    self.slot.save(&self.record, cx);
                }
                let entries = [
                    ("How to play", Icon("help"), Command::Rules),
                    ("Copy game", Icon("copy"), Command::Copy),
                    ("Flip the board", Icon("flip"), Command::Flip),
                ];
                for (label, icon, entry) in entries {
                    if Button::new(label).icon(icon).show(ui, column.cut_top(48.0)) {
                        command = Some(entry);
                    }
                    column.cut_top(GAP);
                }
            }),
        };
        if answer.is_none() && command.is_none() {
            self.question = Some(question);
        }
        command
    }
}
