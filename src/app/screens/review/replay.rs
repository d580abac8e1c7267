//! A fault's line, played out on the board an action at a time.

use super::seats;
use crate::app::kit::context::{Context, Screen};
use crate::app::table::{Card, Spec, Table, Tool, Wish};
use crate::app::variants::Playable;
use crate::core::play::SeatView;
use crate::core::{Side, Timeline};
use crate::ui::{Icon, Ui};

/// Between one action's landing and the next.
const BEAT: f64 = 0.7;

/// A game that is shown from some action on, and plays itself to its end.
pub(super) struct Replay<G: Playable> {
    pub view: SeatView<G>,
    whole: Timeline<G>,
    next_at: f64,
}

impl<G: Playable> Replay<G> {
    pub fn new(whole: Timeline<G>, count: usize, cx: &Context) -> Replay<G> {
        Replay { view: SeatView::in_hindsight(&whole.cut_at(count), None), whole, next_at: cx.now + BEAT }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let (count, length) = (self.view.plies.len(), self.whole.plies().len());
        if count < length && cx.now >= self.next_at {
            self.view = SeatView::in_hindsight(&self.whole.cut_at(count + 1), None);
            self.next_at = cx.now + cx.settings().animation.seconds() + BEAT;
        }
        if count < length {
            cx.wake_by(self.next_at);
        }
    }
}

#[derive(Clone, Copy)]
enum Command {
    Again,
    Done,
}

pub(super) struct ReplayScreen<G: Playable> {
    replay: Replay<G>,
    first: usize,
    table: Table<G>,
    card: Card,
    names: [String; 2],
}

impl<G: Playable> ReplayScreen<G> {
    pub fn new(line: Timeline<G>, first: usize, card: Card, names: [String; 2], bottom: Side, cx: &Context) -> Self {
        let replay = Replay::new(line, first, cx);
        ReplayScreen { table: Table::new(&replay.view, bottom), replay, first, card, names }
    }
}

impl<G: Playable> Screen for ReplayScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let spec = Spec {
            strips: seats(&self.names),
            tools: vec![
                Tool::new(label!("review.again"), Icon("retry"), Command::Again),
                Tool::primary(label!("common.done"), Icon("check"), Command::Done),
            ],
            move_list: true,
            ..Spec::new(text!("review.best_play_from_here"), self.card.clone())
        };
        match self.table.show(ui, cx, &self.replay.view, spec) {
            Some(Wish::Command(Command::Again)) => {
                self.replay = Replay::new(self.replay.whole.clone(), self.first, cx);
                cx.wake_by(cx.now);
            }
            Some(Wish::Leave | Wish::Command(Command::Done)) => cx.close(),
            Some(Wish::Act(_)) | None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.replay.update(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.wake_by(cx.now);
    }
}
