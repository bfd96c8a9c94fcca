//! Bytes to text, in the encodings that editors and spreadsheets save.

/// The text, without byte-order marks and with every line ending as `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err("It is a workbook or an archive. Save the sheet as CSV, and import that.".to_owned());
        }
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&byte| windows_1252(byte)).collect(), str::to_owned),
    };
    // Old Windows programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err("It is empty.".to_owned());
    }
    if text.contains('\0') {
        return Err("It is not a text file.".to_owned());
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err("It is cut short in the middle of its last UTF-16 character.".to_owned());
    };
    let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    Ok(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// Only the dash matters, as a minus sign. Other accents can occur only in a title, which is skipped.
fn windows_1252(byte: u8) -> char {
    if byte == 0x96 { '–' } else { char::from(byte) }
}
