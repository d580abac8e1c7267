//! From the command line to a running server, and to its clean stop.

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::{TcpListener, TcpSocket};

use super::cluster::{Bus, Pulse};
use super::db::{self, Database, Location};
use super::limits::Limits;
use super::options::{Command, Options, Switch};
use super::push::Push;
use super::rulebook::Rulebook;
use super::{Server, Shared, chores, http, ids, safety};

/// How long requests in flight may take to finish, once the server is told to stop.
const STOPPING_TIME: Duration = Duration::from_secs(5);
/// What the system may hold for a client that has stopped reading.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;

pub(crate) fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    sqlx::any::install_default_drivers();
    let ran = tokio::runtime::Runtime::new().map_err(Box::from).and_then(|runtime| runtime.block_on(run(options)));
    ran.map_or_else(
        |cause| {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    match &options.command {
        Some(Command::Openapi) => println!("{}", http::description().to_pretty_json()?),
        Some(Command::Backup { file }) => db::back_up(&Location::of(options.database.as_deref())?, file).await?,
        Some(Command::Ruling(ruling)) => {
            let location = Location::of(options.database.as_deref())?;
            let mut db = location.visit().await.map_err(|cause| format!("cannot open {location}: {cause}"))?;
            println!("{}", safety::rule(&mut db, ruling).await.map_err(|refusal| refusal.message)?);
        }
        None => serve(options).await?,
    }
    Ok(())
}

async fn serve(options: Options) -> Result<(), Box<dyn Error>> {
    // Each socket is an open file, and the usual allowance is 1,024.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let site = http::find_site(options.site.as_deref())?;
    let address = options.listen;
    let listener = listen(address).map_err(|cause| format!("cannot listen on {address}: {cause}"))?;
    let server = assemble(options).await?;
    let stop = told_to_stop()?;
    println!("Serving on http://{}", listener.local_addr()?);

    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let service = http::router(server, site).into_make_service_with_connect_info::<SocketAddr>();
    let (stop_accepting, stopped) = tokio::sync::oneshot::channel::<()>();
    let serving = axum::serve(listener, service).with_graceful_shutdown(async { drop(stopped.await) });
    let serving = tokio::spawn(serving.into_future());
    stop.await;
    tracing::info!("stopping");
    drop(stop_accepting);
    let finish = async {
        server.sockets.close_all().await;
        drop(serving.await);
        server.db.close().await;
    };
    if tokio::time::timeout(STOPPING_TIME, finish).await.is_err() {
        tracing::warn!("some requests were cut short");
    }
    Ok(())
}

async fn assemble(options: Options) -> Result<Shared, Box<dyn Error>> {
    let location = Location::of(options.database.as_deref())?;
    if options.nats.is_some() && matches!(location, Location::File(_)) {
        return Err("--nats is for servers that share PostgreSQL: give --database postgres://… too".into());
    }
    let db = Database::open(&location).await.map_err(|cause| format!("cannot open {location}: {cause}"))?;
    let server = Box::leak(Box::new(Server {
        id: ids::new_id(),
        rulebook: Rulebook::open(&db).await.map_err(|refusal| refusal.message)?,
        bus: Bus::connect(options.nats.as_deref()).await.map_err(|cause| format!("cannot use NATS: {cause}"))?,
        limits: Limits::new(options.rate_limits == Switch::On),
        push: Push::open(&db).await.map_err(|refusal| refusal.message)?,
        pulse: Pulse::new(),
        hall: Default::default(),
        journal: Default::default(),
        pairing: Default::default(),
        lobby: Default::default(),
        sockets: Default::default(),
        metrics: Default::default(),
        db,
        options,
    }));
    // The downtime must be on record before any clock is read.
    Pulse::beat(server).await.map_err(|refusal| refusal.message)?;
    chores::start(server);
    Ok(server)
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    // After a restart, everyone connects at once.
    socket.listen(4096)
}

#[cfg(unix)]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
