//! The play screen's layout.

use crate::roster::BotName;
use yew::prelude::*;

use super::{Msg, Sheet, Table, coach, inside};
use crate::game::Side;
use crate::memory::{Deed, Knowledge};
use crate::play::{Awaiting, Press};
use crate::training::Plan;
use crate::web::board::{Board, Controls, Memory, Scene};
use crate::web::characters::face;
use crate::web::widgets::{Button, Icon, block, link, panel, paragraph, send, span, status_line, steps};
use crate::web::winning_line;

impl<G: Board> Table<G> {
    pub(super) fn screen(&self, ctx: &Context<Self>) -> Html {
        let knowledge =
            self.part().map(|part| self.store.knowledge(part.bot, part.rules)).unwrap_or_default();
        let table =
            block("table", vec![self.header(ctx, &knowledge), self.felt(ctx, &knowledge), self.tools(ctx)]);
        let retry = ctx.link().callback(|turn| Msg::Press(Press::Retry(turn)));
        let hint = self.hint.as_ref().map(|hint| {
            coach::hint(
                hint,
                self.sitting.status().scene,
                self.mixed_hints_given == 1,
                send(ctx, Msg::CloseHint),
            )
        });
        let review = self
            .review
            .as_ref()
            .map(|review| coach::review(review, G::NAME, self.sitting.setup.opponent_title(), &retry));
        let inside = inside::Inside {
            setup: &self.sitting.setup,
            knowledge: &knowledge,
            reasoning: self.reasoning.as_ref(),
            lesson: &self.lesson,
            can_undo_practice: matches!(self.news, Some((_, true)))
                && self.store.vault().undoable() == Some(Deed::Run),
            send: ctx.link().callback(|msg| msg),
        };
        let primer = (self.sitting.history.turns().is_empty()
            && self.sitting.setup.bot != Some(BotName::Learner))
        .then(|| panel("primer", "How to play", vec![steps(self.game().explain())]));
        let line = ctx.props().handover.notes().winning_line.clone();
        let line = line
            .filter(|saved| saved.link == self.sitting.setup.to_string())
            .and_then(|saved| saved.restore::<G>().ok())
            .map(|line| panel("", "How to beat it", vec![winning_line::moves(&line)]));
        let side = block(
            "side",
            [hint, review, line, Some(inside.view()), primer].map(Option::unwrap_or_default).into(),
        );
        let sheet = self.sheet.map(|sheet| {
            sheet.view(
                &self.sitting.setup,
                self.game().explain(),
                &self.store,
                &ctx.link().callback(|msg| msg),
            )
        });
        block("play", vec![table, side, sheet.unwrap_or_default()])
    }

    fn header(&self, ctx: &Context<Self>, knowledge: &Knowledge) -> Html {
        let setup = &self.sitting.setup;
        let label = html! { <>{face(setup.bot)}{setup.opponent_title()}</> };
        let opponent = Button::new(label, send(ctx, Msg::Open(Some(Sheet::Opponents))))
            .named(format!("Opponent: {}", setup.opponent_title()));
        let record =
            setup.bot.map_or_else(|| "Just for fun".to_owned(), |bot| knowledge.record.describe(bot));
        // A span for each part, so that a narrow screen breaks the line between them.
        let mut standing =
            vec![block("", record.split_inclusive(", ").map(|part| span("", part.to_owned())).collect())];
        if self.sitting.practice {
            standing.push(paragraph("flag", "Practice: does not count"));
        } else if setup.bot == Some(BotName::Neural) && knowledge.learning.is_blank() {
            let train = link("", &Plan::usual(setup.rules, BotName::Neural).to_string(), "Train it");
            standing.push(html! { <p class="flag">{"It is untrained. "}{train}</p> });
        }
        let rules = Button::new("Rules", send(ctx, Msg::Open(Some(Sheet::Rules)))).class("quiet");
        block("header", vec![opponent.class("opponent").view(), block("record", standing), rules.view()])
    }

    fn felt(&self, ctx: &Context<Self>, knowledge: &Knowledge) -> Html {
        let (sitting, awaiting) = (&self.sitting, self.sitting.awaiting());
        let side = if let Awaiting::Choice(side) = awaiting { side } else { Side::Me };
        let controls =
            Controls { side, enabled: matches!(awaiting, Awaiting::Choice(_)), on_choose: Self::choose(ctx) };
        let bot_has_chosen = sitting.setup.bot.is_some() && controls.enabled && !sitting.waits(Side::Them);
        let memory = Memory {
            tallies: &knowledge.learning.tallies,
            reasoning: self.reasoning.as_ref(),
            lesson: self.lesson.clone(),
        };
        let scene = Scene {
            history: &sitting.history,
            names: sitting.names(),
            controls: Some(&controls),
            face_down: if sitting.has_secret() {
                Some(Side::Me)
            } else {
                bot_has_chosen.then_some(Side::Them)
            },
            memory: (sitting.setup.bot == Some(BotName::Learner)).then_some(memory),
        };
        let (kind, actions) = match awaiting {
            Awaiting::Tap => (
                "tap",
                vec![
                    Button::new("Continue", send(ctx, Msg::Press(Press::Continue)))
                        .class("primary next")
                        .view(),
                ],
            ),
            Awaiting::Nothing => {
                let review = Button::new("Review", send(ctx, Msg::Review))
                    .enabled(sitting.setup.rules.is_quick_to_solve());
                (
                    "over",
                    vec![
                        Button::new("New game", send(ctx, Msg::NewGame)).class("primary next").view(),
                        review.view(),
                    ],
                )
            }
            _ => ("moves", G::actions(&sitting.history, &controls)),
        };
        let status = sitting.status();
        let events = self
            .news
            .clone()
            .filter(|_| sitting.history.last_move_of(Side::Me).is_none())
            .map_or(status.events, |(news, _)| news);
        let prompt =
            span(if awaiting == Awaiting::Nothing { "prompt result" } else { "prompt" }, status.prompt);
        let status = status_line(vec![span("", events + " "), span("unseen", status.scene + " "), prompt]);
        // Keyed, so that the focus cannot stay on a button that has turned into a different one.
        let talk =
            html! { <div class="talk">{status}<div key={kind} class="actions">{for actions}</div></div> };
        block("felt", vec![G::board(&scene), talk])
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let (sitting, undo) = (&self.sitting, self.sitting.undo_target());
        let tool = |label: &str, icon, msg| Button::new(label, send(ctx, msg)).icon(icon);
        let can_hint =
            matches!(sitting.awaiting(), Awaiting::Choice(_)) && sitting.setup.rules.is_quick_to_solve();
        let tools = [
            if sitting.awaiting() == Awaiting::Nothing {
                tool(G::SWAP, Icon::SWAP, Msg::Swap)
            } else {
                tool("New game", Icon::NEW, Msg::NewGame)
            },
            tool("Hint", Icon::HINT, Msg::Press(Press::Hint)).enabled(can_hint),
            tool("Undo", Icon::UNDO, Msg::Press(Press::Retry(undo.unwrap_or(0))))
                .enabled(undo.is_some())
                .repeating(),
            tool("Settings", Icon::SETTINGS, Msg::Open(Some(Sheet::Settings))),
            tool("Copy link", Icon::LINK, Msg::Open(Some(Sheet::Link))),
        ];
        block("tools", tools.map(Button::view).into())
    }
}
