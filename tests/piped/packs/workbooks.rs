//! The fixtures hold two sheets of words, a hidden one, an empty one and one of marks.

use super::*;
use crate::common;

fn book(name: &str) -> Vec<u8> {
    fs::read(common::project("tests/fixtures/packs").join(name)).unwrap()
}

fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name='Words'>{rows}</table:table></office:document-content>"
    );
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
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
        read(&file[..file.len() / 2]).fails("pack: it is damaged");
    }
}

#[test]
fn dates_times_and_percentages_are_not_raw_numbers() {
    let number = |style, value| format!("<c s='{style}'><v>{value}</v></c>");
    let rows = [
        text_cells(&["Week", "Word", "Clue"]),
        number(1, "46272") + &text_cells(&["half"]) + &number(2, "0.5"),
        number(1, "46279") + &text_cells(&["noon"]) + &number(3, "0.5"),
    ];
    let rows = String::from_iter(rows.map(|cells| format!("<row>{cells}</row>")));
    read(excel(&format!("<sheetData>{rows}</sheetData>")))
        .gives(&["Week 2026-09-07|half|50%", "Week 2026-09-14|noon|12:00"])
        .quietly();
}

#[test]
fn hidden_rows_and_columns_are_left_out_and_counted() {
    let row = |number, hidden, cells| {
        format!(
            "<row r='{number}' hidden='{hidden}'>{}</row>",
            text_cells(cells)
        )
    };
    let rows = [
        row(1, 0, &["ladder", "a private note", "you climb it"]),
        row(2, 1, &["rhythm", "too hard for them", "a regular beat"]),
        row(3, 0, &["kettle", "another private note", "it boils water"]),
    ];
    let columns = "<cols><col min='2' max='2' hidden='1'/></cols>";
    read(excel(&format!(
        "{columns}<sheetData>{}</sheetData>",
        rows.concat()
    )))
    .gives(&["|ladder|you climb it", "|kettle|it boils water"])
    .says("skipped 5 entries on rows 1, 2, 3 of sheet 1: hidden");
}

#[test]
fn tables_side_by_side_are_separate() {
    let rows: [&[&str]; 3] = [
        &["", "Deutsch", "Englisch", "", "", "Deutsch", "Englisch"],
        &["Unit 1", "Heft", "notebook", "", "Unit 2", "Regen", "rain"],
        &["", "Tafel", "board", "", "", "Wolke", "cloud"],
    ];
    read(excel_of(&rows)).gives(&[
        "Unit 1|Heft|notebook",
        "Unit 1|Tafel|board",
        "Unit 2|Regen|rain",
        "Unit 2|Wolke|cloud",
    ]);
    let spaced: [&[&str]; 2] = [
        &["otter", "", "it floats on its back"],
        &["heron", "", "it wades in the river"],
    ];
    read(excel_of(&spaced)).gives(&[
        "|otter|it floats on its back",
        "|heron|it wades in the river",
    ]);
}
