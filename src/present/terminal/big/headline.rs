//! News for the whole room: a card that covers the board for a moment, and the winner's confetti.

use super::canvas::{Canvas, RED};
use crate::engine::{Event, Money, Segment, View};
use crate::present::Rgb;
use crate::present::terminal::font::Font;
use crate::present::terminal::layout::columns;
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};

const CONFETTI: [Rgb; 6] = [
    GOLD,
    WHITE,
    [255, 0, 135],
    [0, 215, 255],
    [95, 255, 0],
    [255, 135, 0],
];
/// There is a piece of confetti for this many pixels.
const CONFETTI_SPACING: i32 = 18;

#[derive(Clone)]
pub struct Headline {
    lines: Vec<String>,
    is_good: bool,
}

impl Headline {
    pub fn good(lines: Vec<String>) -> Self {
        let is_good = true;
        Self { lines, is_good }
    }

    fn bad(lines: Vec<String>) -> Self {
        let is_good = false;
        Self { lines, is_good }
    }

    pub fn of_envelope(prize: Money, is_won: bool) -> Self {
        match is_won {
            true => Self::good(vec![format!("${prize}!")]),
            false => Self::bad(vec!["It held".into(), format!("${prize}")]),
        }
    }

    /// What a move brought that no tile shows.
    pub fn of_move(before: &View, after: &View, events: &[Event]) -> Option<Self> {
        let of_event = |event: &Event| match event {
            Event::WildCardTaken(_) => Some(Self::good(vec!["Wild Card!".into()])),
            Event::Flipped { prize, .. } => Some(match prize {
                Some(prize) => Self::good(vec![format!("${prize}!")]),
                None => Self::bad(vec!["Bankrupt".into()]),
            }),
            Event::TimeUp => Some(Self::bad(vec!["Time is up".into()])),
            _ => None,
        };
        let wrong_answer = || {
            let answer = after.wrong_answers.get(before.wrong_answers.len())?;
            let answer = after.pattern.language().capitals(answer);
            Some(Self::bad(vec!["It is not".into(), answer]))
        };
        let miss = || {
            let mut misses = after.pattern.misses();
            let letter = misses.find(|&letter| !before.pattern.is_called(letter))?;
            // The bonus round's letters come several at a time, and cost nothing.
            (after.segment != Segment::Bonus).then(|| Self::bad(vec![format!("No {letter}")]))
        };
        let news = events.iter().find_map(of_event);
        news.or_else(wrong_answer).or_else(miss)
    }

    /// Draws the card in the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (paper, ink) = match self.is_good && canvas.has_colour {
            true => (GOLD, BLACK),
            false => (RED, WHITE),
        };
        let count = self.lines.len() as i32;
        let tallest = (area.height / (count + 1)).clamp(8, 24) & !1;
        let size = |line: &String| match Font::fitting(
            &line.to_uppercase(),
            area.width - 8,
            tallest - 2,
        ) {
            Some((_, written)) => (written.width, (written.ascent() + 3) & !1),
            None => ((columns(line) as i32).min(area.width - 8), 2),
        };
        let sizes: Vec<(i32, i32)> = self.lines.iter().map(size).collect();
        let width = sizes.iter().map(|size| size.0).max().unwrap_or(0);
        let mut text = area.centre(width + 2, sizes.iter().map(|size| size.1).sum());
        text.top &= !1;
        canvas.cover(text.inset(-3), WHITE);
        canvas.fill(text.inset(-2), paper);
        for (line, (_, height)) in self.lines.iter().zip(sizes) {
            canvas.label(line, text.take_top(height), ink, paper);
        }
    }
}

/// Confetti that has fallen for `part` of its time. None is in view at the start or at the end.
pub fn confetti(canvas: &mut Canvas, area: Rect, part: f32) {
    let size = 1 + area.height / 64;
    for piece in 0..area.width * area.height / (CONFETTI_SPACING * size * size) {
        // Multiples of an irrational number are spread evenly, and in no obvious order.
        let [across, delay, speed] = [0.819_173, 0.671_044, 0.549_7]
            .map(|step: f64| (f64::from(piece * piece % 997 + piece) * step).fract() as f32);
        let fallen = (part - delay / 2.0) * (2.0 + speed);
        let sway = libm::sinf(fallen * 9.0 + piece as f32) * 2.0;
        let (x, y) = (across * area.width as f32, fallen * area.height as f32);
        let place = Rect::new((x + sway) as i32, y.floor() as i32 - size, size, size);
        canvas.fill(place, CONFETTI[piece as usize % CONFETTI.len()]);
    }
}
