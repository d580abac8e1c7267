//! A program that uses every public item of the first release. It passes by compiling.
//!
//! Add to it with each release, and never change a line: one that stops compiling is somebody's program broken.

#![allow(dead_code, reason = "nothing here needs to run")]

mod functions;
mod types;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Not;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use ::wachesaw::core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
