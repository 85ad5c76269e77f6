//! The game's sounds, made from sine waves.

use std::f32::consts::TAU;
use std::time::Duration;

pub const SAMPLES_A_SECOND: u32 = 22_050;
/// Notes that overlap must not add up to more than the whole range.
const LOUDNESS: f32 = 0.4;
/// A note that began or ended at once would click.
const EDGE_SECONDS: f32 = 0.004;
/// The tiles' notes climb this pentatonic scale, in semitones, and stay at its top.
const SCALE: [i32; 8] = [3, 5, 7, 10, 12, 15, 17, 19];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A tick for each space that a wheel passes, as it slows to a stop.
    Spin {
        spaces: usize,
        length: Duration,
    },
    /// A note for each tile.
    Tiles {
        count: usize,
        gap: Duration,
    },
    Miss,
    Bankrupt,
    Buzzer,
    /// One of a clock's last seconds.
    Second,
    Win,
}

/// How loud each harmonic is, from the first.
type Timbre = &'static [f32];
const CHIME: Timbre = &[0.8, 0.15, 0.05];
const REED: Timbre = &[0.45, 0.25, 0.2, 0.1];

/// Times are in seconds, and pitches in semitones above 440 Hz.
#[derive(Clone, Copy)]
struct Note {
    start: f32,
    length: f32,
    pitch: i32,
    timbre: Timbre,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let tune = |pitches: &[i32], gap: f32, length, timbre| -> Vec<Note> {
            let note = |(place, &pitch)| Note {
                start: place as f32 * gap,
                length,
                pitch,
                timbre,
            };
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Spin { spaces, length } => {
                let tick = |passed: usize| {
                    let still_to_go = 1.0 - (passed as f32 + 0.5) / spaces as f32;
                    Note {
                        start: length.as_secs_f32() * (1.0 - still_to_go.sqrt()),
                        length: 0.025,
                        pitch: 19,
                        timbre: REED,
                    }
                };
                (0..spaces).map(tick).collect()
            }
            Self::Tiles { count, gap } => {
                let pitches = (0..count).map(|tile| SCALE[tile.min(SCALE.len() - 1)]);
                let gap = gap.as_secs_f32();
                tune(&pitches.collect::<Vec<_>>(), gap, 1.5 * gap, CHIME)
            }
            Self::Miss => tune(&[-9, -14], 0.14, 0.2, CHIME),
            Self::Bankrupt => tune(&[-2, -5, -8, -11, -17], 0.13, 0.24, REED),
            Self::Buzzer => tune(&[10, 10], 0.11, 0.1, REED),
            Self::Second => tune(&[12], 0.0, 0.07, CHIME),
            Self::Win => tune(&[3, 10, 7, 15, 12, 19], 0.11, 0.3, CHIME),
        }
    }
}

/// The sounds, one after another, as 16-bit samples.
pub fn samples(sounds: &[Sound]) -> Vec<i16> {
    let rate = SAMPLES_A_SECOND as f32;
    let mut wave: Vec<f32> = Vec::new();
    for sound in sounds {
        let beginning = wave.len();
        for note in sound.notes() {
            let first = beginning + (note.start * rate) as usize;
            let count = (note.length * rate) as usize;
            wave.resize(wave.len().max(first + count), 0.0);
            for (place, sample) in wave[first..][..count].iter_mut().enumerate() {
                *sample += note.at(place as f32 / rate);
            }
        }
    }
    let full = LOUDNESS * f32::from(i16::MAX);
    wave.into_iter()
        .map(|sample| (sample * full) as i16)
        .collect()
}

impl Note {
    fn at(self, time: f32) -> f32 {
        let angle = TAU * 440.0 * libm::exp2f(self.pitch as f32 / 12.0) * time;
        let harmonics = (1..).zip(self.timbre);
        let wave = harmonics.map(|(number, share)| share * libm::sinf(number as f32 * angle));
        wave.sum::<f32>() * (time / EDGE_SECONDS).min(1.0) * (1.0 - time / self.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPIN: Sound = Sound::Spin {
        spaces: 14,
        length: Duration::from_millis(2400),
    };
    const TILES: Sound = Sound::Tiles {
        count: 3,
        gap: Duration::from_millis(240),
    };

    /// The frequency of a tenth of a second, from how often the wave crosses zero.
    fn hertz(wave: &[i16], start: f32) -> usize {
        let first = (start * SAMPLES_A_SECOND as f32) as usize;
        let part = &wave[first..][..SAMPLES_A_SECOND as usize / 10];
        10 * part
            .windows(2)
            .filter(|pair| pair[0] < 0 && pair[1] >= 0)
            .count()
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_fades_out() {
        use Sound::*;
        for sound in [SPIN, TILES, Miss, Bankrupt, Buzzer, Second, Win] {
            let wave = samples(&[sound]);
            let peak = wave.iter().map(|sample| sample.unsigned_abs()).max();
            assert!(
                (6_000..30_000).contains(&peak.unwrap()),
                "{sound:?}: {peak:?}"
            );
            assert!(
                wave[0] == 0 && wave[wave.len() - 1].abs() < 100,
                "{sound:?}"
            );
            assert!(
                sound == SPIN || wave.len() < SAMPLES_A_SECOND as usize,
                "{sound:?}"
            );
        }
    }

    #[test]
    fn a_spin_ticks_once_for_each_space_and_ever_more_slowly() {
        let wave = samples(&[SPIN]);
        let is_start = |&at: &usize| wave[at] != 0 && wave[at - 20..at] == [0; 20];
        let starts: Vec<usize> = (20..wave.len()).filter(is_start).collect();
        assert_eq!(starts.len(), 14);
        assert!(starts.windows(3).all(|at| at[2] - at[1] > at[1] - at[0]));
    }

    #[test]
    fn tiles_rise_and_a_miss_falls() {
        let (tiles, miss) = (samples(&[TILES]), samples(&[Sound::Miss]));
        let heard = [0.13, 0.37, 0.61].map(|start| hertz(&tiles, start));
        for (heard, wanted) in heard.into_iter().zip([523, 587, 659]) {
            assert!(heard.abs_diff(wanted) <= 10, "{heard}");
        }
        assert!(hertz(&miss, 0.0) > hertz(&miss, 0.22));
    }
}
