//! The gallery: every piece set, board skin and effect pack, with how to get it. None changes play.

mod card;
mod reward;
#[cfg(test)]
mod tests;

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::table::Present;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Square};
use crate::ui::board::{Board, BoardModel, Flourish};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, MARGIN};
use crate::ui::widgets::{HEADER, Lead, Scroll};
use crate::ui::{Icon, Label, Ui};
use card::State;
use reward::{Reward, Shelf};
#[cfg(test)]
pub(in crate::app) use tests::tour;

const TITLE: Label = label!("gallery.gallery");
const SHELVES: [(Label, Shelf); 3] = [
    (label!("common.pieces_label"), Shelf::Pieces),
    (label!("gallery.boards"), Shelf::Boards),
    (label!("gallery.effects"), Shelf::Effects),
];
/// The length of a move, which sets the pace of a sample of effects.
const PACE_SECONDS: f64 = 0.3;

struct Gallery {
    shelf: Shelf,
    earned: Vec<Reward>,
    /// The ids of those that the player had not seen before this visit.
    fresh: Vec<&'static str>,
    /// A locked one that the board shows.
    tried: Option<Reward>,
    model: BoardModel,
    board: Board,
    scroll: Scroll,
}

/// A way in that says how much has been earned.
pub(super) fn entry(cx: &mut Context) -> MenuEntry {
    let total = Reward::all().iter().filter(|reward| reward.feat.is_some()).count();
    let detail = text!("gallery.count_earned", count = Reward::earned(cx).len(), total);
    MenuEntry::row(Lead::Icon(Icon("star")), TITLE, detail, open)
}

/// The menu offers the gallery only while something new waits there.
pub(super) fn news(cx: &mut Context) -> Option<MenuEntry> {
    let count = Reward::earned(cx).iter().filter(|reward| reward.is_new(cx.settings())).count();
    (count > 0).then(|| MenuEntry::tile(Lead::Icon(Icon("star")), TITLE, text!("gallery.count_new", count), open))
}

fn open(cx: &mut Context) {
    let (rules, earned) = (Rules::classic(), Reward::earned(cx));
    let fresh: Vec<&Reward> = earned.iter().filter(|reward| reward.is_new(cx.settings())).collect();
    let shelf = fresh.first().map(|reward| reward.shelf).unwrap_or_default();
    let fresh: Vec<&str> = fresh.iter().map(|reward| reward.id).collect();
    if !fresh.is_empty() {
        cx.change_settings(|settings| settings.seen_rewards.extend(fresh.iter().map(|&id| id.to_owned())));
    }
    let model = rules.board(&rules.start());
    cx.open(Gallery { shelf, earned, fresh, tried: None, model, board: Board::default(), scroll: Scroll::default() });
}

impl Gallery {
    fn state(&self, reward: Reward) -> State {
        match reward.id {
            id if self.fresh.contains(&id) => State::New,
            id if reward.feat.is_none() || self.earned.iter().any(|earned| earned.id == id) => State::Owned,
            id if self.tried.is_some_and(|tried| tried.id == id) => State::Tried,
            _ => State::Locked,
        }
    }

    /// Wears it, or if it is locked only shows it.
    fn choose(&mut self, reward: Reward, cx: &mut Context) {
        self.tried = matches!(self.state(reward), State::Locked | State::Tried).then_some(reward);
        if self.tried.is_none() {
            cx.change_settings(|settings| reward.wear(settings));
        }
        self.board.end_flourishes();
        if let Some((middle, goal)) = Square::new(2, 2).zip(Square::new(2, 4)).filter(|_| self.shelf == Shelf::Effects)
        {
            self.board.flourish([Flourish::Triumph(middle)], cx.now, PACE_SECONDS);
            self.board.flourish([Flourish::River(goal)], cx.now + 1.5, PACE_SECONDS);
        }
    }

    fn shelves(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let mut tabs = area.cut_top(48.0 + GAP).inset(MARGIN, 0.0);
        let first_tab = Rect { h: 48.0, ..tabs };
        if ui.choices(&mut tabs, &SHELVES, SHELVES.len(), &mut self.shelf) {
            (self.tried, self.scroll) = (None, Scroll::default());
        }
        for ((_, shelf), tab) in SHELVES.into_iter().zip(first_tab.columns(SHELVES.len(), GAP)) {
            if self.earned.iter().any(|reward| reward.shelf == shelf && self.fresh.contains(&reward.id)) {
                ui.disc({ tab }.cut_right(22.0).cut_top(22.0).center(), 8.0, ui.theme.caution);
            }
        }
        let on_shelf = Reward::all().into_iter().filter(|reward| reward.shelf == self.shelf);
        let cards: Vec<(Reward, State)> = on_shelf.map(|reward| (reward, self.state(reward))).collect();
        let mut chosen = None;
        self.scroll.vertical(ui, area, label!("widgets.page"), |ui, column| {
            (column.x, column.w) = (column.x + MARGIN, column.w - 2.0 * MARGIN);
            for (reward, state) in cards {
                if card::show(ui, column, reward, state) {
                    chosen = Some(reward);
                }
            }
            column.cut_top(GAP);
        });
        chosen.into_iter().for_each(|reward| self.choose(reward, cx));
    }
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_sideways = ui.safe.w > ui.safe.h;
        let mut area = ui.safe.narrowed_to(if is_sideways { 1080.0 } else { 560.0 });
        let mut stand = if is_sideways { area.cut_left((area.w / 2.0).min(area.w - 320.0)) } else { area };
        if ui.header(stand.cut_top(HEADER), TITLE.words) {
            cx.close();
        }
        if is_sideways {
            area.cut_top(GAP);
        } else {
            area = stand;
            stand = area.cut_top(0.36 * area.h);
        }
        self.shelves(ui, cx, area);
        stand.cut_bottom(GAP);
        let mut draw = |ui: &mut Ui| self.board.portrait(ui, stand.inset(MARGIN, GAP), &self.model);
        match self.tried {
            Some(reward) => reward.try_on(ui, draw),
            None => draw(ui),
        }
    }
}
