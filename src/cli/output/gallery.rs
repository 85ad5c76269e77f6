//! The wheel's pictures, each decoded when it is first shown.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use crate::cli::failure::Failure;
use crate::cli::files;
use crate::engine::{Space, Wheel};
use crate::library::{self, BUILT_IN_IMAGES};
use crate::present::terminal::{Picture, stand_in};
use crate::run::Pictures;

const MAX_SIDE: usize = 4096;
/// An eighth of a picture this large still has all the detail that a terminal can show.
const LARGE_SIDE: usize = 384;

enum Source {
    BuiltIn(&'static str, &'static [u8]),
    File(PathBuf),
}

/// A picture that is decoded when it is first shown.
type LazyPicture = OnceCell<Result<Picture, Failure>>;

/// The pictures in the wheel's order, or none if they are not available.
pub struct Gallery(Vec<(Space, Source, LazyPicture)>);

impl Gallery {
    /// The pictures in `files`, or else the built-in ones if they are this wheel's.
    pub fn new(wheel: Option<&Wheel>, files: Option<Vec<PathBuf>>) -> Self {
        let built_in = |wheel: &Wheel| {
            let named = BUILT_IN_IMAGES.iter();
            let named = named.map(|&(name, bytes)| (name, Source::BuiltIn(name, bytes)));
            let (own, sources) = library::arrange(named).ok()?;
            (own == *wheel).then_some(sources)
        };
        let sources = match files {
            Some(files) => files.into_iter().map(Source::File).collect(),
            None => wheel.and_then(built_in).unwrap_or_default(),
        };
        let spaces = wheel.map_or(&[][..], Wheel::spaces).iter().zip(sources);
        Self(
            spaces
                .map(|(&space, source)| (space, source, OnceCell::new()))
                .collect(),
        )
    }

    pub fn into_pictures(self) -> Pictures {
        Box::new(move |space, position| self.get(space, position))
    }

    /// A space that has been laid over another gets a drawn picture.
    fn get(&self, space: Space, position: usize) -> Result<Option<Picture>, String> {
        let position = position % Wheel::SPACES;
        match self.0.get(position) {
            Some((own, source, picture)) if *own == space => {
                match picture.get_or_init(|| source.load()) {
                    Ok(picture) => Ok(Some(picture.clone())),
                    Err(Failure::Unusable(why)) => Err(why.clone()),
                    Err(_) => Ok(None),
                }
            }
            Some(_) => Ok(stand_in(space, position)),
            None => Ok(None),
        }
    }
}

impl Source {
    fn load(&self) -> Result<Picture, Failure> {
        match self {
            Self::BuiltIn(name, bytes) => {
                decode(bytes).map_err(|why| Failure::file(Path::new(name), why))
            }
            // Opening a named pipe would wait for ever.
            Self::File(path) if fs::metadata(path).is_ok_and(|about| !about.is_file()) => {
                Err(Failure::file(path, "it is not an ordinary file"))
            }
            Self::File(path) => decode(&files::read(path)?).map_err(|why| Failure::file(path, why)),
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let unreadable = || "it is not a JPEG that can be read".to_owned();
    let options = DecoderOptions::default()
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let open = |options| {
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers().ok()?;
        Some((decoder.output_dimensions()?, decoder))
    };
    let ((width, height), _) = open(options).ok_or_else(unreadable)?;
    let scale = match width.max(height) {
        side if side > MAX_SIDE => return Err(format!("it is over {MAX_SIDE} pixels a side")),
        LARGE_SIDE.. => Some(JpegScale::Eighth),
        _ => None,
    };
    let options = options.set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let picture = open(options.jpeg_set_scale(scale)).and_then(|((width, height), mut decoder)| {
        Picture::from_rgb(width, height, &decoder.decode().ok()?)
    });
    picture.ok_or_else(unreadable)
}
