//! The leaderboards that the game offers, and their words.

use crate::app::kit::context::Context;
use crate::app::session::online::rating_words;
use crate::core::online::{Among, Placing, Ranking, Rating, Region, SLOWEST_SECONDS};
use crate::core::story::daily::Day;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Board {
    ranking: Ranking,
    /// Yesterday's, or last week's.
    is_past: bool,
}

const fn board(ranking: Ranking, is_past: bool) -> Board {
    Board { ranking, is_past }
}

pub(super) const BOARDS: [Board; 7] = [
    board(Ranking::Wachesaw, false),
    board(Ranking::Chess, false),
    board(Ranking::ChessGold, false),
    board(Ranking::Daily, false),
    board(Ranking::Daily, true),
    board(Ranking::Weekly, false),
    board(Ranking::Weekly, true),
];

pub(super) const REGIONS: [Option<Region>; 10] = [
    Some(Region::Africa),
    Some(Region::EastAsia),
    Some(Region::Europe),
    Some(Region::LatinAmerica),
    Some(Region::MiddleEast),
    Some(Region::NorthAmerica),
    Some(Region::Oceania),
    Some(Region::SouthAndCentralAsia),
    Some(Region::SoutheastAsia),
    None,
];

pub(super) fn region_name(region: Region) -> &'static str {
    match region {
        Region::Africa => text!("regions.africa"),
        Region::EastAsia => text!("regions.east_asia"),
        Region::Europe => text!("regions.europe"),
        Region::LatinAmerica => text!("regions.latin_america"),
        Region::MiddleEast => text!("regions.middle_east"),
        Region::NorthAmerica => text!("regions.north_america"),
        Region::Oceania => text!("regions.oceania"),
        Region::SouthAndCentralAsia => text!("regions.south_and_central_asia"),
        Region::SoutheastAsia => text!("regions.southeast_asia"),
    }
}

impl Board {
    pub fn name(self) -> &'static str {
        match self.ranking {
            Ranking::Wachesaw => "wachesaw",
            Ranking::Chess => "chess",
            Ranking::ChessGold => "chess_gold",
            Ranking::Daily => "daily",
            Ranking::Weekly => "weekly",
        }
    }

    /// The day and the week are those of the player's own calendar.
    pub fn path(self, among: Among, cx: &Context) -> String {
        let today = Day::at(cx.clock.unix_time(), cx.clock.utc_offset());
        let period = match self.ranking {
            Ranking::Daily => Some(today.number()),
            Ranking::Weekly => Some(today.week()),
            _ => None,
        };
        let period = period.map(|period| format!("&period={}", period - i32::from(self.is_past))).unwrap_or_default();
        format!("/leaderboards/{}?among={}{period}", self.name(), ["everyone", "region", "friends"][among as usize])
    }

    /// Its title, its icon, and how it ranks.
    pub fn words(self) -> (&'static str, &'static str, &'static str) {
        let (rating, daily, weekly) = (
            text!("leaderboards.about_ratings"),
            text!("leaderboards.about_daily"),
            text!("leaderboards.about_weekly"),
        );
        match (self.ranking, self.is_past) {
            (Ranking::Wachesaw, _) => (text!("leaderboards.wachesaw"), "chart", rating),
            (Ranking::Chess, _) => (text!("leaderboards.chess"), "chart", rating),
            (Ranking::ChessGold, _) => (text!("leaderboards.chess_gold"), "chart", rating),
            (Ranking::Daily, false) => (text!("leaderboards.today"), "calendar", daily),
            (Ranking::Daily, true) => (text!("leaderboards.yesterday"), "calendar", daily),
            (Ranking::Weekly, false) => (text!("leaderboards.this_week"), "flag", weekly),
            (Ranking::Weekly, true) => (text!("leaderboards.last_week"), "flag", weekly),
        }
    }

    /// For a player who is not on it.
    pub fn advice(self) -> &'static str {
        match self.ranking {
            _ if self.is_past => text!("leaderboards.you_were_not_on_it"),
            Ranking::Daily => text!("leaderboards.solve_to_enter"),
            Ranking::Weekly => text!("leaderboards.win_to_enter"),
            _ => text!("leaderboards.play_to_enter"),
        }
    }

    pub fn score(self, &Placing { score, provisional, .. }: &Placing) -> String {
        match self.ranking {
            Ranking::Daily if score >= SLOWEST_SECONDS as i32 => text!("leaderboards.an_hour_or_more").to_owned(),
            Ranking::Daily => format!("{}:{:02}", score / 60, score % 60),
            Ranking::Weekly => text!("leaderboards.turns", count = score),
            _ => rating_words(Rating { value: score, provisional }),
        }
    }
}
