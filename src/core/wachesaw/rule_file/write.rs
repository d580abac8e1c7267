//! Rules as a file that leaves nothing out.

use serde_json::{Map, Value, json};

use super::{CAPTURE_LEADER, CROSS_BACK_ROW, VERSION};
use crate::core::game::Side;
use crate::core::json::name_of;
use crate::core::wachesaw::terrain::TerrainType;
use crate::core::wachesaw::{Effect, MapTheme, PieceType, Setup, SwapDirections};

pub(crate) fn write(setup: &Setup) -> Value {
    let terrain_id = |&index: &usize| {
        let id = &setup.terrain_types[index].id;
        id.parse::<u32>().ok().filter(|number| number.to_string() == *id).map_or_else(|| json!(id), Value::from)
    };
    let terrain: Vec<Value> = setup.terrain.iter().map(|row| row.iter().map(terrain_id).collect()).collect();
    let wins = [(CAPTURE_LEADER, setup.win_by_capture), (CROSS_BACK_ROW, setup.win_by_crossing)];
    let mut file = json!({
        "version": VERSION,
        "name": setup.name,
        "board": { "width": setup.width, "height": setup.height, "terrain": terrain },
        "terrain_types": setup.terrain_types.iter().map(terrain_type).collect::<Map<_, _>>(),
        "pieces": setup.pieces.iter().map(piece_type).collect::<Map<_, _>>(),
        "layout": { "white": army(setup, Side::White), "black": army(setup, Side::Black) },
        "rules": {
            "swap_enabled": setup.swap_enabled,
            "swap_range": setup.swap_range,
            "swap_directions": name_of(&SwapDirections::NAMES, setup.swap_directions),
            "win_conditions": wins.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name).collect::<Vec<_>>(),
            "repetition_limit": setup.repetition_limit,
            "turn_timer_seconds": setup.turn_timer_seconds,
        },
    });
    if !setup.description.is_empty() {
        file["description"] = json!(setup.description);
    }
    if setup.theme != MapTheme::default() {
        file["theme"] = json!(name_of(&MapTheme::NAMES, setup.theme));
    }
    file
}

fn terrain_type(terrain: &TerrainType) -> (String, Value) {
    let mut fields = json!({
        "name": terrain.name,
        "effect": name_of(&Effect::NAMES, terrain.effect),
        "visual": terrain.visual,
        "allowed_pieces": terrain.allowed_pieces,
    });
    if let Some(round) = terrain.round {
        fields["round"] = json!(round);
    }
    (terrain.id.clone(), fields)
}

fn piece_type(piece: &PieceType) -> (String, Value) {
    let fields = json!({
        "name": piece.name,
        "letter": piece.letter,
        "symbol": piece.symbol,
        "moves": piece.moves,
        "can_jump": piece.can_jump,
        "can_cross_win": piece.can_cross_win,
        "material_value": piece.material_value,
        "is_leader": piece.is_leader,
    });
    (piece.id.clone(), fields)
}

fn army(setup: &Setup, side: Side) -> Value {
    let home_rank = setup.home_ranks[side.index()];
    let mut home_row = vec![Value::Null; setup.width.into()];
    let mut extra = Vec::new();
    for (square, piece) in setup.start.iter().filter(|(_, piece)| piece.side == side) {
        let id = &setup.pieces[piece.kind.index()].id;
        if square.rank() == home_rank {
            home_row[usize::from(square.file())] = json!(id);
        } else {
            extra.push(json!({ "type": id, "square": square.to_string() }));
        }
    }
    json!({ "row": home_rank, "pieces": home_row, "extra": extra })
}
