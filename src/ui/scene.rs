//! What one frame shows: a draw list, and the labelled regions that take input.
//!
//! All measures are in points. `Scene::scale` turns them into physical pixels.

use super::color::Color;
use super::geometry::{Point, Rect, Tilt};
use super::label::Id;
use super::picture::{Inks, Picture};
use super::text::Font;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    /// Physical pixels to a point.
    pub scale: f32,
    pub background: Color,
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// Back to front: where two overlap, the later one takes the pointer.
    pub regions: Vec<Region>,
    /// The control that has the keyboard's focus.
    pub focus: Option<Stop>,
    /// For a screen reader, which meets only the regions in view.
    pub overflows: Vec<Overflow>,
    /// Text that did not fit its place, which layout tests look for.
    pub cut_short: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rounded rectangle; a circle when the radius is half the side.
    Fill {
        rect: Rect,
        radius: f32,
        color: Color,
    },
    /// A band of `width` along the inside of the same outline.
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        color: Color,
    },
    /// A `Fill` whose edge fades out over `blur` on either side: shadows and glows.
    Glow {
        rect: Rect,
        radius: f32,
        blur: f32,
        color: Color,
    },
    /// A rectangle that blends from top to bottom.
    Blend {
        rect: Rect,
        top: Color,
        bottom: Color,
    },
    /// A straight stroke with round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Color,
    },
    /// A convex polygon.
    Polygon {
        corners: Vec<Point>,
        color: Color,
    },
    Text(TextRun),
    Picture(Stamp),
    /// Confines the shapes that follow to a rectangle, or frees them.
    Clip(Option<Rect>),
    /// Faces of solids, back to front.
    Facets(Vec<Facet>),
    /// Lays the flat shapes that follow on a plane, or stands them up again.
    Tilt(Option<Tilt>),
}

/// One face of a solid as the camera sees it. Its edges are smooth, yet it meets its neighbours with no seam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Facet {
    /// Convex and clockwise. A triangle repeats a corner.
    pub corners: [Point; 4],
    pub colors: [Color; 4],
}

impl Facet {
    /// Whether corners that run clockwise on a solid's outside are seen from there.
    pub fn faces_viewer([a, b, c, d]: [Point; 4]) -> bool {
        (c - a).cross(d - b) > 0.01
    }

    pub fn contains(&self, at: Point) -> bool {
        let corners = &self.corners;
        (0..4).all(|index| (corners[(index + 1) % 4] - corners[index]).cross(at - corners[index]) >= 0.0)
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextRun {
    pub text: String,
    /// The left end of the baseline.
    pub origin: Point,
    pub font: Font,
    pub color: Color,
    /// Turned half round about `origin`, for the player across the table.
    pub upside_down: bool,
}

/// A picture stretched over `rect`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub picture: &'static Picture,
    pub rect: Rect,
    pub inks: Inks,
    /// Animate this rather than the size of `rect`: it reuses the rasterised picture.
    pub zoom: f32,
    /// Clockwise, in radians, about the centre.
    pub rotation: f32,
    pub opacity: f32,
    /// Below 1 it is in shadow.
    pub brightness: f32,
    pub is_mirrored: bool,
    /// The part of the picture to show, in its own units. Only that is rasterised.
    pub view: Rect,
}

impl Stamp {
    pub fn new(picture: &'static Picture, rect: Rect, inks: Inks) -> Stamp {
        let view = Rect { x: 0.0, y: 0.0, w: picture.size[0], h: picture.size[1] };
        Stamp { picture, rect, inks, zoom: 1.0, rotation: 0.0, opacity: 1.0, brightness: 1.0, is_mirrored: false, view }
    }
}

/// A part of the screen that a player can act on or that says something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Region {
    pub id: Id,
    /// What a screen reader says. Tests find a control by it.
    pub label: String,
    pub rect: Rect,
    pub role: Role,
    pub enabled: bool,
}

/// What a pass laid out, which the next input is aimed at.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The screen or the dialog. Two may have controls with one id, such as Back.
    pub page: Id,
    pub regions: Vec<Region>,
}

impl Layout {
    pub fn topmost(&self, at: Point) -> Option<&Region> {
        self.regions.iter().rev().find(|region| region.role != Role::Status && region.rect.contains(at))
    }

    /// The region of this role at a point, even if another lies over it.
    pub fn area_at(&self, role: Role, at: Point) -> Option<&Region> {
        // Rounding can leave a crack between two squares.
        self.regions.iter().rev().find(|region| region.role == role && region.rect.inset(-0.01, -0.01).contains(at))
    }
}

/// A label up to its first comma, "Volume" of "Volume, 80%": what tests and the probe's readers call a control.
pub(crate) fn name_in(label: &str) -> &str {
    label.split_once(", ").map_or(label, |(name, _)| name)
}

/// Where a `Role::Scroll` region has more to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Overflow {
    pub id: Id,
    pub has_earlier: bool,
    pub has_later: bool,
    /// The lines of the wheel that turn one page, with some of the last still in view.
    pub page: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Button,
    /// A switch or one of several choices, and whether it is on.
    Choice(bool),
    Slider,
    /// Its label ends with its text: "Title, The Ford".
    TextField,
    /// A board square. Its label starts with its name: "c1, White Chief".
    Square,
    /// Words to read, such as whose turn it is. It takes no input.
    Status,
    /// An area that scrolls.
    Scroll,
    /// Covers what lies behind a dialog.
    Backdrop,
    /// Lies under the squares of a board in 3D, and takes the pointer where their rectangles leave gaps.
    Stage,
}

/// A control that the keyboard can reach, even one that is scrolled out of sight.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub id: Id,
    pub label: String,
    /// All of it, unclipped.
    pub rect: Rect,
    pub role: Role,
    /// The visible part of the list that it is in.
    pub clip: Option<Rect>,
    /// Whether the focus starts here.
    pub is_preferred: bool,
    /// Its true outline, if it lies on a tilted plane.
    pub tilted: Option<(Tilt, Rect)>,
}
