//! A spin: the round wheel, with its pointer at the top and the picture of a space beside it.

use std::f32::consts::TAU;

use super::canvas::{BACKDROP, Canvas};
use crate::engine::{Space, Wheel};
use crate::present::terminal::picture::{
    BLACK, DRAWING_HEIGHT, DRAWING_WIDTH, GOLD, Picture, Rect, WHITE,
};
use crate::present::terminal::wedge::colours;
use crate::present::{Rgb, Voice, words};

const WEDGE: f32 = TAU / Wheel::SPACES as f32;
const RIM: Rgb = [215, 175, 0];
const HUB: Rgb = [0, 175, 135];
/// The hub's share of the radius.
const HUB_SIZE: f32 = 0.28;
/// A smaller wheel has no room for words on its wedges.
const SMALLEST_LABELLED: f32 = 15.0;

/// One frame of a spin.
#[derive(Clone, Copy)]
pub struct Spin<'a> {
    pub wheel: &'a Wheel,
    /// The position under the pointer, which is a fraction between two wedges.
    pub place: f32,
    /// Of the space under the pointer.
    pub picture: Option<&'a Picture>,
    pub has_stopped: bool,
}

/// Where the wheel is on the canvas.
#[derive(Clone, Copy)]
struct Disc {
    x: i32,
    y: i32,
    radius: f32,
}

impl Spin<'_> {
    /// `spinner` is the player's name, in capitals.
    pub(super) fn draw(self, canvas: &mut Canvas, spinner: &str, area: Rect) {
        let size = area.height.min(area.width * 3 / 5);
        let beside = (area.width - size - 6).min(size * 3 / 4).max(DRAWING_WIDTH);
        let mut rest = area.centre(size + 4 + beside, area.height);
        self.draw_wheel(canvas, rest.take_left(size));
        rest.take_left(4);
        let line = (rest.height / 5).clamp(8, 16) & !1;
        let picture = rest.width / DRAWING_WIDTH * DRAWING_HEIGHT;
        let mut rest = rest.centre(rest.width, rest.height.min(picture + line + 2));
        canvas.label(spinner, rest.take_top(line), WHITE, BACKDROP);
        let name = words::space(self.wheel.space(self.position()), Voice::Written);
        match self.picture {
            Some(picture) => canvas.paste(picture, rest),
            None => canvas.text(&name, rest, WHITE, BACKDROP),
        }
    }

    fn position(self) -> usize {
        self.place.round() as usize % Wheel::SPACES
    }

    /// Paper and ink. Once the wheel has stopped, all but the winning wedge are in shade.
    fn colours(self, position: usize, has_colour: bool) -> (Rgb, Rgb) {
        let (paper, ink) = colours(self.wheel.space(position), position);
        match (has_colour, self.has_stopped && position != self.position()) {
            (true, true) => (paper.map(|channel| channel / 3 * 2), ink),
            (true, false) => (paper, ink),
            (false, _) if position.is_multiple_of(2) => (WHITE, BLACK),
            (false, _) => (BLACK, WHITE),
        }
    }

    fn draw_wheel(self, canvas: &mut Canvas, area: Rect) {
        let overhang = (area.height / 12).max(2);
        let size = area.width.min(area.height - overhang - 1);
        // An odd size gives the pointer a middle column.
        let size = size - (size + 1) % 2;
        let whole = area.centre(size, size + overhang);
        let (half, radius) = (size / 2, size as f32 / 2.0);
        let (x, y) = (whole.left + half, whole.top + overhang + half);

        let rim = (radius / 20.0).max(1.0);
        for (across, down) in (-half..=half).flat_map(|y| (-half..=half).map(move |x| (x, y))) {
            let distance = libm::hypotf(across as f32, down as f32);
            let turned = self.place - libm::atan2f(across as f32, -down as f32) / WEDGE;
            let position = turned.round().rem_euclid(Wheel::SPACES as f32) as usize;
            let colour = match distance {
                _ if distance > radius => continue,
                _ if distance > radius - rim => RIM,
                _ if distance > radius * HUB_SIZE + rim => {
                    self.colours(position, canvas.has_colour).0
                }
                _ if distance > radius * HUB_SIZE => GOLD,
                _ => HUB,
            };
            canvas.picture.put(x + across, y + down, colour);
        }

        let length = overhang + rim as i32 + 1;
        for row in 0..length {
            let half = (length - 1 - row) * 3 / 4;
            canvas.fill(Rect::new(x - half, whole.top + row, 2 * half + 1, 1), WHITE);
        }
        if radius >= SMALLEST_LABELLED {
            let radius = radius - rim - 3.0;
            self.draw_labels(canvas, Disc { x, y, radius });
        }
    }

    /// Starts at the pointer, and leaves out a label that would touch an earlier one.
    fn draw_labels(self, canvas: &mut Canvas, disc: Disc) {
        let mut taken: Vec<Rect> = Vec::new();
        for step in 0..Wheel::SPACES {
            let position = (self.position() + step) % Wheel::SPACES;
            let (across, up) = libm::sincosf((self.place - position as f32) * WEDGE);
            let text = label(self.wheel.space(position), (disc.radius * WEDGE) as usize);
            let length = text.len() as f32;
            // At the sides a label points at the rim, and must stop short of it.
            let distance = disc.radius - across.powi(2) * (length / 2.0 - 2.0).max(0.0);
            let left = disc.x + (distance * across - (length - 1.0) / 2.0).round() as i32;
            let top = (disc.y - (distance * up).round() as i32) & !1;
            let place = Rect::new(left, top, length as i32, 2);
            let touches = |other: &Rect| {
                other.top == top && other.left <= place.right() && left <= other.right()
            };
            if !taken.iter().any(touches) {
                let (paper, ink) = self.colours(position, canvas.has_colour);
                canvas.text_at(&text, left, top, ink, paper);
                taken.push(place);
            }
        }
    }
}

/// The longer name of `space` if it has fewer than `room` characters, or else a short one or none.
fn label(space: Space, room: usize) -> String {
    let [long, short] = match space {
        Space::Money(amount) => [format!("${amount}"), amount.to_string()],
        Space::Bankrupt => ["BANKRUPT", "BANK"].map(String::from),
        Space::LoseATurn => ["LOSE TURN", "LOSE"].map(String::from),
        Space::WildCard => ["WILD CARD", "WILD"].map(String::from),
        Space::Mystery => ["MYSTERY", "???"].map(String::from),
    };
    match room {
        _ if long.len() < room => long,
        _ if short.len() <= room.max(4) => short,
        _ => String::new(),
    }
}
