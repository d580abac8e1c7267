//! The system's dialogs for saving and opening a file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::platform::files::write_atomically;
use crate::platform::{MOST_FILE_BYTES, file_opened};
use crate::ui::input::Event;

/// rfd answers "cancelled" when Linux has no dialog to show. No player cancels this fast.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Chooser {
    answer: Option<Receiver<Option<Event>>>,
}

impl Chooser {
    pub fn is_open(&self) -> bool {
        self.answer.is_some()
    }

    /// With no dialog to show, the file goes into `fallback_folder`.
    pub fn save(&mut self, name: String, contents: String, fallback_folder: PathBuf) {
        self.show(move || {
            let path = match choose(|| FileDialog::new().set_file_name(&name).save_file()) {
                Choice::Path(path) => path,
                Choice::Cancelled => return None,
                Choice::NoDialog => unused_path(&fallback_folder, &name),
            };
            Some(Event::Notice(match write_atomically(&path, contents.as_bytes()) {
                Ok(()) => format!("Saved as {}", path.display()),
                Err(error) => format!("Could not save {}: {error}", path.display()),
            }))
        });
    }

    pub fn open(&mut self) {
        self.show(|| match choose(|| FileDialog::new().pick_file()) {
            Choice::Path(path) => Some(read(&path)),
            Choice::Cancelled => None,
            Choice::NoDialog => {
                Some(Event::Notice("There is no file dialog here. Install xdg-desktop-portal or zenity.".to_owned()))
            }
        });
    }

    /// What came of the dialog, once it has closed.
    pub fn outcome(&mut self) -> Option<Event> {
        let answer = self.answer.as_ref()?.try_recv();
        if answer != Err(TryRecvError::Empty) {
            self.answer = None;
        }
        answer.ok().flatten()
    }

    fn show(&mut self, dialog: impl FnOnce() -> Option<Event> + Send + 'static) {
        if self.is_open() {
            return;
        }
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let run = move || sender.send(dialog()).ok();
        // AppKit shows dialogs only from the main thread. Elsewhere the window must keep answering meanwhile.
        if cfg!(target_os = "macos") {
            run();
        } else {
            std::thread::spawn(run);
        }
    }
}

enum Choice {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

fn choose(dialog: impl FnOnce() -> Option<PathBuf>) -> Choice {
    let opened = Instant::now();
    match dialog() {
        Some(path) => Choice::Path(path),
        None if opened.elapsed() < TOO_QUICK_TO_CANCEL => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    std::iter::once(folder.join(name)).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

pub(super) fn read(path: &Path) -> Event {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => file_opened(name, bytes),
        Err(error) => Event::Notice(format!("Could not open {name}: {error}")),
    }
}
