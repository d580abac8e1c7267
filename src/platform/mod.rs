//! Everything between the app and the operating system: the window, painting, input, sound and storage.

#[cfg(not(target_arch = "wasm32"))]
mod clock;
#[cfg(desktop)]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod game_loop;
#[cfg(any(desktop, target_arch = "wasm32"))]
mod gamepad;
mod keys;
#[cfg(not(target_arch = "wasm32"))]
mod links;
#[cfg(not(target_arch = "wasm32"))]
mod network;
mod paint;
mod probe;
#[cfg(any(test, not(desktop)))]
mod shell;
#[cfg(all(test, desktop))]
pub(crate) mod snapshot;
mod sound;

#[cfg(desktop)]
pub(crate) use desktop::{attach_console, launch_for_link, run};

// Platforms read one byte more than this from a file, so that they never hold a huge one.
use crate::app::host::MOST_FILE_BYTES;
use crate::ui::input::Event;

#[cfg(not(target_arch = "wasm32"))]
fn native_host(folder: std::path::PathBuf, abilities: crate::app::host::Abilities) -> crate::app::host::Host {
    crate::app::host::Host {
        storage: Box::new(files::FileStorage::new(folder)),
        clock: Box::new(clock::SystemClock::new()),
        seed: clock::random_seed(),
        abilities,
        server: option_env!("WACHESAW_SERVER").map(str::to_owned),
    }
}

fn pasted(text: String) -> Event {
    if text.is_empty() { Event::Notice("There is no text on the clipboard.".to_owned()) } else { Event::Pasted(text) }
}

fn file_opened(name: String, bytes: Vec<u8>) -> Event {
    if bytes.len() > MOST_FILE_BYTES {
        Event::Notice(format!("{name} is over {} MiB, too large to be a Wachesaw file.", MOST_FILE_BYTES >> 20))
    } else {
        Event::FileOpened { name, bytes }
    }
}
