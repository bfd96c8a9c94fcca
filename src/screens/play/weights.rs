//! What the table shows of a learner's weights.

use super::screen::PlayScreen;
use crate::catalogue::BoardMarks;
use crate::opponents::{BotMemory, WeightChart};
use crate::storage::Store;

impl PlayScreen {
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
