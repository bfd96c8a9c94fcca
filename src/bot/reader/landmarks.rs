//! What the person did in the positions that come up again and again.

use super::belief::ObservedDecision;
use super::habit::{Criterion, Habitual, Priors};
use crate::analysis::Odds;
use crate::game::{Move, Solvable};
use crate::words::Message;

/// How far each visit moves the odds towards the move that was made.
const RECENCY: f64 = 0.3;

pub(super) struct Landmark<G: Solvable> {
    position: G::Position,
    pub name: Message,
    /// The person's moves, oldest first.
    pub visits: Vec<Move>,
    /// How many of them gave some of the position's value away.
    pub slips: u32,
}

impl<G: Habitual> Landmark<G> {
    pub fn all(priors: &Priors<G>, choices: &[ObservedDecision<G>]) -> Vec<Self> {
        let mut landmarks: Vec<Self> = Vec::new();
        for &ObservedDecision { position, chosen, .. } in choices {
            let Some(name) = priors.game.landmark(position) else { continue };
            let index = landmarks.iter().position(|known| known.position == position).unwrap_or_else(|| {
                landmarks.push(Self { position, name, visits: Vec::new(), slips: 0 });
                landmarks.len() - 1
            });
            landmarks[index].visits.push(chosen);
            landmarks[index].slips += u32::from(!priors.best(Criterion::Safety, position).contains(chosen));
        }
        landmarks
    }

    pub fn find(landmarks: &[Self], position: G::Position) -> Option<&Self> {
        landmarks.iter().find(|landmark| landmark.position == position)
    }

    /// What the odds before any visit have become.
    pub fn revise(&self, game: G, unvisited: &Odds) -> Odds {
        let share = |candidate| {
            self.visits.iter().fold(unvisited.of(candidate), |share, &chosen| {
                share + RECENCY * (f64::from(u8::from(chosen == candidate)) - share)
            })
        };
        let moves = game.moves(self.position);
        Odds::weighted(moves, &moves.map(share).collect::<Vec<_>>())
    }
}
