//! The `layout` section: home rows and starting pieces.

use super::board::read_kind;
use crate::core::game::Side;
use crate::core::json::{Field, Object, name_of};
use crate::core::sorting::Sorting;
use crate::core::square::Square;
use crate::core::wachesaw::{Piece, Setup};

pub(super) fn read(whole: &Field, section: Option<&Field>, base: &Setup, setup: &mut Setup) -> Option<()> {
    let place = section.unwrap_or(whole);
    let layout = section.and_then(|section| section.object(&["white", "black"]));
    let armies = Side::BOTH
        .map(|side| layout.as_ref()?.optional(name_of(&Side::NAMES, side))?.object(&["row", "pieces", "extra"]));
    orient(place, &armies, setup)?;
    setup.start.clear();
    for (side, army) in Side::BOTH.into_iter().zip(&armies) {
        match army.as_ref().and_then(|army| army.optional("pieces")) {
            Some(row) => drop(read_home_row(row, side, setup)),
            None => inherit_army(place, side, base, setup),
        }
    }
    for (side, army) in Side::BOTH.into_iter().zip(&armies) {
        let extras = army.as_ref().and_then(|army| army.optional("extra")?.list());
        for extra in extras.unwrap_or_default() {
            read_extra(&extra, side, setup);
        }
    }
    setup.start.order_by(|&(square, _)| square);
    Some(())
}

/// Settles the home ranks, and turns the terrain over if the file counts rows from Black's end.
fn orient(place: &Field, armies: &[Option<Object>; 2], setup: &mut Setup) -> Option<()> {
    let last = setup.height - 1;
    let rows = armies.each_ref().map(|army| army.as_ref()?.optional("row").map(|row| row.integer(0..=last)));
    let far_end = |row: u8| if row * 2 > last { 0 } else { last };
    let (white, black) = match rows {
        [Some(white), Some(black)] => (white?, black?),
        [Some(white), None] => (white?, far_end(white?)),
        [None, Some(black)] => (far_end(black?), black?),
        [None, None] => (0, last),
    };
    if white == black {
        return place.refuse(format_args!("White and Black both have row {white}"));
    }
    let counts_from_black = white > black;
    let ranks = if counts_from_black { [last - white, last - black] } else { [white, black] };
    if ranks[0] * 2 > last {
        return place.refuse(format_args!(
            "it is unclear which end is White's: Black's row {black} lies between White's row {white} and the nearer end"
        ));
    }
    if counts_from_black {
        setup.terrain.reverse();
    }
    setup.home_ranks = ranks;
    Some(())
}

fn read_home_row(row: &Field, side: Side, setup: &mut Setup) -> Option<()> {
    let cells = row.list()?;
    if cells.len() > usize::from(setup.width) {
        return row.refuse(format_args!("there are {} squares, but the width is {}", cells.len(), setup.width));
    }
    for (file, cell) in (0..).zip(&cells).filter(|(_, cell)| !cell.is_null()) {
        let square = Square::new(file, setup.home_ranks[side.index()]);
        let placed = square.zip(read_kind(cell, setup).map(|kind| Piece { side, kind }));
        setup.start.extend(placed);
    }
    Some(())
}

fn inherit_army(place: &Field, side: Side, base: &Setup, setup: &mut Setup) {
    let shift = setup.home_ranks[side.index()] as i8 - base.home_ranks[side.index()] as i8;
    for &(square, piece) in base.start.iter().filter(|(_, piece)| piece.side == side) {
        match square.offset(0, shift).filter(|&square| setup.has_square(square)) {
            Some(square) => setup.start.push((square, piece)),
            None => {
                return place.error(format_args!("Classic's pieces do not fit this board; list {side}'s \"pieces\""));
            }
        }
    }
}

fn read_extra(field: &Field, side: Side, setup: &mut Setup) -> Option<()> {
    let extra = field.object(&["type", "square"])?;
    let kind = extra.required("type").and_then(|name| read_kind(name, setup));
    let place = extra.required("square")?;
    let square: Square = place.accept(place.text()?.parse())?;
    if !setup.has_square(square) {
        return place.refuse(format_args!("{square} is off the board"));
    }
    if setup.start.iter().any(|&(taken, _)| taken == square) {
        return place.refuse(format_args!("there is already a piece on {square}"));
    }
    setup.start.push((square, Piece { side, kind: kind? }));
    Some(())
}
