//! A program on a pseudo-terminal, seen from outside.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Instant;

use portable_pty::{MasterPty, PtySize, native_pty_system};

pub struct Terminal {
    /// Just before the program was started.
    pub started: Instant,
    child: Child,
    screen: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn start(program: &Path, args: &[&str], size: PtySize, home: &Path) -> Self {
        let pty = native_pty_system()
            .openpty(size)
            .expect("a pseudo-terminal");
        // The crate's own spawning costs as much as either program, and would hide the difference.
        let device = pty.master.tty_name().expect("its name");
        let end = || {
            let end = File::options().read(true).write(true).open(&device);
            end.expect("its other end")
        };
        let mut command = Command::new(program);
        command
            .args(args)
            .env_clear()
            .env("TERM", "xterm-256color")
            .env("HOME", home);
        command.stdin(end()).stdout(end()).stderr(end());
        Self {
            screen: pty.master.try_clone_reader().expect("its screen"),
            keys: pty.master.take_writer().expect("its keyboard"),
            started: Instant::now(),
            child: (command.spawn()).unwrap_or_else(|error| panic!("{program:?}: {error}")),
            _master: pty.master,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).expect("it reads");
    }

    /// Waits for more output.
    pub fn read(&mut self) -> String {
        let mut chunk = [0; 4096];
        let length = self.screen.read(&mut chunk).expect("output");
        assert!(length > 0, "the program has ended");
        String::from_utf8_lossy(&chunk[..length]).into_owned()
    }

    /// Reads until each of `texts` has shown, in order.
    pub fn wait_for(&mut self, texts: &[&str]) {
        let mut shown = String::new();
        for text in texts {
            while !shown.contains(text) {
                shown += &self.read();
            }
            shown.drain(..shown.find(text).expect("it has shown"));
        }
    }

    /// The milliseconds for which all of the program's threads have run.
    pub fn processor_time(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).expect("its threads");
        let nanos = threads.flatten().filter_map(|thread| {
            let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse::<f64>().ok()
        });
        let millis = nanos.sum::<f64>() / 1e6;
        assert!(millis > 0.0, "this kernel keeps no scheduler statistics");
        millis
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
