//! What is measured.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::time::{Instant, interval, sleep};

use crate::crowd::{Crowd, Order};
use crate::process::{Process, Venue};
use crate::table::Table;
use crate::{Options, Result, history};

/// About half of a real game.
const OPENING_ACTIONS: usize = 20;

/// The folder is beside the build, since the system's own may be in memory.
fn database(options: &Options) -> Result<(String, TempDir)> {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = || folder.path().join("load.sqlite").display().to_string();
    Ok((options.database.clone().unwrap_or_else(file), folder))
}

struct Pace {
    per_second: f64,
    cpu_microseconds: f64,
}

async fn measure(server: &Process, crowd: &mut Crowd, options: &Options, beat: Duration) -> Result<Pace> {
    let (began_at, cpu_before) = (Instant::now(), server.cpu_time()?);
    let times = crowd.order(Order::PlayUntil { end: began_at + Duration::from_secs(options.seconds), beat }).await?;
    let per_second = times.len() as f64 / began_at.elapsed().as_secs_f64();
    let cpu_microseconds = (server.cpu_time()? - cpu_before).as_secs_f64() * 1e6 / times.len() as f64;
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("  {per_second:.0} actions a second, at {cpu_microseconds:.1} µs of the server's CPU each");
    println!("  half reach the opponent in {median:.1?}, and 99% in {slow:.1?}");
    Ok(Pace { per_second, cpu_microseconds })
}

pub async fn speed(options: &Options) -> Result<()> {
    let run = async |name: &str, server: Process| -> Result<(Pace, f64)> {
        println!("{name}, with 1,000 games");
        let mut crowd = Crowd::gather(server.venue, 1_000).await?;
        crowd.order(Order::Play(OPENING_ACTIONS)).await?;
        let memory = server.resident_megabytes()?;
        println!("  {memory:.1} MB after {OPENING_ACTIONS} actions in each");
        Ok((measure(&server, &mut crowd, options, Duration::ZERO).await?, memory))
    };
    let (database, _folder) = database(options)?;
    let (ours, our_memory) = run("wachesaw-server", Process::ours(options, &database)?).await?;
    if let Some(script) = &options.peer {
        let (peer, peer_memory) = run("The peer", Process::peer(script)?).await?;
        let (speed, cpu) = (ours.per_second / peer.per_second, ours.cpu_microseconds / peer.cpu_microseconds);
        println!("Ours to the peer's: speed {speed:.2}, CPU time {cpu:.2}, memory {:.2}", our_memory / peer_memory);
    }
    Ok(())
}

pub async fn crowd(options: &Options) -> Result<()> {
    println!("9,000 games, with each player acting every 3 s, beside a million finished ones");
    let (database, _folder) = database(options)?;
    play_and_leave(Process::ours(options, &database)?.venue).await?;
    history::add_finished_games(&database, 1_000_000).await?;

    let server = Process::ours(options, &database)?;
    let mut crowd = Crowd::gather(server.venue, 9_000).await?;
    crowd.order(Order::Play(OPENING_ACTIONS)).await?;
    measure(&server, &mut crowd, options, Duration::from_millis(1_500)).await?;
    println!("  {:.0} MB", server.resident_megabytes()?);

    drop(server);
    let began_at = Instant::now();
    let server = Process::ours(options, &database)?;
    play_and_leave(server.venue).await?;
    println!("  killed and started again, it has served a new game after {:.2?}", began_at.elapsed());
    crowd.order(Order::Join(server.venue)).await?;
    crowd.order(Order::Play(1)).await?;
    println!("  all 18,000 are back, with no action lost, and each game has gone on after {:.1?}", began_at.elapsed());
    Ok(())
}

/// Three games begin each second, and each lasts half a minute.
pub async fn churn(options: &Options) -> Result<()> {
    let (database, _folder) = database(options)?;
    let (server, finished) = (Process::ours(options, &database)?, Rc::new(Cell::new(0)));
    let (venue, count) = (server.venue, Rc::clone(&finished));
    tokio::task::spawn_local(async move {
        let mut arrivals = interval(Duration::from_secs(1) / 3);
        loop {
            arrivals.tick().await;
            let count = Rc::clone(&count);
            tokio::task::spawn_local(async move {
                match play_slowly(venue).await {
                    Ok(()) => count.set(count.get() + 1),
                    Err(cause) => println!("  a game failed: {cause}"),
                }
            });
        }
    });
    println!("Players coming and going");
    for part in 1..=12 {
        sleep(Duration::from_secs(options.seconds) / 12).await;
        let (seconds, memory) = (options.seconds * part / 12, server.resident_megabytes()?);
        println!("  after {seconds} s and {} players: {memory:.1} MB", 2 * finished.get());
    }
    Ok(())
}

async fn play_and_leave(venue: Venue) -> Result<()> {
    let mut table = Table::open(venue).await?;
    table.act().await?;
    table.act().await?;
    table.resign().await
}

async fn play_slowly(venue: Venue) -> Result<()> {
    let mut table = Table::open(venue).await?;
    while table.ply < 10 {
        table.rest(sleep(Duration::from_secs(3))).await;
        table.act().await?;
        if table.ply == 5 {
            table.join(venue).await?;
        }
    }
    table.resign().await
}
