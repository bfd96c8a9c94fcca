//! What to investigate. Nothing changes until Solve, so the answers always belong to the rules named.

use yew::prelude::*;

use crate::catalogue::{AnyGame, Listed, SolvableGame};
use crate::screens::lab::LabLink;
use crate::util::Keyword;
use crate::web::widgets::{Dialog, Menu, RulesEditor, Select};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct LabSettingsProps {
    pub link: LabLink,
    pub on_solve: Callback<LabLink>,
    pub on_close: Callback<()>,
}

#[component]
pub fn LabSettings(LabSettingsProps { link, on_solve, on_close }: &LabSettingsProps) -> Html {
    let state = use_state(|| *link);
    let (chosen, opened_on) = (*state, *link);
    let game = chosen.rules.name();

    let setter = state.setter();
    let on_game = move |rules: SolvableGame| {
        setter.set(if rules.name() == opened_on.rules.name() { opened_on } else { LabLink::usual(rules) })
    };
    let standard = game.standard_rules().solvable().unwrap_or(chosen.rules);
    let games = Menu::new(
        SolvableGame::standard().map(|rules| (rules, rules.name().title())),
        &standard,
        on_game.into(),
    );

    let on_solve = on_solve.clone();
    let on_submit = move |rules: AnyGame| {
        on_solve.emit(LabLink { rules: rules.solvable().expect("a form keeps to its game"), ..chosen });
        Ok(())
    };
    html! {
        <Dialog title={message!("lab-settings")} {on_close}>
            <div key="game" class="rules"><Select label={message!("lab-game")} menu={games} /></div>
            <RulesEditor key={game.word()} rules={chosen.rules.any()} submit={message!("lab-solve")} {on_submit} />
        </Dialog>
    }
}
