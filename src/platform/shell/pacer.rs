//! Decides when Android's frame thread is asked for a frame.
//!
//! miniquad spins for as long as it owes a frame and has no surface to draw on, and panics if it is
//! asked before its first frame. Methods that return `true` say: ask now.

pub(super) struct Pacer {
    has_surface: bool,
    /// A frame has been asked for and has not ended. The first comes unasked.
    owes_frame: bool,
    wants_frame: bool,
}

impl Pacer {
    pub const fn new() -> Pacer {
        Pacer { has_surface: false, owes_frame: true, wants_frame: false }
    }

    pub fn owes_frame(&self) -> bool {
        self.owes_frame
    }

    pub fn want_frame(&mut self) -> bool {
        self.wants_frame = true;
        self.ask()
    }

    pub fn end_frame(&mut self, wants_another: bool) -> bool {
        self.owes_frame = false;
        self.wants_frame |= wants_another;
        self.ask()
    }

    pub fn gain_surface(&mut self) -> bool {
        self.has_surface = true;
        self.want_frame()
    }

    pub fn lose_surface(&mut self) {
        self.has_surface = false;
    }

    fn ask(&mut self) -> bool {
        let asks = self.wants_frame && self.has_surface && !self.owes_frame;
        if asks {
            (self.wants_frame, self.owes_frame) = (false, true);
        }
        asks
    }
}

#[cfg(test)]
mod tests;
