//! The one frame loop: input, the app's frame, paint.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::window::next_frame;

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
        let (system, host) = start();
        play(system, host, launch).await;
    });
}

async fn play(mut system: impl System, host: Host, launch: Option<Launch>) {
    let mut painter = Painter::new();
    let mut viewport = system.viewport();
    let mut app = App::new(host, viewport, launch);
    let mut scene = Scene::default();
    loop {
        let mut search_time = 0.0;
        if let Some(mut events) = system.events() {
            if system.viewport() != viewport {
                viewport = system.viewport();
                events.push(Event::Resized(viewport));
            }
            let frame = app.frame(events);
            for request in frame.requests {
                system.perform(request);
            }
            system.schedule(frame.wake_in);
            if let Some(probe) = system.probe() {
                probe.idle = frame.wake_in.is_none();
            }
            (scene, search_time) = (frame.scene, frame.search_time);
        }
        if system.lost_graphics() {
            painter = Painter::new();
        }
        painter.paint(&scene, viewport);
        if let Some(probe) = system.probe() {
            probe.report(&scene, search_time);
        }
        next_frame().await;
    }
}
