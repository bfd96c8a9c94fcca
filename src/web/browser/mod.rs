//! Thin, typed access to the browser.

mod audio;
mod files;
mod keys;
mod language;
mod page;
mod scroll;
mod share_sheet;
mod storage;
mod worker;

pub(crate) use audio::play_notes;
pub(crate) use files::read_text_file;
pub(crate) use keys::{focus_is_in, is_third_button, listen_for_keys};
pub(crate) use language::{
    PageLocale, choose_language, date_and_time, has_language, is_right_to_left, language, language_name,
    languages, packed_text,
};
pub(crate) use page::{
    address, copy, day_of, document, download_page, download_raw_data, fail, find, focus, focus_is_lost,
    focus_on, go_to, is_framed, is_hosted, is_on_ios_home_screen, keep_focus_in_play, now, public_page,
    save_file, scroll_to, scroll_to_top, show_link, timestamp, today, window,
};
pub(crate) use scroll::{ScrollMemory, add_history_entry, go_back, history_entry, return_to};
pub(crate) use share_sheet::{has_share_sheet, open_share_sheet};
pub(crate) use storage::{StorageAccess, open_device, request_persistence};
pub(crate) use worker::{WORKER_FAILURE, WorkerThread};
