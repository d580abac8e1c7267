//! What servers know of each other, and of their own downtime. They are all equal, and the database arbitrates.

mod bus;
mod notice;
mod pulse;

pub(super) use bus::{Bus, Letter, recover_lost_news};
pub(super) use notice::{Notice, announce, commit_and_announce};
pub(super) use pulse::{OUTAGES_MATTER_FOR, Outage, Pulse};

use super::Server;

impl Server {
    /// Whether the database may hold news that this server has not heard.
    pub(super) fn may_have_peers(&self) -> bool {
        self.options.nats.is_some() || self.pulse.sees_peers()
    }
}
