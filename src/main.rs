// Without this, Windows would open a console window behind the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    wachesaw::program_main()
}
