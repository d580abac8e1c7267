//! The parts that need no game. The searches are tested through Wachesaw.

use super::{Table, Task};
use crate::core::random::scramble;

#[test]
fn a_table_keeps_most_entries_as_it_grows_and_never_gives_a_wrong_one() {
    let mut table = Table::new(1 << 20);
    for number in 0..10_000_u64 {
        table.put(scramble(number), number);
        assert_eq!(table.get(scramble(number)), Some(number));
    }
    let kept =
        (0..20_000).filter(|&number| table.get(scramble(number)).inspect(|&entry| assert_eq!(entry, number)).is_some());
    assert!((6000..=10_000).contains(&kept.count()));
}

#[test]
fn a_full_table_stops_growing() {
    let mut table = Table::new(16 * 1024);
    (0..50_000).for_each(|number| table.put(scramble(number), number));
    assert_eq!((0..50_000).filter_map(|number| table.get(scramble(number))).count(), 1024);
}

fn counting_to(last: u64) -> Task<u64> {
    Task::new(move |mut meter| async move {
        while meter.nodes() < last {
            meter.publish(meter.nodes());
            meter.breathe().await;
            meter.count(1);
        }
        last
    })
}

#[test]
fn a_task_pauses_after_its_slice_and_keeps_its_result() {
    let mut task = counting_to(10);
    assert_eq!((task.latest(), task.nodes()), (None, 0));
    assert_eq!((task.step(4), task.latest(), task.nodes()), (None, Some(4), 4));
    assert_eq!((task.step(100), task.step(100), task.nodes()), (Some(10), Some(10), 10));
}

#[test]
fn a_capped_part_stops_at_the_same_place_whatever_the_slices() {
    let results = [1, 1000].map(|slice| {
        let mut task = Task::new(|mut meter| async move { meter.best_of(counting_to(u64::MAX), 700).await });
        std::iter::repeat(slice).find_map(|nodes| task.step(nodes))
    });
    assert_eq!(results, [Some(768); 2]);
}
