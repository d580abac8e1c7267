//! Watches the X11 connection that miniquad opened.

use std::ffi::{c_int, c_long, c_void};
use std::time::{Duration, Instant};

use miniquad::native::module::Module;

use super::bell::{self, Bell, Ear};

/// miniquad subscribes to raw motion of the mouse anywhere on the screen, which arrives as this type.
const GENERIC_EVENT: c_int = 35;

type Display = *mut c_void;

/// Xlib's `XEvent`: a union of 24 longs that starts with the event's type.
#[derive(Default)]
#[repr(C)]
struct XEvent {
    kind: c_int,
    rest: [c_long; 23],
}

pub(super) struct Connection {
    display: Display,
    socket: c_int,
    bell: Bell,
    ear: Ear,
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek_event: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    next_event: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    _xlib: Module,
}

impl Connection {
    /// The connection behind this thread's GL context, unless that came from Wayland or EGL.
    pub fn current() -> Option<Connection> {
        let (gl, xlib) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current_display: unsafe extern "C" fn() -> Display = gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let socket_of: unsafe extern "C" fn(Display) -> c_int = xlib.get_symbol("XConnectionNumber").ok()?;
        // SAFETY: the signatures are those of GLX and Xlib, and the display is used only when there is one.
        let display = Some(unsafe { current_display() }).filter(|display| !display.is_null())?;
        let (bell, ear) = bell::pair().ok()?;
        Some(Connection {
            display,
            bell,
            ear,
            socket: unsafe { socket_of(display) },
            pending: xlib.get_symbol("XPending").ok()?,
            peek_event: xlib.get_symbol("XPeekEvent").ok()?,
            next_event: xlib.get_symbol("XNextEvent").ok()?,
            _xlib: xlib,
        })
    }

    /// It ends a `wait` from another thread, or the next one if none is under way.
    pub fn bell(&self) -> Bell {
        self.bell.clone()
    }

    pub fn forget_rings(&self) {
        self.ear.has_rung();
    }

    /// Returns when an event for the window is queued or the bell rings, or after `limit`.
    pub fn wait(&self, limit: Duration) {
        let start = Instant::now();
        while !self.has_event() && !self.ear.has_rung() {
            let Some(left) = limit.checked_sub(start.elapsed()) else { return };
            let milliseconds = c_int::try_from(left.as_millis() + 1).unwrap_or(c_int::MAX);
            let mut sockets =
                [self.socket, self.ear.socket()].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            // SAFETY: `sockets` is two valid `pollfd`s.
            unsafe { libc::poll(sockets.as_mut_ptr(), 2, milliseconds) };
        }
    }

    fn has_event(&self) -> bool {
        let mut event = XEvent::default();
        // SAFETY: the display stays open for as long as the frame loop runs, and `event` has an `XEvent`'s size.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek_event)(self.display, &mut event);
                if event.kind != GENERIC_EVENT {
                    return true;
                }
                (self.next_event)(self.display, &mut event);
            }
        }
        false
    }
}
