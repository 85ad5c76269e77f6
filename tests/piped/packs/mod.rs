//! `hangwheel puzzles FILE` on lists as people save them.

#[cfg(unix)]
mod choosing;
mod files;
mod json;
mod kinds;
mod kvtml;
mod lists;
mod output;
mod tables;
mod workbooks;

use crate::common;
use std::fs;
use std::path::Path;

/// What the program made of a file.
#[derive(Debug)]
struct Reading {
    /// `category|puzzle|clue` for each puzzle.
    rows: Vec<String>,
    stderr: String,
    status: i32,
}

fn read_with(file: impl AsRef<[u8]>, options: &[&str]) -> Reading {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), file).unwrap();
    let args = format!(
        "puzzles pack {}",
        shlex::try_join(options.iter().copied()).unwrap()
    );
    let run = common::run_in(folder.path(), &args, "");
    Reading {
        rows: run
            .stdout
            .lines()
            .map(|row| row.replace('\t', "|"))
            .collect(),
        stderr: run.stderr,
        status: run.status,
    }
}

fn read(file: impl AsRef<[u8]>) -> Reading {
    read_with(file, &[])
}

impl Reading {
    #[track_caller]
    fn gives(self, rows: &[&str]) -> Self {
        assert_eq!(self.rows, rows, "{}", self.stderr);
        assert_eq!(self.status, 0);
        self
    }

    /// Puzzles without a category or a clue.
    #[track_caller]
    fn lists(self, puzzles: &[&str]) -> Self {
        let rows: Vec<_> = puzzles.iter().map(|puzzle| format!("|{puzzle}|")).collect();
        self.gives(&rows.iter().map(String::as_str).collect::<Vec<_>>())
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{self:?}");
        self
    }

    #[track_caller]
    fn quietly(self) {
        let plural = if self.rows.len() == 1 { "" } else { "s" };
        assert_eq!(self.stderr, format!("{} puzzle{plural}\n", self.rows.len()));
    }

    #[track_caller]
    fn fails(self, words: &str) {
        assert_eq!((self.status, self.rows.len()), (2, 0), "{self:?}");
        self.says(words);
    }
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn saved_again(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").into(),
        text.replace('è', "e\u{300}").into(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn every_format_reads_the_same_however_it_is_saved() {
    let samples = [
        ("header.csv", None, true),
        ("semicolons.csv", None, true),
        ("tabs.tsv", None, true),
        ("bars.md", None, true),
        ("objects.json", None, true),
        ("lines.jsonl", None, true),
        ("map.json", None, false),
        ("colons.txt", None, false),
        ("list.txt", Some(""), false),
        ("hints.kvtml", Some("This & That"), true),
    ];
    let expected = fixture("expected.tsv");
    for (name, category, has_clues) in samples {
        let rows = expected.lines().map(|row| {
            let cells: Vec<_> = row.split('\t').collect();
            let clue = if has_clues { cells[2] } else { "" };
            format!("{}|{}|{clue}", category.unwrap_or(cells[0]), cells[1])
        });
        let rows: Vec<_> = rows.collect();
        for (way, bytes) in saved_again(&fixture(name)).into_iter().enumerate() {
            let is_guessed = !bytes.contains(&0) && str::from_utf8(&bytes).is_err();
            let reading = read(bytes);
            assert_eq!(reading.rows, rows, "{name}, saved in way {way}");
            match is_guessed {
                true => _ = reading.says("was read as windows-1252"),
                false => reading.quietly(),
            }
        }
    }
}
