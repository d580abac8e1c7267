//! The menu's entries in three sizes: the next step, the ways to play, and the rest.

use std::ops::Range;

use crate::app::kit::menu_entry::MenuEntry;
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN, TOUCH};
use crate::ui::widgets::Row;
use crate::ui::{Align, Ui};

const DETAIL: Font = Font::regular(12.0);

#[derive(Clone, Copy, PartialEq)]
enum Size {
    NextStep,
    Row,
    Tile,
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    width: f32,
    is_roomy: bool,
}

impl Grid {
    pub fn new(width: f32, is_roomy: bool) -> Grid {
        Grid { width, is_roomy }
    }

    pub fn height(self, entries: &[MenuEntry]) -> f32 {
        self.lines(entries).iter().map(|&(size, _)| self.line_height(size) + self.gap()).sum()
    }

    /// Gives the place in `entries` of the one that the player chose.
    pub fn show(self, ui: &mut Ui, column: &mut Rect, entries: &[MenuEntry]) -> Option<usize> {
        let mut chosen = None;
        for (size, line) in self.lines(entries) {
            let area = column.cut_top(self.line_height(size)).inset(self.margin(), 0.0);
            column.cut_top(self.gap());
            for (place, index) in area.columns(line.len(), self.gap()).zip(line) {
                if show_entry(ui, place, &entries[index], size) {
                    chosen = Some(index);
                }
            }
        }
        chosen
    }

    fn lines(self, entries: &[MenuEntry]) -> Vec<(Size, Range<usize>)> {
        let first_tile = 1 + entries[1..].partition_point(|entry| !entry.is_tile);
        let narrowest_tile = if self.is_roomy { 84.0 } else { 77.0 };
        let tiles_across = ((self.width - 2.0 * self.margin() + self.gap()) / (narrowest_tile + self.gap())) as usize;
        let rows = shared_out(1..first_tile, 2).map(|line| (Size::Row, line));
        let tiles = shared_out(first_tile..entries.len(), tiles_across.clamp(2, 4)).map(|line| (Size::Tile, line));
        [(Size::NextStep, 0..1)].into_iter().chain(rows).chain(tiles).collect()
    }

    fn line_height(self, size: Size) -> f32 {
        match (size, self.is_roomy) {
            (Size::NextStep, true) => 64.0,
            (Size::NextStep, false) => 54.0,
            (Size::Row, true) => 56.0,
            (Size::Row, false) => TOUCH + 2.0,
            (Size::Tile, true) => 74.0,
            (Size::Tile, false) => TOUCH + 6.0,
        }
    }

    fn gap(self) -> f32 {
        if self.is_roomy { GAP } else { 6.0 }
    }

    fn margin(self) -> f32 {
        if self.is_roomy { MARGIN } else { 10.0 }
    }
}

/// As few lines as can hold the items, as even as can be, the shorter first.
fn shared_out(items: Range<usize>, most_in_line: usize) -> impl Iterator<Item = Range<usize>> {
    let (count, lines) = (items.len(), items.len().div_ceil(most_in_line));
    (0..lines).map(move |line| items.start + count * line / lines..items.start + count * (line + 1) / lines)
}

fn show_entry(ui: &mut Ui, area: Rect, entry: &MenuEntry, size: Size) -> bool {
    let MenuEntry { lead, title, detail, .. } = entry;
    if size == Size::NextStep {
        ui.shadow(area, 10.0, 8.0);
        return Row { is_primary: true, ..Row::new(lead.clone(), title.words, detail) }.show(ui, area, *title);
    }
    let touch = ui.region(area, title.saying(&format!("{}, {detail}", title.words)), Role::Button, true);
    ui.surface(area, Some(if size == Size::Row { ui.theme.control } else { ui.theme.panel }), touch);
    let mut content = area.inset(4.0, 4.0);
    if size == Size::Row {
        lead.draw(ui, content.cut_left(38.0).inset(3.0, 0.0), ui.theme.text);
        words(ui, content, entry, Font::bold(if area.w < 190.0 { 14.0 } else { 16.0 }), Align::Left);
    } else {
        lead.draw(
            ui,
            content.cut_top(if area.h < 60.0 { 26.0 } else { 32.0 }),
            ui.theme.text.mix(ui.theme.caution, 0.5),
        );
        words(ui, content, entry, Font::bold(13.0), Align::Center);
    }
    touch.clicked
}

/// The detail is left to the screen reader when there is no room for it.
fn words(ui: &mut Ui, area: Rect, entry: &MenuEntry, font: Font, align: Align) {
    let has_two_lines = area.h >= 32.0;
    let title = if has_two_lines { font.wrap(entry.title.words, area.w) } else { vec![entry.title.words.to_owned()] };
    let mut lines: Vec<(&str, Font, Color)> = title.iter().map(|line| (line.as_str(), font, ui.theme.text)).collect();
    if has_two_lines && lines.len() == 1 && (Font { size: 11.0, ..DETAIL }).width(&entry.detail) <= area.w {
        lines.push((&entry.detail, DETAIL, ui.theme.muted));
    }
    let line_height = font.size + 3.0;
    let mut column = Rect::around(area.center(), area.w, lines.len() as f32 * line_height);
    for (line, font, ink) in lines {
        ui.fitted_text(column.cut_top(line_height), line, font, ink, align);
    }
}
