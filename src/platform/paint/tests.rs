use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::atlas::{self, Atlas};
use super::*;
use crate::platform::snapshot::{save_pngs, with_painter};
use crate::ui::input::Insets;
use crate::ui::picture::{Album, Inks, Picture};
use crate::ui::text::{Font, Weight};

const RED: Color = Color::rgb(0xff0000);
const BLUE: Color = Color::rgb(0x0000ff);
const INKS: Inks = [RED, BLUE, Color::WHITE];

static ART: LazyLock<Album> = LazyLock::new(|| {
    Album::parse(
        r##"{
        "left half": {"size": [10, 10], "layers": [{"path": "M-5 -5H5V15H-5Z", "fill": 0}]},
        "veil": {"size": [10, 10], "layers": [{"path": "M0 0H10V10H0Z", "fill": "#ffffff80"}]},
        "dusk": {"size": [10, 10], "layers": [
            {"path": "M0 0H10V10H0Z", "fill": {"top": "#000000", "bottom": "#ffffff", "span": [2, 8]}}]},
        "ring": {"size": [10, 10], "layers": [
            {"path": "M1 5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z", "fill": 0, "stroke": 1, "width": 1}]}
    }"##,
    )
});

fn art(name: &str) -> &'static Picture {
    ART.get(name).unwrap()
}

fn rasterised(name: &str) -> impl Fn(usize, usize) -> [u8; 4] + use<> {
    let bitmap = raster::picture(art(name), rect(0.0, 0.0, 10.0, 10.0), INKS, Size { width: 100, height: 100 });
    move |x, y| bitmap.pixels[y * 100 + x]
}

fn viewport(width: f32, height: f32) -> Viewport {
    Viewport { width, height, density: 1.0, insets: Insets::default() }
}

fn scene(scale: f32, shapes: Vec<Shape>) -> Scene {
    Scene { scale, background: Color::BLACK, shapes, ..Scene::default() }
}

fn text(text: &str, origin: Point, font: Font, upside_down: bool) -> Shape {
    Shape::Text(TextRun { text: text.to_owned(), origin, font, color: Color::WHITE, upside_down })
}

#[test]
fn a_path_is_cut_at_the_edge_of_its_picture() {
    let pixel = rasterised("left half");
    assert_eq!([pixel(0, 0), pixel(49, 99)], [[255, 0, 0, 255]; 2]);
    assert_eq!([pixel(50, 0), pixel(99, 99)], [[0; 4]; 2]);
}

#[test]
fn props_are_placed_inked_reflected_and_seen_through_a_view() {
    let props = r#"{"post": [{"path": "M0 0V-10H2V0Z", "fill": 0}]}"#;
    let pond = r##"{"pond": {"size": [100, 100], "parts": [
        {"prop": "post", "inks": ["#ff0000"], "at": [[60, 70, -2]], "reflection": "#0000ff"},
        {"prop": "post", "inks": [{"glow": "#ffffff"}], "at": [[70, 90, 10, 2]]}]}}"##;
    let (album, size) = (Album::compose(pond, props), Size { width: 100, height: 100 });
    let bitmap = raster::picture(album.get("pond").unwrap(), rect(50.0, 50.0, 50.0, 50.0), INKS, size);
    let pixel = |x: usize, y: usize| bitmap.pixels[2 * (y - 50) * 100 + 2 * (x - 50)];
    assert_eq!([pixel(57, 52), pixel(57, 80), pixel(57, 84)], [[255, 0, 0, 255], [0, 0, 255, 255], [0; 4]]);
    assert_eq!(pixel(61, 60), [0; 4]);
    assert_eq!([80, 85, 90].map(|x| pixel(x, 80)[3]), [255, 63, 0]);
}

#[test]
fn pictures_are_premultiplied() {
    assert_eq!(rasterised("veil")(50, 50), [128; 4]);
}

#[test]
fn a_blend_runs_between_its_two_heights() {
    let pixel = rasterised("dusk");
    assert_eq!([pixel(5, 10)[0], pixel(5, 50)[0], pixel(5, 90)[0]], [0, 130, 255]);
}

#[test]
fn a_stroke_covers_the_edge_of_the_fill() {
    let pixel = rasterised("ring");
    assert_eq!([pixel(2, 50), pixel(12, 50), pixel(50, 50)], [[0; 4], [0, 0, 255, 255], [255, 0, 0, 255]]);
}

