//! How many colours to use.

use std::env;
use std::io;

use anstream::AutoStream;
use clap::ColorChoice;

use crate::cli::options::PlayOptions;
use crate::present::Palette;

/// `is_drawn` is false for the plain dialogue, which has colour only on request.
pub fn choose(options: &PlayOptions, is_drawn: bool) -> Palette {
    let variable = |name| env::var(name).unwrap_or_default();
    let is_forced = match options.color {
        _ if options.json => return Palette::None,
        ColorChoice::Never => return Palette::None,
        ColorChoice::Always => true,
        ColorChoice::Auto => !variable("CLICOLOR_FORCE").is_empty(),
    };
    let is_refused = || AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
    if !(is_drawn || is_forced) || (options.color == ColorChoice::Auto && is_refused()) {
        return Palette::None;
    }
    match of_terminal(&variable("TERM"), &variable("COLORTERM")) {
        _ if !is_drawn => Palette::Basic,
        Palette::None if is_forced => Palette::Basic,
        palette => palette,
    }
}

/// A plain `xterm` or `screen` is taken to have 256 colours, since all current ones do. A name
/// that says otherwise outranks `COLORTERM`, which may be inherited from another terminal.
fn of_terminal(term: &str, colorterm: &str) -> Palette {
    let (family, variant) = term.split_once('-').unwrap_or((term, ""));
    let is_dec = (family.strip_prefix("vt")).is_some_and(|model| model.parse::<u16>().is_ok());
    match (family, variant, colorterm) {
        _ if is_dec => Palette::None,
        (_, "m" | "mono", _) => Palette::None,
        ("linux" | "screen.linux" | "ansi" | "cygwin" | "wsvt25", ..) => Palette::Basic,
        (_, "color" | "8color" | "16color", _) => Palette::Basic,
        (.., "truecolor" | "24bit") => Palette::True,
        _ => Palette::Indexed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_more_colours_than_its_name_allows() {
        for (term, colorterm, palette) in [
            ("vt100", "", Palette::None),
            ("vt220-w", "truecolor", Palette::None),
            ("xterm-mono", "", Palette::None),
            ("linux", "truecolor", Palette::Basic),
            ("rxvt-16color", "", Palette::Basic),
            ("vte-256color", "", Palette::Indexed),
            ("", "", Palette::Indexed),
            ("xterm", "24bit", Palette::True),
        ] {
            assert_eq!(of_terminal(term, colorterm), palette, "{term}");
        }
    }
}
