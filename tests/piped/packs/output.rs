//! What `puzzles` writes, and reading it back.

use super::*;
use crate::common;

const AWKWARD: [&str; 14] = [
    "\"Hi,\" she said",
    "\"Unclosed",
    "\"Quoted\"",
    "=SUM(A1)",
    "'=guarded",
    "-ing",
    "@home",
    "1. FC Köln",
    "# not a comment",
    "a, b; c | d",
    "Week 1",
    "word",
    "carry/DRS",
    "Animals:",
];

/// Writes a JSON pack's puzzles with `options`.
fn written(json: &serde_json::Value, options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), json.to_string()).unwrap();
    common::run_in(folder.path(), &format!("puzzles pack {options}"), "").stdout
}

#[test]
fn its_own_output_reads_back_exactly() {
    let shapes = [
        ("", ""),
        ("Wisdom", ""),
        ("", "a \"hint\", really"),
        ("#tag", "+1 for this"),
    ];
    for (category, clue) in shapes {
        let record =
            |text: &&str| serde_json::json!({"puzzle": text, "category": category, "clue": clue});
        for puzzles in [&AWKWARD[..], &AWKWARD[1..2], &AWKWARD[8..]] {
            let pack = puzzles.iter().map(record).collect();
            let listing = written(&pack, "");
            let rows: Vec<_> = listing.lines().map(|row| row.replace('\t', "|")).collect();
            assert_eq!(rows.len(), puzzles.len());
            assert_eq!(read(&listing).rows, rows);
            assert_eq!(read(written(&pack, "--csv")).rows, rows);
        }
    }
}

#[test]
fn the_library_reads_back_exactly() {
    let listing = common::run("puzzles", "").stdout;
    let rows: Vec<_> = listing.lines().map(|row| row.replace('\t', "|")).collect();
    for file in [listing, common::run("puzzles --csv", "").stdout] {
        let reading = read(file);
        assert!(reading.rows == rows, "{}", reading.stderr);
    }
}

#[test]
fn csv_has_a_header_and_no_formula() {
    let pack = serde_json::json!([{"puzzle": "=cmd|x", "category": "@a", "clue": "-1, \"b\";=c"}]);
    assert_eq!(
        written(&pack, "--csv"),
        "\u{feff}category,puzzle,clue\r\n'@a,'=cmd|x,\"'-1, \"\"b\"\";=c\"\r\n"
    );
    assert_eq!(
        written(&pack, "--csv --categories"),
        "\u{feff}category,puzzles\r\n'@a,1\r\n"
    );
}
