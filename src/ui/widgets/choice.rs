//! Controls that set a value. Each takes its height from the top of a column.

use crate::ui::geometry::{Rect, point, rect};
use crate::ui::pass::Touch;
use crate::ui::pointer::Gesture;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN, RADIUS, SMALL, STRONG, TOUCH};
use crate::ui::{Align, Label, Ui};

impl Ui {
    /// A small title above a group of controls.
    pub fn heading(&mut self, column: &mut Rect, title: &str) {
        column.cut_top(GAP);
        let line = column.cut_top(30.0);
        self.text(line, title, Font::bold(14.0), self.theme.muted, Align::Left);
        self.status(line, title);
    }

    /// An on and off switch with a line of explanation. Says whether it changed.
    pub fn switch(&mut self, column: &mut Rect, title: Label, detail: &str, value: &mut bool) -> bool {
        const TRACK: f32 = 46.0;
        let text_width = column.w - TRACK - 2.0 * 12.0 - GAP;
        let detail_height = if detail.is_empty() { 0.0 } else { SMALL.height_of(detail, text_width) };
        let area = column.cut_top((22.0 + detail_height + 20.0).max(52.0));
        column.cut_top(GAP);
        let touch = self.region(area, title, Role::Choice(*value), true);
        *value ^= touch.clicked;
        self.surface(area, Some(self.theme.panel), touch);

        let mut content = area.inset(12.0, 0.0);
        let track = Rect::around(content.cut_right(TRACK).center(), TRACK, 28.0);
        self.fill(track, 14.0, if *value { self.theme.accent } else { self.theme.control });
        let knob = track.center() + point(if *value { 9.0 } else { -9.0 }, 0.0);
        self.disc(knob, 22.0, if *value { self.theme.on_accent } else { self.theme.muted });

        let mut words = rect(content.x, area.center().y - (22.0 + detail_height) / 2.0, text_width, area.h);
        self.fitted_text(words.cut_top(22.0), title.words, STRONG, self.theme.text, Align::Left);
        if !detail.is_empty() {
            self.paragraph(&mut words, detail, SMALL, self.theme.muted, Align::Left);
        }
        touch.clicked
    }

    /// One of several, `per_row` to a row. Says whether the value changed.
    pub fn choices<T: Copy + PartialEq>(
        &mut self,
        column: &mut Rect,
        options: &[(Label, T)],
        per_row: usize,
        value: &mut T,
    ) -> bool {
        let before = *value;
        for row in options.chunks(per_row) {
            for (area, &(label, option)) in column.cut_top(48.0).columns(per_row, GAP).zip(row) {
                if self.choice_frame(area, label, option == before) {
                    *value = option;
                }
                let ink = if option == before { self.theme.text } else { self.theme.muted };
                self.fitted_text(area.inset(4.0, 0.0), label.words, Font::bold(15.0), ink, Align::Center);
            }
            column.cut_top(GAP);
        }
        *value != before
    }

    /// The background of one choice, for the caller to fill. Says whether it was clicked.
    pub fn choice_frame(&mut self, area: Rect, label: Label, is_chosen: bool) -> bool {
        let touch = self.region(area, label, Role::Choice(is_chosen), true);
        self.surface(
            area,
            Some(if is_chosen { self.theme.panel.mix(self.theme.accent, 0.35) } else { self.theme.panel }),
            touch,
        );
        if is_chosen {
            self.outline(area, RADIUS, 2.0, self.theme.good);
        }
        touch.clicked
    }

    /// A percentage, in steps of five. Says whether the player has just let go of it.
    pub fn slider(&mut self, column: &mut Rect, label: Label, percent: &mut u8) -> bool {
        let title = label.words;
        let area = column.cut_top(TOUCH + GAP);
        column.cut_top(GAP);
        self.fill(area, RADIUS, self.theme.panel);
        let mut content = area.inset(12.0, 0.0);
        self.text(content.cut_left(STRONG.width(title).max(60.0)), title, STRONG, self.theme.text, Align::Left);
        let readout = content.cut_right(40.0);
        let track = Rect::around(content.center(), content.w - 2.5 * MARGIN, 6.0);

        let Touch { gesture, nudge, .. } =
            self.region(content, label.saying(&format!("{title}, {percent}%")), Role::Slider, true);
        *percent = percent.saturating_add_signed(5 * nudge).min(100);
        if let Some(Gesture::Tap(at) | Gesture::Drag { at, .. } | Gesture::Drop { at, .. }) = gesture {
            *percent = (((at.x - track.x) / track.w).clamp(0.0, 1.0) * 20.0).round() as u8 * 5;
        }
        let filled = Rect { w: track.w * f32::from(*percent) / 100.0, ..track };
        self.fill(track, 3.0, self.theme.control);
        self.fill(filled, 3.0, self.theme.good);
        self.disc(point(filled.right(), track.center().y), 24.0, self.theme.text);
        self.text(readout, &format!("{percent}%"), SMALL, self.theme.muted, Align::Right);
        nudge != 0 || matches!(gesture, Some(Gesture::Tap(_) | Gesture::Drop { .. } | Gesture::Cancel))
    }
}
