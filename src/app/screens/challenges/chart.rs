//! Figures and small charts. Each also says in words what it shows.

use crate::app::screens::story::words::short_date;
use crate::core::story::daily::Day;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, SMALL, STRONG};
use crate::ui::{Align, Ui};

const HEIGHT: f32 = 150.0;
const SCALE_WIDTH: f32 = 38.0;
/// A longer series is drawn as a line alone.
const MOST_DOTS: usize = 31;

/// A row of numbers, each above its name.
pub(super) fn figures(ui: &mut Ui, column: &mut Rect, figures: &[(&str, String)]) {
    for ((name, value), area) in figures.iter().zip(column.cut_top(68.0).columns(figures.len(), GAP)) {
        ui.fill(area, RADIUS, ui.theme.panel);
        ui.status(area, &format!("{name}: {value}"));
        let mut content = area.inset(4.0, GAP);
        ui.fitted_text(content.cut_top(32.0), value, Font::bold(24.0), ui.theme.text, Align::Center);
        ui.fitted_text(content, name, SMALL, ui.theme.muted, Align::Center);
    }
    column.cut_top(GAP);
}

/// Draws a chart's panel, title and dates, and gives the room that is left.
fn frame(ui: &mut Ui, column: &mut Rect, [title, latest, spoken]: [&str; 3], [first, last]: [Day; 2]) -> Rect {
    let area = column.cut_top(HEIGHT);
    column.cut_top(GAP);
    ui.fill(area, RADIUS, ui.theme.panel);
    ui.status(area, &format!("{title}: {spoken}"));
    let mut content = area.inset(12.0, GAP);
    let mut heading = content.cut_top(26.0);
    ui.text(heading.cut_right(STRONG.width(latest) + GAP), latest, STRONG, ui.theme.text, Align::Right);
    ui.fitted_text(heading, title, STRONG, ui.theme.text, Align::Left);
    let dates = content.cut_bottom(18.0);
    ui.text(dates, &short_date(last), SMALL, ui.theme.muted, Align::Right);
    if first < last {
        ui.text(dates, &short_date(first), SMALL, ui.theme.muted, Align::Left);
    }
    content.inset(0.0, GAP)
}

/// Values by day, the oldest first. Without any there is no chart.
pub(super) fn line(ui: &mut Ui, column: &mut Rect, title: &str, values: &[(Day, u32)]) {
    let (Some(&(first, from)), Some(&(last, to))) = (values.first(), values.last()) else { return };
    let (low, high) = values.iter().fold((to, to), |(low, high), &(_, value)| (low.min(value), high.max(value)));
    let spoken = text!("progress.from_to", from, first = short_date(first), to, last = short_date(last), high);
    let mut plot = frame(ui, column, [title, &to.to_string(), &spoken], [first, last]);
    let scale = plot.cut_left(SCALE_WIDTH);
    plot = plot.inset(4.0, 0.0);
    let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.5 };
    let y_of = |value: u32| plot.bottom() - plot.h * share((value - low) as f32, (high - low) as f32);
    for value in [low, high].into_iter().take(if low < high { 2 } else { 1 }) {
        let label = Rect::around(point(scale.center().x, y_of(value)), scale.w, 16.0);
        ui.text(label, &value.to_string(), SMALL, ui.theme.muted, Align::Left);
        ui.fill(Rect { y: y_of(value), h: 1.0, ..plot }, 0.0, ui.theme.control);
    }
    let x_of = |day: Day| plot.x + plot.w * share(day.days_since(first) as f32, last.days_since(first) as f32);
    let points: Vec<_> = values.iter().map(|&(day, value)| point(x_of(day), y_of(value))).collect();
    for pair in points.windows(2) {
        ui.draw(Shape::Line { from: pair[0], to: pair[1], width: 2.0, color: ui.theme.good });
    }
    if points.len() <= MOST_DOTS {
        points.into_iter().for_each(|at| ui.disc(at, 7.0, ui.theme.good));
    }
}

/// A bar for each week, of games won, lost and others.
pub(super) fn weeks(ui: &mut Ui, column: &mut Rect, title: &str, weeks: &[[usize; 3]], span: [Day; 2]) {
    let [won, lost, other] = [0, 1, 2].map(|kind| weeks.iter().map(|week| week[kind]).sum::<usize>());
    let latest = text!("progress.won_lost", won, lost);
    let plot = frame(ui, column, [title, &latest, &text!("progress.won_lost_other", won, lost, other)], span);
    let unit = plot.h / weeks.iter().map(|week| week.iter().sum::<usize>()).max().unwrap_or(0).max(4) as f32;
    let colors: [Color; 3] = [ui.theme.good, ui.theme.bad, ui.theme.muted];
    for (week, mut bar) in weeks.iter().zip(plot.columns(weeks.len(), 4.0)) {
        ui.fill(Rect { y: bar.bottom(), h: 2.0, ..bar }, 0.0, ui.theme.control);
        for (&count, color) in week.iter().zip(colors).filter(|&(&count, _)| count > 0) {
            ui.fill(bar.cut_bottom(unit * count as f32), 2.0, color);
        }
    }
}
