use super::*;

#[test]
fn values_are_written_replaced_listed_and_removed() {
    let root = tempfile::tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().join("not/made/yet"));
    assert_eq!(storage.keys(""), Ok(vec![]));
    assert_eq!(storage.read("game.json"), Ok(None));
    assert_eq!(storage.remove("game.json"), Ok(()));

    storage.write("game.json", b"a long first value").unwrap();
    storage.write("game.json", b"\xff\0").unwrap();
    storage.write("a-1", b"").unwrap();
    assert_eq!(storage.read("game.json"), Ok(Some(b"\xff\0".to_vec())));
    assert_eq!(storage.keys("").unwrap(), ["a-1", "game.json"]);

    storage.remove("game.json").unwrap();
    assert_eq!(storage.keys("").unwrap(), ["a-1"]);
}

#[test]
fn drafts_folders_and_foreign_files_are_not_keys() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(".tmpabc123"), "half a save").unwrap();
    fs::write(root.path().join("My Notes.txt"), "").unwrap();
    fs::create_dir(root.path().join("folder")).unwrap();
    assert_eq!(FileStorage::new(root.path().to_owned()).keys(""), Ok(vec![]));
}

#[test]
fn a_key_cannot_leave_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().join("data"));
    for key in ["", "..", "../outside", "a/b/c", "/a", "a/..", "a\\b"] {
        assert_eq!(storage.write(key, b"x"), Err(StorageError::Other(format!("\"{key}\" is not a storage key"))));
    }
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
}

#[test]
fn a_failed_write_is_reported_and_leaves_no_draft() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("taken")).unwrap();
    assert!(FileStorage::new(root.path().to_owned()).write("taken", b"x").is_err());
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn full_and_forbidden_storage_are_told_apart() {
    assert_eq!(storage_error(ErrorKind::StorageFull.into()), StorageError::Full);
    assert_eq!(storage_error(ErrorKind::ReadOnlyFilesystem.into()), StorageError::Forbidden);
}

#[test]
fn a_folder_lists_its_own_keys() {
    let root = tempfile::tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().to_owned());
    storage.write("history/page-0.json", b"x").unwrap();
    storage.write("settings.json", b"y").unwrap();
    assert_eq!(storage.keys("history/").unwrap(), ["history/page-0.json"]);
    assert_eq!(storage.keys("").unwrap(), ["settings.json"]);
    assert_eq!(storage.keys("absent/"), Ok(vec![]));
}

#[test]
fn start_up_removes_drafts_that_crashes_left_but_not_another_windows() {
    let root = tempfile::tempdir().unwrap();
    let long_ago = std::time::SystemTime::now() - 2 * DRAFT_LIFE;
    for name in [".tmpAb12Cd", ".tmp-notes", ".wachesaw-draft-Ab12Cd", "settings.json"] {
        File::create(root.path().join(name)).unwrap().set_modified(long_ago).unwrap();
    }
    File::create(root.path().join(".wachesaw-draft-InUse0")).unwrap();
    FileStorage::new(root.path().to_owned());
    let mut left: Vec<_> = fs::read_dir(root.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, [".tmp-notes", ".wachesaw-draft-InUse0", "settings.json"]);
}

#[test]
fn windows_that_lock_keep_each_others_changes() {
    let root = tempfile::tempdir().unwrap();
    let add_twenty = || {
        let mut storage = FileStorage::new(root.path().to_owned());
        for _ in 0..20 {
            storage.set_locked(true);
            let marks = [storage.read("marks").unwrap().unwrap_or_default(), vec![b'x']].concat();
            storage.write("marks", &marks).unwrap();
            storage.set_locked(false);
        }
    };
    std::thread::scope(|scope| drop([scope.spawn(add_twenty), scope.spawn(add_twenty)]));
    assert_eq!(fs::read(root.path().join("marks")).unwrap().len(), 40);
}
