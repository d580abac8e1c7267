//! Changes to a map.

use serde_json::{Value, json};

use crate::core::json;
use crate::core::json::document::Lenient;
use crate::core::problem::Refusal;
use crate::core::sorting::Sorting;
use crate::core::wachesaw::{Effect, Kind, Piece, PieceType, Rules, Setup, TerrainType};
use crate::core::{Side, Square};

/// What can be painted on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Effect(Effect),
    /// Looks like a river and changes nothing, as on Classic's c-file.
    Water,
    /// With the round in which it rises.
    Flood(u8),
}

/// Classic on dry ground.
pub(crate) fn blank() -> Value {
    json!({ "version": 1, "name": "New map", "board": { "width": 5, "height": 5, "terrain": vec![[0; 5]; 5] } })
}

/// What a map says, even if it cannot be played yet.
pub(crate) fn read_setup(bytes: &[u8]) -> Result<Setup, Refusal> {
    json::read(bytes, Setup::read).map(|loaded| loaded.value)
}

/// Writes into `work` only what differs between `old`, which it holds, and `new`.
pub(crate) fn record(work: &mut Value, old: &Setup, new: &Setup) {
    let (mut before, after) = (old.to_json(), new.to_json());
    // A file may count its rows from either end, so rows and terrain are only ever written together.
    if before["board"] != after["board"] || before["layout"] != after["layout"] {
        before["board"] = json!({});
        before["layout"] = json!({ "white": {}, "black": {} });
    }
    // Letters that a file leaves out are chosen by the reader, and depend on the other pieces.
    if old.pieces.iter().map(|piece| piece.letter).ne(new.pieces.iter().map(|piece| piece.letter)) {
        let is_as_in_classic = |piece: &&PieceType| Rules::classic().setup.pieces.contains(piece);
        for piece in old.pieces.iter().filter(|piece| !is_as_in_classic(piece)) {
            before["pieces"][&piece.id]["letter"] = Value::Null;
        }
    }
    // A map without a name is called after whether it differs from Classic.
    if work.field("name").is_null() {
        before["name"] = Value::Null;
    }
    write_differences(work, &before, &after);
}

fn write_differences(target: &mut Value, before: &Value, after: &Value) {
    match (before, after) {
        (Value::Object(old), Value::Object(new)) => {
            old.keys().filter(|key| !new.contains_key(*key)).for_each(|key| target.remove_field(key));
            for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
                write_differences(target.field_mut(key), &before[key], value);
            }
        }
        (_, Value::Array(items)) => {
            // A piece that is still where it was keeps whatever else its entry says.
            let says_as_much = |kept: &&Value, item: &Value| {
                item.as_object().is_some_and(|fields| fields.iter().all(|(key, value)| kept.field(key) == value))
            };
            let keep = |item| target.items().iter().find(|kept| says_as_much(kept, item)).unwrap_or(item).clone();
            *target = items.iter().map(keep).collect::<Vec<Value>>().into();
        }
        _ => *target = after.clone(),
    }
}

impl Paint {
    fn is(self, terrain: &TerrainType) -> bool {
        match self {
            Paint::Effect(Effect::None) => terrain.effect == Effect::None && terrain.visual.is_none(),
            Paint::Effect(effect) => terrain.effect == effect,
            Paint::Flood(round) => terrain.effect == Effect::Flood && terrain.round == Some(round),
            Paint::Water => terrain.effect == Effect::None && terrain.visual.as_deref() == Some("water"),
        }
    }
}

impl Setup {
    /// The index of the terrain type for `paint`, which is added if the map has none.
    fn terrain_for(&mut self, paint: Paint) -> usize {
        self.terrain_types.iter().position(|terrain| paint.is(terrain)).unwrap_or_else(|| {
            let is_free = |id: &String| self.terrain_types.iter().all(|terrain| terrain.id != *id);
            let id = (0..).map(|number: u32| number.to_string()).find(is_free).unwrap_or_default();
            let (name, effect, visual, round) = match paint {
                Paint::Effect(Effect::None) => ("ground", Effect::None, None, None),
                Paint::Effect(effect) => (json::name_of(&Effect::NAMES, effect), effect, None, None),
                Paint::Water => ("water", Effect::None, Some("water".to_owned()), None),
                Paint::Flood(round) => ("flood", Effect::Flood, None, Some(round)),
            };
            let mut terrain = TerrainType { id, name: name.to_owned(), effect, visual, allowed_pieces: None, round };
            if let Some(water) = self.terrain_types.iter().find(|other| other.is_wet() && terrain.is_wet()) {
                terrain.allowed_pieces.clone_from(&water.allowed_pieces);
            }
            self.terrain_types.push(terrain);
            self.terrain_types.len() - 1
        })
    }

    pub fn paint(&mut self, square: Square, paint: Paint) {
        if !paint.is(self.terrain_at(square)) {
            self.terrain[usize::from(square.rank())][usize::from(square.file())] = self.terrain_for(paint);
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.start.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece)
    }

