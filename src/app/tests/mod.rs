//! The screens, driven by label without a window.

mod access;
mod benchmarks;
pub(super) mod bursts;
mod by_link;
mod carved;
mod clocks;
mod coach;
mod colors;
mod device;
mod driver;
#[cfg(desktop)]
mod gallery;
mod input;
mod layout;
mod life_cycle;
mod monkey;
mod plain_truth;
mod play;
pub(in crate::app) mod saves;
mod small_print;
pub(super) mod tour;

pub(super) use device::Device;
pub(super) use driver::{Driver, PHONE, viewport};
