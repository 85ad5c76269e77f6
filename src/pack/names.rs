//! The words that people use for columns, categories and titles.
//!
//! Each list is in lower case without accents, as [`words`] leaves a text.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::Letter;

/// What a column's name says. Of two names for one role, the earlier is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// A date, a number or the like, which is never wanted.
    Detail,
    Clue,
    Definition,
    Category,
    /// The category, for want of a better column.
    Kind,
    Answer,
    Puzzle,
    Phrase,
    /// The puzzle, or the clue beside a better one.
    Sentence,
    /// The puzzle, for want of a better column.
    Label,
}

const NAMES: [(Name, &str); 10] = [
    (
        Name::Detail,
        "id no nr num number index count length letters date time day year episode season show \
         round difficulty level grade points score value prize source author url image picture \
         audio note used tag guid rank frequency freq pos ipa pronunciation gender \
         part speech phonetic transcription plural article status notetype link \
         datum fecha nummer numero niveau nivel",
    ),
    (
        Name::Clue,
        "clue hint tip hinweis tipp indice pista dica indizio suggerimento aanwijzing ledtrad \
         vihje podpowiedz wskazowka napoveda ipucu подсказка підказка υποδειξη",
    ),
    (
        Name::Definition,
        "definition def meaning description translation translate explanation back tgt ubersetzung traduction traduccion \
         example riddle bedeutung beschreibung \
         erklarung beispiel definicion significado descripcion ejemplo definicao exemple \
         definizione betekenis omschrijving definicja traducao traduzione vertaling anlam nghia \
         перевод переклад 释义 中文 意思 意味 뜻 определение значение описание ορισμος",
    ),
    (
        Name::Category,
        "category categories topic theme subject kategorie thema categorie categoria tema \
         kategori kategoria onderwerp aihe категория категорія тема κατηγορια θεμα",
    ),
    (
        Name::Kind,
        "type kind group genre class set week wk unit lesson chapter deck woche semaine semana \
         lektion kapitel lecon chapitre leccion capitulo section",
    ),
    (
        Name::Answer,
        "answer ans solution secret antwort losung reponse respuesta solucion resposta risposta \
         soluzione antwoord oplossing svar odpowiedz ответ відповідь απαντηση",
    ),
    (
        Name::Puzzle,
        "puzzle word headword lemma term spelling vocabulary vocab keyword wort worter begriff ratsel mot \
         enigme palabra palavra parola parole woord ord sana slowo słowo haslo hasło slovo szo \
         kelime cuvant vokabel 单词 単語 слово слова λεξη",
    ),
    (
        Name::Phrase,
        "phrase expression idiom saying proverb quote frase satz zin фраза φραση",
    ),
    (Name::Sentence, "sentence question frage pregunta вопрос"),
    (
        Name::Label,
        "text name label title entry item content front src nom nombre",
    ),
];

/// Words that may stand beside a name without changing it, as in `Sight words`.
const QUALIFIERS: &str = "the a my our of in list key new target sight hidden mystery main full \
    hangman wheel air sample auf en";

const LANGUAGES: &str = "english french german spanish italian portuguese dutch latin russian \
    greek polish turkish czech slovak slovenian croatian serbian bulgarian ukrainian hungarian \
    romanian swedish danish norwegian finnish estonian latvian lithuanian irish welsh catalan \
    arabic hebrew hindi chinese japanese korean vietnamese indonesian persian esperanto francais \
    deutsch espanol italiano portugue nederland polski turkce cesky cestina magyar svenska dansk \
    norsk suomi anglais allemand espagnol englisch franzosisch spanisch ingles inglese aleman \
    frances engels angielski ingilizce uzbek thai 英文 英语 русскии англиискии ελληνικα αγγλικα";

const LANGUAGE_CODES: &str = "en fr de es it pt nl la ru el pl tr cs sk sl hr sr bg uk hu ro sv \
    da no nb fi et lv lt ga cy ca ar he hi zh ja jp ko vi eng fra fre deu ger spa esp ita por rus \
    pol tur nld swe us gb br source target src tgt native foreign";

/// Words that name a part of a course when a number follows.
const SECTIONS: &str = "week wk unit lesson list grade year term chapter level set group day part \
    round module woche lektion kapitel semaine lecon unite semana unidad unidade leccion settimana урок";

const COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve";

/// Words that join others into a phrase.
const JOINING: &str = "the a an and or of to in on at by for with from is are you your my der die das \
    und le la les et de du el los y il di e que";

const CATEGORIES: &str = "phrase thing place person people event title occupation landmark \
    quotation quote character animal food drink fruit vegetable color colour sport country \
    countries city cities capital movie film song book music tv game toy nature science history \
    geography plant flower tree bird insect pet body clothes clothing weather holiday school job \
    transport vehicle instrument space planet shape object idiom saying proverb noun verb \
    adjective adverb rhyme house kitchen map doing before biz technology family \
    tool";

const FLAGS: &str = "true false null yes no y n x easy medium hard";

const CALENDAR: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february \
    march april june july august september october november december mon tue wed thu fri sat sun \
    monday tuesday wednesday thursday friday saturday sunday utc gmt";

/// No name or title is longer.
const MAX_BYTES: usize = 100;

