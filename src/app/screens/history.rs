//! Games in progress, results by level, and every finished game.

use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::{self, Details, History, StoredGame};
use crate::app::table::Mood;
use crate::core::search::Level;
use crate::strings::level_name;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, RADIUS, STRONG, TOUCH};
use crate::ui::widgets::{Answer, Button, Dialog, Lead, Page, Row};
use crate::ui::{Align, Icon, Label, Ui};

#[derive(Default)]
pub(super) struct HistoryScreen {
    page: Page,
    unfinished: Vec<StoredGame>,
    history: History,
    deleting: Option<(StoredGame, Dialog)>,
}

/// What the player did to a row.
enum Pick {
    Open,
    Delete,
}

/// How a game against the computer went for the player: `None` is a draw.
fn player_won(details: &Details) -> Option<bool> {
    Some(details.result?.winner? != details.computer?.side)
}

fn results_by_level(ui: &mut Ui, column: &mut Rect, history: &History) {
    for &level in Level::ALL {
        let games = || {
            history
                .details()
                .filter(|details| details.computer.is_some_and(|computer| computer.level == level.number()))
        };
        let [won, drawn, lost] = [Some(true), None, Some(false)]
            .map(|result| games().filter(|details| player_won(details) == result).count());
        if won + drawn + lost == 0 {
            continue;
        }
        let panel = column.cut_top(52.0);
        column.cut_top(GAP / 2.0);
        ui.fill(panel, RADIUS, ui.theme.panel);
        let mut content = panel.inset(12.0, 9.0);
        let mut bar = content.cut_bottom(6.0);
        let unit = bar.w / (won + drawn + lost) as f32;
        for (count, color) in [(won, ui.theme.good), (drawn, ui.theme.muted), (lost, ui.theme.bad)] {
            ui.fill(bar.cut_left(unit * count as f32).inset(0.5, 0.0), 3.0, color);
        }
        let draws = if drawn > 0 { text!("history.drawn", drawn) } else { String::new() };
        let tally = text!("history.won_lost", won, draws, lost);
        let line = content.cut_top(22.0);
        ui.text(line, level_name(level), STRONG, ui.theme.text, Align::Left);
        ui.text(line, &tally, BODY, ui.theme.muted, Align::Right);
        ui.status(panel, &format!("{}: {tally}", level_name(level)));
    }
}

fn game_row(ui: &mut Ui, column: &mut Rect, label: Label, details: &Details, cx: &Context) -> Option<Pick> {
    let mut area = column.cut_top(Row::HEIGHT);
    column.cut_top(GAP);
    if !ui.is_visible(area) {
        return None;
    }
    let (icon, mood, verdict) = match (details.result.map(|result| result.winner), player_won(details)) {
        (None, _) => (Icon("play"), Mood::Plain, String::new()),
        (Some(None), _) => (Icon("people"), Mood::Caution, text!("history.draw").to_owned()),
        (_, Some(true)) => (Icon("star"), Mood::Good, text!("history.won").to_owned()),
        (_, Some(false)) => (Icon("flag"), Mood::Bad, text!("history.lost").to_owned()),
        (Some(Some(winner)), None) => (Icon("people"), Mood::Plain, text!("history.winner_won", winner)),
    };
    let title = format!("{verdict}{}", details.matchup());
    let detail = format!("{} · {}", details.title, age(details.time, cx));
    let bin = Rect::around(area.cut_right(TOUCH).center(), TOUCH, TOUCH);
    let row = Row { tint: Some(mood.color(ui.theme)), ..Row::new(Lead::Icon(icon), &title, &detail) };
    let opens = row.show(ui, area, label);
    let delete = label!("history.delete_what", what = label.words.to_lowercase());
    let deletes = Button::icon_only(delete.keyed(label.id), Icon("bin")).show(ui, bin);
    opens.then_some(Pick::Open).or(deletes.then_some(Pick::Delete))
}

fn age(time: i64, cx: &Context) -> String {
    let day = |time: i64| time.saturating_add(cx.clock.utc_offset().into()).div_euclid(86_400);
    match day(cx.clock.unix_time()) - day(time) {
        ..=0 => text!("history.today").to_owned(),
        1 => text!("history.yesterday").to_owned(),
        days => text!("history.days_ago", days),
    }
}

impl HistoryScreen {
    fn confirm_deletion(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((game, dialog)) = &mut self.deleting else { return };
        let buttons = [Button::new(label!("history.keep")), Button::primary(label!("common.delete"))];
        let Some(answer) =
            dialog.ask(ui, text!("history.delete_this_game"), text!("history.it_cannot_be_brought"), &buttons)
        else {
            return;
        };
        if answer == Answer::Button(1) {
            games::delete(&mut cx.store, game);
            self.resume(cx);
        }
        self.deleting = None;
    }
}

impl Screen for HistoryScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let mut picked = None;
        let leaves = self.page.show(ui, area, text!("common.history"), |ui, column| {
            if self.history.details().any(|details| details.computer.is_some()) {
                ui.heading(column, text!("history.against_computer"));
                results_by_level(ui, column, &self.history);
            }
            if !self.unfinished.is_empty() {
                ui.heading(column, text!("history.in_progress"));
            }
            for (number, game) in (1..).zip(&self.unfinished) {
                if let Some(pick) =
                    game_row(ui, column, label!("history.game_in_progress", number).keyed(number), &game.details, cx)
                {
                    picked = Some((pick, game.clone()));
                }
            }
            ui.heading(column, text!("history.finished"));
            if self.history.len() == 0 {
                ui.paragraph(column, text!("history.games_that_you_finish"), BODY, ui.theme.muted, Align::Left);
            }
            for (index, details) in self.history.details().enumerate() {
                if let Some(pick) = game_row(
                    ui,
                    column,
                    label!("history.game_number", number = self.history.len() - index).keyed(index),
                    details,
                    cx,
                ) {
                    picked = self.history.game(index).map(|game| (pick, game));
                }
            }
        });
        if Button::new(label!("common.paste_game")).icon(Icon("paste")).show(ui, footer) {
            cx.request(Request::Paste);
        }
        match picked {
            Some((Pick::Open, game)) => cx.open_saved(&game.id),
            Some((Pick::Delete, game)) => self.deleting = Some((game, Dialog::default())),
            None if leaves => cx.close(),
            None => {}
        }
        self.confirm_deletion(ui, cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.unfinished = games::unfinished(&mut cx.store);
        self.history = cx.store.load();
    }
}
