//! A wheel, read from the names of its pictures.

use crate::engine::{Space, Wheel, WheelError};
use crate::text::clean;

/// The name and the bytes of each picture in `images/`.
pub static BUILT_IN_IMAGES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/images.rs"));

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ImagesError {
    #[error(
        "no image has the number {0}; the wheel needs files named like {0}_500.jpg, from 1 to 24"
    )]
    Missing(usize),
    #[error("two images have the number {0}: {1} and {2}")]
    Doubled(usize, String, String),
    #[error("{0}: the spaces are numbered from 1 to 24")]
    OffTheWheel(String),
    #[error("{0}: {1}")]
    Label(String, WheelError),
    #[error(transparent)]
    Wheel(#[from] WheelError),
}

/// The wheel that the named files make, and the files in its order. Other names are ignored.
pub fn arrange<N: AsRef<str>, T>(
    files: impl IntoIterator<Item = (N, T)>,
) -> Result<(Wheel, Vec<T>), ImagesError> {
    let mut slots: [Option<(N, Space, T)>; Wheel::SPACES] = Default::default();
    for (name, file) in files {
        let Some((number, label)) = split_name(name.as_ref()) else {
            continue;
        };
        let shown = || clean(name.as_ref()).into_owned();
        let space = match Space::from_label(label) {
            Ok(space) => space,
            Err(WheelError::UnknownLabel) => continue,
            Err(error) => return Err(ImagesError::Label(shown(), error)),
        };
        let number = number
            .parse()
            .ok()
            .filter(|n| (1..=Wheel::SPACES).contains(n));
        let number = number.ok_or_else(|| ImagesError::OffTheWheel(shown()))?;
        if let Some((other, ..)) = &slots[number - 1] {
            return Err(ImagesError::Doubled(
                number,
                clean(other.as_ref()).into(),
                shown(),
            ));
        }
        slots[number - 1] = Some((name, space, file));
    }
    let filled = (1..).zip(slots).map(|(number, slot)| match slot {
        Some((_, space, file)) => Ok((space, file)),
        None => Err(ImagesError::Missing(number)),
    });
    let (spaces, files) = filled.collect::<Result<_, _>>()?;
    Ok((Wheel::new(spaces)?, files))
}

/// The digits and the label of `NUMBER_LABEL.jpg`.
fn split_name(name: &str) -> Option<(&str, &str)> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (number, label) = stem.split_once('_')?;
    let is_jpeg = ["jpg", "jpeg"]
        .iter()
        .any(|own| own.eq_ignore_ascii_case(extension));
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_jpeg && is_number).then_some((number, label))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A wheel of `filler` from 3 on, with `extra` files.
    fn wheel(filler: &str, extra: &[&str]) -> Result<Wheel, String> {
        let names = (3..=24).map(|number| format!("{number}_{filler}.jpg"));
        let names = names.chain(extra.iter().map(|name| name.to_string()));
        let arranged = arrange(names.map(|name| (name, ())));
        arranged
            .map(|(wheel, _)| wheel)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn case_padding_and_other_files_make_no_difference() {
        let names = [
            "02_BANKRUPT.JPEG",
            "001_loseaturn.Jpg",
            "._1_500.jpg",
            "1_copy.jpg",
            "1_5.png",
        ];
        let wheel = wheel("1000000000", &names).unwrap();
        let wanted = [
            Space::LoseATurn,
            Space::Bankrupt,
            Space::Money(1_000_000_000),
        ];
        assert_eq!(wheel.spaces()[..3], wanted);
    }

    #[test]
    fn each_fault_is_named() {
        for (filler, extra, message) in [
            ("5", &["1_5.jpg"][..], "no image has the number 2;"),
            (
                "5",
                &["1_5.jpg", "01_6.jpg"],
                "two images have the number 1: 1_5.jpg and 01_6.jpg",
            ),
            ("5", &["25_5.jpg"], "25_5.jpg: the spaces are numbered"),
            ("5", &["0_5.jpg"], "0_5.jpg: the spaces are numbered"),
            (
                "5",
                &["1_1000000001.jpg"],
                "1_1000000001.jpg: a space may be worth at most",
            ),
            (
                "bankrupt",
                &["1_0.jpg", "2_loseATurn.jpg"],
                "the wheel has no money on it",
            ),
        ] {
            let error = wheel(filler, extra).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
