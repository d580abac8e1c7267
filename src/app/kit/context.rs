//! What a screen is, and everything that it can reach besides drawing.

use super::notices::Notices;
use super::online::{Online, Place};
use super::settings::{MotionChoice, Settings};
use super::store::{Document, Store};
use crate::app::host::{Abilities, Clock, Host, Request, Sound, Track};
use crate::core::random::Random;
use crate::core::search::{FRAME_SHARE, SLICE_NODES};
use crate::ui::Ui;

pub(in crate::app) trait Screen {
    /// Lays out, draws and reacts to input. It runs several times in a frame.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Once in each frame while in view: the place for search and timers.
    fn update(&mut self, _cx: &mut Context) {}

    /// The screen is covered or closed, or the app is paused.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// The screen comes into view, the first time too, or the app is resumed.
    fn resume(&mut self, _cx: &mut Context) {}

    /// What plays while it is in view. Without any, the water is heard.
    fn music(&self) -> Option<Track> {
        None
    }

    /// Names what the screen shows, if that must not be open twice.
    fn subject(&self) -> Option<String> {
        None
    }
}

pub(in crate::app) enum Navigation {
    Open(Box<dyn Screen>),
    /// The stored game with this id, on whichever screen suits it.
    Saved(String),
    Online(Place),
    Close,
    Home,
}

pub(in crate::app) struct Context {
    pub store: Store,
    pub online: Online,
    pub clock: Box<dyn Clock>,
    pub random: Random,
    pub abilities: Abilities,
    /// Seconds on the app's clock at the start of this frame.
    pub now: f64,
    pub is_paused: bool,
    pub system_reduces_motion: bool,
    pub requests: Vec<Request>,
    pub navigation: Vec<Navigation>,
    pub wake_at: Option<f64>,
    pub search_time: f64,
    /// What the last `Request::Capture` gave.
    pub captured: Option<Vec<crate::ui::gif::Pixel>>,
    settings: Settings,
    notices: Notices,
    /// A key, and what to say once storage has it.
    receipt: Option<(&'static str, &'static str)>,
}

impl Context {
    pub fn new(Host { storage, clock, seed, abilities, server }: Host) -> Context {
        let mut store = Store::new(storage);
        Context {
            settings: store.load(),
            online: Online::new(server.as_deref(), &mut store),
            store,
            now: clock.seconds(),
            clock,
            random: Random::new(seed),
            abilities,
            is_paused: false,
            system_reduces_motion: false,
            requests: Vec::new(),
            navigation: Vec::new(),
            wake_at: None,
            search_time: 0.0,
            captured: None,
            notices: Notices::default(),
            receipt: None,
        }
    }

    pub fn begin_frame(&mut self) {
        self.now = self.clock.seconds();
        self.wake_at = None;
        self.search_time = 0.0;
    }

    /// Tries again to write what is owed, and says so once all of it is saved.
    pub fn catch_up_on_saves(&mut self) {
        if self.store.catch_up(self.now, self.is_paused) {
            self.notify(text!("store.everything_is_saved"));
        }
        if let Some((key, words)) = self.receipt.take_if(|_| !self.store.is_writing()) {
            self.notify(if self.store.is_saved(key) { words } else { text!("store.not_saved_yet") });
        }
        if let Some(time) = self.receipt.map(|_| self.now).or(self.store.wakes_at(self.now)) {
            self.wake_by(time);
        }
    }

    /// Says `words` once the document has reached storage, or else that it has not.
    pub fn notify_if_saved<D: Document>(&mut self, words: &'static str) {
        self.receipt = Some((D::KEY, words));
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.open_boxed(Box::new(screen));
    }

    pub fn open_boxed(&mut self, screen: Box<dyn Screen>) {
        self.navigation.push(Navigation::Open(screen));
    }

    pub fn open_saved(&mut self, id: &str) {
        self.navigation.push(Navigation::Saved(id.to_owned()));
    }

    pub fn go_online(&mut self, place: Place) {
        self.navigation.push(Navigation::Online(place));
    }

    /// Sends what this frame has asked of the server.
    pub fn tend_connection(&mut self) {
        let (outgoing, due) = self.online.work(&mut self.store, self.now, self.is_paused);
        self.requests.extend(outgoing.into_iter().map(Request::Network));
        due.into_iter().for_each(|time| self.wake_by(time));
    }

    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.close();
        self.open(screen);
    }

    pub fn go_home(&mut self) {
        self.navigation.push(Navigation::Home);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(change);
    }

    pub fn reload_settings(&mut self) {
        self.settings = self.store.load();
    }

    pub fn wants_less_motion(&self) -> bool {
        match self.settings.motion {
            MotionChoice::System => self.system_reduces_motion,
            choice => choice == MotionChoice::Reduced,
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if self.settings.volume > 0 {
            self.request(Request::Play { sound, volume: f32::from(self.settings.volume.min(100)) / 100.0 });
        }
    }

    pub fn tick_in_hand(&mut self) {
        if self.settings.haptics && self.abilities.haptics {
            self.request(Request::Haptic);
        }
    }

    /// A line that shows for a moment.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notices.toast(text.into(), self.now);
    }

    /// A message that stays until it is dismissed.
    pub fn alert(&mut self, title: &str, message: impl Into<String>) {
        self.notices.alert(title.to_owned(), message.into());
    }

    pub fn show_notices(&mut self, ui: &mut Ui) {
        for trouble in self.store.take_troubles() {
            self.alert(trouble.title(), trouble.to_string());
        }
        self.notices.show(ui);
    }

    /// Asks for a frame at `time`, at the latest.
    pub fn wake_by(&mut self, time: f64) {
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// Asks for a frame at this Unix time.
    pub fn wake_at_date(&mut self, unix_time: i64) {
        self.wake_by(self.now + unix_time.saturating_sub(self.clock.unix_time()) as f64);
    }

    /// Feeds slices to `step` until it has a result or this frame's budget is spent.
    /// Call it from `Screen::update`; frames keep coming while it gives `None`.
    pub fn search<T>(&mut self, mut step: impl FnMut(u32) -> Option<T>) -> Option<T> {
        let started = self.clock.seconds() - self.search_time;
        while self.search_time < FRAME_SHARE.as_secs_f64() {
            let result = step(SLICE_NODES);
            self.search_time = self.clock.seconds() - started;
            if result.is_some() {
                return result;
            }
        }
        self.wake_by(self.now);
        None
    }
}
