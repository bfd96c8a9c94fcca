//! What a link means, and which jobs a worker can run.

mod address;
#[cfg(feature = "internals")]
pub mod benchmarks;
mod door;
mod navigation;
mod route;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use address::Address;
pub(crate) use door::Door;
pub(crate) use navigation::{AddressUpdate, Navigation};
pub(crate) use route::Route;
pub(crate) use worker::Dispatcher;
