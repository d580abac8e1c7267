//! Opens the game's window, or says why it cannot.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use etcetera::BaseStrategy;
use miniquad::conf::{Conf, Icon, LinuxBackend, Platform};

use super::window_size::WindowSize;
use super::{Desktop, sizes_windows_in_pixels};
use crate::app::host::Abilities;
use crate::app::{Launch, OpenedFile};
use crate::platform::{game_loop, links, native_host};
use crate::ui::input::Event;

/// In points.
const FIRST_SIZE: WindowSize = WindowSize::new(1000, 660);

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Runs the game until its window closes. `data_dir` replaces the platform's folder for saves.
pub(crate) fn run(launch: Option<Launch>, data_dir: Option<PathBuf>) -> Result<(), &'static str> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return Err("there is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    let folder = data_dir
        .or_else(platform_data_folder)
        .ok_or("there is no home folder to keep saved games in; name a folder with --data-dir")?;
    explain_failure_to_open();
    #[cfg(target_os = "macos")]
    super::apple_events::listen();
    let remembered = WindowSize::load(&folder);
    game_loop::open(window(remembered.unwrap_or(FIRST_SIZE)), launch, move || {
        WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
        let density = miniquad::window::dpi_scale();
        if remembered.is_none() && sizes_windows_in_pixels() && density > 1.0 {
            let [width, height] = [FIRST_SIZE.width, FIRST_SIZE.height].map(|side| (side as f32 * density) as u32);
            miniquad::window::set_window_size(width, height);
        }
        let abilities =
            Abilities { files: true, full_screen: true, links: links::SITE.is_some(), ..Abilities::default() };
        let host = native_host(folder.clone(), abilities);
        (Desktop::new(folder), host)
    });
    Ok(())
}

/// `None` for a link that holds nothing to open.
pub(crate) fn launch_for_link(link: &str) -> Option<Launch> {
    let Event::FileOpened { name, bytes } = links::received(link)? else { return None };
    Some(Launch::File(OpenedFile { name, bytes, step: None }))
}

/// The Windows program has no console of its own, so that the game opens without one. This lets its
/// commands print to the terminal that started them. Redirected output is left as it is.
pub(crate) fn attach_console() {
    #[cfg(windows)]
    // SAFETY: the call takes no pointers, and fails harmlessly when there is no such terminal.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

pub(super) fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn platform_data_folder() -> Option<PathBuf> {
    let name = if cfg!(target_os = "linux") { "wachesaw" } else { "Wachesaw" };
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join(name))
}

fn window(size: WindowSize) -> Conf {
    let linux_backend = if is_set("DISPLAY") { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };
    Conf {
        window_width: size.width as i32,
        window_height: size.height as i32,
        icon: icon(),
        platform: Platform { linux_backend, linux_wm_class: "wachesaw", ..Platform::default() },
        ..Conf::default()
    }
}

fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(png: &[u8]) -> Option<[u8; BYTES]> {
        macroquad::texture::Image::from_file_with_format(png, None).ok()?.bytes.try_into().ok()
    }
    // miniquad would replace the Dock's sharp icon, from the app bundle, with the largest of these.
    if cfg!(target_os = "macos") {
        return None;
    }
    Some(Icon {
        small: pixels(include_bytes!("../../../assets/icon/16.png"))?,
        medium: pixels(include_bytes!("../../../assets/icon/32.png"))?,
        big: pixels(include_bytes!("../../../assets/icon/64.png"))?,
    })
}

/// miniquad panics when the display refuses it or a graphics library is missing.
fn explain_failure_to_open() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
            return report(panic);
        }
        eprintln!("error: cannot open a window: {}", panic.payload_as_str().unwrap_or("no cause was given"));
        eprintln!("The game needs a running display and OpenGL 2.1 or later.");
        if cfg!(target_os = "linux") {
            eprintln!("On Debian and Ubuntu its libraries are: libgl1 libx11-6 libxi6 libxkbcommon0");
        }
        process::exit(1);
    }));
}
