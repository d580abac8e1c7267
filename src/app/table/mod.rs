//! The one play screen: a board with its players, a message, the move list and a toolbar.
//!
//! Its owner keeps the timeline and says what to show around it. The screen notices when the
//! timeline changes, and animates and sounds the change itself.

mod badge;
mod card;
mod chooser;
mod follower;
mod layout;
mod move_list;
mod pending;
mod present;
mod shop;
mod strips;
mod toolbar;

pub(super) use badge::{Badge, Standing};
pub(super) use card::{Card, Mood};
pub(super) use present::{Entry, Present, witnessed};
pub(super) use shop::Ware;
pub(super) use strips::{Banner, Seat, Strips};
pub(super) use toolbar::Tool;

use crate::app::kit::context::Context;
use crate::core::{Side, Timeline};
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

/// What the owner wants shown in this pass. `C` names its tools.
pub(super) struct Spec<C> {
    pub title: String,
    /// The side that the player may act for. While it is not that side's turn, an action is queued.
    pub mover: Option<Side>,
    pub strips: Strips,
    /// Shown unless a piece is selected or an action awaits confirmation.
    pub card: Card,
    pub marks: Vec<Mark>,
    pub tools: Vec<Tool<C>>,
    /// Puts an Options button in the header, which gives this command.
    pub options: Option<C>,
    /// Shows the move list, and adds Previous and Next to the toolbar.
    pub move_list: bool,
    /// A mark for each action in the move list, such as "??".
    pub annotations: Vec<Option<(&'static str, Mood)>>,
    /// Room for the owner to draw in, at `Play::tray`.
    pub tray_height: f32,
    pub across_table: bool,
    /// Whose eyes the game is seen through; `None` sees everything.
    pub viewer: Option<Side>,
    /// Whose shop is shown, in a game that has one.
    pub shopper: Option<Side>,
}

impl<C> Spec<C> {
    pub fn new(title: impl Into<String>, card: Card) -> Spec<C> {
        Spec {
            title: title.into(),
            mover: None,
            strips: Strips::None,
            card,
            marks: Vec::new(),
            tools: Vec::new(),
            options: None,
            move_list: false,
            annotations: Vec::new(),
            tray_height: 0.0,
            across_table: false,
            viewer: None,
            shopper: None,
        }
    }
}

/// What the player asked for.
pub(super) enum Wish<A, C> {
    Leave,
    /// A legal action for the side to move, confirmed if it had to be.
    Act(A),
    Command(C),
}

/// The tools that the play screen handles itself.
#[derive(Clone, Copy)]
enum OwnTool<C> {
    Show(usize),
    Confirm,
    Cancel,
    Owners(C),
}

pub(super) struct Play<G: Present> {
    /// The side at the bottom of the board.
    pub bottom: Side,
    /// Where the tray was laid out in the last pass.
    pub tray: Rect,
    board: Board,
    follower: Follower,
    pending: Option<Pending<G::Action>>,
    chooser: Option<Chooser<G::Action>>,
    shop: Shop,
    purses: [PurseWatch; 2],
    moves: MoveList,
    /// A card too long for its place, opened to be read.
    reading: Option<(Card, Dialog)>,
}

impl<G: Present> Play<G> {
    pub fn new(timeline: &Timeline<G>, bottom: Side) -> Play<G> {
        Play {
            bottom,
            tray: Rect::default(),
            board: Board::default(),
            follower: Follower::new(timeline),
            pending: None,
            chooser: None,
            shop: Shop::default(),
            purses: Default::default(),
            moves: MoveList::default(),
            reading: None,
        }
    }

    /// How many actions lead to the position on the board.
    pub fn shown(&self, timeline: &Timeline<G>) -> usize {
        self.follower.wanted(timeline)
    }

