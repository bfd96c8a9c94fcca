//! Both ends of the Web Worker that runs long jobs.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::app::Dispatcher;
use crate::screens::job::{Job, encode_request};
use crate::words::{Message, message};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = femtoPage, js_name = spawnWorker)]
    fn spawn_worker() -> Result<Worker, JsValue>;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_to_page(reply: Uint8Array);
}

pub const WORKER_FAILURE: Message = message!("page-worker-failed");

/// The page's end of a worker for one type of job. It starts with its first request, and dropping it stops the work.
pub struct WorkerThread<J: Job> {
    running: Option<RunningWorker>,
    on_reply: Callback<Option<J::Reply>>,
}

impl<J: Job> WorkerThread<J> {
    /// `on_reply` gets `None` if the worker cannot start, or fails later.
    pub fn new(on_reply: impl Into<Callback<Option<J::Reply>>>) -> Self {
        Self { running: None, on_reply: on_reply.into() }
    }

    pub fn start(job: &J, on_reply: impl Into<Callback<Option<J::Reply>>>) -> Self {
        let mut thread = Self::new(on_reply);
        thread.send(job);
        thread
    }

    pub fn send(&mut self, job: &J) {
        if self.running.is_none() {
            let decode = |bytes: Option<Vec<u8>>| postcard::from_bytes(&bytes?).ok();
            self.running = RunningWorker::spawn(&self.on_reply.reform(decode));
        }
        match &self.running {
            Some(RunningWorker { worker, .. }) => {
                let request = Uint8Array::from(&encode_request(job)[..]);
                worker.post_message(&request).expect("bytes can always be posted");
            }
            None => self.on_reply.emit(None),
        }
    }

    /// Abandons the work. The next request starts a new worker.
    pub fn stop(&mut self) {
        self.running = None;
    }
}

struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    fn spawn(on_message: &Callback<Option<Vec<u8>>>) -> Option<Self> {
        let worker = spawn_worker().ok()?;
        let _listeners = ["message", "error"].map(|kind| {
            let on_message = on_message.clone();
            EventListener::new(&worker, kind, move |event| {
                let message = event.dyn_ref::<MessageEvent>();
                on_message.emit(message.map(|message| Uint8Array::new(&message.data()).to_vec()));
            })
        });
        Some(Self { worker, _listeners })
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's end, called for each message.
#[wasm_bindgen]
pub fn work(request: &[u8]) {
    thread_local!(static JOBS: RefCell<Dispatcher> = RefCell::default());
    JOBS.with_borrow_mut(|jobs| jobs.handle(request, &mut |reply| post_to_page(reply[..].into())));
}
