//! Stands in place of the board while a device passes between two people who must not see each other's pieces.

use crate::app::kit::context::Context;
use crate::core::Side;
use crate::ui::board::Figure;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, MARGIN};
use crate::ui::widgets::{Button, HEADER, Page};
use crate::ui::{Align, Icon, Ui};

/// Says whether `side` has the device now.
pub(super) fn show(ui: &mut Ui, cx: &mut Context, title: &str, side: Side) -> bool {
    let mut area = Page::area(ui);
    let footer = Page::footer(&mut area);
    if ui.header(area.cut_top(HEADER), title) {
        cx.close();
    }
    let king = (area.h - 100.0).min(140.0);
    let mut column = Rect::around(area.center(), area.w - 2.0 * MARGIN, king + 80.0);
    Figure::new(side, "", '♔').draw_on_panel(ui, column.cut_top(king).narrowed_to(king));
    ui.paragraph(&mut column, &text!("game.pass_device_to", side), Font::bold(21.0), ui.theme.text, Align::Center);
    ui.paragraph(&mut column, &text!("game.look_away", side = !side), BODY, ui.theme.muted, Align::Center);
    Button::primary(label!("game.show_board", side)).icon(Icon("eye")).show(ui, footer)
}