#[test]
fn at_twenty_pixels_each_river_piece_has_an_outline_of_its_own() {
    let set = crate::ui::piece_set::PieceSet::named("clay").unwrap();
    let outlines = ["king", "queen", "rook", "bishop", "knight"].map(|name| {
        let bitmap = raster::picture(
            set.shape(name).unwrap(),
            rect(0.0, 0.0, 100.0, 100.0),
            INKS,
            Size { width: 20, height: 20 },
        );
        (name, bitmap.pixels.iter().map(|pixel| pixel[3] > 127).collect::<Vec<_>>())
    });
    for (index, (name, one)) in outlines.iter().enumerate() {
        for (other_name, other) in &outlines[..index] {
            let count = |wanted: fn(bool, bool) -> bool| one.iter().zip(other).filter(|&(&a, &b)| wanted(a, b)).count();
            let (differing, covered) = (count(|a, b| a != b), count(|a, b| a || b));
            assert!(3 * differing >= covered, "{name} and {other_name} differ in {differing} pixels of {covered}");
        }
    }
}

#[test]
fn huge_scenery_is_capped_and_keeps_its_shape() {
    assert_eq!(Size::capped(1170.0, 2532.0), Size { width: 1170, height: 2532 });
    assert_eq!(Size::capped(3840.0, 2160.0), Size { width: 2385, height: 1342 });
    assert_eq!(Size::capped(8192.0, 2.0), Size { width: 4096, height: 1 });
}

