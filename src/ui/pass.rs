//! One pass over a screen. The screen lays itself out, draws, and reacts to at most one input.
//!
//! A frame is one pass for each input and a last pass without any, whose scene is painted.

use super::color::Color;
use super::effect_pack::EffectPack;
use super::geometry::{Rect, Tilt};
use super::input::Key;
use super::label::{Id, Label};
use super::piece_set::PieceSet;
use super::pinch::Zoom;
use super::pointer::{Aimed, Gesture};
use super::scene::{Region, Role, Scene, Shape, Stop};
use super::skin::Skin;
use super::theme::{RADIUS, Theme};

/// The keyboard must find the next item of a list before that scrolls into view.
const NEARBY: f32 = 120.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Input {
    #[default]
    None,
    Gesture(Aimed),
    /// A pinch, or the wheel where nothing scrolls.
    Zoom(Zoom),
    Key(Key),
    Typed(char),
    Pasted(String),
    /// The contents of a file that was chosen or dropped.
    File(Vec<u8>),
    /// Back or Escape.
    Back,
}

/// How the player is touching one region.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch {
    pub clicked: bool,
    pub held: bool,
    pub hovered: bool,
    pub gesture: Option<Gesture>,
    /// -1 or 1 when an arrow key moves a slider.
    pub nudge: i8,
}

pub(crate) struct Ui {
    pub theme: &'static Theme,
    pub pieces: &'static PieceSet,
    pub skin: &'static Skin,
    pub effects: &'static EffectPack,
    /// The player wants no effects.
    pub calm: bool,
    /// How far the river has flowed, and whether it still does.
    pub water: f32,
    pub water_flows: bool,
    pub stops: Vec<Stop>,
    /// Words for a screen reader to say when they first appear.
    pub live: Vec<String>,
    /// The whole window.
    pub screen: Rect,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Seconds on the app's clock.
    pub now: f64,
    pub scene: Scene,
    /// When the next frame is due without input.
    pub wake_at: Option<f64>,
    /// What is left of it once something has taken it is `Input::None`.
    pub input: Input,
    pub held: Option<Id>,
    pub hovered: Option<Id>,
    /// Which screen this is, and which dialogs lie over it.
    pub page: Id,
    /// The number of dialogs opened so far in this pass.
    pub layer: u8,
    /// The top layer that the player saw; only it gets the input.
    pub input_layer: u8,
    clip: Option<Rect>,
}

impl Ui {
    pub fn new(theme: &'static Theme, screen: Rect, safe: Rect, scale: f32, now: f64) -> Ui {
        Ui {
            theme,
            pieces: theme.pieces(),
            skin: &Skin::all()[0],
            effects: &EffectPack::all()[0],
            calm: false,
            water: 0.0,
            water_flows: false,
            stops: Vec::new(),
            live: Vec::new(),
            screen,
            safe,
            now,
            scene: Scene { scale, background: theme.background, ..Scene::default() },
            wake_at: None,
            input: Input::None,
            held: None,
            hovered: None,
            page: Id::default(),
            layer: 0,
            input_layer: 0,
            clip: None,
        }
    }

    /// Asks for another frame at once, because something is moving.
    pub fn keep_moving(&mut self) {
        self.wake_by(self.now);
    }

