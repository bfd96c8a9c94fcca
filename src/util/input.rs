//! The page's one reader of numbers, as keyboards type them and spreadsheets save them.

use itertools::Itertools;

use super::text::excerpt;
use crate::words::{Message, message};

/// What [`normalised`] leaves where a no-break space stands between thousands, as in `1 250`.
pub(crate) const THOUSANDS_SPACE: char = '\u{a0}';

/// The zero of each script whose keyboards have digits of their own: Arabic, Persian, N'Ko, the
/// scripts of India, Sinhala, Thai, Lao, Tibetan, Myanmar, Khmer and Mongolian.
const ZEROS: [u32; 19] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x17e0, 0x1810,
];

/// How far the full-width forms of East Asian keyboards lie above ASCII.
const FULL_WIDTH: u32 = 0xfee0;

/// The same text with its digits, signs, separators and spaces in ASCII, and no invisible marks.
pub(crate) fn normalised(text: &str) -> String {
    let mut plain = text.chars().filter_map(plain_character).collect_vec();
    for at in plain.iter().positions(|&character| character == THOUSANDS_SPACE).collect_vec() {
        let digits_after = plain[at + 1..].iter().take_while(|next| next.is_ascii_digit()).count();
        if digits_after != 3 || !plain[..at].last().is_some_and(char::is_ascii_digit) {
            plain[at] = ' ';
        }
    }
    String::from_iter(plain)
}

fn plain_character(typed: char) -> Option<char> {
    match typed {
        _ if typed.is_ascii() => Some(typed),
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH),
        '、' | '､' | '،' | '٬' => Some(','),
        '؛' => Some(';'),
        '٫' => Some('.'),
        '−' | '–' | '—' | '‒' | '‑' | '‐' | 'ー' => Some('-'),
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{61c}'
        | '\u{feff}' => None,
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => Some(THOUSANDS_SPACE),
        _ if typed.is_whitespace() => Some(' '),
        _ => {
            let digit =
                ZEROS.iter().find_map(|zero| char::from_digit(u32::from(typed).checked_sub(*zero)?, 10));
            Some(digit.unwrap_or(typed))
        }
    }
}

/// Why some text is not the number that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NumberError {
    Missing,
    NotANumber(String),
    Undecoded(String),
    NotWhole(String),
    Ambiguous(String),
    Rounded(String),
    TooBig { text: String, is_negative: bool },
}

impl From<NumberError> for Message {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::Missing => message!("input-number-missing"),
            NumberError::NotANumber(text) => message!("input-not-a-number", text),
            NumberError::Undecoded(text) => message!("input-undecoded", text),
            NumberError::NotWhole(text) => message!("input-not-whole", text),
            NumberError::Ambiguous(text) => message!("input-ambiguous", text),
            NumberError::Rounded(text) => message!("input-rounded", text),
            NumberError::TooBig { text, .. } => message!("input-too-big", text),
        }
    }
}

/// A number as it was written: `digits` × 10^`exponent`.
struct WrittenNumber {
    is_negative: bool,
    digits: String,
    exponent: i32,
}

impl WrittenNumber {
    fn read(text: &str) -> Result<Self, NumberError> {
        let plain = normalised(text);
        let plain = plain.trim().trim_matches(['"', '\'', '“', '”']).trim();
        if plain.is_empty() {
            return Err(NumberError::Missing);
        }
        if plain.contains(char::REPLACEMENT_CHARACTER) {
            return Err(NumberError::Undecoded(excerpt(text.trim())));
        }
        let in_brackets = plain.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let negative = plain.strip_prefix('-').or(plain.strip_suffix('-')).or(in_brackets);
        let unsigned = negative.or(plain.strip_prefix('+')).unwrap_or(plain);
        let (mantissa, power) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let ungrouped = without_thousands(mantissa);
        let (whole, decimals) = ungrouped.split_once(['.', ',']).unwrap_or((&ungrouped, ""));
        let digits = format!("{whole}{decimals}");
        let is_complete = !digits.is_empty() && !mantissa.ends_with(['.', ',']);
        let power =
            power.parse::<i16>().ok().filter(|_| is_complete && digits.bytes().all(|b| b.is_ascii_digit()));
        let power = power.ok_or_else(|| NumberError::NotANumber(excerpt(text.trim())))?;
        if ungrouped == unsigned && decimals.len() == 3 && can_lead_thousands(whole) {
            return Err(NumberError::Ambiguous(excerpt(text.trim())));
        }
        Ok(Self {
            is_negative: negative.is_some(),
            digits,
            exponent: i32::from(power) - decimals.len() as i32,
        })
    }

    fn sign(&self) -> &'static str {
        if self.is_negative { "-" } else { "" }
    }

    fn too_big(&self, text: &str) -> NumberError {
        NumberError::TooBig { text: excerpt(text.trim()), is_negative: self.is_negative }
    }
}

