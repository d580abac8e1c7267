//! The server's regular tournaments. The next of each is always open, and has room.

use sqlx::Row;

use super::hosting::{Host, insert};
use crate::core::online::{Format, MOST_ENTRANTS, NewTournament, RulesChoice};
use crate::core::play::TimeControl;
use crate::server::{DAY, Millis, Result, Shared, now};

const HOUR: Millis = DAY / 24;

/// No two start at the same moment.
struct Series {
    name: &'static str,
    format: Format,
    rules: &'static str,
    clock: TimeControl,
    every: Millis,
    /// The first start after 1970 began, which was on a Thursday.
    first: Millis,
}

const BLITZ: TimeControl = TimeControl::LIVE[1];
const RAPID: TimeControl = TimeControl::LIVE[2];

const SCHEDULE: [Series; 4] = [
    Series { name: "Hourly Swiss", format: Format::Swiss, rules: "classic", clock: BLITZ, every: HOUR, first: 0 },
    Series {
        name: "Daily Knockout",
        format: Format::Knockout,
        rules: "classic",
        clock: BLITZ,
        every: DAY,
        first: 18 * HOUR + HOUR / 2,
    },
    Series {
        name: "Daily Chess Gold",
        format: Format::Swiss,
        rules: "chess-gold",
        clock: RAPID,
        every: DAY,
        first: 19 * HOUR + HOUR / 2,
    },
    Series {
        name: "Saturday Cup",
        format: Format::Knockout,
        rules: "classic",
        clock: RAPID,
        every: 7 * DAY,
        first: 2 * DAY + 16 * HOUR + HOUR / 2,
    },
];

pub(in crate::server) async fn keep_schedule(server: Shared) -> Result<()> {
    for Series { name, format, rules, clock, every, first } in SCHEDULE {
        let slot = ((now() - first) / every + 1) * every + first;
        let statement = "SELECT section, (SELECT COUNT(*) FROM entrants WHERE tournament = id)
            FROM tournaments WHERE slot = $1 ORDER BY section DESC LIMIT 1";
        let section = match sql!(statement, slot).fetch_optional(server.db.pool()).await? {
            None => 1,
            Some(row) if row.try_get::<i64, _>(1)? >= MOST_ENTRANTS.into() => row.try_get::<i64, _>(0)? + 1,
            Some(_) => continue,
        };
        let wish = NewTournament {
            name: if section == 1 { name.to_owned() } else { format!("{name} {section}") },
            format,
            rules: RulesChoice::Named(rules.to_owned()),
            clock,
            rated: true,
            public: true,
            starts_in_seconds: None,
            rounds: None,
            break_seconds: None,
            wait_seconds: None,
        };
        insert(server, Host::Schedule { slot, section }, wish).await?;
    }
    Ok(())
}
