use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};

use tungstenite::Message;

use super::*;

fn network() -> (Network, Receiver<Incoming>) {
    let (sender, heard) = mpsc::channel();
    (Network::new(move |incoming| drop(sender.send(incoming))), heard)
}

fn listen(scheme: &str) -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("{scheme}://{}/", listener.local_addr().unwrap());
    (listener, url)
}

fn get(url: String) -> Outgoing {
    Outgoing::Call { call: 1, url, headers: vec![("authorization", "Bearer secret".to_owned())], body: None }
}

#[test]
fn a_call_follows_no_redirect() {
    let ((mut network, heard), (listener, url)) = (network(), listen("http"));
    network.perform(get(url.clone()));
    let (mut stream, _) = listener.accept().unwrap();
    let head: Vec<_> =
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    assert!(head.contains(&"authorization: Bearer secret".to_owned()), "{head:?}");
    write!(stream, "HTTP/1.1 302 Found\r\nlocation: {url}elsewhere\r\ncontent-length: 5\r\n\r\nmoved").unwrap();
    assert_eq!(heard.recv().unwrap(), Incoming::Reply { call: 1, status: 302, body: "moved".to_owned() });
}

#[test]
fn a_peer_that_hangs_up_on_tls_is_reported() {
    let ((mut network, heard), (listener, url)) = (network(), listen("https"));
    network.perform(Outgoing::Connect { socket: 2, url: url.replace("https", "wss") });
    drop(listener.accept());
    assert_eq!(heard.recv().unwrap(), Incoming::Closed { socket: 2 });
    network.perform(get(url));
    drop(listener.accept());
    assert_eq!(heard.recv().unwrap(), Incoming::Reply { call: 1, status: 0, body: String::new() });
}

#[test]
fn a_socket_sends_what_came_before_it_opened_and_hears_bursts() {
    let ((mut network, heard), (listener, url)) = (network(), listen("ws"));
    network.perform(Outgoing::Connect { socket: 7, url });
    network.perform(Outgoing::Send("early".to_owned()));
    let mut peer = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    assert_eq!(peer.read().unwrap(), Message::text("early"));
    let texts = ["one".to_owned(), "long ".repeat(100_000), "three".to_owned()];
    texts.iter().for_each(|text| peer.write(Message::text(text)).unwrap());
    peer.send(Message::Ping("lag".into())).unwrap();
    for text in texts {
        assert!(heard.recv().unwrap() == Incoming::Text { socket: 7, text });
    }
    assert_eq!(peer.read().unwrap(), Message::Pong("lag".into()));
    network.perform(Outgoing::Disconnect);
    assert!(peer.read().unwrap().is_close());
    assert_eq!(heard.recv().unwrap(), Incoming::Closed { socket: 7 });
}
