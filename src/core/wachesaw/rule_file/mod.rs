//! Rule files and maps: reading one over a base, and writing one whole.

mod board;
mod layout;
mod pieces;
mod write;

use super::rules::Rules;
use super::setup::{MapTheme, Setup, SwapDirections};
use crate::core::game::{Game, Side};
use crate::core::json::Field;
use crate::core::problem::quoted;
pub(super) use write::write;

const VERSION: u32 = 1;
const CAPTURE_LEADER: &str = "capture_leader";
const CROSS_BACK_ROW: &str = "cross_back_row";

/// Reads a file in which anything left out is as in `base`.
pub(super) fn read(whole: &Field, base: &Setup) -> Option<Rules> {
    let errors_before = whole.error_count();
    let setup = read_setup(whole, base)?;
    let rules = Rules::compile(setup);
    check_playable(&rules, &whole.peek("layout").unwrap_or_else(|| whole.clone()));
    (whole.error_count() == errors_before).then_some(rules)
}

/// As [`read`], without asking whether the result can be played.
pub(super) fn read_setup(whole: &Field, base: &Setup) -> Option<Setup> {
    let file = whole.object(&[
        "version",
        "name",
        "description",
        "theme",
        "board",
        "terrain_types",
        "pieces",
        "layout",
        "rules",
    ])?;
    file.version(VERSION)?;
    let errors_before = whole.error_count();
    let mut setup = base.clone();
    file.update("name", &mut setup.name, Field::title);
    if let Some(field) = file.optional("pieces") {
        pieces::read(field, &mut setup);
    }
    if let Some(field) = file.optional("terrain_types") {
        board::read_terrain_types(field, &mut setup);
    }
    if let Some(field) = file.optional("rules") {
        read_options(field, &mut setup);
    }
    // Rows and squares mean nothing without the board's size.
    board::read_board(whole, file.optional("board"), &mut setup)?;
    layout::read(whole, file.optional("layout"), base, &mut setup)?;
    if file.optional("name").is_none() && setup != *base {
        setup.name = "Custom rules".to_owned();
    }
    file.update("description", &mut setup.description, |text| text.text().map(str::to_owned));
    file.update("theme", &mut setup.theme, read_theme);
    (whole.error_count() == errors_before).then_some(setup)
}

/// A theme that a later release adds is no reason to refuse a map.
fn read_theme(field: &Field) -> Option<MapTheme> {
    let name = field.name()?;
    let known = MapTheme::NAMES.iter().find(|(known, _)| *known == name.trim_start_matches("chess_"));
    if known.is_none() {
        let names = MapTheme::NAMES.map(|(name, _)| name).join(", ");
        field.warn(format_args!("there is no theme {}; the themes are {names}", quoted(&name)));
    }
    known.map(|&(_, theme)| theme)
}

fn read_options(field: &Field, setup: &mut Setup) -> Option<()> {
    let options = field.object(&[
        "swap_enabled",
        "swap_range",
        "swap_directions",
        "win_conditions",
        "repetition_limit",
        "turn_timer_seconds",
    ])?;
    options.update("swap_enabled", &mut setup.swap_enabled, Field::boolean);
    options.update("swap_range", &mut setup.swap_range, |range| range.integer(0..=8));
    options.update("swap_directions", &mut setup.swap_directions, |field| field.choice(&SwapDirections::NAMES));
    options.update("repetition_limit", &mut setup.repetition_limit, |limit| limit.integer(2..=100));
    options.update("turn_timer_seconds", &mut setup.turn_timer_seconds, |seconds| seconds.integer(0..=86_400));
    let conditions = options.optional("win_conditions")?.list()?;
    let names = [CAPTURE_LEADER, CROSS_BACK_ROW].map(|name| (name, name));
    let chosen: Vec<&str> = conditions.iter().filter_map(|condition| condition.choice(&names)).collect();
    setup.win_by_capture = chosen.contains(&CAPTURE_LEADER);
    setup.win_by_crossing = chosen.contains(&CROSS_BACK_ROW);
    Some(())
}

fn check_playable(rules: &Rules, layout: &Field) {
    let setup = &rules.setup;
    let misplaced = setup.start.iter().filter_map(|&(square, piece)| rules.misplacement(square, piece));
    misplaced.for_each(|fault| layout.error(fault));
    for side in Side::BOTH {
        let army = |owner: Side| setup.start.iter().map(|(_, piece)| piece).filter(move |piece| piece.side == owner);
        let can_capture = setup.win_by_capture && army(!side).any(|piece| rules.piece_type(piece.kind).is_leader);
        if army(side).next().is_none() {
            layout.error(format_args!("{side} has no pieces"));
        } else if !can_capture && !army(side).any(|piece| rules.can_cross(piece.kind)) {
            layout.warn(format_args!("{side} can win neither by capturing a leader nor by crossing"));
        }
    }
    let start = rules.start();
    if !start.occupied(Side::White).is_empty() && rules.actions(&start).is_empty() {
        layout.error("White has no legal action at the start");
    }
}
