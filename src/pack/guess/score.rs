//! Rates how much a reading's result looks like puzzles, categories and clues.
//!
//! A clean list with one puzzle on each line gets 0 points. Each sign for or against another
//! reading has a name, a weight, and a strength, which is usually the share of rows that show it.

use super::header;
use super::profile::Profile;
use super::table::Table;
use crate::pack::formats::{Form, rows::SCRIPT};
use crate::pack::scale::*;
use crate::pack::{Columns, Role, names};
use crate::solver::is_english_word;

/// A line with more words than this may be a whole list.
const LONGEST_SHORT_LINE: usize = 5;
const WORDS_LOOKED_UP: usize = 12;

pub fn score(table: &Table<'_>, columns: &Columns) -> f64 {
    let puzzle = table.profile(columns.puzzle());
    let signs = Signs {
        table,
        columns,
        puzzle,
    };
    let header = table.header_points.unwrap_or(0.0).max(0.0);
    header + signs.separator() + signs.puzzles() + signs.category() + signs.clue()
}

/// The points of one sign. Its name is for the reader.
fn sign(_name: &str, weight: f64, strength: impl Into<f64>) -> f64 {
    weight * strength.into()
}

struct Signs<'a> {
    table: &'a Table<'a>,
    columns: &'a Columns,
    puzzle: &'a Profile,
}

