//! Storage as one file for each key.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::app::host::{Storage, StorageError};

pub(super) struct FileStorage {
    folder: PathBuf,
}

impl FileStorage {
    /// The folder is made by the first write.
    pub fn new(folder: PathBuf) -> FileStorage {
        FileStorage { folder }
    }

    fn path(&self, key: &str) -> Result<PathBuf, StorageError> {
        if is_key(key) {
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
        fs::create_dir_all(&self.folder).and_then(|()| write_atomically(&path, value)).map_err(storage_error)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        unless_absent(fs::remove_file(self.path(key)?)).map(drop)
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let mut keys = Vec::new();
        for entry in unless_absent(fs::read_dir(&self.folder))?.into_iter().flatten() {
            let entry = entry.map_err(storage_error)?;
            keys.extend(entry.file_name().into_string().ok().filter(|name| is_key(name) && entry.path().is_file()));
        }
        keys.sort();
        Ok(keys)
    }
}

/// After a crash or a power cut, `path` holds either its old contents or the new.
pub(super) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = draft_beside(path, contents)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

/// For what may be written at every frame. It is whole after a crash, though perhaps not after a power cut.
#[cfg(desktop)]
pub(super) fn write_without_waiting(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_beside(path, contents)?.persist(path)?;
    Ok(())
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(contents)?;
    Ok(draft)
}

/// Drafts start with a dot, so one that a crash leaves behind is no key.
fn is_key(name: &str) -> bool {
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
