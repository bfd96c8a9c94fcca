//! Checks what reviews say against searches ten times as large as any of theirs. It reads only what the page would
//! show, but it is not independent: it asks Zero too, and counts pieces by copies of the rules in `material.rs`. So
//! it catches a claim that a deeper search overturns, and not a fault in Zero or in those rules.

use itertools::Itertools;

use super::search_coach::SearchCoach;
use crate::bot::checkers::{
    CheckersBot, CheckersEngine, CheckersEvaluator, CheckersLevel, CheckersScore, SearchLimit, Selectivity,
};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, MarkKind, MistakeSize, TurnReview};
use crate::util::Dice;
use crate::words::{Message, message};

/// How the reviews of some games stood up.
#[derive(Debug, Default)]
pub(super) struct ReviewAudit {
    /// Each "loses a piece", "could have won a piece" and "big mistake".
    pub claims: usize,
    /// Those that the larger search does not bear out.
    pub wrong: Vec<String>,
    /// The moves that gave a piece away.
    pub gifts: usize,
    /// Those of which the review does not say that they lose a piece, or the game.
    pub missed: Vec<String>,
}

impl ReviewAudit {
    /// Plays a game from each seed, and checks its review.
    pub fn of_games(seeds: impl IntoIterator<Item = u64>) -> Self {
        let mut audit = Self::default();
        for game in seeds.into_iter().map(learners_game) {
            let (history, names) = (game.history(CheckersColour::Black), PlayerNames::new("Black", "White"));
            SearchCoach.review(&history, names, &mut |turn, review| {
                audit.check(&game.until(turn), game.moves()[turn], &review);
            });
        }
        audit
    }

    fn check(&mut self, game: &CheckersRecord, played: CheckersMove, review: &TurnReview<CheckersMove>) {
        let (board, lead) = (game.board(), game.board().lead(game.board().turn()));
        let offered = review.marks.iter().find(|mark| mark.kind == MarkKind::Right).map(|mark| mark.chosen);
        let better = offered.map(|better| better.to_string()).unwrap_or_default();
        let count_in =
            |caption: &dyn Fn(i32) -> Message| (1..=12).find(|&count| review.caption == caption(count));
        let loses = count_in(&|count| message!("coach-checkers-loses-pieces", count, better));
        let wins = count_in(&|count| message!("coach-checkers-misses-pieces", count, better));
        let is_big = review.mistake.is_some_and(|mistake| mistake.size == MistakeSize::Big);
        let (is_claimed, can_be_taken) =
            (loses.or(wins).is_some() || is_big, lets_a_piece_be_taken(game, played));
        if !is_claimed && !can_be_taken {
            return;
        }

        let actual = Prospect::after(game, played);
        if let Some(offered) = offered.filter(|_| is_claimed) {
            let other = Prospect::after(game, offered);
            let (is_better, lost) = (
                other.lead > actual.lead || other.score > actual.score,
                other.score.chances() - actual.score.chances(),
            );
            // A big mistake costs 25 points, or 10 with a piece. Two searches may differ by 5.
            let verdicts = [
                ("loses", loses.map(|count| actual.lead <= lead - count && is_better)),
                ("wins", wins.map(|count| other.lead >= lead + count && other.lead > actual.lead)),
                ("big", is_big.then_some(lost >= 0.2 || lost >= 0.05 && actual.lead < lead)),
            ];
            for (claim, verdict) in verdicts {
                self.claims += usize::from(verdict.is_some());
                self.wrong.extend((verdict == Some(false)).then(|| format!("{board} {played}: {claim}")));
            }
        }
        if can_be_taken && actual.lead < lead {
            let best = Prospect::of(game.clone(), board.turn());
            // In a game whose end is certain, any slower win or quicker loss is worse.
            let margin = if actual.score.moves_to_end().is_some() { 0.0 } else { 0.5 };
            if best.first != Some(played)
                && best.lead >= lead
                && best.score.log_odds() > actual.score.log_odds() + margin
            {
                self.gifts += 1;
                if loses.is_none() && review.caption != message!("coach-checkers-loses-game", better) {
                    self.missed.push(format!("{board} {played}"));
                }
            }
        }
    }
}

/// Each side is Minimax 1, 2 or 3. The first two moves are random, and one in ten after them.
fn learners_game(seed: u64) -> CheckersRecord {
    let (mut game, mut dice) = (CheckersRecord::default(), Dice::new(seed));
    let bots = [(); 2].map(|()| CheckersBot::Minimax(dice.choose(&CheckersLevel::ALL[..3])));
    while game.ending().is_none() {
        let turn = game.moves().len();
        let bot = if turn < 2 || dice.below(10) == 0 { CheckersBot::Random } else { bots[turn % 2] };
        game.push(bot.choose(&game, seed).expect("the game is not over").chosen);
    }
    game
}

/// What the large search expects for one side.
struct Prospect {
    score: CheckersScore,
    first: Option<CheckersMove>,
    /// In pieces: the median from the 5th to the 19th position ahead, of those with no jump due.
    lead: i32,
}

impl Prospect {
    fn after(game: &CheckersRecord, chosen: CheckersMove) -> Self {
        let mut later = game.clone();
        later.push(chosen);
        Self::of(later, game.board().turn())
    }

    fn of(mut game: CheckersRecord, colour: CheckersColour) -> Self {
        let (start, is_own_turn) = (game.moves().len(), game.board().turn() == colour);
        let search = |game: &CheckersRecord| {
            let report =
                CheckersEngine::zero(SearchLimit::Positions(10 * SearchCoach::REVIEW)).best_move(game, 0);
            report.map(|mut report| report.lines.swap_remove(0))
        };
        let Some(best) = search(&game) else {
            let score = CheckersScore::from_log_odds(f64::MAX);
            return Self { score, first: None, lead: game.board().lead(colour) };
        };
        best.moves.iter().for_each(|&next| game.push(next));
        while game.board().must_jump() {
            game.push(search(&game).expect("a jump is a move").moves[0]);
        }
        let calm = game.boards().skip(start + 5).take(15).filter(|board| !board.must_jump());
        let leads = calm.map(|board| board.lead(colour)).sorted().collect_vec();
        let lead = leads.get(leads.len() / 2).copied().unwrap_or(game.board().lead(colour));
        Self { score: if is_own_turn { best.score } else { -best.score }, first: Some(best.moves[0]), lead }
    }
}

struct PiecesOnly;

impl CheckersEvaluator for PiecesOnly {
    fn estimate(&mut self, board: &CheckersBoard) -> CheckersScore {
        CheckersScore::from_log_odds(board.lead(board.turn()).into())
    }
}

/// Whether, by trying every line of seven moves, this move loses a piece by force and another does not.
fn lets_a_piece_be_taken(game: &CheckersRecord, played: CheckersMove) -> bool {
    let level = PiecesOnly.estimate(&game.board());
    let report = CheckersEngine::new(PiecesOnly, Selectivity::NONE, SearchLimit::Depth(7)).every_move(game);
    report.is_some_and(|report| {
        report.lines[0].score >= level
            && report.lines.iter().any(|line| line.moves[0] == played && line.score < level)
    })
}
