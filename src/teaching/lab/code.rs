//! A code that can be read aloud and typed. It is a series of choices as one long number, which wastes no room
//! however many options each has.
//!
//! Each character is a digit in base 23. The first is the version, and the second is the number of groups of four,
//! less one. Then comes the number, least significant digit first and padded with zeros, and last a check of three
//! digits. To take the next choice from the number, divide by its count of options and keep the remainder.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::words::{Message, message};

/// No two look alike, and with no vowels they spell nothing.
const ALPHABET: &str = "23456789CDFHJKMNPRTVWXY";
const BASE: u32 = ALPHABET.len() as u32;

/// The first character. A later format takes another letter, and keeps the length and the check as they are.
pub(super) const VERSION: char = 'F';

const GROUP: usize = 4;

/// The version, and the number of groups.
const HEAD: usize = 2;
const CHECK: usize = 3;

/// Read as one number, most significant digit first, a whole code leaves 1 when divided by this, the largest prime
/// with three digits in our base. So any one wrong character is caught, and any two neighbours that are swapped.
const MODULUS: u32 = 12_163;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    Character(char),
    CutShort { found: usize, needed: usize },
    TooLong { found: usize, needed: usize },
    Mistyped,
    Newer,
    Illegal,
}

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Character(character) => message!("lab-results-code-character", character),
            CodeError::CutShort { found, needed } => message!("lab-results-code-short", found, needed),
            CodeError::TooLong { found, needed } => message!("lab-results-code-long", found, needed),
            CodeError::Mistyped => message!("lab-results-code-mistyped"),
            CodeError::Newer => message!("lab-results-code-newer"),
            CodeError::Illegal => message!("lab-results-code-illegal"),
        }
    }
}

/// A whole code of this version, whose check is right. It displays in groups of four.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpokenCode(Vec<u8>);

pub(super) fn digit_of(character: char) -> Option<u8> {
    ALPHABET.find(character.to_ascii_uppercase()).map(|digit| digit as u8)
}

/// How long a code is, given its second character.
pub(super) fn stated_length(second: char) -> Option<usize> {
    digit_of(second).map(|digit| GROUP * (usize::from(digit) + 1))
}

fn remainder(digits: &[u8]) -> u32 {
    digits.iter().fold(0, |sum, &digit| (sum * BASE + u32::from(digit)) % MODULUS)
}

impl SpokenCode {
    /// `None` if the choices are too many for one code.
    pub fn holding(choices: &[PackedChoice]) -> Option<Self> {
        Self::framing(VERSION, pack(choices, BASE))
    }

    pub(super) fn framing(version: char, payload: Vec<u8>) -> Option<Self> {
        let groups = (HEAD + payload.len() + CHECK).div_ceil(GROUP);
        if groups > ALPHABET.len() {
            return None;
        }
        let mut digits = [vec![digit_of(version)?, groups as u8 - 1], payload].concat();
        digits.resize(groups * GROUP, 0);
        let mut check = (MODULUS + 1 - remainder(&digits)) % MODULUS;
        for digit in digits.iter_mut().rev().take(CHECK) {
            *digit = (check % BASE) as u8;
            check /= BASE;
        }
        Some(Self(digits))
    }

    pub fn choices(&self) -> Unpacker {
        Unpacker { digits: self.0[HEAD..self.0.len() - CHECK].to_vec(), base: BASE }
    }

    /// Reads a code's characters, with nothing between them.
    pub(super) fn from_characters(characters: &[char]) -> Result<Self, CodeError> {
        let read = |&character: &char| digit_of(character).ok_or(CodeError::Character(character));
        let digits: Vec<u8> = characters.iter().map(read).try_collect()?;
        let stated = characters.get(1).and_then(|&second| stated_length(second)).unwrap_or(0);
        match (digits.len(), stated.max(2 * GROUP)) {
            (found, needed) if found < needed => Err(CodeError::CutShort { found, needed }),
            (found, needed) if found > needed => Err(CodeError::TooLong { found, needed }),
            _ if remainder(&digits) != 1 || !characters[0].is_alphabetic() => Err(CodeError::Mistyped),
            _ if !characters[0].eq_ignore_ascii_case(&VERSION) => Err(CodeError::Newer),
            _ => Ok(Self(digits)),
        }
    }
}

