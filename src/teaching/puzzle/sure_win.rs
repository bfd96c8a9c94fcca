//! A position with a sure win, and how hard that is to find.

use crate::analysis::Maximin;
use crate::game::{BySide, Game, History, Move, Moves, Side, Solvable};
use crate::teaching::coach::{Contrast, FinalResult, Idea, Ideas, doing, number, obvious};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

/// Who defends against a sure win.
pub(crate) const OPPONENT: &Message = &message!("setup-perfect");

/// What a choice adds to a puzzle's difficulty when the obvious move is one of the wrong ones.
const TRAP: u8 = 2;

/// A position in which I have a sure win, and a way to miss it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SureWin<G: Solvable> {
    pub position: G::Position,
    /// What sets the answer apart from the most tempting wrong move, if an idea's test holds.
    pub idea: Option<&'static Idea>,
    /// For afterwards: the winning move, and then that with its reason.
    pub answer: Message,
    pub explanation: Message,
    /// The wrong moves on the way to the win, and more for each time that the obvious move is one.
    pub difficulty: u8,
}

impl<G: Ideas> SureWin<G> {
    /// `None` if all of my moves are sure wins or none is.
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
        let mut explanation = vec![answer.clone()];
        if reason.is_some() && game.replies(position).len() > 1 {
            explanation.push(beaten_at_once(game, position, worse, contrast.reply));
        }
        explanation.push(match &reason {
            Some(reason) => reason.text.clone(),
            None => Refutation::of_slip(maximin, History::new(game, position), worse).text,
        });
        Some(Self {
            position,
            idea: reason.map(|reason| reason.idea),
            answer,
            explanation: Message::sentences(explanation),
            difficulty: difficulty(maximin, position),
        })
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

/// Each turn in which a side had a sure win and lost it.
pub(crate) fn thrown_away<G: Solvable>(history: &History<G>, side: Side) -> Vec<usize> {
    let maximin = Maximin::new(history.game);
    let is_sure = |turn| maximin.margin(history.view_at(turn, side)) > 0;
    (0..history.turns().len()).filter(|&turn| is_sure(turn) && !is_sure(turn + 1)).collect()
}

/// Where both sides move at once, the reply is not an answer to my move, but one that I had to allow for.
fn beaten_at_once<G: Ideas>(game: G, position: G::Position, slip: Move, reply: Move) -> Message {
    let (slip, reply) = (doing(game, position, slip), number(game, game.flip(position), reply));
    message!("puzzle-beaten-at-once", slip, name = OPPONENT, reply)
}

/// What a wrong move leads to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refutation<G: Game> {
    /// From the start of the puzzle.
    pub history: History<G>,
    /// How many turns of it reach the answer to the wrong move.
    pub answered: usize,
    /// It does not give the right move away.
    pub text: Message,
}

impl<G: Ideas> Refutation<G> {
    /// How a move that is not a sure win goes wrong, even with my best play afterwards.
    pub fn of_slip(maximin: &Maximin<G>, mut history: History<G>, slip: Move) -> Self {
        let (game, position, from) = (history.game, history.position(), history.turns().len());
        history.push(BySide { me: slip, them: maximin.answer(position, slip) });
        let history = maximin.played_out(history);

        let (name, FinalResult { winner, points }) = (OPPONENT, FinalResult::of(game, history.position()));
        let outcome = match (winner, points) {
            (Some(_), Some(_)) => "win-on-points",
            (Some(_), None) => "win",
            (None, Some(_)) => "draw-on-points",
            (None, None) => "draw",
        };
        let [most, fewest] = points.unwrap_or_default();
        let then =
            |first| Message::sentences([first, message!("puzzle-best-play", outcome, name, most, fewest)]);
        let (card, move_name) = (number(game, position, slip), doing(game, position, slip));
        let answering = answering_turn(&history, from);
        let text = match history.turns()[answering].them {
            _ if history.turns().len() == from + 1 => {
                message!("puzzle-slip-ends", slip = move_name, outcome, name, most, fewest)
            }
            Move::WAIT => then(message!("puzzle-lets-go", slip = move_name)),
            reply if answering == from => then(beaten_at_once(game, position, slip, reply)),
            answer => {
                let answer = doing(game, history.view_at(answering, Side::Them), answer);
                then(message!("puzzle-answered", name, card, answer))
            }
        };
        Self { history, answered: answering + 1, text }
    }
}

/// The turn that holds the answer to a slip: the slip's own, unless the opponent then moves alone.
fn answering_turn<G: Solvable>(history: &History<G>, slip: usize) -> usize {
    match history.turns()[slip..] {
        [BySide { them: Move::WAIT, .. }, BySide { me: Move::WAIT, .. }, ..] => slip + 1,
        _ => slip,
    }
}
