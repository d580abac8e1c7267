//! What keeps players safe from each other: a filter on public text, blocks, reports, and the operator's rulings.

mod bans;
mod blocks;
mod content;
mod operator;
mod reports;
mod wording;

pub(super) use bans::{carry_out_rulings, not_banned, refuse_if_banned};
pub(super) use blocks::{block, blocked_by, is_blocked, not_blocked, refuse_if_blocked, refuse_if_blocked_in, unblock};
pub(super) use operator::{Ruling, rule};
pub(super) use reports::report;
pub(super) use wording::{check_name, check_prose, check_title, public_text};

use super::players::Holding;

pub(super) const HOLDING: Holding = Holding {
    exports: &[
        ("blocked", "SELECT CAST(blocked AS TEXT) AS player, since FROM blocks WHERE player = $1 ORDER BY since"),
        (
            "reports",
            "SELECT kind, CAST(subject AS TEXT) AS id, reason, note, at FROM reports WHERE reporter = $1 ORDER BY at",
        ),
        ("bans", "SELECT banned_until, ban_reason FROM players WHERE id = $1 AND banned_until > 0"),
    ],
    erasures: &[
        "DELETE FROM blocks WHERE player = $1 OR blocked = $1",
        "DELETE FROM reports WHERE reporter = $1 OR owner = $1",
        "UPDATE players SET ban_reason = NULL WHERE id = $1",
    ],
};
