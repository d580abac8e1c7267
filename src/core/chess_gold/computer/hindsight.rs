//! What a review needs to know of Chess Gold. It looks back with the fog lifted.

use crate::core::chess_gold::event::Event;
use crate::core::chess_gold::mode::Flag;
use crate::core::chess_gold::piece::Role;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Side;
use crate::core::search::{Reviewable, Spoil};

/// By role, in pawns: a knight for a bishop is no loss. A box counts as about its average prize.
const POINTS: [i32; 6] = [1, 3, 3, 5, 9, 20];
const BOX_POINTS: i32 = 3;

impl Reviewable for Rules {
    fn spoil(&self, mover: Side, event: &Event) -> Option<Spoil> {
        let worth = match *event {
            Event::Captured { piece, .. } | Event::Pierced { piece, .. } => POINTS[piece.role.index()],
            Event::Promoted { piece, .. } => POINTS[piece.role.index()] - POINTS[Role::Pawn.index()],
            Event::BoxOpened { .. } => BOX_POINTS,
            _ => return None,
        };
        Some(Spoil { gainer: mover, worth })
    }

    fn unveiled(&self) -> Option<Rules> {
        self.has(Flag::Fog).then(|| Rules { flags: self.flags.toggled(Flag::Fog), ..self.clone() })
    }

    /// The search foresees no box, and with the fog lifted it places pieces where a player could not.
    fn longest_sure_win(&self) -> u32 {
        if self.has(Flag::Loot) || self.has(Flag::Fog) && self.has(Flag::Gold) { 1 } else { u32::MAX }
    }
}
