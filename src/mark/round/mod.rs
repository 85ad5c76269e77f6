//! Follows one round of a program: finds its board, and sees how the round ends.

mod ending;

use std::cmp::Reverse;

use super::board::{self, Board, BoardPattern, HIDDEN, same_letter};
use super::program::State;
use super::screen::Screen;
use super::wording::{GUESS, NAME, OVER, WRONG, has};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Hit,
    Miss,
    /// The letter had been typed before, in either case, or showed from the start.
    Repeat,
    NotALetter,
}

pub struct Turn {
    pub typed: String,
    pub prompt: Vec<String>,
    pub screen: Screen,
    /// The board as it was last seen before this turn, and as this turn shows it.
    pub before: Option<Board>,
    pub after: Option<Board>,
    pub effect: Effect,
}

impl Turn {
    pub fn letter(&self) -> Option<char> {
        self.typed.parse().ok().filter(char::is_ascii_alphabetic)
    }

    pub fn guesses(&self, letter: char) -> bool {
        self.letter().is_some_and(|own| same_letter(own, letter))
    }

    pub fn changes(&self) -> Vec<(char, char)> {
        let boards = self.before.as_ref().zip(self.after.as_ref());
        boards.map_or(Vec::new(), |(old, new)| old.changes(new).collect())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// It ended with letters still to find.
    Early,
    /// It crashed, hung or flooded.
    Broken,
    /// The board is full, and the program still asks for letters.
    Endless,
    /// Every letter has been typed in both cases, and cells are still hidden.
    Stuck,
    Unclear,
}

pub struct Round<'a> {
    pattern: Option<&'a BoardPattern>,
    pub opening: Screen,
    pub turns: Vec<Turn>,
    /// The board before any guess, once it has been found.
    pub start: Option<Board>,
    /// Whether `turns` are sure to hold every guess of the round.
    pub is_whole: bool,
    pub secret: Option<Board>,
    pub ending: Option<Ending>,
}

impl<'a> Round<'a> {
    pub fn new(opening: Screen, pattern: Option<&'a BoardPattern>) -> Self {
        Self {
            pattern,
            opening,
            turns: Vec::new(),
            start: None,
            is_whole: true,
            secret: None,
            ending: None,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        let mut seen = self.turns.iter().filter_map(|turn| turn.after.as_ref());
        seen.next_back().or(self.start.as_ref())
    }

    /// The board as [`Board::text`] gives it. Some programs space masks and letters differently,
    /// so the breaks are taken from the start.
    pub fn text(&self) -> Option<String> {
        let mut board = self.start.clone()?;
        board.cells.clone_from(&self.board()?.cells);
        Some(board.text())
    }

    pub fn count(&self, effect: Effect) -> usize {
        self.turns.iter().filter(|it| it.effect == effect).count()
    }

    pub fn has_guessed(&self, letter: char) -> bool {
        self.turns.iter().any(|turn| turn.guesses(letter))
    }

    /// Whether the program is known to have ended the round, rightly or not.
    pub fn is_finished(&self) -> bool {
        matches!(self.ending, Some(Ending::Won | Ending::Early))
    }

    pub fn called(&self) -> String {
        self.turns.iter().filter_map(Turn::letter).collect()
    }

    /// Whether the board so far is what `other` would have shown for the same guesses.
    pub fn could_be(&self, other: &Board) -> bool {
        let called = self.called().to_lowercase();
        let is_uncalled =
            |(old, new): (char, char)| old == HIDDEN && !called.contains(new.to_ascii_lowercase());
        (self.board()).is_some_and(|it| {
            it.cells.len() == other.cells.len() && it.changes(other).all(is_uncalled)
        })
    }

    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        std::iter::once(&self.opening).chain(self.turns.iter().map(|turn| &turn.screen))
    }

    pub fn last_screen(&self) -> &Screen {
        self.turns.last().map_or(&self.opening, |turn| &turn.screen)
    }

    /// The turns that are known to be inside the round, since its board showed again later.
    pub fn inner_turns(&self) -> &[Turn] {
        let is_won = self.ending == Some(Ending::Won);
        let last = (self.turns.iter()).rposition(|turn| is_won || turn.after.is_some());
        &self.turns[..last.unwrap_or(0)]
    }

    /// The board before turn `first`, and the dialogue from there to turn `last`.
    pub fn quote(&self, first: usize, last: usize) -> Vec<String> {
        let board = self.turns[first].before.iter();
        let mut lines: Vec<_> = board.map(|board| format!("| {}", board.line)).collect();
        for turn in &self.turns[first..=last] {
            lines.push(format!("> {}", turn.typed));
            lines.extend(turn.screen.quoted(turn.after.as_ref()));
        }
        lines
    }

    /// The last turn, if there is one, as [`Self::quote`] gives it.
    pub fn quote_last(&self) -> Vec<String> {
        let last = self.turns.len().checked_sub(1);
        last.map_or(Vec::new(), |last| self.quote(last, last))
    }