#[test]
fn a_capital_stands_on_the_baseline() {
    let typeface = Typeface::of(Weight::Regular);
    let letter = raster::glyph(typeface, typeface.glyph('H'), 100.0, 0.0);
    assert_eq!((letter.bearing.1, letter.size.height), (-73, 73));
    let space = raster::glyph(typeface, typeface.glyph(' '), 100.0, 0.25).framed();
    assert!(space.pixels.iter().all(|&pixel| pixel == [0; 4]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn neighbouring_squares_meet_exactly(start in 0u16..500, side in 80u16..900, scale in 4u8..16) {
        let (start, side, scale) = (f32::from(start) / 10.0, f32::from(side) / 10.0, f32::from(scale) / 4.0);
        let square = |file: u8| snapped(in_pixels(rect(start + f32::from(file) * side, 0.0, side, side), scale));
        for file in 0..8 {
            prop_assert_eq!(square(file).right(), square(file + 1).x);
        }
    }

    #[test]
    fn atlas_areas_never_overlap(sizes in prop::collection::vec((1u32..515, 1u32..515), 1..80)) {
        let mut atlas = Atlas::default();
        let mut taken: Vec<Rect> = Vec::new();
        for (width, height) in sizes {
            let Some((left, top)) = atlas.reserve(Size { width, height }) else { continue };
            prop_assert!(left + width <= atlas::SIDE && top + height <= atlas::SIDE);
            let area = rect(left as f32, top as f32, width as f32, height as f32);
            prop_assert!(taken.iter().map(|other| other.intersection(area)).all(|both| both.w * both.h == 0.0));
            taken.push(area);
        }
    }
}

#[test]
#[ignore = "needs a display"]
fn the_graphics_card_paints_what_the_scene_says() {
    with_painter(|painter| {
        squares_show_no_seams(painter);
        round_edges_are_smooth_and_clips_hold(painter);
        facets_meet_without_seams_and_have_smooth_edges(painter);
        text_turns_half_round(painter);
        overflowing_the_caches_loses_nothing(painter);
    });
}

fn squares_show_no_seams(painter: &mut Painter) {
    let square = |file: u8| rect(f32::from(file) * 13.3, 0.0, 13.3, 20.0);
    let squares = (0..6).map(|file| Shape::Fill { rect: square(file), radius: 0.0, color: RED }).collect();
    let pixels = painter.capture(&scene(1.37, squares), viewport(100.0, 20.0));
    assert!(pixels.chunks(4).all(|pixel| pixel == [255, 0, 0, 255]));
}

fn round_edges_are_smooth_and_clips_hold(painter: &mut Painter) {
    let top_half = Shape::Clip(Some(rect(0.0, 0.0, 100.0, 50.0)));
    let disc = Shape::Fill { rect: rect(10.0, 10.0, 80.0, 80.0), radius: 40.0, color: RED };
    let pixels = painter.capture(&scene(1.0, vec![top_half, disc]), viewport(100.0, 100.0));
    let reds: Vec<u8> = pixels.iter().copied().step_by(4).collect();
    let area = reds[..5000].iter().map(|&red| f32::from(red) / 255.0).sum::<f32>();
    assert!((area - std::f32::consts::PI * 800.0).abs() < 3.0, "{area}");
    assert!(reds.iter().filter(|red| (20..235).contains(*red)).count() > 60);
    assert!(reds[5000..].iter().all(|&red| red == 0));
}

fn facets_meet_without_seams_and_have_smooth_edges(painter: &mut Painter) {
    let (rim, hub) = ([point(50.0, 3.0), point(97.0, 41.0), point(55.0, 96.0), point(4.0, 60.0)], point(47.3, 52.6));
    let facet = |side: usize| Facet { corners: [rim[side], rim[(side + 1) % 4], hub, hub], colors: [RED; 4] };
    let pixels = painter.capture(&scene(1.0, vec![Shape::Facets((0..4).map(facet).collect())]), viewport(100.0, 100.0));
    let reds: Vec<u8> = pixels.iter().copied().step_by(4).collect();
    let whole = Facet { corners: rim, colors: [RED; 4] };
    let is_inside = |index: &usize| whole.contains(point((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5));
    assert!((0..reds.len()).filter(is_inside).all(|index| reds[index] == 255));
    let blended = reds.iter().filter(|red| (20..235).contains(*red)).count();
    assert!((150..300).contains(&blended), "{blended}");
}

fn text_turns_half_round(painter: &mut Painter) {
    let mut paint = |origin, upside_down| {
        painter.capture(&scene(1.0, vec![text("Way", origin, Font::bold(20.0), upside_down)]), viewport(100.0, 40.0))
    };
    let (upright, turned) = (paint(point(10.0, 25.0), false), paint(point(90.0, 15.0), true));
    assert!(upright.chunks(4).filter(|pixel| pixel[0] == 255).count() > 50);
    assert!(upright.chunks(4).eq(turned.rchunks(4)));
}

fn overflowing_the_caches_loses_nothing(painter: &mut Painter) {
    let marks = [
        text("Chief", point(5.0, 20.0), Font::regular(17.0), false),
        Shape::Picture(Stamp::new(art("ring"), rect(5.0, 25.0, 30.0, 30.0), INKS)),
        Shape::Picture(Stamp::new(art("ring"), rect(40.0, 0.0, 600.0, 600.0), INKS)),
    ];
    let alone = painter.capture(&scene(1.0, marks.to_vec()), viewport(200.0, 200.0));
    let clear = |side| Shape::Picture(Stamp::new(art("ring"), rect(0.0, 0.0, side, side), [Color::default(); 3]));
    let mut crowded = marks.to_vec();
    crowded.extend((480..512).chain(1700..1705).map(|side| clear(side as f32)));
    crowded.extend(vec![clear(8.0); MOST_VERTICES]);
    for _ in 0..2 {
        assert!(painter.capture(&scene(1.0, crowded.clone()), viewport(200.0, 200.0)) == alone);
    }
}

#[test]
#[ignore = "needs a display; writes target/shapes.png to look at"]
fn a_sampler_of_every_shape_is_saved() {
    let color = Color::rgb(0x81b64c);
    let ring = |x| Stamp::new(art("ring"), rect(x, 90.0, 50.0, 50.0), INKS);
    let mut shapes = vec![
        Shape::Glow { rect: rect(15.0, 15.0, 60.0, 60.0), radius: 12.0, blur: 12.0, color: Color::WHITE },
        Shape::Fill { rect: rect(15.0, 15.0, 60.0, 60.0), radius: 12.0, color },
        Shape::Outline { rect: rect(95.0, 15.0, 60.0, 60.0), radius: 30.0, width: 5.0, color },
        Shape::Outline { rect: rect(165.0, 15.0, 60.0, 60.0), radius: 0.0, width: 1.0, color },
        Shape::Blend { rect: rect(235.0, 15.0, 60.0, 60.0), top: color, bottom: color.faded(0.0) },
        Shape::Line { from: point(310.0, 20.0), to: point(350.0, 70.0), width: 8.0, color },
        Shape::Polygon { corners: vec![point(370.0, 15.0), point(430.0, 40.0), point(380.0, 75.0)], color },
        Shape::Picture(ring(15.0)),
        Shape::Picture(Stamp { zoom: 1.2, opacity: 0.5, ..ring(85.0) }),
        Shape::Picture(Stamp { picture: art("dusk"), rotation: 0.3, ..ring(155.0) }),
        text("Across the table", point(420.0, 110.0), Font::bold(20.0), true),
    ];
    for (font, y) in [(Font::regular(12.0), 170.0), (Font::regular(16.0), 195.0), (Font::bold(28.0), 235.0)] {
        shapes.push(text("Wachesaw: “AVATAR” To é ł × … ← 語 quick fox", point(15.0, y), font, false));
    }
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/shapes.png");
    save_pngs(vec![(path.clone(), scene(1.0, shapes), viewport(700.0, 260.0))]);
    assert!(std::fs::read(path).unwrap().starts_with(b"\x89PNG"));
}
