//! The screens, driven by label without a window.

mod device;
mod driver;
#[cfg(desktop)]
mod gallery;
mod layout;
pub(super) mod tour;

pub(super) use device::Device;
pub(super) use driver::{Driver, PHONE, viewport};
