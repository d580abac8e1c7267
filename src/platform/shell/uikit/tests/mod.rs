//! The sequences that Apple documents for scenes, touches and keyboards, replayed against the real game.

mod input;
mod iphone;
mod life_cycle;
mod sources;

use iphone::Iphone;
use tempfile::TempDir;

/// A game for two has begun. The folder holds its saves.
fn at_the_board() -> (Iphone, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut phone = Iphone::launched(folder.path());
    phone.tap("Two players");
    phone.tap("Start");
    (phone, folder)
}
