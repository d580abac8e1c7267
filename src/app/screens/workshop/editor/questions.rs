//! The editor's dialogs.

use super::Editor;
use super::controls::wide_button;
use super::home::Target;
use super::report::Report;
use crate::app::kit::context::Context;
use crate::app::saves::shelves;
use crate::app::screens::map_picker::{MapPicker, Picked};
use crate::core::wachesaw::Rules;
use crate::core::workshop;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Answer, Button, Dialog};
use crate::ui::{Align, Ui};

pub(super) enum Question {
    Leave(Dialog),
    Conflict(Dialog),
    Details(Dialog),
    Map(MapPicker),
}

impl Question {
    pub fn leave() -> Question {
        Question::Leave(Dialog::default())
    }

    pub fn conflict() -> Question {
        Question::Conflict(Dialog::default())
    }

    pub fn details() -> Question {
        Question::Details(Dialog::default())
    }

    pub fn map(current: &Rules, cx: &mut Context) -> Question {
        Question::Map(MapPicker::new(current, cx))
    }
}

impl Editor {
    pub(super) fn ask(&mut self, ui: &mut Ui, report: &Report, cx: &mut Context) {
        let Some(mut question) = self.question.take() else { return };
        self.desk.fields.blur();
        let is_answered = match &mut question {
            Question::Leave(dialog) => {
                let buttons = [
                    Button::new(label!("editor.discard")),
                    Button::new(label!("common.cancel")),
                    Button::primary(label!("editor.save")),
                ];
                let answer =
                    dialog.ask(ui, text!("editor.save_your_changes"), text!("editor.they_are_not_saved"), &buttons);
                if answer == Some(Answer::Button(0)) || answer == Some(Answer::Button(2)) && self.save(cx) {
                    self.close(cx);
                }
                answer.is_some()
            }
            Question::Conflict(dialog) => self.settle_conflict(ui, dialog, cx),
            Question::Details(dialog) => dialog
                .show(ui, &report.headline, &[Button::primary(label!("common.ok"))], |ui, column| {
                    report.show_details(ui, column)
                })
                .is_some(),
            Question::Map(picker) => {
                let picked = picker.show(ui, &self.desk.rules);
                match &picked {
                    Some(Picked::Map(rules)) if self.desk.is_map() => self.desk.start_from(rules),
                    Some(Picked::Map(rules)) => self.desk.reshape(|desk| desk.play_step_on(rules)),
                    _ => {}
                }
                picked.is_some()
            }
        };
        if !is_answered {
            self.question = Some(question);
        }
    }

    /// Says whether the dialog is over.
    fn settle_conflict(&mut self, ui: &mut Ui, dialog: &mut Dialog, cx: &mut Context) -> bool {
        let title = match self.home.target {
            Target::File(_) => text!("editor.another_program_has_changed"),
            Target::Library(_) => text!("editor.another_window_has_changed"),
        };
        let (mut keeps_both, mut overwrites) = (false, false);
        let answer = dialog.show(ui, title, &[Button::new(label!("common.cancel"))], |ui, column| {
            let message = text!("editor.keeping_both_puts");
            ui.paragraph(column, message, BODY, ui.theme.muted, Align::Left);
            column.cut_top(2.0 * GAP);
            keeps_both |= wide_button(ui, column, Button::primary(label!("editor.keep_both")));
            overwrites |= wide_button(ui, column, Button::new(label!("editor.overwrite_with_mine")));
        });
        if !keeps_both && !overwrites {
            return answer.is_some();
        }
        match self.home.read(cx) {
            Err(cause) => cx.alert(text!("editor.it_was_not_saved"), cause),
            Ok(theirs) if overwrites => {
                self.home.acknowledge(theirs.as_deref());
                self.save(cx);
            }
            Ok(theirs) => {
                shelves::shelve(cx, self.desk.work());
                match workshop::read(theirs.as_deref().unwrap_or_default()) {
                    Ok(work) => {
                        self.home.acknowledge(theirs.as_deref());
                        self.desk.replace(work);
                        self.saved = self.desk.draft.text().to_owned();
                        cx.notify_if_saved::<shelves::Library>(text!("editor.your_version"));
                    }
                    Err(refusal) => cx.alert(text!("editor.yours_is_in_library"), refusal.to_string()),
                }
            }
        }
        true
    }
}