impl FromStr for SpokenCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::from_characters(&text.chars().filter(|character| character.is_alphanumeric()).collect_vec())
    }
}

impl fmt::Display for SpokenCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |group: &[u8]| -> String {
            group.iter().map(|&digit| char::from(ALPHABET.as_bytes()[usize::from(digit)])).collect()
        };
        write!(f, "{}", self.0.chunks(GROUP).map(spelled).format(" "))
    }
}

/// One of so many options, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackedChoice {
    pub chosen: u32,
    pub options: u32,
}

impl PackedChoice {
    pub fn new(chosen: usize, options: usize) -> Self {
        assert!(chosen < options, "a choice is one of its options");
        Self { chosen: chosen as u32, options: options as u32 }
    }
}

/// The number's digits, least significant first. The first choice is its remainder, and so on up.
pub(super) fn pack(choices: &[PackedChoice], base: u32) -> Vec<u8> {
    let mut digits: Vec<u8> = Vec::new();
    for choice in choices.iter().rev() {
        let mut carry = choice.chosen;
        for digit in &mut digits {
            carry += u32::from(*digit) * choice.options;
            *digit = (carry % base) as u8;
            carry /= base;
        }
        while carry > 0 {
            digits.push((carry % base) as u8);
            carry /= base;
        }
    }
    digits
}

/// Gives the choices back in order, when told how many options each had.
pub(crate) struct Unpacker {
    pub(super) digits: Vec<u8>,
    pub(super) base: u32,
}

impl Unpacker {
    pub fn take(&mut self, options: usize) -> usize {
        let mut remainder = 0;
        for digit in self.digits.iter_mut().rev() {
            remainder = remainder * self.base as usize + usize::from(*digit);
            *digit = (remainder / options) as u8;
            remainder %= options;
        }
        remainder
    }

    pub fn is_used_up(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::util::testing::seeded;

    fn choices() -> impl Strategy<Value = Vec<PackedChoice>> {
        let choice = (1_usize..1000).prop_flat_map(|options| (0..options, Just(options)));
        prop::collection::vec(choice.prop_map(|(chosen, options)| PackedChoice::new(chosen, options)), 0..30)
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn choices_come_back_from_their_code(choices in choices()) {
            let text = SpokenCode::holding(&choices).unwrap().to_string();
            let mut unpacker = text.to_lowercase().parse::<SpokenCode>().unwrap().choices();
            for PackedChoice { chosen, options } in choices {
                prop_assert_eq!(unpacker.take(options as usize), chosen as usize);
            }
            prop_assert!(unpacker.is_used_up());
        }

        #[test]
        fn every_single_slip_is_caught(choices in choices()) {
            let right = SpokenCode::holding(&choices).unwrap().to_string().replace(' ', "").chars().collect_vec();
            let mut slips = Vec::new();
            for at in 0..right.len() {
                let (before, after) = (&right[..at], &right[at + 1..]);
                slips.extend(ALPHABET.chars().map(|wrong| [before, &[wrong], after].concat()));
                slips.push(before.to_vec());
                slips.push([before, after].concat());
                slips.push([before, &[right[at]; 2], after].concat());
                slips.extend(after.first().map(|&next| [before, &[next, right[at]], &after[1..]].concat()));
            }
            for slip in slips.into_iter().filter(|slip| *slip != right) {
                let error = SpokenCode::from_characters(&slip).unwrap_err();
                prop_assert_ne!(error, CodeError::Newer);
            }
        }
    }

    #[test]
    fn a_later_version_is_told_from_a_slip() {
        let later = SpokenCode::framing('H', vec![1, 2, 3, 4, 5]).unwrap().to_string();
        assert_eq!(later.parse::<SpokenCode>(), Err(CodeError::Newer));
        assert_eq!(later.replacen('H', "F", 1).parse::<SpokenCode>(), Err(CodeError::Mistyped));
    }

    #[test]
    fn no_two_characters_look_alike() {
        for pair in ["0O", "0Q", "1I", "1L", "2Z", "5S", "6G", "8B", "UV"] {
            assert!(pair.chars().any(|character| digit_of(character).is_none()), "{pair}");
        }
    }
}
