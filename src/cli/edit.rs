//! `wachesaw edit`: opens the editor, on a file if one is named.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::inputs::read_file;
use super::output::Refused;
use super::play::open_window;
use crate::app::Launch;
use crate::app::host::LinkedFile;
use crate::core::workshop;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A chapter or a map. One that does not exist is made when it is first saved
    file: Option<PathBuf>,
    /// Make the new file a map, not a chapter
    #[arg(long, requires = "file")]
    map: bool,
}

/// The file is checked before any window opens, so a refusal needs no display.
pub(super) fn run(Options { file, map }: Options, data_dir: Option<PathBuf>) -> Result<(), Refused> {
    let Some(path) = file else { return open_window(Some(Launch::Workshop), data_dir) };
    let file = DiskFile::new(&path);
    if path.exists() {
        read_file(&path).and_then(|bytes| workshop::read(&bytes)).map_err(|refusal| Refused::file(&path, &refusal))?;
    } else if !file.0.parent().is_some_and(Path::is_dir) {
        return Err(Refused::new(format_args!("{}: there is no such folder", path.display())));
    }
    open_window(Some(Launch::Edit { file: Box::new(file), is_map: map }), data_dir)
}

pub(super) struct DiskFile(PathBuf);

impl DiskFile {
    pub fn new(path: &Path) -> DiskFile {
        DiskFile(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// A symbolic link stays a link, and the file keeps its permissions.
    fn replace(&self, contents: &str) -> io::Result<()> {
        let path = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
        let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let create = |path: &Path| fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), create)?;
        permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
        draft.write_all(contents.as_bytes())?;
        draft.as_file().sync_data()?;
        draft.persist(&path)?;
        Ok(())
    }
}

impl LinkedFile for DiskFile {
    fn path(&self) -> String {
        self.0.display().to_string()
    }

    fn read(&self) -> Result<Option<Vec<u8>>, String> {
        if matches!(self.0.try_exists(), Ok(false)) {
            return Ok(None);
        }
        read_file(&self.0).map(Some).map_err(|refusal| format!("{} {refusal}", self.path()))
    }

    fn write(&mut self, contents: &str) -> Result<(), String> {
        self.replace(contents).map_err(|error| format!("{} cannot be written: {error}", self.path()))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn saving_keeps_links_and_permissions_and_leaves_nothing_beside_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.json"), folder.path().join("link.json"));
        assert_eq!(DiskFile::new(&real).read(), Ok(None));
        DiskFile::new(&real).write("old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        DiskFile::new(&link).write("new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

        fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(DiskFile::new(&real).write("newer").unwrap_err().contains("read-only"));
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    }
}
