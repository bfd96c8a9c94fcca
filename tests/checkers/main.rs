//! Checkers through its public API, against published figures and slow, obvious versions of its parts.

mod bots;
mod endings;
mod features;
mod learner;
mod notation;
mod pdn;
mod pdn_faults;
mod rules;
mod search;
mod slow_rules;
mod support;
mod zero;
