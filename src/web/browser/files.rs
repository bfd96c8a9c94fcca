//! Files that a person chooses or drops.

use crate::words::{Message, message};

/// UTF-8, or UTF-16 with a byte-order mark. Any other byte becomes U+FFFD. Check the file's size first.
pub async fn read_text_file(file: web_sys::File) -> Result<String, Message> {
    let file = gloo_file::File::from(file);
    gloo_file::futures::read_as_text(&file).await.map_err(|_| message!("page-unreadable-file"))
}
