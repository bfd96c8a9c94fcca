//! What the translator needs of a language. The page has it from its own files and the browser's `Intl`.

pub(crate) trait Locale {
    /// Fluent that defines the message of this id, and perhaps others.
    fn source(&self, id: &str) -> Option<String>;

    /// A number such as `-1234.50`, with every decimal that it is given.
    fn number(plain: &str) -> String;

    /// `2, 3 and 5`, or as a choice, `2, 3 or 5`.
    fn series(items: Vec<String>, is_choice: bool) -> String;

    /// A day, counted from 1 January 1970: in full, or as a short name of its weekday.
    fn date(day: i32, is_weekday: bool) -> String;
}
