//! Both ends of the Web Worker that runs long jobs.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::app::{Dispatcher, WorkerReply, WorkerRequest};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = femtoPage, js_name = spawnWorker)]
    fn spawn_worker() -> Result<Worker, JsValue>;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(reply: Uint8Array);
}

fn encode(message: &impl serde::Serialize) -> Uint8Array {
    postcard::to_allocvec(message).expect("messages are plain data")[..].into()
}

/// The page's end. Dropping it stops the work at once.
pub struct WorkerThread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl WorkerThread {
    pub const FAILURE: &str = "The background worker failed, so the job stopped. Your saved data is safe.";

    /// Starts a job. `on_reply` gets `None` if the worker cannot start, or fails later.
    pub fn spawn(request: &WorkerRequest, on_reply: Callback<Option<WorkerReply>>) -> Option<Self> {
        let worker = spawn_worker().inspect_err(|_| on_reply.emit(None)).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let on_reply = on_reply.clone();
            EventListener::new(&worker, kind, move |event| {
                let bytes =
                    event.dyn_ref::<MessageEvent>().map(|message| Uint8Array::new(&message.data()).to_vec());
                on_reply.emit(bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()));
            })
        });
        let thread = Self { worker, _listeners: listeners };
        thread.send(request);
        Some(thread)
    }

    pub fn send(&self, request: &WorkerRequest) {
        self.worker.post_message(&encode(request)).expect("bytes can always be posted");
    }
}

impl Drop for WorkerThread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's end, called for each message.
#[wasm_bindgen]
pub fn work(request: &[u8]) {
    thread_local!(static JOBS: RefCell<Dispatcher> = RefCell::default());
    let request = postcard::from_bytes(request).expect("the page and the worker are one build");
    JOBS.with_borrow_mut(|jobs| jobs.handle(request, &mut |reply| post_to_page(encode(&reply))));
}
