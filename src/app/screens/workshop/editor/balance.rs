//! A map's balance test, with its progress.

use std::sync::Arc;

use super::controls::{note, wide_button};
use super::desk::Desk;
use crate::app::kit::context::Context;
use crate::core::Side;
use crate::core::search::Task;
use crate::core::wachesaw::{Rules, Setup};
use crate::core::workshop::balance::{self, Balance, GAMES, Tally};
use crate::strings::side_name;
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
            test.task.take_if(|_| wide_button(ui, column, Button::new(label!("edit_map.stop"))));
        } else if wide_button(ui, column, Button::primary(label!("edit_map.test_balance")).icon(Icon("chart"))) {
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
        note(ui, column, &text!("edit_map.computer_plays_itself_times", games = GAMES));
    }
}

fn progress(ui: &mut Ui, column: &mut Rect, games: u32) {
    ui.paragraph(column, &text!("edit_map.played_of_games", games, total = GAMES), BODY, ui.theme.text, Align::Left);
    let track = column.cut_top(8.0 + 2.0 * GAP).inset(0.0, GAP);
    ui.fill(track, 4.0, ui.theme.control);
    ui.fill(Rect { w: track.w * games as f32 / GAMES as f32, ..track }, 4.0, ui.theme.good);
}

fn results(ui: &mut Ui, column: &mut Rect, tally: &Tally, is_final: bool) {
    let ((share, margin), theme) = (tally.white_share(), ui.theme);
    if is_final {
        let (words, color) = match tally.balance() {
            _ if tally.games < GAMES / 4 => (text!("edit_map.too_few_games").to_owned(), theme.muted),
            Balance::Even => (text!("edit_map.looks_fair").to_owned(), theme.good),
            Balance::Leans(side) => (text!("edit_map.may_lean_to", side), theme.caution),
            Balance::Favours(side) => (text!("edit_map.favours_side", side), theme.bad),
            Balance::Stalls => (text!("edit_map.most_games_never_end").to_owned(), theme.bad),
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
        ui.text(line, &format!("{} {}", side_name(side), tally.wins[side.index()]), SMALL, theme.muted, align);
    }
    column.cut_top(GAP);
    let Tally { games, crossings, captures, plies, .. } = *tally;
    let summary = text!(
        "edit_map.white_wins",
        percent = share * 100.0,
        margin = margin * 100.0,
        games,
        crossings,
        captures,
        length = plies / games / 2
    );
    ui.paragraph(column, &summary, BODY, theme.text, Align::Left);
    column.cut_top(GAP);
}
