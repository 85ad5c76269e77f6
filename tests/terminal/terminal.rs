//! A terminal with the program running in it. Every wait is for something to show.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::common::{BINARY, assert_has};

const PATIENCE: Duration = Duration::from_secs(45);
const SCROLLBACK: usize = 5000;

/// A user's folder, window and environment. Clones share the folder.
#[derive(Clone)]
pub struct Desk {
    home: Rc<TempDir>,
    size: PtySize,
    variables: Vec<(&'static str, String)>,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            home: Rc::new(tempfile::tempdir().unwrap()),
            size: PtySize::default(),
            variables: vec![("TERM", "xterm-256color".to_owned())],
        }
    }

    pub fn columns(mut self, columns: u16) -> Self {
        self.size.cols = columns;
        self
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.variables.push((name, value.to_owned()));
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn state(&self) -> PathBuf {
        self.home().join("state")
    }

    /// Starts the program and waits for its first prompt.
    #[track_caller]
    pub fn play(&self, args: &str, prompt: &str) -> Terminal {
        let mut terminal = self.start(args);
        terminal.wait_for_prompt(0, prompt);
        terminal
    }

    /// Starts a spin and stops the program in the middle of it, so that a test cannot race the
    /// animation. `signal("CONT")` lets it go on.
    pub fn stopped_in_a_spin(&self, args: &str) -> Terminal {
        for _ in 0..50 {
            let mut game = self.play(args, " or solve: ");
            game.press("spin\r").wait_for("\x1b[J").signal("STOP");
            // This marker arrives after everything that the program has written.
            let device = File::options()
                .write(true)
                .open(game.master.tty_name().unwrap());
            device.unwrap().write_all(b"\0").unwrap();
            if !game.wait_for("\0").written().contains("The wheel stops") {
                return game;
            }
            game.signal("KILL").end();
            std::fs::remove_dir_all(self.state()).unwrap();
        }
        panic!("every spin ended before it could be stopped");
    }

    pub fn start(&self, args: &str) -> Terminal {
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(args).unwrap());
        self.spawn(command)
    }

    /// Starts the program as a job of a shell that sets no modes of its own. When the job stops, the
    /// shell says `Stopped: `, and Enter continues it.
    pub fn start_as_job(&self, args: &str) -> Terminal {
        let script = format!(
            r#"set -m; "$0" {args}; s=$?
            while [ $s -gt 143 ]; do printf '\nStopped: '; read _; fg >/dev/null; s=$?; done; exit $s"#
        );
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &script, BINARY]);
        self.spawn(command)
    }

    fn spawn(&self, mut command: CommandBuilder) -> Terminal {
        command.cwd(self.home());
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM"] {
            command.env_remove(name);
        }
        command.env("HOME", self.home());
        command.env("XDG_STATE_HOME", self.state());
        command.env("HANGWHEEL_HOME", self.state().join("hangwheel"));
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(self.size).unwrap();
        let first_modes = modes(&*pair.master);
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 16 * 1024];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        Terminal {
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(side(self.size.rows), side(self.size.cols), SCROLLBACK),
            bytes: Vec::new(),
            first_modes,
            _desk: self.clone(),
        }
    }
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    bytes: Vec<u8>,
    first_modes: String,
    _desk: Desk,
}

