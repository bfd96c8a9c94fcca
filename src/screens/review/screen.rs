//! Which position a review has on show, where each step leads, and what it says.

use super::requests::{CoachReply, CoachRequest};
use crate::analysis::TOLERANCE;
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{Ending, Game, History, Side, Turn, points};
use crate::session::{GameRecord, Session};
use crate::teaching::coach::{
    BetterLine, Explanation, MarkKind, Mistake, MistakeSize, MoveMark, ReviewSummary, TurnReview, who,
};
use crate::teaching::{Playable, PlayerNames};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewStep {
    Back,
    Forward,
    /// Into the better line.
    ShowMe,
    /// To just before a turn of the game. One past the last is its end.
    To(usize),
}

/// The position before a turn of the game, or so many turns into the better line from there.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Cursor {
    turn: usize,
    into_line: Option<usize>,
}

/// Where the graph stands, and what it reads there. It has a stretch for each turn, and one more.
pub(crate) struct GraphCursor {
    pub stretch: usize,
    /// The first turn's stretch: 0 where the extra one is the game's end, and 1 where it is its start.
    pub first_turn: usize,
    pub place: Message,
    pub chances: Message,
}

pub(crate) struct ReviewScreen {
    pub session: Session,
    player: Option<Message>,
    /// They fill in as the coach thinks.
    turns: Vec<Option<TurnReview<AnyMove>>>,
    summary: Option<ReviewSummary>,
    /// `None` until the person takes a step.
    chosen: Option<Cursor>,
}

impl ReviewScreen {
    /// `player` stands in for “You”, in a game that somebody else played.
    pub fn new(game: &GameRecord, player: Option<Message>) -> Self {
        Self {
            session: game.restore(),
            player,
            turns: vec![None; game.turns.len()],
            summary: None,
            chosen: None,
        }
    }

