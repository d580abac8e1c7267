//! Lets another thread end a `poll` that is waiting for the window system.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Bell(Arc<UnixDatagram>);

/// The end that listens. Its socket is readable from a ring until the next `has_rung`.
pub(super) struct Ear(UnixDatagram);

pub(super) fn pair() -> io::Result<(Bell, Ear)> {
    let (bell, ear) = UnixDatagram::pair()?;
    bell.set_nonblocking(true)?;
    ear.set_nonblocking(true)?;
    Ok((Bell(Arc::new(bell)), Ear(ear)))
}

impl Bell {
    pub fn ring(&self) {
        // A full queue has rung already.
        self.0.send(&[0]).ok();
    }
}

impl Ear {
    /// Whether it has rung since the last call, however often.
    pub fn has_rung(&self) -> bool {
        std::iter::from_fn(|| self.0.recv(&mut [0]).ok()).count() > 0
    }

    pub fn socket(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_number_of_rings_is_heard_once() {
        let (bell, ear) = super::pair().unwrap();
        assert!(!ear.has_rung());
        for rings in [1, 8, 10_000] {
            (0..rings).for_each(|_| bell.ring());
            assert!(ear.has_rung(), "{rings}");
            assert!(!ear.has_rung(), "{rings}");
        }
    }
}