fn can_lead_thousands(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

/// Drops the marks between thousands, where they can be nothing else. One comma or point may be a decimal.
fn without_thousands(number: &str) -> String {
    let is_grouping = |&mark: &char| {
        let groups = number.split(mark).collect_vec();
        let [first, middle @ .., last] = &groups[..] else { return false };
        let (last, decimals) = last.split_once(['.', ',']).unwrap_or((last, ""));
        can_lead_thousands(first)
            && middle.iter().chain([&last]).all(|group| group.len() == 3)
            && (!['.', ','].contains(&mark) || !middle.is_empty() || !decimals.is_empty())
    };
    let mark = [THOUSANDS_SPACE, '’', '\'', ',', '.'].into_iter().find(is_grouping);
    number.chars().filter(|&character| Some(character) != mark).collect()
}

/// Any number, such as `5.5`, `5,5` or `"21"`.
pub(crate) fn read_decimal(text: &str) -> Result<f64, NumberError> {
    let number = WrittenNumber::read(text)?;
    let value = format!("{}{}e{}", number.sign(), number.digits, number.exponent).parse().ok();
    value.filter(|value: &f64| value.is_finite()).ok_or_else(|| number.too_big(text))
}

/// A whole number, such as `15`, `+15`, `-3`, `3-`, `(3)`, `15.0`, `15,0` or `1.5E+01`.
pub(crate) fn read_integer(text: &str) -> Result<i64, NumberError> {
    integer(text)
}

fn integer<T: TryFrom<i128>>(text: &str) -> Result<T, NumberError> {
    let number = WrittenNumber::read(text)?;
    if number.exponent > 0 {
        return Err(NumberError::Rounded(excerpt(text.trim())));
    }
    let point = number.digits.len().saturating_sub(number.exponent.unsigned_abs() as usize);
    let (whole, fraction) = number.digits.split_at(point);
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err(NumberError::NotWhole(excerpt(text.trim())));
    }
    let value = format!("{}0{whole}", number.sign()).parse::<i128>().ok();
    value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| number.too_big(text))
}

/// A whole number for a link or a form.
pub(crate) fn whole_number<T: TryFrom<i128>>(text: &str) -> Result<T, Message> {
    integer(text).map_err(|error| match error {
        NumberError::Ambiguous(_) | NumberError::Rounded(_) => error.into(),
        _ => message!("input-not-in-range", text = excerpt(text)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_from_any_keyboard() {
        for text in ["21", "２１", "٢١", "۲۱", "२१", "๒๑", "\u{200f}21\u{3000}", "＋２１"] {
            assert_eq!(whole_number(text), Ok(21), "{text}");
        }
        assert_eq!(normalised("－３；−4"), "-3;-4");
        assert_eq!(whole_number::<u32>("二十"), Err(message!("input-not-in-range", text = "二十")));
    }

    #[test]
    fn a_number_reads_the_same_however_a_spreadsheet_wrote_it() {
        for (value, forms) in [
            (21, &["21.0", "21,00", "\"21\"", " “21” ", "2.1E+01", "021"][..]),
            (-3, &["-3", "3-", "(3)", "−3,0", "-3,00E+00"]),
            (0, &["0E+00", "0.000", "-0"]),
            (-1250, &["-1\u{a0}250", "-1\u{202f}250", "-1’250", "-1,250.00", "-1.250,00", "-1.250e3"]),
            (1_250_000, &["1,250,000", "1.250.000", "1\u{a0}250\u{a0}000"]),
        ] {
            for text in forms {
                assert_eq!((read_integer(text), read_decimal(text)), (Ok(value), Ok(value as f64)), "{text}");
            }
        }
        assert_eq!(["5,5", "5.5", ".5"].map(read_decimal), [Ok(5.5), Ok(5.5), Ok(0.5)]);
        assert_eq!(whole_number("18446744073709551615"), Ok(u64::MAX));
    }

    #[test]
    fn what_could_be_misread_is_refused_with_its_cause() {
        for (cause, forms) in [
            ("input-number-missing", &["", "\"\""][..]),
            ("input-not-a-number", &["1E", "E1", "15.", "15,", "1 250", "-3-", "1,2,3", "NaN", "12\u{a0}50"]),
            ("input-not-whole", &["5,5", "1.55E+01", "1E-01"]),
            ("input-ambiguous", &["1,000", "-21.500"]),
            ("input-undecoded", &["\u{fffd}3"]),
            ("input-rounded", &["1.23E+03"]),
            ("input-too-big", &["9223372036854775808"]),
        ] {
            for text in forms {
                assert!(Message::from(read_integer(text).unwrap_err()).has(cause), "{text}");
            }
        }
    }
}
