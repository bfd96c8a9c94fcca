//! Numbers as people read them.

use crate::words::rounded;

/// A number with so many decimals.
pub(crate) fn fixed(value: f64, decimals: usize) -> String {
    // Adding zero takes the sign off a negative zero.
    format!("{:.decimals$}", rounded(value, decimals as i32) / 10_f64.powi(decimals as i32) + 0.0)
}

/// A whole percentage, which is 0% or 100% only when the thing is certain.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        1e-9..0.005 => "<1%".to_owned(),
        0.995..0.999_999_999 => ">99%".to_owned(),
        _ => format!("{}%", fixed(100.0 * chance, 0)),
    }
}

/// A whole number with its sign, and a true minus.
pub(crate) fn signed(value: i32) -> String {
    match value {
        ..0 => format!("−{}", value.unsigned_abs()),
        0 => "0".to_owned(),
        _ => format!("+{value}"),
    }
}

/// A signed number in five characters at most: `+999`, `+518k`, `−2M`.
pub(crate) fn signed_briefly(value: i32) -> String {
    match value.unsigned_abs() {
        ..1_000 => signed(value),
        1_000..1_000_000 => format!("{}k", signed(value / 1_000)),
        1_000_000..1_000_000_000 => format!("{}M", signed(value / 1_000_000)),
        _ => format!("{}G", signed(value / 1_000_000_000)),
    }
}

/// A count with commas between the thousands.
pub(crate) fn grouped(count: impl Into<u128>) -> String {
    let mut digits = count.into().to_string();
    for cut in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(cut, ',');
    }
    digits
}

/// `1 game`, `3,000 games`.
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_expected() {
        assert_eq!(
            [fixed(0.0625, 3), fixed(-1.5, 1), fixed(-1e-17, 2), fixed(2.0 / 3.0, 12)],
            ["0.063", "-1.5", "0.00", "0.666666666667"]
        );
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
        assert_eq!(
            [percent(0.125 - f64::EPSILON), fixed(1.005, 2), fixed(-1.005, 2)],
            ["13%", "1.01", "-1.01"]
        );
        assert_eq!([-3, 0, 15].map(signed), ["−3", "0", "+15"]);
        assert_eq!(
            [0_u32, 999, 1000, 123_456, 1_234_567].map(grouped),
            ["0", "999", "1,000", "123,456", "1,234,567"]
        );
        assert_eq!([counted(1_u32, "game"), counted(3000_u32, "game")], ["1 game", "3,000 games"]);
    }
}
