//! The board's own space, and the camera that looks at it.

use std::ops::{Add, Mul, Sub};

use crate::ui::geometry::{Point, Tilt, point};

/// In squares from the middle of the board: `x` to the right, `y` towards the player and `z` up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

pub(super) const fn spot(x: f32, y: f32, z: f32) -> Spot {
    Spot { x, y, z }
}

pub(super) const fn up(z: f32) -> Spot {
    spot(0.0, 0.0, z)
}

impl Spot {
    pub fn dot(self, other: Spot) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, Spot { x, y, z }: Spot) -> Spot {
        spot(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn lerp(self, other: Spot, amount: f32) -> Spot {
        self + (other - self) * amount
    }
}

impl Add for Spot {
    type Output = Spot;
    fn add(self, other: Spot) -> Spot {
        spot(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Spot {
    type Output = Spot;
    fn sub(self, other: Spot) -> Spot {
        spot(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f32> for Spot {
    type Output = Spot;
    fn mul(self, factor: f32) -> Spot {
        spot(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// A parallel projection: far squares are as large, and as easy to hit, as near ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    /// Where the middle of the board is on the screen.
    pub origin: Point,
    /// Points to a square.
    pub side: f32,
    /// Where a step along `x`, and one along `y`, lead on the screen.
    pub right: Point,
    pub down: Point,
    /// How far up the screen a step along `z` leads.
    pub rise: f32,
}

impl Camera {
    /// The flat board's. What rises from it moves up the screen.
    pub fn overhead(origin: Point, side: f32) -> Camera {
        Camera { origin, side, right: point(1.0, 0.0), down: point(0.0, 1.0), rise: 1.0 }
    }

    /// `yaw` is how far it has gone round the board, and `pitch` how high it stands, in radians.
    pub fn orbiting(origin: Point, side: f32, yaw: f32, pitch: f32) -> Camera {
        let ((sin, cos), (squash, rise)) = (yaw.sin_cos(), pitch.sin_cos());
        Camera { origin, side, right: point(cos, sin * squash), down: point(-sin, cos * squash), rise }
    }

    pub fn show(&self, Spot { x, y, z }: Spot) -> Point {
        point(
            self.origin.x + (self.right.x * x + self.down.x * y) * self.side,
            self.origin.y + (self.right.y * x + self.down.y * y - self.rise * z) * self.side,
        )
    }

    /// The spot at height `z` that is shown at a point.
    pub fn spot_at(&self, at: Point, z: f32) -> Spot {
        let flat = (at - self.origin) * (1.0 / self.side) + point(0.0, self.rise * z);
        let area = self.right.cross(self.down);
        spot(flat.cross(self.down) / area, self.right.cross(flat) / area, z)
    }

    /// Greater for what stands nearer the player.
    pub fn nearness(&self, at: Spot) -> f32 {
        self.right.y * at.x + self.down.y * at.y
    }

    /// Lays what is drawn as if from overhead on the plane at height `z`.
    pub fn plane(&self, z: f32) -> Tilt {
        let origin = self.show(up(z)) - self.right * self.origin.x - self.down * self.origin.y;
        Tilt { origin, right: self.right, down: self.down }
    }
}
