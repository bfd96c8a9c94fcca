//! What the table shows of a bot that learns.

use std::rc::Rc;

use super::finish::FinishOutcome;
use super::screen::PlayScreen;
use crate::bot::{Learning, Tallies};
use crate::catalogue::BoardMarks;
use crate::game::{History, Move, Side, Tallied};
use crate::opponents::{BotMemory, Growth, PanelAction, Secret, WeightChart};
use crate::storage::Store;
use crate::words::{Message, message};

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
    pub secret: Option<Secret>,
}

impl TallyChart {
    pub fn weighing<G: Tallied>(self, game: G, (position, chosen): (G::Position, Move)) -> Self {
        let compared = game.moves(position).map(|candidate| game.tally_key(position, candidate)).collect();
        Self { compared, chosen: Some(game.tally_key(position, chosen)), ..self }
    }

    /// Marks the bot's latest move, until the game's lesson takes its place.
    pub fn with_latest_move<G: Tallied>(self, history: &History<G>) -> Self {
        match history.moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last() {
            Some(latest) if history.margin().is_none() => self.weighing(history.game, latest),
            _ => self,
        }
    }
}

impl PlayScreen {
    pub fn ratings(&self, store: &Store) -> Option<TallyChart> {
        let key =
            self.bot_key().filter(|key| key.memory().is_some_and(|(memory, _)| memory.rates_positions()))?;
        let chart = TallyChart {
            tallies: store.brain(key).learning.tallies,
            lesson: self.lesson().map(|lesson| lesson.tallies.clone()).unwrap_or_default(),
            doubted: self.panel().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            secret: self.panel().filter(|_| self.shows_secret).and_then(|panel| panel.secret.clone()),
            ..TallyChart::default()
        };
        Some(chart.with_latest_move(&self.session.solvable_history()?))
    }

    /// What the finished game taught the bot, unless something else has changed it since.
    pub(super) fn lesson(&self) -> Option<&Learning> {
        match (&self.outcome, &self.after_game) {
            (Some(FinishOutcome::Counted(lesson)), Some(_)) => lesson.as_ref(),
            _ => None,
        }
    }

    /// How the bot stood before that lesson.
    pub fn growth_before(&self) -> Option<&Growth> {
        self.lesson().and(self.after_game.as_ref())?.growth_before.as_ref()
    }

    /// What can be done about its learning now. A frozen bot is offered nothing that would teach it.
    pub fn learning_tools(&self, store: &Store) -> Vec<PanelAction> {
        let is_frozen = self.bot_key().is_some_and(|key| store.brain(key).frozen);
        let tools = self.panel().into_iter().flat_map(|panel| &panel.tools);
        tools.filter(|tool| !(is_frozen && tool.raises())).cloned().collect()
    }

    /// The step that would make the bot grow most, if it has any growing left to do.
    pub fn way_to_raise(&self, store: &Store) -> Option<PanelAction> {
        self.learning_tools(store).into_iter().find(PanelAction::raises)
    }

    /// What the bot asks to be raised to. It is said before the person's first move.
    pub fn goal(&self, store: &Store) -> Option<&Message> {
        let is_fresh = !self.session.is_in_progress() && !self.session.is_over();
        self.panel()?.goal.as_ref().filter(|_| is_fresh && self.way_to_raise(store).is_some())
    }

    /// Whether a bot that the person is raising has won, which is their success too.
    pub fn has_pupil_won(&self) -> bool {
        self.is_raising() && self.session.history.winner() == Some(Side::Them)
    }

    fn is_raising(&self) -> bool {
        self.panel().is_some_and(|panel| panel.growth.is_some())
    }

