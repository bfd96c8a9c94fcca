//! The Checkers Learner at the table: how far it has grown, and what a game did for it.

use super::exam::{ExamResults, GAMES, LAST_PASS_MARK, PASS_MARK};
use super::player::{CheckersPlayer, record_of};
use crate::bot::checkers::CheckersLearner;
use crate::catalogue::AnyGame;
use crate::opponents::{
    BotPanel, PanelAction, PanelItem, Player, Practice, PracticePartner, STRENGTH, Seat, Thought, life_chart,
};
use crate::session::{Figures, Session};
use crate::words::{Message, message};

/// The journal's name for its experience after a game that raised its stage.
const GREW_AFTER: &str = "grew_after";

const TRAINING_LINK: &str = "train?game=checkers&student=learner&teacher=itself";

/// The games of practice before a baby is tested again.
const BABYS_ROUND: u32 = 4;

pub(crate) struct CheckersLearnerPlayer {
    basic: CheckersPlayer,
    learner: CheckersLearner,
}

impl CheckersLearnerPlayer {
    pub fn boxed(Seat { bot, known, .. }: Seat<AnyGame>) -> Box<dyn Player> {
        Box::new(Self {
            learner: CheckersLearner::from_state(&known),
            basic: CheckersPlayer { name: bot, known },
        })
    }

    /// Whether the game on the table raised its stage, and it has learned nothing since.
    fn grew_in(&self, session: &Session) -> bool {
        self.basic.known.games.last().is_some_and(|last| {
            last.figures.get(GREW_AFTER) == Some(&self.learner.games.into())
                && last.game.restore() == *session
        })
    }

    fn explanations(&self) -> PanelItem {
        PanelItem::More(vec![
            PanelItem::text(message!("checkers-bots-learner-rule")),
            PanelItem::Text(message!("learner-learned-from", games = self.learner.games)),
            PanelItem::text(message!("checkers-bots-stages")),
            PanelItem::Offer(PanelAction::Freeze),
        ])
    }
}

impl Player for CheckersLearnerPlayer {
    fn think(&self, session: &Session) -> Thought {
        self.basic.think(session)
    }

    fn panel(&self, session: &Session) -> BotPanel {
        let results = ExamResults::of(self.learner.weights);
        let growth = results.growth();
        let mut items = vec![
            PanelItem::caption(message!("checkers-bots-test-matches")),
            PanelItem::Bars(results.bars()),
            PanelItem::Note(message!(
                "checkers-bots-sampled",
                games = GAMES,
                mark = Message::percent(PASS_MARK),
                last_mark = Message::percent(LAST_PASS_MARK)
            )),
        ];
        items.extend(life_chart(&self.basic.known));
        items.extend([PanelItem::note(message!("checkers-bots-credit")), self.explanations()]);
        let practice = Practice::for_next_stage(&growth, PracticePartner::Itself, BABYS_ROUND);
        let train = PanelAction::Link { label: message!("learner-train-it"), link: TRAINING_LINK.to_owned() };
        BotPanel {
            stage: growth.stage,
            celebration: self
                .grew_in(session)
                .then(|| message!("checkers-bots-new-stage", stage = growth.stage)),
            growth: Some(growth),
            items,
            goal: practice.map(|_| message!("learner-goal-grown-up")),
            tools: practice.map(PanelAction::Practise).into_iter().chain([train]).collect(),
            ..self.basic.panel(session)
        }
    }

    fn figures(&self, finished: &Session) -> Figures {
        let before = ExamResults::of(self.learner.weights);
        let after = ExamResults::of(self.learner.weights + self.learner.lesson(&record_of(finished)));
        let mut figures = Figures::from([(STRENGTH.to_owned(), after.strength())]);
        if after.stage() > before.stage() {
            figures.insert(GREW_AFTER.to_owned(), f64::from(self.learner.games) + 1.0);
        }
        figures
    }

    fn accepts_draw(&self, session: &Session) -> bool {
        self.basic.accepts_draw(session)
    }
}
