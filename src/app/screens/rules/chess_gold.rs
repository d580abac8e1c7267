//! The page that explains one mode.

use super::chess_gold_text::{self as rule_text, Block};
use crate::app::kit::context::{Context, Screen};
use crate::core::chess_gold::Rules;
use crate::ui::board::Figure;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, RADIUS, SMALL, STRONG};
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

const FIGURE: f32 = 40.0;

pub(in crate::app) struct RulesPage {
    page: Page,
    title: String,
    blocks: Vec<Block>,
}

impl RulesPage {
    pub fn new(rules: &Rules) -> RulesPage {
        RulesPage { page: Page::default(), title: rules.name.clone(), blocks: rule_text::blocks(rules) }
    }
}

impl Screen for RulesPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), &self.title, |ui, column| {
            for block in &self.blocks {
                match block {
                    Block::Heading(title) => {
                        column.cut_top(GAP);
                        ui.paragraph(column, title, STRONG, ui.theme.caution, Align::Left);
                    }
                    Block::Text(text) => ui.paragraph(column, text, BODY, ui.theme.text, Align::Left),
                    Block::Tiles(all) => tiles(ui, column, all),
                    Block::Note(figure, title, text) => note(ui, column, figure, title, text),
                }
                column.cut_top(GAP);
            }
        });
        if leaves {
            cx.close();
        }
    }
}

fn tiles(ui: &mut Ui, column: &mut Rect, tiles: &[(Figure, Vec<String>)]) {
    let per_row = if column.w > 440.0 {
        tiles.len().min(6)
    } else if tiles.len() > 5 {
        4
    } else {
        5
    };
    for row in tiles.chunks(per_row) {
        for ((figure, lines), area) in row.iter().zip(column.cut_top(88.0).columns(per_row, GAP / 2.0)) {
            ui.fill(area, RADIUS, ui.theme.panel);
            let mut content = area.inset(2.0, 5.0);
            figure.draw_on_panel(ui, content.cut_top(FIGURE).narrowed_to(FIGURE));
            for (line, ink) in lines.iter().zip([ui.theme.text, ui.theme.muted]) {
                ui.fitted_text(content.cut_top(19.0), line, SMALL, ink, Align::Center);
            }
            ui.status(area, &format!("{}: {}", figure.name, lines.join(", ")));
        }
        column.cut_top(GAP / 2.0);
    }
}

fn note(ui: &mut Ui, column: &mut Rect, figure: &Figure, title: &str, text: &str) {
    figure.draw_on_panel(ui, Rect { w: FIGURE, h: FIGURE, ..*column });
    let mut words = Rect { x: column.x + FIGURE + GAP, w: column.w - FIGURE - GAP, ..*column };
    ui.paragraph(&mut words, title, STRONG, ui.theme.text, Align::Left);
    ui.paragraph(&mut words, text, BODY, ui.theme.muted, Align::Left);
    column.cut_top(words.y - column.y);
}