    pub fn names(&self) -> PlayerNames<'_> {
        self.session.setup.names().played_by(self.player.as_ref())
    }

    pub fn request(&self) -> CoachRequest {
        CoachRequest::Review(GameRecord::of(&self.session, 0), self.player.clone())
    }

    pub fn hear(&mut self, reply: CoachReply) {
        match reply {
            CoachReply::Turn(turn, review) => self.turns[turn] = Some(*review),
            CoachReply::Summary(summary) => self.summary = Some(summary),
            CoachReply::Hint(_) => unreachable!("a review asks for no hint"),
        }
    }

    /// Left alone, it shows the end of the game until the coach has found the turning point.
    fn cursor(&self) -> Cursor {
        let summary = self.summary.as_ref().filter(|_| !self.was_decided_off_the_table());
        let turn = summary.map_or(self.length(), |summary| summary.turning_point);
        self.chosen.unwrap_or(Cursor { turn, into_line: None })
    }

    /// Whether a side gave up half a game or more, by resigning or agreeing to a draw.
    fn was_decided_off_the_table(&self) -> bool {
        let last = self.turns.last().and_then(Option::as_ref);
        last.zip(self.result()).is_some_and(|(last, result)| (last.after - result).abs() > 0.5 - TOLERANCE)
    }

    /// My points for the game, once it is over.
    pub fn result(&self) -> Option<f64> {
        self.session.history.margin().map(points)
    }

    /// How many turns the game has.
    pub fn length(&self) -> usize {
        self.turns.len()
    }

    /// The turn of the game that is on show, or that the better line on show replaces.
    pub fn turn(&self) -> usize {
        self.cursor().turn
    }

    pub fn summary(&self) -> Option<&ReviewSummary> {
        self.summary.as_ref()
    }

    /// The turns that the coach has reviewed so far, in order.
    pub fn reviewed(&self) -> impl DoubleEndedIterator<Item = (usize, &TurnReview<AnyMove>)> {
        self.turns.iter().enumerate().filter_map(|(turn, review)| Some((turn, review.as_ref()?)))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &TurnReview<AnyMove>, Mistake)> {
        self.reviewed().filter_map(|(turn, review)| Some((turn, review, review.mistake?)))
    }

    pub fn is_bots(&self, mistake: Mistake) -> bool {
        mistake.side == Side::Them && self.session.setup.bot().is_some()
    }

    pub fn at(&self, turn: usize) -> Option<&TurnReview<AnyMove>> {
        self.turns.get(turn)?.as_ref()
    }

    pub fn current(&self) -> Option<&TurnReview<AnyMove>> {
        self.at(self.turn())
    }

    pub fn better_line(&self) -> Option<&BetterLine<AnyMove>> {
        self.current()?.better_line.as_ref()
    }

    /// The better line and how far into it, while it is on show.
    pub fn line_on_show(&self) -> Option<(&BetterLine<AnyMove>, usize)> {
        self.better_line().zip(self.cursor().into_line)
    }

    fn destination(&self, step: ReviewStep) -> Option<Cursor> {
        let turn = self.turn();
        let in_game = |turn| (turn <= self.length()).then_some(Cursor { turn, into_line: None });
        let in_line = |played| {
            (played <= self.better_line()?.turns.len()).then_some(Cursor { turn, into_line: Some(played) })
        };
        match (step, self.cursor().into_line) {
            (ReviewStep::To(turn), _) => in_game(turn),
            (ReviewStep::ShowMe, _) => in_line(0),
            (ReviewStep::Forward, None) => in_game(turn + 1),
            (ReviewStep::Forward, Some(played)) => in_line(played + 1),
            (ReviewStep::Back, None) => in_game(turn.checked_sub(1)?),
            (ReviewStep::Back, Some(0)) => in_game(turn),
            (ReviewStep::Back, Some(played)) => in_line(played - 1),
        }
    }

    pub fn can(&self, step: ReviewStep) -> bool {
        self.destination(step).is_some()
    }

    pub fn step(&mut self, step: ReviewStep) {
        self.chosen = self.destination(step).or(self.chosen);
    }

    /// The game up to the position on show.
    pub fn shown(&self) -> History<AnyGame> {
        if self.turn() == self.length() {
            return self.session.history.clone();
        }
        let mut history = self.session.history.up_to(self.turn());
        let line = self.line_on_show().map_or(&[][..], |(line, played)| &line.turns[..played]);
        line.iter().for_each(|&turn| _ = history.push(turn));
        history
    }

    /// The moves that come next from the position on show.
    pub fn marks(&self) -> Vec<MoveMark<AnyMove>> {
        let (next, advised) = match (self.line_on_show(), self.current()) {
            (Some((line, played)), _) => (line.turns.get(played), Some(line.side)),
            (None, Some(review)) => return review.marks.clone(),
            (None, None) => (self.session.history.turns().get(self.turn()), None),
        };
        let mark = |side| {
            let kind = if Some(side) == advised { MarkKind::Right } else { MarkKind::Played };
            Some(MoveMark::new(side, next?[side], kind)).filter(|mark| mark.chosen != AnyGame::WAIT)
        };
        Side::BOTH.into_iter().filter_map(mark).collect()
    }

    /// The turn to play from: the one on show, or else the latest before it in which a person moved.
    pub fn retry_target(&self) -> Option<usize> {
        let turns = self.session.history.turns();
        if self.turn() == turns.len() && !self.session.is_over() {
            return Some(turns.len());
        }
        let is_persons =
            |turn: &Turn<AnyMove>| turn.me != AnyGame::WAIT || self.session.setup.bot().is_none();
        turns.iter().take(self.turn() + 1).rposition(is_persons).or_else(|| turns.iter().position(is_persons))
    }

    pub fn heading(&self) -> Message {
        let result = self.session.history.result_between(self.names());
        result.unwrap_or(message!("review-unfinished"))
    }

    /// Why the game is over, if it was not played out.
    pub fn ending(&self) -> Option<Message> {
        let history = &self.session.history;
        history.ending(self.names()).filter(|_| history.how_it_ended() != Some(Ending::PlayedOut))
    }

    pub fn is_estimate(&self) -> bool {
        self.reviewed().any(|(_, review)| review.is_estimate)
    }

    pub fn graph_title(&self) -> Message {
        let (is_you, name) = who(self.names(), Side::Me);
        if self.is_estimate() {
            message!("review-estimated-chances", is_you, name)
        } else {
            message!("review-chances", is_you, name)
        }
    }

    /// `Round 2`, or `End`.
    pub fn place(&self) -> Message {
        match self.current() {
            Some(review) => review.title.clone(),
            None if self.turn() == self.length() => message!("review-end"),
            None => Message::EMPTY,
        }
    }

    /// Over the turn on show, or over the way that the game ended.
    pub fn chances(&self) -> Message {
        match (self.current(), self.reviewed().next_back()) {
            (Some(review), _) => chances_over(review),
            (None, Some((turn, last))) if turn + 1 == self.turn() => {
                let reached = figure(last, last.after);
                match self.result().filter(|_| self.turn() == self.length()).map(Message::percent) {
                    Some(result) if self.session.history.declared().is_some() => change(reached, result),
                    result => result.unwrap_or(reached),
                }
            }
            _ => Message::EMPTY,
        }
    }

    pub fn graph_cursor(&self) -> GraphCursor {
        GraphCursor { stretch: self.turn(), first_turn: 0, place: self.place(), chances: self.chances() }
    }

    /// `Big mistake`, or `Fembot’s small mistake`.
    pub fn grade(&self, Mistake { side, size }: Mistake) -> Message {
        let (is_you, name) = who(self.names(), side);
        match size {
            MistakeSize::Big => message!("review-big-mistake", is_you, name),
            MistakeSize::Small => message!("review-small-mistake", is_you, name),
        }
    }

    /// The mistake that the caption is about.
    pub fn mistake(&self) -> Option<Mistake> {
        self.current().filter(|_| self.line_on_show().is_none())?.mistake
    }

    pub fn caption(&self) -> Message {
        let (history, names) = (&self.session.history, self.names());
        match (self.line_on_show(), self.current()) {
            (Some((line, played)), _) if played == line.turns.len() => line.ending.clone(),
            (Some(_), _) => message!("review-could-have"),
            (None, Some(review)) => review.caption.clone(),
            (None, None) if self.summary().is_none() && self.turn() < self.length() => {
                message!("review-thinking")
            }
            (None, None) => {
                let ending = history.ending(names).or_else(|| history.result_between(names));
                ending.unwrap_or(message!("review-stops"))
            }
        }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        Some(&self.current()?.explanation)
    }

    /// What sighted people read off the board and its marks.
    pub fn description(&self) -> Message {
        let (shown, names) = (self.shown(), self.names());
        let next = match self.line_on_show() {
            Some((line, played)) => line.turns.get(played),
            None => self.session.history.turns().get(self.turn()),
        };
        let scene = shown.game.scene(shown.position(), names);
        let event = next.map(|&turn| shown.game.narrate(shown.position(), turn, names));
        Message::sentences([scene].into_iter().chain(event))
    }
}

pub(crate) fn chances_over(review: &TurnReview<AnyMove>) -> Message {
    change(figure(review, review.before), figure(review, review.after))
}

/// `62% → 0%`, or one figure if nothing changed.
fn change(before: Message, after: Message) -> Message {
    if before == after { after } else { message!("review-change", before, after) }
}

/// An estimate never claims to be certain.
fn figure(review: &TurnReview<AnyMove>, chances: f64) -> Message {
    Message::percent(if review.is_estimate { chances.clamp(0.001, 0.999) } else { chances })
}
