//! Asks Linux whether a silent program is waiting for input, so that no verdict rests on timing.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// It waits for input, and all that it printed has been passed on.
    Reading,
    /// It is working, sleeping, or waiting for a processor.
    Busy,
    /// The system does not say, or the program waits for any of several events.
    Unknown,
}

#[derive(PartialEq, Eq)]
struct Thread {
    /// This includes a count of the times that the thread has run.
    status: String,
    /// The kernel function in which it waits.
    waits_in: String,
}

impl Thread {
    fn read(folder: &Path) -> Self {
        Self {
            status: text(folder.join("status")),
            waits_in: text(folder.join("wchan")),
        }
    }

    fn is_running(&self) -> bool {
        self.status.contains("State:\tR") || self.status.contains("State:\tD")
    }
}

pub fn of(process: u32) -> Activity {
    // Wine may show Linux's /proc, but numbers its processes in another way.
    if !cfg!(target_os = "linux") {
        return Activity::Unknown;
    }
    let threads = threads_of_tree(process);
    let waits_in = |name| move |thread: &Thread| thread.waits_in.contains(name);
    // Our other threads carry the input and the output, so any of them may hold some.
    let own = thread_folders("self").map(|folder| Thread::read(&folder));
    if threads.is_empty() {
        Activity::Unknown
    } else if own.filter(Thread::is_running).count() > 1
        || threads.iter().any(Thread::is_running)
        || threads.iter().any(waits_in("nanosleep"))
        || threads.iter().all(waits_in("futex"))
        || threads != threads_of_tree(process)
    {
        Activity::Busy
    } else if threads.iter().any(waits_in("pipe_read")) {
        Activity::Reading
    } else {
        Activity::Unknown
    }
}

/// The threads of a process and of all that it has started.
fn threads_of_tree(process: u32) -> Vec<Thread> {
    let (mut threads, mut processes) = (Vec::new(), vec![process.to_string()]);
    while let Some(process) = processes.pop() {
        for folder in thread_folders(&process) {
            threads.push(Thread::read(&folder));
            let children = text(folder.join("children"));
            processes.extend(children.split_whitespace().map(str::to_owned));
        }
    }
    threads
}

fn thread_folders(process: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(format!("/proc/{process}/task"));
    entries.into_iter().flatten().flatten().map(|it| it.path())
}

/// A thread may end at any moment, and then has nothing to tell.
fn text(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap_or_default()
}
