//! The colour of each style.

use std::fmt::Write;

use owo_colors::{AnsiColors, DynColors, OwoColorize, XtermColors};

use super::{Page, Rgb, Style};

/// How many colours there are to paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    /// The colours that every colour terminal has.
    Basic,
    Indexed,
    True,
}

// Mid-tones: on a light background a terminal's own green and cyan can vanish, and its faint
// black is still black.
const GREY: Rgb = [138, 138, 138];
const GREEN: Rgb = [8, 160, 72];
const BLUE: Rgb = [0, 135, 215];
const ORANGE: Rgb = [215, 95, 0];
const DEEP_BLUE: Rgb = [0, 95, 215];
const WHITE: Rgb = [255, 255, 255];

/// Appends the page to `out`, with the palette's escapes.
pub fn paint(page: &Page, palette: Palette, out: &mut String) {
    if palette == Palette::None {
        return out.push_str(page.text());
    }
    for (style, text) in page.spans() {
        match style {
            Style::Plain => out.push_str(text),
            // Writing to a string cannot fail.
            _ => _ = write!(out, "{}", text.style(look(style, palette))),
        }
    }
}

fn look(style: Style, palette: Palette) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    let colour = |rgb @ [red, green, blue]: Rgb| match palette {
        Palette::True => DynColors::Rgb(red, green, blue),
        Palette::Basic => DynColors::Ansi(nearest_basic(rgb)),
        Palette::Indexed | Palette::None => DynColors::Xterm(XtermColors::from(nearest_index(rgb))),
    };
    let ink = |basic, rgb| match palette {
        Palette::Basic => basic,
        _ => plain.color(colour(rgb)),
    };
    match style {
        Style::Plain => plain,
        Style::Heading | Style::Puzzle | Style::Command => plain.bold(),
        Style::Good => ink(plain.green(), GREEN).bold(),
        Style::Bad | Style::Current => plain.red().bold(),
        Style::Refusal => ink(plain.magenta(), ORANGE),
        Style::Advice => ink(plain.cyan(), BLUE),
        Style::Money => ink(plain.green(), GREEN),
        Style::Dim => ink(plain.dimmed(), GREY),
        Style::Lit => look(Style::Lettered(WHITE, DEEP_BLUE), palette),
        Style::Drawn(ink, None) => plain.color(colour(ink)),
        Style::Drawn(ink, Some(paper)) => plain.color(colour(ink)).on_color(colour(paper)),
        Style::Cutout(paper) => plain.color(colour(paper)).reversed(),
        // Among the basic colours, bold black is grey.
        Style::Lettered(ink, paper)
            if palette == Palette::Basic && nearest_basic(ink) == AnsiColors::Black =>
        {
            look(Style::Drawn(ink, Some(paper)), palette)
        }
        Style::Lettered(ink, paper) => look(Style::Drawn(ink, Some(paper)), palette).bold(),
    }
}

/// One of the eight colours that can be a background anywhere. It keeps the hue, since the nearest
/// by distance would turn most dark colours black.
fn nearest_basic(rgb: Rgb) -> AnsiColors {
    use AnsiColors::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
    let brightest = u32::from(rgb.into_iter().max().unwrap_or(0));
    match rgb.map(|channel| 4 * u32::from(channel) > 3 * brightest) {
        _ if brightest < 90 => Black,
        [true, true, true] if brightest < 130 => Black,
        [true, true, true] => White,
        [true, true, false] => Yellow,
        [true, false, true] => Magenta,
        [false, true, true] => Cyan,
        [true, false, false] => Red,
        [false, true, false] => Green,
        [false, false, _] => Blue,
    }
}

/// The nearest of the 240 colours that no theme changes: a cube and a ramp of greys.
fn nearest_index(rgb: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let nearest_level = |value: u8| match value {
        0..48 => 0,
        48..=115 => 1,
        _ => (value - 36) / 40,
    };
    let steps @ [red, green, blue] = rgb.map(nearest_level);
    let in_cube = (
        16 + 36 * red + 6 * green + blue,
        steps.map(|step| LEVELS[usize::from(step)]),
    );
    let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
    let step = (mean.saturating_sub(3) / 10).min(23) as u8;
    let grey = (232 + step, [8 + 10 * step; 3]);
    let distance = |(_, other): &(u8, Rgb)| -> u32 {
        let gaps = rgb.iter().zip(other).map(|(a, b)| a.abs_diff(*b));
        gaps.map(|gap| u32::from(gap).pow(2)).sum()
    };
    std::cmp::min_by_key(in_cube, grey, distance).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_goes_to_the_nearest_in_the_cube_or_the_greys() {
        let colours = [[0; 3], [255; 3], [213, 3, 1], [0, 135, 95], [120, 118, 117]];
        assert_eq!(colours.map(nearest_index), [16, 231, 160, 29, 243]);
    }
}
