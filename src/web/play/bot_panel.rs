//! The bot beside the table: why it moved, how it is now, and what can be done about it.

use yew::prelude::*;

use super::view::{PlayCommand, PlayDialog, PlayView};
use crate::opponents::PanelAction;
use crate::screens::play::{Exchange, PlayAction};
use crate::storage::BotKey;
use crate::web::memory::BotDataTools;
use crate::web::panel::{WeightColumns, panel_items, weight_rows};
use crate::web::widgets::{Button, Checkbox, Icon, growth_track, route};
use crate::words::{Message, message};

const BRAIN: Icon = Icon("M3 13h18M6 13V4m6 9v7m6-7V7");
const COACH: Icon = Icon("M12 2v5m0 10v5M2 12h5m10 0h5M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0");
const PRACTISE: Icon = Icon("m4 6 7 6-7 6zm9 0 7 6-7 6z");
const SECRET: Icon = Icon("M3 15a4 4 0 1 0 8 0 4 4 0 1 0-8 0m7-3 9-8m-3 3 3 3");

impl PlayView<'_> {
    /// What stays in sight on the felt, above the board.
    pub fn bot_strip(&self) -> Html {
        let Some(key) = self.table.bot_key() else { return Html::default() };
        let (panel, chart) = (self.table.panel(), self.table.weight_chart(&self.store.read()));
        let growth = panel.and_then(|panel| panel.growth.as_ref());
        let urgent = panel.and_then(|panel| panel.urgent.as_ref());
        html! {
            <>
                if growth.is_some() || chart.is_some() {
                    <div class={classes!("raising", chart.is_some().then_some("has-weights"))}>
                        if let Some(growth) = growth {
                            {growth_track(key.bot, growth, self.table.growth_before(), self.table.reaction().0)}
                        } else {
                            // It keeps the place while the test matches are played.
                            <div class="growth"><div class="reading">{"…"}</div></div>
                        }
                        if let Some(chart) = chart {
                            <WeightColumns
                                {chart}
                                shown={self.table.shown_feature(&self.store.read())}
                                on_show={self.send.reform(|feature| PlayCommand::Press(PlayAction::PointAt(feature)))}
                            />
                        }
                        {self.brain_tools(key)}
                        if let Some(goal) = self.table.goal(&self.store.read()) { <p class="aim">{goal}</p> }
                    </div>
                }
                if let Some(offer) = urgent.filter(|_| !self.table.session().is_over()) {
                    <div class="actions">{self.offer(offer)}</div>
                }
            </>
        }
    }

    fn brain_tools(&self, key: BotKey) -> Html {
        let store = self.store.read();
        html! {
            <details class="brain">
                <summary>{BRAIN.view()}{if store.brain(key).frozen { message!("play-frozen") } else { message!("play-brain") }}</summary>
                <div class="brain-tools">
                    if !self.table.session().is_over() { {self.secret_button()} }
                    <>{for self.table.learning_tools(&store).iter().map(|tool| self.offer(tool))}</>
                    <BotDataTools store={self.store.clone()} bot={key} preset={self.table.panel().and_then(|panel| panel.preset.clone())} />
                </div>
            </details>
        }
    }

    pub fn secret_button(&self) -> Html {
        html! {
            if self.table.panel().is_some_and(|panel| panel.secret.is_some()) {
                <Button class="secret-button" icon={SECRET} on_press={self.press(PlayAction::ToggleSecret)}>
                    {if self.table.shows_secret() { message!("play-hide-secret") } else { message!("play-show-secret") }}
                </Button>
            }
        }
    }

    /// The part of its panel that is not about a move.
    pub fn about_bot(&self) -> Html {
        let Some(panel) = self.table.panel() else { return Html::default() };
        // Without a growth track, nothing on the table holds its tools.
        let tools = panel.growth.is_none().then(|| self.table.learning_tools(&self.store.read()));
        html! {
            <>
                <div class="character">{self.face()}<p>{&panel.line}</p></div>
                if let Some(chart) = self.table.weight_chart(&self.store.read()) { {weight_rows(&chart)} }
                {panel_items(&panel.items, &|offer| self.offer(offer))}
                {for tools.iter().flatten().map(|tool| self.offer(tool))}
            </>
        }
    }

    pub fn offer(&self, offer: &PanelAction) -> Html {
        self.styled_offer(offer, "")
    }

    pub fn styled_offer(&self, offer: &PanelAction, class: &'static str) -> Html {
        let key = self.table.bot_key().expect("only a bot makes offers");
        let settling = self.settling && self.table.session().is_over();
        let button = |class: Classes, icon: Option<Icon>, label: Message, on_press: Callback<()>| {
            html! { <Button {class} {icon} {settling} {on_press}>{label}</Button> }
        };
        match offer.clone() {
            PanelAction::Training { label, link } => {
                button(classes!("offer", class), None, label, self.open(PlayDialog::QuickLesson(link)))
            }
            PanelAction::Link { label, link } => {
                html! { <a class="button" href={route(link)}>{Icon::ONWARD.view()}{label}</a> }
            }
            PanelAction::Guide(first) => button(
                class.into(),
                Some(COACH),
                message!("play-coach"),
                self.press(PlayAction::Guide(first)),
            ),
            PanelAction::Practise(practice) => button(
                class.into(),
                Some(PRACTISE),
                message!("play-practise"),
                self.open(PlayDialog::Practice(practice)),
            ),
            PanelAction::SwapSeats => self.primary(message!("play-other-seat"), self.press(PlayAction::Swap)),
            PanelAction::Freeze => {
                let checked = self.store.read().brain(key).frozen;
                let on_toggle = self.send.reform(|frozen| PlayCommand::Press(PlayAction::Freeze(frozen)));
                html! { <Checkbox label={message!("play-freeze")} {checked} {on_toggle} /> }
            }
        }
    }

    /// `None` between friends.
    pub fn thoughts_title(&self) -> Option<Message> {
        Some(message!("play-inside", name = self.table.session().setup.bot()?))
    }

    pub fn thoughts(&self) -> Html {
        let (inspected, reasons) = (self.table.inspected_exchange(), self.table.reasons());
        let chip = |(exchange, number): (Exchange, usize)| {
            let is_inspected = inspected.as_ref() == Some(&exchange);
            let name = message!("play-its-move", number, action = exchange.label, is_inspected);
            html! {
                <Button class={classes!(is_inspected.then_some("current"))} {name} on_press={self.press(PlayAction::Inspect(exchange.turns.start))}>
                    <b>{number}</b>{exchange.label}
                </Button>
            }
        };
        html! {
            <>
                if inspected.is_some() {
                    <div class="stack reasons">
                        <div class="exchanges"><div>{for self.table.exchanges().into_iter().zip(1..).map(chip)}</div></div>
                        if reasons.is_empty() { <p class="note">{message!("play-reasons-lost")}</p> }
                        {panel_items(&reasons, &|offer| self.offer(offer))}
                    </div>
                }
                <div class="stack about-bot">{self.about_bot()}</div>
            </>
        }
    }
}
