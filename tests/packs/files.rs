use super::*;

#[test]
fn other_kinds_of_file_say_what_to_do() {
    let files: [(&[u8], &str); 10] = [
        (b"PK\x03\x04..xl/workbook.xml", "save it as CSV"),
        (
            b"PK\x03\x04..vnd.oasis.opendocument.spreadsheet",
            "save it as CSV",
        ),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"PK\x03\x04..word/document.xml", "word processor"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"<!DOCTYPE html><html><p>cat</html>", "web page"),
        (b"\x7fELF\x02\x01\x01\0\0\0cat and dog", "not a text file"),
        (b"\xff\xfe\0\0c\0\0\0", "save it as UTF-8"),
        (b"\xea\xee\xf8\xea\xe0\n\xe4\xee\xec", "save it as UTF-8"),
    ];
    for (file, advice) in files {
        read(file).fails(advice);
    }
}

#[test]
fn nothing_to_play_is_an_error() {
    for file in ["", "\u{feff}\n \n", "# only this", "[]", "{}"] {
        read(file).fails("no puzzles");
    }
    read("12\n34").fails("no playable puzzle: skipped lines 1, 2");
    read("a".repeat(1 << 20)).fails("at most 500 characters");
}

#[test]
fn encodings_may_be_mixed_or_cut() {
    read(b"caf\xe9\nna\xc3\xafve\n").lists(&["café", "naïve"]);
    read(b"tea\ncaf\xe9").lists(&["tea", "café"]);
    read(b"na\xc3\xafve\ncaf\xc3")
        .lists(&["naïve"])
        .says("line 2: a character is damaged");
}

#[test]
fn notes_quote_nothing() {
    let reading = read("zebra,\x1b[2Jquagga\nzebra,\x1b[2Jquagga\n\"okapi,x\nyak,gnu");
    let stderr = reading.says("skipped").stderr;
    for secret in ["zebra", "quagga", "okapi", "yak", "\x1b"] {
        assert!(!stderr.contains(secret), "{stderr}");
    }
}

#[test]
fn a_sample_cut_anywhere_is_read_or_refused() {
    for name in ["header.csv", "objects.json", "hints.kvtml", "list.txt"] {
        let file = fixture(name).into_bytes();
        for end in (0..file.len()).step_by(13) {
            let reading = read(&file[..end]);
            let status = if reading.rows.is_empty() { 2 } else { 0 };
            assert_eq!(reading.status, status, "{name} to {end}: {reading:?}");
        }
    }
}
