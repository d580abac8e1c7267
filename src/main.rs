// Without this, Windows would open a console window behind the game.
#![windows_subsystem = "windows"]

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    wachesaw::program_main()
}

/// Browsers and phones load the library instead.
#[cfg(not(desktop))]
fn main() {}
