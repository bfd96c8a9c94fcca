//! What to investigate, how far the work has got, and the downloads.

use crate::catalogue::{GameName, Rules};
use yew::prelude::*;

use super::{Command, Lab, Question};
use crate::game::Keyword;
use crate::lab::STYLES;
use crate::web::browser::Thread;
use crate::web::rules_form::RulesForm;
use crate::web::widgets::{block, progress, select, span, status_line};

impl Lab {
    pub(super) fn toolbar(&self) -> Html {
        let (findings, rules) = (&self.findings, self.findings.rules);
        let games: Vec<_> = GameName::all().map(|game| (game, game.title())).collect();
        let mut choices = vec![select(
            "Game",
            &games,
            rules.name(),
            self.send.reform(|game: GameName| Command::Solve(game.standard_rules())),
        )];
        let all_shown =
            Question::about(rules).into_iter().all(|question| self.notebook.revealed[question as usize]);
        let mut buttons = vec![
            self.button(if all_shown { "Hide all" } else { "Reveal all" }, Command::RevealAll(!all_shown))
                .view(),
        ];
        if let Rules::Femto(_) = rules {
            choices.push(select(
                "Both play like",
                &STYLES.map(|bot| (bot, bot.title())),
                self.style(),
                self.send.reform(Command::Style),
            ));
            buttons.push(
                self.button("Download hands", Command::DownloadHands)
                    .enabled(findings.hands.is_some())
                    .view(),
            );
        }
        buttons.push(
            self.button("Download arena", Command::DownloadArena)
                .enabled(findings.arena_csv().is_some())
                .view(),
        );

        let state = match &self.thread {
            _ if self.failed => Thread::FAILURE.to_owned(),
            _ if findings.is_complete() => format!("Solved exactly: {}.", rules.describe()),
            Some(_) if rules.is_quick_to_solve() => format!("Solving {}…", rules.describe()),
            Some(_) => format!("Solving {}… This many cards take a minute or two.", rules.describe()),
            None => "Cancelled. The answers so far are kept.".to_owned(),
        };
        let mut report = vec![status_line(vec![span(if self.failed { "error" } else { "" }, state)])];
        if self.thread.is_some() {
            let (done, total) = findings.progress();
            report.extend([
                progress("Solving", done as u32, total as u32),
                self.button("Cancel", Command::Cancel).view(),
            ]);
        }
        let send = self.send.clone();
        let on_submit = move |rules| {
            send.emit(Command::Solve(rules));
            Ok(())
        };
        let form = html! { <RulesForm {rules} submit="Solve" eager=true {on_submit} /> };
        block(
            "panel toolbar",
            vec![
                block("setup", vec![block("fields", choices), form]),
                block("outcome", vec![block("meter", report), block("row", buttons)]),
            ],
        )
    }
}
