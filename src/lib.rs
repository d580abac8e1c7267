//! Wachesaw, a five-minute strategy game on a 5×5 board.
//!
//! The library is [`core`]: the rules of both games, their records and the computer opponent. With
//! `default-features = false` it builds without a window or a sound device.

#![warn(missing_docs)]

#[cfg(feature = "game")]
#[macro_use]
mod strings;
#[cfg(feature = "game")]
#[macro_use]
mod ui;

pub mod core;

#[cfg(feature = "game")]
mod app;
#[cfg(all(feature = "game", desktop))]
mod cli;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "server")]
mod server;

/// The whole desktop program. It is no part of the library's interface.
#[cfg(all(feature = "game", desktop))]
#[doc(hidden)]
pub fn program_main() -> std::process::ExitCode {
    platform::attach_console();
    cli::main()
}

/// The whole of `wachesaw-server`. It is no part of the library's interface.
#[cfg(feature = "server")]
#[doc(hidden)]
pub fn server_main() -> std::process::ExitCode {
    server::main()
}
