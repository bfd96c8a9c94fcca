use super::{questions, results, studies};
use crate::game::{Femto, History};
use crate::teaching::lab::{
    AssumedPlay, CsvColumn, CsvExport, LabQuestion, LabSubject, Observation, Quantity, Reporter, Study,
};
use crate::util::Keyword;
use crate::words::message;

impl LabSubject for Femto {
    fn questions(self, play: AssumedPlay) -> Vec<LabQuestion> {
        questions::all(self, play)
    }

    fn studies(self) -> Vec<Study> {
        studies::all(self)
    }

    fn investigate(self, study: &str, reporter: &mut Reporter) {
        studies::run(self, study, reporter);
    }

    fn export(self, play: AssumedPlay) -> Option<CsvExport> {
        let (perfect, fembot) = (AssumedPlay::Perfect.word(), AssumedPlay::Fembot.word());
        let column = |key, study| CsvColumn { heading: key, study, key };
        // `score` is always Perfect's, so the scores on the screen may need a column of their own.
        let on_screen = match play {
            AssumedPlay::Random => Some("score_if_both_play_like_random"),
            AssumedPlay::Fembot => Some("score_if_both_play_like_fembot"),
            AssumedPlay::Perfect => None,
        };
        let mut columns = vec![
            column("hand", perfect),
            column("score", perfect),
            column("winning_endings", fembot),
            column("all_endings", studies::ENDINGS),
            column("endings_won_per_card", fembot),
            column("fembot_opens", fembot),
            column("safe_margin", studies::MARGINS),
            column("face_up_score", studies::FACE_UP),
        ];
        columns.extend(on_screen.map(|heading| CsvColumn { heading, study: play.word(), key: "score" }));
        Some(CsvExport { subject: "hands", button: message!("femto-lab-download"), columns })
    }

    fn quantities(self) -> Vec<Quantity> {
        results::quantities(self)
    }

    fn observe(self, history: &History<Self>) -> Vec<Observation> {
        results::observe(history)
    }

    fn result_details(self, history: Option<&History<Self>>) -> Vec<(&'static str, String)> {
        let cells = history.map(results::details).unwrap_or_default();
        results::DETAILS.into_iter().zip(cells).collect()
    }
}
