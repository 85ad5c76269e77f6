//! What a clock has for the session.

pub enum Timed {
    Line(String),
    EndOfInput,
    /// No clock applies, so the line comes in the usual way.
    Untimed,
}
