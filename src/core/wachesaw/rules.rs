//! A checked rule file, ready to play.

use std::sync::{Arc, LazyLock};

use super::engine::Engine;
use super::flood::Rise;
use super::piece::{Kind, Piece, PieceType};
use super::position::Position;
use super::rule_file;
use super::setup::Setup;
use super::tables::Tables;
use crate::core::fair;
use crate::core::game::{Recordable, Side};
use crate::core::json::{self, Field, normal_name};
use crate::core::problem::{Loaded, Refusal, quoted};
use crate::core::square::Square;

const CLASSIC_FILE: &str = include_str!("../../../data/rules/classic.json");
const OTHER_FILES: [(&str, &str); 11] = [
    ("classic-noswap", include_str!("../../../data/rules/classic-noswap.json")),
    ("river-crossing", include_str!("../../../data/rules/river-crossing.json")),
    ("bluffs", include_str!("../../../data/rules/bluffs.json")),
    ("marshlands", include_str!("../../../data/rules/marshlands.json")),
    ("great-hunt", include_str!("../../../data/rules/great-hunt.json")),
    ("rising-water", include_str!("../../../data/rules/rising-water.json")),
    ("causeway", include_str!("../../../data/rules/causeway.json")),
    ("firebreak", include_str!("../../../data/rules/firebreak.json")),
    ("last-island", include_str!("../../../data/rules/last-island.json")),
    ("egret-flats", include_str!("../../../data/rules/egret-flats.json")),
    ("homecoming", include_str!("../../../data/rules/homecoming.json")),
];

static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    let loaded = json::read(CLASSIC_FILE.as_bytes(), |file| rule_file::read(file, &Setup::default()));
    Arc::new(loaded.unwrap_or_else(|refusal| panic!("data/rules/classic.json: {refusal}")).value)
});

/// The rules of Classic or of a map. Play them through the [`Game`](crate::core::Game) trait.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) setup: Setup,
    /// For the board before any flood.
    pub(crate) tables: Tables,
    pub(super) rises: Vec<Rise>,
    pub(super) engine: Engine,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.setup == other.setup
    }
}

impl Rules {
    /// It does not ask whether the map can be played: the editor draws maps that cannot.
    pub(crate) fn compile(setup: Setup) -> Rules {
        let (tables, rises) = (Tables::new(&setup), Rise::all(&setup));
        Rules { engine: Engine::new(&setup, &tables, &rises), tables, rises, setup }
    }

    /// Wachesaw Classic.
    pub fn classic() -> Arc<Rules> {
        Arc::clone(&CLASSIC)
    }

    /// The names that [`Rules::built_in`] knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        std::iter::once("classic").chain(OTHER_FILES.map(|(name, _)| name))
    }

    /// The built-in rules that are offered to players.
    pub(crate) fn map_names() -> impl Iterator<Item = &'static str> {
        Rules::built_in_names().filter(|&name| name != "classic-noswap")
    }

    /// Rules that ship with the game, such as `classic-noswap`.
    pub fn built_in(name: &str) -> Option<Arc<Rules>> {
        let name = normal_name(name);
        if name == "classic" {
            return Some(Rules::classic());
        }
        let Some((_, file)) = OTHER_FILES.iter().find(|(known, _)| normal_name(known) == name) else {
            return fair::named(&name);
        };
        Rules::from_json(file.as_bytes()).ok().map(|loaded| Arc::new(loaded.value))
    }

    /// Reads a rule file or a map. Whatever it leaves out is Classic's.
    pub fn from_json(bytes: &[u8]) -> Result<Loaded<Rules>, Refusal> {
        json::read(bytes, Rules::read)
    }

    pub(crate) fn read(file: &Field) -> Option<Rules> {
        rule_file::read(file, &CLASSIC.setup)
    }

    /// The name that players see.
    pub fn name(&self) -> &str {
        &self.setup.name
    }

    /// The number of files.
    pub fn width(&self) -> u8 {
        self.setup.width
    }

    /// The number of ranks.
    pub fn height(&self) -> u8 {
        self.setup.height
    }

    /// Every piece type.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        self.setup.kinds()
    }

    /// Describes a piece type of these rules.
    pub fn piece_type(&self, kind: Kind) -> &PieceType {
        &self.setup.pieces[kind.index()]
    }

    pub(crate) fn can_cross(&self, kind: Kind) -> bool {
        self.setup.win_by_crossing && self.piece_type(kind).can_cross_win
    }

    pub(crate) fn has_terrain(&self, effect: super::Effect) -> bool {
        self.setup.squares().any(|square| self.setup.terrain_at(square).effect == effect)
    }

    /// The same map on ground that does nothing.
    pub(crate) fn flattened(&self) -> Rules {
        let mut setup = self.setup.clone();
        setup.terrain_types.iter_mut().for_each(|terrain| terrain.effect = super::Effect::None);
        Rules::compile(setup)
    }

    /// A position with these pieces, or every reason why it cannot be played.
    pub(crate) fn position_of(&self, pieces: &[(Square, Piece)], to_move: Side) -> Result<Position, Vec<String>> {
        let mut faults: Vec<String> =
            pieces.iter().filter_map(|&(square, piece)| self.misplacement(square, piece)).collect();
        for side in Side::BOTH {
            let leaders = |pieces: &[(Square, Piece)]| {
                pieces.iter().filter(|(_, piece)| piece.side == side && self.piece_type(piece.kind).is_leader).count()
            };
            let (count, allowed) = (leaders(pieces), leaders(&self.setup.start).max(1));
            if count > allowed {
                faults.push(format!("{side} has {count} Chiefs, but these rules allow {allowed}"));
            }
        }
        if pieces.is_empty() {
            faults.push("the board has no pieces".to_owned());
        }
        if faults.is_empty() { Ok(self.arrange(pieces.iter().copied(), to_move)) } else { Err(faults) }
    }

    /// Why `piece` cannot stand on `square`, if it cannot.
    pub(super) fn misplacement(&self, square: Square, piece: Piece) -> Option<String> {
        if !self.setup.has_square(square) {
            return Some(format!("{square} is off the board"));
        }
        let name = &self.piece_type(piece.kind).name;
        (!self.tables.footing(piece.kind).contains(square))
            .then(|| format!("{}'s {name} cannot stand in the river on {square}", piece.side))
    }

    /// A piece that starts in fire has just arrived; one that starts in marsh is free.
    pub(super) fn arrange(&self, pieces: impl Iterator<Item = (Square, Piece)>, to_move: Side) -> Position {
        let mut position = Position::empty(to_move);
        for (square, piece) in pieces {
            let burning = self.tables.fire.contains(square);
            position.take(square);
            position.put(square, piece, if burning { super::Effect::Fire.timer_on_arrival() } else { 0 });
        }
        position
    }
}

impl Recordable for Rules {
    const GAME_NAME: &str = "wachesaw";

    fn embed(&self) -> serde_json::Value {
        rule_file::write(&self.setup)
    }

    fn read_embedded(field: &Field) -> Option<Rules> {
        if field.is_object() {
            return Rules::read(field);
        }
        let name = field.text()?;
        let rules = Rules::built_in(name).map(Arc::unwrap_or_clone);
        rules.or_else(|| field.refuse(format_args!("there are no built-in rules called {}", quoted(name))))
    }
}
