//! The table's side of its conversation with the bot: one question at a time, the most urgent first.

use crate::game::{Move, Side};
use crate::opponents::{Answer, Known, Portrait, Question, Seat, Thought};
use crate::session::{Awaiting, Figures, Help, SavedGame, Sitting};
use crate::storage::Part;

/// A question, ready for [`Minds`](crate::roster::Minds) on one thread or the other.
pub(crate) struct Asking {
    pub seat: Option<Seat>,
    pub game: SavedGame,
    pub question: Question,
    pub is_hard: bool,
}

/// Which game, and how far into it, an answer is about.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    /// Counts the times that the game or the bot's knowledge has changed other than by a move.
    version: u32,
    turns: usize,
}

#[derive(Default)]
pub(super) struct Rival {
    seat: Option<Seat>,
    /// The seat that the mind was last given.
    seated: Option<Seat>,
    version: u32,
    asked: Option<(Question, Stamp)>,
    /// Each is kept as it was when the move was made, whatever the bot has learned since.
    thoughts: Vec<(usize, Thought)>,
    portrait: Option<(Stamp, Portrait)>,
    tip: Option<(Stamp, Option<Move>)>,
    /// A finished game, with the bot as it played it.
    unassessed: Option<(Seat, SavedGame)>,
}

impl Rival {
    pub fn seat(&mut self, bot: Option<(Part, Known)>, sitting: &Sitting) -> bool {
        let mut seat = bot.map(|(Part { bot, rules }, known)| Seat { bot, rules, known });
        match (&self.seat, &mut seat) {
            (Some(old), Some(new)) if (old.bot, old.rules) == (new.bot, new.rules) => {
                // What it has seen of the person is fixed for the length of a game.
                if sitting.is_in_progress() {
                    new.known.games.clone_from(&old.known.games);
                }
            }
            _ => self.portrait = None,
        }
        let has_changed = seat != self.seat;
        if has_changed {
            self.seat = seat;
            self.forget_from(sitting.history.turns().len());
        }
        has_changed
    }

    pub fn unseat(&mut self) {
        self.seated = None;
        self.asked = None;
    }

    pub fn forget_from(&mut self, turn: usize) {
        self.thoughts.retain(|(about, _)| *about < turn);
        self.version += 1;
    }

    pub fn assess(&mut self, finished: SavedGame) {
        self.unassessed = self.seat.clone().map(|seat| (seat, finished));
    }

    pub fn thought(&self, turn: usize) -> Option<&Thought> {
        self.thoughts.iter().find(|(about, _)| *about == turn).map(|(_, thought)| thought)
    }

    pub fn portrait(&self) -> Option<&Portrait> {
        self.portrait.as_ref().map(|(_, portrait)| portrait)
    }

    /// `Some(None)` if nothing can win from here.
    pub fn tip(&self, sitting: &Sitting) -> Option<Option<Move>> {
        self.tip.filter(|(stamp, _)| *stamp == self.stamp(sitting)).map(|(_, tip)| tip)
    }

    pub fn question(&mut self, sitting: &Sitting, id: u64) -> Option<Asking> {
        if self.asked.is_some() {
            return None;
        }
        let (seat, game, question) = match &self.unassessed {
            Some((seat, game)) => (seat, game.clone(), Question::Assess),
            None => (self.seat.as_ref()?, SavedGame::of(sitting, id), self.open_question(sitting)?),
        };
        let is_hard = seat.bot.character().thinks_hard(seat.rules);
        let seat = (self.seated.as_ref() != Some(seat)).then(|| seat.clone());
        self.seated = seat.clone().or(self.seated.take());
        self.asked = Some((question.clone(), self.stamp(sitting)));
        Some(Asking { seat, game, question, is_hard })
    }

    /// Returns figures for the journal, with their game's id, if that is what the answer was.
    pub fn hear(&mut self, answer: Answer, sitting: &Sitting) -> Option<(u64, Figures)> {
        let (question, stamp) = self.asked.take()?;
        match (answer, question) {
            (Answer::Figures(figures), _) => {
                return self
                    .unassessed
                    .take()
                    .map(|(_, game)| (game.id, figures))
                    .filter(|(_, all)| !all.is_empty());
            }
            _ if stamp.version != self.version => {}
            (Answer::Thought(thought), Question::Think(turn)) => {
                let played = sitting.history.turns().get(turn as usize);
                let is_true = played.is_none_or(|played| played.them == thought.chosen);
                self.thoughts.push((turn as usize, if is_true { thought } else { Thought::waiting() }));
            }
            (Answer::Thought(_), _) => unreachable!("only thinking gives a thought"),
            (Answer::Portrait(portrait), _) => self.portrait = Some((stamp, portrait)),
            (Answer::Tip(tip), _) => self.tip = Some((stamp, tip)),
        }
        None
    }

    fn stamp(&self, sitting: &Sitting) -> Stamp {
        Stamp { version: self.version, turns: sitting.history.turns().len() }
    }

    fn open_question(&self, sitting: &Sitting) -> Option<Question> {
        let next = (!sitting.is_over()).then(|| sitting.history.turns().len());
        // After a reload, only a bot that never changes can say again why it moved.
        let is_constant =
            self.seat.as_ref().is_some_and(|seat| !seat.bot.learns() && seat.known.games.is_empty());
        let last = sitting.history.last_move_of(Side::Them).filter(|_| is_constant);
        if let Some(turn) = next.into_iter().chain(last).find(|&turn| self.thought(turn).is_none()) {
            return Some(Question::Think(turn as u32));
        }
        let wants_tip = sitting.help == Help::Guided && sitting.awaiting() == Awaiting::Choice(Side::Me);
        if wants_tip && self.tip(sitting).is_none() {
            return Some(Question::Guide);
        }
        let is_portrayed = self.portrait.as_ref().is_some_and(|(stamp, _)| *stamp == self.stamp(sitting));
        (!is_portrayed).then_some(Question::Portray)
    }
}
