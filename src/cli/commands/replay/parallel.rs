//! Does work on several threads, and hands over the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// As much as the main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Calls `work` for each item on any thread, and `take` for each result on this one.
pub fn map_in_order<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> U + Sync,
    mut take: impl FnMut(U),
) {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get());
    let claimed = AtomicUsize::new(0);
    let do_next = || {
        let number = claimed.fetch_add(1, Ordering::Relaxed);
        Some((number, work(items.get(number)?)))
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 1..cores.min(items.len()) {
            let (sender, mut results) = (sender.clone(), std::iter::from_fn(&do_next));
            let worker = move || results.try_for_each(|result| sender.send(result));
            // This thread works too, so nothing is lost if another cannot be started.
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            _ = builder.spawn_scoped(scope, worker);
        }
        drop(sender);
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        while let Some((number, result)) = (finished.try_recv().ok())
            .or_else(&do_next)
            .or_else(|| finished.recv().ok())
        {
            waiting.insert(number, result);
            while let Some(result) = waiting.remove(&next) {
                take(result);
                next += 1;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_come_in_order_though_the_first_is_slowest() {
        for count in [0, 1, 2, 1_001] {
            let items: Vec<usize> = (0..count).collect();
            let work = |&item: &usize| {
                thread::sleep(Duration::from_millis(if item == 0 { 20 } else { 0 }));
                item
            };
            let mut results = Vec::new();
            map_in_order(&items, work, |result| results.push(result));
            assert_eq!(results, items);
        }
    }
}
