//! The one frame loop: input, the app's frame, paint.

use super::paint::Painter;
use super::probe::Probe;
use crate::app::host::{Host, Request};
use crate::app::{App, Launch};
use crate::ui::input::{Event, Viewport};
use crate::ui::scene::Scene;

/// What the loop needs from the platform it runs on.
pub(super) trait System {
    /// The input since the last turn, or `None` when there is none and no frame is due, so that the
    /// last scene need only be painted again.
    fn events(&mut self) -> Option<Vec<Event>>;
    fn viewport(&self) -> Viewport;
    /// Whether everything on the graphics card has been lost since the last call.
    fn lost_graphics(&mut self) -> bool;
    fn perform(&mut self, request: Request);
    /// Offers the scene's regions to a screen reader, where the platform can.
    fn mirror(&mut self, _scene: &Scene) {}
    /// Arranges the next turn: after `wake_in` seconds, or only on input.
    fn schedule(&mut self, wake_in: Option<f64>);
    /// Where to report each frame, when a test has asked for it.
    fn probe(&mut self) -> Option<&mut Probe>;
}

/// Opens the window. `start` runs once it exists. On the web and Android this returns at once.
pub(super) fn open<S: System + 'static>(
    mut window: miniquad::conf::Conf,
    launch: Option<Launch>,
    start: impl FnOnce() -> (S, Host) + 'static,
) {
    window.window_title = "Wachesaw".to_owned();
    window.high_dpi = true;
    window.platform.blocking_event_loop = true;
    drive(window, move || {
        let (system, host) = start();
        let viewport = system.viewport();
        let app = App::new(host, viewport, launch);
        GameLoop {
            system,
            app,
            painter: Painter::new(),
            viewport,
            scene: Scene::default(),
            to_capture: None,
            captured: None,
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn drive<S: System + 'static>(window: miniquad::conf::Conf, start: impl FnOnce() -> GameLoop<S> + 'static) {
    use macroquad::conf::{Conf, UpdateTrigger};
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    let conf = Conf { miniquad_conf: window, update_on: Some(update_on), ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        let mut game = start();
        loop {
            game.turn();
            macroquad::window::next_frame().await;
        }
    });
}

/// The page supplies the input and the frames, so all that macroquad would add to its base, miniquad,
/// is a font and widgets that the download has no room for.
#[cfg(target_arch = "wasm32")]
fn drive<S: System + 'static>(window: miniquad::conf::Conf, start: impl FnOnce() -> GameLoop<S> + 'static) {
    miniquad::start(window, || Box::new(start()));
}

#[cfg(target_arch = "wasm32")]
impl<S: System> miniquad::EventHandler for GameLoop<S> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.turn();
    }
}

struct GameLoop<S> {
    system: S,
    app: App,
    painter: Painter,
    viewport: Viewport,
    scene: Scene,
    to_capture: Option<(Scene, [u16; 2])>,
    captured: Option<Event>,
}

impl<S: System> GameLoop<S> {
    fn turn(&mut self) {
        let search_time = self.system.events().map_or(0.0, |events| self.advance(events));
        if self.system.lost_graphics() {
            self.painter = Painter::new();
        }
        self.painter.paint(&self.scene, self.viewport);
        // After the screen, whose framebuffer on iOS only the shell can bind again.
        if let Some((scene, size)) = self.to_capture.take() {
            let [width, height] = size.map(f32::from);
            let pixels = self.painter.capture(&scene, Viewport { width, height, ..self.viewport });
            self.captured = Some(Event::Captured(pixels.as_chunks().0.to_vec()));
        }
        if let Some(probe) = self.system.probe() {
            probe.report(&self.scene, search_time);
        }
    }

    /// Runs the app's frame, and gives the seconds of it that went into search.
    fn advance(&mut self, mut events: Vec<Event>) -> f64 {
        let viewport = self.system.viewport();
        if viewport != self.viewport {
            self.viewport = viewport;
            events.push(Event::Resized(viewport));
        }
        events.splice(..0, self.captured.take());
        let mut frame = self.app.frame(events);
        self.system.mirror(&frame.scene);
        for request in frame.requests {
            match request {
                Request::Capture { scene, size } => (self.to_capture, frame.wake_in) = (Some((scene, size)), Some(0.0)),
                request => self.system.perform(request),
            }
        }
        self.system.schedule(frame.wake_in);
        if let Some(probe) = self.system.probe() {
            probe.idle = frame.wake_in.is_none();
        }
        self.scene = frame.scene;
        frame.search_time
    }
}
