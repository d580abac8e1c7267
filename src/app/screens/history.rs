//! Games in progress, results by level, and every finished game.

use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::{self, Details, History, StoredGame};
use crate::app::saves::sync;
use crate::app::table::Mood;
use crate::core::search::Level;
use crate::strings::level_name;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, RADIUS, STRONG, TOUCH};
use crate::ui::widgets::{Answer, Button, Dialog, Lead, Page, Row};
use crate::ui::{Align, Icon, Label, Ui};

/// A narrower row has no room for the number of moves.
const NARROW: f32 = 320.0;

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

fn results_by_level(ui: &mut Ui, column: &mut Rect, history: &History) {
    for &level in Level::ALL {
        let [won, drawn, lost] = history.results(level);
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
    let (icon, mood, verdict) = match (details.result.map(|result| result.winner), details.player_won()) {
        (None, _) => (Icon("play"), Mood::Plain, String::new()),
        (Some(None), _) => (Icon("people"), Mood::Caution, text!("history.draw").to_owned()),
        (_, Some(true)) => (Icon("star"), Mood::Good, text!("history.won").to_owned()),
        (_, Some(false)) => (Icon("flag"), Mood::Bad, text!("history.lost").to_owned()),
        (Some(Some(winner)), None) => (Icon("people"), Mood::Plain, text!("history.winner_won", winner)),
    };
    let variation = if details.is_variation { text!("history.variation") } else { "" };
    let players = match details.names.as_ref().filter(|_| details.online.is_none()) {
        Some([white, black]) => text!("history.white_against_black", white, black),
        None => details.matchup(),
    };
    let title = format!("{verdict}{variation}{players}");
    let length = match details.actions.div_ceil(2) {
        1 => text!("history.one_move").to_owned(),
        moves => text!("history.moves", moves),
    };
    let (when, map) = (when(details.time, cx), &details.title);
    let detail = if area.w < NARROW { format!("{when} · {map}") } else { format!("{when} · {length} · {map}") };
    let bin = Rect::around(area.cut_right(TOUCH).center(), TOUCH, TOUCH);
    let row = Row { tint: Some(mood.color(ui.theme)), ..Row::new(Lead::Icon(icon), &title, &detail) };
    let opens = row.show(ui, area, label);
    let delete = label!("history.delete_what", what = label.words.to_lowercase());
    let deletes = Button::icon_only(delete.keyed(label.id), Icon("bin")).show(ui, bin);
    opens.then_some(Pick::Open).or(deletes.then_some(Pick::Delete))
}

fn when(time: i64, cx: &Context) -> String {
    let local = |time: i64| time.saturating_add(cx.clock.utc_offset().into());
    let minutes = local(time).rem_euclid(86_400) / 60;
    let (hour, minute) = (minutes / 60, format!("{:02}", minutes % 60));
    match local(cx.clock.unix_time()).div_euclid(86_400) - local(time).div_euclid(86_400) {
        ..=0 => text!("history.today", hour, minute),
        1 => text!("history.yesterday", hour, minute),
        days => text!("history.days_ago", days, hour, minute),
    }
}

/// Lays out only the rows near the screen, so that a long history costs no more than a short one.
fn finished_rows(ui: &mut Ui, column: &mut Rect, history: &mut History, cx: &mut Context) -> Option<(Pick, String)> {
    let (count, pitch) = (history.len(), Row::HEIGHT + GAP);
    let list = column.cut_top(count as f32 * pitch);
    let first = ((ui.screen.y - ui.screen.h - list.y) / pitch).max(0.0) as usize;
    let mut picked = None;
    for index in (first..count).take((3.0 * ui.screen.h / pitch) as usize + 2) {
        let mut area = Rect { y: list.y + index as f32 * pitch, h: pitch, ..list };
        if !ui.is_visible(area) {
            continue;
        }
        let Some((id, details)) = history.row(&mut cx.store, index) else { break };
        let number = count - index;
        if let Some(pick) = game_row(ui, &mut area, label!("history.game_number", number).keyed(index), details, cx) {
            picked = Some((pick, id.clone()));
        }
    }
    picked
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
            sync::delete_game(&mut cx.store, game);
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
            if Level::ALL.iter().any(|&level| self.history.results(level) != [0; 3]) {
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
                    picked = Some((pick, game.id.clone()));
                }
            }
            ui.heading(column, text!("history.finished"));
            if self.history.len() == 0 {
                ui.paragraph(column, text!("history.games_that_you_finish"), BODY, ui.theme.muted, Align::Left);
            }
            picked = finished_rows(ui, column, &mut self.history, cx).or(picked.take());
        });
        if Button::new(label!("common.paste_game")).icon(Icon("paste")).show(ui, footer) {
            cx.request(Request::Paste);
        }
        match picked.map(|(pick, id)| (pick, games::find(&mut cx.store, &id))) {
            Some((Pick::Open, Some(game))) => cx.open_saved(&game.id),
            Some((Pick::Delete, Some(game))) => self.deleting = Some((game, Dialog::default())),
            // Another window has deleted it.
            Some((_, None)) => self.resume(cx),
            None if leaves => cx.close(),
            None => {}
        }
        self.confirm_deletion(ui, cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.unfinished = games::unfinished(&mut cx.store);
        self.history = History::open(&mut cx.store);
    }
}
