//! What the table shows of a bot that learns.

use std::rc::Rc;

use super::finish::FinishOutcome;
use super::screen::PlayScreen;
use crate::bot::Tallies;
use crate::game::{Move, Side, Tallied};
use crate::opponents::PanelItem;
use crate::storage::Store;
use crate::util::{counted, signed};

/// A learner's tallies, for a board that has a place to draw them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TallyChart {
    pub tallies: Rc<Tallies>,
    /// The changes that the finished game brought.
    pub lesson: Rc<Tallies>,
    /// The keys that it weighed for its latest move, and the one that it moved to.
    pub compared: Vec<u64>,
    pub chosen: Option<u64>,
    pub doubted: Vec<u64>,
}

impl TallyChart {
    pub fn weighing<G: Tallied>(self, game: G, (position, chosen): (G::Position, Move)) -> Self {
        let compared = game.moves(position).map(|candidate| game.tally_key(position, candidate)).collect();
        Self { compared, chosen: Some(game.tally_key(position, chosen)), ..self }
    }
}

impl PlayScreen {
    pub fn ratings(&self, store: &Store) -> Option<TallyChart> {
        let part = self
            .bot_key()
            .filter(|part| part.bot.opponent().memory().is_some_and(|it| it.rates_positions()))?;
        let ratings = TallyChart {
            tallies: store.knowledge(part).learning.tallies,
            lesson: self.lesson().cloned().unwrap_or_default(),
            doubted: self.panel().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            ..TallyChart::default()
        };
        let history = self.session.solvable_history()?;
        let latest = history.moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last();
        Some(match latest {
            Some(latest) => ratings.weighing(history.game, latest),
            None => ratings,
        })
    }

    fn lesson(&self) -> Option<&Rc<Tallies>> {
        match &self.outcome {
            Some(FinishOutcome::Counted(Some(lesson))) => Some(&lesson.tallies),
            _ => None,
        }
    }

    /// What the game that has just ended did to the bot's tallies.
    pub fn lesson_in_words(&self) -> Option<String> {
        if self.outcome == Some(FinishOutcome::Unlearned) {
            return Some("It is frozen, so it learned nothing from that game.".to_owned());
        }
        let lesson = self.lesson()?;
        let (_, change) = lesson.iter().next()?;
        let (result, positions) =
            (if change > 0 { "won" } else { "lost" }, counted(lesson.len() as u32, "position"));
        Some(format!("It {result}, so it added {} to the {positions} that it left you.", signed(change)))
    }

    /// A milestone that the finished game brought the bot to, which matters more than who won.
    pub fn celebration(&self) -> Option<&str> {
        self.panel().filter(|_| self.session.is_over())?.items.iter().find_map(|item| match item {
            PanelItem::Moment(text) => Some(text.as_str()),
            _ => None,
        })
    }
}
