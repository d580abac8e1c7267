//! Why a request was refused.

use serde::{Deserialize, Serialize};

/// The body of every reply that is not a success.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Refused {
    pub error: ApiError,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ApiError {
    pub code: ErrorCode,
    /// The cause, in English.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    Malformed,
    /// There is no token, or it has been revoked.
    Unauthorized,
    /// A name, password or recovery code is wrong. The token, if there was one, still holds.
    WrongCredentials,
    NotYourSeat,
    NotYourTurn,
    Forbidden,
    /// One of the two players has blocked the other.
    Blocked,
    /// The operator has shut the caller out. They can still export and delete their data.
    Banned,
    NotFound,
    MethodNotAllowed,
    StalePly,
    GameOver,
    ChallengeTaken,
    OwnChallenge,
    /// The caller is in a live game.
    AlreadyPlaying,
    /// The other player is in a live game.
    OpponentBusy,
    NameTaken,
    /// The caller has as many open challenges, games or watched games as are allowed.
    TooMany,
    /// It cannot be done in the present state, such as a claim before the grace period is over.
    NotNow,
    TooLarge,
    /// The rules forbid the action.
    Illegal,
    /// A name, password, clock or rule file is not acceptable.
    Invalid,
    TooOld,
    TooFast,
    /// The database is down or full, or the server is stopping. The same request may be sent again.
    Unavailable,
    /// A code from a later server.
    #[serde(other)]
    Other,
}

impl ErrorCode {
    #[cfg(feature = "server")]
    pub fn status(self) -> u16 {
        use ErrorCode::*;
        match self {
            Malformed | Other => 400,
            Unauthorized | WrongCredentials => 401,
            NotYourSeat | NotYourTurn | Forbidden | Blocked | Banned => 403,
            NotFound => 404,
            MethodNotAllowed => 405,
            StalePly | GameOver | ChallengeTaken | OwnChallenge | AlreadyPlaying | OpponentBusy | NameTaken
            | TooMany | NotNow => 409,
            TooLarge => 413,
            Illegal | Invalid => 422,
            TooOld => 426,
            TooFast => 429,
            Unavailable => 503,
        }
    }

    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into() }
    }
}
