//! What the board says of the position on show.

use super::screen::{AnalysisAction, AnalysisScreen, AnalysisStep};
use super::zero_lines::{ShownLine, forced_win};
use crate::game::Side;
use crate::game::checkers::CheckersColour::Black;
use crate::screens::review::{GraphCursor, chances_over};
use crate::teaching::Playable;
use crate::teaching::coach::who;
use crate::words::{Message, message};

impl AnalysisScreen {
    /// What only a screen reader needs, and then the caption.
    pub fn status(&self) -> [Message; 2] {
        let (shown, names, record) = (self.shown(), self.review.names(), self.record());
        let turns = shown.turns();
        let event = turns.last().zip(record.moves().last()).map(|(&turn, played)| {
            if self.is_in_game() || !self.has_game() {
                shown.game.narrate(shown.at(turns.len() - 1), turn, names)
            } else {
                message!("analysis-in-variation", played = played.to_string())
            }
        });
        let to_move = (record.ending().is_none())
            .then(|| message!("analysis-to-move", is_black = record.board().turn() == Black));
        let is_games_end = self.is_in_game() && turns.len() == self.review.length();
        let ending = (if is_games_end { &self.review.session.history } else { &shown }).ending(names);
        let verdict = self.verdict();

        let seen = match (self.refusal.clone().or_else(|| self.coachs_caption()), &event) {
            (Some(caption), _) => [Some(caption), None],
            _ if ending.is_some() => [ending, verdict.clone()],
            (None, None) => [to_move.clone(), verdict.clone()],
            (None, Some(_)) => [verdict.clone().or(event.clone()), None],
        };
        let facts = [event, Some(shown.game.scene(shown.position(), names)), to_move, verdict];
        let unseen = Message::sentences(facts.into_iter().filter(|fact| !seen.contains(fact)).flatten());
        [unseen, Message::sentences(seen.into_iter().flatten())]
    }

    fn coachs_caption(&self) -> Option<Message> {
        match self.better_line() {
            Some((_, Some(_))) => Some(message!("review-could-have")),
            Some((line, None)) => Some(line.ending.clone()),
            None => self.mistake().and(self.reviewed()).map(|review| review.caption.clone()),
        }
    }

    /// Who wins, where that is certain: by the rules, or by the tables of four pieces.
    fn verdict(&self) -> Option<Message> {
        let record = self.record();
        if let Some(ending) = record.ending() {
            let won = |winner| message!("analysis-won", is_black = winner == Black);
            return Some(ending.winner().map_or(message!("analysis-drawn"), won));
        }
        let best = &self.zero_report().filter(|report| report.is_exact)?.lines[0];
        Some(forced_win(best.score, record.board()).map_or(
            message!("analysis-will-draw"),
            |(winner, plies)| {
                message!("analysis-will-win", is_black = winner == Black, moves = plies.div_ceil(2), plies)
            },
        ))
    }

    /// What the file says about the position on show.
    pub fn comment(&self) -> String {
        let notes = self.lines.tree.notes(self.node());
        [&notes.introduction[..], &notes.comments].concat().join(" ")
    }

    pub fn zero_lines(&self) -> Vec<ShownLine> {
        let Some(report) = self.zero_report() else { return Vec::new() };
        let board = self.lines.tree.board(self.node());
        report.lines.iter().map(|line| ShownLine::new(line, board, self.me(), report.is_exact)).collect()
    }

    /// What the figures on Zero's lines are, and how far it has looked.
    pub fn zero_heading(&self) -> [Message; 2] {
        let (is_you, name) = who(self.review.names(), Side::Me);
        match self.zero_report() {
            Some(report) if report.is_exact => [message!("analysis-exact"), Message::EMPTY],
            Some(report) => [
                message!("analysis-estimate", is_you, name),
                message!("analysis-depth", depth = report.depth),
            ],
            None if self.record_for_zero().is_some() => [message!("review-thinking"), Message::EMPTY],
            None => [message!("analysis-over"), Message::EMPTY],
        }
    }

    /// In a variation the graph stays where the game was left, and gives Zero's figure.
    pub fn graph_cursor(&self) -> GraphCursor {
        let (place, chances) = match self.reviewed() {
            Some(review) => (review.title.clone(), chances_over(review)),
            None if self.is_in_game() => (Message::EMPTY, Message::EMPTY),
            None => {
                let best = self.zero_lines().into_iter().next();
                (message!("analysis-variation"), best.map(|line| line.worth).unwrap_or_default())
            }
        };
        GraphCursor { stretch: self.shared_moves(), first_turn: 1, place, chances }
    }

    /// The one obvious thing to do next in a game, and its label. It can always be done.
    pub fn way_on(&self) -> (Message, AnalysisAction) {
        let [next_mistake, forward] =
            [AnalysisStep::NextMistake, AnalysisStep::Forward].map(AnalysisAction::Step);
        let has_no_more = self.is_in_game() || matches!(self.better_line(), Some((_, None)));
        if self.can(AnalysisAction::ShowMe) {
            (message!("review-show-me"), AnalysisAction::ShowMe)
        } else if has_no_more && self.can(next_mistake) {
            (message!("analysis-next-mistake"), next_mistake)
        } else if !self.is_in_game() {
            (message!("review-what-happened"), AnalysisAction::Step(AnalysisStep::WhatHappened))
        } else if self.can(forward) {
            (message!("analysis-next-move"), forward)
        } else {
            (message!("analysis-to-start"), AnalysisAction::Step(AnalysisStep::InGame(0)))
        }
    }
}
