//! Long work as plain data, so that it can be sent to a worker.

use std::any::type_name;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request to a worker. List each in `app/worker.rs`, or in its game's [`Tools`](super::tools::Tools).
pub(crate) trait Job: Serialize + DeserializeOwned + 'static {
    type Reply: Serialize + DeserializeOwned;

    /// What the worker keeps from one request to the next.
    type State: Default;

    fn run(self, state: &mut Self::State, reply: &mut dyn FnMut(Self::Reply));
}

/// Runs encoded requests of one type, and gives encoded replies.
pub(crate) type JobRunner = Box<dyn FnMut(&[u8], &mut dyn FnMut(Vec<u8>))>;

/// A type of job, by which a worker finds the code for a request.
#[derive(Clone, Copy)]
pub(crate) struct JobType {
    pub name: &'static str,
    pub runner: fn() -> JobRunner,
}

impl JobType {
    pub fn of<J: Job>() -> Self {
        Self { name: type_name::<J>(), runner: runner::<J> }
    }
}

fn runner<J: Job>() -> JobRunner {
    let mut state = J::State::default();
    Box::new(move |request, reply| {
        let job: J = postcard::from_bytes(request).expect("the page and the worker are one build");
        job.run(&mut state, &mut |answer| reply(encode(&answer)));
    })
}

/// The name of the job's type, and then the job.
pub(crate) fn encode_request<J: Job>(job: &J) -> Vec<u8> {
    encode(&(type_name::<J>(), job))
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}
