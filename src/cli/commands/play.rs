//! `hangwheel hangman`, `wheel` and `show`: from options to a new game.

use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::input::Input;
use crate::cli::live::PreparedGame;
use crate::cli::options::{GameArgs, HangmanArgs, ShowArgs, WheelArgs, WheelOptions};
use crate::cli::output::warn;
use crate::cli::pack_file;
use crate::cli::save::autosave::Autosave;
use crate::engine::{Language, Programme};
use crate::library::Filter;
use crate::session::{Seat, Session};
use crate::setup::{GameKind, GameRequest, Source};
use crate::transcript::SavedGame;

pub fn hangman(args: HangmanArgs, input: Option<Input>) -> Result<(), Failure> {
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
    start(request, args.game, None, input)
}

pub fn wheel(args: WheelArgs, input: Option<Input>) -> Result<(), Failure> {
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
    start_with_wheel(request, args.wheel, args.game, input)
}

pub fn show(args: ShowArgs, input: Option<Input>) -> Result<(), Failure> {
    let request = GameRequest {
        seats: args.seats.0,
        programme: Programme::Show,
        ..GameRequest::default()
    };
    start_with_wheel(request, args.wheel, args.game, input)
}

fn start_with_wheel(
    request: GameRequest,
    options: WheelOptions,
    args: GameArgs,
    input: Option<Input>,
) -> Result<(), Failure> {
    let own_wheel = options.images.as_deref().map(files::read_wheel);
    let (wheel, images) = own_wheel.transpose()?.unzip();
    let request = GameRequest {
        game: GameKind::Wheel,
        wheel,
        vowel_cost: Some(options.vowel_cost),
        spins: options.spins,
        ..request
    };
    start(request, args, images, input)
}

fn start(
    request: GameRequest,
    args: GameArgs,
    images: Option<Vec<PathBuf>>,
    input: Option<Input>,
) -> Result<(), Failure> {
    let GameArgs {
        hints,
        language,
        seed: chosen,
        puzzle,
        host,
        drawing,
        reading,
        options,
    } = args;
    let random = || SysRng.try_next_u64().map(u64::cast_signed);
    let seed = chosen.map_or_else(random, Ok).map_err(|error| {
        Failure::unusable(format_args!(
            "cannot get a random seed ({error}); give --seed"
        ))
    })?;
    let mut console = Console::open(&options, input)?;
    let read_pack = |path: &Path| {
        pack_file::read(
            path,
            &reading,
            language.and_then(Language::code),
            Some(&mut console),
        )
    };
    let pack = drawing.pack.as_deref().map(read_pack).transpose()?;
    let request = GameRequest {
        seed,
        hints,
        language,
        source: request
            .source
            .or(host.then_some(Source::Host))
            .or(drawing.draw.then_some(Source::Draw)),
        given: puzzle,
        pack: pack.map(|pack| pack.pool),
        filter: Filter {
            category: drawing.category,
            difficulty: drawing.difficulty,
        },
        in_order: drawing.in_order,
        ..request
    };
    let listed = request.listed();
    let settings = request.resolve().map_err(Failure::unusable)?;
    if (1..settings.rules.puzzles_certainly_needed()).contains(&listed) {
        warn("the game needs more puzzles than were given; the rest are drawn from the library");
    }
    let (session, opening) = Session::start(settings);
    let game = PreparedGame {
        session,
        saved: SavedGame::default(),
        opening,
        autosave: Autosave::default(),
        images,
        seed_is_known: chosen.is_some(),
    };
    game.play(&options, &mut console, Vec::new()).map(drop)
}
