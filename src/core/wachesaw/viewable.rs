//! Wachesaw has no secrets: everyone sees the position itself.

use std::sync::Arc;

use super::{Position, Rules};
use crate::core::fair;
use crate::core::play::{Eyes, Viewable};

impl Viewable for Rules {
    type Seen = Position;

    fn see(&self, position: &Position, _: Eyes) -> Position {
        *position
    }

    fn out_of_turn(&self, position: &Position) -> Position {
        position.passed()
    }

    fn known_position(&self, seen: &Position) -> Position {
        *seen
    }

    fn write_seen(&self, seen: &Position) -> String {
        super::notation::write_position(self, seen)
    }

    fn known_name(&self) -> Option<String> {
        let is_ours = |name: &&str| Rules::built_in(name).is_some_and(|rules| *rules == *self);
        Rules::built_in_names().find(is_ours).map(Into::into).or_else(|| fair::name_of(self))
    }

    fn known_as(name: &str) -> Option<Arc<Rules>> {
        Rules::built_in(name)
    }
}
