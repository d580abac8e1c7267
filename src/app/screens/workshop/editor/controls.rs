//! Small controls that several of the editor's forms use.

use std::ops::RangeInclusive;

use crate::ui::color::Color;
use crate::ui::geometry::{Rect, rect};
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, SMALL, STRONG, TOUCH};
use crate::ui::widgets::{Button, Lead, Row};
use crate::ui::{Align, Icon, Label, Ui};

/// Gives the tab that was tapped.
pub(super) fn tabs<T: Copy + PartialEq>(ui: &mut Ui, area: Rect, tabs: &[(Label, T)], current: T) -> Option<T> {
    let mut tapped = None;
    for (&(label, tab), mut area) in tabs.iter().zip(area.columns(tabs.len(), 0.0)) {
        let is_current = tab == current;
        let touch = ui.region(area, label, Role::Choice(is_current), true);
        ui.surface(area, None, touch);
        ui.fitted_text(
            area,
            label.words,
            Font::bold(14.0),
            if is_current { ui.theme.text } else { ui.theme.muted },
            Align::Center,
        );
        let (thickness, color) = if is_current { (3.0, ui.theme.good) } else { (1.0, ui.theme.control) };
        ui.fill(area.cut_bottom(thickness), 0.0, color);
        tapped = tapped.or(touch.clicked.then_some(tab));
    }
    tapped
}

/// A value between a minus and a plus. Gives -1 or 1 when one of them is tapped.
pub(super) fn nudger(ui: &mut Ui, column: &mut Rect, title: Label, shown: &str, enabled: [bool; 2]) -> Option<i32> {
    let Label { id, words: title } = title;
    let area = column.cut_top(TOUCH + GAP);
    column.cut_top(GAP);
    ui.fill(area, RADIUS, ui.theme.panel);
    ui.status(area, &format!("{title}: {shown}"));
    let mut content = area.inset(4.0, 4.0);
    let (more, readout, less) = (content.cut_right(TOUCH), content.cut_right(52.0), content.cut_right(TOUCH));
    ui.fitted_text(content.inset(GAP, 0.0), title, STRONG, ui.theme.text, Align::Left);
    ui.fitted_text(readout, &STRONG.elide(shown, readout.w + 8.0), STRONG, ui.theme.text, Align::Center);
    let mut nudge = None;
    for (button, word, step, enabled) in [(less, "less", -1, enabled[0]), (more, "more", 1, enabled[1])] {
        let touch = ui.region(button, id.keyed(step).saying(&format!("{title}: {word}")), Role::Button, enabled);
        let opacity = if enabled { 1.0 } else { 0.35 };
        ui.surface(button, Some(ui.theme.control.faded(opacity)), touch);
        for (width, height) in [(14.0, 2.0), (2.0, 14.0)].into_iter().take(if step > 0 { 2 } else { 1 }) {
            ui.fill(Rect::around(button.center(), width, height), 1.0, ui.theme.text.faded(opacity));
        }
        nudge = nudge.or(touch.clicked.then_some(step));
    }
    nudge
}

/// Gives the new number.
pub(super) fn stepper(
    ui: &mut Ui,
    column: &mut Rect,
    title: Label,
    value: u32,
    range: RangeInclusive<u32>,
) -> Option<u32> {
    let nudge = nudger(ui, column, title, &value.to_string(), [value > *range.start(), value < *range.end()])?;
    Some(value.saturating_add_signed(nudge).clamp(*range.start(), *range.end()))
}

pub(in crate::app::screens::workshop) fn wide_button(ui: &mut Ui, column: &mut Rect, button: Button) -> bool {
    button_row(ui, column, &[button]).is_some()
}

/// Gives the index of the button that was tapped.
pub(in crate::app::screens::workshop) fn button_row(
    ui: &mut Ui,
    column: &mut Rect,
    buttons: &[Button],
) -> Option<usize> {
    let areas = column.cut_top(48.0).columns(buttons.len(), GAP);
    column.cut_top(GAP);
    let clicks: Vec<bool> = buttons.iter().zip(areas).map(|(button, area)| button.show(ui, area)).collect();
    clicks.iter().position(|&clicked| clicked)
}

