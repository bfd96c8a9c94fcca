//! Numbers as people read them.

use crate::words::rounded;

/// A number with so many decimals.
pub(crate) fn fixed(value: f64, decimals: usize) -> String {
    // Adding zero takes the sign off a negative zero.
    format!("{:.decimals$}", rounded(value, decimals as i32) / 10_f64.powi(decimals as i32) + 0.0)
}

/// A whole number with its sign, and a true minus.
fn signed(value: i32) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_expected() {
        assert_eq!(
            [fixed(0.0625, 3), fixed(-1.5, 1), fixed(-1e-17, 2), fixed(2.0 / 3.0, 12)],
            ["0.063", "-1.5", "0.00", "0.666666666667"]
        );
        assert_eq!(
            [fixed(100.0 * (0.125 - f64::EPSILON), 0), fixed(1.005, 2), fixed(-1.005, 2)],
            ["13", "1.01", "-1.01"]
        );
        assert_eq!([-3, 0, 15].map(signed), ["−3", "0", "+15"]);
    }
}
