//! What the device keeps about online play. It holds tokens, so it is never exported.

use serde::{Deserialize, Serialize};

use super::Address;
use crate::app::kit::store::Document;
use crate::core::online::Player;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Memory {
    /// In place of the game's own server.
    pub(super) server: Option<Address>,
    /// One for each server that the player has used.
    pub(super) accounts: Vec<Account>,
    /// The map or mode of the last quick game.
    pub quick_rules: Option<String>,
    pub is_rated: bool,
    pub is_muted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Account {
    /// The only server that is ever sent the token.
    pub server: Address,
    pub token: String,
    pub player: Player,
    /// The player's games that have yet to join History.
    #[serde(default)]
    pub unfiled: Vec<String>,
    #[serde(default)]
    pub has_challenges: bool,
    /// To be told on this device when a slow game waits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wants_notices: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_tournament: bool,
}

impl Memory {
    pub(super) fn account_at(&self, server: Option<&Address>) -> Option<Account> {
        self.accounts.iter().find(|account| Some(&account.server) == server).cloned()
    }
}

impl Document for Memory {
    const KEY: &str = "device/online";
    const NAME: &str = text!("online.stored_name");
    const VERSION: u32 = 1;

    fn merge(&mut self, _: Memory) {}
}
