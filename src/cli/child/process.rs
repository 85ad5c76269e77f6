//! A running program that can be typed to and listened to without ever blocking on it.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 8 * 1024;
const EXIT_POLL: Duration = Duration::from_millis(2);

/// The variables that stop a C program from holding back its prompts, where `stdbuf` is installed.
static UNBUFFERED: LazyLock<String> = LazyLock::new(|| {
    let mut stdbuf = Command::new("stdbuf");
    let printed = stdbuf.args(["-o0", "/usr/bin/env"]).env_clear().output();
    let variables = printed.map(|printed| printed.stdout).unwrap_or_default();
    String::from_utf8(variables).unwrap_or_default()
});

pub enum ChildEvent {
    Output(Vec<u8>),
    Error(Vec<u8>),
    Exit(ExitStatus),
    Nothing,
}

/// Dropping it stops the program, and whatever the program started.
pub struct Child {
    process: process::Child,
    input: Option<Sender<String>>,
    output: Receiver<ChildEvent>,
}

impl Child {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.envs(UNBUFFERED.lines().filter_map(|line| line.split_once('=')));
        command.env("PYTHONUNBUFFERED", "1").stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let (input, to_type) = mpsc::channel::<String>();
        // A bounded channel makes a flooding program wait, rather than fill the memory.
        let (heard, output) = mpsc::sync_channel(4);
        let mut child = Self {
            process: platform::spawn(&mut command)?,
            input: Some(input),
            output,
        };
        // The threads are never joined: a pipe may stay open in a process that escaped the kill.
        if let Some(mut stdin) = child.process.stdin.take() {
            let type_all =
                move || (to_type.iter()).try_for_each(|it| stdin.write_all(it.as_bytes()));
            thread::Builder::new().spawn(type_all)?;
        }
        forward(
            child.process.stdout.take(),
            ChildEvent::Output,
            heard.clone(),
        )?;
        forward(child.process.stderr.take(), ChildEvent::Error, heard)?;
        Ok(child)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn type_in(&self, text: String) {
        // A program that has stopped reading is judged by what it prints.
        _ = self.input.as_ref().map(|input| input.send(text));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits until `deadline` at most. The exit comes after all of the output.
    pub fn listen(&mut self, deadline: Instant) -> ChildEvent {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            // Checked first, so that endless output cannot put the deadline off.
            if left.is_zero() {
                return ChildEvent::Nothing;
            }
            match self.output.recv_timeout(left) {
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Timeout) => return ChildEvent::Nothing,
                Err(RecvTimeoutError::Disconnected) => match self.exit_status() {
                    Some(status) => return ChildEvent::Exit(status),
                    None => thread::sleep(EXIT_POLL),
                },
            }
        }
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().ok().flatten()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        platform::kill_tree(&mut self.process);
        // These fail only if the program is gone already.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> ChildEvent,
    heard: SyncSender<ChildEvent>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else {
        return Ok(());
    };
    let read_all = move || {
        let mut chunk = [0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(length @ 1..) if heard.send(wrap(chunk[..length].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().spawn(read_all).map(drop)
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    use crate::cli::terminal_modes::child_group;

    /// The program gets a process group of its own, which a signal to this process also ends.
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let mut group = child_group();
        let child = command.process_group(0).spawn()?;
        *group = Some(Pid::from_child(&child));
        Ok(child)
    }

    pub fn kill_tree(_: &mut Child) {
        if let Some(group) = child_group().take() {
            _ = kill_process_group(group, Signal::KILL);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    /// Ctrl-C reaches every process on the console, so the program needs no group.
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// `java.exe` and `py.exe` are often launchers, and the real program is their child.
    pub fn kill_tree(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            let arguments = ["/T", "/F", "/PID", &child.id().to_string()];
            _ = Command::new("taskkill").args(arguments).output();
        }
    }
}
