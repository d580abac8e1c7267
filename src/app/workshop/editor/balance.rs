//! A map's balance test, with its progress.

use std::sync::Arc;

use super::controls::{note, wide_button};
use super::desk::Desk;
use crate::app::context::Context;
use crate::core::Side;
use crate::core::search::Task;
use crate::core::wachesaw::{Rules, Setup};
use crate::core::workshop::balance::{self, Balance, GAMES, Tally};
use crate::ui::geometry::{Rect, rect};
use crate::ui::theme::{BODY, GAP, SMALL, TITLE};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Ui};

#[derive(Default)]
pub(super) struct BalanceTest {
    /// The map that `tally` is true of.
    tested: Option<Setup>,
    tally: Tally,
    task: Option<Task<Tally>>,
}

/// The map without what cannot change a game.
fn essence(setup: &Setup) -> Setup {
    Setup { name: String::new(), description: String::new(), theme: Default::default(), ..setup.clone() }
}

impl BalanceTest {
    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// A change to the map drops the test and its result.
    fn follow(&mut self, setup: &Setup) {
        if self.tested.as_ref().is_some_and(|tested| *tested != essence(setup)) {
            *self = BalanceTest::default();
        }
    }

    pub fn update(&mut self, setup: &Setup, cx: &mut Context) {
        self.follow(setup);
        let Some(task) = &mut self.task else { return };
        let is_done = cx.search(|nodes| task.step(nodes)).is_some();
        self.tally = task.latest().unwrap_or_default();
        self.task.take_if(|_| is_done);
    }
}

impl Desk {
    pub(super) fn balance_form(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        self.balance.follow(&self.rules.setup);
        column.cut_top(GAP);
        let test = &mut self.balance;
        if test.is_running() {
            progress(ui, column, test.tally.games);
            test.task.take_if(|_| wide_button(ui, column, Button::new("Stop")));
        } else if wide_button(ui, column, Button::primary("Test the balance").icon(Icon("chart"))) {
            match Rules::from_json(self.draft.text().as_bytes()) {
                Ok(loaded) => {
                    let task = balance::test(Arc::new(loaded.value), GAMES, cx.random.next_u64());
                    *test = BalanceTest {
                        tested: Some(essence(&self.rules.setup)),
                        tally: Tally::default(),
                        task: Some(task),
                    };
                }
                refused => super::refuse(cx, &refused),
            }
        }
        if test.tally.games > 0 {
            results(ui, column, &test.tally, !test.is_running());
        }
        note(
            ui,
            column,
            &format!("The computer plays itself {GAMES} times, fast. A fair map gives each side 40 to 60%."),
        );
    }
}

fn progress(ui: &mut Ui, column: &mut Rect, games: u32) {
    ui.paragraph(column, &format!("Played {games} of {GAMES} games"), BODY, ui.theme.text, Align::Left);
    let track = column.cut_top(8.0 + 2.0 * GAP).inset(0.0, GAP);
    ui.fill(track, 4.0, ui.theme.control);
    ui.fill(Rect { w: track.w * games as f32 / GAMES as f32, ..track }, 4.0, ui.theme.good);
}

fn results(ui: &mut Ui, column: &mut Rect, tally: &Tally, is_final: bool) {
    let ((share, margin), theme) = (tally.white_share(), ui.theme);
    if is_final {
        let (words, color) = match tally.balance() {
            _ if tally.games < GAMES / 4 => ("Too few games to tell".to_owned(), theme.muted),
            Balance::Even => ("Looks fair".to_owned(), theme.good),
            Balance::Leans(side) => (format!("May lean to {side}"), theme.caution),
            Balance::Favours(side) => (format!("Favours {side}"), theme.bad),
            Balance::Stalls => ("Most games never end".to_owned(), theme.bad),
        };
        column.cut_top(GAP);
        ui.paragraph(column, &words, TITLE, color, Align::Left);
    }
    let bar = column.cut_top(28.0 + 2.0 * GAP).inset(0.0, GAP);
    ui.fill(bar, 0.0, ui.pieces.inks(Side::Black)[0]);
    ui.fill(Rect { w: bar.w * share, ..bar }, 0.0, ui.pieces.inks(Side::White)[0]);
    ui.outline(bar, 0.0, 1.0, theme.muted);
    ui.outline(rect(bar.x + bar.w * 0.4, bar.y - 4.0, bar.w * 0.2, bar.h + 8.0), 3.0, 2.0, theme.good);
    let line = column.cut_top(SMALL.line_height());
    for (side, align) in [(Side::White, Align::Left), (Side::Black, Align::Right)] {
        ui.text(line, &format!("{side} {}", tally.wins[side.index()]), SMALL, theme.muted, align);
    }
    column.cut_top(GAP);
    let Tally { games, crossings, captures, plies, .. } = *tally;
    let summary = format!(
        "White wins {:.0}%, give or take {:.0}. Of {games} games, {crossings} ended by crossing and {captures} by capture. \
         On average each side had {} turns.",
        share * 100.0,
        margin * 100.0,
        plies / games / 2,
    );
    ui.paragraph(column, &summary, BODY, theme.text, Align::Left);
    column.cut_top(GAP);
}