    pub fn place(&mut self, square: Square, piece: Option<Piece>) {
        self.start.retain(|(at, _)| *at != square);
        self.start.extend(piece.map(|piece| (square, piece)));
        self.start.order_by(|&(at, _)| at);
    }

    /// Files come and go on the right, and ranks in the middle, so that each army keeps its end.
    pub fn resize(&mut self, width: u8, height: u8) {
        let plain = self.terrain_for(Paint::Effect(Effect::None));
        let mut ranks: Vec<Option<u8>> = (0..self.height).map(Some).collect();
        while ranks.len() < height.into() {
            ranks.insert(ranks.len().div_ceil(2), None);
        }
        while ranks.len() > height.into() {
            ranks.remove(ranks.len() / 2);
        }
        let row_of = |rank: &Option<u8>| {
            let mut row = rank.map_or(Vec::new(), |rank| self.terrain[usize::from(rank)].clone());
            row.resize(width.into(), plain);
            row
        };
        self.terrain = ranks.iter().map(row_of).collect();
        let moved = |rank: u8| ranks.iter().position(|&old| old == Some(rank)).map(|rank| rank as u8);
        let kept = self.start.iter().filter(|(at, _)| at.file() < width);
        self.start =
            kept.filter_map(|&(at, piece)| Some((Square::new(at.file(), moved(at.rank())?)?, piece))).collect();
        self.home_ranks = match self.home_ranks.map(moved) {
            [Some(white), Some(black)] if white * 2 < height => [white, black],
            _ => [0, height - 1],
        };
        (self.width, self.height) = (width, height);
    }

    /// Replaces Black's army, and the terrain of Black's half, with White's turned half round.
    pub fn mirror_white(&mut self) {
        let (width, height) = (self.width, self.height);
        let opposite = |at: Square| Square::new(width - 1 - at.file(), height - 1 - at.rank()).unwrap_or(at);
        for at in self.squares().filter(|&at| at < opposite(at)) {
            let [(file, rank), (far_file, far_rank)] =
                [at, opposite(at)].map(|at| (usize::from(at.file()), usize::from(at.rank())));
            self.terrain[far_rank][far_file] = self.terrain[rank][file];
        }
        self.start.retain(|(_, piece)| piece.side == Side::White);
        for (at, piece) in self.start.clone() {
            if self.piece_at(opposite(at)).is_none() {
                self.place(opposite(at), Some(Piece { side: Side::Black, ..piece }));
            }
        }
    }

    /// Adds a piece type that steps forward. `None` when every letter is taken.
    pub fn add_piece_type(&mut self) -> Option<Kind> {
        let letter = "PSWTG".chars().chain('A'..='Z').find(|&letter| self.is_letter_free(letter))?;
        let is_free = |id: &String| self.kind_named(id).is_none();
        let id = (1..).map(|number: u32| format!("PIECE_{number}")).find(is_free)?;
        self.pieces.push(PieceType {
            name: id.replace("PIECE_", "Piece "),
            id,
            letter,
            symbol: (letter == 'P').then_some('♙'),
            moves: vec![(-1, 1), (0, 1), (1, 1)],
            can_jump: false,
            can_cross_win: true,
            material_value: 300,
            is_leader: false,
        });
        self.kinds().last()
    }

    pub fn is_letter_free(&self, letter: char) -> bool {
        self.pieces.iter().all(|piece| piece.letter != letter)
    }

    /// Classic's piece types belong to every map, whether it uses them or not.
    pub fn can_remove(kind: Kind) -> bool {
        kind.index() >= Rules::classic().setup.pieces.len()
    }

    pub fn remove_piece_type(&mut self, kind: Kind) {
        let removed = self.pieces.remove(kind.index());
        self.start.retain(|(_, piece)| piece.kind != kind);
        self.start.iter_mut().filter(|(_, piece)| piece.kind > kind).for_each(|(_, piece)| piece.kind.0 -= 1);
        for allowed in self.terrain_types.iter_mut().filter_map(|terrain| terrain.allowed_pieces.as_mut()) {
            allowed.retain(|id| *id != removed.id);
        }
    }

    pub fn stops_in_rivers(&self, kind: Kind) -> bool {
        let usual = TerrainType { effect: Effect::River, ..TerrainType::default() };
        let river = self.terrain_types.iter().find(|terrain| terrain.is_wet());
        river.unwrap_or(&usual).after(u8::MAX).admits(&self.pieces[kind.index()].id)
    }

    pub fn let_stop_in_rivers(&mut self, kind: Kind, may_stop: bool) {
        self.terrain_for(Paint::Effect(Effect::River));
        for river in self.terrain_types.iter_mut().filter(|terrain| terrain.is_wet()) {
            let is_admitted = |&(index, piece): &(usize, &PieceType)| {
                if index == kind.index() { may_stop } else { river.after(u8::MAX).admits(&piece.id) }
            };
            let admitted = self.pieces.iter().enumerate().filter(is_admitted);
            river.allowed_pieces = Some(admitted.map(|(_, piece)| piece.id.clone()).collect());
        }
    }
}
