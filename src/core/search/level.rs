//! The computer's strengths.

use std::time::Duration;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Level 1.
    Beginner = 1,
    /// Level 2.
    Easy,
    /// Level 3.
    #[default]
    Medium,
    /// Level 4.
    Hard,
    /// Level 5.
    Expert,
    /// Level 6.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    /// The longest that any level thinks about one action.
    pub const TIME_LIMIT: Duration = Duration::from_millis(800);

    /// The level with this number, counted from 1.
    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.number() == number)
    }

    /// 1 for the weakest.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The name that players see.
    pub fn name(self) -> &'static str {
        match self {
            Level::Beginner => "Beginner",
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
            Level::Expert => "Expert",
            Level::Master => "Master",
        }
    }

    /// How many plies it looks ahead. Master has no limit but time.
    pub(crate) fn depth(self) -> Option<u32> {
        (self != Level::Master).then_some(self.number().into())
    }

    /// How many actions in a hundred it draws at random.
    pub(super) fn random_percent(self) -> usize {
        match self {
            Level::Beginner => 40,
            Level::Easy => 20,
            Level::Medium => 8,
            Level::Hard => 2,
            Level::Expert | Level::Master => 0,
        }
    }
}
