//! A screen with a title bar and one scrolling column.

use super::{Button, Scroll};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, MARGIN, STRONG, TITLE, TOUCH};
use crate::ui::{Align, Icon, Label, Ui};

pub(crate) const HEADER: f32 = 52.0;
const WIDEST: f32 = 560.0;

#[derive(Debug, Default)]
pub(crate) struct Page {
    pub scroll: Scroll,
}

impl Page {
    /// The part of the screen that a page fills. Cut a footer from it before `show`.
    pub fn area(ui: &Ui) -> Rect {
        ui.safe.narrowed_to(WIDEST)
    }

    /// Cuts room for a row of buttons that stays in view.
    pub fn footer(area: &mut Rect) -> Rect {
        let padding = if area.h < 480.0 { GAP } else { 12.0 };
        area.cut_bottom(48.0 + 2.0 * padding).inset(MARGIN, padding)
    }

    /// Says whether the player wants to go back.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, title: &str, content: impl FnOnce(&mut Ui, &mut Rect)) -> bool {
        let leaves = ui.header(area.cut_top(HEADER), title);
        self.scroll.vertical(ui, area, label!("widgets.page"), |ui, column| {
            let mut inner = Rect { x: column.x + MARGIN, w: column.w - 2.0 * MARGIN, ..*column };
            content(ui, &mut inner);
            column.cut_top(inner.y - column.y + GAP);
        });
        leaves
    }
}

impl Ui {
    /// A title between two arrows, each with whether it leads anywhere. Gives the step taken: -1, 0 or 1.
    pub fn pager(&mut self, mut area: Rect, title: &str, [back, on]: [(Label, bool); 2]) -> i32 {
        let goes_back = Button::icon_only(back.0, Icon("previous")).enabled(back.1).show(self, area.cut_left(TOUCH));
        let goes_on = Button::icon_only(on.0, Icon("next")).enabled(on.1).show(self, area.cut_right(TOUCH));
        self.fitted_text(area, title, STRONG, self.theme.text, Align::Center);
        self.status(area, title);
        i32::from(goes_on) - i32::from(goes_back)
    }

    /// A Back button and a title. Says whether the player wants to go back, by any means.
    pub fn header(&mut self, mut area: Rect, title: &str) -> bool {
        let button = Rect::around(area.cut_left(TOUCH + GAP).center(), TOUCH, TOUCH);
        let clicked = Button::icon_only(label!("widgets.back"), Icon("back")).show(self, button);
        area.cut_right(GAP);
        self.fitted_text(area, title, TITLE, self.theme.text, Align::Left);
        self.status(area, title);
        self.announce(title);
        clicked || self.back()
    }
}
