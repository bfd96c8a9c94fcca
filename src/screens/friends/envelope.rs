//! Bytes as one word that chat and mail leave alone. Every release must go on reading this.
//!
//! The word is base 32 (RFC 4648, in lower case and unpadded) of a version byte, the contents and their CRC-32, and
//! then a `9`, which base 32 lacks. So a word that was cut short, one that was changed and one from a newer release
//! can be told apart.

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;

use crate::util::LinkError;

pub(super) const END: char = '9';

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// In characters. A game of Checkers with 400 moves each takes about 700.
const LONGEST_CODE: usize = 4_000;

pub(super) fn seal(version: u8, contents: &[u8]) -> String {
    let mut bytes = [&[version], contents].concat();
    bytes.extend(CRC.checksum(&bytes).to_be_bytes());
    format!("{}{END}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
}

/// The version and the contents. Letter case, mail's line breaks and quoting, and all after the end are ignored.
pub(super) fn unseal(text: &str) -> Result<(u8, Vec<u8>), LinkError> {
    let letters = text.chars().take_while(|&c| c != END).filter(|&c| !c.is_whitespace() && c != '>');
    let word = letters.take(LONGEST_CODE + 1).collect::<String>().to_ascii_uppercase();
    if word.len() > LONGEST_CODE {
        return Err(LinkError::TooLong);
    }
    if !text.contains(END) {
        return Err(LinkError::CutShort);
    }
    let bytes = BASE32_NOPAD.decode(word.as_bytes()).map_err(|_| LinkError::Damaged)?;
    let checked = bytes.split_last_chunk().filter(|(all, sum)| CRC.checksum(all).to_be_bytes() == **sum);
    let (version, contents) = checked.and_then(|(all, _)| all.split_first()).ok_or(LinkError::Damaged)?;
    Ok((*version, contents.to_vec()))
}
