//! Makes an animated picture of a game: one frame for each action, painted off screen in the player's own theme.

use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::core::Side;
use crate::ui::board::{Board, BoardModel};
use crate::ui::geometry::{Rect, rect};
use crate::ui::gif::Gif;
use crate::ui::scene::Scene;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL, STRONG};
use crate::ui::widgets::{Button, HEADER, Page};
use crate::ui::{Align, Icon, Ui};

const FILE_NAME: &str = "wachesaw-game.gif";
const SIZE: [u16; 2] = [540, 690];
/// Pixels to a point.
const SCALE: f32 = 1.5;
/// In hundredths of a second.
const EACH_FRAME: u16 = 90;
const LAST_FRAME: u16 = 400;

pub(super) struct Script {
    pub title: String,
    /// White's and Black's.
    pub names: [String; 2],
    pub result: Option<String>,
    pub actions: usize,
    /// The board after so many of them.
    pub board: Box<dyn Fn(usize) -> BoardModel>,
}

pub(super) struct Filming {
    script: Script,
    gif: Gif,
    /// How many frames it has.
    made: usize,
    /// The next of them, as the last pass laid it out.
    next: Option<Scene>,
}

impl Script {
    fn draw(&self, ui: &mut Ui, area: Rect, shown: usize) {
        let (model, mut area) = ((self.board)(shown), area);
        let line = |ui: &mut Ui, mut row: Rect, side: Side| {
            row.cut_left(GAP);
            let swatch = row.cut_left(16.0).center();
            ui.disc(swatch, 16.0, ui.theme.muted);
            ui.disc(swatch, 13.0, ui.pieces.inks(side)[0]);
            let (row, name) = (row.inset(GAP, 0.0), &self.names[side.index()]);
            ui.text(row, &STRONG.elide(name, row.w), STRONG, ui.theme.text, Align::Left);
        };
        let foot = area.cut_bottom(28.0).inset(GAP, 0.0);
        line(ui, area.cut_top(36.0), !model.bottom);
        line(ui, area.cut_bottom(36.0), model.bottom);
        Board::diagram(ui, area, &model, None);
        let words = match self.result.as_ref().filter(|_| shown == self.actions) {
            Some(result) => format!("{result} · {}", self.title),
            None => self.title.clone(),
        };
        ui.text(Rect { y: foot.y - 6.0, ..foot }, &SMALL.elide(&words, foot.w), SMALL, ui.theme.muted, Align::Center);
    }
}

impl Filming {
    pub fn new(script: Script) -> Filming {
        Filming { script, gif: Gif::new(SIZE), made: 0, next: None }
    }

    fn is_done(&self) -> bool {
        self.made > self.script.actions
    }
}

impl Screen for Filming {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        if ui.header(area.cut_top(HEADER), text!("filming.animated_picture")) {
            cx.close();
        }
        let (line, shown) = (area.cut_bottom(28.0), self.made.min(self.script.actions));
        let progress = match self.is_done() {
            true => text!("filming.ready").to_owned(),
            false => text!("filming.drawing", shown, count = self.script.actions),
        };
        ui.fitted_text(line, &progress, BODY, ui.theme.muted, Align::Center);
        ui.status(line, &progress);
        Board::diagram(ui, area.inset(MARGIN, GAP), &(self.script.board)(shown), None);
        if Button::primary(label!("filming.save")).icon(Icon("export")).enabled(self.is_done()).show(ui, footer) {
            cx.request(Request::SavePicture { name: FILE_NAME, contents: self.gif.file() });
        }
        if self.next.is_none() && !self.is_done() {
            let frame = rect(0.0, 0.0, f32::from(SIZE[0]) / SCALE, f32::from(SIZE[1]) / SCALE);
            let mut still = Ui::new(ui.theme, frame, frame, SCALE, 0.0);
            (still.pieces, still.calm) = (ui.pieces, true);
            self.script.draw(&mut still, frame, shown);
            self.next = Some(still.scene);
            ui.keep_moving();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(pixels) = cx.captured.take().filter(|_| !self.is_done()) {
            self.gif.add(pixels, if self.made == self.script.actions { LAST_FRAME } else { EACH_FRAME });
            (self.made, self.next) = (self.made + 1, None);
        } else if let Some(scene) = &self.next {
            cx.request(Request::Capture { scene: scene.clone(), size: SIZE });
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        // It may be a frame of another game's.
        cx.captured = None;
        cx.wake_by(cx.now);
    }
}
