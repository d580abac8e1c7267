//! Turns raw pointer events into gestures on the regions of the last scene.

use super::burst::Burst;
use super::geometry::{Point, Rect};
use super::input::{Phase, Pointer};
use super::label::Id;
use super::scene::{Layout, Role};

/// How far a tap may wander, in points.
const SLOP: f32 = 9.0;
/// A finger that starts this near a side of the screen and moves is the system's Back gesture.
const EDGE: f32 = 12.0;
const NOTHING: Id = Id::new("nothing");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Point),
    /// The pointer is down and has left the reach of a tap.
    Drag {
        origin: Point,
        at: Point,
    },
    Tap(Point),
    /// The end of a drag.
    Drop {
        origin: Point,
        at: Point,
    },
    Cancel,
    Wheel {
        lines: f32,
    },
}

/// A gesture and the id of the region that it began on.
pub(crate) type Aimed = (Id, Gesture);

struct Contact {
    pointer: Pointer,
    target: Id,
    role: Role,
    /// The scrolling area around the target, which takes over once the pointer moves.
    scroller: Option<Id>,
    origin: Point,
    is_dragging: bool,
}

impl Contact {
    fn is_scrolling(&self) -> bool {
        self.is_dragging && self.role == Role::Scroll
    }
}

/// Follows one pointer at a time.
#[derive(Default)]
pub(crate) struct Tracker {
    contact: Option<Contact>,
    mouse: Option<Point>,
    pub burst: Burst,
}

impl Tracker {
    /// The id of the region being pressed.
    pub fn held(&self) -> Option<Id> {
        self.contact.as_ref().map(|contact| contact.target)
    }

    /// The id of the region under an idle mouse.
    pub fn hovered(&self, layout: &Layout) -> Option<Id> {
        layout.topmost(self.mouse.filter(|_| self.contact.is_none())?).map(|region| region.id)
    }

    pub fn cancel(&mut self) -> Vec<Aimed> {
        self.mouse = None;
        self.contact.take().map(|contact| (contact.target, Gesture::Cancel)).into_iter().collect()
    }

    pub fn wheel(&mut self, layout: &Layout, at: Point, lines: f32) -> Vec<Aimed> {
        self.burst.end();
        layout.area_at(Role::Scroll, at).map(|area| (area.id, Gesture::Wheel { lines })).into_iter().collect()
    }

    pub fn track(&mut self, layout: &Layout, screen: Rect, pointer: Pointer, phase: Phase, at: Point) -> Vec<Aimed> {
        self.mouse = (pointer == Pointer::Mouse).then_some(at);
        let is_followed = self.contact.as_ref().map(|contact| contact.pointer == pointer);
        match (phase, is_followed) {
            // A second finger ends the gesture and starts none. Ignoring it instead would lock
            // the screen under a resting palm, or when the first finger's release was lost.
            (Phase::Down, Some(false)) | (Phase::Cancel, Some(true)) => self.cancel(),
            (Phase::Down, _) => self.cancel().into_iter().chain(self.press(layout, pointer, at)).collect(),
            (Phase::Move, Some(true)) => self.move_to(screen, at),
            (Phase::Up, Some(true)) if !screen.contains(at) => self.cancel(),
            (Phase::Up, Some(true)) => {
                let mut gestures = self.move_to(screen, at);
                if self.contact.as_ref().is_some_and(|contact| !contact.is_scrolling()) {
                    self.burst.release(at);
                }
                gestures.extend(self.contact.take().map(|Contact { target, origin, is_dragging, .. }| {
                    (target, if is_dragging { Gesture::Drop { origin, at } } else { Gesture::Tap(origin) })
                }));
                gestures.retain(|&(target, _)| target != NOTHING);
                gestures
            }
            _ => Vec::new(),
        }
    }

    fn press(&mut self, layout: &Layout, pointer: Pointer, at: Point) -> Option<Aimed> {
        let aim = self.burst.press(layout, at).then(|| layout.topmost(at)).flatten();
        // A press that does not count is still followed: it may go on to scroll.
        let (target, role) = aim.map_or((NOTHING, Role::Backdrop), |region| (region.id, region.role));
        let scroller = layout.area_at(Role::Scroll, at).map(|area| area.id).filter(|_| role != Role::Scroll);
        self.contact = Some(Contact { pointer, target, role, scroller, origin: at, is_dragging: false });
        Some((target, Gesture::Press(at)))
    }

    fn move_to(&mut self, screen: Rect, at: Point) -> Vec<Aimed> {
        let Some(contact) = &mut self.contact else { return Vec::new() };
        let origin = contact.origin;
        let mut gestures = Vec::new();
        if !contact.is_dragging {
            if origin.distance(at) < SLOP {
                return gestures;
            }
            let is_sideways = (at.x - origin.x).abs() > (at.y - origin.y).abs();
            if contact.pointer != Pointer::Mouse && is_sideways && !screen.inset(EDGE, 0.0).contains(origin) {
                return self.cancel();
            }
            contact.is_dragging = true;
            let keeps_drag = match contact.role {
                Role::Square | Role::Stage => true,
                Role::Slider => is_sideways,
                Role::TextField => is_sideways || contact.pointer == Pointer::Mouse,
                _ => false,
            };
            if let Some(scroller) = contact.scroller.take().filter(|_| !keeps_drag) {
                contact.role = Role::Scroll;
                gestures.push((std::mem::replace(&mut contact.target, scroller), Gesture::Cancel));
            }
        }
        gestures.push((contact.target, Gesture::Drag { origin, at }));
        gestures
    }
}
