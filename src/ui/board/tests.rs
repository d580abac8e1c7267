//! The board in 3D: what is drawn at a point is what a tap there picks.

use super::lens::{Lens, WIDEST_YAW};
use super::stage::Stage;
use super::{Board, BoardModel, Figure, Ground, carved};
use crate::core::random::Random;
use crate::core::{Side, Square};
use crate::ui::Ui;
use crate::ui::geometry::{Point, Rect, Tilt, point, rect};
use crate::ui::piece_set::PieceSet;
use crate::ui::pinch::Zoom;
use crate::ui::scene::{Facet, Shape};
use crate::ui::theme::Theme;

const AREA: Rect = rect(8.0, 100.0, 374.0, 374.0);
const SYMBOLS: [char; 7] = ['♔', '♕', '♖', '♗', '♘', '♙', 'S'];

fn ui(set: &str) -> Ui {
    let screen = rect(0.0, 0.0, 390.0, 844.0);
    let mut ui = Ui::new(Theme::named("carved", false), screen, screen, 3.0, 0.0);
    ui.pieces = PieceSet::named(set).unwrap();
    ui
}

/// Half of its squares are terrain, and this many in ten hold a piece.
fn rough_board(width: u8, height: u8, crowding: usize, random: &mut Random) -> BoardModel {
    let grounds = [Ground::Bluff, Ground::Bluff, Ground::River, Ground::Marsh, Ground::Fire, Ground::Flood(3)];
    let mut model = BoardModel { bottom: random.pick(&Side::BOTH).unwrap(), ..BoardModel::empty(width, height) };
    for square in Square::all(width, height) {
        model.ground.extend(grounds.get(random.below(12)).map(|&ground| (square, ground)));
        if random.below(10) < crowding {
            model.figures.push((square, Figure::new(Side::White, "", random.pick(&SYMBOLS).unwrap()).in_any_set()));
        }
    }
    model
}

/// The whole orbit in this many steps, at every point of the drift, and every other time zoomed.
fn lenses(steps: u8) -> impl Iterator<Item = (Lens, f32)> {
    (0..=steps).map(move |step| {
        let mut lens = Lens::turned_to(WIDEST_YAW * (2.0 * f32::from(step) / f32::from(steps) - 1.0));
        let factor = 1.0 + f32::from(step % 2);
        lens.zoom(AREA, Zoom { from: point(90.0, 200.0), to: point(120.0, 260.0), factor });
        (lens, 6.25 * f32::from(step + 1))
    })
}

/// Each square's wash as the scene has it, with the faces that are painted over it.
fn washes<'a>(shapes: &'a [Shape], stage: &Stage) -> Vec<(Square, Tilt, Rect, Vec<&'a Facet>)> {
    let mut found: Vec<(Square, Tilt, Rect, Vec<&Facet>)> = Vec::new();
    for (index, shape) in shapes.iter().enumerate() {
        match (shape, &shapes[index.saturating_sub(1)]) {
            (&Shape::Fill { rect, color, .. }, &Shape::Tilt(Some(tilt))) if color.a == 204 => {
                found.push((stage.grid.square_at(rect.center()).unwrap(), tilt, rect, Vec::new()));
            }
            (Shape::Facets(facets), _) => {
                for (_, tilt, cell, over) in &mut found {
                    let around = Rect::around(tilt.apply(cell.center()), 3.5 * cell.w, 3.5 * cell.w);
                    over.extend(facets.iter().filter(|facet| around.contains(facet.corners[0])));
                }
            }
            _ => {}
        }
    }
    found
}

