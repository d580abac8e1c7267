//! The keyboard's place on the screen. A gamepad moves it too.

use super::geometry::{Point, Rect, point};
use super::label::Id;
use super::scene::{Role, Stop};

/// How many earlier places are remembered, to come back to when a screen or a dialog closes.
const MEMORY: usize = 64;
/// Scrolling goes this far past a control, so that the next one is laid out before it is needed.
const LOOKAHEAD: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// In reading order, with a whole board as one stop.
    Next,
    Previous,
    /// To the nearest control in this direction.
    Toward(Point),
}

#[derive(Debug, Default)]
pub(crate) struct Focus {
    /// False until a key is used, and again after a touch.
    is_shown: bool,
    /// The ids that have had the focus, the latest last.
    visited: Vec<Id>,
}

impl Focus {
    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    pub fn show_at(&mut self, id: Id) {
        self.is_shown = true;
        self.move_to(id);
    }

    /// The latest place that is still on the screen, or else the likeliest one.
    pub fn current<'a>(&self, stops: &'a [Stop]) -> Option<&'a Stop> {
        if !self.is_shown {
            return None;
        }
        let preferred = || stops.iter().find(|stop| stop.is_preferred);
        let likeliest = || preferred().or_else(|| self.board_entry(stops)).or_else(|| stops.get(1)).or(stops.first());
        self.remembered(stops, |_| true).or_else(likeliest)
    }

    /// Drops a place that every screen has, such as Back, so that it does not follow the player around.
    pub fn forget(&mut self, id: Id) {
        self.visited.retain(|visited| *visited != id);
    }

    pub fn move_to(&mut self, id: Id) {
        self.forget(id);
        self.visited.push(id);
        self.visited.drain(..self.visited.len().saturating_sub(MEMORY));
    }

    /// Says whether there was anywhere to go. The first step only shows the focus.
    pub fn step(&mut self, stops: &[Stop], step: Step) -> bool {
        let was_shown = std::mem::replace(&mut self.is_shown, true);
        let Some(here) = self.current(stops) else { return false };
        let there = match step {
            _ if !was_shown => Some(here),
            Step::Next => self.in_order(stops, here, false),
            Step::Previous => self.in_order(stops, here, true),
            Step::Toward(direction) => nearest(stops, here, direction),
        };
        there.inspect(|stop| self.move_to(stop.id)).is_some()
    }

    fn remembered<'a>(&self, stops: &'a [Stop], wanted: impl Fn(&Stop) -> bool) -> Option<&'a Stop> {
        self.visited.iter().rev().find_map(|id| stops.iter().find(|stop| stop.id == *id && wanted(stop)))
    }

    /// The square last visited, or the middle one.
    fn board_entry<'a>(&self, stops: &'a [Stop]) -> Option<&'a Stop> {
        let squares: Vec<&Stop> = stops.iter().filter(|stop| stop.role == Role::Square).collect();
        self.remembered(stops, |stop| stop.role == Role::Square).or_else(|| squares.get(squares.len() / 2).copied())
    }

    fn in_order<'a>(&self, stops: &'a [Stop], here: &Stop, backwards: bool) -> Option<&'a Stop> {
        let entry = if here.role == Role::Square { Some(here) } else { self.board_entry(stops) };
        let route: Vec<&Stop> = stops.iter().filter(|stop| stop.role != Role::Square || Some(*stop) == entry).collect();
        let index = route.iter().position(|stop| *stop == here)?;
        Some(route[(index + if backwards { route.len() - 1 } else { 1 }) % route.len()])
    }
}

fn nearest<'a>(stops: &'a [Stop], here: &Stop, direction: Point) -> Option<&'a Stop> {
    let is_level = direction.y == 0.0;
    let span = |rect: Rect, level: bool| if level { (rect.x, rect.right()) } else { (rect.y, rect.bottom()) };
    let gap =
        |(start, end): (f32, f32), (other_start, other_end): (f32, f32)| (other_start - end).max(start - other_end);
    let cost = |stop: &Stop| {
        let offset = stop.rect.center() - here.rect.center();
        let is_ahead = offset.x * direction.x + offset.y * direction.y > 1.0;
        let along = gap(span(here.rect, is_level), span(stop.rect, is_level));
        let aside = gap(span(here.rect, !is_level), span(stop.rect, !is_level));
        // A control that is scrolled out of sight is reached only from within its own list.
        let is_reachable = stop.clip == here.clip || stop.hidden_by() == point(0.0, 0.0);
        (is_ahead && along > -1.0 && is_reachable)
            .then(|| along + 3.0 * aside.max(0.0) + 0.05 * offset.length() + if aside > -1.0 { 30.0 } else { 0.0 })
    };
    let best = |wanted: &dyn Fn(&Stop) -> bool| {
        let costed = stops.iter().filter(|stop| wanted(stop)).filter_map(|stop| Some((cost(stop)?, stop)));
        costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, stop)| stop)
    };
    // Squares lead to squares, and a list is walked to its end, before anything else is considered.
    let is_same_group = |stop: &Stop| {
        if here.role == Role::Square {
            stop.role == Role::Square
        } else {
            here.clip.is_some() && stop.clip == here.clip
        }
    };
    best(&is_same_group).or_else(|| best(&|_| true))
}

impl Stop {
    /// How far its list must scroll for all of it to show.
    pub fn hidden_by(&self) -> Point {
        let Some(clip) = self.clip else { return Point::default() };
        let beyond = |start: f32, end: f32, first: f32, last: f32| match (start - first, end - last) {
            (before @ ..-0.5, _) => before - LOOKAHEAD.min((last - first - (end - start)).max(0.0)),
            (room, after @ 0.5..) => (after + LOOKAHEAD).min(room),
            _ => 0.0,
        };
        let rect = self.rect;
        point(beyond(rect.x, rect.right(), clip.x, clip.right()), beyond(rect.y, rect.bottom(), clip.y, clip.bottom()))
    }
}
