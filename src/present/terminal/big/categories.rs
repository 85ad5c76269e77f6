//! The bonus round's categories, each after the number that chooses it.

use super::canvas::{BLUE, Canvas};
use crate::engine::View;
use crate::present::terminal::font::Font;
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};

pub fn draw(canvas: &mut Canvas, view: &View, area: Rect) {
    let names = view.detail.categories();
    let pitch = (area.height / names.len().max(1) as i32) & !1;
    let height = match pitch {
        10.. => pitch - 2,
        _ => (pitch - 1).max(2),
    };
    let in_capitals = |name: &String| view.pattern.language().capitals(name);
    let capitals: Vec<String> = names.iter().map(in_capitals).collect();

    let mut rest = area.centre(area.width - 2, pitch * names.len() as i32);
    rest.top &= !1;
    let large = Font::fitting_all(&capitals, rest.width - height - 2, height - 2);
    for (place, name) in names.iter().enumerate() {
        let mut bar = rest.take_top(pitch).take_top(height);
        let number = bar.take_left(height.max(3));
        canvas.fill(number, GOLD);
        canvas.label(&(place + 1).to_string(), number, BLACK, GOLD);
        canvas.fill(bar, BLUE);
        match &large {
            Some((font, written)) => canvas.write(*font, &written[place], bar, WHITE),
            None => canvas.text(name, bar, WHITE, BLUE),
        }
    }
}
