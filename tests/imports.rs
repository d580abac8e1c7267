//! Imports point one way. Tests may import anything, and are not read.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The parts of a module in layers: each may use only those before it.
const LAYERS: [(&str, &[&str]); 2] = [
    ("", &["core", "strings", "ui", "app", "platform", "cli", "server"]),
    ("app", &["host", "kit", "table", "variants", "saves", "session", "screens", "routes", "watch"]),
];
/// Modules whose parts have no stated order, but no circle either.
const WITHOUT_CIRCLES: [&str; 5] = ["app", "app::kit", "app::saves", "app::screens", "app::variants"];

type Module = Vec<String>;

/// Each module with each path that it names.
fn imports_under(path: &Path, parent: &[String]) -> Vec<(Module, Module)> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let own_name = (!["src", "lib", "mod"].contains(&name)).then(|| name.to_owned());
    let module: Module = parent.iter().cloned().chain(own_name).collect();
    if ["tests", "testing", "main"].contains(&name) {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| imports_under(&entry.unwrap().path(), &module)).collect();
    }
    let source = fs::read_to_string(path).unwrap_or_default();
    let words = ["text!(", "label!("].iter().any(|call| source.contains(call)).then(|| vec!["strings".to_owned()]);
    paths_in(&source, &module).into_iter().chain(words).map(|target| (module.clone(), target)).collect()
}

/// The paths that start with `crate` or `super`, from the crate's root, with each member of a `{…}` by itself.
fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace("pub(in crate::", "");
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(is_in_path)) {
        let (stem, rest) = code[start..].split_at(code[start..].find(|c| !is_in_path(c)).unwrap());
        let group = rest.strip_prefix('{').filter(|_| stem.ends_with(':')).and_then(|rest| rest.split('}').next());
        for member in group.unwrap_or_default().split(',') {
            let mut path = module.to_vec();
            for segment in format!("{stem}{}", member.trim()).split("::") {
                match segment {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(segment.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// Which part of `parent` uses which other.
fn uses_within(parent: &str) -> BTreeSet<(String, String)> {
    let parent: Module = parent.split_terminator("::").map(str::to_owned).collect();
    let part = |path: &Module| path.strip_prefix(&parent[..])?.first().cloned();
    let imports = imports_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    imports.iter().filter_map(|(user, used)| part(user).zip(part(used))).filter(|(user, used)| user != used).collect()
}

#[test]
fn paths_are_read_from_groups_and_from_expressions() {
    let source = "use super::{menu, story::Run};\n// crate::no\npub(in crate::app) fn f() { crate::ui::draw() }";
    let found =
        paths_in(source, &["app".into(), "routes".into()]).iter().map(|path| path.join("::")).collect::<Vec<_>>();
    assert_eq!(found, ["ui::draw", "app::menu", "app::story::Run"]);
}

#[test]
fn each_layer_uses_only_those_before_it() {
    for (parent, layers) in LAYERS {
        let rank = |part: &String| layers.iter().position(|layer| layer == part);
        let uses = uses_within(parent);
        assert!(uses.len() > layers.len(), "too few imports were found in {parent}");
        let upward: Vec<_> =
            uses.iter().filter(|(user, used)| rank(user).zip(rank(used)).is_some_and(|(a, b)| a < b)).collect();
        assert!(upward.is_empty(), "in \"{parent}\", these point the wrong way: {upward:?}");
    }
}

#[test]
fn no_modules_import_each_other() {
    for parent in WITHOUT_CIRCLES {
        let mut uses = uses_within(parent);
        // What remains, when the uses of parts that use nothing are dropped in turn, leads into a circle.
        while let Some(end) = uses.iter().find(|(_, used)| uses.iter().all(|(user, _)| user != used)).cloned() {
            uses.remove(&end);
        }
        assert!(uses.is_empty(), "there is a circle in {parent}: {uses:?}");
    }
}

#[test]
fn the_rules_know_no_interface_words_and_the_store_no_feature() {
    let imports = imports_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    for (user, used) in imports.iter().map(|(user, used)| (user.join("::"), used.join("::"))) {
        let is_plumbing =
            ["app::kit::store", "app::host", "core::json", "strings"].iter().any(|known| used.starts_with(known));
        assert!(!user.starts_with("app::kit::store") || is_plumbing, "{user} uses {used}");
        assert!(!user.starts_with("core") || used.starts_with("core"), "{user} uses {used}");
    }
}
