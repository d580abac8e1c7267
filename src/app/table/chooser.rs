//! Asks which piece is wanted when one gesture could mean several actions, as with a promotion.

use crate::ui::board::{Figure, Offer};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::{Align, Id, Ui};

pub(super) struct Chooser<A> {
    pub offer: Offer,
    options: Vec<(Figure, A)>,
    dialog: Dialog,
}

impl<A: Copy> Chooser<A> {
    pub fn new(offer: Offer, options: Vec<(Figure, A)>) -> Chooser<A> {
        Chooser { offer, options, dialog: Dialog::default() }
    }

    /// `Some(None)` when the player backs out.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Option<A>> {
        let mut chosen = None;
        let answer =
            self.dialog.show(ui, text!("game.which_piece"), &[Button::new(label!("common.cancel"))], |ui, column| {
                for (index, ((figure, action), area)) in
                    self.options.iter().zip(column.cut_top(84.0).columns(self.options.len(), GAP)).enumerate()
                {
                    let touch =
                        ui.region(area, Id::new("option").keyed(index).saying(&figure.name), Role::Button, true);
                    ui.surface(area, Some(ui.theme.control), touch);
                    let mut content = area.inset(2.0, 4.0);
                    ui.fitted_text(content.cut_bottom(20.0), &figure.name, SMALL, ui.theme.text, Align::Center);
                    let side = content.w.min(content.h);
                    figure.draw_on_panel(ui, Rect::around(content.center(), side, side));
                    chosen = chosen.or(touch.clicked.then_some(*action));
                }
            });
        (chosen.is_some() || answer.is_some()).then_some(chosen)
    }
}
