//! The table's side of its conversation with the bot: one question at a time, the most urgent first.

use serde::{Deserialize, Serialize};

use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{Game, Side};
use crate::opponents::{BotPanel, BotRequest, BotResponse, BotState, PlayerHost, Seat, Thought};
use crate::screens::job::Job;
use crate::session::{Awaiting, Figures, GameRecord, Help, Session, lineup};
use crate::storage::BotKey;

/// How many of the bot's latest thoughts outlive a reload. They are written out after every move.
const THOUGHTS_KEPT: usize = 100;

/// A question for the bot, on one thread or the other.
#[derive(Serialize, Deserialize)]
pub(crate) struct BotQuestion {
    pub seat: Option<Seat<AnyGame>>,
    pub game: GameRecord,
    pub question: BotRequest,
    pub is_hard: bool,
}

impl Job for BotQuestion {
    type Reply = BotResponse;
    type State = PlayerHost;

    fn run(self, state: &mut PlayerHost, reply: &mut dyn FnMut(Self::Reply)) {
        reply(state.answer(self.seat, &self.game, &self.question));
    }
}

/// Which game, and how far into it, an answer is about.
#[derive(Clone, Copy, PartialEq)]
struct GameVersion {
    /// Counts the times that the game or the bot's knowledge has changed other than by a move.
    version: u32,
    turns: usize,
}

#[derive(Default)]
pub(super) struct BotClient {
    seat: Option<Seat<AnyGame>>,
    /// The seat that the mind was last given.
    seated: Option<Seat<AnyGame>>,
    version: u32,
    asked: Option<(BotRequest, GameVersion)>,
    /// Each is kept as it was when the move was made, whatever the bot has learned since.
    thoughts: Vec<(usize, Thought)>,
    panel: Option<(GameVersion, BotPanel)>,
    tip: Option<(GameVersion, Option<AnyMove>)>,
    draw_answer: Option<(GameVersion, bool)>,
    /// A finished game, with the bot as it played it.
    unassessed: Option<(Seat<AnyGame>, GameRecord)>,
}

