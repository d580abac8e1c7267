//! Shows a file again each time that its author saves it.

use crate::app::host::{LinkedFile, OpenedFile};
use crate::app::kit::context::Context;
use crate::app::routes;
use crate::core::content::Content;
use crate::core::story::chapter::Chapter;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, MARGIN, RADIUS, SMALL, STRONG};
use crate::ui::{Align, Ui};

const LOOK_EVERY_SECONDS: f64 = 0.25;
const SHOWN_FAULTS: usize = 3;

#[derive(Default)]
pub(in crate::app) struct Watch {
    /// The file to look at, with the id of the step to show. A browser's page does the looking itself.
    file: Option<(Box<dyn LinkedFile>, Option<String>)>,
    seen: Option<Result<Vec<u8>, String>>,
    next_look: f64,
    /// The last good version, and the step of it that was opened.
    shown: Option<(Chapter, usize)>,
    /// Why the last save is not shown.
    faults: Vec<String>,
}

impl Watch {
    pub fn of(file: Box<dyn LinkedFile>, step: Option<String>) -> Watch {
        Watch { file: Some((file, step)), ..Watch::default() }
    }

    /// Call it once in each frame.
    pub fn look(&mut self, cx: &mut Context) {
        let Some((file, step)) = &self.file else { return };
        if cx.now < self.next_look {
            return cx.wake_by(self.next_look);
        }
        self.next_look = cx.now + LOOK_EVERY_SECONDS;
        cx.wake_by(self.next_look);
        let found = file.read().and_then(|bytes| bytes.ok_or_else(|| text!("workshop.file_is_gone").to_owned()));
        if self.seen.replace(found.clone()).as_ref() != Some(&found) {
            match found {
                Ok(bytes) => self.reload(OpenedFile { name: file.path(), bytes, step: step.clone() }, cx),
                Err(cause) => self.faults = vec![cause],
            }
        }
    }

    /// Replaces whatever is open with this version of the file, unless it is broken.
    pub fn reload(&mut self, file: OpenedFile, cx: &mut Context) {
        self.faults.clear();
        match Content::read(&file.bytes).map(|loaded| loaded.value) {
            Err(refusal) => self.faults = refusal.errors.iter().map(ToString::to_string).collect(),
            Ok(Content::Chapter(chapter)) => {
                match file.step.as_deref().map_or_else(|| Ok(self.changed_step(&chapter)), |id| chapter.find_step(id)) {
                    Ok(step) => {
                        cx.go_home();
                        crate::app::screens::workshop::rehearse(chapter.clone(), step, cx);
                        self.shown = Some((chapter, step));
                    }
                    Err(cause) => self.faults.push(cause),
                }
            }
            Ok(_) => {
                cx.go_home();
                routes::file(cx, &file);
            }
        }
    }

    /// The first step that differs from the last good version, as that is the one being worked on.
    fn changed_step(&self, chapter: &Chapter) -> usize {
        let Some((last, step)) = &self.shown else { return 0 };
        (0..chapter.steps.len()).find(|&index| chapter.steps.get(index) != last.steps.get(index)).unwrap_or(*step)
    }

    /// The faults of a broken save, over the last good version. They go with the next good save.
    pub fn show(&self, ui: &mut Ui) {
        if self.faults.is_empty() {
            return;
        }
        let mut text = self.faults[..self.faults.len().min(SHOWN_FAULTS)].join("\n");
        if self.faults.len() > SHOWN_FAULTS {
            text = text!("workshop.and_more", text, count = self.faults.len() - SHOWN_FAULTS);
        }
        let room = ui.safe.inset(GAP, GAP).narrowed_to(560.0);
        let height = STRONG.line_height() + SMALL.height_of(&text, room.w - 2.0 * MARGIN) + 2.0 * GAP;
        let panel = Rect { h: height.min(room.h / 2.0), ..room };
        ui.shadow(panel, RADIUS, 10.0);
        ui.fill(panel, RADIUS, ui.theme.panel);
        ui.outline(panel, RADIUS, 2.0, ui.theme.bad);
        ui.clipped(panel, |ui| {
            let mut column = panel.inset(MARGIN, GAP);
            ui.paragraph(&mut column, text!("workshop.last_save_cannot"), STRONG, ui.theme.bad, Align::Left);
            ui.paragraph(&mut column, &text, SMALL, ui.theme.text, Align::Left);
        });
    }
}
