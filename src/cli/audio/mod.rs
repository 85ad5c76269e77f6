//! Plays sounds and speaks words through the system's own programs.
//!
//! That is done on another thread, so it never delays the game.

mod programs;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::cli::output::tell_raw;
use crate::cli::save::folder;
use crate::cli::terminal_modes::{audio_programs, watch_signals};
use crate::present::sound::{SAMPLES_A_SECOND, Sound, samples};
pub use programs::{Voice, spoken_language};

/// How often a player is asked whether it has finished.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// The last sound of a game is given this long, and is then stopped.
const LAST_SOUND: Duration = Duration::from_millis(1200);
const NO_PLAYER: &str = "no program here could play a sound, so the terminal's bell is used";
const NO_VOICE: &str =
    "no program here can speak this list's language, so its words are not spoken";

enum Request {
    /// In the place of whatever is playing.
    Play(Vec<Sound>),
    Speak(String),
}

/// Whatever it has started ends when it is dropped.
pub struct Audio {
    requests: Option<Sender<Request>>,
    worker: Option<JoinHandle<()>>,
    warnings: Receiver<&'static str>,
}

impl Audio {
    /// Words are spoken in the `language` with this code, if there is one.
    pub fn start(language: Option<&'static str>) -> Self {
        watch_signals();
        let ((requests, received), (warn, warnings)) = (mpsc::channel(), mpsc::channel());
        let file = folder::state().unwrap_or_default().join("sound.wav");
        let worker = Worker {
            players: programs::players(&file),
            file,
            voice: None,
            warn,
            playing: None,
        };
        // If there is no thread, the requests go nowhere and the game is silent.
        let worker = thread::Builder::new().spawn(move || worker.work(language, &received));
        Self {
            requests: Some(requests),
            worker: worker.ok(),
            warnings,
        }
    }

    pub fn play(&self, sounds: Vec<Sound>) {
        self.request(Request::Play(sounds));
    }

    pub fn speak(&self, word: String) {
        self.request(Request::Speak(word));
    }

    pub fn warning(&self) -> Option<String> {
        self.warnings.try_recv().ok().map(str::to_owned)
    }

    fn request(&self, request: Request) {
        _ = self
            .requests
            .as_ref()
            .map(|requests| requests.send(request));
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.requests = None;
        _ = self.worker.take().map(JoinHandle::join);
    }
}

struct Worker {
    /// The players that have not failed, the next to try last.
    players: Vec<Command>,
    file: PathBuf,
    voice: Option<Voice>,
    warn: Sender<&'static str>,
    playing: Option<Vec<Sound>>,
}

impl Worker {
    fn work(mut self, language: Option<&str>, requests: &Receiver<Request>) {
        // Silence finds out early whether there is a player.
        self.play(Vec::new());
        self.voice = language.and_then(Voice::find);
        if language.is_some() && self.voice.is_none() {
            _ = self.warn.send(NO_VOICE);
        }
        loop {
            let patience = self
                .playing
                .as_ref()
                .map_or(Duration::MAX, |_| POLL_INTERVAL);
            match requests.recv_timeout(patience) {
                Ok(Request::Play(sounds)) => self.play(sounds),
                Ok(Request::Speak(word)) => self.speak(&word),
                Err(RecvTimeoutError::Timeout) => self.watch(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let end = Instant::now() + LAST_SOUND;
        let is_the_win = |sounds: &Vec<Sound>| sounds.last() == Some(&Sound::Win);
        while self.playing.as_ref().is_some_and(is_the_win) && Instant::now() < end {
            thread::sleep(POLL_INTERVAL);
            self.watch();
        }
        stop(&mut audio_programs().player);
        stop(&mut audio_programs().speaker);
    }

    fn play(&mut self, sounds: Vec<Sound>) {
        stop(&mut audio_programs().player);
        self.playing = None;
        let is_written = !self.players.is_empty() && write(&self.file, &sounds).is_ok();
        while let Some(player) = self.players.last_mut() {
            let mut programs = audio_programs();
            if is_written {
                programs.player = start(player.stdin(Stdio::null()));
            }
            if programs.player.is_some() {
                self.playing = Some(sounds);
                return;
            }
            self.give_up_player();
        }
        ring(&sounds);
    }

    /// Goes on to the next player if this one has failed, as when its sound server is not running.
    fn watch(&mut self) {
        let status = audio_programs().player.as_mut().map(Child::try_wait);
        match status {
            Some(Ok(None)) => {}
            Some(Ok(Some(status))) if !status.success() => {
                self.give_up_player();
                let sounds = self.playing.take().unwrap_or_default();
                self.play(sounds);
            }
            _ => self.playing = None,
        }
    }

    fn give_up_player(&mut self) {
        self.players.pop();
        if self.players.is_empty() {
            _ = self.warn.send(NO_PLAYER);
        }
    }

    fn speak(&self, word: &str) {
        stop(&mut audio_programs().speaker);
        let Some(voice) = &self.voice else {
            return;
        };
        let mut programs = audio_programs();
        programs.speaker = start(voice.command().stdin(Stdio::piped()));
        let input = programs.speaker.as_mut().and_then(|own| own.stdin.take());
        drop(programs);
        // Speakers take text in double square brackets as instructions.
        _ = input.map(|mut input| writeln!(input, "{}", word.replace(['[', ']'], " ")));
    }
}

/// A bell for each tick and tile would be only a nuisance.
fn ring(sounds: &[Sound]) {
    let matters = |sound: &Sound| !matches!(sound, Sound::Spin { .. } | Sound::Tiles { .. });
    if sounds.iter().any(matters) && io::stderr().is_terminal() {
        tell_raw("\x07");
    }
}

fn start(command: &mut Command) -> Option<Child> {
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()
}

fn stop(program: &mut Option<Child>) {
    if let Some(mut child) = program.take() {
        // It fails only if the program has ended already.
        _ = child.kill().and_then(|()| child.wait());
    }
}

fn write(path: &Path, sounds: &[Sound]) -> hound::Result<()> {
    folder::create(&folder::state()?)?;
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLES_A_SECOND,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(path, format)?;
    // Some players refuse a file with no sample at all.
    for sample in samples(sounds).into_iter().chain([0; 64]) {
        file.write_sample(sample)?;
    }
    file.finalize()
}
