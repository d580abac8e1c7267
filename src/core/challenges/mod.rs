//! What there is to do after the story: the puzzle run, practice, the weekly challenge, and the record of them.

pub(crate) mod deeds;
pub(crate) mod journal;
pub(crate) mod practice;
pub(crate) mod puzzle_run;
#[cfg(test)]
mod tests;
pub(crate) mod weekly;
