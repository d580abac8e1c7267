//! Work that is done a slice at a time, without threads or a clock.
//!
//! A search is written as a plain recursive `async` function and polled by hand. It pauses when its
//! [`Meter`] has counted the slice's nodes, and nothing else about it depends on the slice.
//!
//! Slices and budgets are in nodes of an ordinary board. On a crowded one each position counts as several.

use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// The game feeds a task slices of this many nodes, until the frame's share is spent.
pub(crate) const SLICE_NODES: u32 = 200;
/// The last slice must still end within 4 ms, on the most crowded map too.
pub(crate) const FRAME_SHARE: Duration = Duration::from_millis(3);
/// Starting a task takes about as long as this many nodes.
const SETUP_NODES: u64 = 32;

/// What a task and its work both see.
struct Shared<T> {
    nodes: AtomicU64,
    pause_at: AtomicU64,
    latest: Mutex<Option<T>>,
}

impl<T> Shared<T> {
    fn latest(&self) -> MutexGuard<'_, Option<T>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Work that ends in a `T`. Nothing runs until it is stepped, and dropping it cancels it.
pub struct Task<T> {
    work: Option<Pin<Box<dyn Future<Output = T> + Send>>>,
    shared: Arc<Shared<T>>,
    /// The work of one of its positions, in nodes.
    weight: u32,
}

impl<T: Clone> Task<T> {
    pub(crate) fn new<F: Future<Output = T> + Send + 'static>(work: impl FnOnce(Meter<T>) -> F) -> Task<T> {
        let shared = Arc::new(Shared { nodes: 0.into(), pause_at: 0.into(), latest: Mutex::new(None) });
        let meter = Meter { nodes: 0, pause_at: 0, shared: Arc::clone(&shared) };
        Task { work: Some(Box::pin(work(meter))), shared, weight: 1 }
    }

    /// The same work, where each position that it counts costs as much as `weight` nodes.
    pub(crate) fn weighing(self, weight: u32) -> Task<T> {
        Task { weight, ..self }
    }

    /// Works for about `nodes` nodes. Once the work is done, every call gives its result.
    pub(crate) fn step(&mut self, nodes: u32) -> Option<T> {
        if let Some(work) = &mut self.work {
            let positions = (nodes / self.weight).max(1);
            self.shared.pause_at.store(self.shared.nodes.load(Relaxed) + u64::from(positions), Relaxed);
            let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) else { return None };
            *self.shared.latest() = Some(result);
            self.work = None;
        }
        self.latest()
    }

    /// Works to the end, however long that takes.
    pub(crate) fn finish(&mut self) -> T {
        loop {
            if let Some(result) = self.step(u32::MAX) {
                return result;
            }
        }
    }

    /// The result, or the last interim one while the work goes on.
    pub(crate) fn latest(&self) -> Option<T> {
        self.shared.latest().clone()
    }

    /// For when time is up: the latest result, working on only until there is one.
    pub(crate) fn hurry(&mut self) -> T {
        loop {
            if let Some(result) = self.latest() {
                return result;
            }
            self.step(64);
        }
    }

    /// The same work with its result converted, and no interim results.
    pub(crate) fn map<U: Clone + Send + 'static>(mut self, convert: fn(T) -> U) -> Task<U>
    where
        T: Send + 'static,
    {
        Task::new(move |mut meter| async move {
            meter.run(&mut self, u64::MAX).await;
            convert(self.finish())
        })
    }

    /// The work done so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.positions() * u64::from(self.weight)
    }

    /// The positions visited so far.
    pub(crate) fn positions(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }
}

/// The work's end of a [`Task`]: it counts nodes, pauses, and shows interim results.
pub(crate) struct Meter<T> {
    nodes: u64,
    pause_at: u64,
    shared: Arc<Shared<T>>,
}

impl<T> Meter<T> {
    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Pauses if the slice is spent.
    #[inline]
    pub fn breathe(&mut self) -> impl Future<Output = ()> {
        std::future::poll_fn(|_| if self.nodes < self.pause_at { Poll::Ready(()) } else { self.poll_next_slice() })
    }

    #[cold]
    fn poll_next_slice(&mut self) -> Poll<()> {
        self.shared.nodes.store(self.nodes, Relaxed);
        self.pause_at = self.shared.pause_at.load(Relaxed);
        if self.nodes < self.pause_at { Poll::Ready(()) } else { Poll::Pending }
    }

    /// Runs another task as part of this one. `None` if it needs more than about `most_nodes`; its
    /// `latest` then tells how far it came.
    pub async fn run<U: Clone>(&mut self, part: &mut Task<U>, most_nodes: u64) -> Option<U> {
        // The part's slices are fixed, so that where the cap falls does not depend on ours.
        const PART_SLICE: u32 = 256;
        while part.nodes() < most_nodes {
            self.breathe().await;
            let before = part.nodes();
            let result = part.step(PART_SLICE);
            self.count(part.nodes() - before + SETUP_NODES * u64::from(part.weight) * u64::from(before == 0));
            if result.is_some() {
                return result;
            }
        }
        None
    }

    /// As [`Meter::run`], but it settles for an interim result, working on until there is one.
    pub async fn best_of<U: Clone>(&mut self, mut part: Task<U>, mut most_nodes: u64) -> U {
        loop {
            self.run(&mut part, most_nodes).await;
            if let Some(result) = part.latest() {
                return result;
            }
            most_nodes = part.nodes() + 1;
        }
    }

    pub fn publish(&self, interim: T) {
        *self.shared.latest() = Some(interim);
    }
}

impl<T> Drop for Meter<T> {
    fn drop(&mut self) {
        self.shared.nodes.store(self.nodes, Relaxed);
    }
}
