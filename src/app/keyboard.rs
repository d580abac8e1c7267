//! Keys that no screen took: they move the focus, press what has it, or are shortcuts.

use crate::app::App;
use crate::app::kit::context::Navigation;
use crate::app::screens::Shortcuts;
use crate::ui::focus::Step;
use crate::ui::geometry::{Point, point};
use crate::ui::input::Key;
use crate::ui::pointer::Gesture;
use crate::ui::scene::Role;
use crate::ui::widgets::WHEEL_LINE;
use crate::ui::{Id, Input};

impl App {
    pub(super) fn use_key(&mut self, key: Key) {
        let direction = match key {
            Key::Left => point(-1.0, 0.0),
            Key::Right => point(1.0, 0.0),
            Key::Up => point(0.0, -1.0),
            Key::Down => point(0.0, 1.0),
            _ => Point::default(),
        };
        match key {
            Key::Tab => self.step_focus(Step::Next),
            Key::BackTab => self.step_focus(Step::Previous),
            Key::Left | Key::Right | Key::Up | Key::Down => self.step_focus(Step::Toward(direction)),
            Key::PageUp => self.scroll_page(-6.0),
            Key::PageDown => self.scroll_page(6.0),
            Key::Enter | Key::Space => match self.focus.current(&self.stops) {
                Some(stop) => self.press(stop.id),
                None => self.step_focus(Step::Next),
            },
            _ => {}
        }
    }

    pub(super) fn use_letter(&mut self, letter: char) {
        if letter == '?'
            && !self.layout.regions.iter().any(|region| region.label == Shortcuts::TITLE && region.role == Role::Status)
        {
            self.cx.open(Shortcuts::default());
        } else if let Some((_, label)) =
            Shortcuts::LETTERS.iter().find(|(known, _)| *known == letter.to_ascii_lowercase())
        {
            self.activate(label.id);
        }
    }

    /// The control that a shell's mirror knows by this name.
    pub(super) fn stop_called(&self, name: &str) -> Option<Id> {
        self.stops.iter().map(|stop| stop.id).find(|id| id.to_string() == name)
    }

    /// Taps the middle of a control, as a key or a screen reader asks.
    pub(super) fn activate(&mut self, id: Id) {
        self.cancel_gesture();
        let Some(stop) = self.stops.iter().find(|stop| stop.id == id && stop.role != Role::Slider) else { return };
        let at = stop.rect.center();
        self.deliver_gestures([Gesture::Press(at), Gesture::Tap(at)].map(|gesture| (id, gesture)).into());
    }

    fn press(&mut self, id: Id) {
        self.focus.move_to(id);
        let layer = self.top_layer;
        self.activate(id);
        if self.cx.navigation.is_empty() {
            self.pass(Input::None);
        }
        // What closes a screen or a dialog has a twin on the next one, which should not inherit the focus.
        if self.top_layer < layer
            || self.cx.navigation.iter().any(|step| !matches!(step, Navigation::Open(_) | Navigation::Saved(_)))
        {
            self.focus.forget(id);
        }
    }

    fn step_focus(&mut self, step: Step) {
        if !self.focus.step(&self.stops, step)
            && let Step::Toward(direction) = step
        {
            // Plain text has nothing to focus, but must still be read.
            return self.scroll_page(2.0 * direction.y);
        }
        let Some((stop, clip)) = self.focus.current(&self.stops).and_then(|stop| Some((stop, stop.clip?))) else {
            return;
        };
        let Point { x, y } = stop.hidden_by();
        if x + y != 0.0 {
            self.turn_wheel(clip.center(), (x + y) / WHEEL_LINE);
        }
    }

    fn scroll_page(&mut self, lines: f32) {
        if let Some(area) = self.layout.regions.iter().rev().find(|region| region.role == Role::Scroll) {
            self.deliver_gestures(vec![(area.id, Gesture::Wheel { lines })]);
        }
    }
}
