//! The dialogs over the table.

use crate::catalogue::{GameName, Rules};
use crate::roster::BotName;
use yew::prelude::*;

use super::Msg;
use crate::game::{Keyword, Side};
use crate::play::Setup;
use crate::web::browser;
use crate::web::characters::{character, face};
use crate::web::rules_form::RulesForm;
use crate::web::store::Store;
use crate::web::widgets::{Button, block, dialog, paragraph, select, span, steps};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Opponents,
    Rules,
    Settings,
    Link,
}

impl Sheet {
    pub fn view(self, setup: &Setup, rules: Vec<String>, store: &Store, send: &Callback<Msg>) -> Html {
        let fresh = Setup { hand: None, seed: browser::random_seed(), ..setup.clone() };
        let (title, body) = match self {
            Self::Opponents => ("Choose an opponent", ladder(&fresh, store, send)),
            Self::Rules => {
                let credit = match setup.rules.name() {
                    GameName::Femto => "Femto is published by NRICH, University of Cambridge.",
                    GameName::Matchsticks => "Mathematicians know it as a subtraction game, a kind of Nim.",
                };

                ("How to play", block("stack", vec![steps(rules), paragraph("note", credit)]))
            }
            Self::Settings => {
                ("Settings", html! { <Settings setup={fresh} on_begin={send.reform(Msg::Begin)} /> })
            }
            Self::Link => (
                "Share this game",
                html! { <Share address={format!("{}#/{setup}", browser::page_address())} /> },
            ),
        };
        dialog(title, body, send.reform(|()| Msg::Open(None)))
    }
}

fn ladder(setup: &Setup, store: &Store, send: &Callback<Msg>) -> Html {
    let rung = |bot: Option<BotName>| {
        let chosen = Setup { bot, ..setup.clone() };
        let record =
            bot.map(|bot| store.knowledge(bot, setup.rules).record).filter(|record| record.games() > 0);
        let about = block("", vec![span("strong", chosen.opponent_title()), span("note", character(bot))]);
        let label = html! { <>{face(bot)}{about}{record.map(|record| span("note", format!("won {}, lost {}", record.won, record.lost)))}</> };
        let button = Button::new(label, send.reform(move |()| Msg::Begin(chosen.clone())));
        button
            .class(if bot == setup.bot { "current" } else { "" })
            .enabled(Setup::allows(setup.rules, bot).is_ok())
            .view()
    };
    let limit = Setup::allows(setup.rules, Some(BotName::Perfect)).err();
    let order =
        paragraph("note", limit.unwrap_or("From gentle to unbeatable. Choosing one begins a new game."));
    block("ladder", [order].into_iter().chain(BotName::all().map(Some).chain([None]).map(rung)).collect())
}

#[derive(PartialEq, Properties)]
struct SettingsProps {
    setup: Setup,
    on_begin: Callback<Setup>,
}

#[component]
fn Settings(SettingsProps { setup, on_begin }: &SettingsProps) -> Html {
    let first = use_state(|| setup.first);
    let label = if setup.rules.name() == GameName::Femto { "Face-up leader" } else { "Who starts" };
    let setter = first.setter();
    let starter = select(
        label,
        &[(Side::Me, "You"), (Side::Them, setup.opponent_title())],
        *first,
        (move |side| setter.set(side)).into(),
    );
    let (current, setup, on_begin) =
        (setup.rules, Setup { first: *first, ..setup.clone() }, on_begin.clone());
    let on_submit = move |rules: Rules| {
        Setup::allows(rules, setup.bot).map(|()| on_begin.emit(Setup { rules, ..setup.clone() }))
    };
    html! { <RulesForm rules={current} submit="Begin" {on_submit}>{starter}</RulesForm> }
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    address: String,
}

#[component]
fn Share(ShareProps { address }: &ShareProps) -> Html {
    let copied = use_state(|| false);
    let setter = copied.setter();
    use_effect_with(address.clone(), move |address| {
        let address = address.clone();
        wasm_bindgen_futures::spawn_local(async move { setter.set(browser::copy(&address).await) });
    });
    let outcome = if *copied { "Copied." } else { "Select the link and copy it." };
    html! {
        <div class="stack">
            <p aria-live="polite">{outcome}{" It gives the same rules, deal, opponent and dice."}</p>
            <textarea aria-label="Link" readonly=true rows="4" value={address.clone()} />
        </div>
    }
}
