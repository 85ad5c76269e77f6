//! Does work on several threads, and hands over the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// A typical transcript takes little longer than waking a thread, so results travel in batches.
const MAX_BATCH: usize = 32;
const MIN_BATCHES_PER_THREAD: usize = 8;
/// As much as the main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// Calls `work` for each item on any thread, and `take` for each result on this one.
pub fn map_in_order<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> U + Sync,
    mut take: impl FnMut(U),
) {
    let threads = match items.len() {
        0 | 1 => 1,
        count => thread::available_parallelism().map_or(1, |cores| count.min(cores.get())),
    };
    let size = (items.len() / (threads * MIN_BATCHES_PER_THREAD)).clamp(1, MAX_BATCH);
    let claimed = AtomicUsize::new(0);
    let do_next_batch = || {
        let number = claimed.fetch_add(1, Ordering::Relaxed);
        let batch = items.chunks(size).nth(number)?;
        Some((number, batch.iter().map(&work).collect::<Vec<_>>()))
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 1..threads {
            let (sender, batches) = (sender.clone(), std::iter::from_fn(&do_next_batch));
            let worker = move || batches.into_iter().try_for_each(|batch| sender.send(batch));
            // This thread works too, so nothing is lost if another cannot be started.
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            _ = builder.spawn_scoped(scope, worker);
        }
        drop(sender);
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        while let Some((number, results)) = (finished.try_recv().ok())
            .or_else(&do_next_batch)
            .or_else(|| finished.recv().ok())
        {
            waiting.insert(number, results);
            while let Some(results) = waiting.remove(&next) {
                results.into_iter().for_each(&mut take);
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
