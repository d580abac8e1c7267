//! The one play surface: a board with its players, a message, the move list and a toolbar.
//!
//! It is given a seat's view, never the game itself, and reports what the player chose. It notices when the
//! view changes, and animates and sounds the change itself.

mod badge;
mod card;
mod chooser;
mod clock_face;
mod follower;
mod layout;
mod move_list;
mod pending;
mod present;
mod shop;
mod spec;
mod strips;
mod toolbar;

pub(super) use badge::{Badge, Standing};
pub(super) use card::{Card, Mood};
pub(super) use clock_face::ClockFace;
pub(super) use present::{Entry, Present};
pub(super) use shop::Ware;
pub(super) use spec::{Aside, Spec, Wish};
pub(super) use strips::{Banner, Nameplate, Strips};
pub(super) use toolbar::Tool;

use crate::app::kit::context::Context;
use crate::core::Side;
use crate::core::play::SeatView;
use crate::ui::board::{Board, BoardModel, Mark, Offer, Tone};
use crate::ui::geometry::Rect;
use crate::ui::input::Key;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::{Icon, Id, Ui};
use badge::PurseWatch;
use chooser::Chooser;
use follower::Follower;
use layout::Layout;
use move_list::MoveList;
use pending::{Pending, Reason};
use shop::Shop;

/// The tools that the table handles itself.
#[derive(Clone, Copy)]
enum OwnTool<C> {
    Show(usize),
    Confirm,
    Cancel,
    Owners(C),
}

pub(super) struct Table<G: Present> {
    /// The side at the bottom of the board.
    pub bottom: Side,
    /// Where the tray was laid out in the last pass.
    pub tray: Rect,
    board: Board,
    follower: Follower<G>,
    pending: Option<Pending<G::Action>>,
    chooser: Option<Chooser<G::Action>>,
    shop: Shop,
    purses: [PurseWatch; 2],
    moves: MoveList,
    /// A card too long for its place, opened to be read.
    reading: Option<(Card, Dialog)>,
}

impl<G: Present> Table<G> {
    pub fn new(view: &SeatView<G>, bottom: Side) -> Table<G> {
        Table {
            bottom,
            tray: Rect::default(),
            board: Board::default(),
            follower: Follower::new(view),
            pending: None,
            chooser: None,
            shop: Shop::default(),
            purses: Default::default(),
            moves: MoveList::default(),
            reading: None,
        }
    }

    /// How many actions lead to the position on the board.
    pub fn shown(&self, view: &SeatView<G>) -> usize {
        self.follower.wanted(view)
    }

    /// Shows the position after `count` actions, until the view changes.
    pub fn look_at(&mut self, count: usize) {
        self.follower.look_at(count);
        self.forget_input();
    }

    /// Drops the selection and any action that is queued or unconfirmed.
    pub fn forget_input(&mut self) {
        self.board.clear_selection();
        self.pending = None;
        self.chooser = None;
    }

    /// Plays the latest action again, for a player who has not seen it.
    pub fn replay_latest(&mut self) {
        self.follower.replay_latest();
        self.forget_input();
    }

