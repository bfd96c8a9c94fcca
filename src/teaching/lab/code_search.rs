//! Finds the codes in a text, among names and anything else.

use std::ops::Range;

use super::code::{CodeError, SpokenCode, VERSION, digit_of, stated_length};

/// Less than this of a damaged code could as well be a word.
const SHORTEST_DAMAGED: usize = 5;

pub(crate) struct FoundCode {
    /// In bytes.
    pub span: Range<usize>,
    pub code: Result<SpokenCode, CodeError>,
}

/// A text's letters and digits, without what separates them.
struct Letters<'a> {
    text: &'a str,
    characters: Vec<char>,
    offsets: Vec<usize>,
}

/// Whole codes may be spaced anyhow, since each states its length and has a check. A damaged one is told by
/// its looks, and is returned with what is wrong with it.
pub(crate) fn find_codes(text: &str) -> Vec<FoundCode> {
    let (offsets, characters) = text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()).unzip();
    let letters = Letters { text, characters, offsets };
    let (mut found, mut start) = (Vec::new(), 0);
    while start < letters.characters.len() {
        let end = letters.whole_code_end(start).or_else(|| letters.damaged_code_end(start));
        found.extend(end.map(|end| FoundCode {
            span: letters.offsets[start]..letters.offset_after(end - 1),
            code: SpokenCode::from_characters(&letters.characters[start..end]),
        }));
        start = end.unwrap_or_else(|| letters.word_end(start));
    }
    found
}

impl Letters<'_> {
    fn offset_after(&self, index: usize) -> usize {
        self.offsets[index] + self.characters[index].len_utf8()
    }

    /// What separates a letter from the one before. `None` at the end of the text.
    fn gap_before(&self, index: usize) -> Option<&str> {
        Some(&self.text[self.offset_after(index - 1)..*self.offsets.get(index)?])
    }

    fn word_end(&self, start: usize) -> usize {
        (start + 1..).find(|&index| self.gap_before(index) != Some("")).expect("the text ends")
    }

    fn checked_end(&self, start: usize) -> Option<usize> {
        let end = start + stated_length(*self.characters.get(start + 1)?)?;
        let characters = self.characters.get(start..end).filter(|code| code[0].is_alphabetic())?;
        matches!(SpokenCode::from_characters(characters), Ok(_) | Err(CodeError::Newer)).then_some(end)
    }

    /// It must end where a word does, or where another code begins.
    fn whole_code_end(&self, start: usize) -> Option<usize> {
        self.checked_end(start)
            .filter(|&end| self.gap_before(end) != Some("") || self.checked_end(end).is_some())
    }

    fn damaged_code_end(&self, start: usize) -> Option<usize> {
        let has_version = self.characters[start].eq_ignore_ascii_case(&VERSION);
        let stated_end =
            self.characters.get(start + 1).and_then(|&second| Some(start + stated_length(second)?));
        let mut end = start;
        // Without its first character, only its length marks it out, so there is no use in looking further.
        while has_version || Some(end) < stated_end {
            let word_end = self.word_end(end);
            if !could_be_code(&self.characters[end..word_end]) {
                break;
            }
            end = word_end;
            let runs_on = self.gap_before(end).is_some_and(|gap| gap.trim_matches([' ', '-']).is_empty());
            if !runs_on || self.whole_code_end(end).is_some() {
                break;
            }
        }
        let letters = self.characters[start..end].iter().filter(|letter| letter.is_alphabetic()).count();
        let is_code = if has_version {
            end - start >= SHORTEST_DAMAGED && letters >= 2
        } else {
            Some(end) == stated_end && letters >= SHORTEST_DAMAGED
        };
        is_code.then_some(end)
    }
}

/// Nearly all in the alphabet, and not written as a name is.
fn could_be_code(word: &[char]) -> bool {
    let is_name =
        word.len() > 1 && word[0].is_uppercase() && word[1..].iter().all(|letter| letter.is_lowercase());
    let strays = word.iter().filter(|&&letter| digit_of(letter).is_none()).count();
    !is_name && strays <= (word.len() / 4).max(1)
}
