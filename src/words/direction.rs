//! Keeps names and notation in order inside a sentence that runs right to left.

use itertools::Itertools;

/// Unicode's invisible marks for the two ends of a stretch that runs left to right.
const START: char = '\u{2066}';
const END: char = '\u{2069}';

/// A value with no letter that runs right to left, such as `Ada` or `11-15`, is set apart from its sentence.
pub(super) fn isolated_value(text: &str) -> String {
    let runs_leftward = text.contains(|letter| ('\u{590}'..='\u{8ff}').contains(&letter));
    // A space at either end belongs to the sentence, or it would be drawn at the value's other end.
    let inner = text.trim();
    if runs_leftward || inner.is_empty() {
        text.to_owned()
    } else {
        text.replacen(inner, &format!("{START}{}{END}", inner.replace([START, END], "")), 1)
    }
}

/// Sets apart each run of digits and signs, such as `23–17` or `−3`, however the sentence came by it.
pub(super) fn with_notation_isolated(text: &str) -> String {
    let mut depth = 0;
    let runs = text.chars().chunk_by(|&letter| {
        depth += i32::from(letter == START) - i32::from(letter == END);
        depth == 0 && (letter.is_ascii_graphic() || "−–×÷".contains(letter))
    });
    let mut marked = String::new();
    for (is_loose, letters) in &runs {
        let run: String = letters.collect();
        let inner = run.trim_matches(|letter| ".,:!?()".contains(letter));
        let has_digit = inner.contains(|letter: char| letter.is_ascii_digit());
        let has_sign =
            inner.contains(|letter: char| !letter.is_ascii_alphanumeric() && !".,".contains(letter));
        // A mark would become part of a link that is copied.
        let is_notation = is_loose && has_digit && has_sign && !inner.contains("#/");
        marked += &if is_notation { run.replacen(inner, &isolated_value(inner), 1) } else { run };
    }
    marked
}

/// The same for the text between the tags of a lesson.
pub(crate) fn html_with_notation_isolated(html: &str) -> String {
    let marked = html.split_inclusive('>').map(|piece| {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        with_notation_isolated(text) + tag
    });
    marked.collect()
}
