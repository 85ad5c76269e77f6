//! `hangwheel hangman`, `wheel` and `show`: from options to a new game.

use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::console::Console;
use crate::cli::drivers::PreparedGame;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::history;
use crate::cli::options::{GameArgs, HangmanArgs, PlayOptions, ShowArgs, WheelArgs, WheelOptions};
use crate::cli::output::warn;
use crate::cli::pack_file;
use crate::engine::{Language, Programme};
use crate::library::{Filter, Library};
use crate::present::Look;
use crate::run::{Preset, RunEnd};
use crate::session::Seat;
use crate::setup::{GameKind, GameRequest, Source};

pub fn hangman(args: HangmanArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let seats = args.seats.0;
    if seats.len() > 1 && seats.iter().all(|seat| matches!(seat, Seat::Bot(_))) {
        return Err(Failure::unusable(
            "computers take turns at hangman only with a person; add --player NAME, or give one --bot",
        ));
    }
    let request = GameRequest {
        game: GameKind::Hangman,
        source: args.classic.then_some(Source::Classic),
        seats,
        lives: args.lives,
        evil: args.evil,
        picture: args.picture.unwrap_or_default(),
        rounds: args.format.rounds,
        forgiving: args.format.forgiving,
        ..GameRequest::default()
    };
    start(request, args.game, None, console)
}

pub fn wheel(args: WheelArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let request = GameRequest {
        seats: args.seats.0,
        programme: if args.tv {
            Programme::Tv
        } else {
            Programme::Plain
        },
        rounds: args.format.rounds,
        forgiving: args.format.forgiving,
        ..GameRequest::default()
    };
    start_with_wheel(request, args.wheel, args.game, console)
}

pub fn show(args: ShowArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let request = GameRequest {
        seats: args.seats.0,
        programme: Programme::Show,
        ..GameRequest::default()
    };
    start_with_wheel(request, args.wheel, args.game, console)
}

fn start_with_wheel(
    request: GameRequest,
    options: WheelOptions,
    args: GameArgs,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let own_wheel = options.images.as_deref().map(files::read_wheel);
    let (wheel, images) = own_wheel.transpose()?.unzip();
    let request = GameRequest {
        game: GameKind::Wheel,
        wheel,
        vowel_cost: Some(options.vowel_cost),
        spins: options.spins,
        ..request
    };
    start(request, args, images, console)
}

fn start(
    request: GameRequest,
    args: GameArgs,
    images: Option<Vec<PathBuf>>,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let GameArgs {
        house_rules,
        hints,
        language,
        seed,
        puzzle,
        host,
        library,
        drawing,
        reading,
        options,
    } = args;
    let read_pack = |path: &Path| {
        pack_file::read(
            path,
            &reading,
            language.and_then(Language::code),
            options.allows_questions().then_some(&mut *console),
        )
    };
    let pack = drawing.pack.as_deref().map(read_pack).transpose()?;
    // The plain dialogue and JSON are for scripts, which must ask for new rules.
    let is_for_people =
        console.input.is_terminal() && !matches!(console.look(), Look::Plain | Look::Json);
    let is_family_show = request.programme.is_own_game() && seed.is_none() && is_for_people;
    let request = GameRequest {
        house_rules: house_rules || is_family_show,
        hints,
        language,
        source: request
            .source
            .or(host.then_some(Source::Host))
            .or((drawing.draw || library.is_some()).then_some(Source::Draw)),
        library,
        given: puzzle,
        pack: pack.map(|pack| pack.pool),
        filter: Filter {
            category: drawing.category,
            difficulty: drawing.difficulty,
        },
        in_order: drawing.in_order,
        ..request
    };
    let mut game = prepare(request, seed, console)?;
    game.images = images;
    play_and_remember(game, &options, console)
}

/// Draws the puzzles of a new game. The request's own seed gives way to the one that the user
/// chose, or to a random one.
///
/// # Errors
///
/// Fails if the request makes no game.
pub fn prepare(
    mut request: GameRequest,
    seed: Option<i64>,
    console: &Console,
) -> Result<PreparedGame, Failure> {
    request.seed = seed.map_or_else(random_seed, Ok)?;
    let at_terminal = console.input.is_terminal();
    if at_terminal && seed.is_none() {
        request.library.get_or_insert(Library::Second);
        request.times_seen =
            (!request.in_order).then(|| history::times_seen(request.pack.is_none()));
    }
    let listed = request.listed();
    let settings = request.resolve().map_err(Failure::unusable)?;
    if (1..settings.rules.puzzles_certainly_needed()).contains(&listed) {
        warn("the game needs more puzzles than were given; the rest are drawn from the library");
    }
    let mut game = PreparedGame::new(settings);
    // The seed alone would not bring back puzzles that the history helped to draw.
    game.offers_seed = seed.is_none() && !at_terminal;
    Ok(game)
}

/// Plays an ordinary game, and keeps it in the history if it is at a terminal.
pub fn play_and_remember(
    game: PreparedGame,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let preset = match console.input.is_terminal() && game.session.settings().preset.is_none() {
        true => Preset::recorded(game.session.settings(), history::today()),
        false => Preset::Unrecorded,
    };
    game.play(preset, options, console)
}

/// # Errors
///
/// Fails if the system has no source of randomness.
pub fn random_seed() -> Result<i64, Failure> {
    SysRng
        .try_next_u64()
        .map(u64::cast_signed)
        .map_err(|error| {
            Failure::unusable(format_args!(
                "cannot get a random seed ({error}); give --seed"
            ))
        })
}
