use crate::bot::Tallies;
use crate::util::{NumberError, read_integer};
use crate::words::Message;

/// Beyond the limit of a tally it saturates.
pub(super) fn read(text: &str) -> Result<i32, Message> {
    match read_integer(text) {
        Err(NumberError::TooBig { is_negative: true, .. }) => Ok(-Tallies::LIMIT),
        Err(NumberError::TooBig { is_negative: false, .. }) => Ok(Tallies::LIMIT),
        number => number.map(Tallies::saturated).map_err(Message::from),
    }
}
