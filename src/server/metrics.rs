//! What `/metrics` tells Prometheus. Each server counts its own share.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use super::Server;
use crate::core::online::Terms;

type ByMode = Family<[(&'static str, String); 1], Counter>;

#[derive(Default)]
pub(super) struct Metrics {
    started: ByMode,
    finished: ByMode,
    pub actions: Counter,
    pub slow_readers: Counter,
}

impl Metrics {
    pub fn game_started(&self, terms: &Terms) {
        count(&self.started, terms);
    }

    pub fn game_finished(&self, terms: &Terms) {
        count(&self.finished, terms);
    }
}

fn count(games: &ByMode, terms: &Terms) {
    let mode = terms.rules.as_deref().filter(|name| !name.contains('+')).unwrap_or("custom");
    games.get_or_create(&[("mode", mode.to_owned())]).inc();
}

pub(super) fn report(server: &Server) -> String {
    let (metrics, gauge) = (&server.metrics, |count: usize| ConstGauge::new(count as i64));
    let mut registry = Registry::with_prefix("wachesaw");
    registry.register("players_online", "Players with an open socket", gauge(server.sockets.players_online()));
    registry.register("sockets", "Open sockets", gauge(server.sockets.count()));
    registry.register("games_in_memory", "Games held in memory", gauge(server.hall.count()));
    registry.register("games_started", "Games started", metrics.started.clone());
    registry.register("games_finished", "Games finished", metrics.finished.clone());
    registry.register("actions", "Actions committed", metrics.actions.clone());
    registry.register("slow_readers", "Sockets dropped for not reading", metrics.slow_readers.clone());
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    text
}
