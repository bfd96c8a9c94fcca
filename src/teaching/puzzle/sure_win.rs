//! A position with a sure win, and how hard that is to find.

use crate::analysis::Maximin;
use crate::game::{BySide, History, Move, Moves, Side, Solvable};
use crate::teaching::coach::{Contrast, FinalResult, Idea, Ideas, Variation, doing, number, obvious};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

/// Who sits across the table in a puzzle.
pub(crate) const OPPONENT: &Message = &message!("setup-perfect");

/// What a choice adds to a puzzle's difficulty when the obvious move is one of the wrong ones.
const TRAP: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl Grade {
    pub fn title(self) -> Message {
        match self {
            Self::Easy => message!("puzzle-easy"),
            Self::Medium => message!("puzzle-medium"),
            Self::Hard => message!("puzzle-hard"),
            Self::Fiendish => message!("puzzle-fiendish"),
        }
    }
}

/// A position in which I have a sure win, and a way to miss it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle<G: Solvable> {
    pub game: G,
    pub position: G::Position,
    /// What sets the answer apart from the most tempting wrong move, if an idea's test holds.
    pub idea: Option<&'static Idea>,
    pub goal: Message,
    /// For afterwards: the winning move, and then that with its reason.
    pub answer: Message,
    pub explanation: Message,
    /// The wrong moves on the way to the win, and more for each time that the obvious move is one.
    pub difficulty: u8,
}

impl<G: Ideas> Puzzle<G> {
    /// The puzzle in a position, unless all of my moves are sure wins or none is.
    pub fn at(maximin: &Maximin<G>, position: G::Position) -> Option<Self> {
        let (game, right) = (maximin.game, maximin.sure_wins(position));
        let wrong: Moves = game.moves(position).filter(|&mine| !right.contains(mine)).collect();
        if right.len() == 0 || wrong.len() == 0 {
            return None;
        }
        let better = maximin.best_among(position, right);
        let worse = wrong.best_by(|mine| game.appeal(position, mine)).lowest();
        let contrast = Contrast { position, better, worse, reply: maximin.answer(position, worse) };
        let reason = game.explain(contrast, PlayerNames::you_and(OPPONENT));

        let moves = Message::or(right.map(|mine| doing(game, position, mine)));
        let answer = if right.len() == 1 {
            message!("puzzle-only-answer", moves)
        } else {
            message!("puzzle-answers", moves)
        };
        let (name, mut explanation) = (OPPONENT, vec![answer.clone()]);
        if reason.is_some() && game.replies(position).len() > 1 {
            let (card, answer) =
                (number(game, position, worse), doing(game, game.flip(position), contrast.reply));
            explanation.push(message!("puzzle-would-answer", name, card, answer));
        }
        explanation.push(match &reason {
            Some(reason) => reason.text.clone(),
            None => refutation(maximin, History::new(game, position), worse).ending,
        });
        Some(Self {
            game,
            position,
            idea: reason.map(|reason| reason.idea),
            goal: message!("puzzle-goal", name),
            answer,
            explanation: Message::sentences(explanation),
            difficulty: difficulty(maximin, position),
        })
    }

    pub fn grade(&self) -> Grade {
        match self.difficulty {
            ..=4 => Grade::Easy,
            5..=10 => Grade::Medium,
            11..=18 => Grade::Hard,
            19.. => Grade::Fiendish,
        }
    }
}

fn difficulty<G: Ideas>(maximin: &Maximin<G>, start: G::Position) -> u8 {
    let game = maximin.game;
    let pitfalls = |(position, _): (G::Position, Move)| {
        let (moves, right) = (game.moves(position), maximin.sure_wins(position));
        (moves.len() - right.len()) as u8 + if right.contains(obvious(game, position)) { 0 } else { TRAP }
    };
    maximin.played_out(History::new(game, start)).moves_of(Side::Me).map(pitfalls).fold(0, u8::saturating_add)
}

/// A puzzle for each turn in which a side had a sure win and lost it, with the turn's index.
/// One [`Maximin`] can serve every game with the same rules.
pub(crate) fn thrown_away<G: Ideas>(
    history: &History<G>,
    side: Side,
    maximin: &Maximin<G>,
) -> Vec<(usize, Puzzle<G>)> {
    let is_sure = |turn| maximin.margin(history.view_at(turn, side)) > 0;
    let slips = (0..history.turns().len()).filter(|&turn| is_sure(turn) && !is_sure(turn + 1));
    slips.filter_map(|turn| Some((turn, Puzzle::at(maximin, history.view_at(turn, side))?))).collect()
}

/// How a move that is not a sure win goes wrong, even with my best play afterwards.
pub(super) fn refutation<G: Ideas>(
    maximin: &Maximin<G>,
    mut history: History<G>,
    slip: Move,
) -> Variation<G> {
    let (game, position, from) = (history.game, history.position(), history.turns().len());
    history.push(BySide { me: slip, them: maximin.answer(position, slip) });
    let history = maximin.played_out(history);

    let (card, slip) = (number(game, position, slip), doing(game, position, slip));
    let (name, FinalResult { winner, points }) = (OPPONENT, FinalResult::of(game, history.position()));
    let outcome = match (winner, points) {
        (Some(_), Some(_)) => "win-on-points",
        (Some(_), None) => "win",
        (None, Some(_)) => "draw-on-points",
        (None, None) => "draw",
    };
    let [most, fewest] = points.unwrap_or_default();
    let then = |first| Message::sentences([first, message!("puzzle-best-play", outcome, name, most, fewest)]);
    let answered = answering_turn(&history, from);
    let ending = match history.turns()[answered].them {
        _ if history.turns().len() == from + 1 => {
            message!("puzzle-slip-ends", slip, outcome, name, most, fewest)
        }
        Move::WAIT => then(message!("puzzle-lets-go", slip)),
        answer => {
            let answer = doing(game, history.view_at(answered, Side::Them), answer);
            then(message!("puzzle-answered", name, card, answer))
        }
    };
    Variation { history, from, ending }
}

/// The turn that holds the answer to a slip: the slip's own, unless the opponent then moves alone.
pub(super) fn answering_turn<G: Solvable>(history: &History<G>, slip: usize) -> usize {
    match history.turns()[slip..] {
        [BySide { them: Move::WAIT, .. }, BySide { me: Move::WAIT, .. }, ..] => slip + 1,
        _ => slip,
    }
}
