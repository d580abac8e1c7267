//! Argon2, off the threads that serve games.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use crate::core::online::{ErrorCode, PASSWORD_LENGTH};
use crate::server::Result;

/// Each takes 19 MiB and a core.
static AT_ONCE: Semaphore = Semaphore::const_new(2);

pub(super) async fn hash(password: String) -> Result<String> {
    if !PASSWORD_LENGTH.contains(&password.chars().count()) {
        let (shortest, longest) = PASSWORD_LENGTH.into_inner();
        return Err(ErrorCode::Invalid.because(format!("a password has {shortest} to {longest} characters")));
    }
    let hashed = in_turn(move || Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string()));
    Ok(hashed.await.expect("the default parameters take any password of this length"))
}

pub(super) async fn matches(password: String, hash: String) -> bool {
    let verify = move |hash: PasswordHash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
    in_turn(move || PasswordHash::new(&hash).is_ok_and(verify)).await
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let _turn = AT_ONCE.acquire().await;
    tokio::task::spawn_blocking(work).await.expect("hashing does not panic")
}
