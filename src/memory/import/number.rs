use crate::bot::Tallies;
use crate::game::excerpt;

/// A whole number as people and spreadsheets write one: `15`, `+15`, `−3`, `15.0` or `15,0`.
/// Beyond the limit of a tally it saturates.
pub(super) fn read(text: &str) -> Result<i32, String> {
    let text = text.trim();
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–', '‑', '‐']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits(whole) && is_digits(decimals) {
        if decimals.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
            return Err(format!("“{text}” could be thousands or a decimal. Write it with digits only."));
        }
        if decimals.bytes().all(|byte| byte == b'0') {
            return Ok(Tallies::saturated(sign * whole.parse().unwrap_or(i64::MAX)));
        }
    }
    Err(if text.is_empty() {
        "A number is missing.".to_owned()
    } else {
        format!("“{}” is not a whole number.", excerpt(text))
    })
}
