//! Load on a real server, on loopback. It needs Linux. docs/server-performance.md has the figures.

mod crowd;
mod history;
mod process;
mod scenes;
mod table;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["speed", "crowd"])]
    scenes: Vec<Scene>,
    /// A Node script that serves a Colyseus room called `relay`, and prints `Serving on http://…`
    #[arg(long)]
    peer: Option<PathBuf>,
    /// An empty PostgreSQL database, which is filled with rubbish [default: SQLite, in target/tmp]
    #[arg(long)]
    database: Option<String>,
    #[arg(long)]
    nats: Option<String>,
    /// How long each measurement lasts
    #[arg(long, default_value_t = 6)]
    seconds: u64,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scene {
    /// 1,000 games, as fast as they go
    Speed,
    /// 9,000 games at a human pace, beside a million finished ones, and a restart
    Crowd,
    /// Players who come, play a game and go
    Churn,
}

fn main() -> Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    for scene in &options.scenes {
        tokio::task::LocalSet::new().block_on(&runtime, async {
            match scene {
                Scene::Speed => scenes::speed(&options).await,
                Scene::Crowd => scenes::crowd(&options).await,
                Scene::Churn => scenes::churn(&options).await,
            }
        })?;
    }
    Ok(())
}