    /// What the finished game meant for a bot that the person is raising, as far as that is still known.
    pub fn lesson_summary(&self) -> Option<Message> {
        let has_learned = match &self.outcome {
            Some(FinishOutcome::Journalled | FinishOutcome::Unlearned) => Some(false),
            _ => self.lesson().map(|lesson| !lesson.is_blank()),
        };
        match (self.has_pupil_won(), has_learned) {
            (true, Some(true)) => Some(message!("learner-won-and-learned")),
            (true, _) => Some(message!("learner-won")),
            (false, learned) => learned
                .filter(|_| self.is_raising())
                .map(|has_learned| message!("learner-lesson", has_learned)),
        }
    }

    pub fn shows_secret(&self) -> bool {
        self.shows_secret
    }

    /// A milestone that the finished game brought the bot to, which matters more than who won.
    pub fn celebration(&self) -> Option<&Message> {
        self.panel().filter(|_| self.session.is_over())?.celebration.as_ref()
    }

    /// `None` unless the bot keeps weights.
    pub fn weight_chart(&self, store: &Store) -> Option<WeightChart> {
        let lesson = self.lesson().cloned().unwrap_or_default();
        self.memory()?.weights(&store.brain(self.bot_key()?).learning, &lesson)
    }

    /// The weight that the person is pointing at, or else the one that the finished game changed most.
    pub fn shown_feature(&self, store: &Store) -> Option<usize> {
        let chart = self.weight_chart(store)?;
        self.pointed_feature.or(chart.most_changed(|weight| !self.counted_squares(weight).is_empty()))
    }

    /// The squares that it counts.
    pub fn feature_marks(&self, store: &Store) -> BoardMarks {
        let squares = self.shown_feature(store).map(|weight| self.counted_squares(weight));
        BoardMarks { squares: squares.unwrap_or_default(), ..BoardMarks::default() }
    }

    fn counted_squares(&self, weight: usize) -> Vec<u8> {
        let position = self.session.history.position();
        self.memory().map(|memory| memory.counted_squares(weight, position)).unwrap_or_default()
    }

    fn memory(&self) -> Option<&'static dyn BotMemory> {
        self.session.setup.bot()?.memory(self.session.setup.rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::checkers::CheckersFeature;
    use crate::catalogue::AnyMove;
    use crate::screens::play::PlayAction;
    use crate::screens::play::tests::Tab;

    #[test]
    fn a_finished_game_moves_the_bars_and_marks_what_changed_most() {
        let mut tab = Tab::new("checkers?fen=B:W22,30:B13");
        let weights = |tab: &Tab| -> Vec<_> {
            let WeightChart(all) = tab.table.weight_chart(&tab.store).unwrap();
            all.iter().map(|weight| (weight.value, weight.change)).collect()
        };
        assert_eq!(weights(&tab), [(0.0, 0.0); CheckersFeature::ALL.len()]);
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [0_u8; 0]);

        tab.press(PlayAction::Choose(AnyMove::Checkers("13-17".parse().unwrap())));
        let learned = weights(&tab);
        assert!(
            learned.iter().all(|(value, change)| value == change)
                && learned[CheckersFeature::Men as usize].0 > 0.0
        );
        // White led by three safe moves, the largest lead in anything, and its men now stand on 13 and 30.
        assert_eq!(tab.table.shown_feature(&tab.store), Some(CheckersFeature::SafeMoves as usize));
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [9, 25, 26]);

        tab.press(PlayAction::PointAt(Some(CheckersFeature::BackRow as usize)));
        assert_eq!(tab.table.shown_feature(&tab.store), Some(CheckersFeature::BackRow as usize));
        tab.press(PlayAction::NewGame);
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [1, 2, 3, 4, 29, 30, 31, 32]);
        assert_eq!(weights(&tab), learned.iter().map(|&(value, _)| (value, 0.0)).collect::<Vec<_>>());
    }

    #[test]
    fn no_other_bot_has_weights_to_show() {
        for link in ["checkers?bot=random", "checkers?bot=human", "matchsticks?bot=learner"] {
            let tab = Tab::new(link);
            assert_eq!(tab.table.weight_chart(&tab.store), None, "{link}");
        }
    }
}