/// A line of explanation.
pub(in crate::app::screens::workshop) fn note(ui: &mut Ui, column: &mut Rect, text: &str) {
    ui.paragraph(column, text, SMALL, ui.theme.muted, Align::Left);
    column.cut_top(GAP);
}

/// `count` cells of at least `least` points, in as few rows as they fit.
pub(super) fn cells(column: &mut Rect, count: usize, least: f32, height: f32) -> Vec<Rect> {
    const SPACE: f32 = 4.0;
    let rows = count.div_ceil((((column.w + SPACE) / (least + SPACE)) as usize).max(1));
    let per_row = count.div_ceil(rows.max(1));
    (0..rows).flat_map(|_| column.cut_top(height + SPACE).cut_top(height).columns(per_row, SPACE)).take(count).collect()
}

/// A row whose words are the author's own, and so of any length.
pub(in crate::app::screens::workshop) fn authored_row(ui: &mut Ui, area: Rect, label: Label, row: Row) -> bool {
    let [title, detail] = [row.title, row.detail].map(|text| text.replace(char::is_control, " "));
    let is_clicked = Row { title: &title, detail: &detail, ..row }.show(ui, area, label);
    [title, detail].iter().for_each(|text| ui.excuse_cut(text));
    is_clicked
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListAction {
    Open,
    /// Exchanges it with the entry at this index.
    MoveTo(usize),
    Duplicate,
    Delete,
}

/// What a list shows of one entry.
pub(super) struct Summary {
    pub lead: Lead,
    pub title: String,
    pub detail: String,
    pub tint: Option<Color>,
}

/// Rows that can be opened, reordered, copied and deleted. The entry in `arranged` shows those tools.
pub(super) fn list(
    ui: &mut Ui,
    column: &mut Rect,
    (noun, count): (Label, usize),
    arranged: &mut Option<usize>,
    mut summary: impl FnMut(&Ui, usize) -> Summary,
) -> Option<(usize, ListAction)> {
    let (mut chosen, shown) = (None, *arranged);
    for index in 0..count {
        let mut area = column.cut_top(Row::HEIGHT);
        let tools = (shown == Some(index)).then(|| column.cut_top(56.0));
        column.cut_top(GAP);
        if ui.is_visible(area) {
            let more = rect(area.right() - TOUCH, area.y, TOUCH, area.h);
            area.cut_right(TOUCH + 2.0);
            let (Summary { lead, title, detail, tint }, number) = (summary(ui, index), index + 1);
            let name = format!("{} {number}", noun.words);
            if authored_row(ui, area, noun.keyed(index).saying(&name), Row { tint, ..Row::new(lead, &title, &detail) })
            {
                chosen = Some((index, ListAction::Open));
            }
            let icon = Icon(if tools.is_some() { "close" } else { "more" });
            let label = label!("editor.arrange_what_number", what = noun.words.to_lowercase(), number);
            if Button::icon_only(label.keyed(index), icon).show(ui, more) {
                *arranged = tools.is_none().then_some(index);
            }
        }
        if let Some(action) = tools.and_then(|area| arrange(ui, area, index, count)) {
            *arranged = match action {
                ListAction::MoveTo(other) => Some(other),
                _ => None,
            };
            chosen = Some((index, action));
        }
    }
    chosen
}

fn arrange(ui: &mut Ui, mut area: Rect, index: usize, count: usize) -> Option<ListAction> {
    area.cut_top(4.0);
    ui.fill(area, RADIUS, ui.theme.panel);
    let tools = [
        (
            Button::tool(label!("editor.move_up"), Icon("up")).enabled(index > 0),
            ListAction::MoveTo(index.saturating_sub(1)),
        ),
        (
            Button::tool(label!("editor.move_down"), Icon("down")).enabled(index + 1 < count),
            ListAction::MoveTo(index + 1),
        ),
        (Button::tool(label!("common.duplicate"), Icon("copy")), ListAction::Duplicate),
        (Button::tool(label!("common.delete"), Icon("bin")), ListAction::Delete),
    ];
    let tapped = tools.into_iter().zip(area.columns(4, 0.0)).filter(|((button, _), area)| button.show(ui, *area));
    tapped.map(|((_, action), _)| action).fold(None, |_, action| Some(action))
}
