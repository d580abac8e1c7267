//! Rising water. Each height that it stands at has move tables of its own.

use super::action::Event;
use super::position::Position;
use super::rules::Rules;
use super::setup::Setup;
use super::tables::Tables;
use super::terrain::TerrainType;
use crate::core::game::{Outcome, Reason};
use crate::core::square::Square;

/// The most times that the water of one map may rise.
pub(super) const MOST_RISES: usize = 8;

/// The board from one rise of the water until the next.
#[derive(Clone, Debug)]
pub(super) struct Rise {
    /// The number of actions after which it comes.
    pub after: u8,
    pub tables: Tables,
}

impl Rise {
    /// In order.
    pub fn all(setup: &Setup) -> Vec<Rise> {
        let rise = |after| {
            let terrain_types = setup.terrain_types.iter().map(|terrain| terrain.after(after)).collect();
            Rise { after, tables: Tables::new(&Setup { terrain_types, ..setup.clone() }) }
        };
        setup.rises().into_iter().map(rise).collect()
    }
}

impl Setup {
    /// The numbers of actions after which some square floods.
    pub(super) fn rises(&self) -> std::collections::BTreeSet<u8> {
        self.squares().filter_map(|square| self.terrain_at(square).rises_after()).collect()
    }
}

impl Rules {
    /// The move tables for the water as it stands.
    pub(super) fn tables_in(&self, position: &Position) -> &Tables {
        self.rises.iter().rfind(|rise| rise.after <= position.played()).map_or(&self.tables, |rise| &rise.tables)
    }

    /// A square's terrain as it stands: a flood that has risen is a river.
    pub(crate) fn terrain_in(&self, position: &Position, square: Square) -> TerrainType {
        self.setup.terrain_at(square).after(position.played())
    }

    /// The rounds that a square stays dry, this one included. `None` if no water is coming to it.
    pub(crate) fn rounds_dry(&self, position: &Position, square: Square) -> Option<u8> {
        let actions = self.setup.terrain_at(square).rises_after()?.saturating_sub(position.played());
        (actions > 0).then(|| actions.div_ceil(2))
    }

    /// The squares that flooded when the count of actions came to where it stands.
    pub(crate) fn last_flooded(&self, position: &Position) -> impl Iterator<Item = Square> {
        let played = position.played();
        self.setup.squares().filter(move |&square| self.setup.terrain_at(square).rises_after() == Some(played))
    }

    /// Whether the piece on a square would be swept away if it stayed there.
    pub(crate) fn will_sweep_away(&self, position: &Position, square: Square) -> bool {
        let lacks_footing = |rise: &Rise| {
            position.piece_at(square).is_some_and(|piece| !rise.tables.footing(piece.kind).contains(square))
        };
        self.rises.last().is_some_and(lacks_footing)
    }

    /// Actions are counted only this far, so that positions can repeat once the water is at its height.
    pub(super) fn last_rise(&self) -> u8 {
        self.rises.last().map_or(0, |rise| rise.after)
    }

    /// The position after a turn in which nothing is done. The water does not wait.
    pub(crate) fn pass(&self, position: &Position) -> Position {
        let mut next = position.passed();
        self.let_water_rise(&mut next, |_| {});
        next
    }

    /// Ends a turn. If both Chiefs are swept away, the side that has just acted loses.
    pub(super) fn let_water_rise(&self, position: &mut Position, mut emit: impl FnMut(Event)) {
        if position.played() >= self.last_rise() {
            return;
        }
        position.set_played(position.played() + 1);
        let Some(rise) = self.rises.iter().find(|rise| rise.after == position.played()) else { return };
        emit(Event::WaterRose);
        let before = *position;
        for (at, piece) in before.pieces().filter(|&(at, piece)| !rise.tables.footing(piece.kind).contains(at)) {
            position.take(at);
            emit(Event::SweptAway { piece, at });
            if self.piece_type(piece.kind).is_leader
                && (position.decided.is_none() || piece.side != position.side_to_move())
            {
                position.decided = Some(Outcome::win(!piece.side, Reason::LeaderSweptAway));
            }
        }
    }
}
