use crate::catalogue::Listed;
use crate::game::Side;
use crate::game::checkers::{Checkers, CheckersBoard, CheckersColour, CheckersPosition};
use crate::session::{Opponent, Setup, levels, lineup};
use crate::teaching::Playable;

/// A game from this board against each bot at each of its levels, and one against a friend.
pub(crate) fn games_from(board: CheckersBoard, me: CheckersColour, seed: u64) -> Vec<Setup> {
    let (rules, first) = (Checkers.any(), if board.turn() == me { Side::Me } else { Side::Them });
    let start = Checkers.start_of(CheckersPosition::new(board, me));
    let against = |opponent, level| Setup { rules, opponent, level, start: start.clone(), first, seed };
    let mut games = Vec::new();
    for bot in lineup(rules).bots {
        let levels = levels(rules, bot).map_or(vec![None], |levels| levels.map(Some).collect());
        games.extend(levels.into_iter().map(|level| against(Opponent::Bot(bot), level)));
    }
    games.push(against(Opponent::nameless_friend(), None));
    games
}
