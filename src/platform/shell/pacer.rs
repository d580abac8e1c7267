//! Decides when Android's frame thread is asked for a frame.
//!
//! miniquad spins for as long as it owes a frame and has no surface to draw on, and panics if it is
//! asked before its first frame. So every request must pass through here: macroquad would make its own
//! on hearing of a resize, and is never told of one. Methods that return `true` say: ask now.

#[derive(PartialEq)]
enum Surface {
    Present,
    /// Input that has already come still gets its frame, so that the game hears of a pause.
    Leaving,
    Gone,
}

pub(super) struct Pacer {
    surface: Surface,
    /// A frame has been asked for and has not ended. The first comes unasked.
    owes_frame: bool,
    wants_frame: bool,
}

impl Pacer {
    pub const fn new() -> Pacer {
        Pacer { surface: Surface::Gone, owes_frame: true, wants_frame: false }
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
        self.wants_frame |= wants_another && self.surface == Surface::Present;
        self.ask()
    }

    pub fn gain_surface(&mut self) -> bool {
        self.surface = Surface::Present;
        self.want_frame()
    }

    /// The surface must stay until no frame is owed.
    pub fn lose_surface(&mut self) {
        self.surface = if self.owes_frame { Surface::Leaving } else { Surface::Gone };
    }

    fn ask(&mut self) -> bool {
        let asks = self.wants_frame && self.surface != Surface::Gone && !self.owes_frame;
        if asks {
            (self.wants_frame, self.owes_frame) = (false, true);
        }
        if self.surface == Surface::Leaving && (asks || !self.owes_frame) {
            self.surface = Surface::Gone;
        }
        asks
    }
}

#[cfg(test)]
mod tests;
