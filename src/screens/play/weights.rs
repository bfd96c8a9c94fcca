//! What the table shows of the Checkers Learner's weights.

use super::screen::PlayScreen;
use crate::bot::checkers::{CheckersFeature, CheckersWeights};
use crate::catalogue::{AnyPosition, BoardMarks};
use crate::game::checkers::CheckersBoard;
use crate::opponents::{WeightChart, counted_squares};
use crate::storage::Store;

impl PlayScreen {
    /// `None` unless the bot keeps weights.
    pub fn weight_chart(&self, store: &Store) -> Option<WeightChart> {
        let key = self.checkers_board().and(self.bot_key()).filter(|key| key.bot.learns())?;
        Some(WeightChart {
            weights: CheckersWeights::from_learning(&store.knowledge(key).learning),
            change: self.lesson().map(CheckersWeights::from_learning).unwrap_or_default(),
        })
    }

    /// The feature that the person is pointing at, or else the one that the finished game changed most.
    pub fn shown_feature(&self, store: &Store) -> Option<CheckersFeature> {
        let chart = self.weight_chart(store)?;
        self.pointed_feature.or(chart.most_changed(&self.checkers_board()?))
    }

    /// The squares that it counts.
    pub fn feature_marks(&self, store: &Store) -> BoardMarks {
        let shown = self.shown_feature(store).zip(self.checkers_board());
        let squares = shown.map(|(feature, board)| counted_squares(feature, &board));
        BoardMarks { squares: squares.unwrap_or_default(), ..BoardMarks::default() }
    }

    fn checkers_board(&self) -> Option<CheckersBoard> {
        let AnyPosition::Checkers(position) = self.session.history.position() else { return None };
        Some(position.board())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::AnyMove;
    use crate::screens::play::PlayAction;
    use crate::screens::play::tests::Tab;

    #[test]
    fn a_finished_game_moves_the_bars_and_marks_what_changed_most() {
        let mut tab = Tab::new("checkers?fen=B:W22,30:B13");
        assert_eq!(tab.table.weight_chart(&tab.store), Some(WeightChart::default()));
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [0_u8; 0]);

        tab.press(PlayAction::Choose(AnyMove::Checkers("13-17".parse().unwrap())));
        let chart = tab.table.weight_chart(&tab.store).unwrap();
        assert!(chart.weights == chart.change && chart.weights.get(CheckersFeature::Men) > 0.0);
        // White led by three safe moves, the largest lead in anything, and its men now stand on 13 and 30.
        assert_eq!(tab.table.shown_feature(&tab.store), Some(CheckersFeature::SafeMoves));
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [9, 25, 26]);

        tab.press(PlayAction::PointAt(Some(CheckersFeature::BackRow)));
        assert_eq!(tab.table.shown_feature(&tab.store), Some(CheckersFeature::BackRow));
        tab.press(PlayAction::NewGame);
        assert_eq!(tab.table.feature_marks(&tab.store).squares, [1, 2, 3, 4, 29, 30, 31, 32]);
        assert_eq!(
            tab.table.weight_chart(&tab.store),
            Some(WeightChart { change: Default::default(), ..chart })
        );
    }

    #[test]
    fn no_other_bot_has_weights_to_show() {
        for link in ["checkers?bot=random", "checkers?bot=human", "matchsticks?bot=learner"] {
            let tab = Tab::new(link);
            assert_eq!(tab.table.weight_chart(&tab.store), None, "{link}");
        }
    }
}