    /// Shows the position after `count` actions, until the timeline changes.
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
        timeline: &Timeline<G>,
        mut spec: Spec<C>,
    ) -> Option<Wish<G::Action, C>> {
        if self.follower.follow(timeline, spec.viewer, &mut self.board, cx) {
            self.pending.take_if(|pending| pending.reason != Reason::Queued);
        }
        spec.mover = spec.mover.filter(|_| timeline.outcome().is_none());
        self.pending.take_if(|_| spec.mover.is_none());
        self.chooser.take_if(|_| spec.mover.is_none());
        let (shown, latest) = (self.shown(timeline), timeline.plies().len());
        let offers = self.offers(timeline, spec.mover.filter(|_| shown == latest));
        let position = timeline.position_after(shown);
        let wares = spec.shopper.map(|side| timeline.rules().wares(position, side)).unwrap_or_default();
        let model = self.model(timeline, &spec, &offers, &wares, cx);
        let layout = Layout::new(ui.safe, &model, &spec, ui.scene.scale);
        self.tray = layout.tray;

        let mut wish = self.header(ui, layout.header, &spec, timeline.rules().countdown(position));
        let standings = Side::BOTH.map(|side| timeline.rules().standing(position, side, spec.viewer));
        for (watch, standing) in self.purses.iter_mut().zip(&standings) {
            let amount = standing.purse.as_ref().and_then(|&(_, amount)| amount);
            watch.follow(amount, ui.now, cx.settings().animation.seconds() > 0.0);
        }
        let standings = [0, 1].map(|index| (&standings[index], &self.purses[index]));
        spec.strips.show(ui, layout.strips, timeline, shown, &model, standings);
        if let Some(index) = shown.checked_sub(1) {
            let spoken = timeline.rules().entry(&witnessed(timeline, index, spec.viewer)).spoken;
            ui.announce(&format!("{shown}. {spoken}."));
        }
        self.card(ui, layout.card, timeline, &spec, &model, &wares);
        if let Some(count) =
            layout.moves.and_then(|area| self.moves.show(ui, area, timeline, shown, &spec.annotations, spec.viewer))
        {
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
            if shown < latest && spec.mover.is_some() {
                self.look_at(latest);
            }
        }
        let is_fresh = self.queue(ui, timeline, &offers, chosen);
        if is_fresh {
            cx.tick_in_hand();
        }
        self.reader(ui);
        wish.or_else(|| self.release_queued(ui, cx, timeline, spec.mover, is_fresh).map(Wish::Act))
    }

    fn offers(&self, timeline: &Timeline<G>, mover: Option<Side>) -> Vec<(Offer, G::Action)> {
        let rules = timeline.rules();
        match mover {
            Some(side) if side == timeline.side_to_move() => rules.offers(timeline.position()),
            Some(_) => {
                rules.out_of_turn(timeline.position()).map(|position| rules.offers(&position)).unwrap_or_default()
            }
            None => Vec::new(),
        }
    }

    fn model<C>(
        &self,
        timeline: &Timeline<G>,
        spec: &Spec<C>,
        offers: &[(Offer, G::Action)],
        wares: &[Ware],
        cx: &Context,
    ) -> BoardModel {
        let (rules, shown) = (timeline.rules(), self.shown(timeline));
        let mut model = rules.board_for(timeline.position_after(shown), spec.viewer);
        model.wares = wares.iter().map(|ware| (ware.slot, ware.figure.clone())).collect();
        model.offers = offers.iter().map(|&(offer, _)| offer).collect();
        model.movable = spec.mover.filter(|_| shown == timeline.plies().len());
        model.last_action = shown
            .checked_sub(1)
            .map(|index| rules.touched(&witnessed(timeline, index, spec.viewer)))
            .unwrap_or_default();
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
        timeline: &Timeline<G>,
        spec: &Spec<C>,
        model: &BoardModel,
        wares: &[Ware],
    ) {
        let (shown, latest) = (self.shown(timeline), timeline.plies().len());
        let about_piece = || match self.board.focus() {
            Some(square) if model.fog.contains(&square) => {
                Some(Card::new(Icon("eye"), text!("game.you_cannot_see", square), text!("game.you_see_what")))
            }
            Some(square) => timeline.rules().describe(timeline.position_after(shown), square),
            None => wares.iter().find(|ware| Some(ware.slot) == self.board.ware()).map(|ware| ware.card.clone()),
        };
        let about_past = || {
            let title = text!("game.looking_back_of", shown, latest);
            (shown < latest && spec.mover.is_some())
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
