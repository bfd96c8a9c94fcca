//! The ideas of Femto, and which of them explains why one card is better than another.

use crate::game::{BySide, Femto, FemtoPosition, Game, Move, Place, Side, Solvable, Verb};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{
    Coach, Coached, Contrast, ExactCoach, Idea, Ideas, Reason, cards_of, doing, players, who,
};
use crate::words::{Message, message};

pub(super) const WIN_THE_ROUND: &Idea =
    &Idea { name: message!("ideas-femto-win"), lesson: message!("ideas-femto-win-lesson") };
pub(super) const UNDERCUT: &Idea =
    &Idea { name: message!("ideas-femto-undercut"), lesson: message!("ideas-femto-undercut-lesson") };
pub(super) const TAKE_THE_POINTS: &Idea =
    &Idea { name: message!("ideas-femto-points"), lesson: message!("ideas-femto-points-lesson") };
pub(super) const DUD: &Idea =
    &Idea { name: message!("ideas-femto-dud"), lesson: message!("ideas-femto-dud-lesson") };
pub(super) const PROTECT: &Idea =
    &Idea { name: message!("ideas-femto-protect"), lesson: message!("ideas-femto-protect-lesson") };
pub(super) const RUN_OUT: &Idea =
    &Idea { name: message!("ideas-femto-run-out"), lesson: message!("ideas-femto-run-out-lesson") };
pub(super) const SAVE: &Idea =
    &Idea { name: message!("ideas-femto-save"), lesson: message!("ideas-femto-save-lesson") };
pub(super) const LOSE_ON_PURPOSE: &Idea =
    &Idea { name: message!("ideas-femto-lose"), lesson: message!("ideas-femto-lose-lesson") };

impl Coached for Femto {
    fn coach(self) -> Box<dyn Coach<Self>> {
        Box::new(ExactCoach::new(self))
    }
}

impl Ideas for Femto {
    fn explain(&self, contrast: Contrast<FemtoPosition>, names: PlayerNames) -> Option<Reason> {
        let better = self.action(contrast.position, contrast.better)?;
        let worse = self.action(contrast.position, contrast.worse)?;
        let choice =
            CardContrast { game: *self, contrast, names, better: better.number, worse: worse.number };
        match better.verb {
            Verb::Play => choice.explain_play(),
            Verb::Keep => choice.explain_keep(),
            Verb::Pick | Verb::Take => None,
        }
    }

    fn plight(&self, _: FemtoPosition, _: PlayerNames) -> Option<Reason> {
        None
    }

    /// The card that beats most of theirs, and otherwise the bigger.
    fn appeal(&self, position: FemtoPosition, chosen: Move) -> i32 {
        let Some(action) = self.action(position, chosen) else { return 0 };
        let led = self.cards(position, Side::Them, Place::Table);
        let rivals = if led.is_empty() { self.cards(position, Side::Them, Place::Hand) } else { led };
        let beaten = if action.verb == Verb::Play { victims(action.number, &rivals).len() } else { 0 };
        100 * beaten as i32 + i32::from(action.number)
    }

    fn price_of_lead(&self, position: FemtoPosition, names: PlayerNames) -> Option<Message> {
        let hands = BySide::from_fn(|side| self.cards(position, side, Place::Hand));
        let (own, theirs) = (Message::and(&hands.me), some_of(names, Side::Them, &hands.them));
        let (is_you, name) = who(names, Side::Me);
        Some(if hands.me.len() < hands.them.len() {
            message!("ideas-femto-lead-cost-cards", is_you, name, own, theirs)
        } else {
            message!("ideas-femto-lead-left", is_you, name, own, theirs)
        })
    }
}

/// The rule of a round.
fn beats(card: u8, other: u8) -> bool {
    (card > other && card <= 2 * other) || other > 2 * card
}

/// The cards of a hand that a card beats.
pub(super) fn victims(card: u8, hand: &[u8]) -> Vec<u8> {
    hand.iter().copied().filter(|&other| beats(card, other)).collect()
}

/// `your 2 and 10`, or `none of your cards`.
fn some_of(names: PlayerNames, side: Side, cards: &[u8]) -> Message {
    let (is_you, name) = who(names, side);
    if cards.is_empty() {
        message!("ideas-femto-no-cards", is_you, name)
    } else {
        cards_of(names, side, Message::and(cards))
    }
}

