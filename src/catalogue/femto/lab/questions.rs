//! The questions, in the order of a lesson.

use std::rc::Rc;

use strum::VariantArray;

use super::studies::{BEST_CARD, BEST_HAND, DRAFT, EVERY_HAND, FAIRNESS, LEAD, LENGTH, TOTAL};
use super::{cards, hands, studies};
use crate::game::{Femto, FemtoPosition, Reveal};
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, CsvColumn, CsvExport, Figure, LabQuestion, LabSubject, Measurement, Quantity,
    Reporter, Study,
};
use crate::util::Keyword;

const EQUILIBRIA: &str = "There is more than one perfect way to play (an equilibrium). All score the same, but their games can differ in length and in points.";

impl LabSubject for Femto {
    fn styles(self) -> &'static [AssumedPlay] {
        AssumedPlay::VARIANTS
    }

    fn questions(self, style: AssumedPlay) -> Vec<LabQuestion> {
        let (leads, picker_leads) = match self.reveal() {
            Reveal::Together => ("", ""),
            Reveal::FaceUp => (
                " Each hand is scored when it has to lead first.",
                " Whoever picks first also has to lead first.",
            ),
        };
        let both_play = format!("Assumes that both play like {}.", style.title());
        let ready = |id, label, title, answer| {
            LabQuestion::new(id, label, title, AnswerSource::Ready(Rc::new(answer)))
        };
        let styled = |id, label, title| LabQuestion::new(id, label, title, AnswerSource::Study(style.word()));
        let of_hands = |id, label, title| styled(id, label, title).assuming(format!("{both_play}{leads}"));
        let of_games = |id, label, title, quantity| LabQuestion {
            quantity: Some(quantity),
            footnote: (style == AssumedPlay::Perfect).then_some(EQUILIBRIA),
            ..styled(id, label, title).assuming(&both_play)
        };
        let cards = self.pack().cards();
        // Each round takes one card from its winner's hand, and the last card is never kept.
        let (size, sum) = (cards.len() as u32, cards.iter().copied().map(u32::from).sum());
        let rounds = Quantity { name: "Rounds in a game", unit: "game", least: size / 2, most: size - 1 };
        let total = Quantity {
            name: "The winner’s total (a drawn game has none)",
            unit: "decided game",
            least: cards[0].into(),
            most: sum,
        };
        let draft = "If you pick hands in turn, what should you take first?";
        let lead = "If cards are played face up, is it better to lead?";
        let dealing = format!("Each player is dealt {} of the {} cards.", cards.len() / 2, cards.len());
        let questions = [
            ready("hands", "Counting hands", "How many hands are there?", hands::count(self, style))
                .assuming(dealing),
            of_games(LENGTH, "Length of a game", "How long do games last?", rounds),
            of_games(TOTAL, "Winning total", "What is a typical winning total?", total),
            ready("beats", "Who beats whom", "Which card beats the most others?", cards::most_wins(self))
                .assuming("The higher card wins, unless it is more than double the other."),
            of_hands(BEST_CARD, "Best card", "Which cards are the most powerful?"),
            of_hands(BEST_HAND, "Best hand", "Which hand is best, and can it be beaten?"),
            of_hands(EVERY_HAND, "Every hand", "How does every hand do?"),
            of_hands(FAIRNESS, "A fair deal?", "How fair is the deal?"),
            LabQuestion::new(
                DRAFT,
                "Picking in turn",
                draft,
                AnswerSource::Study(AssumedPlay::Perfect.word()),
            )
            .assuming(format!("Assumes that both play perfectly.{picker_leads}")),
            LabQuestion::new(LEAD, "Playing face up", lead, AnswerSource::Study(studies::FACE_UP))
                .assuming("Assumes that both play perfectly."),
        ];
        questions.map(|question| LabQuestion { prompt: Some(Figure::Fan(cards.to_vec())), ..question }).into()
    }

    fn studies(self) -> Vec<Study> {
        studies::all(self)
    }

    fn investigate(self, study: &str, reporter: &mut Reporter) {
        studies::run(self, study, reporter);
    }

    fn sheet(self, style: AssumedPlay) -> Option<CsvExport> {
        let (perfect, fembot) = (AssumedPlay::Perfect.word(), AssumedPlay::Fembot.word());
        let column = |key, study| CsvColumn { heading: key, study, key };
        // `score` is always Perfect's, so the scores on the screen may need a column of their own.
        let on_screen = match style {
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
        columns.extend(on_screen.map(|heading| CsvColumn { heading, study: style.word(), key: "score" }));
        Some(CsvExport { button: "Download hands", file: "femto-hands.csv", columns })
    }

    fn measures(self, ending: FemtoPosition) -> Vec<Measurement> {
        let points = self.totals(ending);
        let mut measures = vec![Measurement { question: LENGTH, value: self.rounds_played(ending) as u32 }];
        if points.me != points.them {
            measures.push(Measurement { question: TOTAL, value: points.me.max(points.them) as u32 });
        }
        measures
    }

    fn illustration(self) -> Option<Figure> {
        cards::most_wins(self).figure
    }
}
