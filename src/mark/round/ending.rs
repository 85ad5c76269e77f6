//! Decides whether a turn ends its round, and how.

use super::{Effect, Ending, Round, Turn};
use crate::mark::board::{self, Board};
use crate::mark::program::State;
use crate::mark::wording::{AGAIN, LOSS, OVER, QUESTION, WIN, has};

/// How many more letters a full board must ask for, to show that it never ends.
const ENDLESS_TURNS: usize = 2;

impl Round<'_> {
    /// How the round ends with this turn, if it does, and its secret if that is then known.
    pub(super) fn judge_ending(
        &self,
        before: &Board,
        turn: &Turn,
    ) -> (Option<Ending>, Option<Board>) {
        let board = turn.after.as_ref().unwrap_or(before);
        let new_lines = self.new_lines(turn);
        let news = new_lines.join("\n");
        let state = &turn.screen.state;
        let stops = *state != State::Waiting || has(&news, AGAIN) || has(&news, OVER);
        let is_reset = board.hidden() == board.cells.len() && before.hidden() < board.hidden();
        let board = if is_reset { before } else { board };
        let printed = self.printed_secret(board, turn, &new_lines);
        if state.is_broken() {
            return (Some(Ending::Broken), printed);
        } else if board.hidden() == 0 {
            return (
                self.ending_when_full(before, turn, stops),
                printed.or(Some(board.clone())),
            );
        }
        let is_late = |(_, new): &(char, char)| {
            self.unseen_turns()
                .any(|earlier| earlier.guesses(*new) && !turn.guesses(*new))
        };
        let (says_won, says_lost) = (has(&news, WIN), has(&news, LOSS));
        let always_shows = self
            .turns
            .iter()
            .all(|turn| turn.after.is_some() || turn.effect == Effect::NotALetter)
            && self.count(Effect::Miss) > 0;
        // The secret's own question mark or hyphen looks hidden even when the secret is printed.
        let may_be_secret = "?-".contains(board.mask)
            && turn.effect == Effect::Hit
            && board.hidden() * 4 <= board.cells.len()
            && !self.is_usual(before, board);
        let is_over = match &turn.after {
            _ if stops => true,
            Some(_) if is_reset => !news.is_empty() || board.label.is_empty(),
            Some(after) => may_be_secret || (says_won && after.hidden() <= 2),
            None if matches!(turn.effect, Effect::Repeat | Effect::NotALetter) => false,
            None => {
                printed.is_some()
                    || says_won
                    || always_shows
                    || (!before.label.is_empty() && self.has_new_board(before, turn))
            }
        };
        if !is_over {
            let is_lost_track = turn.changes().iter().any(is_late) || has(&news, QUESTION);
            return (is_lost_track.then_some(Ending::Unclear), None);
        }
        let was_typed = |letter| self.has_guessed(letter) || turn.guesses(letter);
        let changes = printed.iter().flat_map(|secret| board.changes(secret));
        let left: Vec<_> = changes.map(|(_, new)| new).collect();
        let is_mostly_hidden = board.hidden() > 2 && board.hidden() * 2 > board.cells.len();
        let is_found = left.iter().all(|&c| turn.guesses(c) || !c.is_alphabetic())
            && (says_won || may_be_secret || left.iter().any(|&c| turn.guesses(c)));

        let still_hides = printed.is_none() && turn.after.is_some() && !is_reset && !may_be_secret;
        let is_untried = |&c: &char| c.is_ascii_alphabetic() && !was_typed(c);
        let ending = if left.iter().any(is_untried) {
            Ending::Early
        } else if is_found && !says_lost && !is_mostly_hidden && !still_hides {
            Ending::Won
        } else if printed.is_none() && !says_won && (says_lost || (stops && is_mostly_hidden)) {
            Ending::Early
        } else {
            Ending::Unclear
        };
        // A program may say that the word is found without printing it.
        let is_implied = ending == Ending::Won && turn.after.is_none();
        let last_letter = turn.letter().filter(|_| is_implied);
        let filled = last_letter.map(|letter| board.filled_with(letter));
        (Some(ending), printed.or(filled))
    }

    fn has_new_board(&self, before: &Board, turn: &Turn) -> bool {
        let boards = board::candidates(&turn.screen.lines, self.pattern);
        boards
            .iter()
            .any(|it| it.mask == before.mask && it.label == before.label)
    }

    fn ending_when_full(&self, before: &Board, turn: &Turn, stops: bool) -> Option<Ending> {
        let is_full = |turn: &&Turn| turn.after.as_ref().is_some_and(|board| board.hidden() == 0);
        let full_turns = self.turns.iter().filter(is_full).count();
        let goes_on = !stops
            && turn.screen.prompt() == turn.prompt
            && !self.has_new_board(before, turn)
            && (turn.after.as_ref()).is_some_and(|it| {
                self.is_usual(before, it) && it.line.matches(it.mask).count() < 2
            });
        match (goes_on, full_turns) {
            (true, ENDLESS_TURNS) => Some(Ending::Endless),
            (true, _) => None,
            (false, 0) => Some(Ending::Won),
            (false, _) => Some(Ending::Unclear),
        }
    }

    /// The secret in the turn's new lines, if enough of the board shows to be sure of it.
    fn printed_secret(&self, board: &Board, turn: &Turn, new_lines: &[&str]) -> Option<Board> {
        let shown = board.cells.len() - board.hidden();
        if shown < 3.min(board.cells.len() - 1) || shown < board.hidden() {
            return None;
        }
        let oddities = |secret: &Board| {
            let is_odd = |&(_, c): &(char, char)| {
                !turn.guesses(c) && (!c.is_alphabetic() || self.has_guessed(c))
            };
            board.changes(secret).filter(is_odd).count()
        };
        let lines = new_lines
            .iter()
            .filter(|line| board.hidden() == 0 || **line != board.line);
        let secrets = lines.flat_map(|line| board.solutions(line));
        // The board itself, with its masks, is no solution.
        let is_board = |it: &Board| board.changes(it).any(|(_, c)| c == board.mask);
        secrets.filter(|it| !is_board(it)).min_by_key(oddities)
    }
}