impl Terminal {
    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self.keys.flush().unwrap();
        self
    }

    /// Types a line, and waits for a new prompt that ends in `prompt`.
    #[track_caller]
    pub fn enter(&mut self, line: &str, prompt: &str) -> &mut Self {
        let before = self.bytes.len();
        self.press(format!("{line}\r"));
        self.wait("a new line", |own| own.bytes[before..].contains(&b'\n'));
        self.wait_for_prompt(before, prompt)
    }

    /// Types keys, and waits until the line up to the cursor ends in `text`.
    #[track_caller]
    pub fn edit(&mut self, keys: &str, text: &str) -> &mut Self {
        let before = self.bytes.len();
        self.press(keys).wait_for_prompt(before, text)
    }

    #[track_caller]
    pub fn wait_for_prompt(&mut self, after: usize, prompt: &str) -> &mut Self {
        self.wait(prompt, |own| {
            let (row, column) = own.parser.screen().cursor_position();
            let shown = |column| own.cell(row, column).contents();
            let typed: String = (0..column).map(shown).collect();
            own.bytes.len() > after && typed.ends_with(prompt)
        })
    }

    /// Waits until the program has written `text`, even if it is drawn over at once.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait(text, |own| own.written().contains(text))
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(self) {
            let more = self.receive(deadline);
            assert!(more, "it ended before {what:?}:\n{}", self.screen());
        }
        self
    }

    /// Takes more output, or returns false at its end.
    #[track_caller]
    fn receive(&mut self, deadline: Instant) -> bool {
        match (self.output).recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.bytes.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("timed out at:\n{}", self.screen()),
        }
    }

    /// Waits for the program to end, and gives its status.
    #[track_caller]
    pub fn end(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        self.child.wait().unwrap().exit_code()
    }

    /// The same, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn end_tidily(&mut self) -> u32 {
        let status = self.end();
        self.is_as_found();
        assert_eq!(
            self.parser.screen().cursor_position().1,
            0,
            "{}",
            self.screen()
        );
        status
    }

    #[track_caller]
    pub fn is_as_found(&mut self) -> &mut Self {
        assert_eq!(modes(&*self.master), self.first_modes);
        let screen = self.parser.screen();
        assert!(!screen.hide_cursor() && !screen.bracketed_paste());
        assert!(!screen.alternate_screen());
        self
    }

    pub fn is_on_alternate_screen(&self) -> bool {
        self.parser.screen().alternate_screen()
    }

    /// Whether a cell has a background colour.
    pub fn is_painted(&self, row: u16, column: u16) -> bool {
        self.cell(row, column).bgcolor() != vt100::Color::Default
    }

    /// Waits until the window shows `text`.
    #[track_caller]
    pub fn wait_to_show(&mut self, text: &str) -> &mut Self {
        self.wait(text, |own| own.screen().contains(text))
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Does as a shell does for Ctrl-Z and `fg`, and waits for the program to mute the echo again.
    pub fn suspend(&mut self) -> &mut Self {
        let muted = modes(&*self.master);
        self.signal("STOP");
        let device = File::open(self.master.tty_name().unwrap()).unwrap();
        assert!(
            Command::new("stty")
                .arg("echo")
                .stdin(device)
                .status()
                .unwrap()
                .success()
        );
        assert_ne!(modes(&*self.master), muted);
        self.signal("CONT");
        for _ in 0..3_000 {
            if modes(&*self.master) == muted {
                return self;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("the echo stayed on");
    }

    pub fn resize(&mut self, columns: u16) -> &mut Self {
        let size = PtySize {
            cols: columns,
            ..self.master.get_size().unwrap()
        };
        self.parser
            .screen_mut()
            .set_size(side(size.rows), side(size.cols));
        self.master.resize(size).unwrap();
        self
    }

    /// All that the program has written, escapes included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The rows in the window.
    pub fn screen(&self) -> String {
        let screen = self.parser.screen();
        let rows: Vec<String> = screen.rows(0, screen.size().1.get()).collect();
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    /// The window from the last title on: one turn.
    #[track_caller]
    pub fn turn(&self) -> String {
        let screen = self.screen();
        let title = screen.rfind("\n──").map(|newline| newline + 1);
        let title = title.or(screen.starts_with("──").then_some(0));
        screen[title.unwrap_or_else(|| panic!("no title in:\n{screen}"))..].to_owned()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert_has(&self.screen(), text);
        self
    }

    pub fn cell(&self, row: u16, column: u16) -> &vt100::Cell {
        self.parser.screen().cell(row, column).unwrap()
    }

    /// The row and column where `text` last starts. No wide character may come before it.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        assert_has(&screen, text);
        let before = &screen[..screen.rfind(text).unwrap()];
        let column = before.rsplit('\n').next().unwrap().chars().count();
        (before.matches('\n').count() as u16, column as u16)
    }

    /// The cell `offset` columns after where `text` last starts.
    #[track_caller]
    pub fn cell_in(&self, text: &str, offset: u16) -> &vt100::Cell {
        let (row, column) = self.find(text);
        self.cell(row, column + offset)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    let flags = (modes.input_flags, modes.output_flags, modes.local_flags);
    format!("{flags:?} {:?}", modes.control_chars)
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}
