//! Why a finished game went as it did.

use super::decisions::{Decision, decisions, remark};
use super::ideas::{Idea, Ideas};
use super::turning_point::{ReviewInput, TurningPoint};
use super::verdict::{JudgedTurn, Verdict};
use super::words::did;
use crate::analysis::TOLERANCE;
use crate::bot::Perfect;
use crate::game::{BySide, History, Side, Solvable};
use crate::teaching::names::PlayerNames;
use crate::util::{Paragraph, capitalised, percent, signed};

/// What there is to say about one turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurnNote {
    /// `Round 2`.
    pub title: String,
    /// Who did what, and what came of it.
    pub events: String,
    pub idea: Option<Idea>,
    /// Empty unless someone lost chances, or risked them.
    pub comment: String,
    /// This turn's stretch of the chart, in words.
    pub chances: String,
}

/// Something that moved the reviewed side's chances.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChanceCause {
    pub label: String,
    pub percent: i32,
    /// `+12%`.
    pub text: String,
}

/// Turns and [`Side`]s are the history's own, whichever side the review is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review<G: Solvable> {
    pub moment: TurningPoint<G>,
    /// What the loser's lead had cost, if they had one.
    pub lost_lead: Option<String>,
    /// One for each turn.
    pub notes: Vec<TurnNote>,
    pub decisions: BySide<Vec<Decision>>,
    pub chart_title: String,
    /// The reviewed side's chances with perfect play before each turn, and at the end.
    pub chances: Vec<f64>,
    /// The start, luck, the opponent's mistakes and one's own. With an even 50% they come to the result.
    /// Luck is left out of a game that had no guess in it.
    pub causes: Vec<ChanceCause>,
}

impl<G: Ideas> Review<G> {
    /// The review for one side, or `None` until the game is over. A player called `You` is spoken to.
    pub fn new(history: &History<G>, perfect: &Perfect<G>, side: Side, names: BySide<&str>) -> Option<Self> {
        let (margin, names) = (history.margin()?, PlayerNames(names));
        let steps = JudgedTurn::all(history, perfect.solver());
        let input = ReviewInput { history, steps: &steps, perfect, side, names };
        let chances: Vec<f64> =
            (0..=steps.len()).map(|turn| perfect.solver().value(history.view_at(turn, side))).collect();
        Some(Self {
            moment: input.moment(margin),
            lost_lead: input.lost_lead(margin),
            notes: steps.iter().map(|step| input.note(step, &chances)).collect(),
            decisions: BySide::from_fn(|mover| decisions(history.game, &steps, mover, perfect, names)),
            chart_title: capitalised(&format!("{} chances with perfect play", names.whose(side))),
            causes: input.causes(&chances),
            chances,
        })
    }
}

impl<G: Solvable> Review<G> {
    /// What to say under the causes when one of them looks impossible.
    pub fn footnote(&self) -> Option<&'static str> {
        let is_over_a_win = self.causes.iter().any(|cause| cause.percent.abs() > 100);
        is_over_a_win
            .then_some("A total can pass 100%, because lost chances can come back and be lost again.")
    }
}

fn whole_percent(chances: f64) -> i32 {
    (100.0 * chances).round() as i32
}

impl<G: Ideas> ReviewInput<'_, G> {
    fn note(&self, step: &JudgedTurn<G::Position>, chart: &[f64]) -> TurnNote {
        let (history, names) = (self.history, self.names);
        let mut events = Paragraph::default();
        let mut comment = Paragraph::default();
        let mut idea = None;
        for side in [self.side, !self.side] {
            let judged = &step.judged[side];
            let Some(action) = judged.action else { continue };
            events.add(&format!("{} {}.", names.of(side), did(action)));
            if judged.fell() || judged.verdict() == Verdict::Unpunished {
                let remark = remark(history.game, judged, self.perfect, names.seen_by(side));
                comment.add(&format!("For {}:", names.of(side)));
                comment.add(&remark.text);
                idea = idea.or(remark.idea);
            }
        }
        let [before, after] = [step.turn, step.turn + 1].map(|turn| history.view_at(turn, self.side));
        events.add(&history.game.upshot(before, after, names.seen_by(self.side)));

        let (from, to) = (percent(chart[step.turn]), percent(chart[step.turn + 1]));
        let change = match step.sufferer() {
            Some(side) if from != to => {
                format!("{} from {from} to {to}", if side == self.side { "fell" } else { "rose" })
            }
            _ => format!("stayed at {to}"),
        };
        TurnNote {
            title: capitalised(&step.name()),
            events: events.finish(),
            idea,
            comment: comment.finish(),
            chances: capitalised(&format!("{} chances {change}.", names.whose(self.side))),
        }
    }

    /// Shares out each rise and fall of the chart, as the chart rounds it, between a mistake and
    /// luck. Both shares go the way that the chart went, so neither can cancel the other.
    fn causes(&self, chart: &[f64]) -> Vec<ChanceCause> {
        let (mut luck, mut mistakes) = (0, BySide::<i32>::default());
        for step in self.steps {
            let Some(sufferer) = step.sufferer() else { continue };
            let change = whole_percent(chart[step.turn + 1]) - whole_percent(chart[step.turn]);
            let blamed = (f64::from(change) * step.judged[sufferer].blame()).round() as i32;
            mistakes[sufferer] += blamed;
            luck += change - blamed;
        }
        let cause = |label: &str, percent| ChanceCause {
            label: capitalised(label),
            percent,
            text: format!("{}%", signed(percent)),
        };
        let mut causes = vec![cause("The starting position", whole_percent(chart[0]) - 50)];
        if self
            .steps
            .iter()
            .any(|step| Side::BOTH.iter().all(|&side| step.judged[side].payoffs.rows().len() > 1))
        {
            causes.push(cause("Luck in the guesses", luck));
        }
        causes.extend(
            [!self.side, self.side]
                .map(|side| cause(&format!("{} mistakes", self.names.whose(side)), mistakes[side])),
        );
        causes
    }

    fn lost_lead(&self, margin: i32) -> Option<String> {
        let loser = match margin {
            ..0 => Side::Me,
            0 => return None,
            1.. => Side::Them,
        };
        let (game, names) = (self.history.game, self.names.seen_by(loser));
        let leads = self.steps.iter().filter_map(|step| {
            let position = self.history.view_at(step.turn + 1, loser);
            let points = game.score_line(position).filter(|points| points.me > points.them)?;
            Some((step, position, points))
        });
        let (step, position, points) = leads.min_by_key(|(_, _, points)| points.them - points.me)?;
        let mut text = Paragraph::default();
        text.add(&format!("{} led {}–{} after {}.", names.of(Side::Me), points.me, points.them, step.name()));
        let chances = step.judged[loser].after;
        if chances > 1.0 - TOLERANCE {
            text.add("That was still a sure win, so the game was lost later.");
        } else {
            text.add(&game.price_of_lead(position, names).unwrap_or_default());
            text.add(&format!(
                "With perfect play, {} chances then were {}.",
                names.whose(Side::Me),
                percent(chances)
            ));
        }
        Some(text.finish())
    }
}
