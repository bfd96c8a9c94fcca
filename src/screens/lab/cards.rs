//! What the lab shows, and offers to download.

use std::rc::Rc;

use super::experiment::{Experiment, Histogram, Sample};
use super::notes::{Entry, Origin};
use super::scheduler::Status;
use super::screen::Lab;
use crate::teaching::lab::{Answer, Quantity, Question, Source};
use crate::util::counted;

/// A question as it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub question: Rc<Question>,
    pub guess: String,
    pub shown: Shown,
    pub experiment: Option<Experiment>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shown {
    Hidden,
    Awaited,
    /// The work stopped before it got this far.
    Abandoned,
    Answer(Rc<Answer>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Download {
    Sheet,
    Arena,
}

impl Lab {
    pub fn card(&self, question: &Rc<Question>) -> Card {
        let mut entry = self.notebook.read(self.inquiry.rules, question.id);
        let take = std::mem::take(entry.take(self.style_of(question.id)));
        let shown = if take.is_revealed { self.answer(question) } else { Shown::Hidden };
        let chances = if let Shown::Answer(answer) = &shown { &answer.chances[..] } else { &[] };
        let experiment = question
            .quantity
            .map(|quantity| self.experiment(question.id, quantity, entry, take.simulated, chances));
        Card { question: question.clone(), guess: take.guess, shown, experiment }
    }

    fn answer(&self, question: &Question) -> Shown {
        let found = match &question.source {
            Source::Ready(answer) => Some(answer.clone()),
            Source::Study(name) => self.bench.answer(name, question.id),
            Source::Arena => self.bench.arena().map(|results| Rc::new(results.answer())),
        };
        match found {
            Some(answer) => Shown::Answer(answer),
            None if matches!(self.status(), Status::Solving(..)) => Shown::Awaited,
            None => Shown::Abandoned,
        }
    }

    fn experiment(
        &self,
        id: &str,
        quantity: Quantity,
        entry: Entry,
        simulated: Sample,
        chances: &[f64],
    ) -> Experiment {
        let journal =
            self.journal.iter().filter(|measure| measure.question == id).map(|measure| measure.value);
        let (typed, error) = Sample::read(&entry.typed, quantity);
        let (mut histogram, mut others, mut can_clear) = (None, Vec::new(), false);
        for (origin, sample, whose) in [
            (Origin::Typed, typed, "of yours"),
            (Origin::Journal, journal.collect(), "on this device"),
            (Origin::Simulated, simulated, "simulated"),
        ] {
            let caption = format!("{} {whose}", counted(sample.size(), quantity.unit));
            if origin == entry.origin {
                can_clear = sample.size() > 0 || origin == Origin::Typed && error.is_some();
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
    pub fn downloads(&self) -> Vec<(Download, &'static str, bool)> {
        let sheet = self
            .sheet
            .iter()
            .map(|sheet| (Download::Sheet, sheet.button, self.bench.columns(sheet).is_some()));
        sheet.chain([(Download::Arena, "Download arena", self.bench.arena().is_some())]).collect()
    }

    /// A file's name and text.
    pub fn file(&self, download: Download) -> Option<(&'static str, String)> {
        match download {
            Download::Sheet => {
                self.sheet.as_ref().and_then(|sheet| Some((sheet.file, self.bench.csv(sheet)?)))
            }
            Download::Arena => Some(("arena.csv", self.bench.arena()?.to_csv())),
        }
    }
}
