//! Screens, navigation and what the player has stored.

pub(crate) mod host;

use crate::ui::color::Color;
use crate::ui::input::{Event, Viewport};
use crate::ui::scene::Scene;
use host::{Frame, Host};

/// A file to open at start-up in place of the menu.
pub(crate) struct Launch {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The id of the chapter step to open.
    pub step: Option<String>,
}

pub(crate) struct App {
    viewport: Viewport,
}

impl App {
    pub fn new(_host: Host, viewport: Viewport, _launch: Option<Launch>) -> App {
        App { viewport }
    }

    /// Handles the input since the last frame, in order, and says what to show.
    pub fn frame(&mut self, _events: Vec<Event>) -> Frame {
        let scene = Scene { scale: self.viewport.density, background: Color::rgb(0x312e2b), ..Scene::default() };
        Frame { scene, requests: Vec::new(), wake_in: None, search_time: 0.0 }
    }
}
