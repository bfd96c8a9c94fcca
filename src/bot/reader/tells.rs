//! The habits that the evidence is strong enough to name.

use std::cmp::Reverse;

use super::belief::{Belief, ObservedDecision, SLOPPINESS};
use super::habit::{Habitual, Priors};
use crate::analysis::mean;
use crate::util::Ordered;
use crate::words::Message;

/// The runs of latest games in which a habit is looked for. The short ones catch a new style.
const SPANS: [usize; 3] = [5, 15, WATCHED_GAMES];

/// The most often that one look at someone who moves at random may find a tell.
const FALSE_ALARMS: f64 = 0.01;

/// A habit less likely than this has been given up, or only overlaps a likelier one.
const LEAST_LIKELIHOOD: f64 = 0.05;

const MOST_TELLS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tell {
    pub words: Message,
    /// How many of the latest games the counts are from.
    pub games: u32,
    /// The decisions in which the habit ruled out some move.
    pub tries: u32,
    /// Those in which the person's move fitted it.
    pub hits: u32,
    /// The hits that moving at random would average.
    pub chance: f64,
    /// How many times likelier the moves are with the habit than by chance.
    evidence: f64,
}

impl Tell {
    /// The strongest tells, strongest first.
    pub(super) fn all<G: Habitual>(
        priors: &Priors<G>,
        beliefs: &[Belief],
        choices: &[ObservedDecision<G>],
    ) -> Vec<Self> {
        // By chance, evidence averages 1, so it reaches n at most once in n. Each habit and span is another chance of that.
        let enough = (priors.habits.len() * SPANS.len()) as f64 / FALSE_ALARMS;
        let mut tells: Vec<Self> = Vec::new();
        for (habit, _) in
            beliefs.iter().flat_map(Belief::hypotheses).filter(|&(_, weight)| weight > LEAST_LIKELIHOOD)
        {
            let counts = SPANS.iter().map(|&games| Self::count(priors, habit, games, choices));
            let strongest = counts.max_by(|one, other| one.evidence.total_cmp(&other.evidence));
            tells.extend(strongest.filter(|tell| tell.evidence >= enough));
        }
        // Positive numbers are in the order of their bits.
        tells.ordered_by(|tell| Reverse(tell.evidence.to_bits())).take(MOST_TELLS).collect()
    }

    fn count<G: Habitual>(
        priors: &Priors<G>,
        habit: usize,
        games: usize,
        choices: &[ObservedDecision<G>],
    ) -> Self {
        let named = &priors.habits[habit];
        let mut tell =
            Self { words: named.words.clone(), games: 0, tries: 0, hits: 0, chance: 0.0, evidence: 1.0 };
        let mut ratios = [1.0; SLOPPINESS.len()];
        for choice in choices.iter().filter(|choice| choice.verb == named.verb && choice.games_ago < games) {
            let (favoured, moves) =
                (priors.favoured(habit, choice.position), priors.game.moves(choice.position));
            if favoured == moves {
                continue;
            }
            let hit = u32::from(favoured.contains(choice.chosen));
            let chance = favoured.len() as f64 / moves.len() as f64;
            tell.games = tell.games.max(choice.games_ago as u32 + 1);
            tell.tries += 1;
            tell.hits += hit;
            tell.chance += chance;
            for (ratio, sloppiness) in ratios.iter_mut().zip(SLOPPINESS) {
                *ratio *= sloppiness + (1.0 - sloppiness) * f64::from(hit) / chance;
            }
        }
        Self { evidence: mean(ratios.into_iter()), ..tell }
    }
}

/// How many of the person's latest games Reader looks at.
pub(crate) const WATCHED_GAMES: usize = 40;
