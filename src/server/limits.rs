//! How much a client may send, and how fast one address or one player may go.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;

use super::Result;
use super::ids::Id;
use crate::core::online::{ApiError, ErrorCode};

pub(super) const LARGEST_BODY: usize = 64 * 1024;
pub(super) const LARGEST_MESSAGE: usize = 4 * 1024;
const MOST_SOCKETS_AT_AN_ADDRESS: usize = 2_000;

/// A request's body, or a socket's message.
pub(super) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    // Some editors and shells begin a file with a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(ErrorCode::Malformed.because("a request is a JSON object"));
    }
    serde_json::from_slice(bytes).map_err(|cause| {
        let cause: String = cause.to_string().chars().take(300).collect();
        ErrorCode::Malformed.because(format!("the request cannot be read: {cause}"))
    })
}

/// Those by address leave room for a school behind one.
pub(super) struct Limits {
    pub calls: Limit<Address>,
    pub guests: Limit<Address>,
    pub passwords: Limit<Address>,
    pub replays: Limit<Address>,
    /// By address too, so that nobody can lock another out of their account.
    pub passwords_at_a_name: Limit<(Address, String)>,
    pub submissions_from: Limit<Address>,
    pub submissions: Limit<Id>,
    pub requests: Limit<Id>,
    /// Every `POST` but an action.
    pub writes: Limit<Id>,
    pub offers: Limit<Id>,
    pub emotes: Limit<Id>,
    pub exports: Limit<Id>,
    pub creations: Limit<Id>,
    pub reports: Limit<Id>,
    pub results: Limit<Id>,
    /// How many are open, unless limits are off.
    sockets: Option<Mutex<HashMap<Address, usize>>>,
}

impl Limits {
    pub fn new(are_on: bool) -> Limits {
        Limits {
            calls: Limit::new(are_on, "calls from this address", 2_000, 5),
            guests: Limit::new(are_on, "new guests from this address", 300, 5_000),
            passwords: Limit::new(are_on, "passwords from this address", 100, 1_000),
            replays: Limit::new(are_on, "replays and their pictures from this address", 600, 100),
            passwords_at_a_name: Limit::new(are_on, "tries at this account", 10, 60_000),
            submissions_from: Limit::new(are_on, "works sent from this address", 100, 10_000),
            submissions: Limit::new(are_on, "works sent", 20, 60_000),
            requests: Limit::new(are_on, "requests", 200, 50),
            writes: Limit::new(are_on, "changes", 100, 500),
            offers: Limit::new(are_on, "challenges, seeks and offers", 30, 2_000),
            emotes: Limit::new(are_on, "emotes", 5, 3_000),
            exports: Limit::new(are_on, "exports", 5, 60_000),
            creations: Limit::new(are_on, "new clubs, matches, tournaments and works", 10, 300_000),
            results: Limit::new(are_on, "results", 10, 30_000),
            reports: Limit::new(are_on, "reports", 10, 60_000),
            sockets: are_on.then(Mutex::default),
        }
    }

    /// Counts a socket against its address, for as long as the result is held.
    pub fn admit_socket(&'static self, from: Address) -> Result<Option<Admission>> {
        let Some(sockets) = &self.sockets else { return Ok(None) };
        match sockets.lock().entry(from).or_default() {
            &mut MOST_SOCKETS_AT_AN_ADDRESS => Err(ErrorCode::TooFast.because("too many sockets from this address")),
            open => {
                *open += 1;
                Ok(Some(Admission { sockets, from }))
            }
        }
    }

    pub fn forget_the_idle(&self) {
        [&self.calls, &self.guests, &self.passwords, &self.replays].into_iter().for_each(Limit::forget_the_idle);
        [&self.requests, &self.offers, &self.emotes, &self.exports].into_iter().for_each(Limit::forget_the_idle);
        [&self.writes, &self.creations, &self.reports, &self.results].into_iter().for_each(Limit::forget_the_idle);
        self.passwords_at_a_name.forget_the_idle();
        self.submissions_from.forget_the_idle();
        self.submissions.forget_the_idle();
    }
}

pub(super) struct Admission {
    sockets: &'static Mutex<HashMap<Address, usize>>,
    from: Address,
}

impl Drop for Admission {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = self.sockets.lock().entry(self.from) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}

pub(super) struct Limit<K: Clone + Eq + Hash> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    what: &'static str,
}

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(is_on: bool, what: &'static str, burst: u32, then_one_every_ms: u64) -> Limit<K> {
        let quota = Quota::with_period(Duration::from_millis(then_one_every_ms)).zip(NonZeroU32::new(burst));
        let limiter = quota.filter(|_| is_on).map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)));
        Limit { limiter, what }
    }

    pub fn spend(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|until| {
            let seconds = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            ErrorCode::TooFast.because(format!("too many {}: try again in {seconds} s", self.what))
        })
    }

    fn forget_the_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// What a refusal by [`Limit::spend`] asks for, or a second after any other.
pub(super) fn seconds_to_wait(refusal: &ApiError) -> u64 {
    refusal.message.rsplit(' ').nth(1).and_then(|seconds| seconds.parse().ok()).unwrap_or(1)
}

/// Where a call comes from. One IPv6 customer has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Address {
        Address(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}
