//! Screens, navigation and what the player has stored.

mod atmosphere;
pub(crate) mod host;
mod keyboard;
mod kit;
mod metrics;
mod routes;
mod saves;
mod screens;
mod session;
mod stutter;
mod table;
#[cfg(test)]
mod tests;
mod variants;
mod watch;

use crate::ui::effect_pack::EffectPack;
use crate::ui::focus::Focus;
use crate::ui::geometry::Point;
use crate::ui::input::{Event, Key, Phase, Viewport};
use crate::ui::piece_set::PieceSet;
use crate::ui::pinch::{Pinch, Zoom};
use crate::ui::pointer::{Aimed, Tracker};
use crate::ui::scene::{Layout, Role, Stop};
use crate::ui::skin::Skin;
use crate::ui::theme::Theme;
use crate::ui::{Id, Input, Ui};
use atmosphere::Atmosphere;
pub(crate) use host::OpenedFile;
use host::{Frame, Host, LinkedFile};
use kit::context::{Context, Navigation, Screen};
use metrics::Metrics;
use saves::backup::Leftovers;
use saves::sync::Syncer;
use screens::online::{self, Attendant};
use screens::{Menu, workshop};
use stutter::Stutter;
use watch::Watch;

/// What to open at start-up in place of the menu.
#[cfg_attr(not(desktop), expect(dead_code, reason = "only a desktop has a command line"))]
pub(crate) enum Launch {
    File(OpenedFile),
    /// Opens the file again each time that it is saved.
    Watch {
        file: Box<dyn LinkedFile>,
        step: Option<String>,
    },
    /// `is_map` says what to make if there is no such file yet.
    Edit {
        file: Box<dyn LinkedFile>,
        is_map: bool,
    },
    Workshop,
}

pub(crate) struct App {
    cx: Context,
    /// The menu first, and the screen in view last.
    screens: Vec<Box<dyn Screen>>,
    viewport: Viewport,
    atmosphere: Atmosphere,
    focus: Focus,
    tracker: Tracker,
    pinch: Pinch,
    stutter: Stutter,
    /// Changes with the screen in view.
    screen_id: Id,
    layout: Layout,
    stops: Vec<Stop>,
    top_layer: u8,
    watch: Watch,
    leftovers: Leftovers,
    syncer: Syncer,
    attendant: Attendant,
}

impl App {
    pub fn new(host: Host, viewport: Viewport, launch: Option<Launch>) -> App {
        let mut cx = Context::new(host);
        let mut leftovers = Leftovers::default();
        leftovers.look(&mut cx);
        let menu = Menu::new(&mut cx);
        let mut watch = Watch::default();
        match launch {
            Some(Launch::File(file)) => routes::file(&mut cx, &file),
            Some(Launch::Watch { file, step }) => watch = Watch::of(file, step),
            Some(Launch::Edit { file, is_map }) => workshop::edit_file(file, is_map, &mut cx),
            Some(Launch::Workshop) => workshop::open_library(&mut cx),
            None => {}
        }
        let mut app = App {
            cx,
            screens: vec![Box::new(menu)],
            viewport,
            atmosphere: Atmosphere::default(),
            focus: Focus::default(),
            tracker: Tracker::default(),
            pinch: Pinch::default(),
            stutter: Stutter::default(),
            screen_id: Id::new("screen"),
            layout: Layout::default(),
            stops: Vec::new(),
            top_layer: 0,
            watch,
            leftovers,
            syncer: Syncer::default(),
            attendant: Attendant::default(),
        };
        app.navigate();
        app.settle();
        app
    }

