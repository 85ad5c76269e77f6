//! Draws a picture for each file name in `images/`.
//!
//! A terminal shows a picture as 24 by 16 pixels, so each is designed on that grid, in a pixel
//! font, and enlarged so that one pixel fills whole JPEG blocks and keeps its exact colour.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};

const WIDTH: u32 = 24;
const HEIGHT: u32 = 16;
const SCALE: u32 = 16;

const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
const WHITE: Rgb<u8> = Rgb([255, 255, 255]);
const GREY: Rgb<u8> = Rgb([135, 135, 135]);
/// Background and ink. All are among a terminal's 256 colours.
const MONEY_COLOURS: [(Rgb<u8>, Rgb<u8>); 6] = [
    (Rgb([0, 135, 95]), WHITE),
    (Rgb([255, 175, 95]), BLACK),
    (Rgb([215, 0, 0]), WHITE),
    (Rgb([135, 215, 255]), BLACK),
    (Rgb([135, 0, 175]), WHITE),
    (Rgb([0, 95, 215]), WHITE),
];
const GOLD: Rgb<u8> = Rgb([255, 215, 0]);

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../images");
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some((number, label)) = stem.split_once('_') else {
            continue;
        };
        let picture = draw(number.parse()?, label).with_context(|| format!("{stem}"))?;
        let large = imageops::resize(&picture, WIDTH * SCALE, HEIGHT * SCALE, imageops::Nearest);
        JpegEncoder::new_with_quality(File::create(&path)?, 95).encode_image(&large)?;
    }
    Ok(())
}

fn draw(number: usize, label: &str) -> Result<RgbImage> {
    let (rows, (paper, ink)) = match label.to_lowercase().as_str() {
        "bankrupt" => (["BANK", "RUPT"], (BLACK, WHITE)),
        "loseaturn" => (["LOSE", "TURN"], (WHITE, BLACK)),
        _ if label.len() > 3 => (["$", label], (GOLD, BLACK)),
        _ => (["$", label], MONEY_COLOURS[number % MONEY_COLOURS.len()]),
    };
    let mut picture = RgbImage::from_fn(WIDTH, HEIGHT, |x, y| {
        // A rim keeps the black and the white picture from melting into the terminal.
        let rim = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
        let needs_rim = paper == BLACK || paper == WHITE;
        if rim && needs_rim { GREY } else { paper }
    });
    let top = if rows[0] == "$" { 1 } else { 2 };
    write(&mut picture, rows[0], top, ink)?;
    write(&mut picture, rows[1], 9, ink)?;
    Ok(picture)
}

fn write(picture: &mut RgbImage, text: &str, top: u32, ink: Rgb<u8>) -> Result<()> {
    let glyphs = text.chars().map(glyph).collect::<Result<Vec<_>>>()?;
    let advance = |glyph: &str| glyph.find(' ').unwrap_or_default() as u32 + 1;
    let width = glyphs.iter().copied().map(advance).sum::<u32>() - 1;
    let mut left = WIDTH.checked_sub(width).context("the label is too wide")? / 2;
    for glyph in glyphs {
        for (y, row) in (top..).zip(glyph.split(' ')) {
            for (x, _) in (left..).zip(row.chars()).filter(|&(_, dot)| dot == '#') {
                picture.put_pixel(x, y, ink);
            }
        }
        left += advance(glyph);
    }
    Ok(())
}

/// Rows of dots, from the top.
fn glyph(c: char) -> Result<&'static str> {
    Ok(match c {
        '$' => "..#.. .#### #.#.. .###. ..#.# ####. ..#..",
        '0' => ".##. #..# #..# #..# #..# .##.",
        '1' => "..#. .##. ..#. ..#. ..#. .###",
        '2' => ".##. #..# ...# ..#. .#.. ####",
        '3' => "###. ...# .##. ...# ...# ###.",
        '4' => "#..# #..# #..# #### ...# ...#",
        '5' => "#### #... ###. ...# ...# ###.",
        '6' => ".##. #... ###. #..# #..# .##.",
        '7' => "#### ...# ..#. ..#. .#.. .#..",
        '8' => ".##. #..# .##. #..# #..# .##.",
        '9' => ".##. #..# #..# .### ...# .##.",
        'A' => ".##. #..# #### #..# #..#",
        'B' => "###. #..# ###. #..# ###.",
        'E' => "#### #... ###. #... ####",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'L' => "#... #... #... #... ####",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'P' => "###. #..# ###. #... #...",
        'R' => "###. #..# ###. #.#. #..#",
        'S' => ".### #... .##. ...# ###.",
        'T' => "### .#. .#. .#. .#.",
        'U' => "#..# #..# #..# #..# .##.",
        _ => bail!("the font has no {c:?}"),
    })
}
