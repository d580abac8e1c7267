use super::*;

fn loaded(contents: &str) -> Option<WindowSize> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), contents).unwrap();
    WindowSize::load(folder.path())
}

#[test]
fn the_last_usable_size_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(WindowSize::load(folder.path()), None);
    WindowSize::new(700, 900).save(folder.path());
    WindowSize::new(1, 1).save(folder.path());
    assert_eq!(WindowSize::load(folder.path()), Some(WindowSize::new(700, 900)));
}

#[test]
fn a_save_replaces_the_file_and_never_writes_into_it() {
    let folder = tempfile::tempdir().unwrap();
    WindowSize::new(700, 900).save(folder.path());
    let earlier = folder.path().join("earlier");
    fs::hard_link(folder.path().join(FILE_NAME), &earlier).unwrap();
    WindowSize::new(800, 600).save(folder.path());
    assert!(fs::read_to_string(earlier).unwrap().contains("700"));
    assert_eq!(WindowSize::load(folder.path()), Some(WindowSize::new(800, 600)));
}

#[test]
fn a_version_1_file_loads() {
    assert_eq!(loaded(r#"{"version":1,"width":700,"height":900}"#), Some(WindowSize::new(700, 900)));
}

#[test]
fn damaged_and_absurd_files_are_ignored() {
    assert_eq!(loaded(r#"{"version":1,"wid"#), None);
    assert_eq!(loaded(r#"{"version":1,"width":70000,"height":900}"#), None);
}