    /// Handles the input since the last frame, in order, and says what to show.
    pub fn frame(&mut self, events: Vec<Event>) -> Frame {
        self.cx.begin_frame();
        self.tracker.burst.begin_frame(self.cx.now);
        for event in events {
            self.handle(event);
        }
        self.with_top(|screen, cx| screen.update(cx));
        self.watch.look(&mut self.cx);
        self.cx.catch_up_on_saves();
        if self.leftovers.work(&mut self.cx) {
            self.resume_top();
        }
        // Any other screen is left as the player has it, and reads the saves when it next comes into view.
        if self.syncer.update(&mut self.cx) && self.screens.len() == 1 {
            self.resume_top();
        }
        self.attendant.update(&mut self.cx);
        self.navigate();
        let mut ui = self.settle();
        self.cx.tend_connection();
        let music = self.screens.last().and_then(|screen| screen.music());
        self.atmosphere.finish_frame(&mut ui, &mut self.cx, music);
        if self.tracker.burst.awaits_frame() {
            ui.keep_moving();
        }
        self.stutter.watch(&ui, &self.cx);
        let wake_at = ui.wake_at.into_iter().chain(self.cx.wake_at).min_by(f64::total_cmp);
        Frame {
            scene: ui.scene,
            requests: std::mem::take(&mut self.cx.requests),
            wake_in: wake_at.map(|time| (time - self.cx.now).max(0.0)),
            search_time: self.cx.search_time,
        }
    }

    fn handle(&mut self, event: Event) {
        let is_movement = matches!(event, Event::Pointer { phase: Phase::Move, .. });
        if !is_movement && !matches!(event, Event::Network(_)) {
            self.atmosphere.stir(self.cx.now);
            self.syncer.stir(self.cx.now);
        }
        match event {
            Event::Pointer { pointer, phase, at } => {
                if phase == Phase::Down {
                    self.focus.hide();
                }
                let at = self.metrics().to_points(at);
                if let Some(zoom) = self.pinch.track(pointer, phase, at, self.tracker.held().is_some()) {
                    self.deliver(Input::Zoom(zoom));
                }
                let gestures = self.tracker.track(&self.layout, self.metrics().screen, pointer, phase, at);
                self.deliver_gestures(gestures);
            }
            Event::Wheel { at, lines } => {
                let at = self.metrics().to_points(at);
                match self.layout.area_at(Role::Scroll, at) {
                    Some(_) => self.turn_wheel(at, lines),
                    None => self.deliver(Input::Zoom(Zoom::of_wheel(at, lines))),
                }
            }
            Event::Key(Key::Escape) | Event::Back => {
                self.cancel_gesture();
                self.deliver(Input::Back);
            }
            Event::Key(key) => self.deliver(Input::Key(key)),
            Event::Typed(character) => self.deliver(Input::Typed(character)),
            Event::Pasted(text) => self.deliver(Input::Pasted(text)),
            Event::Paused => {
                self.cancel_gesture();
                self.cx.is_paused = true;
                self.syncer.hurry();
                self.with_top(|screen, cx| screen.suspend(cx));
            }
            Event::Resumed => {
                self.cx.is_paused = false;
                self.cx.online.wake();
                self.syncer.hurry();
                self.resume_top();
            }
            Event::Resized(viewport) => {
                if std::mem::replace(&mut self.viewport, viewport) != viewport {
                    self.cancel_gesture();
                }
            }
            Event::FileOpened { name, bytes } => {
                if let Input::File(bytes) = self.pass(Input::File(bytes)).input {
                    routes::file(&mut self.cx, &OpenedFile { name, bytes, step: None });
                }
            }
            Event::FileChanged { name, bytes, step } => {
                self.watch.reload(OpenedFile { name, bytes, step }, &mut self.cx)
            }
            Event::Activate(name) => self.stop_called(&name).into_iter().for_each(|id| self.activate(id)),
            Event::Focus(name) => self.stop_called(&name).into_iter().for_each(|id| self.focus.show_at(id)),
            Event::ReducedMotion(is_reduced) => self.cx.system_reduces_motion = is_reduced,
            Event::Notice(text) => self.cx.notify(text),
            // Screens look at it when they update.
            Event::Captured(pixels) => return self.cx.captured = Some(pixels),
            Event::TurnNotices(permit) => return self.cx.online.permit = Some(permit),
            Event::Network(incoming) => return self.cx.online.hear(incoming, &mut self.cx.store, self.cx.now),
        }
        self.navigate();
        // The next event may come in this same frame, and must meet what this one changed.
        if !is_movement {
            self.settle();
        }
    }

