//! The words that people use for columns, categories and titles.
//!
//! Each list is in lower case without accents, as [`words`] leaves a text.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
         audio note used datum fecha nummer numero niveau nivel",
    ),
    (
        Name::Clue,
        "clue hint tip hinweis tipp indice pista dica indizio suggerimento aanwijzing ledtrad \
         vihje podpowiedz wskazowka napoveda ipucu подсказка підказка υποδειξη",
    ),
    (
        Name::Definition,
        "definition def meaning description translation example riddle bedeutung beschreibung \
         erklarung beispiel definicion significado descripcion ejemplo definicao exemple \
         definizione betekenis omschrijving definicja определение значение описание ορισμος",
    ),
    (
        Name::Category,
        "category categories topic theme subject kategorie thema categorie categoria tema \
         kategori kategoria onderwerp aihe категория категорія тема κατηγορια θεμα",
    ),
    (
        Name::Kind,
        "type kind group genre class set week unit lesson",
    ),
    (
        Name::Answer,
        "answer solution secret antwort losung reponse respuesta solucion resposta risposta \
         soluzione antwoord oplossing svar odpowiedz ответ відповідь απαντηση",
    ),
    (
        Name::Puzzle,
        "puzzle word term spelling vocabulary vocab keyword wort worter begriff ratsel mot \
         enigme palabra palavra parola parole woord ord sana slowo słowo haslo hasło slovo szo \
         kelime cuvant слово слова λεξη",
    ),
    (
        Name::Phrase,
        "phrase expression idiom saying proverb quote frase satz zin фраза φραση",
    ),
    (Name::Sentence, "sentence question frage pregunta вопрос"),
    (Name::Label, "text name title entry item content nom nombre"),
];

/// Words that may stand beside a name without changing it, as in `Sight words`.
const QUALIFIERS: &str = "the a my our of in list key new target sight hidden mystery main full \
    hangman wheel air sample";

const LANGUAGES: &str = "english french german spanish italian portuguese dutch latin russian \
    greek polish francais deutsch espanol italiano anglais englisch ingles";

const CATEGORIES: &str = "phrase thing place person people event title occupation landmark \
    quotation quote character animal food drink fruit vegetable color colour sport country \
    countries city cities capital movie film song book music tv game toy nature science history \
    geography plant flower tree bird insect pet body clothes clothing weather holiday school job \
    transport vehicle instrument space planet shape object idiom saying proverb noun verb \
    adjective adverb rhyme house kitchen map doing before biz technology family";

const PLAIN_VALUES: &str = "true false yes no y n x easy medium hard";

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

/// Whether `list` has `word` or its singular.
fn has(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s');
    (list.split(' ')).any(|known| known == word || Some(known) == singular)
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

impl Name {
    /// What a header's cell or a JSON key names. Every word of it must be known, so that
    /// `Word of mouth` is no name.
    pub fn of(cell: &str) -> Option<Self> {
        if cell == "#" {
            return Some(Self::Detail);
        }
        let words = words(cell);
        let named = (words.iter())
            .filter(|word| !has(QUALIFIERS, word) && !has(LANGUAGES, word) && !is_number(word))
            .map(|word| Some(NAMES.iter().find(|(_, list)| has(list, word))?.0));
        named.collect::<Option<Vec<_>>>()?.into_iter().min()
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
    let joining = "the on in and around what are you after fun living show fictional";
    let joined = words.iter().filter(|word| has(joining, word)).count();
    known > 0 && known + joined == words.len()
}

pub fn is_language(cell: &str) -> bool {
    matches!(words(cell).as_slice(), [word] if has(LANGUAGES, word))
}

/// Whether `cell` is text, rather than a number, a date, a code, a flag or an address.
pub fn is_wording(cell: &str) -> bool {
    let is_address = cell.contains("://")
        || [".jpg", ".png", ".gif", ".mp3"]
            .iter()
            .any(|end| cell.ends_with(end));
    if is_address || !cell.contains(char::is_alphabetic) {
        return false;
    }
    match words(cell).as_slice() {
        [word] => !PLAIN_VALUES.split(' ').any(|value| value == word),
        words if words.iter().any(|word| is_number(word)) => (words.iter())
            .any(|word| !is_number(word) && word.chars().count() > 2 && !has(CALENDAR, word)),
        _ => true,
    }
}

/// Whether `line` names a part of a course, as `Week 3` does.
pub fn is_section(line: &str) -> bool {
    let parts = "week unit lesson list grade year term chapter level set group";
    (words(line).windows(2)).any(|pair| has(parts, &pair[0]) && is_number(&pair[1]))
}

/// Whether `line` reads like the title of a list, as `Our spelling words` does.
pub fn is_title(line: &str) -> bool {
    let words = words(line);
    let about_lists = "spelling vocabulary vocab hangman wordlist words list puzzles phrases";
    let is_about_lists = words.len() > 1 && words.iter().any(|word| has(about_lists, word));
    is_about_lists || is_section(line)
}
