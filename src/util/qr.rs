//! A link as a QR code, for another device's camera.

use std::fmt::Write;

use qrcodegen::{QrCodeEcc, QrSegment, Version};

use crate::words::{Message, message};

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// 77 modules across, which holds 520 bytes. A finer code is too hard to read on a phone or on paper.
const LARGEST_VERSION: u8 = 15;

#[derive(Debug, PartialEq)]
pub(crate) struct QrCode {
    /// In modules, with the quiet zone.
    pub side: i32,
    /// The dark modules, as an SVG path.
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoCode {
    NotOnTheWeb,
    TooLong,
}

impl From<NoCode> for Message {
    fn from(reason: NoCode) -> Self {
        match reason {
            NoCode::NotOnTheWeb => message!("share-qr-not-on-web"),
            NoCode::TooLong => message!("share-qr-too-long"),
        }
    }
}

impl QrCode {
    pub fn new(address: &str) -> Result<Self, NoCode> {
        host(address).ok_or(NoCode::NotOnTheWeb)?;
        // The least correction gives the largest modules, and distance is what defeats a camera in a classroom.
        let (bytes, largest) = ([QrSegment::make_bytes(address.as_bytes())], Version::new(LARGEST_VERSION));
        let code = qrcodegen::QrCode::encode_segments_advanced(
            &bytes,
            QrCodeEcc::Low,
            Version::MIN,
            largest,
            None,
            true,
        )
        .map_err(|_| NoCode::TooLong)?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Ok(Self { side: code.size() + 2 * QUIET_ZONE, path })
    }
}

/// A warning for a web address that means a different computer to each one that follows it.
pub(crate) fn caveat(address: &str) -> Option<Message> {
    let host = host(address)?;
    let name = host.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':').unwrap_or(host);
    ["localhost", "127.0.0.1", "[::1]"].contains(&name).then_some(message!("share-only-here"))
}

/// With its port, if it has one. Only a web address has a host.
fn host(address: &str) -> Option<&str> {
    address.strip_prefix("https://").or(address.strip_prefix("http://"))?.split('/').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_length(length: usize) -> Result<QrCode, NoCode> {
        QrCode::new(&format!("{:x<length$}", "http://a/"))
    }

    /// The capacities are the standard's, for bytes at level L.
    #[test]
    fn a_code_is_as_coarse_as_its_link_allows() {
        let sides = [17, 18, 78, 520, 521].map(|length| of_length(length).map(|code| code.side));
        assert_eq!(sides, [Ok(21 + 8), Ok(25 + 8), Ok(33 + 8), Ok(77 + 8), Err(NoCode::TooLong)]);
    }

    #[test]
    fn four_modules_on_every_side_are_light() {
        let code = of_length(60).unwrap();
        let corners = code.path.split('M').skip(1).flat_map(|square| square.split([' ', 'h']).take(2));
        let places: Vec<i32> = corners.map(|number| number.parse().unwrap()).collect();
        assert_eq!((places.iter().min(), places.iter().max()), (Some(&4), Some(&(code.side - 5))));
    }

    #[test]
    fn an_address_that_other_devices_cannot_open_is_owned_up_to() {
        for address in ["file:///C:/femto/index.html#/femto", "about:srcdoc#/lab", "blob:https://a.example/1"]
        {
            assert_eq!((QrCode::new(address), caveat(address)), (Err(NoCode::NotOnTheWeb), None));
        }
        for address in
            ["http://localhost:8080/#/lab", "http://127.0.0.1/", "http://[::1]/", "http://[::1]:80/"]
        {
            assert!(caveat(address).is_some(), "{address}");
        }
        for address in ["https://localhost.example/", "http://192.168.1.7:8080/localhost/"] {
            assert_eq!(caveat(address), None);
        }
    }
}