    pub fn add(&mut self, typed: String, screen: Screen) {
        let is_repeat = |letter| {
            self.has_guessed(letter) || self.board().is_some_and(|board| board.shows(letter))
        };
        let asks_again =
            |last: &&Turn| last.effect == Effect::NotALetter && has(last.screen.last_line(), GUESS);
        let retry = self.turns.last().filter(asks_again);
        let mut turn = Turn {
            prompt: retry.map_or(self.last_screen().prompt(), |last| last.prompt.clone()),
            before: self.board().cloned(),
            after: None,
            effect: Effect::NotALetter,
            typed,
            screen,
        };
        turn.after = (turn.before.as_ref()).and_then(|board| self.read_board(board, &turn));
        turn.effect = match turn.letter() {
            None => Effect::NotALetter,
            Some(letter) if is_repeat(letter) => Effect::Repeat,
            Some(letter) if turn.after.as_ref().is_some_and(|it| it.shows(letter)) => Effect::Hit,
            Some(_) => Effect::Miss,
        };
        match &turn.before {
            Some(before) => {
                (self.ending, self.secret) = self.judge_ending(before, &turn);
                self.turns.push(turn);
            }
            None => self.look_for_board(turn),
        }
    }

    /// The board is whichever row of masks comes back with the typed letter in it.
    fn look_for_board(&mut self, turn: Turn) {
        let screens = self.screens().enumerate();
        let candidates = screens.flat_map(|(seen, screen)| {
            let boards = board::candidates(&screen.lines, self.pattern);
            boards.into_iter().map(move |board| (seen, board))
        });
        let candidates: Vec<_> = candidates.collect();
        let changed = candidates.iter().filter_map(|(seen, board)| {
            let later = self.read_board(board, &turn)?;
            let strays = board.changes(&later).filter(|&(_, new)| !turn.guesses(new));
            let faults = strays.count();
            let is_hit = board.changes(&later).count() > faults && later.hidden() > 0;
            // A row of wrong guesses fills in too.
            (is_hit && !has(&later.label, WRONG)).then_some((faults, *seen, board))
        });
        let best =
            changed.min_by_key(|&(faults, seen, board)| (faults, Reverse(board.cells.len()), seen));
        let Some((_, seen, board)) = best else {
            let was_asked = !candidates.is_empty() && has(self.last_screen().last_line(), GUESS);
            self.ending = match &turn.screen.state {
                State::Waiting => {
                    has(&self.new_lines(&turn).join("\n"), OVER).then_some(Ending::Unclear)
                }
                state if state.is_broken() && was_asked => Some(Ending::Broken),
                _ => Some(Ending::Unclear),
            };
            return self.turns.push(turn);
        };
        let mut turns = std::mem::take(&mut self.turns);
        let mut start = board.clone();
        for cell in &mut start.cells {
            if turns[..seen].iter().any(|turn| turn.guesses(*cell)) {
                *cell = HIDDEN;
            }
        }
        // Letters typed at other prompts before the board showed were a name or a menu's choice.
        let is_preamble = |it: &&Turn| {
            it.prompt != turn.prompt && !it.letter().is_some_and(|letter| board.shows(letter))
        };
        let preamble = turns[..seen].iter().take_while(is_preamble).count();
        if seen > preamble + 1 && start.cells == board.cells {
            // A board that first shows so late may be that of another round.
            (self.turns, self.ending) = (turns, Some(Ending::Unclear));
            return;
        }
        self.is_whole = preamble == 0 || (preamble == 1 && has(self.opening.last_line(), NAME));
        for turn in turns.drain(..preamble) {
            self.opening.lines.extend(turn.screen.lines);
            self.opening.wordings.extend(turn.screen.wordings);
        }
        self.start = Some(start);
        for turn in turns.into_iter().chain([turn]) {
            if self.ending.is_none() {
                self.add(turn.typed, turn.screen);
            }
        }
    }

    /// The lines of a turn whose wording has not come before in this round.
    fn new_lines<'t>(&self, turn: &'t Turn) -> Vec<&'t str> {
        // The opening may hold the end of the last round, which this one's end will repeat.
        let earlier = || self.screens().skip(usize::from(!self.turns.is_empty()));
        let is_new = |words| !earlier().any(|old| old.wordings.contains(words));
        let lines = turn.screen.lines.iter().zip(&turn.screen.wordings);
        let new = lines.filter(|(_, words)| is_new(*words));
        new.map(|(line, _)| line.as_str()).collect()
    }

    fn is_usual(&self, before: &Board, board: &Board) -> bool {
        let seen = self.turns.iter().filter_map(|turn| turn.after.as_ref());
        seen.chain([before]).any(|seen| seen.looks_like(board))
    }

    /// The turns since the board was last seen.
    fn unseen_turns(&self) -> impl Iterator<Item = &Turn> {
        let is_found = self.start.is_some();
        (self.turns.iter().rev()).take_while(move |turn| is_found && turn.after.is_none())
    }

    /// The stretch of the turn's screen that is likeliest to be the board which follows `before`.
    fn read_board(&self, before: &Board, turn: &Turn) -> Option<Board> {
        let typed: String = self
            .unseen_turns()
            .chain([turn])
            .map(|it| it.typed.to_lowercase())
            .collect();
        let is_due =
            |(old, new): (char, char)| old == HIDDEN && typed.contains(new.to_ascii_lowercase());
        let rank = |board: &Board| {
            let changes = before.changes(board).count();
            let is_usual = self.is_usual(before, board);
            match (before.changes(board).all(is_due), board.hidden()) {
                (true, 1..) if changes > 0 => Some(0),
                // A word of the prompt can fit the board by chance.
                (true, 0) if is_usual || self.new_lines(turn).contains(&&*board.line) => Some(1),
                (true, 1..) => Some(2),
                (false, 1..) if is_usual && changes * 2 <= before.cells.len() + 1 => Some(3),
                _ => None,
            }
        };
        let boards = before.later_states(&turn.screen.lines, self.pattern);
        let possible = boards.into_iter().filter(|board| rank(board).is_some());
        possible.min_by_key(|board| (rank(board), !self.is_usual(before, board)))
    }
}
