//! The computer's strengths.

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
}
