//! The memory screen's layout.

use crate::catalogue::Rules;
use crate::roster::BotName;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::inventory::{inventory, tally_strip};
use super::{MemoryScreen, Msg, Proposal};
use crate::game::Keyword;
use crate::memory::import::Import;
use crate::memory::{QUOTA, Scope};
use crate::numbers::{counted, grouped, percent};
use crate::web::browser;
use crate::web::store::Store;
use crate::web::widgets::{
    Bar, Button, bars, block, confirmation, panel, paragraph, select, send, span, status_line,
};

impl MemoryScreen {
    pub(super) fn screen(&self, ctx: &Context<Self>) -> Html {
        let store = &ctx.props().store;
        let outcome = match &self.outcome {
            Ok(news) if news.is_empty() => {
                span("note", "Everything here stays in this browser, on this device.")
            }
            Ok(news) => span("", news.clone()),
            Err(cause) => span("error", cause.clone()),
        };
        let deed = store.vault().undoable();
        let undo = vec![
            span("note", deed.map(|deed| format!("Last {}:", deed.name())).unwrap_or_default()),
            Button::new("Undo", send(ctx, Msg::Undo)).enabled(deed.is_some()).view(),
        ];
        let stored = panel(
            "",
            "Your record, and what the bots have learned",
            vec![inventory(store.vault().memories(), true)],
        );
        let ondrop = ctx.link().batch_callback(|event: DragEvent| {
            let dropped = event.data_transfer()?;
            event.prevent_default();
            let text = || Msg::Read(Ok(dropped.get_data("text/plain").unwrap_or_default().into_bytes()));
            Some(dropped.files().and_then(|files| files.get(0)).map_or_else(text, Msg::File))
        });
        html! {
            <div class="memory" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                {block("panel outcome", vec![status_line(vec![outcome]), block("meter undo", undo)])}
                {stored}
                {block("chores", vec![keeping(ctx), self.importing(ctx), self.resetting(ctx), about()])}
                {self.proposal.as_ref().map(|proposal| self.preview(ctx, proposal))}
            </div>
        }
    }

    fn importing(&self, ctx: &Context<Self>) -> Html {
        let onchange = ctx.link().batch_callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files()?.get(0);
            // Otherwise choosing the same file again would fire no event.
            input.set_value("");
            file.map(Msg::File)
        });
        let oninput = ctx.link().callback(|event: InputEvent| {
            Msg::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let pasted = self.pasted.clone();
        let preview = Button::new(
            "Preview the text",
            ctx.link().callback(move |()| Msg::Read(Ok(pasted.clone().into_bytes()))),
        );
        let parts = vec![
            paragraph("note", "An export, a Matchsticks CSV or a plain list of tallies."),
            block(
                "meter",
                vec![
                    html! { <label class="button file">{"Import"}<input type="file" {onchange} /></label> },
                    span("note", "a file, or drop one here, or paste:"),
                ],
            ),
            html! { <textarea aria-label="Pasted text" rows="2" placeholder="15 -3 -3 -3 15 -2 …" value={self.pasted.clone()} {oninput} /> },
            block("row", vec![preview.enabled(!self.pasted.is_empty()).view()]),
        ];
        panel("", "Bring data in", parts)
    }

    fn resetting(&self, ctx: &Context<Self>) -> Html {
        let targets: Vec<_> = [(Scope::All, "Everything")]
            .into_iter()
            .chain(BotName::all().map(|bot| (Scope::Bot(bot), bot.title())))
            .collect();
        let reset = Button::new("Reset", send(ctx, Msg::Propose(Some(Proposal::Reset)))).class("danger");
        panel(
            "",
            "Wipe the slate",
            vec![block(
                "fields",
                vec![
                    select("What to forget", &targets, self.target, ctx.link().callback(Msg::Target)),
                    reset.view(),
                ],
            )],
        )
    }

    fn preview(&self, ctx: &Context<Self>, proposal: &Proposal) -> Html {
        let vault = ctx.props().store.vault();
        let (title, parts) = match proposal {
            Proposal::Reset => (
                "Forget this?",
                vec![
                    paragraph("", "You can undo it until you close the page."),
                    inventory(&vault.memories().within(self.target), false),
                ],
            ),
            Proposal::Import(Import::Everything(backup)) => {
                let games = if backup.games.is_empty() {
                    String::new()
                } else {
                    format!(" It also resumes {} in progress.", counted(backup.games.len() as u32, "game"))
                };
                let warning = format!(
                    "This replaces your whole record and all that the bots have learned.{games} You can undo it."
                );
                (
                    "Replace everything with this?",
                    vec![paragraph("", warning), inventory(&backup.memories, false)],
                )
            }
            Proposal::Import(Import::Tally(game, tallies)) => {
                let warning = format!(
                    "It replaces the Learner’s tallies for {}. Nothing else changes, and you can undo it.",
                    Rules::Matchsticks(*game).describe()
                );
                (
                    "Use this tally?",
                    vec![
                        paragraph("", warning),
                        tally_strip(*game, tallies),
                        paragraph("note", "Rules that it does not state are those now set at the pile."),
                    ],
                )
            }
        };
        confirmation(title, block("stack", parts), send(ctx, Msg::Confirm), send(ctx, Msg::Propose(None)))
    }
}

fn keeping(ctx: &Context<MemoryScreen>) -> Html {
    let store: &Store = &ctx.props().store;
    let size = if store.is_denied() { 0 } else { store.vault().size() };
    let value = size as f64 / QUOTA as f64;
    let exported =
        store.vault().shelf().last_export().map_or_else(|| "never".to_owned(), browser::date_and_time);
    let parts = vec![
        bars(
            vec![Bar {
                label: format!("{} KB used", grouped(size.div_ceil(1024) as u32)),
                value,
                text: percent(value),
                mark: None,
            }],
            1.0,
        ),
        paragraph(
            "note",
            format!(
                "Browsers can erase this without asking, and Safari may after a week away. Last exported: {exported}."
            ),
        ),
        block("row", vec![Button::new("Export", send(ctx, Msg::Export)).class("primary").view()]),
    ];
    panel("", "Keep a copy", parts)
}

fn about() -> Html {
    let credit = "Femto is from NRICH. Fembot is after rbryan/fembot, and the Learner after Mikhail Golitsine’s 1998 player.";
    let mut parts = vec![paragraph(
        "note",
        format!("This whole site is one file, which plays offline from any folder. {credit}"),
    )];
    let address = browser::page_address();
    if address.starts_with("http") {
        parts.push(block("row", vec![html! { <a class="button" href={address} download="femto-matchsticks.html">{"Download this page"}</a> }]));
    }
    panel("", "Take it with you", parts)
}
