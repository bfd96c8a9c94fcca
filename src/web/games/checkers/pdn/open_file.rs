//! The file that is open in this tab. It outlives each screen, so that Back finds the list as it was.

use std::cell::RefCell;

use web_sys::{DataTransfer, File};
use yew::prelude::*;

use crate::game::checkers::{PdnCause, PdnReader};
use crate::games::checkers::pdn::{PdnList, PdnProgress, ReadPdn};
use crate::web::browser::{self, WORKER_FAILURE, WorkerThread};
use crate::words::{Message, message};

pub const ROUTE: &str = "pdn";

thread_local! {
    static LIST: RefCell<PdnList> = RefCell::default();
    static READER: RefCell<Option<WorkerThread<ReadPdn>>> = RefCell::default();
    static ON_CHANGE: RefCell<Callback<()>> = RefCell::default();
}

pub fn read_list<T>(read: impl FnOnce(&PdnList) -> T) -> T {
    LIST.with_borrow(read)
}

pub fn change_list(change: impl FnOnce(&mut PdnList)) {
    LIST.with_borrow_mut(change);
    ON_CHANGE.with_borrow(Clone::clone).emit(());
}

/// Redraws the component whenever the list changes.
#[hook]
pub fn use_list_changes() {
    let redraw = use_force_update();
    use_effect_with((), move |()| ON_CHANGE.set(Callback::from(move |()| redraw.force_update())));
}

pub fn open_file(file: File) {
    begin(Message::text(file.name()));
    if file.size() > PdnReader::LARGEST as f64 {
        return receive(PdnProgress::Refused(Message::from(&PdnCause::TooLarge)));
    }
    wasm_bindgen_futures::spawn_local(async move {
        match browser::read_text_file(file).await {
            Ok(text) => read(text),
            Err(cause) => receive(PdnProgress::Refused(cause)),
        }
    });
}

pub fn open_text(text: String) {
    begin(message!("pdn-pasted-games"));
    read(text);
}

pub fn open_drop(dropped: DataTransfer) {
    match dropped.files().filter(|files| files.length() > 0) {
        Some(files) if files.length() > 1 => {
            begin(Message::EMPTY);
            receive(PdnProgress::Refused(message!("pdn-one-file")));
        }
        Some(files) => files.get(0).into_iter().for_each(open_file),
        None => open_text(dropped.get_data("text/plain").unwrap_or_default()),
    }
}

fn begin(name: Message) {
    READER.take();
    change_list(|list| list.begin(name));
    browser::go_to(ROUTE);
}

fn read(text: String) {
    let on_reply = |progress: Option<_>| receive(progress.unwrap_or(PdnProgress::Refused(WORKER_FAILURE)));
    READER.set(Some(WorkerThread::start(&ReadPdn(text), on_reply)));
}

fn receive(progress: PdnProgress) {
    if !matches!(progress, PdnProgress::Games(_)) {
        READER.take();
    }
    change_list(|list| list.receive(progress));
}
