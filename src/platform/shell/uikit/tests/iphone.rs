//! Stands where ios/Sources and UIKit would, around the real game. It paints nothing.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use serde_json::{Value, json};

use super::super::Stage;
use crate::app::App;
use crate::app::host::{Clock, Request};
use crate::platform::game_loop::System;
use crate::platform::shell::{SharedInbox, Shell};
use crate::ui::input::{Event, Viewport};
use crate::ui::scene::{Region, Scene, name_in};

pub const SCALE: f32 = 3.0;

thread_local! {
    static STAGE: RefCell<Stage> = RefCell::new(Stage::new(SharedInbox::default()));
}

#[derive(Clone, Default)]
struct Seconds(Rc<Cell<f64>>);

impl Clock for Seconds {
    fn seconds(&self) -> f64 {
        self.0.get()
    }

    fn unix_time(&self) -> i64 {
        1_800_000_000
    }

    fn utc_offset(&self) -> i32 {
        0
    }
}

#[derive(Default)]
pub struct Iphone {
    inbox: SharedInbox,
    seconds: Seconds,
    /// The game starts in the first frame, as it does under miniquad.
    game: Option<(Shell, App, Viewport)>,
    scene: Scene,
    may_draw: bool,
    pub is_refreshing: bool,
    pub is_covered: bool,
    pub frames: usize,
    /// All that the game has heard.
    pub events: Vec<Event>,
    pub orders: Vec<Value>,
}

impl Iphone {
    /// Only `main` has run.
    pub fn process(folder: &Path) -> Iphone {
        let mut phone = Iphone::default();
        STAGE.set(Stage::new(phone.inbox.clone()));
        phone.report(json!({"type": "setup", "folder": folder, "haptics": true}));
        phone
    }

    /// A launch from the Home Screen, in the order of Apple's "About the app launch sequence".
    pub fn launched(folder: &Path) -> Iphone {
        let mut phone = Iphone::process(folder);
        phone.scene("inactive");
        phone.lay_out([390.0, 844.0], [0.0, 47.0, 0.0, 34.0], [0.0; 4]);
        phone.scene("active");
        phone.settle();
        phone
    }

    pub fn report(&mut self, report: Value) -> bool {
        let is_used = STAGE.with_borrow_mut(|stage| stage.receive(report.to_string().as_bytes(), Vec::new()));
        self.obey();
        is_used
    }

    pub fn scene(&mut self, presence: &str) {
        self.report(json!({"type": "scene", "presence": presence}));
    }

    pub fn lay_out(&mut self, size: [f32; 2], safe: [f32; 4], keyboard: [f32; 4]) {
        self.report(json!({"type": "layout", "size": size, "scale": SCALE, "safe": safe, "keyboard": keyboard}));
    }

    /// Touches the middle of a region, and lets the screen refresh once.
    pub fn touch(&mut self, finger: u64, phase: &str, name: &str) {
        let at = self.region(name).rect.center() * (self.scene.scale / SCALE);
        self.report(json!({"type": "touch", "finger": finger, "phase": phase, "x": at.x, "y": at.y}));
        self.refresh();
    }

    pub fn tap(&mut self, name: &str) {
        // UIKit often gives the next touch the address of the last.
        for phase in ["down", "up"] {
            self.touch(0x1_0250_4000, phase, name);
        }
        self.settle();
    }

    /// As if the game had asked.
    pub fn request(&mut self, request: Request) {
        self.game.as_mut().expect("the game has started").0.perform(request);
        self.obey();
    }

    pub fn refresh(&mut self) {
        self.seconds.0.update(|seconds| seconds + 1.0 / 60.0);
        if self.is_refreshing {
            self.report(json!({"type": "refresh"}));
        }
    }

    /// Lets two seconds pass.
    pub fn settle(&mut self) {
        (0..120).for_each(|_| self.refresh());
    }

    pub fn region(&self, name: &str) -> &Region {
        self.scene
            .regions
            .iter()
            .rfind(|region| name_in(&region.label) == name)
            .unwrap_or_else(|| panic!("no {name} is shown"))
    }

    pub fn says(&self, words: &str) -> bool {
        self.scene.regions.iter().any(|region| region.label.contains(words))
    }

    pub fn viewport(&self) -> Viewport {
        self.inbox.lock().viewport
    }

    pub fn last_order(&self, kind: &str) -> &Value {
        self.orders.iter().rfind(|order| order["type"] == kind).unwrap_or_else(|| panic!("{kind} was never ordered"))
    }

    fn obey(&mut self) {
        while let Some((json, _)) = STAGE.with_borrow_mut(Stage::next_order) {
            let order: Value = serde_json::from_slice(&json).unwrap();
            match order["type"].as_str().unwrap() {
                "refreshes" => self.is_refreshing = order["on"] == true,
                "graphics" => self.may_draw = order["allowed"] == true,
                "cover" => self.is_covered = order["shown"] == true,
                "draw" => self.draw(),
                _ => {}
            }
            self.orders.push(order);
        }
    }

    fn draw(&mut self) {
        assert!(self.may_draw, "iOS ends an app that draws in the background");
        let (shell, app, viewport) = self.game.get_or_insert_with(|| {
            let shell = Shell::new(self.inbox.clone(), |command, bytes| {
                STAGE.with_borrow_mut(|stage| stage.relay(command, bytes));
            });
            let (mut host, viewport) = (shell.phone_host(), shell.viewport());
            host.clock = Box::new(self.seconds.clone());
            (shell, App::new(host, viewport, None), viewport)
        });
        let mut events = shell.events().unwrap();
        if std::mem::replace(viewport, shell.viewport()) != *viewport {
            events.push(Event::Resized(*viewport));
        }
        self.events.extend(events.clone());
        let frame = app.frame(events);
        frame.requests.into_iter().for_each(|request| shell.perform(request));
        shell.schedule(frame.wake_in);
        (self.scene, self.frames) = (frame.scene, self.frames + 1);
    }
}
