//! Femto and Matchsticks, solved exactly, and Checkers, with bots to play them all.
//!
//! Solve a pack of Femto, and play a game between two bots:
//!
//! ```
//! use femto_matchsticks::{analysis::*, bot::*, game::*};
//!
//! let game = Femto::new("2 3 4 5 6 7 8 10".parse()?, Reveal::Together);
//! let mut position = game.deal(&[2, 3, 4, 10])?;
//! assert_eq!(Solver::new(game).value(position), 1.0); // This hand cannot lose.
//! let (me, them) = (Perfect::new(game), Fembot::new(game));
//! while game.margin(position).is_none() {
//!     let (mine, theirs) = (me.odds(position), them.odds(game.flip(position)));
//!     position = game.after(position, mine.pick(0.5), theirs.pick(0.5)); // Roll your own dice.
//! }
//! assert!(game.margin(position) > Some(0));
//! # Ok::<(), RulesError>(())
//! ```
//!
//! - [`game`] has the rules, behind the [`Game`](game::Game) trait.
//! - [`analysis`] gives a position's value, any match-up and any worst case.
//! - [`bot`] has the players.
//! - [`game::checkers`] and [`bot::checkers`] have Checkers, which is too large for those, and is searched instead.
//!
//! To write a bot, implement [`Strategy`](analysis::Strategy), and mark it with [`score`](analysis::score) and
//! [`worst_case`](analysis::worst_case). To solve a game of your own, implement [`Game`](game::Game) and
//! [`Solvable`](game::Solvable). The folder `examples` has one of each.
//!
//! The rest of the crate is the web page, and is private.

// Only the page uses most of the private modules. The wasm build is the one that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

// The layers, each of which uses only those before it. `tests/architecture.rs` holds them to that.
mod words;

mod util;

pub mod game;

pub mod analysis;

pub mod bot;

mod teaching;

mod catalogue;

mod session;

mod opponents;

mod storage;

mod screens;

mod games;

mod app;

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub use app::benchmarks as internals;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::start;