impl Signs<'_> {
    /// A separator costs points, and earns them back by cutting the rows. The commoner it is as
    /// punctuation, the more of them it must cut.
    fn separator(&self) -> f64 {
        let (table, rows) = (self.table, self.table.rows.len());
        let cut_rows = count(&table.rows, |row| row.cells.len() > 1);
        let cut = 1.0 - share(rows - cut_rows, rows);
        let chance = share(1, cut_rows);
        let always_cut = share(cut_rows, rows + table.outline.titles).powi(4) * (1.0 - chance);
        let is_long = table.width > LONGEST_SHORT_LINE;
        let lacks_columns = self.columns.roles.len() > table.width.max(1);
        match table.split.mark {
            _ if table.split.is_verbatim => self.own_output(),
            _ if table.split.height > 1 => self.successive_lines(always_cut) - FAIR - chance,
            // The user named several columns, and whole lines give only one.
            "" => sign("columns left uncut", -CERTAIN, lacks_columns),
            // Tabs are never punctuation.
            "\t" => sign("tabs", STRONG, cut),
            _ if table.split.is_first_space() => self.first_space(cut),
            // Quotes or runs of spaces set the words apart.
            " " if table.is_quoted() => sign("quoted cells", STRONG, true),
            " " if table.is_padded() => 0.0,
            // The whole file is one long line.
            " " if rows == 1 && is_long => sign("one line of words", -WEAK, true),
            // Spaces are usually within puzzles, above all in a few short lines.
            " " => sign("few words", -WEAK, rows < 3 && !is_long) - STRONG - SLIGHT,
            // Nearly every line is a pair.
            ":" | " - " | "=" => sign("pairs", DECISIVE, always_cut) - FAIR,
            // A puzzle does not go on in another script.
            SCRIPT => {
                sign("change of script", WEAK, cut) - SLIGHT * chance
                // It may have a word of another alphabet, if few others do.
                + sign("stray alphabets", -STRONG, (1.0 - cut) * (1.0 - table.profile(1).foreign))
            }
            // Nearly every line ends in brackets.
            "(" => sign("afterthoughts", STRONG, always_cut) - FAIR - SLIGHT,
            // These join words, unless a definition follows on nearly every line.
            "-" | "&" => {
                sign(
                    "joined definitions",
                    DECISIVE,
                    always_cut * self.definitions(),
                ) - STRONG
                    - SLIGHT
            }
            // Slashes cut most lines, and have no spaces around them.
            "/" if table.is_tight => sign("slashes", STRONG, cut.powi(2)) - FAIR - SLIGHT,
            "," | ";" if !table.is_tight => always_cut * self.spaced_commas() + cut - DECISIVE,
            // The usual separators of a table cut the rows.
            "," | ";" | "|" => sign("usual separator", STRONG + FAIR, cut) - STRONG,
            // A run of symbols that is in no sentence cuts the rows.
            _ => sign("own separator", DECISIVE + FAIR, cut) - STRONG,
        }
    }

    fn own_output(&self) -> f64 {
        let (rows, clues) = (self.table.rows.len(), self.table.profile(2).filled);
        let is_proved = self.table.profile(0).filled < rows || clues == 0;
        DECISIVE
            // Some rows start with a tab, or all end in one.
            + sign("empty categories", DECISIVE, is_proved)
    }

    /// A comma or a semicolon with a space after it may be punctuation.
    fn spaced_commas(&self) -> f64 {
        FAIR
            // Semicolons are rarer in puzzles than commas.
            + sign("semicolons", FAIR, self.table.split.mark == ";")
            // The lines do not start as sentences do.
            + sign("small letters", FAIR, self.puzzle.lower)
    }

    /// Only the first space of each line is cut at, as in `otter a river animal`.
    fn first_space(&self, cut: f64) -> f64 {
        let (word, rest) = (self.puzzle, self.table.profile(1));
        let are_words = nearly_all(word.distinct, word.filled) && word.joining < 1.0 - NEARLY_ALL;
        // Every line must start with a word of its own, as phrases seldom do.
        if !(are_words && word.filled > 3 && cut >= NEARLY_ALL) {
            return -CERTAIN - FAIR;
        }
        let [first, second] = [0, 1].map(|column| self.english(column));
        let opens = rest.joining.max(1.0 - rest.lower) >= USUAL && rest.length >= 3.0;
        let is_translated = (first - second).abs() > MOST;
        // The rest starts as an English definition does.
        sign("meanings", STRONG, when(opens && second > MOST) * self.definitions()) - FAIR
            // One side is English and the other is not.
            + sign("two languages", WEAK, when(is_translated) * (1.0 - self.definitions()))
    }

    /// The share of a column's first few cells that start with an English word.
    fn english(&self, column: usize) -> f64 {
        let cells = self.table.rows.iter().map(|row| row.get(column));
        let starts = cells.filter_map(|cell| cell.split_whitespace().next());
        let starts: Vec<_> = starts.take(WORDS_LOOKED_UP).collect();
        let is_english = |word: &&str| word.is_ascii() && is_english_word(word);
        share(count(&starts, is_english), starts.len())
    }

    fn successive_lines(&self, always_cut: f64) -> f64 {
        let differs = |of: fn(&Profile) -> f64| self.most(|p| (of(p) - of(self.puzzle)).abs());
        let case = differs(|p| p.lower).max(differs(|p| p.capitals));
        let look = case
            .max(differs(|p| p.foreign))
            .max(differs(|p| p.lettered - p.wording))
            .powi(2)
            * always_cut;
        let kind = look.max(self.definitions().powi(2));
        let long = when(self.table.split.height == 2) * self.most(|p| p.long);
        let are_marked = self.mean(|p| p.marked) >= NEARLY_ALL;
        // The lines of a record differ in case, script or length.
        sign("lines take turns", FAIR + SLIGHT, kind)
            // Blank lines stand between the records.
            + sign("gaps", WEAK + FAIR * long, self.table.has_gaps)
            // Every line has a bullet or a number, so each is an entry.
            + sign("marked lines", -STRONG, are_marked)
    }

    fn puzzles(&self) -> f64 {
        let (table, puzzle) = (self.table, self.puzzle);
        let name = table.name(self.columns.puzzle());
        let missing = 1.0 - share(puzzle.filled, table.rows.len());
        let board = self.raggedness() * self.mean(|p| (p.length - 1.0).clamp(0.0, 1.0)).sqrt();
        let lost = if name.is_some() { 0.0 } else { self.lost() };
        // The puzzles have blanks to fill in, so they are the clues.
        let gapped = sign("gapped puzzles", -CERTAIN, puzzle.gapped);
        let points = if self.columns.splits_lists(table.width) {
            let lists =
                puzzle.listed * when(puzzle.commas > 0.0 || table.profile(0).familiar > MOST);
            // The second cell is a run of words that form no phrase.
            sign("lists in cells", CERTAIN + STRONG, lists * (1.0 - missing)) - FAIR - STRONG
        } else if name.is_some() {
            let are_many = count(&table.names, |other| *other == name) > 2;
            let weight = if are_many { FAIR } else { -WEAK };
            // Three columns or more have the same name, as in `Word 1`.
            sign("numbered columns", weight, self.columns.is_grid())
                // The named column repeats itself, as a school term does.
                + sign("repeated names", -STRONG, self.repetition(puzzle))
        } else if self.columns.place(Role::More).is_some() {
            // Rows of many lengths, with several words to a cell, are lines on a board.
            sign("board", CERTAIN, board) - STRONG
                // Some cells end in a joining word, as no whole puzzle does.
                + sign("unfinished lines", FAIR, (self.mean(|p| p.unfinished) * 6.0).min(1.0))
        } else if self.columns.is_grid() {
            self.grid()
        } else {
            // Rows have nothing in the puzzles' column.
            self.single() + sign("missing puzzles", -DECISIVE, missing)
        };
        points + gapped + lost
    }

    /// One column of puzzles.
    fn single(&self) -> f64 {
        let (table, puzzle, at) = (self.table, self.puzzle, self.columns.puzzle());
        let others = || self.texts().filter(|&c| c != at).map(|c| table.profile(c));
        let is_capitals = |column: &Profile| column.capitals >= NEARLY_ALL;
        let stands_out = is_capitals(puzzle) && count(&table.profiles, is_capitals) == 1;
        let is_longer = others().any(|other| puzzle.explains(other));
        let passed = self.texts().filter(|&column| column < at).take(2).count();
        // Only the puzzles are in capitals.
        let place = sign("puzzles in capitals", FAIR, stands_out && table.width > 1)
            // The column repeats itself, as categories do.
            + sign("repeated puzzles", -STRONG - WEAK, self.repetition(puzzle))
            // The column is as long as the definitions of another.
            + sign("long puzzles", -WEAK, is_longer)
            // Other columns of text come first.
            + sign("late puzzles", -SLIGHT, passed as f64);
        if table.split.is_verbatim {
            return place;
        }
        // A stray cell must not outweigh the order of the columns.
        let foreign = puzzle.foreign * (puzzle.foreign / MOST).min(1.0);
        place
            // The cells have letters that cannot be played.
            + sign("other script", -STRONG, foreign)
            // The cells have a separator where prose would not.
            + sign("uncut cells", -STRONG, puzzle.glued)
            // The cells are runs of words that form no phrase.
            + sign("uncut lists", -STRONG - WEAK, puzzle.listed.powi(2))
            // The rows differ in length.
            + sign("ragged table", -FAIR, self.raggedness())
    }

    /// Several columns of puzzles.
    fn grid(&self) -> f64 {
        let (table, header) = (self.table, self.table.header.as_ref());
        let rows = table.rows.len();
        let has_categories = header.is_some_and(header::names_categories);
        let has_languages = header.is_some_and(|row| row.filled().any(names::is_language));
        let has_keys = header.is_some() && table.sheet.form == Form::Records;
        let are_marked = self.mean(|p| p.marked) >= NEARLY_ALL;
        let long = self.most(|p| p.long * share(p.filled, rows));
        let spread = |of: fn(&Profile) -> f64| {
            let mean = self.mean(of);
            self.texts()
                .any(|c| (of(table.profile(c)) - mean).abs() > SOME)
        };
        let differ = rows > 5 && (spread(|p| p.accented) || spread(|p| p.lower));
        let is_pairs = self.texts().count() < 3 || table.usual_extent() == 2;
        // Two columns are usually words and their meanings.
        sign("pairs of words", -WEAK - SLIGHT, is_pairs) + SLIGHT
            // The header is made of categories.
            + sign("categories above", CERTAIN, has_categories)
            // Every cell has a bullet or a number.
            + sign("marked cells", STRONG, are_marked)
            // A column has three words or more to a cell.
            + sign("long cells", -STRONG, long)
            // The columns are the keys of records, or languages, or differ as languages do.
            + sign("unlike columns", -STRONG, has_keys || has_languages || differ)
    }

    fn category(&self) -> f64 {
        let (table, puzzle) = (self.table, self.puzzle);
        let place = self.columns.place(Role::Category);
        let Some(column) = place.filter(|&column| table.profile(column).filled > 0) else {
            return 0.0;
        };
        let (own, is_grid) = (table.profile(column), self.columns.is_grid());
        // The column holds the usual categories, or repeats itself.
        let evidence = sign("usual categories", DECISIVE, own.familiarity())
            + sign("repeats", CERTAIN, self.repetition(own));
        let first = when(self.texts().all(|other| column < other));
        let defined = when(puzzle.explains(own)) * puzzle.prose;
        let translated = when(evidence + own.familiar == 0.0 && own.filled > 4) * puzzle.lower;
        let colon = first * when(table.split.mark == ":") * (1.0 - defined.max(translated));
        let phrases = first * when(table.split.height == 1) * puzzle.long * (1.0 - puzzle.lower);
        let long = own.prose.max(own.long - own.familiar);
        let points = evidence.min(DECISIVE + WEAK) - FAIR
            // It is the first column of text.
            + sign("category first", WEAK - SLIGHT, first)
            // A colon follows it, and then no definition or translation.
            + sign("before a colon", FAIR, colon)
            // Phrases with a capital follow it.
            + sign("before phrases", WEAK, phrases)
            // It starts with small letters.
            + sign("small categories", if is_grid { -FAIR } else { -WEAK }, own.lower)
            // It reads like sentences.
            + sign("long categories", -FAIR, long)
            // It is in another script, or stops in mid-phrase.
            + sign("broken categories", -STRONG, own.foreign + own.unfinished)
            // It has many rows, and few repeats.
            + sign("varied categories", -STRONG, own.distinct > 11 && share(own.distinct, own.filled) > USUAL && !is_grid)
            // Its header is a language.
            + sign("a language", -DECISIVE, names::is_language(table.title(column)));
        table.name(column).map_or(points, |_| points.max(0.0))
    }

    fn clue(&self) -> f64 {
        let Some(column) = self.columns.place(Role::Clue) else {
            return 0.0;
        };
        let (at, own) = (self.columns.puzzle(), self.table.profile(column));
        // The clues follow their puzzles, and read like definitions.
        let points = sign("definitions", WEAK, when(column > at) * self.definitions())
            // The clues use their puzzles in sentences.
            + sign("examples", STRONG, self.table.has_examples(at, column))
            // Of two possible clues, the longer is the likelier.
            + sign("longer clues", SLIGHT, (own.length / 15.0).min(1.0));
        points * share(own.filled, self.table.rows.len())
    }

    fn lost(&self) -> f64 {
        let table = self.table;
        let is_lost = |&column: &usize| self.columns.role(column) == Role::Skip;
        let filled = |column| share(table.profile(column).filled, table.rows.len()).max(SLIGHT);
        let lost: f64 = self.texts().filter(is_lost).map(filled).sum();
        let weight = if table.split.height > 1 { STRONG } else { WEAK };
        // Columns of text have no role, and no header excuses it.
        sign("lost text", -weight, lost.min(2.0))
    }

    /// The share of the clues that read like definitions of their puzzles.
    fn definitions(&self) -> f64 {
        let (puzzle, place) = (self.puzzle, self.columns.place(Role::Clue));
        let clue = self.table.profile(place.unwrap_or(usize::MAX));
        let like_categories = (2.0 * self.repetition(puzzle) + puzzle.familiarity()).min(1.0);
        when(clue.explains(puzzle)) * clue.prose * (1.0 - like_categories)
    }

    /// The share of a column's values that are repeats. It is measured against the most varied
    /// column, in case whole rows repeat, and a single repeat counts for less.
    fn repetition(&self, column: &Profile) -> f64 {
        let variety = |p: &Profile| share(p.distinct, p.filled).max(f64::EPSILON);
        let texts = self.table.texts().map(|c| self.table.profile(c));
        let full = texts.filter(|other| other.filled * 2 > column.filled);
        let varied = full.map(variety).fold(variety(column), f64::max);
        let repeats = column.filled - column.distinct;
        (1.0 - variety(column) / varied) * share(2 * repeats, 2 * repeats + 1)
    }

    /// The share of rows that are not of the usual length. Two lengths may be an optional clue.
    fn raggedness(&self) -> f64 {
        let (rows, usual) = (&self.table.rows, self.table.usual_extent());
        let lengths = || rows.iter().map(|row| row.extent());
        let is_spread = lengths().max() > lengths().min().map(|least| least + 1);
        let weight = if is_spread { 1.0 } else { WEAK };
        weight * share(count(rows, |row| row.extent() != usual), rows.len())
    }

    /// The columns of text, less the category and those that a header rules out.
    fn texts(&self) -> impl Iterator<Item = usize> {
        self.table.texts().filter(|&column| {
            let role = self.columns.role(column);
            role != Role::Category && !(role == Role::Skip && self.table.name(column).is_some())
        })
    }

    fn mean(&self, of: fn(&Profile) -> f64) -> f64 {
        let values = self.texts().map(|column| of(self.table.profile(column)));
        values.sum::<f64>() / self.texts().count().max(1) as f64
    }

    fn most(&self, of: impl Fn(&Profile) -> f64) -> f64 {
        self.table.profiles.iter().map(of).fold(0.0, f64::max)
    }
}
