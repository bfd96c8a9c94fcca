//! What there is to say about one move.

use super::verdict::{JudgedMove, Verdict};
use crate::analysis::{Maximin, TOLERANCE};
use crate::bot::Perfect;
use crate::game::{Move, Side};
use crate::teaching::coach::ideas::{Contrast, Idea, Ideas, MIX, Reason};
use crate::teaching::coach::words::{doing, instruction, number};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised};

pub(super) struct MoveComment {
    pub caption: String,
    pub text: String,
    pub idea: Option<Idea>,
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
        let plain = |caption: &str, text: &str| MoveComment {
            caption: caption.to_owned(),
            text: capitalised(text),
            idea: None,
        };
        match judged.verdict() {
            Verdict::Forced => plain("No choice", "There was no other move."),
            Verdict::Hopeless => plain("No way out", "Every move lost to perfect play."),
            Verdict::Safe if judged.had_sure_win() => {
                plain("A sure win", &format!("{chosen} was a sure win."))
            }
            Verdict::Safe => plain("A safe move", &format!("{chosen} gave nothing away.")),
            Verdict::FairGuess => self.fair_guess(),
            Verdict::Dominated(better) => self.dominated(better),
            Verdict::Unpunished => self.unpunished(),
            Verdict::Punished => self.punished(),
        }
    }

    fn doing(&self, chosen: Move) -> String {
        doing(self.maximin.game, self.judged.position, chosen)
    }

    /// `Fembot’s 7`.
    fn their(&self, reply: Move) -> String {
        let game = self.maximin.game;
        format!("{} {}", self.names.whose(Side::Them), number(game, game.flip(self.judged.position), reply))
    }

    /// `Lose on purpose: play 5`.
    fn advice(&self, lead_in: &str, better: Move) -> String {
        format!("{lead_in}: {}", instruction(self.maximin.game, self.judged.position, better))
    }

    fn must_guess(&self) -> bool {
        self.judged.safe_moves().len() == 0
    }

    fn explain(&self, better: Move, reply: Move) -> Option<Reason> {
        let contrast = Contrast { position: self.judged.position, better, worse: self.judged.chosen, reply };
        self.maximin.game.explain(contrast, self.names)
    }

    fn fair_guess(&self) -> MoveComment {
        let (chosen, met) = (self.doing(self.judged.chosen), self.their(self.judged.reply));
        let mut text = Paragraph::default();
        text.add(if self.must_guess() { "No choice was safe." } else { "" });
        let caption = if self.judged.fell() {
            let better = self.doing(self.judged.better_move(self.perfect));
            text.add(&format!("{chosen} was a fair guess, but it met {met}."));
            text.add(&format!("Against that, {better} would have done better."));
            format!("Bad luck for {}: a fair guess", self.names.of(Side::Me))
        } else {
            text.add(&format!("{chosen} was a fair guess, and it cost nothing against {met}."));
            "A fair guess".to_owned()
        };
        MoveComment { caption, text: text.finish(), idea: self.must_guess().then_some(MIX) }
    }

    fn dominated(&self, better: Move) -> MoveComment {
        let JudgedMove { payoffs, chosen, reply, .. } = self.judged;
        let gain = |reply| payoffs.get(better, reply) - payoffs.get(*chosen, reply);
        let shown = if gain(*reply) > TOLERANCE { *reply } else { payoffs.columns().best_by(gain).lowest() };
        let (chosen, instead, rival) = (self.doing(*chosen), self.doing(better), self.their(shown));
        let (reason, mut text) = (self.explain(better, shown), Paragraph::default());
        text.add(&format!("{instead} never does worse than {chosen}, and does better against {rival}."));
        text.add(reason.as_ref().map_or("", |reason| &reason.text));
        MoveComment {
            caption: self.advice("Never worse, sometimes better", better),
            text: text.finish(),
            idea: reason.map(|reason| reason.idea),
        }
    }

    fn unpunished(&self) -> MoveComment {
        let (chosen, punishment) =
            (self.doing(self.judged.chosen), self.their(self.judged.punishments().lowest()));
        let mut text = Paragraph::default();
        text.add(&format!("{chosen} was a bad risk: {punishment} would have punished it."));
        text.add(&format!("But {} chose otherwise, so it cost nothing.", self.names.of(Side::Them)));
        let lead_in = format!("{} got away with it. Better", self.names.subject(Side::Me));
        MoveComment {
            caption: self.advice(&lead_in, self.judged.better_move(self.perfect)),
            text: text.finish(),
            idea: None,
        }
    }

    fn punished(&self) -> MoveComment {
        let (judged, names) = (self.judged, self.names);
        let better = judged.better_move(self.perfect);
        let (chosen, instead) = (self.doing(judged.chosen), self.doing(better));
        let for_whom =
            if names.is_you(Side::Me) { String::new() } else { format!(" for {}", names.of(Side::Me)) };
        let is_sure_of_draw = || {
            (judged.before - 0.5).abs() < TOLERANCE && self.maximin.guarantee(judged.position, better) == 0
        };
        let mut text = Paragraph::default();
        let merit = if self.must_guess() {
            text.add(&format!(
                "No choice was safe, but {chosen} was a poor guess: perfect play never tries it here."
            ));
            text.add(&format!("Against {}, {instead} would have done better.", self.their(judged.reply)));
            "A better guess"
        } else if judged.had_sure_win() {
            text.add(&format!("{instead} was a sure win{for_whom}, and {chosen} let it go."));
            "The sure win"
        } else if is_sure_of_draw() {
            text.add(&format!("{instead} was sure of at least a draw{for_whom}, and {chosen} let that go."));
            "The sure draw"
        } else {
            text.add(&format!(
                "{instead} was better: it gave none of {} chances away.",
                names.whose(Side::Me)
            ));
            "The safe move"
        };
        let reason = self.explain(better, judged.reply);
        text.add(reason.as_ref().map_or("", |reason| &reason.text));
        let idea = reason.map(|reason| reason.idea);
        MoveComment {
            caption: self.advice(idea.map_or(merit, |idea| idea.name), better),
            text: text.finish(),
            idea,
        }
    }
}
