//! Long computations, kept away from the threads that serve games.

use tokio::sync::oneshot;

/// Runs `work` on a thread of its own, which does not hold up the server's stop. `None` if it panicked.
pub(super) async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (tell, told) = oneshot::channel();
    std::thread::spawn(move || {
        // Only on Linux has a thread a priority of its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        drop(tell.send(work()));
    });
    told.await.ok()
}
