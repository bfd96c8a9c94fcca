//! Trains Neural, one lesson at a time, in the way that the plan asks.

use std::rc::Rc;

use super::imitation::Imitation;
use super::lookahead::SelfStudy;
use super::{Method, Plan};
use crate::bot::neural::Style;
use crate::bot::{Bot, Networks};
use crate::game::Game;

pub(super) enum Trainer<G: Game> {
    Imitation(Box<Imitation<G>>),
    SelfStudy(Box<SelfStudy<G>>),
}

impl<G: Game> Trainer<G> {
    pub fn new(game: G, plan: &Plan, teacher: Option<Rc<dyn Bot<G>>>, seed: u64) -> Self {
        match plan.method {
            Method::Teacher | Method::Winners => {
                Self::Imitation(Box::new(Imitation::new(game, plan, teacher, seed)))
            }
            Method::Lookahead => Self::SelfStudy(Box::new(SelfStudy::new(game, seed))),
        }
    }

    /// Works through this many more positions at most, and says whether lessons can begin.
    pub fn prepare(&mut self, allowance: usize) -> bool {
        match self {
            Self::Imitation(imitation) => imitation.prepare(allowance),
            Self::SelfStudy(_) => true,
        }
    }

    /// One lesson. `remaining` is the fraction of the run still to come.
    ///
    /// A pair plays in the way that it was last trained, and carries its weights from one to the other.
    pub fn step(&mut self, networks: &mut Rc<Networks>, remaining: f32) {
        match self {
            Self::Imitation(imitation) => {
                Rc::make_mut(networks).set_style(Style::Hunch);
                imitation.step(networks, remaining);
            }
            Self::SelfStudy(study) => {
                let networks = Rc::make_mut(networks);
                networks.set_style(Style::Lookahead);
                study.step(&mut networks.keep, remaining);
            }
        }
    }
}