    pub fn show<C: Copy>(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        view: &SeatView<G>,
        mut spec: Spec<C>,
    ) -> Option<Wish<G::Action, C>> {
        if self.follower.follow(view, spec.is_overheard, &mut self.board, cx) {
            self.pending.take_if(|pending| pending.reason != Reason::Queued);
        }
        spec.can_act &= view.outcome.is_none() && view.viewer.is_some();
        self.pending.take_if(|_| !spec.can_act);
        self.chooser.take_if(|_| !spec.can_act);
        let (shown, latest) = (self.shown(view), view.plies.len());
        let offers = if spec.can_act && shown == latest { offers_of(view) } else { Vec::new() };
        let position = view.position_after(shown);
        let wares = view.viewer.map(|side| view.rules.wares(position, side)).unwrap_or_default();
        let model = self.model(view, &spec, &offers, &wares, cx);
        let layout = Layout::new(ui.safe, &model, &spec, ui.scene.scale);
        self.tray = layout.tray;

        let mut wish = self.header(ui, layout.header, &spec, view.rules.countdown(position));
        let standings = Side::BOTH.map(|side| view.rules.standing(position, side));
        for (watch, standing) in self.purses.iter_mut().zip(&standings) {
            let amount = standing.purse.as_ref().and_then(|&(_, amount)| amount);
            watch.follow(amount, ui.now, cx.settings().animation.seconds() > 0.0);
        }
        let standings = [0, 1].map(|index| (&standings[index], &self.purses[index]));
        spec.strips.show(ui, layout.strips, view, shown, &model, standings);
        if let Some(index) = shown.checked_sub(1) {
            let spoken = G::entry(view, index).spoken;
            ui.announce(&format!("{shown}. {spoken}."));
        }
        let mut card = layout.card;
        wish = spec.aside.as_ref().and_then(|aside| aside.show(ui, &mut card)).map(Wish::Command).or(wish);
        self.card(ui, card, view, &spec, &model, &wares);
        if let Some(count) = layout.moves.and_then(|area| self.moves.show(ui, area, view, shown, &spec.annotations)) {
            self.look_at(count);
        }
        let tool = toolbar::show(ui, layout.toolbar, &self.tools(&spec, shown, latest));
        match tool.or_else(|| self.key_tool(ui, &spec, shown, latest)) {
            Some(OwnTool::Show(count)) => self.look_at(count),
            Some(OwnTool::Confirm) => wish = self.pending.take().map(|pending| Wish::Act(pending.action)),
            Some(OwnTool::Cancel) => self.pending = None,
            Some(OwnTool::Owners(command)) => wish = Some(Wish::Command(command)),
            None => {}
        }
        let touched = self.shop.show(ui, layout.shop, &wares, self.board.ware(), &model);
        let dropped =
            touched.and_then(|(slot, gesture)| self.board.touch_ware(ui, layout.board, &model, slot, gesture));
        // Last, so that a dragged piece passes over everything else.
        let chosen = self.board.show(ui, layout.board, &model).or(dropped);
        if self.board.focus().is_some() || self.board.ware().is_some() {
            self.pending = None;
            if shown < latest && spec.can_act {
                self.look_at(latest);
            }
        }
        let is_fresh = self.queue(ui, view, &offers, chosen);
        if is_fresh {
            cx.tick_in_hand();
        }
        self.reader(ui);
        wish.or_else(|| self.release_queued(ui, cx, view, is_fresh).map(Wish::Act))
    }

    fn model<C>(
        &self,
        view: &SeatView<G>,
        spec: &Spec<C>,
        offers: &[(Offer, G::Action)],
        wares: &[Ware],
        cx: &Context,
    ) -> BoardModel {
        let (rules, shown) = (&view.rules, self.shown(view));
        let mut model = rules.board(view.position_after(shown));
        model.wares = wares.iter().map(|ware| (ware.slot, ware.figure.clone())).collect();
        model.offers = offers.iter().map(|&(offer, _)| offer).collect();
        model.movable = view.viewer.filter(|_| spec.can_act && shown == view.plies.len());
        model.last_action = shown.checked_sub(1).map(|index| rules.touched(&view.plies[index])).unwrap_or_default();
        model.marks.extend(&spec.marks);
        model.marks.extend(self.pending.as_ref().map(|pending| Mark::Arrow(pending.offer, Tone::Plan)));
        model.bottom = self.bottom;
        model.across_table = spec.across_table;
        model.coordinates = cx.settings().coordinates;
        model
    }

    fn header<C: Copy>(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        spec: &Spec<C>,
        countdown: Option<Badge>,
    ) -> Option<Wish<G::Action, C>> {
        if self.pending.is_some() && ui.back() {
            self.pending = None;
        }
        let options = spec.options.filter(|_| {
            let button = Rect::around(area.cut_right(TOUCH + 4.0).center(), TOUCH, TOUCH);
            Button::icon_only(label!("common.options"), Icon("more")).show(ui, button)
        });
        if let Some(badge) = countdown {
            let font = Font::bold(if area.w < 260.0 { 13.0 } else { 15.0 });
            area.cut_right(if spec.options.is_some() { 0.0 } else { GAP });
            let place = area.cut_right(badge.width(font));
            badge.draw(ui, place, font, ui.theme.text);
            ui.status(place, &badge.spoken);
        }
        ui.header(area, &spec.title).then_some(Wish::Leave).or(options.map(Wish::Command))
    }

