//! The room's form, its buttons, its status line and its dialogs.

use yew::prelude::*;

use super::{Command, Phase, Room, Sheet, Speed};
use crate::bot::BotName;
use crate::game::{GameName, Keyword, Rules, Side, with_game};
use crate::memory::Deed;
use crate::numbers::{counted, grouped};
use crate::training::{Advance, Method, Plan};
use crate::web::rules_form::RulesForm;
use crate::web::widgets::{
    Button, block, confirmation, dialog, paragraph, progress, select, span, status_line, text_field,
};
use crate::web::winning_line;

impl Room {
    pub(super) fn button(&self, label: &'static str, command: Command) -> Button {
        Button::new(label, self.send.reform(move |()| command.clone()))
    }

    pub(super) fn form(&self) -> Html {
        let plan =
            Plan { length: Plan::parse_length(&self.length).unwrap_or(self.plan().length), ..self.plan() };
        let replan = self.send.reform(Command::Plan);
        let games: Vec<_> = GameName::all().map(|game| (game, game.title())).collect();
        let students: Vec<_> =
            BotName::all().filter(|bot| bot.learns()).map(|bot| (bot, bot.title())).collect();
        let teacher =
            |bot: BotName| if bot == plan.student { (None, "Itself") } else { (Some(bot), bot.title()) };
        let teachers: Vec<_> = BotName::all().map(teacher).collect();
        let mut fields = vec![
            select(
                "Game",
                &games,
                plan.rules.name(),
                replan.reform(move |game: GameName| Plan::usual(game.standard_rules(), plan.student)),
            ),
            select(
                "Student",
                &students,
                plan.student,
                replan.reform(move |student| Plan::usual(plan.rules, student)),
            ),
            select(
                "Teacher",
                &teachers,
                plan.teacher,
                replan.reform(move |teacher| plan.with_teacher(teacher)),
            ),
            text_field(
                if plan.student == BotName::Neural { "Lessons" } else { "Games" },
                &self.length,
                true,
                self.send.reform(Command::Length),
            ),
        ];
        if plan.student == BotName::Neural && plan.teacher.is_some() {
            let methods = [(Method::Teacher, "Teacher’s odds"), (Method::Winners, "Winners’ moves")];
            fields.push(select(
                "It copies",
                &methods,
                plan.method,
                replan.reform(move |method| Plan { method, ..plan }),
            ));
        }
        if let Some(starter) = plan.starter() {
            let seats = [(Side::Me, "Second"), (Side::Them, "First")];
            fields.push(select(
                "Student goes",
                &seats,
                starter,
                replan.reform(move |first| Plan { first: Some(first), ..plan }),
            ));
        }
        fields.push(self.button("Settings", Command::Open(Some(Sheet::Settings))).view());
        html! { <fieldset class="fields" aria-label="The run" disabled={self.session.is_live()}>{for fields}</fieldset> }
    }

    pub(super) fn transport(&self) -> Html {
        let (session, live) = (&self.session, self.session.is_live());
        let main = match session.phase {
            Phase::Running => self.button("Pause", Command::Pause),
            Phase::Paused => self.button("Resume", Command::Run),
            _ => self.button("Start", Command::Run),
        };
        let back = if live {
            self.button("Stop", Command::Stop)
        } else {
            self.button("Undo", Command::Undo).enabled(self.store.vault().undoable() == Some(Deed::Run))
        };
        let speeds = [
            (Speed::Moves, "Move by move"),
            (Speed::Games, "Game by game"),
            (Speed::Brisk, "Brisk"),
            (Speed::FlatOut, "Flat out"),
        ];
        let buttons = vec![
            main.class("primary").view(),
            back.view(),
            self.button("Step a move", Command::Step(Advance::Move)).repeating().view(),
            self.button("Step a game", Command::Step(Advance::Games(1))).repeating().view(),
            select("Speed", &speeds, self.speed, self.send.reform(Command::Speed)),
        ];
        let count = span("note", format!("{} of {}", grouped(session.done()), grouped(session.plan.length)));
        let meter = block("meter", vec![progress("Training", session.done(), session.plan.length), count]);
        let error = self.error.map(|error| html! { <p class="error" role="alert">{error}</p> });
        block(
            "transport",
            vec![
                block("row", buttons),
                block("report", vec![self.status(), meter, error.unwrap_or_default()]),
            ],
        )
    }

    fn status(&self) -> Html {
        let (session, plan) = (&self.session, self.plan());
        let since = session.curve.iter().rev().take_while(|point| point.unbeatable).last();
        let milestone = since.map(|point| match point.done {
            0 => format!("{} is already unbeatable. ", plan.student.title()),
            done => format!("Unbeatable after {}! ", counted(done, plan.unit())),
        });
        let state = match &session.phase {
            Phase::Ready => {
                self.remark.clone().unwrap_or_else(|| format!("Ready: {}.", plan.rules.describe()))
            }
            Phase::Running if self.speed != Speed::Moves => format!("{} is learning…", plan.student.title()),
            Phase::Running => self.latest_event(),
            Phase::Paused => format!("Paused. {}", self.latest_event()),
            Phase::Ended(summary) => format!("{summary} Done"),
        };
        status_line(vec![span("milestone", milestone.unwrap_or_default()), span("", state)])
    }

    pub(super) fn dialog(&self) -> Html {
        let (plan, close) = (self.plan(), self.send.reform(|()| Command::Open(None)));
        match &self.sheet {
            None => Html::default(),
            Some(Sheet::Settings) => {
                let send = self.send.clone();
                let on_submit = move |rules: Rules| {
                    let fit = if rules.is_quick_to_solve() { Ok(()) } else { Err(Plan::PACK_LIMIT) };
                    fit.map(|()| send.emit(Command::Plan(Plan { rules, first: None, ..plan })))
                };
                dialog(
                    "Settings",
                    html! { <RulesForm rules={plan.rules} submit="Use these" {on_submit} /> },
                    close,
                )
            }
            &Some(Sheet::Experiment(index)) => {
                let warning = "It needs a blank memory, so it replaces what the Learner knows of this game. Undo brings that back.";
                confirmation(
                    "Run this experiment?",
                    paragraph("", warning),
                    self.send.reform(move |()| Command::Experiment(index)),
                    close,
                )
            }
            Some(Sheet::WayToBeat(saved)) => dialog(
                "How to beat it",
                with_game!(plan.rules, game => winning_line::offer(game, saved.as_ref())),
                close,
            ),
        }
    }
}
