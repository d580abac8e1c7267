//! The dialogs of macOS. A modal one would draw a frame inside the frame that opened it, and under
//! miniquad, which never calls `NSApplication.run`, even rfd's asynchronous dialogs are modal.

use std::path::PathBuf;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSModalResponseOK, NSOpenPanel, NSSavePanel};
use objc2_foundation::NSString;

/// Without a name, the dialog is for opening.
pub(super) fn show(name_to_save: Option<String>, answer: impl Fn(Option<PathBuf>) + Send + 'static) {
    // A sheet slides in under a run loop of its own, so that too must wait until the frame is over.
    dispatch2::DispatchQueue::main().exec_async(move || {
        let main_thread = MainThreadMarker::new().expect("the main queue runs on the main thread");
        let panel = match name_to_save {
            Some(name) => {
                let panel = NSSavePanel::savePanel(main_thread);
                panel.setNameFieldStringValue(&NSString::from_str(&name));
                panel
            }
            None => NSOpenPanel::openPanel(main_thread).into_super(),
        };
        let closed = panel.clone();
        let finish = RcBlock::new(move |response| {
            let path = closed.URL().filter(|_| response == NSModalResponseOK).and_then(|file| file.path());
            answer(path.map(|path| path.to_string().into()));
        });
        match NSApplication::sharedApplication(main_thread).mainWindow() {
            Some(window) => panel.beginSheetModalForWindow_completionHandler(&window, &finish),
            None => panel.beginWithCompletionHandler(&finish),
        }
    });
}
