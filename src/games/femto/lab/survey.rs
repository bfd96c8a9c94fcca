use crate::analysis::{Strategy, each_ending};
use crate::game::{Femto, Solvable};
use crate::teaching::lab::LabAnswer;
use crate::words::{Message, message};

/// How games go when both sides use one strategy.
pub(super) struct Survey {
    /// The chance of each number of rounds, by index.
    pub lengths: Vec<f64>,
    /// The chance of each winning total, by index, among the games that someone wins.
    pub totals: Vec<f64>,
    pub draws: f64,
}

impl Survey {
    pub fn new(game: Femto, strategy: &dyn Strategy<Femto>, progress: &mut dyn FnMut(f64)) -> Self {
        let (mut lengths, mut totals, mut draws) = (Vec::new(), Vec::new(), 0.0);
        let mut note = |ending, chance| {
            let points = game.totals(ending);
            add_at(&mut lengths, game.rounds_played(ending), chance);
            if points.me == points.them {
                draws += chance;
            } else {
                add_at(&mut totals, points.me.max(points.them) as usize, chance);
            }
        };
        let most_rounds = game.pack().cards().len() as f64;
        each_ending(game, &game.deals(), strategy, &mut note, &mut |rounds| progress(rounds / most_rounds));
        totals.iter_mut().for_each(|chance| *chance /= 1.0 - draws);
        Self { lengths, totals, draws }
    }

    pub fn mean_length(&self) -> f64 {
        expected_index(&self.lengths)
    }

    pub fn mean_total(&self) -> f64 {
        expected_index(&self.totals)
    }

    pub fn length(&self) -> LabAnswer {
        let shortest = self.lengths.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        let range = match self.lengths.len() - 1 {
            longest if longest == shortest => message!("femto-lab-rounds-alike"),
            longest => message!("femto-lab-rounds-range", shortest, longest),
        };
        let reason = Message::sentences([message!("femto-lab-rounds-why"), range]);
        let headline = message!("femto-lab-rounds-mean", mean = Message::decimal(self.mean_length(), 2));
        LabAnswer {
            series: self.lengths.clone(),
            ..LabAnswer::new(headline, message!("femto-lab-on-average"), reason)
        }
    }

    pub fn total(&self) -> LabAnswer {
        if self.totals.is_empty() {
            return LabAnswer::new(
                message!("femto-lab-nobody-wins"),
                Message::EMPTY,
                message!("femto-lab-all-drawn"),
            );
        }
        let reason = if self.draws > 0.0 {
            message!("femto-lab-some-drawn", share = Message::percent(self.draws))
        } else {
            message!("femto-lab-none-drawn")
        };
        let headline = message!("femto-lab-points-mean", mean = Message::decimal(self.mean_total(), 2));
        LabAnswer {
            series: self.totals.clone(),
            ..LabAnswer::new(headline, message!("femto-lab-on-average"), reason)
        }
    }
}

fn add_at(distribution: &mut Vec<f64>, index: usize, chance: f64) {
    if distribution.len() <= index {
        distribution.resize(index + 1, 0.0);
    }
    distribution[index] += chance;
}

fn expected_index(distribution: &[f64]) -> f64 {
    distribution.iter().enumerate().map(|(index, chance)| index as f64 * chance).sum()
}
