//! Linux, Windows and macOS.

#[cfg(target_os = "macos")]
mod apple_events;
#[cfg(target_os = "linux")]
mod bell;
mod chooser;
mod clipboard;
mod gamepads;
mod input;
mod mailbox;
mod motion;
mod nudge;
mod speaker;
mod start;
mod wait;
mod window_size;
#[cfg(target_os = "linux")]
mod x11;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, mem};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::window;

use super::files::write_without_waiting;
use super::game_loop::System;
use super::network::Network;
use super::probe::Probe;
use super::{file_opened, links, pasted};
use crate::app::host::{NoticeWish, Request, Track, TurnNotices};
use crate::ui::geometry::rect;
use crate::ui::input::{Event, Insets, Permit, Viewport};
use chooser::Chooser;
use input::Input;
use mailbox::Mailbox;
use speaker::Speaker;
pub(crate) use start::{attach_console, launch_for_link, run};
use wait::{NAP, Waiter};
use window_size::WindowSize;

/// Names a file that is rewritten after each frame with what `Probe` reports.
const PROBE_VARIABLE: &str = "WACHESAW_PROBE";
/// On macOS nothing in miniquad's sleeping loop waits for the screen, so an animation would run a core flat out.
const SHORTEST_FRAME: Duration = if cfg!(target_os = "macos") { Duration::from_micros(16_667) } else { Duration::ZERO };

struct Desktop {
    folder: PathBuf,
    subscriber: usize,
    input: Input,
    waiter: Waiter,
    mailbox: Mailbox,
    network: Network,
    /// When the app wants its next frame.
    due: Option<Instant>,
    frame_began: Instant,
    speaker: Speaker,
    /// What loops outside a pause, and its volume.
    ambience: (Track, f32),
    chooser: Chooser,
    full_screen: bool,
    probe: Option<Probe>,
}

impl Desktop {
    fn new(folder: PathBuf) -> Desktop {
        macroquad::input::simulate_mouse_with_touch(false);
        let (width, height) = window::screen_size();
        let mut input = Input::default();
        input.window = rect(0.0, 0.0, width, height);
        let waiter = Waiter::new();
        let mailbox = Mailbox::new(waiter.waker());
        gamepads::start(mailbox.poster());
        motion::report(mailbox.poster());
        let poster = mailbox.poster();
        // Lost focus does not end miniquad's own sleep, so the loop must look for it in order to stop the music.
        let speaker = Speaker::start((!waiter.also_when_idle()).then(|| waiter.waker()));
        let chooser = Chooser::new(waiter.waker());
        #[cfg(target_os = "macos")]
        apple_events::wake_with(waiter.waker());
        Desktop {
            folder,
            subscriber: register_input_subscriber(),
            input,
            waiter,
            mailbox,
            network: Network::new(move |heard| poster.post(Event::Network(heard))),
            due: Some(Instant::now()),
            frame_began: Instant::now(),
            speaker,
            ambience: Default::default(),
            chooser,
            full_screen: false,
            probe: env::var_os(PROBE_VARIABLE).map(|path| Probe::new(move |json| publish_report(path.as_ref(), json))),
        }
    }

    fn gather_input(&mut self) {
        repeat_all_miniquad_input(&mut self.input, self.subscriber);
        // macroquad keeps a queue of typed characters that would otherwise grow for ever.
        macroquad::input::clear_input_queue();
        for request in mem::take(&mut self.input.shortcuts) {
            self.perform(request);
            // miniquad acts on a request only between frames, so this one must not go to sleep.
            self.due = Some(Instant::now());
        }
        for file in macroquad::input::get_dropped_files() {
            let path = file.path.unwrap_or_default();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            self.input.events.push(file.bytes.map_or_else(|| chooser::read(&path), |bytes| file_opened(name, bytes)));
        }
        self.waiter.forget_wake_ups();
        self.input.events.extend(self.chooser.outcome());
        #[cfg(target_os = "macos")]
        self.input.events.extend(apple_events::take_links().iter().filter_map(|link| links::received(link)));
        self.mailbox.take().for_each(|event| self.input.push_posted(event));
    }

    /// Whether the window's size has changed, which is then remembered.
    fn follow_resize(&mut self) -> bool {
        let Viewport { width, height, density, .. } = self.viewport();
        let before = mem::replace(&mut self.input.window, rect(0.0, 0.0, width, height));
        let has_changed = before != self.input.window;
        if has_changed && !self.full_screen {
            let unit = if sizes_windows_in_pixels() { 1.0 } else { density };
            WindowSize::new((width / unit) as u32, (height / unit) as u32).save(&self.folder);
        }
        has_changed
    }

