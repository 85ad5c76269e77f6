//! Parsers for the values that several options take.

use std::num::NonZeroU32;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::Level;
use crate::text::clean;

pub fn level() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.map(Level::name));
    names.try_map(|name| Level::named(&name).ok_or("unknown level"))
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
