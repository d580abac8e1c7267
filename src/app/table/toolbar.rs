//! The row of buttons under the thumb.

use crate::ui::geometry::Rect;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::Button;
use crate::ui::{Icon, Label, Ui};

#[derive(Clone, Copy)]
pub(in crate::app) struct Tool<C> {
    button: Button<'static>,
    command: C,
}

impl<C: Copy> Tool<C> {
    /// An icon with a caption. Six fit the narrowest screen.
    pub fn new(label: Label<'static>, icon: Icon, command: C) -> Tool<C> {
        Tool { button: Button::tool(label, icon), command }
    }

    /// A filled button, as wide as two tools.
    pub fn plain(label: Label<'static>, icon: Icon, command: C) -> Tool<C> {
        Tool { button: Button::new(label).icon(icon), command }
    }

    pub fn primary(label: Label<'static>, icon: Icon, command: C) -> Tool<C> {
        Tool { button: Button::primary(label).icon(icon), command }
    }

    pub fn caption(self, caption: &'static str) -> Tool<C> {
        Tool { button: self.button.caption(caption), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Tool<C> {
        Tool { button: self.button.enabled(enabled), ..self }
    }

    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Tool<D> {
        Tool { button: self.button, command: convert(self.command) }
    }

    pub(super) fn is_wide(&self) -> bool {
        self.button.is_filled()
    }
}

pub(super) fn show<C: Copy>(ui: &mut Ui, mut area: Rect, tools: &[Tool<C>]) -> Option<C> {
    let shares = |tool: &Tool<C>| if tool.is_wide() { 2.0 } else { 1.0 };
    let share = area.w / tools.iter().map(shares).sum::<f32>();
    let mut chosen = None;
    for tool in tools {
        let mut place = area.cut_left(share * shares(tool));
        if tool.is_wide() {
            place = Rect::around(place.center(), place.w - 4.0, (place.h - 12.0).max(TOUCH));
        }
        if tool.button.show(ui, place) {
            chosen = Some(tool.command);
        }
    }
    chosen
}
