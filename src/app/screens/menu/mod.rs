//! The first screen.

mod grid;

use super::history::HistoryScreen;
use super::new_game::NewGame;
use super::seating::Opponent;
use super::settings::SettingsScreen;
use super::story::art;
use super::{chess_gold, link_games, online, story, workshop};
use crate::app::host::{Request, Track};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::games::{self, StoredGame};
use crate::app::screens::rules::HowToPlay;
use crate::core::sorting::Sorting;
use crate::core::story::chapter::Background;
use crate::core::wachesaw::Rules;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN, SMALL};
use crate::ui::widgets::{Button, Lead, Scroll};
use crate::ui::{Align, Icon, Label, Ui};
use grid::Grid;

const TAGLINE: &str = text!("menu.happy_hunting_or_place");
const FOOTER: f32 = 52.0;
/// Behind the name, whatever the sky.
const SHADE: Color = Color::rgb(0x0c1c24);
/// A window this much wider than it is tall has the picture beside the list.
const SIDEWAYS: f32 = 1.15;
/// The least room for the name, on the picture.
const MASTHEAD: f32 = 84.0;

pub(in crate::app) struct Menu {
    /// The next step, then the rows, then the tiles.
    entries: Vec<MenuEntry>,
    /// Where the player is in the story.
    scene: Background,
    scroll: Scroll,
    turns_due: usize,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Menu {
        Menu { entries: entries(cx), scene: story::present_scene(cx), scroll: Scroll::default(), turns_due: 0 }
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect, grid: Grid) {
        let chosen =
            self.scroll.vertical(ui, area, label!("menu.menu"), |ui, column| grid.show(ui, column, &self.entries));
        if let Some(index) = chosen {
            (self.entries[index].open)(cx);
        }
    }

    /// The picture is above the list, and fills the room that the list leaves.
    fn upright(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut column = ui.safe.narrowed_to(520.0);
        let grid = Grid::new(column.w, ui.safe.h >= 700.0);
        let links = column.cut_bottom(FOOTER);
        let list = column.cut_bottom(grid.height(&self.entries).min(column.h - MASTHEAD));
        let picture = Rect { h: list.y - ui.screen.y + 56.0, ..ui.screen };
        // What is hidden behind the list is only water, and the name gains sky.
        art::scene(ui, Rect { h: 1.22 * picture.h, ..picture }, self.scene);
        art::sink(ui, picture, (0.25 * picture.h).max(72.0), ui.theme.background);
        masthead(ui, column);
        self.list(ui, cx, list, grid);
        footer(ui, cx, links);
    }

    /// The picture is beside the list.
    fn sideways(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut rest = ui.safe;
        let side = rest.cut_right((0.42 * rest.w).clamp(374.0, 440.0).min(0.66 * rest.w)).inset(0.0, GAP / 2.0);
        let grid = Grid::new(side.w, side.h >= 520.0);
        let picture = Rect { w: side.x - ui.screen.x, ..ui.screen };
        art::scene(ui, picture, self.scene);
        let links = rest.cut_bottom(FOOTER + GAP / 2.0).cut_top(FOOTER).narrowed_to(420.0);
        art::sink(ui, Rect { h: links.y + GAP - picture.y, ..picture }, 72.0, ui.theme.panel);
        ui.clipped(picture, |ui| masthead(ui, rest));
        self.list(ui, cx, Rect::around(side.center(), side.w, grid.height(&self.entries).min(side.h)), grid);
        footer(ui, cx, links);
    }
}

/// The name, in the sky at the top of `area`.
fn masthead(ui: &mut Ui, mut area: Rect) {
    const BLUR: f32 = 56.0;
    let is_roomy = area.w > 360.0 && area.h > 300.0;
    let (title, tagline) = if is_roomy { (Font::bold(46.0), Font::regular(15.0)) } else { (Font::bold(32.0), SMALL) };
    area = area.inset(GAP, if is_roomy { 0.06 * area.h } else { GAP });
    let bottom = area.y + title.line_height() + tagline.height_of(TAGLINE, area.w) + MARGIN;
    // Only its lower edge is on the screen.
    let shade = Rect { h: bottom - ui.screen.y + BLUR, ..ui.screen }.shifted(point(0.0, -BLUR)).inset(-BLUR, 0.0);
    let color = SHADE.faded(if ui.theme.outlined_controls { 0.95 } else { 0.5 });
    ui.draw(Shape::Glow { rect: shade, radius: 0.0, blur: BLUR, color });
    ui.paragraph(&mut area, text!("menu.wachesaw"), title, Color::WHITE, Align::Center);
    ui.paragraph(&mut area, TAGLINE, tagline, Color::WHITE, Align::Center);
}

