//! Points and rectangles. The origin is the top left corner and `y` grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn distance(self, other: Point) -> f32 {
        (self - other).length()
    }

    /// Positive when `other` points clockwise of this.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn lerp(self, other: Point, amount: f32) -> Point {
        self + (other - self) * amount
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub(crate) const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn around(center: Point, w: f32, h: f32) -> Rect {
        rect(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Point {
        point(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    /// Shrinks by `dx` at the left and right, and by `dy` at the top and bottom.
    pub fn inset(self, dx: f32, dy: f32) -> Rect {
        Rect::around(self.center(), (self.w - 2.0 * dx).max(0.0), (self.h - 2.0 * dy).max(0.0))
    }

    pub fn shifted(self, by: Point) -> Rect {
        rect(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// The common part, which has no area when the two are apart.
    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        rect(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// The middle part, at most `w` wide.
    pub fn narrowed_to(self, w: f32) -> Rect {
        Rect::around(self.center(), self.w.min(w), self.h)
    }

    /// Removes a strip from the top and returns it. The other `cut_` methods do the same.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = rect(self.x, self.y, self.w, h);
        self.y += h;
        self.h -= h;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        rect(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = rect(self.x, self.y, w, self.h);
        self.x += w;
        self.w -= w;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        rect(self.right(), self.y, w, self.h)
    }

    /// `count` equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let w = (self.w - gap * count.saturating_sub(1) as f32) / count.max(1) as f32;
        (0..count).map(move |index| rect(self.x + index as f32 * (w + gap), self.y, w, self.h))
    }
}

/// Lays a flat drawing on a plane that is seen at an angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tilt {
    pub origin: Point,
    /// Where one step right in the drawing leads, and one step down.
    pub right: Point,
    pub down: Point,
}

impl Tilt {
    pub fn apply(self, at: Point) -> Point {
        self.origin + self.right * at.x + self.down * at.y
    }
}
