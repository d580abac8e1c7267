//! Plays the app as a person would: it reads labels and touches the screen.

use super::Device;
use crate::app::host::{Request, Sound};
use crate::app::{App, Launch};
use crate::ui::burst::PAUSE;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::input::{Event, Insets, Phase, Pointer, Viewport};
use crate::ui::scene::{Region, Role, Scene, name_in};

pub(in crate::app) const PHONE: Viewport = viewport(390.0, 844.0, 3.0);
pub(in crate::app) const THUMB: Pointer = Pointer::Finger(1);
const FRAME: f64 = 1.0 / 60.0;
const MOST_WHEEL_TURNS: usize = 5_000;

/// A screen of this size in points.
pub(in crate::app) const fn viewport(width: f32, height: f32, density: f32) -> Viewport {
    let insets = Insets { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };
    Viewport { width: width * density, height: height * density, density, insets }
}

impl Region {
    pub fn name(&self) -> &str {
        name_in(&self.label)
    }
}

pub(in crate::app) struct Driver {
    app: App,
    pub device: Device,
    pub viewport: Viewport,
    pub scene: Scene,
    pub wake_in: Option<f64>,
    /// Everything asked of the platform so far.
    pub requests: Vec<Request>,
    /// What a screen reader has said so far.
    pub announced: Vec<String>,
}

impl Driver {
    /// A first start on a phone.
    pub fn new() -> Driver {
        Driver::start(&Device::default(), PHONE, None)
    }

    /// A new game between two people.
    pub fn two_players() -> Driver {
        let mut driver = Driver::new();
        driver.taps(&["Two players", "Start"]);
        driver
    }

    /// A new game against the computer.
    pub fn against(level: &str, side: &str) -> Driver {
        let mut driver = Driver::new();
        driver.taps(&["Play the computer", level, side]);
        // The strong levels turn the pie rule on.
        driver.taps(if ["Expert", "Master"].contains(&level) { &["Pie rule", "Start"] } else { &["Start"] });
        driver
    }

    pub fn start(device: &Device, viewport: Viewport, launch: Option<Launch>) -> Driver {
        let app = App::new(device.host(), viewport, launch);
        let mut driver = Driver {
            app,
            device: device.clone(),
            viewport,
            scene: Scene::default(),
            wake_in: None,
            requests: Vec::new(),
            announced: Vec::new(),
        };
        driver.send(Vec::new());
        driver
    }

    /// Kills the app without warning and starts it again.
    pub fn restart(&mut self) {
        *self = Driver::start(&self.device, self.viewport, None);
    }

    /// Runs one frame with these events.
    pub fn send(&mut self, events: Vec<Event>) {
        self.device.seconds.set(self.device.seconds.get() + FRAME);
        let frame = self.app.frame(events);
        (self.scene, self.wake_in) = (frame.scene, frame.wake_in);
        for request in frame.requests {
            match request {
                Request::Announce(words) => self.announced.push(words),
                request => self.requests.push(request),
            }
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.send(vec![Event::Resized(viewport)]);
    }

    /// Drops a file on the window.
    pub fn open(&mut self, contents: &str) {
        self.send(vec![Event::FileOpened { name: "test.json".to_owned(), bytes: contents.into() }]);
    }

    /// Lets time pass, with frames only when the app asks for them.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.device.seconds.get() + seconds;
        while let Some(due) =
            self.wake_in.map(|wait| self.device.seconds.get() + (wait - FRAME).max(0.0)).filter(|&due| due < end)
        {
            self.device.seconds.set(due);
            self.send(Vec::new());
        }
        self.wake_in = self.wake_in.map(|wait| (wait - (end - self.device.seconds.get())).max(0.0));
        self.device.seconds.set(end.max(self.device.seconds.get()));
    }

