//! `cargo test reader -- --nocapture` prints the figures in `docs/reader.md`.

mod conformance;
mod matchsticks;
mod players;
mod reading;
mod safety;
mod strength;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::habit::{Habitual, Priors};
use super::plan::TrustPlans;
use super::reading::PersonModel;
use super::strategy::FIRST_PURSE;
use super::strategy::Reader;
use crate::analysis::testing::play_out;
use crate::analysis::{MatchUp, Strategy, mean};
use crate::game::{BySide, History, Solvable};
use crate::util::Dice;

/// One person's games against Reader, one after another.
struct Series<G: Solvable> {
    /// Shared between games only to save time.
    priors: Rc<Priors<G>>,
    plans: Rc<TrustPlans<G>>,
    watched: Vec<History<G>>,
    gifts: Vec<f64>,
    purse: f64,
    dice: Dice,
}

impl<G: Habitual> Series<G> {
    fn new(priors: &Rc<Priors<G>>, seed: u64) -> Self {
        let plans = Rc::new(TrustPlans::new(PersonModel::new(priors.clone(), &[])));
        Self {
            priors: priors.clone(),
            plans,
            watched: Vec::new(),
            gifts: Vec::new(),
            purse: FIRST_PURSE,
            dice: Dice::new(seed),
        }
    }

    fn reader(&self, deal: G::Position) -> Reader<G> {
        Reader::with_plans(self.plans.clone(), self.purse, Some(deal))
    }

    /// An opening, as Reader sees it.
    fn deal(&mut self) -> G::Position {
        self.dice.choose(&self.priors.game.openings())
    }

    /// Reader's exact score in the next game, over every deal, with the trust that it has in each.
    fn score(&self, person: &dyn Strategy<G>) -> f64 {
        let game = self.priors.game;
        let readers: Vec<_> = game.openings().into_iter().map(|deal| (deal, self.reader(deal))).collect();
        let mut match_ups = FxHashMap::default();
        mean(readers.iter().map(|(deal, reader)| {
            let trust = reader.plan.trust.to_bits();
            match_ups.entry(trust).or_insert_with(|| MatchUp::new(game, reader, person)).score(*deal)
        }))
    }

    fn play(&mut self, person: &dyn Strategy<G>) {
        let deal = self.deal();
        self.play_deal(deal, person);
    }

    fn play_deal(&mut self, deal: G::Position, person: &dyn Strategy<G>) {
        let (game, reader) = (self.priors.game, self.reader(deal));
        let history = play_out(game, game.flip(deal), BySide { me: person, them: &reader }, &mut self.dice);
        self.gifts.push(reader.gift(&history));
        self.purse = reader.purse_after(&history);
        self.note(history);
    }

    /// The person plays Perfect, and Reader looks on.
    fn watch(&mut self, person: &dyn Strategy<G>) -> History<G> {
        let (deal, players) = (self.deal(), BySide { me: person, them: &self.priors.perfect });
        let history = play_out(self.priors.game, deal, players, &mut self.dice);
        self.note(history.clone());
        history
    }

    fn note(&mut self, history: History<G>) {
        self.watched.push(history);
        self.plans = Rc::new(TrustPlans::new(PersonModel::new(self.priors.clone(), &self.watched)));
    }
}

fn priors<G: Habitual>(game: G) -> Rc<Priors<G>> {
    Rc::new(Priors::new(game))
}
