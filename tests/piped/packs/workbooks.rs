//! The fixtures hold two sheets of words, a hidden one, an empty one and one of marks.

use crate::common;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn book(name: &str) -> Vec<u8> {
    fs::read(common::project("tests/fixtures/packs").join(name)).unwrap()
}

fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name='Words'>{rows}</table:table></office:document-content>"
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        zip.start_file(name, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn row(word: &str, rows: u32, columns: u32) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
         <text:p>{word}</text:p></table:table-cell></table:table-row>"
    )
}

#[test]
fn sheets_of_words_are_categories() {
    for name in ["sheets.xlsx", "sheets.xls", "sheets.ods"] {
        read(book(name))
            .gives(&[
                "Rivers|otter|It floats, mostly",
                "Rivers|\"Old\" heron|It wades",
                "Fruit|plum|",
                "Fruit|crème brûlée|",
            ])
            .says("skipped row 1 of sheet 1: taken for a title");
    }
}

#[test]
fn a_single_sheet_is_no_category() {
    read(open_document(&(row("otter", 1, 1) + &row("heron", 1, 1))))
        .lists(&["otter", "heron"])
        .quietly();
}

#[test]
fn a_small_workbook_cannot_stand_for_a_vast_one() {
    read(open_document(&row("otter", 1_000_000, 90))).fails("larger than a pack may be");
    read(open_document(&row(&"a".repeat(9000), 9000, 1))).fails("larger than a pack may be");
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    for name in ["sheets.xlsx", "sheets.xls", "sheets.ods"] {
        let file = book(name);
        read(&file[..file.len() / 2]).fails("pack: it is a");
    }
}
