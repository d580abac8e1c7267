use super::*;

#[test]
fn values_are_written_replaced_listed_and_removed() {
    let root = tempfile::tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().join("not/made/yet"));
    assert_eq!(storage.keys(), Ok(vec![]));
    assert_eq!(storage.read("game.json"), Ok(None));
    assert_eq!(storage.remove("game.json"), Ok(()));

    storage.write("game.json", b"a long first value").unwrap();
    storage.write("game.json", b"\xff\0").unwrap();
    storage.write("a-1", b"").unwrap();
    assert_eq!(storage.read("game.json"), Ok(Some(b"\xff\0".to_vec())));
    assert_eq!(storage.keys().unwrap(), ["a-1", "game.json"]);

    storage.remove("game.json").unwrap();
    assert_eq!(storage.keys().unwrap(), ["a-1"]);
}

#[test]
fn drafts_folders_and_foreign_files_are_not_keys() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(".tmpabc123"), "half a save").unwrap();
    fs::write(root.path().join("My Notes.txt"), "").unwrap();
    fs::create_dir(root.path().join("folder")).unwrap();
    assert_eq!(FileStorage::new(root.path().to_owned()).keys(), Ok(vec![]));
}

#[test]
fn a_key_cannot_leave_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().join("data"));
    for key in ["", "..", "../outside", "a/b", "a\\b"] {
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
