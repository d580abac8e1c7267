//! Calls and the socket, outside a browser. Each runs on a thread of its own, and reports through `tell`.

mod socket;
#[cfg(test)]
mod tests;

use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use ureq::{Agent, RequestBuilder};

use crate::app::host::Outgoing;
use crate::ui::input::Incoming;

/// web/src/network.js waits as long.
const PATIENCE: Duration = Duration::from_secs(15);

type Tell = Arc<dyn Fn(Incoming) + Send + Sync>;

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    // It fails only if a provider is installed already.
    #[expect(deprecated, reason = "the other provider needs each platform's SDK to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    // The socket cannot go through a proxy, and the two should fail or work together.
    let config = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    config.timeout_global(Some(PATIENCE)).user_agent("wachesaw").build().into()
});

pub(crate) struct Network {
    tell: Tell,
    /// Dropping it closes the socket.
    socket: Option<Sender<String>>,
}

impl Network {
    pub fn new(tell: impl Fn(Incoming) + Send + Sync + 'static) -> Network {
        Network { tell: Arc::new(tell), socket: None }
    }

    pub fn perform(&mut self, errand: Outgoing) {
        match errand {
            Outgoing::Call { call, url, headers, body } => {
                let tell = Arc::clone(&self.tell);
                thread::spawn(move || {
                    let (status, body) = fetch(&url, &headers, body).unwrap_or_default();
                    tell(Incoming::Reply { call, status, body });
                });
            }
            Outgoing::Connect { socket, url } => self.socket = Some(socket::open(socket, url, Arc::clone(&self.tell))),
            // A socket that has closed has said so.
            Outgoing::Send(text) => drop(self.socket.as_ref().map(|socket| socket.send(text))),
            Outgoing::Disconnect => self.socket = None,
        }
    }

    /// Whether anything may yet be told.
    #[cfg(desktop)]
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.tell) > 1
    }
}

fn fetch(url: &str, headers: &[(&str, String)], body: Option<String>) -> Result<(u16, String), ureq::Error> {
    fn headed<Body>(request: RequestBuilder<Body>, headers: &[(&str, String)]) -> RequestBuilder<Body> {
        headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }
    let mut reply = match body {
        Some(body) => headed(AGENT.post(url), headers).send(body)?,
        None => headed(AGENT.get(url), headers).call()?,
    };
    let body = reply.body_mut().with_config().limit(super::MOST_FILE_BYTES as u64).read_to_string()?;
    Ok((reply.status().as_u16(), body))
}
