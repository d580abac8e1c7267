//! Embeds the notices of the works that the game includes.

use std::path::Path;
use std::{env, fs};

/// Names the notices of a package's libraries, which `embed_licences` in packaging/common.sh has gathered.
const NOTICES: &str = "WACHESAW_LICENCES";
const FONT: &str = "assets/fonts/OFL.txt";
const FROM_SOURCE: &str = "This copy of Wachesaw was built from its source. Cargo.lock lists its libraries, and each \
    came with its own licence. It also includes this font.\n\n== Inter (OFL-1.1)\n\n";

pub fn write_notices(out_dir: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-env-changed={NOTICES}");
    let (path, preface) = env::var(NOTICES).map_or((FONT.to_owned(), FROM_SOURCE), |path| (path, ""));
    println!("cargo::rerun-if-changed={path}");
    let notices = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let text = preface.to_owned() + &String::from_utf8_lossy(&notices);
    fs::write(out_dir.join("licences.txt"), text).map_err(|error| error.to_string())
}
