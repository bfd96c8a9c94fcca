//! Finds a game's link in a pasted message.

use super::code::{GAME_ROUTE, ReceivedGame};
use super::envelope::END;
use crate::util::{LinkError, percent_decoded};

/// In bytes: room for a whole mail around the link.
const LONGEST_MESSAGE: usize = 100_000;

/// The link to follow, from after its `#/`. It may have been made by any copy of the page.
pub(crate) fn pasted_link(message: &str) -> Result<String, LinkError> {
    if message.len() > LONGEST_MESSAGE {
        return Err(LinkError::TooLong);
    }
    // Mail wraps and quotes long lines, and its link checkers put the whole address inside one of their own.
    let text = percent_decoded(message).replace(|c: char| c.is_whitespace() || c == '>', "").to_lowercase();
    let (_, code) = text.split_once(&format!("#/{GAME_ROUTE}")).ok_or(LinkError::NoGame)?;
    ReceivedGame::read(code)?;
    Ok(format!("{GAME_ROUTE}{}", code.split_inclusive(END).next().unwrap_or(code)))
}
