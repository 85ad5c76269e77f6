//! `hangwheel puzzles FILE` on lists as people save them.

#[cfg(unix)]
mod choosing;
mod documents;
mod files;
mod json;
mod kinds;
mod kvtml;
mod layouts;
mod lists;
mod output;
mod tables;
mod workbooks;

use crate::common;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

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

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in parts {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// An `.xlsx` of one sheet. Its styles 1 to 3 are a date, a percentage and a time.
fn excel(sheet: &str) -> Vec<u8> {
    let formats = [0, 14, 9, 20].map(|id| format!("<xf numFmtId='{id}'/>"));
    let link = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    let book = "<workbook><sheets><sheet name='Words' r:id='a'/></sheets></workbook>";
    let styles = format!(
        "<styleSheet><cellXfs>{}</cellXfs></styleSheet>",
        formats.concat()
    );
    zip(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/words.xml"),
        ),
        ("xl/styles.xml", &styles),
        (
            "xl/worksheets/words.xml",
            &format!("<worksheet>{sheet}</worksheet>"),
        ),
    ])
}

fn text_cells(cells: &[&str]) -> String {
    let cell = |text: &&str| format!("<c t='inlineStr'><is><t>{}</t></is></c>", escaped(text));
    cells.iter().map(cell).collect()
}

fn excel_of(rows: &[&[&str]]) -> Vec<u8> {
    let rows = String::from_iter(
        rows.iter()
            .map(|row| format!("<row>{}</row>", text_cells(row))),
    );
    excel(&format!("<sheetData>{rows}</sheetData>"))
}

/// A `.docx` whose style `H` is a heading.
fn word(body: &str) -> Vec<u8> {
    let styles =
        "<w:styles><w:style w:styleId='H'><w:name w:val='heading 2'/></w:style></w:styles>";
    let body = format!("<w:document><w:body>{body}</w:body></w:document>");
    zip(&[("word/document.xml", &body), ("word/styles.xml", styles)])
}

/// A table of Word's. A line break in a cell starts another paragraph.
fn word_table(rows: &[&[&str]]) -> String {
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", escaped(text));
    let cell = |text: &str| {
        format!(
            "<w:tc>{}</w:tc>",
            String::from_iter(text.split('\n').map(paragraph))
        )
    };
    let row = |row: &&[&str]| {
        format!(
            "<w:tr>{}</w:tr>",
            String::from_iter(row.iter().map(|c| cell(c)))
        )
    };
    format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row)))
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
