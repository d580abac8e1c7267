//! The list of modes.

use std::sync::Arc;

use super::setup::Setup;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::screens::seating::Opponent;
use crate::app::variants::chess_gold::art;
use crate::core::chess_gold::Preset;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Lead, Page, Row};
use crate::ui::{Icon, Id, Label, Ui};

#[derive(Default)]
pub(in crate::app) struct ModePicker {
    page: Page,
    opponent: Opponent,
}

impl ModePicker {
    pub fn against(opponent: Opponent) -> ModePicker {
        ModePicker { opponent, ..ModePicker::default() }
    }
}

impl Screen for ModePicker {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("gold_setup.choose_mode"), |ui, column| {
            let mut row = |lead, title: Label, detail: &str| {
                let area = column.cut_top(Row::HEIGHT);
                column.cut_top(GAP);
                Row::new(lead, title.words, detail).show(ui, area, title)
            };
            for Preset { rules, pitch, .. } in Preset::all() {
                if row(Lead::Figure(art::emblem(rules)), Id::new("mode").keyed(&rules.name).saying(&rules.name), pitch)
                {
                    let setup = Setup::of_mode(Arc::clone(rules), self.opponent, cx);
                    cx.open(setup);
                }
            }
            if row(Lead::Icon(Icon("settings")), label!("gold_setup.custom"), text!("gold_setup.mix_rules_of_other")) {
                let setup = Setup::custom(self.opponent, cx);
                cx.open(setup);
            }
            if row(Lead::Icon(Icon("paste")), label!("common.paste_game"), text!("gold_setup.pgn_fen_or_game")) {
                cx.request(Request::Paste);
            }
        });
        if leaves {
            cx.close();
        }
    }
}
