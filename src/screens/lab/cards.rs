//! What the lab shows, and offers to download.

use std::rc::Rc;

use super::experiment::{Experiment, Histogram, Sample};
use super::notes::{QuestionNotes, SampleOrigin};
use super::scheduler::LabStatus;
use super::screen::LabScreen;
use crate::teaching::lab::{AnswerSource, LabAnswer, LabQuestion, Quantity};
use crate::util::counted;

/// A question as it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QuestionCard {
    pub question: Rc<LabQuestion>,
    pub guess: String,
    pub shown: AnswerState,
    pub experiment: Option<Experiment>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerState {
    Hidden,
    Awaited,
    /// The work stopped before it got this far.
    Abandoned,
    Answer(Rc<LabAnswer>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabDownload {
    Sheet,
    Arena,
}

impl LabScreen {
    pub fn card(&self, question: &Rc<LabQuestion>) -> QuestionCard {
        let mut entry = self.notebook.read(self.inquiry.rules, question.id);
        let take = std::mem::take(entry.take(self.style_of(question.id)));
        let shown = if take.is_revealed { self.answer(question) } else { AnswerState::Hidden };
        let chances = if let AnswerState::Answer(answer) = &shown { &answer.chances[..] } else { &[] };
        let experiment = question
            .quantity
            .map(|quantity| self.experiment(question.id, quantity, entry, take.simulated, chances));
        QuestionCard { question: question.clone(), guess: take.guess, shown, experiment }
    }

    fn answer(&self, question: &LabQuestion) -> AnswerState {
        let found = match &question.source {
            AnswerSource::Ready(answer) => Some(answer.clone()),
            AnswerSource::Study(name) => self.bench.answer(name, question.id),
            AnswerSource::Arena => self.bench.arena().map(|results| Rc::new(results.answer())),
        };
        match found {
            Some(answer) => AnswerState::Answer(answer),
            None if matches!(self.status(), LabStatus::Solving(..)) => AnswerState::Awaited,
            None => AnswerState::Abandoned,
        }
    }

    fn experiment(
        &self,
        id: &str,
        quantity: Quantity,
        entry: QuestionNotes,
        simulated: Sample,
        chances: &[f64],
    ) -> Experiment {
        let journal =
            self.journal.iter().filter(|measure| measure.question == id).map(|measure| measure.value);
        let (typed, error) = Sample::read(&entry.typed, quantity);
        let (mut histogram, mut others, mut can_clear) = (None, Vec::new(), false);
        for (origin, sample, whose) in [
            (SampleOrigin::Typed, typed, "of yours"),
            (SampleOrigin::Journal, journal.collect(), "on this device"),
            (SampleOrigin::Simulated, simulated, "simulated"),
        ] {
            let caption = format!("{} {whose}", counted(sample.size(), quantity.unit));
            if origin == entry.origin {
                can_clear = sample.size() > 0 || origin == SampleOrigin::Typed && error.is_some();
                histogram = Histogram::new(quantity.name, chances, &sample, caption);
            } else if sample.size() > 0 {
                others.push((origin, format!("Show {caption}")));
            }
        }
        Experiment {
            typed: entry.typed,
            error,
            others,
            can_clear,
            is_simulating: self.bench.is_simulating(),
            histogram,
        }
    }

    /// Each download's button, and whether it is ready.
    pub fn downloads(&self) -> Vec<(LabDownload, &'static str, bool)> {
        let sheet = self
            .sheet
            .iter()
            .map(|sheet| (LabDownload::Sheet, sheet.button, self.bench.columns(sheet).is_some()));
        sheet.chain([(LabDownload::Arena, "Download arena", self.bench.arena().is_some())]).collect()
    }

    /// A file's name and text.
    pub fn file(&self, download: LabDownload) -> Option<(&'static str, String)> {
        match download {
            LabDownload::Sheet => {
                self.sheet.as_ref().and_then(|sheet| Some((sheet.file, self.bench.csv(sheet)?)))
            }
            LabDownload::Arena => Some(("arena.csv", self.bench.arena()?.to_csv())),
        }
    }
}