fn footer(ui: &mut Ui, cx: &mut Context, area: Rect) {
    type Open = fn(&mut Context);
    let links: [(Label, Icon, Open); 3] = [
        (label!("common.how_to_play"), Icon("help"), |cx| cx.open(HowToPlay::new(&Rules::classic()))),
        (label!("common.history"), Icon("history"), |cx| cx.open(HistoryScreen::default())),
        (label!("common.settings"), Icon("settings"), |cx| cx.open(SettingsScreen::default())),
    ];
    for ((label, icon, open), place) in links.into_iter().zip(area.inset(GAP / 2.0, 0.0).columns(links.len(), 0.0)) {
        if Button::tool(label, icon).show(ui, place) {
            open(cx);
        }
    }
}

fn entries(cx: &mut Context) -> Vec<MenuEntry> {
    let new_game = |opponent| {
        move |cx: &mut Context| {
            let screen = NewGame::new(Rules::classic(), opponent, cx);
            cx.open(screen);
        }
    };
    let unfinished = games::unfinished(&mut cx.store);
    let mut entries = Vec::from_iter(link_games::reminder(&unfinished));
    entries.extend(unfinished.iter().find(|game| game.details.is_at_hand()).map(resumption));
    entries.extend(story::menu_entries(cx));
    entries.push(super::rivals::menu_entry(cx));
    entries.push(MenuEntry::row(
        Lead::Icon(Icon("computer")),
        label!("common.play_computer"),
        text!("menu.six_levels"),
        new_game(Opponent::Computer),
    ));
    entries.push(online::menu_entry(cx));
    entries.push(MenuEntry::tile(
        Lead::Icon(Icon("people")),
        label!("common.two_players"),
        text!("menu.on_this_device"),
        new_game(Opponent::Friend),
    ));
    entries.extend(super::review::practice_entry(cx));
    entries.push(link_games::tile(&unfinished));
    entries.extend(chess_gold::menu_entries(cx));
    entries.push(super::challenges::menu_entry());
    entries.extend(workshop::menu_entries(cx));
    entries.extend(super::gallery::news(cx));
    entries.extend(super::home_screen::menu_entry(cx));
    let next_step = entries.iter().position(|entry| entry.may_lead).unwrap_or_default();
    entries[..=next_step].rotate_right(1);
    entries[1..].order_by(|entry| entry.is_tile);
    entries
}

fn resumption(game: &StoredGame) -> MenuEntry {
    let detail =
        text!("menu.matchup_move_number", matchup = game.details.matchup(), number = game.details.actions / 2 + 1);
    let id = game.id.clone();
    MenuEntry::row(Lead::Icon(Icon("play")), label!("common.continue"), detail, move |cx| cx.open_saved(&id))
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if ui.safe.w > ui.safe.h * SIDEWAYS {
            self.sideways(ui, cx);
        } else {
            self.upright(ui, cx);
        }
        if ui.back() {
            cx.request(Request::Leave);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let soonest = |entries: &[MenuEntry]| entries.iter().filter_map(|entry| entry.good_until).min();
        let has_news = std::mem::replace(&mut self.turns_due, online::turns_due(cx)) != self.turns_due;
        if has_news || soonest(&self.entries).is_some_and(|time| time <= cx.clock.unix_time()) {
            self.resume(cx);
        }
        soonest(&self.entries).into_iter().for_each(|time| cx.wake_at_date(time));
    }

    fn resume(&mut self, cx: &mut Context) {
        (self.entries, self.scene) = (entries(cx), story::present_scene(cx));
    }

    fn music(&self) -> Option<Track> {
        Some(art::track(self.scene))
    }
}
