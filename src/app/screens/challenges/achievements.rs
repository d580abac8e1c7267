//! Every achievement, earned or not.

use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements::{Achievement, GROUPS, Standing};
use crate::app::screens::story::words;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, RADIUS, SMALL, STRONG};
use crate::ui::widgets::Page;
use crate::ui::{Align, Icon, Ui};

const EMBLEM: f32 = 44.0;

#[derive(Default)]
pub(super) struct AchievementList {
    page: Page,
    standing: Standing,
}

fn show(ui: &mut Ui, column: &mut Rect, achievement: &Achievement, standing: &Standing) {
    let earned = standing.journal.achievements.get(achievement.id);
    let tally = achievement.tally(standing).filter(|&(_, needed)| earned.is_none() && needed > 1);
    let task_lines = SMALL.wrap(achievement.task, column.w - EMBLEM - 2.0 * GAP);
    let last_line = if earned.is_some() || tally.is_some() { SMALL.line_height() } else { 0.0 };
    let height = STRONG.line_height() + task_lines.len() as f32 * SMALL.line_height() + last_line;
    let area = column.cut_top(height + 2.0 * GAP);
    column.cut_top(GAP / 2.0);

    let state = match (earned, tally) {
        (Some(&day), _) => text!("achievements.earned_on", date = words::short_date(day)),
        (None, Some((count, total))) => text!("achievements.count_of", count, total),
        (None, None) => text!("achievements.not_yet").to_owned(),
    };
    ui.status(area, &format!("{}. {} {state}", achievement.title, achievement.task));
    ui.fill(area, RADIUS, ui.theme.panel);
    let mut content = area.inset(GAP, GAP);
    let emblem = content.cut_left(EMBLEM).center();
    match earned {
        Some(_) => ui.icon(Icon("trophy"), emblem, 28.0, ui.theme.caution),
        None => ui.icon(Icon("lock"), emblem, 22.0, ui.theme.muted),
    }
    ui.fitted_text(content.cut_top(STRONG.line_height()), achievement.title, STRONG, ui.theme.text, Align::Left);
    for line in &task_lines {
        ui.text(content.cut_top(SMALL.line_height()), line, SMALL, ui.theme.muted, Align::Left);
    }
    if let Some((count, total)) = tally {
        ui.text(content.cut_right(SMALL.width(&state) + GAP), &state, SMALL, ui.theme.muted, Align::Right);
        let bar = Rect::around(content.center(), content.w, 5.0);
        ui.fill(bar, 2.5, ui.theme.control);
        ui.fill(Rect { w: bar.w * count as f32 / total as f32, ..bar }, 2.5, ui.theme.good);
    } else if earned.is_some() {
        ui.fitted_text(content, &state, SMALL, ui.theme.good, Align::Left);
    }
}

impl Screen for AchievementList {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("achievements.achievements"), |ui, column| {
            ui.paragraph(column, text!("achievements.which_games_count"), SMALL, ui.theme.muted, Align::Left);
            for (heading, achievements) in GROUPS {
                ui.heading(column, heading);
                achievements.iter().for_each(|achievement| show(ui, column, achievement, &self.standing));
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.standing = Standing::load(cx);
    }
}
