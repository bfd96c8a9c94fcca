use crate::bot::Tallies;
use crate::util::excerpt;

/// A whole number as people and spreadsheets write one: `15`, `+15`, `-3`, `(3)`, `15.0`, `15,0` or `1.5E+01`.
/// Beyond the limit of a tally it saturates.
pub(super) fn read(text: &str) -> Result<i32, String> {
    let text = text.trim();
    let in_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let (sign, unsigned) = match text.strip_prefix('-').or(in_brackets) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_complete = !whole.is_empty() && !mantissa.ends_with(['.', ',']);
    if is_complete
        && is_digits(whole)
        && is_digits(decimals)
        && let Ok(exponent) = exponent.parse()
    {
        if mantissa == unsigned && decimals.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
            return Err(format!("“{text}” could be thousands or a decimal. Write it with digits only."));
        }
        let Some((shifted, fraction)) = decimals.split_at_checked(exponent) else {
            return Err(format!("“{}” may have been rounded. Write it with digits only.", excerpt(text)));
        };
        if fraction.bytes().all(|byte| byte == b'0') {
            return Ok(Tallies::saturated(sign * format!("{whole}{shifted}").parse().unwrap_or(i64::MAX)));
        }
    }
    Err(if text.is_empty() {
        "A number is missing.".to_owned()
    } else {
        format!("“{}” is not a whole number.", excerpt(text))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scientific_notation_is_read_only_if_it_shows_every_digit() {
        for (text, value) in [("0E+00", 0), ("1.5E+01", 15), ("-3,00E+00", -3), ("1.234e3", 1234)] {
            assert_eq!(read(text), Ok(value));
        }
        assert!(read("1.23E+03").unwrap_err().contains("rounded"));
        for text in ["1.55E+01", "1E-01", "1E", "E1", "15.", "15,"] {
            assert!(read(text).unwrap_err().contains("not a whole number"), "{text}");
        }
    }
}