impl BotClient {
    pub fn seat(&mut self, bot: Option<(BotKey, BotState)>, session: &Session) -> bool {
        let mut seat = bot.map(|(BotKey { bot, rules }, known)| Seat { bot, rules, known });
        match (&self.seat, &mut seat) {
            (Some(old), Some(new)) if (old.bot, old.rules) == (new.bot, new.rules) => {
                // What it has seen of the person is fixed for the length of a game.
                if session.is_in_progress() {
                    new.known.games.clone_from(&old.known.games);
                }
            }
            _ => self.panel = None,
        }
        let has_changed = seat != self.seat;
        if has_changed {
            self.seat = seat;
            self.forget_from(session.history.turns().len());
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

    pub fn assess(&mut self, finished: GameRecord) {
        self.unassessed = self.seat.clone().map(|seat| (seat, finished));
    }

    pub fn thought(&self, turn: usize) -> Option<&Thought> {
        self.thoughts.iter().find(|(about, _)| *about == turn).map(|(_, thought)| thought)
    }

    /// Never the thought behind a move that is still hidden.
    pub fn thoughts_before(&self, turn: usize) -> Vec<(usize, Thought)> {
        let kept = turn.saturating_sub(THOUGHTS_KEPT)..turn;
        self.thoughts.iter().filter(|(about, _)| kept.contains(about)).cloned().collect()
    }

    pub fn restore_thoughts(&mut self, thoughts: Vec<(usize, Thought)>) {
        self.thoughts = thoughts;
    }

    pub fn panel(&self) -> Option<&BotPanel> {
        self.panel.as_ref().map(|(_, panel)| panel)
    }

    /// `Some(None)` if nothing can win from here.
    pub fn tip(&self, session: &Session) -> Option<Option<AnyMove>> {
        self.tip.filter(|(stamp, _)| *stamp == self.stamp(session)).map(|(_, tip)| tip)
    }

    /// Whether the bot accepts a draw in this very position, if it has been asked.
    pub fn draw_answer(&self, session: &Session) -> Option<bool> {
        self.draw_answer.filter(|(stamp, _)| *stamp == self.stamp(session)).map(|(_, accepts)| accepts)
    }

    pub fn question(
        &mut self,
        session: &Session,
        id: u64,
        inspected_turn: Option<usize>,
    ) -> Option<BotQuestion> {
        if self.asked.is_some() {
            return None;
        }
        let (seat, game, question) = match &self.unassessed {
            Some((seat, game)) => (seat, game.clone(), BotRequest::Figures),
            None => (
                self.seat.as_ref()?,
                GameRecord::of(session, id),
                self.open_question(session, inspected_turn)?,
            ),
        };
        let is_hard = lineup(seat.rules).slow.contains(&seat.bot);
        let seat = (self.seated.as_ref() != Some(seat)).then(|| seat.clone());
        self.seated = seat.clone().or(self.seated.take());
        self.asked = Some((question.clone(), self.stamp(session)));
        Some(BotQuestion { seat, game, question, is_hard })
    }

    /// Returns figures for the journal, with their game's id, if that is what the answer was.
    pub fn hear(&mut self, answer: BotResponse, session: &Session) -> Option<(u64, Figures)> {
        let (question, stamp) = self.asked.take()?;
        match (answer, question) {
            (BotResponse::Figures(figures), _) => {
                return self
                    .unassessed
                    .take()
                    .map(|(_, game)| (game.id, figures))
                    .filter(|(_, all)| !all.is_empty());
            }
            _ if stamp.version != self.version => {}
            (BotResponse::Thought(thought), BotRequest::Think(turn)) => {
                let played = session.history.turns().get(turn as usize);
                let is_true = played.is_none_or(|played| played.them == thought.chosen);
                self.thoughts.push((turn as usize, if is_true { thought } else { Thought::waiting() }));
            }
            (BotResponse::Thought(_), _) => unreachable!("only thinking gives a thought"),
            (BotResponse::AcceptsDraw(accepts), _) => self.draw_answer = Some((stamp, accepts)),
            (BotResponse::Panel(panel), _) => self.panel = Some((stamp, *panel)),
            (BotResponse::Tip(tip), _) => self.tip = Some((stamp, tip)),
        }
        None
    }

    fn stamp(&self, session: &Session) -> GameVersion {
        GameVersion { version: self.version, turns: session.history.turns().len() }
    }

    fn open_question(&self, session: &Session, inspected_turn: Option<usize>) -> Option<BotRequest> {
        if session.draw_offer().is_some() && self.draw_answer(session).is_none() {
            return Some(BotRequest::AnswerDraw);
        }
        let next = (!session.is_over()).then(|| session.history.turns().len());
        // In a game from another tab, only a bot that never changes can say again why it moved.
        let is_constant =
            self.seat.as_ref().is_some_and(|seat| !seat.bot.learns() && seat.known.games.is_empty());
        let moved_from = |start| {
            (start..session.history.turns().len())
                .find(|&turn| session.history.turns()[turn].them != AnyGame::WAIT)
        };
        let shown = inspected_turn.map_or(session.history.last_move_of(Side::Them), moved_from);
        if let Some(turn) =
            next.into_iter().chain(shown.filter(|_| is_constant)).find(|&turn| self.thought(turn).is_none())
        {
            return Some(BotRequest::Think(turn as u32));
        }
        let wants_tip = session.help == Help::Guided && session.awaiting() == Awaiting::Choice(Side::Me);
        if wants_tip && self.tip(session).is_none() {
            return Some(BotRequest::Tip);
        }
        let is_portrayed = self.panel.as_ref().is_some_and(|(stamp, _)| *stamp == self.stamp(session));
        (!is_portrayed).then_some(BotRequest::Panel)
    }
}