/// The words and numbers of a short text; `airDate` and `air_date` are two words.
fn words(text: &str) -> Vec<String> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.nfkd().filter(|c| !is_combining_mark(*c)) {
        if (last.is_lowercase() && c.is_uppercase()) || last.is_numeric() != c.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

pub fn has_exactly(list: &str, word: &str) -> bool {
    !word.is_empty() && list.contains(word) && list.split(' ').any(|known| known == word)
}

/// Whether `list` has `word` or its singular.
pub fn has(list: &str, word: &str) -> bool {
    has_exactly(list, word)
        || word
            .strip_suffix('s')
            .is_some_and(|one| has_exactly(list, one))
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

impl Name {
    /// What a header's cell or a JSON key names. Every word of it must be known, so that
    /// `Word of mouth` is no name.
    pub fn of(cell: &str) -> Option<Self> {
        match cell {
            "#" => return Some(Self::Detail),
            "Q" => return Some(Self::Sentence),
            "A" => return Some(Self::Answer),
            _ => {}
        }
        let mut names = Vec::new();
        for word in words(cell) {
            match NAMES.iter().find(|(_, list)| has(list, &word)) {
                _ if has(QUALIFIERS, &word) || has(LANGUAGES, &word) || is_number(&word) => {}
                Some((name, _)) => names.push(*name),
                // As in `example_pt`.
                None if has_exactly(LANGUAGE_CODES, &word) && names.contains(&Self::Definition) => {
                }
                None => return None,
            }
        }
        names.into_iter().min()
    }

    /// Whether it can mean nothing but the puzzle.
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Answer | Self::Puzzle | Self::Phrase)
    }
}

/// Whether `cell` reads like one of the usual categories, such as `Living Things`.
pub fn is_category(cell: &str) -> bool {
    let words = words(cell);
    let known = words.iter().filter(|word| has(CATEGORIES, word)).count();
    let extra = "the on in and around what are you after fun living show fictional";
    let joined = words.iter().filter(|word| has(extra, word)).count();
    known > 0 && known + joined == words.len()
}

pub fn is_familiar(cell: &str) -> bool {
    is_category(cell) || is_section(cell)
}

/// Whether a sheet's name says that it is about the workbook, or about a class.
pub fn is_notes(name: &str) -> bool {
    let names = "readme note instruction about info information cover help license licence \
        mark score result pupil student register attendance";
    has(names, &words(name).concat())
}

/// Whether `cell` is a language's name, a code such as `en-GB`, or a title such as `German word`.
pub fn is_language(cell: &str) -> bool {
    let mut words = words(cell);
    words.retain(|word| !has("word", word));
    let is_known = |word: &String| has(LANGUAGES, word) || has_exactly(LANGUAGE_CODES, word);
    matches!(words.len(), 1 | 2) && words.iter().all(is_known)
}

pub fn is_joining(word: &str) -> bool {
    word.len() <= 4 && has_exactly(JOINING, &word.to_lowercase())
}

/// Whether `cell` is a value such as `yes` or `easy`.
pub fn is_flag(cell: &str) -> bool {
    cell.len() <= 6 && has_exactly(FLAGS, &cell.to_lowercase())
}

pub fn is_phonetic(cell: &str) -> bool {
    cell.starts_with('/') || cell.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ɒ', 'ɑ', 'ʃ'])
}

/// Whether `cell` is text, rather than a number, a date, a code, an address or phonetics.
pub fn is_wording(cell: &str) -> bool {
    let is_file = |end: &&str| cell.ends_with(end);
    let is_address = cell.contains("://") || [".jpg", ".png", ".gif", ".mp3"].iter().any(is_file);
    if is_address || is_phonetic(cell) || !cell.contains(char::is_alphabetic) {
        return false;
    }
    let is_word =
        |word: &String| !is_number(word) && word.chars().count() > 2 && !has(CALENDAR, word);
    // A random id changes between letters and digits again and again.
    let is_id = |words: &[String]| words.len() > 3 && !cell.contains(' ');
    !cell.contains(char::is_numeric) || cell.len() > MAX_BYTES || {
        let words = words(cell);
        words.iter().any(is_word) && !is_id(&words)
    }
}

/// Whether `line` names a part of a course, as `Week 3` and `Unit two: pets` do.
pub fn is_section(line: &str) -> bool {
    let is_lettered = matches!(line.as_bytes(), [.., b' ', b'A'..=b'H']);
    let is_count =
        |word: &str| is_number(word) || has_exactly(COUNTS, word) || is_lettered && word.len() == 1;
    let is_numbered = |pair: &[String]| has(SECTIONS, &pair[0]) && is_count(&pair[1]);
    line.contains(|c: char| c == ' ' || c.is_ascii_digit())
        && words(line).windows(2).take(3).any(is_numbered)
}

/// Whether `c` is a letter of a script that cannot be played. Phonetic signs come before those.
pub fn is_foreign(c: char) -> bool {
    c >= '\u{530}' && c.is_alphabetic() && Letter::new(c).is_none()
}

/// The name of the script that most of `text` is in, if it cannot be played.
pub fn foreign_script(text: &str) -> Option<&'static str> {
    let foreign = || text.chars().filter(|&c| is_foreign(c));
    let first = foreign().next()?;
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    (foreign().count() * 2 > letters).then_some(match u32::from(first) {
        0x590..=0x5FF => "Hebrew",
        0x600..=0x77F => "Arabic",
        0x900..=0xDFF => "an Indic",
        0xE00..=0xE7F => "Thai",
        0x3040..=0x9FFF => "Chinese or Japanese",
        0x1100..=0x11FF | 0xAC00..=0xD7FF => "Korean",
        _ => "another",
    })
}

/// Whether `line` reads like the title of a list, as `Our spelling words` does.
pub fn is_title(line: &str) -> bool {
    let words = words(line);
    let about_lists = "spelling vocabulary vocab hangman wordlist words list puzzles phrases";
    let is_about_lists = words.len() > 1 && words.iter().any(|word| has(about_lists, word));
    is_about_lists || is_section(line)
}
