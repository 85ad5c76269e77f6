//! What a [`Game`](super::Game) answers to a line.

use crate::engine::{Event, Letter, Money, View, WheelEvent};
use crate::present::{Page, Voice, plain, words};
use crate::session::{PublicState, Reply, legal_lines};

/// All that followed from one line, and where the game now stands.
#[derive(Clone, Debug, Default)]
pub struct Response {
    text: String,
    prompt: Option<String>,
    events: Vec<GameEvent>,
    view: Option<GameView>,
    legal_moves: Vec<String>,
    is_refused: bool,
    quits: bool,
}

impl Response {
    /// The plain dialogue, computers' turns included. It is whole lines, without the next prompt.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What a person is asked next. It is `None` once the game is over, and after `quit`.
    pub fn prompt(&self) -> Option<&str> {
        self.prompt.as_deref()
    }

    /// What happened, in order.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// What the players see. It is `None` when no round is in play.
    pub fn view(&self) -> Option<&GameView> {
        self.view.as_ref()
    }

    /// Each move that would be taken now, as a line such as `spin` or `buy e`. Add the answer
    /// after `solve`.
    pub fn legal_moves(&self) -> &[String] {
        &self.legal_moves
    }

    /// Whether the line was refused, and so changed nothing. The [`text`](Self::text) says why.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    pub(super) fn add(&mut self, reply: &Reply) {
        self.events
            .extend(reply.events.iter().filter_map(GameEvent::new));
        self.is_refused |= reply.refusal().is_some();
        self.quits |= reply.quits();
    }

    pub(super) fn finish(self, text: &str, state: PublicState<'_>) -> Self {
        let mut prompt = Page::default();
        plain::prompt(&mut prompt, state);
        Self {
            text: text.to_owned(),
            prompt: (state.prompt.is_some() && !self.quits).then(|| prompt.text().to_owned()),
            view: state.view.cloned().map(GameView),
            legal_moves: state.view.map(legal_lines).unwrap_or_default(),
            ..self
        }
    }
}

/// Something that happened. Players are seats, counted from zero. Later releases will add kinds,
/// and whatever has no kind here is still in the [`Response::text`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameEvent {
    /// A round has started.
    #[non_exhaustive]
    RoundStarted {
        /// The puzzle's category, if players are told it.
        category: Option<String>,
    },
    /// A guess in Hangman.
    #[non_exhaustive]
    Guessed {
        /// `None` for a whole answer.
        letter: Option<Letter>,
        /// Whether it was right.
        right: bool,
    },
    /// A spin, a letter or an answer in any round of the Wheel.
    Wheel(WheelEvent),
    /// A round has ended.
    #[non_exhaustive]
    RoundEnded {
        /// The answer.
        secret: String,
        /// Who found it.
        winner: Option<usize>,
        /// What the winner banks, or what a lost bonus round would have paid.
        prize: Money,
        /// The round as it ended.
        view: Box<GameView>,
    },
    /// A game of several rounds, or between teams, has been won.
    #[non_exhaustive]
    Won {
        /// More than one is a tie.
        seats: Vec<usize>,
        /// Their money or points.
        total: u64,
    },
}

impl GameEvent {
    fn new(event: &Event) -> Option<Self> {
        Some(match event.clone() {
            Event::Started { category, .. } => Self::RoundStarted { category },
            Event::Guessed { letter, right, .. } => Self::Guessed { letter, right },
            Event::Wheel(event) => Self::Wheel(event),
            Event::FinalCall {
                seat,
                letter,
                count,
                amount,
            } => Self::Wheel(WheelEvent::Called {
                seat,
                letter,
                count,
                amount,
            }),
            Event::Ended(ending) => Self::RoundEnded {
                secret: ending.secret,
                winner: ending.winner,
                prize: ending.prize,
                view: Box::new(GameView(ending.view)),
            },
            Event::Champions { seats, total }
            | Event::TeamsWon {
                seats,
                points: total,
            } => Self::Won { seats, total },
            _ => return None,
        })
    }
}

/// What the players see of a round. It holds no secret and no seed.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView(View);

impl GameView {
    /// The round's name for people, such as `Round 2 of 3` or `Bonus round`.
    pub fn title(&self) -> String {
        words::title(self.0.segment, self.0.rounds, Voice::Written)
    }

    /// The board with `_` for each hidden letter, as [`Query::new`](crate::Query::new) takes it.
    pub fn pattern(&self) -> String {
        self.0.pattern.for_query()
    }

    /// What each cell of the board shows, or `None` if it is hidden.
    pub fn cells(&self) -> impl Iterator<Item = Option<&str>> {
        self.0.pattern.cells()
    }

    /// The letters that have been called, in alphabetical order.
    pub fn called_letters(&self) -> String {
        self.0.pattern.called().map(Letter::as_char).collect()
    }

    /// The different wrong answers of this round.
    pub fn wrong_answers(&self) -> &[String] {
        &self.0.wrong_answers
    }

    /// The puzzle's category.
    pub fn category(&self) -> Option<&str> {
        self.0.category.as_deref()
    }

    /// The clue, once it has been asked for.
    pub fn clue(&self) -> Option<&str> {
        self.0.clue.as_deref()
    }

    /// The name of each seat.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.0.players.iter().map(|player| player.name.as_str())
    }

    /// Whose move it is. In a toss-up it is nobody's until someone buzzes.
    pub fn seat(&self) -> Option<usize> {
        self.0.seat
    }

    /// Each seat's money in this round, if the round has a wheel.
    pub fn money(&self) -> Option<&[Money]> {
        self.0.detail.money()
    }

    /// What each seat has won in earlier rounds, or each team's points in Hangman.
    pub fn banks(&self) -> &[Money] {
        &self.0.banks
    }

    /// How many more wrong guesses would lose a round of Hangman, if it has lives.
    pub fn lives_left(&self) -> Option<u32> {
        self.0.detail.tally()?.lives_left()
    }
}
