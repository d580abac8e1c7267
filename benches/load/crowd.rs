//! Many tables, which all follow the same orders.

use std::rc::Rc;
use std::time::Duration;

use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, sleep_until};

use crate::Result;
use crate::process::Venue;
use crate::table::Table;

#[derive(Clone, Copy)]
pub enum Order {
    /// Open a game, or connect to it again.
    Join(Venue),
    /// So many actions, as fast as they go.
    Play(usize),
    /// An action at each `beat` until the end, with the tables spread evenly over it.
    PlayUntil { end: Instant, beat: Duration },
}

pub struct Crowd {
    orders: watch::Sender<Order>,
    reports: mpsc::UnboundedReceiver<Result<Vec<Duration>>>,
    tables: u32,
}

impl Crowd {
    pub async fn gather(venue: Venue, tables: u32) -> Result<Crowd> {
        let (orders, (report, reports)) = (watch::Sender::new(Order::Join(venue)), mpsc::unbounded_channel());
        let door = Rc::new(Semaphore::new(64));
        for index in 0..tables {
            let (mut orders, report, door) = (orders.subscribe(), report.clone(), Rc::clone(&door));
            tokio::task::spawn_local(async move {
                let opened = door.acquire().await.map(async |_turn| Table::open(venue).await).expect("it stays open");
                let mut table = match opened.await {
                    Ok(table) => table,
                    Err(cause) => return drop(report.send(Err(cause))),
                };
                let mut done = Ok(Vec::new());
                while report.send(done).is_ok() && table.rest(orders.changed()).await.is_ok() {
                    let order = *orders.borrow_and_update();
                    done = obey(&mut table, order, f64::from(index) / f64::from(tables), &door).await;
                }
            });
        }
        let mut crowd = Crowd { orders, reports, tables };
        crowd.hear_from_all().await?;
        Ok(crowd)
    }

    /// Gives the time that each action took to reach the opponent, shortest first.
    pub async fn order(&mut self, order: Order) -> Result<Vec<Duration>> {
        self.orders.send_replace(order);
        self.hear_from_all().await
    }

    async fn hear_from_all(&mut self) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        for _ in 0..self.tables {
            times.extend(self.reports.recv().await.ok_or("every table has failed")??);
        }
        times.sort_unstable();
        Ok(times)
    }
}

async fn obey(table: &mut Table, order: Order, place: f64, door: &Semaphore) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    let mut timed_action = async |table: &mut Table| {
        let sent_at = Instant::now();
        table.act().await.map(|()| times.push(sent_at.elapsed()))
    };
    match order {
        Order::Join(venue) => {
            let _turn = door.acquire().await?;
            table.join(venue).await?;
        }
        Order::Play(count) => {
            for _ in 0..count {
                timed_action(table).await?;
            }
        }
        Order::PlayUntil { end, beat } => {
            let mut due = Instant::now() + beat.mul_f64(place);
            while due.max(Instant::now()) < end {
                if !beat.is_zero() {
                    table.rest(sleep_until(due)).await;
                }
                timed_action(table).await?;
                due += beat;
            }
        }
    }
    Ok(times)
}
