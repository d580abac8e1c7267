//! The `board` and `terrain_types` sections.

use crate::core::json::Field;
use crate::core::problem::quoted;
use crate::core::square::Square;
use crate::core::wachesaw::flood::MOST_RISES;
use crate::core::wachesaw::terrain::{Effect, TerrainType};
use crate::core::wachesaw::{Kind, Setup};

/// The terrain type of a board that lists none.
const PLAIN: &str = "0";
const SIDES: std::ops::RangeInclusive<u8> = 3..=Square::MAX_SIDE;

pub(super) fn read_terrain_types(section: &Field, setup: &mut Setup) -> Option<()> {
    for (id, field) in section.entries()? {
        let index =
            setup.terrain_types.iter().position(|terrain| terrain.id == id).unwrap_or(setup.terrain_types.len());
        if index > Square::COUNT {
            return field.refuse("there are more terrain types than a board has squares");
        }
        let mut terrain = setup.terrain_types.get(index).cloned().unwrap_or(TerrainType {
            id,
            name: "ground".to_owned(),
            ..TerrainType::default()
        });
        read_terrain_type(&field, setup, &mut terrain);
        match setup.terrain_types.get_mut(index) {
            Some(inherited) => *inherited = terrain,
            None => setup.terrain_types.push(terrain),
        }
    }
    Some(())
}

fn read_terrain_type(field: &Field, setup: &Setup, terrain: &mut TerrainType) -> Option<()> {
    let fields = field.object(&["name", "effect", "visual", "allowed_pieces", "round"])?;
    let inherited_name = terrain.name.clone();
    fields.update("name", &mut terrain.name, Field::title);
    // A map that reuses the id of Classic's river for other ground does not mean it to look wet.
    if !terrain.name.eq_ignore_ascii_case(&inherited_name) {
        terrain.visual = None;
    }
    fields.update("effect", &mut terrain.effect, |effect| effect.choice(&Effect::NAMES));
    fields.update("visual", &mut terrain.visual, |visual| visual.name().map(Some));
    if terrain.effect == Effect::Flood {
        terrain.round = fields.required("round").and_then(|round| round.integer(TerrainType::ROUNDS));
    } else if let Some(round) = fields.optional("round") {
        round.warn("only a flood rises, so this is ignored");
    }
    let mut kinds: Vec<Kind> =
        fields.optional("allowed_pieces")?.list()?.iter().filter_map(|name| read_kind(name, setup)).collect();
    kinds.sort();
    kinds.dedup();
    terrain.allowed_pieces = Some(kinds.iter().map(|kind| setup.pieces[kind.index()].id.clone()).collect());
    Some(())
}

pub(super) fn read_kind(field: &Field, setup: &Setup) -> Option<Kind> {
    let name = field.text()?;
    setup.kind_named(name).or_else(|| field.refuse(format_args!("there is no piece type {}", quoted(name))))
}

/// Leaves `setup.terrain` in the file's row order; the layout decides which end is White's.
pub(super) fn read_board(whole: &Field, section: Option<&Field>, setup: &mut Setup) -> Option<()> {
    let Some(section) = section else {
        return if SIDES.contains(&setup.width) { Some(()) } else { whole.refuse("\"board\" is missing") };
    };
    let board = section.object(&["width", "height", "terrain"])?;
    let inherited = (setup.width, setup.height);
    let side = |key, inherited: u8| match board.optional(key) {
        None if SIDES.contains(&inherited) => Some(inherited),
        _ => board.required(key)?.integer(SIDES),
    };
    (setup.width, setup.height) = side("width", inherited.0).zip(side("height", inherited.1))?;
    if board.optional("terrain").is_some() || (setup.width, setup.height) != inherited {
        let plain = setup.terrain_types.iter().position(|terrain| terrain.id == PLAIN).unwrap_or_else(|| {
            setup.terrain_types.push(TerrainType {
                id: PLAIN.to_owned(),
                name: "ground".to_owned(),
                ..TerrainType::default()
            });
            setup.terrain_types.len() - 1
        });
        let rows = board.optional("terrain").and_then(|rows| read_terrain(rows, setup));
        setup.terrain = rows.unwrap_or_else(|| vec![vec![plain; setup.width.into()]; setup.height.into()]);
    }
    if setup.rises().len() > MOST_RISES {
        return section.refuse(format_args!("the water may rise in at most {MOST_RISES} different rounds"));
    }
    Some(())
}

fn read_terrain(field: &Field, setup: &Setup) -> Option<Vec<Vec<usize>>> {
    let rows = field.list()?;
    if rows.len() != usize::from(setup.height) {
        return field.refuse(format_args!("there are {} rows, but the height is {}", rows.len(), setup.height));
    }
    let read_row = |row: &Field| {
        let cells = row.list()?;
        if cells.len() != usize::from(setup.width) {
            return row.refuse(format_args!("there are {} squares, but the width is {}", cells.len(), setup.width));
        }
        read_each(&cells, |cell| read_terrain_id(cell, setup))
    };
    read_each(&rows, read_row)
}

/// Reads all of them even after a failure, so that every fault is reported.
fn read_each<T>(fields: &[Field], read: impl Fn(&Field) -> Option<T>) -> Option<Vec<T>> {
    fields.iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

fn read_terrain_id(field: &Field, setup: &Setup) -> Option<usize> {
    let written = field.name()?;
    let find = |id: &str| setup.terrain_types.iter().position(|terrain| terrain.id == id);
    // `1.0` means the type "1".
    find(&written)
        .or_else(|| find(&field.text()?.trim().parse::<f64>().ok()?.to_string()))
        .or_else(|| field.refuse(format_args!("terrain {} is not in \"terrain_types\"", quoted(&written))))
}
