//! Parsers for the values that several options take.

use std::ffi::OsStr;
use std::num::NonZeroU32;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::engine::{BotLevel, Language, Level};
use crate::library::Library;
use crate::session::HangmanPicture;
use crate::text::clean;

const MAX_TIMEOUT_SECONDS: f64 = 86_400.0;

pub fn level() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.map(Level::name));
    names.try_map(|name| Level::named(&name).ok_or("unknown level"))
}

pub fn bot_level() -> impl TypedValueParser<Value = BotLevel> {
    let names = PossibleValuesParser::new(BotLevel::ALL.map(BotLevel::name));
    names.try_map(|name| BotLevel::named(&name).ok_or("unknown level"))
}

pub fn library() -> impl TypedValueParser<Value = Library> {
    PossibleValuesParser::new(["1", "2"]).try_map(|number| number.parse::<Library>())
}

pub fn picture() -> impl TypedValueParser<Value = HangmanPicture> {
    let names = PossibleValuesParser::new(HangmanPicture::ALL.map(HangmanPicture::name));
    names.try_map(|name| HangmanPicture::named(&name).ok_or("unknown picture"))
}

/// Takes every spelling that [`Language::named`] does, and offers the codes to a shell.
#[derive(Clone)]
pub struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Language, clap::Error> {
        Language::named.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Language::all()
                .filter_map(Language::code)
                .map(PossibleValue::new),
        ))
    }
}

pub fn lives(value: &str) -> Result<NonZeroU32, String> {
    value
        .parse()
        .map_err(|_| format!("lives must be a number from 1 to {}", u32::MAX))
}

/// Clean text that is not empty.
pub fn text(value: &str) -> Result<String, &'static str> {
    Some(clean(value).into_owned())
        .filter(|text| !text.is_empty())
        .ok_or("it is empty")
}

pub fn seconds(value: &str) -> Result<Duration, String> {
    let is_in_range = |&seconds: &f64| seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS;
    let seconds = value.parse().ok().filter(is_in_range);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("it must be a number above 0, up to {MAX_TIMEOUT_SECONDS}"))
}