    fn turn_wheel(&mut self, at: Point, lines: f32) {
        let gestures = self.tracker.wheel(&self.layout, at, lines);
        self.deliver_gestures(gestures);
    }

    fn cancel_gesture(&mut self) {
        let gestures = self.tracker.cancel();
        self.deliver_gestures(gestures);
    }

    fn deliver_gestures(&mut self, gestures: Vec<Aimed>) {
        for gesture in gestures {
            self.deliver(Input::Gesture(gesture));
        }
    }

    fn deliver(&mut self, input: Input) {
        match self.pass(input).input {
            Input::Pasted(text) => routes::pasted(&mut self.cx, &text),
            Input::Key(key) => self.use_key(key),
            Input::Typed(letter) => self.use_letter(letter),
            _ => {}
        }
    }

    fn metrics(&self) -> Metrics {
        Metrics::new(self.viewport, self.cx.settings().larger_text)
    }

    /// Passes without input until the screen in view stays.
    fn settle(&mut self) -> Ui {
        loop {
            let ui = self.pass(Input::None);
            if !self.navigate() {
                return ui;
            }
        }
    }

    fn pass(&mut self, input: Input) -> Ui {
        let Metrics { screen, safe, scale } = self.metrics();
        let settings = self.cx.settings();
        let mut ui = Ui::new(Theme::named(&settings.theme, settings.high_contrast), screen, safe, scale, self.cx.now);
        ui.pieces = settings.piece_set.as_deref().and_then(PieceSet::named).unwrap_or(ui.pieces);
        (ui.skin, ui.effects) = (Skin::named(&settings.board_skin), EffectPack::named(&settings.effect_pack));
        ui.calm = self.cx.wants_less_motion();
        self.atmosphere.before_pass(&mut ui);
        ui.scene.focus = self.focus.current(&self.stops).cloned();
        ui.page = self.screen_id;
        ui.input = input;
        ui.input_layer = self.top_layer;
        ui.held = self.tracker.held();
        ui.hovered = self.tracker.hovered(&self.layout);
        self.with_top(|screen, cx| screen.show(&mut ui, cx));
        self.watch.show(&mut ui);
        self.stutter.show(&mut ui, &mut self.cx);
        self.cx.show_notices(&mut ui);
        self.layout.page = ui.page;
        self.layout.regions.clone_from(&ui.scene.regions);
        self.stops = std::mem::take(&mut ui.stops);
        if let Some(stop) = self.focus.current(&self.stops) {
            ui.draw_focus(stop);
        }
        self.top_layer = ui.layer;
        ui
    }

    fn with_top(&mut self, visit: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            visit(screen.as_mut(), &mut self.cx);
        }
    }

    fn resume_top(&mut self) {
        self.leftovers.look(&mut self.cx);
        // Another window may have changed them.
        self.cx.reload_settings();
        self.with_top(|screen, cx| screen.resume(cx));
    }

    /// A screen about something that is open already takes its place, so Back never leads to a stale copy.
    fn push(&mut self, screen: Box<dyn Screen>) {
        if let Some(subject) = screen.subject() {
            let twin = self.screens.iter().position(|open| open.subject().as_ref() == Some(&subject));
            self.screens.truncate(twin.unwrap_or(self.screens.len()));
        }
        self.screens.push(screen);
    }

    /// Carries out what the screens asked for, and says whether there was anything.
    fn navigate(&mut self) -> bool {
        if self.cx.navigation.is_empty() {
            return false;
        }
        self.with_top(|screen, cx| screen.suspend(cx));
        self.tracker.cancel();
        self.screen_id = self.screen_id.keyed("next");
        self.atmosphere.change_screen(self.cx.now);
        while !self.cx.navigation.is_empty() {
            match self.cx.navigation.remove(0) {
                Navigation::Open(screen) => self.push(screen),
                Navigation::Saved(id) => routes::saved(&mut self.cx, &id),
                Navigation::Online(place) => online::open(place, &mut self.cx),
                Navigation::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
                Navigation::Home => self.screens.truncate(1),
            }
        }
        self.resume_top();
        true
    }
}
