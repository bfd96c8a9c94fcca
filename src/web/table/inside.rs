//! The panel that shows what the opponent is thinking, and what can be done about it.

use crate::catalogue::{GameName, Rules};
use crate::roster::BotName;
use yew::prelude::*;

use super::Msg;
use crate::bot::Tallies;
use crate::game::Side;
use crate::memory::{Change, Knowledge, Part};
use crate::numbers::{counted, signed};
use crate::play::Setup;
use crate::training::{Plan, practise_until_unbeatable};
use crate::web::browser;
use crate::web::characters::{character, face};
use crate::web::reasoning::Reasoning;
use crate::web::store::Store;
use crate::web::widgets::{Button, block, checkbox, link, panel, paragraph};

pub struct Inside<'a> {
    pub setup: &'a Setup,
    pub knowledge: &'a Knowledge,
    pub reasoning: Option<&'a Reasoning>,
    pub lesson: &'a Tallies,
    pub can_undo_practice: bool,
    pub send: Callback<Msg>,
}

impl Inside<'_> {
    pub fn view(&self) -> Html {
        let Setup { bot, rules, .. } = *self.setup;
        let mut parts = vec![block("character", vec![face(bot), paragraph("", character(bot))])];
        let Some(bot) = bot else {
            parts.push(paragraph(
                "note",
                if Setup::takes_turns(rules) {
                    "Nothing is hidden, so you can both watch."
                } else {
                    "A chosen card stays face down until you have both chosen."
                },
            ));
            return panel("", "You and a friend", parts);
        };
        parts.push(match self.reasoning {
            Some(reasoning) => reasoning.view(rules.name()),
            None => paragraph("note", "After each of its moves, you will see here why it made it."),
        });
        if bot.learns() {
            parts.push(block("stack ruled", self.schooling(Plan::usual(rules, bot))));
        }
        panel("", &format!("Inside {}", bot.title()), parts)
    }

    fn schooling(&self, plan: Plan) -> Vec<Html> {
        let experience = counted(self.knowledge.trained, plan.unit());
        let train = link("button", &plan.to_string(), "Open the training room");
        if plan.student == BotName::Neural {
            let blank =
                "Its weights are still random, so its hunches are worthless. Training takes a few seconds.";
            return vec![
                paragraph(
                    "",
                    if self.knowledge.learning.is_blank() {
                        blank.to_owned()
                    } else {
                        format!("It has had {experience}.")
                    },
                ),
                train,
            ];
        }
        let rule = match self.lesson.iter().next() {
            Some((_, change)) => {
                let (result, positions) =
                    (if change > 0 { "won" } else { "lost" }, counted(self.lesson.len() as u32, "position"));
                paragraph(
                    "caption",
                    format!(
                        "It {result}, so it added {} to the {positions} that it left you.",
                        signed(change)
                    ),
                )
            }
            None => paragraph(
                "",
                "After a win it adds 1 to every position that it left you. After a loss it takes 1 away.",
            ),
        };
        let button = |label, msg: Msg| Button::new(label, self.send.reform(move |()| msg.clone())).view();
        let teach = match plan.rules.name() {
            GameName::Femto => train,
            GameName::Matchsticks if self.can_undo_practice => {
                button("Take that practice back", Msg::UndoPractice)
            }
            GameName::Matchsticks => button("Let it practise against an expert", Msg::Practise),
        };
        vec![
            rule,
            paragraph(
                "note",
                format!("It has learned from {experience}, and is only as good as its opponents."),
            ),
            teach,
            checkbox("Freeze: play without learning", self.knowledge.frozen, self.send.reform(Msg::Freeze)),
        ]
    }
}

/// Has the Matchsticks Learner play Perfect, keeps what it learns, and says how it went.
pub fn practise(store: &Store, rules: Rules, first: Side) -> String {
    let (Rules::Matchsticks(game), part) = (rules, Part { bot: BotName::Learner, rules }) else {
        return String::new();
    };
    let practice =
        practise_until_unbeatable(game, store.knowledge(part.bot, rules).learning, browser::random_seed());
    let epoch = store.vault().epoch(part);
    store.add_run(
        part,
        Change { epoch, trained: practice.games, learning: practice.gained, ..Change::default() },
    );
    let verdict = match (practice.unbeatable, practice.starter == first) {
        (false, _) => "It is better, but needs more practice.",
        (true, true) => "Now it cannot be beaten. Try!",
        (true, false) => "From this seat you can still win, if you make no mistake.",
    };
    format!("Learner played {} against Perfect. {verdict}", counted(practice.games, "game"))
}
