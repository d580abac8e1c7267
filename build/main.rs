//! Names the platform families for `#[cfg]`, embeds the interface's words and the licences, finds ALSA
//! without its development package, and gives the Windows program its icon.

mod licences;
mod strings;

use std::env;
use std::path::{Path, PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=build");
    let out_dir = PathBuf::from(variable("OUT_DIR"));
    if let Err(cause) = strings::write_macros(&out_dir).and_then(|()| licences::write_notices(&out_dir)) {
        println!("cargo::error={cause}");
    }
    check_site();
    println!("cargo::rustc-check-cfg=cfg(desktop, without_alsa)");
    let os = variable("CARGO_CFG_TARGET_OS");
    if !matches!(os.as_str(), "android" | "ios" | "unknown") {
        println!("cargo::rustc-cfg=desktop");
    }
    let is_game = env::var_os("CARGO_FEATURE_GAME").is_some();
    if is_game && os == "linux" && variable("HOST") == variable("TARGET") {
        link_alsa();
    }
    // Microsoft's linker takes a resource file as it is. For MinGW, packaging/windows.sh converts it.
    if is_game && variable("CARGO_CFG_TARGET_ENV") == "msvc" {
        println!("cargo::rustc-link-arg-bins={}/assets/icon/wachesaw.res", variable("CARGO_MANIFEST_DIR"));
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Links are the site's address, `#` and a code.
fn check_site() {
    println!("cargo::rerun-if-env-changed=WACHESAW_SITE");
    let site = variable("WACHESAW_SITE");
    let is_plain = |rest: &str| {
        rest.starts_with(|c: char| c.is_ascii_alphanumeric())
            && rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._~/".contains(c))
    };
    if !site.is_empty() && !site.strip_prefix("https://").is_some_and(is_plain) {
        println!(
            "cargo::error=WACHESAW_SITE is {site:?}, but must be like https://example.org/wachesaw/, with no port or query"
        );
    }
}

/// quad-snd links `libasound.so`, a name that only the development package provides. The library
/// that every desktop has will do as well, and where there is none the game is built silent.
fn link_alsa() {
    let multiarch = format!("/usr/lib/{}-linux-gnu", variable("CARGO_CFG_TARGET_ARCH"));
    let mut folders: Vec<PathBuf> = env::split_paths(&variable("LD_LIBRARY_PATH")).collect();
    folders.extend([&multiarch, "/usr/lib64", "/usr/lib", "/usr/local/lib"].map(PathBuf::from));
    let Some(library) = folders.iter().map(|folder| folder.join("libasound.so.2")).find(|path| path.exists()) else {
        println!("cargo::warning=libasound.so.2 was not found, so the game will be silent.");
        println!("cargo::warning=For sound, install libasound2 or alsa-lib, then run `cargo clean -p wachesaw`.");
        println!("cargo::rustc-cfg=without_alsa");
        return;
    };
    let out_dir = variable("OUT_DIR");
    std::fs::copy(library, Path::new(&out_dir).join("libasound.so")).expect("the build folder is writable");
    println!("cargo::rustc-link-search=native={out_dir}");
}
