//! The lab: questions to guess at, with exact answers behind them.

mod answers;
mod question;
mod tables;
mod toolbar;

use crate::catalogue::Rules;
use crate::roster::BotName;
use yew::prelude::*;

use self::question::Question;
use self::tables::Order;
use super::browser::{self, Thread};
use super::handover::Handover;
use super::store::Store;
use super::widgets::{Button, block, panel, paragraph, text_field};
use crate::bot::Learning;
use crate::jobs::{Reply, Request};
use crate::lab::{Findings, Inquiry};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub handover: Handover,
    pub inquiry: Inquiry,
}

#[derive(Clone)]
pub enum Command {
    Solve(Rules),
    Cancel,
    Style(BotName),
    Guess(Question, String),
    Reveal(Question),
    RevealAll(bool),
    Sort(Order),
    ShowAllHands,
    DownloadHands,
    DownloadArena,
}

pub enum Msg {
    Command(Command),
    Reply(Option<Reply>),
}

/// What is being asked, and how far the class has got with it.
#[derive(Clone)]
pub struct Notebook {
    pub inquiry: Inquiry,
    revealed: [bool; Question::COUNT],
    guesses: [String; Question::COUNT],
}

pub struct Lab {
    notebook: Notebook,
    findings: Findings,
    thread: Option<Thread>,
    failed: bool,
    order: Order,
    all_hands: bool,
    just_revealed: Option<Question>,
    send: Callback<Command>,
}

impl Lab {
    fn style(&self) -> BotName {
        self.notebook.inquiry.style
    }

    fn solve(&mut self, ctx: &Context<Self>, rules: Rules) {
        let known = |bot| ctx.props().store.knowledge(bot, rules).learning;
        let learning =
            Learning { tallies: known(BotName::Learner).tallies, networks: known(BotName::Neural).networks };
        (self.findings, self.failed, self.all_hands) = (Findings::none(rules), false, false);
        self.thread = Thread::spawn(&Request::Investigate(rules, learning), ctx.link().callback(Msg::Reply));
    }

    fn obey(&mut self, ctx: &Context<Self>, command: Command) {
        let download =
            |name, csv: Option<String>| csv.into_iter().for_each(|csv| browser::download(name, &csv));
        match command {
            Command::Solve(rules) => {
                self.notebook.inquiry.rules = rules;
                self.solve(ctx, rules);
                browser::show_link(&self.notebook.inquiry.to_string());
            }
            Command::Cancel => self.thread = None,
            Command::Style(style) => {
                self.notebook.inquiry.style = style;
                browser::show_link(&self.notebook.inquiry.to_string());
            }
            Command::Guess(question, guess) => self.notebook.guesses[question as usize] = guess,
            Command::Reveal(question) => {
                (self.notebook.revealed[question as usize], self.just_revealed) = (true, Some(question))
            }
            Command::RevealAll(revealed) => self.notebook.revealed.fill(revealed),
            Command::Sort(order) => self.order = order,
            Command::ShowAllHands => self.all_hands = true,
            Command::DownloadHands => download("femto-hands.csv", self.findings.hands_csv()),
            Command::DownloadArena => download("arena.csv", self.findings.arena_csv()),
        }
        ctx.props().handover.notes().notebook = Some(self.notebook.clone());
    }

    fn button(&self, label: &'static str, command: Command) -> Button {
        Button::new(label, self.send.reform(move |()| command.clone()))
    }

    fn card(&self, question: Question) -> Html {
        let guess = &self.notebook.guesses[question as usize];
        let mut parts = vec![paragraph("note", question.assumption(self.notebook.inquiry))];
        if self.notebook.revealed[question as usize] {
            let pending = if self.thread.is_some() {
                "Working it out…"
            } else {
                "Not worked out. Press Solve to begin again."
            };
            parts.extend(self.answer(question).unwrap_or_else(|| vec![paragraph("pending", pending)]));
            parts.extend(
                (!guess.trim().is_empty()).then(|| paragraph("guessed", format!("You guessed: {guess}"))),
            );
        } else {
            let field = text_field(
                "Make your guess",
                guess,
                false,
                self.send.reform(move |guess| Command::Guess(question, guess)),
            );
            let reveal = self
                .button("Reveal", Command::Reveal(question))
                .named(format!("Reveal: {}", question.title()));
            parts.push(block("fields guess", vec![field, reveal.view()]));
        }
        let class = classes!("question", question.is_wide().then_some("wide"));
        html! { <div {class} id={format!("question-{}", question as usize)}>{panel("", question.title(), parts)}</div> }
    }
}

impl Component for Lab {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (inquiry, rules) = (ctx.props().inquiry, ctx.props().inquiry.rules);
        let earlier = ctx.props().handover.notes().notebook.take().filter(|kept| kept.inquiry.rules == rules);
        let (revealed, guesses) = earlier.map(|kept| (kept.revealed, kept.guesses)).unwrap_or_default();
        let notebook = Notebook { inquiry, revealed, guesses };
        ctx.props().handover.notes().notebook = Some(notebook.clone());
        let mut lab = Self {
            notebook,
            findings: Findings::none(rules),
            thread: None,
            failed: false,
            order: Order::default(),
            all_hands: false,
            just_revealed: None,
            send: ctx.link().callback(Msg::Command),
        };
        lab.solve(ctx, rules);
        lab
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Command(command) => self.obey(ctx, command),
            Msg::Reply(Some(Reply::Finding(finding))) => {
                self.findings.add(finding);
                self.thread.take_if(|_| self.findings.is_complete());
            }
            Msg::Reply(_) => (self.thread, self.failed) = (None, true),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let questions = Question::about(self.findings.rules).into_iter().map(|question| self.card(question));
        block("lab", vec![self.toolbar(), block("questions", questions.collect())])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(question) = self.just_revealed.take() {
            browser::focus(&format!("#question-{} h2", question as usize));
        }
    }
}