/// Whether a move lets me win every round that is left and the game, whatever the opponent does.
fn sweeps(game: Femto, position: FemtoPosition, mine: Move) -> bool {
    game.replies(position).all(|theirs| {
        let next = game.after(position, mine, theirs);
        match (game.margin(next), game.round_result(next)) {
            (Some(margin), _) => margin > 0,
            (None, Some((Side::Them, ..))) => false,
            (None, _) => game.moves(next).any(|mine| sweeps(game, next, mine)),
        }
    })
}

/// A [`Contrast`] in card values.
#[derive(Clone, Copy)]
struct CardContrast<'a> {
    game: Femto,
    contrast: Contrast<FemtoPosition>,
    names: PlayerNames<'a>,
    better: u8,
    worse: u8,
}

impl CardContrast<'_> {
    fn hand(&self, side: Side) -> Vec<u8> {
        self.game.cards(self.contrast.position, side, Place::Hand)
    }

    fn explain_play(&self) -> Option<Reason> {
        let Some(rival) = self.rival() else {
            return self.run_out().or_else(|| self.cannot_win());
        };
        match (beats(self.better, rival), beats(self.worse, rival)) {
            (true, false) if self.better < rival => Some(self.undercut(rival)),
            (true, false) => self.run_out().or_else(|| Some(self.win_the_round(rival))),
            (false, true) => self.cannot_win().or_else(|| Some(self.lose_on_purpose(rival))),
            (true, true) => self.run_out().or_else(|| self.save(rival)).or_else(|| self.win_more(rival)),
            (false, false) => self.save(rival).or_else(|| self.lose_less(rival)),
        }
    }

    /// The card that mine meets. A face-up lead has none yet.
    fn rival(&self) -> Option<u8> {
        let position = self.contrast.position;
        let hidden_move =
            self.game.action(self.game.flip(position), self.contrast.reply).map(|action| action.number);
        hidden_move.or(self.led())
    }

    /// The opponent's card, if it is already face up on the table.
    fn led(&self) -> Option<u8> {
        self.game.cards(self.contrast.position, Side::Them, Place::Table).pop()
    }

    /// `Fembot’s 7`.
    fn their(&self, card: u8) -> Message {
        cards_of(self.names, Side::Them, card)
    }

    fn run_out(&self) -> Option<Reason> {
        let Contrast { position, better, worse, .. } = self.contrast;
        (sweeps(self.game, position, better) && !sweeps(self.game, position, worse)).then(|| {
            let ((is_you, name), better) = (who(self.names, Side::Me), doing(self.game, position, better));
            Reason { idea: RUN_OUT, text: message!("ideas-femto-sweeps", is_you, name, better) }
        })
    }

    fn undercut(&self, rival: u8) -> Reason {
        let Self { better, worse, .. } = *self;
        Reason {
            idea: UNDERCUT,
            text: message!("ideas-femto-undercuts", better, worse, card = self.their(rival)),
        }
    }

    fn win_the_round(&self, rival: u8) -> Reason {
        let (Self { better, worse, .. }, card) = (*self, self.their(rival));
        let text = if worse > rival {
            message!("ideas-femto-too-high", better, worse, card)
        } else {
            message!("ideas-femto-too-low", better, worse, card)
        };
        Reason { idea: WIN_THE_ROUND, text }
    }

    fn cannot_win(&self) -> Option<Reason> {
        let (better, theirs) = (self.better, self.hand(Side::Them));
        let gives_up_a_win = victims(better, &theirs).is_empty() && !victims(self.worse, &theirs).is_empty();
        (gives_up_a_win && self.led().is_none()).then(|| Reason {
            idea: LOSE_ON_PURPOSE,
            text: message!("ideas-femto-cannot-win", better, gain = self.gain_from_losing()),
        })
    }

    fn lose_on_purpose(&self, rival: u8) -> Reason {
        let (Self { better, worse, .. }, card, gain) = (*self, self.their(rival), self.gain_from_losing());
        Reason {
            idea: LOSE_ON_PURPOSE,
            text: message!("ideas-femto-better-to-lose", better, worse, card, gain),
        }
    }

    fn gain_from_losing(&self) -> Message {
        if self.hand(Side::Them).into_iter().chain(self.led()).count() == 1 {
            let (is_you, name) = who(self.names, Side::Them);
            message!("ideas-femto-gain-ending", is_you, name)
        } else {
            let (you, name, rival) = players(self.names, Side::Me);
            message!("ideas-femto-gain-card", you, name, rival, worse = self.worse)
        }
    }

    fn save(&self, rival: u8) -> Option<Reason> {
        let Self { better, worse, .. } = *self;
        let mut later = victims(worse, &self.hand(Side::Them));
        later.retain(|&card| card != rival && !beats(better, card));
        (!later.is_empty()).then(|| {
            let (card, later) = (self.their(rival), some_of(self.names, Side::Them, &later));
            let text = if beats(better, rival) {
                message!("ideas-femto-both-beat", better, worse, card, later)
            } else {
                message!("ideas-femto-both-lose", better, worse, card, later)
            };
            Reason { idea: SAVE, text }
        })
    }

    fn win_more(&self, rival: u8) -> Option<Reason> {
        let Self { better, worse, .. } = *self;
        let (more, less) = (better.max(rival), worse.max(rival));
        (more > less).then(|| Reason {
            idea: TAKE_THE_POINTS,
            text: message!("ideas-femto-win-more", better, worse, card = self.their(rival), more, less),
        })
    }

    fn lose_less(&self, rival: u8) -> Option<Reason> {
        let Self { better, worse, .. } = *self;
        let (less, more) = (better.max(rival), worse.max(rival));
        (less < more).then(|| {
            let ((is_you, name), card) = (who(self.names, Side::Them), self.their(rival));
            let text = message!("ideas-femto-lose-less", is_you, name, better, worse, card, less, more);
            Reason { idea: TAKE_THE_POINTS, text }
        })
    }

    fn explain_keep(&self) -> Option<Reason> {
        if self.hand(Side::Me).is_empty() {
            return self.last_keep();
        }
        if self.better < self.worse {
            self.dud().or_else(|| self.run_out()).or_else(|| self.protect())
        } else {
            self.run_out()
                .or_else(|| self.free_points())
                .or_else(|| self.protect())
                .or_else(|| Some(self.dear_points()))
        }
    }

    /// The cards of mine that a card would beat, once it was handed over.
    fn harm(&self, card: u8) -> Vec<u8> {
        victims(card, &self.hand(Side::Me))
    }

    fn dud(&self) -> Option<Reason> {
        let Self { better: kept, worse: given, names, .. } = *self;
        let (feared, risked) = (self.harm(kept), self.harm(given));
        (risked.len() < feared.len()).then(|| {
            let (at_risk, (is_you, name)) = (risked.len(), who(names, Side::Them));
            let [feared, risked] = [&feared, &risked].map(|cards| some_of(names, Side::Me, cards));
            let text = match at_risk {
                0 => message!("ideas-femto-harmless", is_you, name, kept, given, feared, risked),
                1 => message!("ideas-femto-nearly-harmless", is_you, name, kept, given, feared, risked),
                _ => message!("ideas-femto-weaker", is_you, name, kept, given, feared, risked),
            };
            Reason { idea: DUD, text }
        })
    }

    fn protect(&self) -> Option<Reason> {
        let Self { better: kept, worse: given, names, .. } = *self;
        let mut spared = self.harm(kept);
        spared.retain(|&card| !beats(given, card));
        (!spared.is_empty()).then(|| {
            let ((is_you, name), spared) = (who(names, Side::Them), some_of(names, Side::Me, &spared));
            Reason { idea: PROTECT, text: message!("ideas-femto-spares", is_you, name, kept, given, spared) }
        })
    }

    /// For a bigger card that is better although it protects nothing.
    fn dear_points(&self) -> Reason {
        let Self { better: kept, worse: given, names, .. } = *self;
        let (gain, risked) = (kept - given, some_of(names, Side::Me, &self.harm(given)));
        Reason {
            idea: TAKE_THE_POINTS,
            text: message!("ideas-femto-worth-the-risk", kept, given, gain, risked),
        }
    }

    fn last_keep(&self) -> Option<Reason> {
        let (Self { better: kept, worse: given, .. }, (is_you, name)) = (*self, who(self.names, Side::Me));
        let text = message!("ideas-femto-last-keep", is_you, name, kept, given);
        (kept > given).then_some(Reason { idea: TAKE_THE_POINTS, text })
    }

    fn free_points(&self) -> Option<Reason> {
        let (Self { better: kept, worse: given, .. }, (is_you, name)) = (*self, who(self.names, Side::Me));
        let text = message!("ideas-femto-free-points", is_you, name, kept, given);
        (self.harm(given).len() <= self.harm(kept).len()).then_some(Reason { idea: TAKE_THE_POINTS, text })
    }
}