    pub fn wake_by(&mut self, time: f64) {
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// How far, from 0 to 1, an animation has come. It keeps frames coming until the end.
    pub fn progress(&mut self, since: f64, seconds: f64) -> f32 {
        if self.now >= since + seconds {
            return 1.0;
        }
        self.keep_moving();
        ((self.now - since) / seconds).max(0.0) as f32
    }

    /// Takes this pass's input if `wanted` has a use for it.
    pub fn take<T>(&mut self, wanted: impl FnOnce(&Input) -> Option<T>) -> Option<T> {
        let taken = wanted(&self.input).filter(|_| self.layer == self.input_layer)?;
        self.input = Input::None;
        Some(taken)
    }

    pub fn key(&mut self, key: Key) -> bool {
        self.take(|input| (*input == Input::Key(key)).then_some(())).is_some()
    }

    /// A key that moves or presses the focus while that is shown, and is the screen's own otherwise.
    pub fn spare_key(&mut self, key: Key) -> bool {
        self.scene.focus.is_none() && self.key(key)
    }

    /// Back or Escape. The first to ask gets it.
    pub fn back(&mut self) -> bool {
        self.take(|input| (*input == Input::Back).then_some(())).is_some()
    }

    /// Declares a region, and says how it is being touched.
    pub fn region(&mut self, rect: Rect, label: Label, role: Role, enabled: bool) -> Touch {
        let id = label.id;
        if enabled && !matches!(role, Role::Status | Role::Scroll | Role::Backdrop | Role::Stage) {
            self.stops.push(Stop {
                id,
                label: label.words.to_owned(),
                rect,
                role,
                clip: self.clip,
                is_preferred: false,
                tilted: None,
            });
        }
        let rect = self.clip.map_or(rect, |clip| rect.intersection(clip));
        if rect.w.min(rect.h) >= 0.5 {
            self.scene.regions.push(Region { id, label: label.words.to_owned(), rect, role, enabled });
        }
        if !enabled || role == Role::Status || self.layer != self.input_layer {
            return Touch::default();
        }
        let slides = role == Role::Slider && self.scene.focus.as_ref().is_some_and(|focus| focus.id == id);
        let nudge = if slides { i8::from(self.key(Key::Right)) - i8::from(self.key(Key::Left)) } else { 0 };
        let gesture = self.take(|input| match input {
            Input::Gesture((target, gesture)) if *target == id => Some(*gesture),
            _ => None,
        });
        let clicked = match gesture {
            Some(Gesture::Tap(_)) => true,
            Some(Gesture::Drop { at, .. }) => rect.contains(at),
            _ => false,
        };
        Touch { clicked, held: self.held == Some(id), hovered: self.hovered == Some(id), gesture, nudge }
    }

    /// Starts the focus on this control, which has just been declared.
    pub fn prefer(&mut self, id: Id) {
        if let Some(stop) = self.stops.last_mut().filter(|stop| stop.id == id) {
            stop.is_preferred = true;
        }
    }

    /// Gives this control, which has just been declared, an outline on a tilted plane.
    pub fn tilt_outline(&mut self, id: Id, tilt: Tilt, outline: Rect) {
        if let Some(stop) = self.stops.last_mut().filter(|stop| stop.id == id) {
            stop.tilted = Some((tilt, outline));
        }
    }

    pub fn draw_focus(&mut self, stop: &Stop) {
        self.scene.focus = Some(stop.clone());
        let radius = if stop.role == Role::Square { 0.0 } else { RADIUS };
        // Light within dark shows on any ground.
        let frame = |ui: &mut Ui, rect: Rect| {
            ui.outline(rect, radius, 5.0, Color::BLACK);
            ui.outline(rect.inset(1.0, 1.0), (radius - 1.0).max(0.0), 3.0, Color::WHITE);
        };
        self.clipped(stop.clip.unwrap_or(self.screen), |ui| match stop.tilted {
            Some((tilt, outline)) => ui.tilted(tilt, |ui| frame(ui, outline)),
            None => frame(ui, stop.rect),
        });
    }

    /// Has a screen reader say these words once, when they appear.
    pub fn announce(&mut self, words: &str) {
        self.live.push(words.to_owned());
    }

    /// Marks words for tests and screen readers.
    pub fn status(&mut self, rect: Rect, words: &str) {
        self.region(rect, Id::new("status").keyed(words).saying(words), Role::Status, true);
    }

    /// Starts a layer that hides all earlier regions. Says whether the player tapped the cover.
    pub fn cover(&mut self) -> bool {
        self.layer += 1;
        self.page = self.page.keyed(self.layer);
        self.scene.regions.clear();
        self.stops.clear();
        self.region(self.screen, label!("widgets.dismiss"), Role::Backdrop, true).clicked
    }

    /// Confines shapes and regions to `rect`.
    pub fn clipped<T>(&mut self, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
        let outer = self.clip;
        self.set_clip(Some(outer.map_or(rect, |outer| rect.intersection(outer))));
        let result = content(self);
        self.set_clip(outer);
        result
    }

    fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip;
        self.scene.shapes.push(Shape::Clip(clip));
    }

    /// Whether any of `rect` can be seen or is about to be, so that long lists can skip the rest.
    pub fn is_visible(&self, rect: Rect) -> bool {
        let seen = rect.intersection(self.clip.unwrap_or(self.screen).inset(-NEARBY, -NEARBY));
        seen.w > 0.0 && seen.h > 0.0
    }
}
