//! What can go wrong online, in the player's words.

use crate::core::online::{ApiError, ErrorCode};
use crate::strings::capitalised;

/// A server's own words are cut off here.
const LONGEST_CAUSE: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Failure {
    /// This copy of the game knows of none.
    NoServer,
    Unreachable,
    /// Something else answered, such as a plain web host or a hotel's sign-in page.
    NotAServer,
    Refused(ApiError),
}

impl Failure {
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Failure::Refused(error) if error.code == code)
    }

    /// Whether the very same request may work in a moment.
    pub fn is_passing(&self) -> bool {
        *self == Failure::Unreachable || self.is(ErrorCode::Unavailable) || self.is(ErrorCode::TooFast)
    }

    /// The cause, and what to do about it.
    pub fn words(&self) -> String {
        let words = match self {
            Failure::NoServer => text!("online_trouble.no_server"),
            Failure::Unreachable => text!("online_trouble.unreachable"),
            Failure::NotAServer => text!("online_trouble.not_a_server"),
            Failure::Refused(ApiError { code, message }) => match code {
                ErrorCode::Unauthorized => text!("online_trouble.signed_out"),
                ErrorCode::WrongCredentials => text!("online_trouble.wrong_credentials"),
                ErrorCode::NotFound => text!("online_trouble.not_found"),
                ErrorCode::StalePly | ErrorCode::NotYourTurn => text!("online_trouble.moved_on"),
                ErrorCode::ChallengeTaken => text!("online_trouble.challenge_taken"),
                ErrorCode::AlreadyPlaying => text!("online_trouble.already_playing"),
                ErrorCode::OpponentBusy => text!("online_trouble.opponent_busy"),
                ErrorCode::NameTaken => text!("online_trouble.name_taken"),
                ErrorCode::TooOld => text!("online_trouble.too_old"),
                ErrorCode::TooFast => text!("online_trouble.too_fast"),
                ErrorCode::Unavailable => text!("online_trouble.unavailable"),
                _ => {
                    let cause: String = message.chars().filter(|c| !c.is_control()).take(LONGEST_CAUSE).collect();
                    return format!("{}.", capitalised(cause.trim_end_matches('.')));
                }
            },
        };
        words.to_owned()
    }
}
