//! Names the platform families for `#[cfg]`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(desktop)");
    let os = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if !matches!(os.as_str(), "android" | "ios" | "unknown") {
        println!("cargo::rustc-cfg=desktop");
    }
}
