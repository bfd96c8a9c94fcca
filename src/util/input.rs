//! Text as people's keyboards type it.

use std::str::FromStr;

use super::text::excerpt;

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
    text.chars().filter_map(plain_character).collect()
}

fn plain_character(typed: char) -> Option<char> {
    match typed {
        _ if typed.is_ascii() => Some(typed),
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH),
        '、' | '､' | '،' | '٬' => Some(','),
        '؛' => Some(';'),
        '٫' => Some('.'),
        '−' | '–' | '‑' | '‐' | 'ー' => Some('-'),
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{61c}'
        | '\u{feff}' => None,
        _ if typed.is_whitespace() => Some(' '),
        _ => {
            let digit =
                ZEROS.iter().find_map(|zero| char::from_digit(u32::from(typed).checked_sub(*zero)?, 10));
            Some(digit.unwrap_or(typed))
        }
    }
}

pub(crate) fn whole_number<T: FromStr>(text: &str) -> Result<T, String> {
    let number = normalised(text).trim().parse();
    number.map_err(|_| format!("“{}” is not a whole number in the allowed range.", excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Pack;

    #[test]
    fn numbers_are_read_from_any_keyboard() {
        for text in ["21", "２１", "٢١", "۲۱", "२१", "๒๑", "\u{200f}21\u{3000}", "＋２１"] {
            assert_eq!(whole_number(text), Ok(21), "{text}");
        }
        assert_eq!(normalised("－３；−4"), "-3;-4");
        assert!(whole_number::<u32>("二十").unwrap_err().contains("“二十”"));
    }

    #[test]
    fn a_pack_is_read_from_any_keyboard() {
        for text in ["2，3，5，10", "２、３、５、１０", "٢، ٣، ٥، ١٠", "2\u{3000}3\u{a0}5；10"]
        {
            assert_eq!(text.parse::<Pack>().unwrap().cards(), [2, 3, 5, 10], "{text}");
        }
    }
}
