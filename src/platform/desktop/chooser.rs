//! The system's dialogs for saving and opening a file. The window goes on answering while one is open.

#[cfg_attr(target_os = "macos", path = "chooser/panels.rs")]
mod dialogs;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::wait::Waker;
use crate::platform::files::write_atomically;
use crate::platform::{MOST_FILE_BYTES, file_opened};
use crate::ui::input::Event;

/// rfd answers "cancelled" when Linux has no dialog to show. No player cancels this fast.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(400);

enum Choice {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

pub(super) struct Chooser {
    answer: Option<Receiver<Option<Event>>>,
    waker: Waker,
}

impl Chooser {
    pub fn new(waker: Waker) -> Chooser {
        Chooser { answer: None, waker }
    }

    pub fn is_open(&self) -> bool {
        self.answer.is_some()
    }

    /// With no dialog to show, the file goes into `fallback_folder`.
    pub fn save(&mut self, name: String, contents: Vec<u8>, fallback_folder: PathBuf) {
        self.show(Some(name.clone()), move |choice| {
            let path = match choice {
                Choice::Path(path) => path,
                Choice::Cancelled => return None,
                Choice::NoDialog => unused_path(&fallback_folder, &name),
            };
            let file = path.display().to_string();
            Some(Event::Notice(match write_atomically(&path, &contents) {
                Ok(()) => text!("device.saved_as", file),
                Err(error) => text!("device.could_not_save", file, cause = error.to_string()),
            }))
        });
    }

    pub fn open(&mut self) {
        self.show(None, |choice| match choice {
            Choice::Path(path) => Some(read(&path)),
            Choice::Cancelled => None,
            Choice::NoDialog => Some(Event::Notice(text!("device.no_file_dialog").to_owned())),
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

    fn show(&mut self, name_to_save: Option<String>, act: impl Fn(Choice) -> Option<Event> + Send + 'static) {
        if self.is_open() {
            return;
        }
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let (opened, waker) = (Instant::now(), self.waker.clone());
        dialogs::show(name_to_save, move |path| {
            let choice = match path {
                Some(path) => Choice::Path(path),
                None if cfg!(target_os = "linux") && opened.elapsed() < TOO_QUICK_TO_CANCEL => Choice::NoDialog,
                None => Choice::Cancelled,
            };
            sender.send(act(choice)).ok();
            waker.wake();
        });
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
        Err(error) => Event::Notice(text!("device.could_not_open", file = name, cause = error.to_string())),
    }
}
