//! One question as it stands.

use std::rc::Rc;

use super::chart::{ChartInputs, LabChart};
use super::class::class_title;
use super::notes::SampleSource;
use super::scheduler::LabStatus;
use super::screen::LabScreen;
use crate::storage::StoredClassEntry;
use crate::teaching::lab::{AnswerSource, LabAnswer, LabQuestion, QuestionPart};
use crate::util::{normalised, read_decimal};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    pub question: Rc<LabQuestion>,
    pub is_revealed: bool,
    pub guess: String,
    pub guess_error: Option<Message>,
    /// Until it is revealed, only those that a sample has something to show for.
    pub parts: Vec<SlidePart>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SlidePart {
    pub label: Message,
    pub state: AnswerState,
    pub chart: Option<LabChart>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerState {
    Hidden,
    Awaited,
    /// The work stopped before it got this far.
    Abandoned,
    Answer(Rc<LabAnswer>),
}

/// A guess may be a whole class's, with spaces between.
pub(super) fn guessed_words(guess: &str) -> Vec<String> {
    let words = normalised(guess);
    words
        .split([' ', ';'])
        .map(|word| word.trim_matches(',').to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

impl Slide {
    pub fn is_picked(&self, option: &str) -> bool {
        guessed_words(&self.guess).iter().any(|word| word == option)
    }
}

impl LabScreen {
    pub fn slide(&self, question: &Rc<LabQuestion>) -> Slide {
        let is_revealed = self.is_revealed(question);
        let guess = self.class.guess(&self.answer_key(question.id()));
        let guesses: Vec<f64> =
            guessed_words(guess).iter().filter_map(|word| read_decimal(word).ok()).collect();
        let (source, sample) = self.charted();
        let sample_name = self.sample_name(source);
        let part = |part: &QuestionPart| {
            let state = if is_revealed { self.answer(part) } else { AnswerState::Hidden };
            let inputs = ChartInputs {
                exact: if let AnswerState::Answer(answer) = &state { Some(&answer.series) } else { None },
                sample: sample.part(part.id),
                sample_name: &sample_name,
                quantity: self.columns.quantities.iter().find(|quantity| quantity.part == part.id),
                guesses: &guesses,
            };
            let chart = part.chart.as_ref().and_then(|kind| inputs.chart(kind));
            (is_revealed || chart.is_some()).then_some(SlidePart { label: part.label.clone(), state, chart })
        };
        Slide {
            question: question.clone(),
            is_revealed,
            guess: guess.to_owned(),
            guess_error: (self.clipped_guess == Some(question.id()))
                .then(|| message!("lab-guess-too-long", most = StoredClassEntry::LONGEST_GUESS)),
            parts: question.parts.iter().filter_map(part).collect(),
        }
    }

    pub(super) fn sample_name(&self, source: SampleSource) -> Message {
        match source {
            SampleSource::Class => class_title(&self.class.name),
            SampleSource::Journal => message!("lab-sample-journal"),
            SampleSource::Simulated(play) => message!("lab-sample-simulated", play = play.title()),
        }
    }

    fn answer(&self, part: &QuestionPart) -> AnswerState {
        let found = match &part.source {
            AnswerSource::Ready(answer) => Some(answer.clone()),
            AnswerSource::Study(name) => self.scheduler.answer(name, part.id),
            AnswerSource::Arena => self.scheduler.arena().map(|results| Rc::new(results.answer())),
        };
        match found {
            Some(answer) => AnswerState::Answer(answer),
            None if matches!(self.status(), LabStatus::Solving(..)) => AnswerState::Awaited,
            None => AnswerState::Abandoned,
        }
    }
}