    fn save(&mut self, name: String, contents: Vec<u8>) {
        self.chooser.save(name, contents, env::home_dir().unwrap_or_else(|| self.folder.clone()));
    }

    fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    /// How long this turn may sleep for, or `None` if sleeping is left to miniquad.
    fn wait_limit(&self) -> Option<Duration> {
        let until_due = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        let endless = self.waiter.also_when_idle().then_some(Duration::MAX);
        let has_other_threads = self.speaker.is_looping()
            || self.chooser.is_open()
            || self.network.is_busy()
            || (self.mailbox.has_gamepad() && !self.input.is_paused);
        let until_look = (has_other_threads && !self.waiter.can_be_woken()).then_some(NAP);
        [until_due, until_look, endless].into_iter().flatten().min()
    }

    fn keep_turning(&self) {
        if self.wait_limit().is_some() {
            window::schedule_update();
        }
    }
}

impl System for Desktop {
    fn events(&mut self) -> Option<Vec<Event>> {
        self.gather_input();
        if !self.follow_resize() && self.input.events.is_empty() {
            if let Some(limit) = self.wait_limit().filter(|limit| !limit.is_zero()) {
                self.waiter.wait(limit);
            }
            if !self.is_due() {
                // Whatever ended the wait reaches us only once miniquad has had its turn.
                self.keep_turning();
                return None;
            }
        }
        self.frame_began = Instant::now();
        Some(mem::take(&mut self.input.events))
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = window::screen_size();
        Viewport { width, height, density: window::dpi_scale(), insets: Insets::default() }
    }

    fn lost_graphics(&mut self) -> bool {
        false
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Play { sound, volume } => self.speaker.play(sound, volume),
            Request::Copy(text) => clipboard::set(&text),
            Request::CopyLink(code) => clipboard::set(&links::to(&code)),
            Request::Share { message, code } => {
                clipboard::set(&links::with_message(&message, &code));
                self.input.events.push(Event::Notice(text!("device.message_is_copied").to_owned()));
            }
            Request::Paste => self.input.events.push(pasted(clipboard::get().unwrap_or_default())),
            Request::SaveFile { name, contents } => self.save(name, contents.into()),
            Request::SavePicture { name, contents } => self.save(name.to_owned(), contents),
            Request::TurnNotices(TurnNotices { wish: NoticeWish::Stop, .. }) => {}
            Request::TurnNotices(_) => {
                let permit = if nudge::is_possible() { Permit::WhileRunning } else { Permit::Unsupported };
                self.input.events.push(Event::TurnNotices(permit));
            }
            Request::Nudge(words) => nudge::nudge(words),
            // The loop sees to it.
            Request::Capture { .. } => {}
            Request::OpenFile => self.chooser.open(),
            Request::Network(errand) => self.network.perform(errand),
            Request::ToggleFullScreen => {
                self.full_screen = !self.full_screen;
                window::set_fullscreen(self.full_screen);
            }
            Request::Ambience(track, volume) => self.ambience = (track, volume),
            // These need a phone or a screen reader's bridge, and a desktop has neither.
            Request::Haptic | Request::Keyboard(_) | Request::Leave | Request::Secret(_) | Request::Announce(_) => {}
        }
    }

    fn schedule(&mut self, wake_in: Option<f64>) {
        self.speaker.set_ambience(self.ambience.0, if self.input.is_paused { 0.0 } else { self.ambience.1 });
        let wake_in = if self.input.events.is_empty() { wake_in } else { Some(0.0) };
        let delay = wake_in.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
        self.due = delay.and_then(|delay| Instant::now().checked_add(delay));
        self.due = self.due.map(|due| due.max(self.frame_began + SHORTEST_FRAME));
        self.keep_turning();
    }

    fn probe(&mut self) -> Option<&mut Probe> {
        self.probe.as_mut()
    }
}

/// macOS and Wayland size windows in points instead.
fn sizes_windows_in_pixels() -> bool {
    cfg!(windows) || (cfg!(target_os = "linux") && start::is_set("DISPLAY"))
}

fn publish_report(path: &Path, report: &str) {
    if let Err(error) = write_without_waiting(path, report.as_bytes()) {
        eprintln!("warning: cannot write {} for {PROBE_VARIABLE}: {error}", path.display());
    }
}