    fn card<C>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        view: &SeatView<G>,
        spec: &Spec<C>,
        model: &BoardModel,
        wares: &[Ware],
    ) {
        let (shown, latest) = (self.shown(view), view.plies.len());
        let about_piece = || match self.board.focus() {
            _ if spec.is_urgent => None,
            Some(square) if model.fog.contains(&square) => {
                Some(Card::new(Icon("eye"), text!("game.you_cannot_see", square), text!("game.you_see_what")))
            }
            Some(square) => view.rules.describe(view.position_after(shown), square),
            None => wares.iter().find(|ware| Some(ware.slot) == self.board.ware()).map(|ware| ware.card.clone()),
        };
        let about_past = || {
            let title = text!("game.looking_back_of", shown, latest);
            (shown < latest && spec.can_act)
                .then(|| Card::new(Icon("history"), title, text!("game.tap_board_to_return")))
        };
        let own = self.pending.as_ref().map(|pending| pending.card(model)).or_else(about_piece).or_else(about_past);
        let card = own.as_ref().unwrap_or(&spec.card);
        if card.show(ui, area) {
            self.reading = Some((card.clone(), Dialog::default()));
        }
    }

    fn reader(&mut self, ui: &mut Ui) {
        self.reading.take_if(|(card, dialog)| {
            dialog.ask(ui, &card.title, &card.body, &[Button::primary(label!("common.ok"))]).is_some()
        });
    }

    fn tools<C: Copy>(&self, spec: &Spec<C>, shown: usize, latest: usize) -> Vec<Tool<OwnTool<C>>> {
        if let Some(label) = self.pending.as_ref().and_then(Pending::confirmation) {
            return vec![
                Tool::plain(label!("common.cancel"), Icon("close"), OwnTool::Cancel),
                Tool::primary(Id::new("confirm").saying(label), Icon("check"), OwnTool::Confirm),
            ];
        }
        let mut tools: Vec<_> = spec.tools.iter().map(|tool| tool.map(OwnTool::Owners)).collect();
        if spec.move_list && tools.iter().filter(|tool| tool.is_wide()).count() < 2 {
            tools.push(
                Tool::new(label!("common.previous"), Icon("previous"), OwnTool::Show(shown.saturating_sub(1)))
                    .enabled(shown > 0),
            );
            tools
                .push(Tool::new(label!("common.next"), Icon("next"), OwnTool::Show(shown + 1)).enabled(shown < latest));
        }
        tools
    }

    fn key_tool<C>(&self, ui: &mut Ui, spec: &Spec<C>, shown: usize, latest: usize) -> Option<OwnTool<C>> {
        if self.pending.as_ref().and_then(Pending::confirmation).is_some() {
            return ui.spare_key(Key::Enter).then_some(OwnTool::Confirm);
        }
        let (earlier, later) = (shown.saturating_sub(1), shown + 1);
        let steps = [(Key::PageUp, earlier), (Key::PageDown, later), (Key::Home, 0), (Key::End, latest)];
        let step = steps.into_iter().find(|&(key, _)| spec.move_list && ui.key(key));
        let arrow = || {
            [(Key::Left, earlier), (Key::Right, later)]
                .into_iter()
                .find(|&(key, _)| spec.move_list && ui.spare_key(key))
        };
        step.or_else(arrow).map(|(_, count)| OwnTool::Show(count))
    }
}

/// What the viewer may play, or else queue.
fn offers_of<G: Present>(view: &SeatView<G>) -> Vec<(Offer, G::Action)> {
    view.rules.offers(view.position(), if view.viewer == Some(view.turn) { &view.legal } else { &view.queueable })
}
