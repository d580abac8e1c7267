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

    /// How the level plays a game that does not say otherwise.
    pub(crate) fn style(self) -> Style {
        let plain = |depth, random_percent| Style { depth: Some(depth), random_percent, is_plain: true };
        match self {
            Level::Beginner => plain(1, 40),
            Level::Easy => plain(2, 20),
            Level::Medium => plain(3, 8),
            Level::Hard => plain(4, 2),
            Level::Expert => plain(5, 0),
            Level::Master => Style { depth: None, random_percent: 0, is_plain: false },
        }
    }
}

/// What a level means in one game.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many plies it looks ahead, if anything but time limits it.
    pub(crate) depth: Option<u32>,
    /// How many actions in a hundred it draws at random.
    pub(crate) random_percent: usize,
    /// Bare alpha-beta on the plain score, rather than Master's search and evaluation.
    pub(crate) is_plain: bool,
}
