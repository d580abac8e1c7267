//! The dialogs of Linux and Windows.

use std::path::PathBuf;

use rfd::FileDialog;

/// Without a name, the dialog is for opening.
pub(super) fn show(name_to_save: Option<String>, answer: impl Fn(Option<PathBuf>) + Send + 'static) {
    std::thread::spawn(move || {
        answer(match name_to_save {
            Some(name) => FileDialog::new().set_file_name(name).save_file(),
            None => FileDialog::new().pick_file(),
        });
    });
}
