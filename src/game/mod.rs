//! A whole game for a Rust program to play: the same session and loop as the command line's.

mod options;
mod response;

use std::convert::Infallible;
use std::fmt;

pub use options::{GameError, GameOptions};
pub use response::{GameEvent, GameView, Response};

use crate::bots;
use crate::present::{Page, plain};
use crate::session::{self, Entry, FrontEnd, Origin, Reply, Session, Supply};
use crate::text::{clean, spell_out};
use crate::transcript::{SavedGame, TranscriptError};

/// A whole game. It takes the lines that a player would type, draws its own puzzles and moves for
/// the computer players. It does no I/O, so `save FILE` writes nothing: keep
/// [`transcript`](Self::transcript) instead.
///
/// ```
/// use hangwheel::{Game, GameOptions, Puzzle};
///
/// let options = GameOptions::wheel(100).player("Red").puzzle(Puzzle::new("Hello, World!")?);
/// let (mut game, opening) = Game::new(options)?;
/// assert_eq!(opening.legal_moves(), ["spin", "solve"]);
/// assert_eq!(game.play("spin").text(), "The wheel stops on $900.\n");
///
/// let (mut game, _) = Game::resume(&game.transcript())?;
/// let response = game.play("guess l");
/// assert_eq!(response.view().unwrap().pattern(), "__ll_, ___l_!");
/// assert_eq!(response.prompt(), Some("Red, spin, buy or solve: "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game {
    session: Session,
    saved: SavedGame,
}

impl Game {
    /// Starts a game, and plays up to the first line that a person must give.
    ///
    /// # Errors
    /// An option is invalid, past a limit, or matches no puzzle.
    pub fn new(options: GameOptions) -> Result<(Self, Response), GameError> {
        let (session, opening) = Session::start(options.into_settings()?);
        Ok(Self::open(session, SavedGame::default(), &opening))
    }

    /// Goes on with a game that was saved here or by the `hangwheel` program.
    ///
    /// # Errors
    /// The transcript is damaged, or has a move that does not fit its game.
    pub fn resume(transcript: &str) -> Result<(Self, Response), TranscriptError> {
        let restored = SavedGame::restore(transcript.as_bytes())?;
        Ok(Self::open(
            restored.session,
            restored.saved,
            &Reply::board(),
        ))
    }

    fn open(session: Session, saved: SavedGame, opening: &Reply) -> (Self, Response) {
        let mut game = Self { session, saved };
        let response = game.run(Some(opening), None);
        (game, response)
    }

    /// Plays one line, and then any computer moves that follow from it. A blank line does nothing.
    pub fn play(&mut self, line: &str) -> Response {
        let line = spell_out(&clean(line)).into_owned();
        self.run(None, Some(line).filter(|line| !line.is_empty()))
    }

    fn run(&mut self, opening: Option<&Reply>, line: Option<String>) -> Response {
        let mut collector = OneLine {
            line,
            saved: &mut self.saved,
            page: Page::default(),
            response: Response::default(),
        };
        if let Some(opening) = opening {
            collector.add(&self.session, opening);
        }
        let Ok(_) = session::play(&mut self.session, &mut collector);
        collector
            .response
            .finish(collector.page.text(), self.session.public())
    }

    /// Whether the last round has ended.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// The game so far, for [`resume`](Self::resume) or [`replay`](crate::replay). It holds the
    /// secrets.
    pub fn transcript(&self) -> String {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        _ = self.saved.write(self.session.settings(), &mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Leaves the secrets out.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").finish_non_exhaustive()
    }
}

/// The front end that feeds one line and gathers all that follows.
struct OneLine<'a> {
    line: Option<String>,
    saved: &'a mut SavedGame,
    page: Page,
    response: Response,
}

impl OneLine<'_> {
    fn add(&mut self, session: &Session, reply: &Reply) {
        plain::reply(&mut self.page, session.public(), reply);
        self.response.add(reply);
    }
}

impl FrontEnd for OneLine<'_> {
    type Error = Infallible;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<Supply, Infallible> {
        let Some(question) = session.question() else {
            line.extend(self.line.take());
            return Ok(Supply::of(line));
        };
        *line = bots::decide(&question).to_string();
        if session.prompt().is_some() {
            plain::prompt(&mut self.page, session.public());
            plain::echo(&mut self.page, Entry { origin, text: line });
        }
        // A refused decision would only be made again.
        Ok(match self.response.is_refused() {
            true => Supply::Nothing,
            false => Supply::Line,
        })
    }

    fn show(
        &mut self,
        session: &Session,
        entry: Entry<'_>,
        reply: &Reply,
    ) -> Result<(), Infallible> {
        self.saved.keep(entry, reply);
        self.add(session, reply);
        Ok(())
    }
}
