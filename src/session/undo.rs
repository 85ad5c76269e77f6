//! What `undo` needs to remember: one copy of the game, and the lines that have been played since.
//!
//! A move is taken back by playing the lines before it again, so nothing can be left out of it.

/// `Game` is all that a line can change.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct UndoLog<Game> {
    /// The game before the first move that can be taken back.
    start: Game,
    lines: Vec<String>,
    /// The place in `lines` of the last move that a person made.
    last_move: usize,
}

impl<Game> UndoLog<Game> {
    pub fn new(start: Game) -> Self {
        Self {
            start,
            lines: Vec::new(),
            last_move: 0,
        }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn add_move(&mut self, line: &str) {
        self.last_move = self.lines.len();
        self.add_other(line);
    }

    /// Adds a line that is taken back only with the move before it, as a computer's is.
    pub fn add_other(&mut self, line: &str) {
        self.lines.push(line.to_owned());
    }

    /// The copy of the game, and the lines from there to a person's last move, which ends them.
    pub fn up_to_last_move(mut self) -> (Game, Vec<String>) {
        self.lines.truncate(self.last_move + 1);
        (self.start, self.lines)
    }
}
