//! Which position is on show, what a press does, and what a reload keeps.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::variations::Variations;
use super::zero_lines::{Ponder, Pondered, ZeroClient};
use crate::bot::checkers::{CheckersEndings, SearchReport};
use crate::catalogue::{AnyGame, AnyMove, BoardMarks};
use crate::game::checkers::{CheckersColour, CheckersMove, CheckersRecord, PdnGame, PdnNode};
use crate::game::{History, Side};
use crate::screens::review::ReviewScreen;
use crate::session::GameRecord;
use crate::storage::{Preference, Store};
use crate::teaching::coach::{BetterLine, Mistake, TurnReview};
use crate::words::Message;

/// Whether a review opens with Zero's lines.
pub(crate) const ANALYSING: Preference<bool> = Preference::named("analysing");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnalysisStep {
    Back,
    Forward,
    /// To the end of the line on show.
    End,
    To(PdnNode),
    /// To the game's position after so many moves.
    InGame(usize),
    /// Out of a variation, to the move that it replaces.
    WhatHappened,
    NextMistake,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnalysisAction {
    Step(AnalysisStep),
    Play(CheckersMove),
    /// Adds the coach's better line as a variation, and begins it.
    ShowMe,
    /// The move on show, and all that follows it.
    Delete,
    Promote,
    Flip,
}

/// What a tab keeps of one game's analysis.
#[derive(Serialize, Deserialize)]
struct KeptAnalysis {
    pdn: PdnGame,
    turnings: Option<Vec<usize>>,
    /// The one in which those turnings were taken.
    visit: Option<u64>,
    is_flipped: bool,
}

/// The board shows the position after a move, and all that is said is about that move.
pub(crate) struct AnalysisScreen {
    /// The coach's view of the game as it was played.
    pub review: ReviewScreen,
    /// Whether more has been asked for: Zero's lines, and the coach's words in the list of moves.
    pub is_analysing: bool,
    pub(super) lines: Variations,
    /// The game as it came, for its tags and result.
    original: PdnGame,
    storage_key: String,
    visit: Option<u64>,
    /// `None` until the person takes a step.
    chosen: Option<PdnNode>,
    is_flipped: bool,
    /// Why the latest move could not be added.
    pub(super) refusal: Option<Message>,
    zero: ZeroClient,
}

impl AnalysisScreen {
    /// `pdn` has the moves of `game`, with any notes and variations. `player` is as for [`ReviewScreen::new`].
    ///
    /// A position that is set up or linked has a `visit`, which is the same after a reload. Another visit finds the
    /// same variations, but opens on the position that it asked for.
    pub fn open(
        store: &Store,
        game: &GameRecord,
        pdn: &PdnGame,
        player: Option<Message>,
        visit: Option<u64>,
    ) -> Self {
        // The tags are left out, since a game that is not in the journal is dated anew each day.
        let mut untagged = pdn.clone();
        untagged.tags.clear();
        let mut screen = Self {
            review: ReviewScreen::new(game, player),
            is_analysing: store.preference(ANALYSING),
            lines: Variations { tree: pdn.tree.clone(), length: game.turns.len() },
            original: pdn.clone(),
            storage_key: format!("analysis-{}-{:x}", game.id, FxBuildHasher.hash_one(untagged.to_string())),
            visit,
            chosen: None,
            is_flipped: false,
            refusal: None,
            zero: ZeroClient::default(),
        };
        if let Some(kept) = store.recall::<KeptAnalysis>(&screen.storage_key) {
            (screen.lines.tree, screen.is_flipped) = (kept.pdn.tree, kept.is_flipped);
            let turnings = kept.turnings.filter(|_| kept.visit == visit);
            screen.chosen = turnings.and_then(|turnings| screen.lines.follow(&turnings));
        }
        screen
    }

    /// A problem opens before its answer, unless this tab has been further.
    pub fn pose_as_problem(&mut self) {
        self.chosen.get_or_insert(PdnNode::START);
    }

    pub fn keep(&self, store: &Store) {
        let turnings = self.chosen.map(|node| self.lines.turnings(node));
        store.keep(
            &self.storage_key,
            &KeptAnalysis { pdn: self.pdn(), turnings, visit: self.visit, is_flipped: self.is_flipped },
        );
    }

    /// The game with all its variations.
    pub fn pdn(&self) -> PdnGame {
        let mut pdn = self.original.clone();
        pdn.tree = self.lines.tree.clone();
        pdn
    }

    /// Whether there are played moves to review, and not only a position.
    pub fn has_game(&self) -> bool {
        self.lines.length > 0
    }

    /// Left alone, it shows the move that the coach finds most to learn from.
    pub fn node(&self) -> PdnNode {
        self.chosen.unwrap_or_else(|| self.lines.in_game(self.review.turn() + 1))
    }

    /// How many of the moves on the way here were played in the game.
    pub fn shared_moves(&self) -> usize {
        self.lines.shared_moves(self.node())
    }

    pub fn is_in_game(&self) -> bool {
        self.lines.is_in_game(self.node())
    }

    pub fn record(&self) -> CheckersRecord {
        self.lines.tree.record(self.node())
    }

    /// The colour whose chances are given.
    pub(super) fn me(&self) -> CheckersColour {
        let first = self.lines.tree.board(PdnNode::START).turn();
        self.review.session.setup.first.assign(first, !first).me
    }

    /// The side at the bottom of the board.
    pub fn near(&self) -> Side {
        if self.is_flipped { Side::Them } else { Side::Me }
    }

    pub fn near_colour(&self) -> CheckersColour {
        if self.is_flipped { !self.me() } else { self.me() }
    }

    /// The game up to the position on show.
    pub fn shown(&self) -> History<AnyGame> {
        History::of_checkers(&self.record(), self.me())
    }

    /// What the coach says of the move on show, if it was played in the game.
    pub fn reviewed(&self) -> Option<&TurnReview<AnyMove>> {
        self.review.at(self.shared_moves().checked_sub(1)?).filter(|_| self.is_in_game())
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.reviewed()?.mistake
    }

    /// The coach's better line while the board follows it, with its next move, which the list must have.
    pub fn better_line(&self) -> Option<(&BetterLine<AnyMove>, Option<CheckersMove>)> {
        let shared = self.shared_moves();
        let line = self.review.at(shared)?.better_line.as_ref()?;
        let (record, better) = (self.record(), moves_of(line));
        let tried = &record.moves()[shared..];
        let next = better.get(tried.len()).copied();
        let is_listed = next.is_none() || self.child_by(next).is_some();
        (!tried.is_empty() && better.starts_with(tried) && is_listed).then_some((line, next))
    }

    fn child_by(&self, played: Option<CheckersMove>) -> Option<PdnNode> {
        let tree = &self.lines.tree;
        tree.children(self.node()).iter().copied().find(|&child| tree.played(child) == played)
    }

    /// The turn of a person's mistake that is on show, or whose better line is.
    pub fn retry_target(&self) -> Option<usize> {
        let shared = self.shared_moves();
        let turn = self.better_line().map(|_| shared).or_else(|| self.mistake().map(|_| shared - 1))?;
        self.review.at(turn)?.mistake.filter(|&mistake| !self.review.is_bots(mistake)).map(|_| turn)
    }

    fn destination(&self, step: AnalysisStep) -> Option<PdnNode> {
        let (tree, node) = (&self.lines.tree, self.node());
        match step {
            AnalysisStep::Back => tree.parent(node),
            AnalysisStep::Forward => {
                let better = self.better_line().and_then(|line| line.1);
                self.child_by(better).or(tree.children(node).first().copied())
            }
            AnalysisStep::End => tree.line(node).last(),
            AnalysisStep::To(node) => Some(node),
            AnalysisStep::InGame(ply) => Some(self.lines.in_game(ply)),
            AnalysisStep::WhatHappened => Some(self.lines.in_game(self.shared_moves() + 1)),
            AnalysisStep::NextMistake => {
                // Another lap of the game finds those that came before.
                let turn = self.shared_moves().checked_sub(usize::from(self.is_in_game()));
                let persons = self.review.mistakes().filter(|&(_, _, mistake)| !self.review.is_bots(mistake));
                let others = persons.map(|(other, ..)| other).filter(|&other| Some(other) != turn);
                let next = others.min_by_key(|&other| (Some(other) < turn, other))?;
                Some(self.lines.in_game(next + 1))
            }
        }
    }

    pub fn can(&self, action: AnalysisAction) -> bool {
        match action {
            AnalysisAction::Step(step) => self.destination(step).is_some(),
            AnalysisAction::Play(chosen) => self.lines.tree.board(self.node()).moves().contains(&chosen),
            AnalysisAction::ShowMe => self.reviewed().is_some_and(|review| review.better_line.is_some()),
            AnalysisAction::Delete => !self.is_in_game(),
            AnalysisAction::Promote => self.lines.promotable(self.node()).is_some(),
            AnalysisAction::Flip => true,
        }
    }

    pub fn act(&mut self, action: AnalysisAction) {
        if self.can(action) {
            self.refusal = self.carry_out(action).err();
        }
    }

    fn carry_out(&mut self, action: AnalysisAction) -> Result<(), Message> {
        let node = self.node();
        let before = self.lines.tree.parent(node).unwrap_or_default();
        match action {
            AnalysisAction::Step(step) => self.chosen = self.destination(step),
            AnalysisAction::Play(legal) => self.chosen = Some(self.lines.play(node, legal)?),
            AnalysisAction::ShowMe => {
                let line = self.reviewed().and_then(|review| review.better_line.as_ref());
                let (mut last, mut first) = (before, None);
                for legal in line.map(moves_of).unwrap_or_default() {
                    last = self.lines.play(last, legal)?;
                    first = first.or(Some(last));
                }
                self.chosen = first;
            }
            AnalysisAction::Delete => {
                self.lines.tree.remove(node);
                self.chosen = Some(before);
            }
            AnalysisAction::Promote => {
                self.lines.promotable(node).into_iter().for_each(|first| self.lines.tree.promote(first));
            }
            AnalysisAction::Flip => self.is_flipped ^= true,
        }
        Ok(())
    }

    /// A mistake and its better move, or else the move that Zero would make next.
    pub fn marks(&self) -> BoardMarks {
        match (self.reviewed().filter(|review| review.mistake.is_some()), self.zero_report()) {
            (Some(review), _) => BoardMarks { moves: review.marks.clone(), ..BoardMarks::default() },
            (None, Some(report)) if self.is_analysing => BoardMarks {
                line: vec![AnyMove::Checkers(report.lines[0].moves[0])],
                ..BoardMarks::default()
            },
            (None, _) => BoardMarks::default(),
        }
    }

    /// Zero speaks when it is asked to, where the coach has nothing to say, and where it knows who wins.
    pub(super) fn record_for_zero(&self) -> Option<CheckersRecord> {
        let record = self.record();
        let is_wanted = self.is_analysing
            || !self.is_in_game() && self.better_line().is_none()
            || record.board().piece_count() <= CheckersEndings::MOST_PIECES;
        (is_wanted && record.ending().is_none()).then_some(record)
    }

    /// Ask after every change and every reply.
    pub fn zero_request(&mut self) -> Option<Ponder> {
        let record = self.record_for_zero()?;
        self.zero.request(record)
    }

    pub fn hear_zero(&mut self, reply: Option<Pondered>) {
        self.zero.hear(reply);
    }

    pub fn zero_report(&self) -> Option<&SearchReport> {
        self.zero.report(&self.record_for_zero()?)
    }
}

fn moves_of(line: &BetterLine<AnyMove>) -> Vec<CheckersMove> {
    line.turns.iter().filter_map(|turn| turn.me.checkers().or(turn.them.checkers())).collect()
}