    /// Waits until the app is idle.
    #[track_caller]
    pub fn settle(&mut self) {
        self.wait_until("the app to go idle", |driver| driver.wake_in.is_none());
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Driver) -> bool) {
        let deadline = self.device.seconds.get() + 120.0;
        while !is_done(self) {
            assert!(
                self.wake_in.is_some() && self.device.seconds.get() < deadline,
                "waited in vain for {what}: {:#?}",
                self.labels()
            );
            self.wait(self.wake_in.unwrap_or(0.0) + FRAME / 2.0);
        }
    }

    pub fn safe_area(&self) -> Rect {
        self.app.metrics().safe
    }

    pub fn labels(&self) -> Vec<&str> {
        self.scene.regions.iter().map(|region| region.label.as_str()).collect()
    }

    /// Whether any label contains `words`.
    pub fn sees(&self, words: &str) -> bool {
        self.scene.regions.iter().any(|region| region.label.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "\"{words}\" is not among {:#?}", self.labels());
    }

    /// The control whose label starts with these words.
    pub fn control(&self, id: &str) -> Option<&Region> {
        self.scene.regions.iter().rev().find(|region| region.name() == id && region.role != Role::Status)
    }

    /// Where a control is, after scrolling to it if need be.
    #[track_caller]
    pub fn find(&mut self, id: &str) -> Rect {
        let is_in_reach =
            |driver: &Driver| driver.control(id).is_some_and(|region| region.rect.h.min(region.rect.w) >= 20.0);
        for direction in [1.0, -1.0] {
            let scrollers: Vec<Rect> = self
                .scene
                .regions
                .iter()
                .filter(|region| region.role == Role::Scroll)
                .map(|region| region.rect)
                .collect();
            for scroller in scrollers {
                let mut before = Vec::new();
                // A screen that keeps changing never shows that its end is reached.
                for _ in 0..MOST_WHEEL_TURNS {
                    if is_in_reach(self) || before == self.scene.regions {
                        break;
                    }
                    before.clone_from(&self.scene.regions);
                    self.send(vec![Event::Wheel { at: scroller.center() * self.scene.scale, lines: 2.0 * direction }]);
                }
            }
        }
        let Some(region) = self.control(id) else { panic!("there is no control \"{id}\" among {:#?}", self.labels()) };
        region.rect
    }

    /// A pointer event at a place given in points.
    pub fn event(&self, pointer: Pointer, phase: Phase, at: Point) -> Event {
        Event::Pointer { pointer, phase, at: at * self.scene.scale }
    }

    /// One frame with one event of the thumb. Before pressing what has only just come under it, it stops to look.
    pub fn touch(&mut self, phase: Phase, at: Point) {
        if phase == Phase::Down && self.app.tracker.burst.overshoots(&self.app.layout, at) {
            self.wait(PAUSE + 2.0 * FRAME);
        }
        self.send(vec![self.event(THUMB, phase, at)]);
    }

    pub fn tap_at(&mut self, at: Point) {
        self.touch(Phase::Down, at);
        self.touch(Phase::Up, at);
    }

    #[track_caller]
    pub fn tap(&mut self, id: &str) {
        let at = self.find(id).center();
        assert!(self.control(id).is_some_and(|region| region.enabled), "\"{id}\" is disabled");
        self.tap_at(at);
    }

    /// A tap that does not stop to look.
    pub fn jab(&mut self, at: Point) {
        for phase in [Phase::Down, Phase::Up] {
            self.send(vec![self.event(THUMB, phase, at)]);
        }
    }

    /// Taps a control, then goes on tapping about the same place, whatever comes to be there.
    #[track_caller]
    pub fn tap_in_haste(&mut self, name: &str, count: u8) {
        let at = self.find(name).center();
        self.tap(name);
        for tap in 1..count {
            self.wait(0.2);
            self.jab(at + point(f32::from(tap % 3) * 4.0, -3.0));
        }
    }

    #[track_caller]
    pub fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.tap(id));
    }

    /// Presses a control as a screen reader does.
    #[track_caller]
    pub fn activate(&mut self, name: &str) {
        let control = self.control(name).unwrap_or_else(|| panic!("there is no control \"{name}\""));
        self.send(vec![Event::Activate(control.id.to_string())]);
    }

    /// Presses at the first point and moves through the others, without lifting.
    pub fn carry(&mut self, path: &[Point]) {
        self.touch(Phase::Down, path[0]);
        for leg in path.windows(2) {
            (1..=3).for_each(|step| self.touch(Phase::Move, leg[0].lerp(leg[1], step as f32 / 3.0)));
        }
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let path = [self.find(from).center(), self.find(to).center()];
        self.carry(&path);
        self.touch(Phase::Up, path[1]);
    }

    /// Drags out actions such as `a1a2 e5e4`, swaps included, and waits for what follows each.
    #[track_caller]
    pub fn play(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.drag(&action[..2], &action[2..4]);
            self.wait(1.2);
        }
    }

    /// Plays the first action of White's that works, and waits for the reply.
    pub fn play_any_action(&mut self) {
        let before = self.board();
        let own = before.iter().filter(|square| square.contains("White"));
        for (from, to) in
            own.flat_map(|from| before.iter().filter(|to| !to.contains("White")).map(move |to| (from, to)))
        {
            self.drag(&from[..2], &to[..2]);
            if self.control("Play anyway").is_some() {
                self.tap("Play anyway");
            }
            if self.board() != before {
                return self.settle();
            }
        }
        panic!("White cannot move: {before:?}");
    }

    /// What stands on a square: "White Chief", or "empty".
    #[track_caller]
    pub fn on(&self, square: &str) -> &str {
        let Some(region) = self.control(square) else {
            panic!("there is no square {square} among {:#?}", self.labels())
        };
        &region.label[square.len() + 2..]
    }

    /// Every square's label, to compare positions.
    pub fn board(&self) -> Vec<String> {
        self.scene
            .regions
            .iter()
            .filter(|region| region.role == Role::Square)
            .map(|region| region.label.clone())
            .collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        self.requests
            .iter()
            .filter_map(|request| if let Request::Play { sound, .. } = request { Some(*sound) } else { None })
            .collect()
    }

    /// A tap in the top left corner, outside any dialog.
    pub fn tap_outside(&mut self) {
        self.tap_at(point(2.0, 2.0));
    }
}