#[test]
fn a_tap_where_a_square_is_drawn_picks_it_from_every_angle() {
    let (mut random, mut seen, mut hidden) = (Random::new(1), 0, 0);
    for (width, height, set) in [(3, 3, "clay"), (5, 5, "clay"), (5, 7, "clay"), (8, 8, "chess"), (9, 9, "clay")] {
        for (lens, time) in lenses(12) {
            // Fog washes every square, which shows where the scene has it.
            let model =
                BoardModel { fog: Square::all(width, height).collect(), ..rough_board(width, height, 4, &mut random) };
            let (mut ui, mut board) = (ui(set), Board { lens, ..Board::default() });
            ui.water = time;
            board.show(&mut ui, AREA, &model);
            let stage = super::stage(&ui, AREA, &model, lens);
            let washes = washes(&ui.scene.shapes, &stage);
            assert_eq!(washes.len(), usize::from(width * height));
            for (square, tilt, cell, over) in washes {
                for offset in [-0.47, 0.0, 0.47].into_iter().flat_map(|x| [-0.47, -0.2, 0.47].map(|y| point(x, y))) {
                    let at = tilt.apply(cell.center() + offset * cell.w);
                    if over.iter().any(|facet| facet.contains(at)) {
                        hidden += 1;
                    } else {
                        seen += 1;
                        assert_eq!(
                            stage.square_at(at),
                            Some(square),
                            "{offset:?} on {width}×{height} through {lens:?}"
                        );
                    }
                }
            }
        }
    }
    assert!(seen > hidden && hidden > 1000, "{seen} points were seen, and {hidden} hidden");
}

#[test]
fn nothing_hides_the_middle_of_a_square_even_on_a_full_board() {
    let mut random = Random::new(2);
    for (side, set) in [(3, "clay"), (5, "chess"), (9, "clay"), (9, "chess")] {
        for (lens, time) in lenses(24) {
            let model = rough_board(side, side, 10, &mut random);
            let stage = Stage::carved(&ui(set), lens.camera(AREA, &model, time), &model);
            for square in stage.squares() {
                for at in [stage.camera.show(stage.middle(square)), stage.region(square).center()] {
                    assert_eq!(stage.square_at(at), Some(square), "{set} on {side}×{side} through {lens:?}");
                }
            }
        }
    }
}

#[test]
fn a_tap_on_a_head_picks_its_piece_and_not_the_square_behind() {
    let square = Square::new(2, 2).unwrap();
    for (set, symbol) in [("clay", '♔'), ("clay", '♖'), ("chess", '♔')] {
        let mut model = BoardModel::empty(5, 5);
        let camera = Lens::default().camera(AREA, &model, 0.0);
        let head = camera.origin - point(0.0, 0.55 * camera.side);
        assert_eq!(Stage::carved(&ui(set), camera, &model).square_at(head), Square::new(2, 3));
        model.figures.push((square, Figure::new(Side::White, "", symbol).in_any_set()));
        assert_eq!(Stage::carved(&ui(set), camera, &model).square_at(head), Some(square), "{set} {symbol}");
    }
}

#[test]
fn the_slab_and_its_pieces_stay_in_their_place() {
    let mut random = Random::new(3);
    for (width, height) in [(3, 3), (5, 5), (3, 9), (9, 3), (9, 9)] {
        for (lens, time) in lenses(8).filter(|(lens, _)| !lens.is_zoomed()).chain([(Lens::default(), 6.25)]) {
            let (mut ui, model) = (ui("clay"), rough_board(width, height, 10, &mut random));
            let area = Rect { w: AREA.w * f32::from(width) / 9.0, h: AREA.w * f32::from(height) / 9.0, ..AREA };
            ui.water = time;
            Board { lens, ..Board::default() }.show(&mut ui, area, &model);
            let facets =
                ui.scene.shapes.iter().flat_map(|shape| if let Shape::Facets(all) = shape { &all[..] } else { &[] });
            // The table leaves a gap round the board.
            let strays: Vec<Point> =
                facets.flat_map(|it| it.corners).filter(|&at| !area.inset(-6.0, -6.0).contains(at)).collect();
            assert_eq!(strays.first(), None, "{width}×{height} through {lens:?} in {area:?}");
        }
    }
}

#[test]
fn every_piece_of_every_set_has_a_model() {
    let model = BoardModel::empty(5, 5);
    for set in PieceSet::all() {
        let stage = Stage::carved(&ui(&set.id), Lens::default().camera(AREA, &model, 0.0), &model);
        for figure in SYMBOLS.map(|symbol| Figure::new(Side::Black, "", symbol).in_any_set()) {
            let statue = carved::Statue::new(&stage, &figure, Default::default(), super::figure::Pose::AT_REST);
            assert!(statue.is_some_and(|statue| statue.covers(stage.camera.origin)), "{} {}", set.id, figure.shape);
        }
    }
}
