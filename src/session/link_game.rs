//! A game between two devices, as one of them sees it.

use super::record::GameRecord;
use super::setup::Setup;
use super::state::Session;
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{BySide, Declaration, Game, History, Side};

/// Something that a player chose to do. A forced move is not one: both devices make those unasked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkStep {
    Move(AnyMove),
    Resign,
    OfferDraw,
    AcceptDraw,
}

/// Its set-up and its steps. Each player goes on for as long as the rules let them, so that few links are sent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinkGame {
    /// The same on both devices.
    pub id: u64,
    /// Who sent the first link.
    pub starter: Side,
    /// How many of the steps the friend has been given, or `None` before any link.
    pub exchanged: Option<usize>,
    session: Session,
    steps: Vec<(Side, LinkStep)>,
    /// The first half of a turn in which both sides choose.
    face_down: Option<(Side, AnyMove)>,
    /// How many steps there were when a face-down move was last turned over.
    revealed: usize,
    draw_offer: Option<Side>,
}

impl LinkGame {
    pub fn new(id: u64, setup: Setup, starter: Side) -> Self {
        let mut game = Self {
            id,
            starter,
            exchanged: None,
            session: Session::new(setup),
            steps: Vec::new(),
            face_down: None,
            revealed: 0,
            draw_offer: None,
        };
        game.play_forced_turns();
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.session.setup
    }

    pub fn history(&self) -> &History<AnyGame> {
        &self.session.history
    }

    pub fn steps(&self) -> &[(Side, LinkStep)] {
        &self.steps
    }

    pub fn record(&self) -> GameRecord {
        GameRecord::of(&self.session, self.id)
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// The side that has made a move which the other may not see yet.
    pub fn face_down(&self) -> Option<Side> {
        self.face_down.map(|(side, _)| side)
    }

    /// Only my own face-down move can be asked for.
    pub fn my_face_down_move(&self) -> Option<AnyMove> {
        self.face_down.filter(|&(side, _)| side == Side::Me).map(|(_, chosen)| chosen)
    }

    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// Whose choice the game waits for.
    pub fn to_move(&self) -> Option<Side> {
        if self.is_over() {
            return None;
        }
        let last_mover = self.steps.iter().rfind(|(_, step)| matches!(step, LinkStep::Move(_)));
        let holder = last_mover.map_or(self.starter, |&(side, _)| side);
        let can_go_on = self.face_down.is_none() && self.forced_move(holder).is_none();
        Some(if can_go_on { holder } else { !holder })
    }

    /// Takes a step if the rules allow it, and says whether they did.
    pub fn take(&mut self, side: Side, step: LinkStep) -> bool {
        let is_allowed = !self.is_over()
            && match step {
                LinkStep::Move(chosen) => {
                    self.to_move() == Some(side) && self.history().is_legal(side, chosen)
                }
                LinkStep::Resign => true,
                LinkStep::OfferDraw => self.draw_offer.is_none(),
                LinkStep::AcceptDraw => self.draw_offer == Some(!side),
            };
        if is_allowed {
            self.steps.push((side, step));
            match step {
                LinkStep::Move(chosen) => self.play(side, chosen),
                LinkStep::Resign => _ = self.session.history.declare(Declaration::Resignation(side)),
                LinkStep::OfferDraw => self.draw_offer = Some(side),
                LinkStep::AcceptDraw => _ = self.session.history.declare(Declaration::AgreedDraw),
            }
            if self.is_over() {
                (self.face_down, self.draw_offer) = (None, None);
            }
        }
        is_allowed
    }

    /// The game as it stood after so many steps.
    pub fn up_to(&self, steps: usize) -> Self {
        let mut earlier = Self::new(self.id, self.setup().clone(), self.starter);
        for &(side, step) in &self.steps[..steps] {
            earlier.take(side, step);
        }
        Self { exchanged: self.exchanged.map(|exchanged| exchanged.min(steps)), ..earlier }
    }

    /// Whether there is anything that the friend has not been given.
    pub fn has_unsent_steps(&self) -> bool {
        self.exchanged.is_none_or(|exchanged| exchanged < self.steps.len())
    }

    /// A step can be taken back until it has been sent, has ended the game, or has shown the friend's move.
    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.steps.len() > self.exchanged.unwrap_or(0).max(self.revealed)
    }

    fn play(&mut self, side: Side, chosen: AnyMove) {
        // Whoever moves instead of answering an offer of a draw has declined it.
        self.draw_offer.take_if(|offerer| *offerer != side);
        let face_down = self.face_down.take().map(|(_, reply)| reply);
        if face_down.is_some() {
            self.revealed = self.steps.len();
        }
        match face_down.or_else(|| self.forced_move(!side)) {
            Some(reply) => {
                self.session
                    .history
                    .push(BySide::from_fn(|mover| if mover == side { chosen } else { reply }));
                self.play_forced_turns();
            }
            None => self.face_down = Some((side, chosen)),
        }
    }

    fn play_forced_turns(&mut self) {
        while !self.is_over()
            && let (Some(me), Some(them)) = (self.forced_move(Side::Me), self.forced_move(Side::Them))
        {
            self.session.history.push(BySide { me, them });
        }
    }

    /// A side's only move, which may be to wait.
    fn forced_move(&self, side: Side) -> Option<AnyMove> {
        match self.setup().rules.moves(self.history().view(side))[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}
