//! What there is to say about one move.

use super::verdict::{JudgedMove, Verdict};
use crate::analysis::{Maximin, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Move, Side};
use crate::teaching::coach::ideas::{Contrast, Idea, Ideas, MIX, Reason};
use crate::teaching::coach::words::{advice, cards_of, doing, number, who};
use crate::teaching::names::PlayerNames;
use crate::words::{Message, message};

pub(super) struct MoveComment {
    pub caption: Message,
    pub text: Message,
    pub idea: Option<&'static Idea>,
}

pub(super) struct Commentator<'a, G: Ideas> {
    pub judged: &'a JudgedMove<G::Position>,
    pub perfect: &'a Perfect<G>,
    pub maximin: &'a Maximin<G>,
    /// With the mover as "me".
    pub names: PlayerNames<'a>,
}

impl<G: Ideas> Commentator<'_, G> {
    pub fn comment(&self) -> MoveComment {
        let (judged, chosen) = (self.judged, self.doing(self.judged.chosen));
        let plain = |caption, text| MoveComment { caption, text, idea: None };
        match judged.verdict() {
            Verdict::Forced => plain(message!("coach-no-choice"), message!("coach-was-forced")),
            Verdict::Hopeless => plain(message!("coach-no-way-out"), message!("coach-was-hopeless")),
            Verdict::Safe if judged.had_sure_win() => {
                plain(message!("coach-a-sure-win"), message!("coach-was-sure-win", chosen))
            }
            Verdict::Safe => plain(message!("coach-a-safe-move"), message!("coach-was-safe", chosen)),
            Verdict::FairGuess => self.fair_guess(chosen),
            Verdict::Dominated(better) => self.dominated(chosen, better),
            Verdict::Unpunished => self.unpunished(chosen),
            Verdict::Punished => self.punished(chosen),
        }
    }

    fn doing(&self, chosen: Move) -> Message {
        doing(self.maximin.game, self.judged.position, chosen)
    }

    /// `Fembot’s 7`.
    fn their(&self, reply: Move) -> Message {
        let game = self.maximin.game;
        cards_of(self.names, Side::Them, number(game, game.flip(self.judged.position), reply))
    }

    fn advice(&self, reason: Message, better: Move) -> Message {
        advice(reason, self.maximin.game, self.judged.position, better)
    }

    fn must_guess(&self) -> bool {
        self.judged.safe_moves().len() == 0
    }

    /// Some text, and after it the reason of any idea that tells a better move from the chosen one.
    fn explained(&self, text: Message, better: Move, reply: Move) -> (Message, Option<&'static Idea>) {
        let contrast = Contrast { position: self.judged.position, better, worse: self.judged.chosen, reply };
        match self.maximin.game.explain(contrast, self.names) {
            Some(Reason { idea, text: reason }) => (Message::sentences([text, reason]), Some(idea)),
            None => (text, None),
        }
    }

    fn fair_guess(&self, chosen: Message) -> MoveComment {
        let (card, (is_you, name)) = (self.their(self.judged.reply), who(self.names, Side::Me));
        let (caption, text) = if self.judged.fell() {
            let better = self.doing(self.judged.better_move(self.perfect));
            (message!("coach-bad-luck", is_you, name), message!("coach-was-unlucky", chosen, card, better))
        } else {
            (message!("coach-a-fair-guess"), message!("coach-was-fair", chosen, card))
        };
        let preface = self.must_guess().then_some(message!("coach-none-was-safe"));
        let text = Message::sentences(preface.into_iter().chain([text]));
        MoveComment { caption, text, idea: self.must_guess().then_some(MIX) }
    }

    fn dominated(&self, chosen: Message, better: Move) -> MoveComment {
        let JudgedMove { payoffs, reply, .. } = self.judged;
        let gain = |reply| payoffs.get(better, reply) - payoffs.get(self.judged.chosen, reply);
        let shown = if gain(*reply) > TOLERANCE { *reply } else { payoffs.columns().best_by(gain).lowest() };
        let text =
            message!("coach-was-dominated", better = self.doing(better), chosen, card = self.their(shown));
        let (text, idea) = self.explained(text, better, shown);
        MoveComment { caption: self.advice(message!("coach-never-worse"), better), text, idea }
    }

    fn unpunished(&self, chosen: Message) -> MoveComment {
        let risk = message!("coach-was-risky", chosen, card = self.their(self.judged.punishments().lowest()));
        let (is_you, name) = who(self.names, Side::Them);
        let text = Message::sentences([risk, message!("coach-went-unpunished", is_you, name)]);
        let (is_you, name) = who(self.names, Side::Me);
        let caption =
            self.advice(message!("coach-got-away", is_you, name), self.judged.better_move(self.perfect));
        MoveComment { caption, text, idea: None }
    }

    fn punished(&self, chosen: Message) -> MoveComment {
        let (judged, (is_you, name)) = (self.judged, who(self.names, Side::Me));
        let instead = judged.better_move(self.perfect);
        let better = self.doing(instead);
        let is_sure_of_draw = || {
            (judged.before - 0.5).abs() < TOLERANCE && self.maximin.guarantee(judged.position, instead) == 0
        };
        let (merit, text) = if self.must_guess() {
            let card = self.their(judged.reply);
            (message!("coach-a-better-guess"), message!("coach-was-poor-guess", chosen, card, better))
        } else if judged.had_sure_win() {
            (message!("coach-the-sure-win"), message!("coach-let-win-go", is_you, name, better, chosen))
        } else if is_sure_of_draw() {
            (message!("coach-the-sure-draw"), message!("coach-let-draw-go", is_you, name, better, chosen))
        } else {
            (message!("coach-the-safe-move"), message!("coach-was-better", is_you, name, better))
        };
        let (text, idea) = self.explained(text, instead, judged.reply);
        MoveComment {
            caption: self.advice(idea.map_or(merit, |idea| idea.name.clone()), instead),
            text,
            idea,
        }
    }
}
