//! All the runs of one program, and the facts that several checks draw from them.

use super::board::HIDDEN;
use super::counts::Counts;
use super::player::{Guidance, Plan, Run};
use super::program::State;
use super::round::{Effect, Ending, Round, Turn};
use super::unshown::{self, Unshown};
use super::verdict::Verdict;

pub struct Evidence<'a> {
    pub runs: Vec<Run<'a>>,
    pub guidance: &'a Guidance,
    pub uses_capitals: bool,
}

/// A letter of the secret that did not show when it was guessed.
pub struct UnshownLetter {
    pub is_about_case: bool,
    pub verdict: Verdict,
}

impl<'a> Evidence<'a> {
    pub fn rounds_of(&self, plans: &[Plan]) -> impl Iterator<Item = &Round<'a>> {
        let runs = self.runs.iter().filter(|run| plans.contains(&run.plan));
        runs.flat_map(|run| &run.rounds)
    }

    /// The rounds whose board was found, and in which only letters were typed.
    pub fn rounds(&self) -> impl Iterator<Item = &Round<'a>> {
        let rounds = self.rounds_of(&[Plan::Solve, Plan::Miss, Plan::OtherCase]);
        rounds.filter(|round| round.start.is_some())
    }

    pub fn has_board(&self) -> bool {
        self.rounds().next().is_some()
    }

    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.rounds().flat_map(|round| &round.turns)
    }

    /// Whether the line was typed at a prompt that is known to take guesses.
    pub fn is_taken(&self, turn: &Turn) -> bool {
        self.turns()
            .any(|it| it.effect == Effect::Hit && it.prompt == turn.prompt)
    }

    pub fn counts(&self) -> Counts<'_> {
        Counts::read(self.rounds_of(&[Plan::Solve, Plan::Miss]), |turn| {
            self.is_taken(turn)
        })
    }

    pub fn has_hung(&self) -> bool {
        let mut rounds = self.runs.iter().flat_map(|run| &run.rounds);
        rounds.any(|round| matches!(round.last_screen().state, State::Hung(_)))
    }

    pub fn unshown_letters(&self) -> impl Iterator<Item = UnshownLetter> {
        self.rounds().flat_map(move |round| {
            let turns = round.inner_turns().iter().enumerate();
            turns
                .filter(|(_, turn)| turn.effect != Effect::Repeat && self.is_taken(turn))
                .filter_map(move |(first, turn)| self.unshown_letter(round, first, turn))
        })
    }

    fn unshown_letter(
        &self,
        round: &Round<'_>,
        first: usize,
        turn: &Turn,
    ) -> Option<UnshownLetter> {
        let typed = turn.letter()?;
        let board = turn.after.as_ref().or(turn.before.as_ref())?;
        let later = round.turns.iter().enumerate().skip(first + 1);
        let mut retyped = later
            .filter(|(_, it)| it.guesses(typed))
            .filter_map(|(at, it)| Some((at, it.after.as_ref()?)));
        let (last, fuller) = retyped
            .next()
            .or(round.secret.as_ref().map(|it| (round.turns.len() - 1, it)))?;
        let (_, cell) = board
            .changes(fuller)
            .find(|&(old, new)| old == HIDDEN && turn.guesses(new))?;
        let is_mixed =
            fuller.cells.iter().any(char::is_ascii_lowercase) && cell.is_ascii_uppercase();
        let is_other_case = typed.is_ascii_uppercase() != self.uses_capitals;
        let was_retyped = round.turns[last].guesses(typed);
        let is_about_case = (!board.shows(typed)
            || (board.cells.contains(&typed) && cell != typed))
            && (was_retyped || is_other_case || (is_mixed && typed != cell));
        let mut dialogue = round.quote(first, first);
        dialogue.extend((last > first + 1).then(|| "...".to_owned()));
        dialogue.extend(round.quote(last, last).into_iter().skip(1));
        let reason = format!("{typed} does not show every {cell} in the secret");
        Some(UnshownLetter {
            is_about_case,
            verdict: Verdict::fail(reason, dialogue),
        })
    }

    fn unshown(&self, round: &Round<'_>) -> Option<Unshown> {
        let is_sure = |turn: &Turn| turn.effect == Effect::Repeat || self.is_taken(turn);
        unshown::in_round(round).filter(|_| round.turns.iter().all(is_sure))
    }

    /// Whether cells never showed, for no known reason.
    pub fn has_unexplained_cells(&self) -> bool {
        self.rounds()
            .any(|round| round.ending == Some(Ending::Stuck) && self.unshown(round).is_none())
    }

    /// Whether a turn has a message that no letter gets, and nothing else that is new.
    pub fn is_refused(&self, round: &Round<'_>, at: usize) -> bool {
        let screen = &round.turns[at].screen;
        let earlier = || round.screens().take(at + 1);
        let is_old = |line| earlier().any(|it| it.lines.contains(line));
        let is_message = |words| !self.turns().any(|it| it.screen.wordings.contains(words));
        let mut lines = screen.lines.iter().zip(&screen.wordings);
        screen.wordings.iter().any(is_message)
            && lines.all(|(line, words)| is_old(line) || is_message(words))
    }

    /// A failure, if cells of this kind never showed.
    pub fn stuck_on(&self, kind: Unshown) -> Option<Verdict> {
        let round = self.rounds().find(|it| self.unshown(it) == Some(kind))?;
        let what = match kind {
            Unshown::Letters => "letters",
            Unshown::Punctuation => "spaces or marks",
        };
        let reason = format!("{what} are still hidden after every letter has been guessed");
        Some(Verdict::fail(
            reason,
            vec![format!("| {}", round.board()?.line)],
        ))
    }
}
