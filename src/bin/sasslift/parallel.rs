//! Shares a list of jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Calls `job` for each item, on one thread for each worker, and returns the results in order.
pub(crate) fn map<Item: Sync, Worker: Send, Output: Send>(
    items: &[Item],
    workers: &mut [Worker],
    job: impl Fn(&mut Worker, &Item) -> Output + Sync,
) -> Vec<Output> {
    let next = AtomicUsize::new(0);
    // Threads work far apart in the list, and so seldom wait for each other's output folder.
    let (parts, part_size) = (workers.len(), items.len().div_ceil(workers.len().max(1)));
    let work = |worker: &mut Worker| -> Vec<(usize, Output)> {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        (turns.take_while(|&turn| turn < parts * part_size))
            .map(|turn| turn % parts * part_size + turn / parts)
            .filter_map(|index| Some((index, job(worker, items.get(index)?))))
            .collect()
    };
    let Some((own, others)) = workers.split_first_mut() else { return Vec::new() };
    let mut results = thread::scope(|scope| {
        let threads: Vec<thread::ScopedJoinHandle<'_, Vec<(usize, Output)>>> = (others.iter_mut())
            .take(items.len().saturating_sub(1))
            // If the system has no more threads to give, the others take their share.
            .flat_map(|worker| thread::Builder::new().spawn_scoped(scope, || work(worker)))
            .collect();
        let mut results = work(own);
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, output)| output).collect()
}
