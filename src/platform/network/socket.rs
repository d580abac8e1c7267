//! One WebSocket, with a thread that writes and a thread that reads. Both sleep until there is something to do.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tungstenite::http::Uri;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, Tell};
use crate::ui::input::Incoming;

/// Short, so that a dead IPv6 route leaves time for the next address.
const EACH_ADDRESS: Duration = Duration::from_secs(3);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

pub(super) fn open(number: u32, url: String, tell: Tell) -> Sender<String> {
    let (sender, texts) = mpsc::channel();
    thread::spawn(move || match connect(&url) {
        Ok((socket, stream)) => converse(number, socket, &stream, texts, &tell),
        Err(_) => tell(Incoming::Closed { socket: number }),
    });
    sender
}

/// The socket, and a second handle on the stream beneath it.
fn connect(url: &str) -> Result<(Socket, TcpStream), Box<dyn Error>> {
    let uri: Uri = url.parse()?;
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut addresses = format!("{}:{port}", uri.host().unwrap_or_default()).to_socket_addrs()?;
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, EACH_ADDRESS).ok());
    let stream = stream.ok_or("no address answered")?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let (socket, _) = tungstenite::client_tls(uri, stream.try_clone()?)?;
    stream.set_read_timeout(None)?;
    Ok((socket, stream))
}

fn converse(number: u32, socket: Socket, stream: &TcpStream, texts: Receiver<String>, tell: &Tell) {
    let socket = Mutex::new(socket);
    thread::scope(|scope| {
        scope.spawn(|| {
            // It waits without the lock, so that writing never waits for something to read.
            while read_what_came(&mut lock(&socket), stream, |text| tell(Incoming::Text { socket: number, text }))
                && stream.peek(&mut [0]).map_or_else(|error| error.kind() == ErrorKind::Interrupted, |count| count > 0)
            {
            }
            tell(Incoming::Closed { socket: number });
        });
        if texts.into_iter().all(|text| lock(&socket).send(Message::text(text)).is_ok()) {
            lock(&socket).close(None).ok();
        }
        stream.shutdown(Shutdown::Both).ok();
    });
}

/// Says whether the socket is still open.
fn read_what_came(socket: &mut Socket, stream: &TcpStream, hear: impl Fn(String)) -> bool {
    let mut is_open = stream.set_nonblocking(true).is_ok();
    while is_open {
        match socket.read() {
            Ok(Message::Text(text)) => hear(text.as_str().to_owned()),
            Ok(_) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
            Err(_) => is_open = false,
        }
    }
    is_open && stream.set_nonblocking(false).is_ok()
}

fn lock(socket: &Mutex<Socket>) -> MutexGuard<'_, Socket> {
    socket.lock().unwrap_or_else(PoisonError::into_inner)
}
