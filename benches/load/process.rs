//! A server that we started, and what Linux says of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::{Options, Result};

#[derive(Clone, Copy)]
pub enum Venue {
    Ours(SocketAddr),
    Peer(SocketAddr),
}

/// Dropping it kills it.
pub struct Process {
    child: Child,
    pub venue: Venue,
}

impl Process {
    pub fn ours(options: &Options, database: &str) -> Result<Process> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wachesaw-server"));
        command.args(["--listen", "127.0.0.1:0", "--rate-limits", "off", "--database", database]);
        command.args(options.nats.iter().flat_map(|url| ["--nats", url]));
        Process::start(&mut command, Venue::Ours)
    }

    pub fn peer(script: &Path) -> Result<Process> {
        Process::start(Command::new("node").arg(script).env("NODE_ENV", "production"), Venue::Peer)
    }

    fn start(command: &mut Command, venue: fn(SocketAddr) -> Venue) -> Result<Process> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().ok_or("it has no output")?).read_line(&mut line)?;
        let (_, address) = line.trim().split_once("http://").ok_or("the server did not start")?;
        Ok(Process { venue: venue(address.parse()?), child })
    }

    /// In user and kernel code, over all its threads.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let ticks: Vec<_> = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).collect();
        Ok(Duration::from_millis(10 * (ticks[0].clone()? + ticks[1].clone()?)))
    }

    pub fn resident_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("the server has died")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
