//! Each system's programs for sound and speech. No command holds any text of the user's.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::engine::{Alphabet, Language, Puzzle};

const WINDOWS_PLAYER: &str = "(New-Object Media.SoundPlayer $env:HANGWHEEL_SOUND).PlaySync()";
/// It fails if no installed voice has the language.
const WINDOWS_SPEAKER: &str = "\
    $ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $s = New-Object Speech.Synthesis.SpeechSynthesizer; \
    $v = $s.GetInstalledVoices().VoiceInfo | \
    Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:HANGWHEEL_VOICE }; \
    $s.SelectVoice(@($v)[0].Name); \
    $s.Speak((New-Object IO.StreamReader ([Console]::OpenStandardInput())).ReadToEnd())";

/// The commands that may be able to play `file`, the likeliest last.
pub fn players(file: &Path) -> Vec<Command> {
    let player = |name| {
        let mut command = Command::new(name);
        command.arg(file);
        command
    };
    if cfg!(windows) {
        let mut command = powershell(WINDOWS_PLAYER);
        command.env("HANGWHEEL_SOUND", file);
        vec![command]
    } else if cfg!(target_os = "macos") {
        vec![player("afplay")]
    } else {
        ["aplay", "paplay", "pw-play"].map(player).into()
    }
}

/// The code of the language in which to speak `words`. With none set, it is their alphabet's usual one.
pub fn spoken_language(language: Option<Language>, words: &[Puzzle]) -> &'static str {
    let code = language.and_then(Language::code);
    match (code, words.first().map(Puzzle::alphabet)) {
        (Some(code), _) => code.split('-').next().unwrap_or(code),
        (None, Some(Alphabet::Cyrillic)) => "ru",
        (None, Some(Alphabet::Greek)) => "el",
        (None, _) => "en",
    }
}

/// A voice that this computer has, by the name that its speaker knows.
pub struct Voice(String);

impl Voice {
    /// Tries the speaker on no text, to learn whether it has the language with this code.
    pub fn find(code: &str) -> Option<Self> {
        let voice = Self(match cfg!(target_os = "macos") {
            true => {
                let listing = Command::new("say").args(["-v", "?"]).output().ok()?;
                mac_voice(&String::from_utf8_lossy(&listing.stdout), code)?.to_owned()
            }
            false => code.to_owned(),
        });
        let tried = voice.command().stdin(Stdio::null()).output().ok()?;
        tried.status.success().then_some(voice)
    }

    /// The command that speaks its standard input.
    pub(super) fn command(&self) -> Command {
        if cfg!(windows) {
            let mut command = powershell(WINDOWS_SPEAKER);
            command.env("HANGWHEEL_VOICE", &self.0);
            return command;
        }
        let (name, options): (_, &[&str]) = match cfg!(target_os = "macos") {
            true => ("say", &["-f", "-"]),
            // The text is UTF-8, and is spoken slowly enough for a dictation.
            false => ("espeak-ng", &["--stdin", "-b", "1", "-s", "130"]),
        };
        let mut command = Command::new(name);
        command.args(options).args(["-v", &self.0]);
        command
    }
}

fn powershell(script: &str) -> Command {
    let mut command = Command::new("powershell");
    command.args(["-NoProfile", "-NonInteractive", "-Command", script]);
    command
}

/// Each line of the listing has a name, a locale and, after `#`, a greeting. English takes Samantha
/// or Daniel, because the joke voices come first.
fn mac_voice<'a>(listing: &'a str, code: &str) -> Option<&'a str> {
    let voices = listing.lines().filter_map(|line| {
        let (name, locale) = line.split('#').next()?.trim().rsplit_once(' ')?;
        (locale.split('_').next() == Some(code)).then_some(name.trim())
    });
    voices.min_by_key(|name| !(name.starts_with("Samantha") || name.starts_with("Daniel")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_voice_is_found_by_its_locale() {
        let listing = "Bad News            en_US    # Hello!\n\
                       Eddy (Spanish (Spain)) es_ES    # ¡Hola!\n\
                       Samantha            en_US    # Hello!\n";
        let found = ["en", "es", "de"].map(|code| mac_voice(listing, code));
        assert_eq!(
            found,
            [Some("Samantha"), Some("Eddy (Spanish (Spain))"), None]
        );
    }
}
