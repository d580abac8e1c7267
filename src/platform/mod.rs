//! Everything between the app and the operating system: the window, painting, input, sound and storage.

#[cfg(not(target_arch = "wasm32"))]
mod clock;
#[cfg(desktop)]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod game_loop;
mod paint;
mod probe;
#[cfg(all(test, desktop))]
pub(crate) mod snapshot;
mod sound;

#[cfg(desktop)]
pub(crate) use desktop::{attach_console, run};

use crate::ui::input::Event;

const NOTHING_TO_PASTE: &str = "There is no text on the clipboard.";
/// Platforms read one byte more than this from a file, so that they never hold a huge one.
const MOST_FILE_BYTES: usize = 16 << 20;

fn file_opened(name: String, bytes: Vec<u8>) -> Event {
    if bytes.len() > MOST_FILE_BYTES {
        Event::Notice(format!("{name} is over {} MiB, too large to be a Wachesaw file.", MOST_FILE_BYTES >> 20))
    } else {
        Event::FileOpened { name, bytes }
    }
}
