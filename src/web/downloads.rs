//! Saving a file, and the way round a frame that may silently forbid it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::browser;
use super::widgets::{Copyable, Dialog, nothing, use_redraw_on_language};
use crate::words::message;

#[derive(Clone)]
struct DownloadedFile {
    name: String,
    text: Rc<str>,
}

thread_local!(static ON_DOUBT: RefCell<Callback<DownloadedFile>> = RefCell::default());

/// Asks the browser to save a file. No page can tell whether it did, so say no more than that.
pub fn download_file(name: &str, text: &str) {
    browser::save_file(name, text);
    if browser::is_framed() {
        ON_DOUBT.with_borrow(|on_doubt| {
            on_doubt.emit(DownloadedFile { name: name.to_owned(), text: text.into() })
        });
    }
}

/// Such as `femto-matchsticks-2026-12-25.json`, so that one day's download is not taken for another's.
pub fn dated_name(stem: &str, extension: &str) -> String {
    format!("{stem}-{}.{extension}", browser::today())
}

#[component]
pub fn DownloadHelp() -> Html {
    use_redraw_on_language();
    let doubted = use_state(|| None::<DownloadedFile>);
    let setter = doubted.setter();
    use_effect_with((), move |()| ON_DOUBT.set(Callback::from(move |file| setter.set(Some(file)))));
    let setter = doubted.setter();
    html! {
        if let Some(DownloadedFile { name, text }) = &*doubted {
            <Dialog title={message!("page-download-doubt")} on_close={move |()| setter.set(None)}>
                <p>{message!("page-download-framed", name)}</p>
                <Copyable label={message!("page-download-text")} text={text.clone()} />
            </Dialog>
        } else {
            {nothing()}
        }
    }
}
