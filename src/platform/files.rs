//! Storage as one file for each key.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::app::host::{Storage, StorageError};

const DRAFT_PREFIX: &str = ".wachesaw-draft-";
/// What earlier releases called their drafts.
const OLD_DRAFT_PREFIX: &str = ".tmp";
/// How many random letters follow either prefix.
const DRAFT_LETTERS: usize = 6;
/// No write takes this long, so a draft of this age was left by a crash.
const DRAFT_LIFE: Duration = Duration::from_secs(60);

pub(super) struct FileStorage {
    folder: PathBuf,
    lock: Option<File>,
}

impl FileStorage {
    /// The folder is made by the first write.
    pub fn new(folder: PathBuf) -> FileStorage {
        sweep(&folder, &[DRAFT_PREFIX, OLD_DRAFT_PREFIX]);
        FileStorage { folder, lock: None }
    }

    fn path(&self, key: &str) -> Result<PathBuf, StorageError> {
        if key.splitn(2, '/').all(is_name) {
            Ok(self.folder.join(key))
        } else {
            Err(StorageError::Other(format!("\"{key}\" is not a storage key")))
        }
    }
}

impl Storage for FileStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        unless_absent(fs::read(self.path(key)?))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StorageError> {
        let path = self.path(key)?;
        // Every draft is made in the top folder, so that start-up has only that one to sweep.
        fs::create_dir_all(folder_of(&path)).and_then(|()| replace(&path, &self.folder, value)).map_err(storage_error)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        unless_absent(fs::remove_file(self.path(key)?)).map(drop)
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let mut keys = Vec::new();
        for entry in unless_absent(fs::read_dir(self.folder.join(folder)))?.into_iter().flatten() {
            let entry = entry.map_err(storage_error)?;
            let name = entry.file_name().into_string().ok().filter(|name| is_name(name) && entry.path().is_file());
            keys.extend(name.map(|name| format!("{folder}{name}")));
        }
        keys.sort();
        Ok(keys)
    }

    /// Where no lock can be had, as on a read-only disk or a phone with its one window, the game does without.
    fn set_locked(&mut self, is_locked: bool) {
        let open = || File::options().append(true).create(true).read(true).open(self.folder.join(".lock")).ok();
        self.lock = is_locked.then(open).flatten().filter(|file| file.lock().is_ok());
    }
}

/// After a crash or a power cut, `path` holds either its old contents or the new.
#[cfg(desktop)]
pub(super) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    sweep(folder_of(path), &[DRAFT_PREFIX]);
    replace(path, folder_of(path), contents)
}

/// For what may be written at every frame. It is whole after a crash, though perhaps not after a power cut.
#[cfg(desktop)]
pub(super) fn write_without_waiting(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_in(folder_of(path), contents)?.persist(path)?;
    Ok(())
}

fn replace(path: &Path, draft_folder: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = draft_in(draft_folder, contents)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

fn draft_in(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
    draft.write_all(contents)?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Removes the drafts that crashes left. One that cannot be removed now is tried again next time.
fn sweep(folder: &Path, prefixes: &[&str]) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_random =
            |rest: &str| rest.len() == DRAFT_LETTERS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_draft = prefixes.iter().any(|prefix| name.strip_prefix(prefix).is_some_and(is_random));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_draft && age().is_some_and(|age| age > DRAFT_LIFE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Drafts start with a dot, so one that a crash leaves behind is no key.
fn is_name(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    !name.is_empty() && !name.starts_with('.') && name.bytes().all(is_allowed)
}

fn unless_absent<T>(result: io::Result<T>) -> Result<Option<T>, StorageError> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(storage_error),
    }
}

fn storage_error(error: io::Error) -> StorageError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StorageError::Forbidden,
        _ => StorageError::Other(error.to_string()),
    }
}

#[cfg(test)]
mod tests;
