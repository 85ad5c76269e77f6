//! Why a file is of no use as a pack.

/// Each message names the cause and the fix, and quotes nothing from the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("it is damaged, or has a password; save it again as .xlsx, .docx or CSV")]
    Damaged,
    #[error("unpacked, it is larger than a pack may be; save its list as CSV, or split it")]
    LargeArchive,
    #[error(
        "it is a deck of Anki's; in Anki, choose File, Export and Notes in Plain Text, \
         and use that file"
    )]
    AnkiDeck,
    #[error("it is a transcript of a game; use it with hangwheel replay or hangwheel resume")]
    Transcript,
    #[error(
        "its words are in {0} script, and only Latin, Cyrillic and Greek can be played; \
         if it was misread, use --encoding or --columns"
    )]
    Script(&'static str),
    #[error("it is {0}; save the list as plain text or CSV and use that file")]
    Document(&'static str),
    #[error("it is a compressed archive; unpack it first")]
    Archive,
    #[error("it is not a text file; save the list as plain text or CSV")]
    Binary,
    #[error("it is in UTF-32; save it as UTF-8")]
    Encoding,
    #[error("it is empty: it has no puzzles; write one on each line")]
    Empty,
    #[error("it has no playable puzzle: {0}")]
    NothingPlayable(String),
    #[error("no column holds puzzles; head one `puzzle`, or name it with --columns")]
    NoPuzzleColumn,
    #[error("--columns puts the puzzle in column {0}, but the file has only {1}")]
    MissingColumn(usize, usize),
    #[error("line {line}: the {format} is not valid ({cause}); check the punctuation up to there")]
    Syntax {
        format: &'static str,
        line: usize,
        cause: String,
    },
    #[error("line {line}: the {format} stops short; copy or save the whole file again")]
    CutShort { format: &'static str, line: usize },
    #[error("line {line}: it is nested too deeply to be a list of puzzles; make it a flat list")]
    TooDeep { line: usize },
    #[error("it holds more puzzles than a pack may; split it into smaller files")]
    TooMany,
}
