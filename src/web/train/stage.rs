//! What there is to watch: the board, the student's memory and its curve.

use crate::catalogue::{Names, Rules, with_game};
use crate::game::History;
use crate::roster::BotName;
use yew::prelude::*;

use super::inspector::Inspector;
use super::{Command, Room};
use crate::game::{BySide, Side};
use crate::numbers::{counted, grouped, percent};
use crate::play::Setup;
use crate::training::Point;
use crate::web::board::{Board, Memory, Scene};
use crate::web::browser;
use crate::web::reasoning::Reasoning;
use crate::web::widgets::{Bar, Series, bars, block, checkbox, lines, link, panel, paragraph};

impl Room {
    fn names(&self) -> Names {
        Names(BySide {
            me: self.plan().teacher.map_or("Its twin", BotName::title),
            them: self.plan().student.title(),
        })
    }

    fn history<G: Board>(&self, game: G) -> History<G> {
        let plan = self.plan();
        self.session
            .report
            .as_ref()
            .map_or_else(|| History::new(game, plan.openings(game)[0]), |report| report.history(game, &plan))
    }

    pub(super) fn latest_event(&self) -> String {
        with_game!(self.plan().rules, game => {
            let history = self.history(game);
            let event = history.turns().len().checked_sub(1).map(|last| history.event(last, self.names()));
            let result = match history.margin() {
                None => String::new(),
                Some(0) => " It is a draw.".to_owned(),
                Some(margin) => format!(" {} wins.", self.names().subject(if margin > 0 { Side::Me } else { Side::Them })),
            };
            event.unwrap_or_default() + &result
        })
    }

    fn board<G: Board>(&self, game: G) -> (Html, Option<Reasoning>) {
        let (session, history) = (&self.session, self.history(game));
        let reasoning = Reasoning::latest_choice(
            &history,
            &*session.plan.student.build(game, &session.chose_by(&history)),
        );
        let memory = Memory {
            tallies: &session.learning.tallies,
            reasoning: reasoning.as_ref(),
            lesson: history.lesson(Side::Them),
        };
        let memory = (session.plan.student == BotName::Learner).then_some(memory);
        (
            G::board(&Scene {
                history: &history,
                names: self.names(),
                controls: None,
                face_down: None,
                memory,
            }),
            reasoning,
        )
    }

    pub(super) fn stage(&self) -> Html {
        let (board, reasoning) = with_game!(self.plan().rules, game => self.board(game));
        block(
            "stage",
            vec![block("felt", vec![board]), self.curve(), self.memory(reasoning.as_ref()), self.offers()],
        )
    }

    fn memory(&self, reasoning: Option<&Reasoning>) -> Html {
        let (session, plan) = (&self.session, self.plan());
        let (mut parts, mut extras) = (Vec::new(), Vec::new());
        if plan.student == BotName::Learner {
            if let Rules::Femto(game) = plan.rules {
                let tallies = session.learning.tallies.clone();
                let (met, possible) = (
                    tallies.len() as u32,
                    session.report.as_ref().map_or(0, |report| report.possible_tallies),
                );
                let value = f64::from(met) / f64::from(possible.max(met).max(1));
                parts.push(bars(
                    vec![Bar { label: "Positions met".to_owned(), value, text: percent(value), mark: None }],
                    1.0,
                ));
                parts.push(paragraph(
                    "note",
                    format!(
                        "It has a tally for {} of the {} positions that it could leave.",
                        grouped(met),
                        grouped(possible)
                    ),
                ));
                extras.push(html! { <Inspector key={plan.rules.to_string()} {game} {tallies} /> });
            }
            let frozen = self.store.knowledge(plan.student, plan.rules).frozen;
            extras.push(checkbox("Freeze at the table", frozen, self.send.reform(Command::Freeze)));
        }
        parts.push(reasoning.map_or_else(
            || paragraph("note", "Its reasons for each move will appear here."),
            |reasoning| reasoning.view(plan.rules.name()),
        ));
        parts.extend(extras);
        panel("mind", &format!("Inside {}", plan.student.title()), parts)
    }

    fn offers(&self) -> Html {
        let (session, plan) = (&self.session, self.plan());
        let first = plan.starter().unwrap_or(Side::Me);
        let table = Setup {
            rules: plan.rules,
            bot: Some(plan.student),
            hand: None,
            first,
            seed: browser::random_seed(),
        };
        let mut offers =
            vec![link("button", &table.to_string(), format!("Challenge {}", plan.student.title()))];
        if !session.curve.last().is_some_and(|point| point.unbeatable) {
            offers.push(
                self.button("Show me how to beat it", Command::Beat).enabled(self.beater.is_none()).view(),
            );
        }
        block("row offers", offers)
    }

    fn curve(&self) -> Html {
        let (session, plan) = (&self.session, self.plan());
        let series = |name: String, score: fn(&Point) -> f64| Series {
            name,
            points: session.curve.iter().map(|point| (point.done, score(point))).collect(),
        };
        let mut all = vec![
            series("Against Random".to_owned(), |point| point.against_random),
            series("Worst case".to_owned(), |point| point.worst_case),
        ];
        if plan.teacher != Some(BotName::Random) {
            all.push(series(format!("Against {}", plan.teacher.map_or("itself", BotName::title)), |point| {
                point.against_teacher
            }));
        }
        let note = if session.report.as_ref().is_some_and(|report| report.hopeless) {
            "From this seat even perfect play loses to a perfect opponent, so its worst case must stay at 0%."
        } else {
            "Exact, not sampled; a draw counts half. The worst case is against someone who knows its every habit."
        };
        let parts = vec![
            lines(&all, plan.length, ["0".to_owned(), counted(plan.length, plan.unit())]),
            paragraph("note", note),
        ];
        panel("curve", "How often it wins", parts)
    }
}
