//! What Chess Gold keeps from its players: whatever fog hides, and what the boxes will hold.

use std::sync::Arc;

use super::{Event, Flag, Position, Rules, View, event_text, fen};
use crate::core::game::Side;
use crate::core::play::{Eyes, Secrecy, Viewable};
use crate::core::timeline::Ply;

impl Viewable for Rules {
    type Seen = View;

    fn see(&self, position: &Position, eyes: Eyes) -> View {
        self.view_through(position, eyes)
    }

    fn witness(&self, before: &Position, ply: &Ply<Rules>, eyes: Eyes) -> Vec<Event> {
        let of_the_box = |&event: &Event| match event {
            Event::BoxOpened { side, at, .. } => Some(Event::BoxOpened { side, at, prize: None }),
            Event::BoxAppeared { .. } | Event::BoxHit { .. } => Some(event),
            _ => None,
        };
        match eyes {
            Eyes::Of(viewer) if self.has(Flag::Fog) => self.witnessed(before, &ply.position, &ply.events, viewer),
            Eyes::Spectator if self.has(Flag::Fog) => ply.events.iter().filter_map(of_the_box).collect(),
            _ => ply.events.clone(),
        }
    }

    fn secrecy(&self) -> Secrecy {
        match (self.has(Flag::Fog), self.has(Flag::Loot)) {
            (true, _) => Secrecy::Pieces,
            (false, true) => Secrecy::Chance,
            (false, false) => Secrecy::None,
        }
    }

    fn out_of_turn(&self, position: &Position) -> Position {
        self.passed(position)
    }

    fn known_position(&self, seen: &View) -> Position {
        seen.known.clone()
    }

    fn foresee(&self, before: &View, ply: &Ply<Rules>, eyes: Eyes) -> Option<View> {
        let mut seen = self.view_through(&ply.position, eyes);
        // What comes into sight is not known to be empty.
        seen.sight &= before.sight | ply.position.side(ply.side);
        ply.events.iter().all(|event| !matches!(event, Event::BoxOpened { .. })).then_some(seen)
    }

    fn could_still_win(&self, position: &Position, side: Side) -> bool {
        !self.is_standard() || position.side(side).len() > 1
    }

    fn write_seen(&self, seen: &View) -> String {
        fen::write(self, &seen.known)
    }

    /// What is known of a position gives the same sight as the whole of it.
    fn read_seen(&self, text: &str, eyes: Eyes) -> Option<View> {
        Some(self.view_through(&fen::read_partial(self, text).ok()?, eyes))
    }

    #[cfg(any(test, feature = "server"))]
    fn write_event(&self, event: &Event) -> Option<String> {
        Some(event_text::write(*event))
    }

    fn read_event(&self, text: &str) -> Option<Event> {
        event_text::read(text)
    }

    fn known_name(&self) -> Option<String> {
        self.built_in_name()
    }

    fn known_as(name: &str) -> Option<Arc<Rules>> {
        Rules::built_in(name)
    }
}
