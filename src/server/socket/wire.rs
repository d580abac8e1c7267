//! One socket's traffic: it sends what is queued, reads requests, and measures the lag.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Interval, MissedTickBehavior};
use tokio_tungstenite::tungstenite::Error as SocketError;

use super::link::{Link, LinkState};
use crate::core::online::{ApiError, Ask, ErrorCode, News, Request};
use crate::server::games::LONGEST_LAG;
use crate::server::limits::{LARGEST_MESSAGE, read_json};
use crate::server::{Millis, SECOND, Shared, ids, now};

const PROBE_EVERY: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Millis = 15 * SECOND;
/// Nothing more is read while this many requests wait.
const MOST_WAITING: usize = 32;

pub(super) struct Heard {
    pub request: Request,
    /// When it came, less the lag.
    pub made_at: Millis,
}

pub(super) struct Wire {
    server: Shared,
    socket: WebSocket,
    link: Arc<Link>,
    waiting: VecDeque<Heard>,
    is_open: bool,
    needs_flush: bool,
    heard_at: Millis,
    ticks: Interval,
    is_probe_due: bool,
    /// The ping that awaits its pong. It is random, so it cannot be answered early.
    probe: Option<([u8; 8], Millis)>,
    /// The last two.
    round_trips: [Millis; 2],
}

impl Wire {
    pub fn new(server: Shared, socket: WebSocket, link: Arc<Link>) -> Wire {
        let mut ticks = tokio::time::interval(PROBE_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Wire {
            server,
            socket,
            link,
            waiting: VecDeque::new(),
            is_open: true,
            needs_flush: false,
            heard_at: now(),
            ticks,
            is_probe_due: true,
            probe: None,
            round_trips: [0; 2],
        }
    }

    /// `None` once the socket has closed and all that it asked has been given out.
    pub async fn next(&mut self) -> Option<Heard> {
        poll_fn(|context| {
            if self.waiting.is_empty() {
                self.carry(context);
            }
            match self.waiting.pop_front() {
                None if self.is_open => Poll::Pending,
                heard => Poll::Ready(heard.filter(|_| self.link.state() != LinkState::Closing)),
            }
        })
        .await
    }

    /// Keeps the traffic going during `work`, which is finished even if the socket closes.
    pub async fn during<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| {
            let done = work.as_mut().poll(context);
            if done.is_pending() {
                self.carry(context);
            }
            done
        })
        .await
    }

    /// Sends what is left, if that takes no time to speak of.
    pub async fn close(mut self) {
        let farewell = async {
            poll_fn(|context| self.poll_send(context)).await?;
            self.socket.close().await?;
            // To close with something unread would reset the connection, and could lose the last words.
            while self.socket.next().await.transpose()?.is_some() {}
            Ok::<_, axum::Error>(())
        };
        drop(tokio::time::timeout(Duration::from_millis(500), farewell).await);
    }

    fn carry(&mut self, context: &mut Context) {
        self.is_open = self.is_open && self.poll_traffic(context).is_pending();
    }

    /// Ready when the socket is done for.
    fn poll_traffic(&mut self, context: &mut Context) -> Poll<()> {
        self.link.wake_on_news(context.waker());
        let mut has_ticked = false;
        while self.ticks.poll_tick(context).is_ready() {
            (has_ticked, self.is_probe_due) = (true, true);
        }
        let has_ended = self.poll_exchange(context).is_ready();
        match self.link.state() {
            LinkState::Open if !has_ended && (!has_ticked || now() - self.heard_at < LONGEST_SILENCE) => {
                return Poll::Pending;
            }
            LinkState::Overflowed => _ = self.server.metrics.slow_readers.inc(),
            _ => {}
        }
        Poll::Ready(())
    }

    fn poll_exchange(&mut self, context: &mut Context) -> Poll<()> {
        // A client that does not read is not listened to, so it cannot make us queue more for it.
        while ready!(self.poll_send(context)).is_ok() {
            if self.waiting.len() == MOST_WAITING {
                return Poll::Pending;
            }
            match ready!(self.socket.poll_next_unpin(context)) {
                Some(Ok(Message::Close(_))) | None => break,
                Some(Ok(message)) => self.hear(message),
                Some(Err(cause)) => {
                    refusal_for(cause).into_iter().for_each(|error| self.link.close(error));
                    break;
                }
            }
        }
        Poll::Ready(())
    }

    fn poll_send(&mut self, context: &mut Context) -> Poll<Result<(), axum::Error>> {
        loop {
            ready!(self.socket.poll_ready_unpin(context))?;
            let message = match self.link.take() {
                Some(text) => Message::Text(text),
                None if std::mem::take(&mut self.is_probe_due) => {
                    let (secret, _) = self.probe.insert((ids::random().to_le_bytes(), now()));
                    Message::Ping(secret.to_vec().into())
                }
                None => break,
            };
            self.socket.start_send_unpin(message)?;
            self.needs_flush = true;
        }
        if self.needs_flush {
            ready!(self.socket.poll_flush_unpin(context))?;
            self.needs_flush = false;
        }
        Poll::Ready(Ok(()))
    }

    fn hear(&mut self, message: Message) {
        self.heard_at = now();
        let text = match message {
            Message::Text(text) => text,
            Message::Pong(answer) => {
                if let Some((_, sent_at)) = self.probe.take_if(|(secret, _)| secret[..] == answer[..]) {
                    self.round_trips = [self.round_trips[1], self.heard_at - sent_at];
                }
                return;
            }
            Message::Binary(_) => {
                return self.refuse(None, ErrorCode::Malformed.because("a message is text, not binary"));
            }
            // The library has queued its answer.
            Message::Ping(_) | Message::Close(_) => return self.needs_flush = true,
        };
        let allowed = self.server.limits.requests.spend(&self.link.player.unwrap_or(self.link.id));
        match allowed.and_then(|()| read_json::<Request>(text.as_bytes())) {
            Ok(Request { ask: Ask::Ping, .. }) => self.link.send(&News::Pong),
            Ok(request) => {
                let lag = self.round_trips[0].max(self.round_trips[1]).clamp(0, LONGEST_LAG);
                self.waiting.push_back(Heard { request, made_at: self.heard_at - lag });
            }
            Err(error) => self.refuse(id_in(&text), error),
        }
    }

    fn refuse(&self, id: Option<u32>, error: ApiError) {
        self.link.send(&News::Refused { id, error });
    }
}

/// What to tell a client whose socket has failed, if it is there to be told.
fn refusal_for(cause: axum::Error) -> Option<ApiError> {
    match *cause.into_inner().downcast().ok()? {
        SocketError::Capacity(_) => {
            Some(ErrorCode::TooLarge.because(format!("a message holds at most {LARGEST_MESSAGE} bytes")))
        }
        SocketError::Utf8(_) => Some(ErrorCode::Malformed.because("a message is UTF-8")),
        _ => None,
    }
}

/// The id of a request that could not be read whole.
fn id_in(text: &str) -> Option<u32> {
    serde_json::from_str::<serde_json::Value>(text).ok()?.get("id")?.as_u64()?.try_into().ok()
}
