//! The pure part: no window, clock, file or global random state.
