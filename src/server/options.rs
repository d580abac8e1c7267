//! The command line, and the environment variables that stand for it.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use super::push::{KNOWN_SERVICES, Service};
use crate::core::story::verdict::CHAPTER_NODES;

/// Serves Wachesaw and Chess Gold online.
#[derive(Parser)]
#[command(name = "wachesaw-server", version)]
pub(super) struct Options {
    /// Where to listen. Port 0 picks one
    #[arg(long, env = "WACHESAW_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// A SQLite file, or postgres://… [default: server.sqlite in the data folder]
    #[arg(long, env = "WACHESAW_DATABASE", value_name = "PATH|URL", global = true, hide_env_values = true)]
    pub database: Option<String>,
    /// Carries news between servers that share one PostgreSQL
    #[arg(long, env = "WACHESAW_NATS", value_name = "URL", hide_env_values = true)]
    pub nats: Option<String>,
    /// The web game to serve [default: web/dist, if it is there]
    #[arg(long, env = "WACHESAW_SITE", value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Off is for load tests
    #[arg(long, env = "WACHESAW_RATE_LIMITS", default_value = "on")]
    pub rate_limits: Switch,
    /// Believe the last address in X-Forwarded-For. Only behind a reverse proxy that sets it
    #[arg(long, env = "WACHESAW_TRUST_PROXY", default_value = "off", num_args = 0..=1, default_missing_value = "on")]
    pub trust_proxy: Switch,
    /// How long a player may be away from a live game before the other can claim it
    #[arg(long, env = "WACHESAW_GRACE_SECONDS", value_name = "SECONDS", default_value_t = 30)]
    pub grace_seconds: u16,
    /// Where players reach this server, for previews of links and for push services [default: as each request says]
    #[arg(long, env = "WACHESAW_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    pub public_url: Option<String>,
    /// The only origins that turn notices are sent to, parted by commas
    #[arg(long, env = "WACHESAW_PUSH_SERVICES", value_name = "ORIGINS", value_delimiter = ',', default_value = KNOWN_SERVICES)]
    pub push_services: Vec<Service>,
    /// For tests: the day that leaderboards take for today, counted from 1970
    #[arg(long, hide = true)]
    pub leaderboard_day: Option<u16>,
    /// How many positions may be searched to prove one published chapter
    #[arg(long, env = "WACHESAW_PROOF_NODES", value_name = "NODES", default_value_t = CHAPTER_NODES)]
    pub proof_nodes: u64,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Switch {
    On,
    Off,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Copies the database to a new file, even while a server runs on it. PostgreSQL needs pg_dump
    Backup { file: PathBuf },
    /// Prints the interface's OpenAPI description
    Openapi,
    #[command(flatten)]
    Ruling(super::safety::Ruling),
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let is_fit = |address: axum::http::Uri| matches!(address.scheme_str(), Some("http" | "https"));
    match text.parse().is_ok_and(is_fit) && !text.contains(['?', '#']) {
        true => Ok(text.trim_end_matches('/').to_owned()),
        false => Err("it is like https://play.example.org"),
    }
}
