//! The lines under the board: the category, the clue and Hangman's wrong answers.

use super::canvas::{BACKDROP, BLUE, Canvas, TEXT_HEIGHT};
use crate::present::terminal::font::Font;
use crate::present::terminal::layout::{line, wrap};
use crate::present::terminal::picture::{Rect, WHITE};
use crate::present::terminal::table::Table;
use crate::present::{Rgb, Style, words};

const SKY: Rgb = [135, 215, 255];
const PINK: Rgb = [255, 135, 135];
/// A longer clue is ordinary text.
const MOST_LARGE_LINES: usize = 2;

/// Lines of one size, on a bar if `paper` is not the backdrop.
pub struct Caption {
    lines: Vec<String>,
    /// Of each line.
    height: i32,
    ink: Rgb,
    paper: Rgb,
}

impl Caption {
    /// From the top down. A line may be as high as `tallest`.
    pub fn all(table: &Table, width: i32, tallest: i32) -> Vec<Self> {
        let view = &table.view;
        let large = |text: &str, most| {
            let capitals = view.pattern.language().capitals(text);
            (1..=most).find_map(|count| large_lines(&capitals, count, width, tallest))
        };
        let sized = |text: &str, label: &str, most, ink, paper| {
            let (lines, height) = match large(text, most) {
                Some(lines) => (lines, tallest),
                None => (wrapped(&[label, text].concat(), width - 2), TEXT_HEIGHT),
            };
            Self {
                lines,
                height,
                ink,
                paper,
            }
        };
        let category = (view.category.as_ref()).map(|text| sized(text, "", 1, WHITE, BLUE));
        let explanation = view.category.as_deref().and_then(words::explanation);
        let explanation = explanation.map(|text| sized(text, "", 0, SKY, BACKDROP));
        let clue =
            (view.clue.as_ref()).map(|text| sized(text, "Clue: ", MOST_LARGE_LINES, SKY, BACKDROP));
        let wrong_answers = table.wrong_answers().map(|answers| Self {
            lines: vec![format!("Wrong answers: {answers}")],
            height: TEXT_HEIGHT,
            ink: PINK,
            paper: BACKDROP,
        });
        let all = [category, explanation, clue, wrong_answers];
        all.into_iter().flatten().collect()
    }

    pub fn height(&self) -> i32 {
        self.height * self.lines.len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let lines = &self.lines;
        let large = Font::fitting_all(lines, area.width - 2, self.height - 2);
        let widest = match &large {
            Some((_, written)) => written.iter().map(|line| line.width).max(),
            None => lines.iter().map(|line| line.chars().count() as i32).max(),
        };
        let bar = (widest.unwrap_or(0) + 4).max(area.width / 2);
        canvas.fill(area.centre(bar, area.height), self.paper);
        for (number, line) in lines.iter().enumerate() {
            let row = area.take_top(self.height);
            match &large {
                Some((font, written)) => canvas.write(*font, &written[number], row, self.ink),
                None => canvas.text(line, row, self.ink, self.paper),
            }
        }
    }
}

/// `text` on at most `count` even lines, if they fit in large letters.
fn large_lines(text: &str, count: usize, width: i32, height: i32) -> Option<Vec<String>> {
    let length = text.chars().count();
    let longest_word = text.split(' ').map(|word| word.chars().count()).max()?;
    // No letter is narrower than a pixel.
    let mut ways = ((length / count).max(longest_word)..=length.min(width as usize))
        .map(|room| wrapped(text, room as i32));
    let lines = ways.find(|lines| lines.len() <= count)?;
    Font::fitting_all(&lines, width - 2, height - 2)?;
    Some(lines)
}

fn wrapped(text: &str, room: i32) -> Vec<String> {
    let rows = wrap(&line(Style::Plain, text), room as usize);
    rows.iter().map(|row| row.text().to_owned()).collect()
}
