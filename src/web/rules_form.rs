//! The form for a game's settings, shared by the table, the training room and the lab.

use crate::catalogue::Rules;
use yew::prelude::*;

use super::widgets::{Button, block, select, send, text_field};
use crate::game::{Femto, LastMatch, Matchsticks, Pack, Reveal, whole_number};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub submit: &'static str,
    /// Returns a reason if these rules will not do for the screen in question.
    pub on_submit: Callback<Rules, Result<(), &'static str>>,
    /// Whether a choice from a menu takes effect at once.
    #[prop_or_default]
    pub eager: bool,
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone)]
pub enum Msg {
    /// The pack, or the size of the pile.
    Type(String),
    Preset(Pack),
    Reveal(Reveal),
    Take(u8),
    Last(LastMatch),
    Submit,
}

pub struct RulesForm {
    typed: String,
    reveal: Reveal,
    take: u8,
    last: LastMatch,
    error: Option<String>,
}

impl RulesForm {
    fn submit(&self, props: &Props) -> Result<(), String> {
        let rules = match props.rules {
            Rules::Femto(_) => self.typed.parse().map(|pack| Rules::Femto(Femto::new(pack, self.reveal))),
            Rules::Matchsticks(_) => {
                let pile =
                    whole_number(&self.typed).map_err(|_| "A pile is a whole number from 2 to 100.")?;
                Matchsticks::new(pile, self.take.into(), self.last).map(Rules::Matchsticks)
            }
        };
        Ok(props.on_submit.emit(rules.map_err(|error| error.to_string())?)?)
    }
}

impl Component for RulesForm {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (typed, femto, sticks) = match ctx.props().rules {
            Rules::Femto(femto) => (femto.pack().to_string(), femto, Matchsticks::default()),
            Rules::Matchsticks(sticks) => (sticks.pile().to_string(), Femto::default(), sticks),
        };
        Self {
            typed,
            reveal: femto.reveal(),
            take: sticks.largest_take(),
            last: sticks.last_match(),
            error: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().rules != old.rules {
            *self = Component::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let submits = match msg {
            Msg::Type(_) => false,
            Msg::Preset(_) | Msg::Submit => true,
            _ => ctx.props().eager,
        };
        match msg {
            Msg::Type(text) => self.typed = text,
            Msg::Preset(pack) => self.typed = pack.to_string(),
            Msg::Reveal(reveal) => self.reveal = reveal,
            Msg::Take(take) => self.take = take,
            Msg::Last(last) => self.last = last,
            Msg::Submit => {}
        }
        if submits {
            self.error = self.submit(ctx.props()).err();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, mut presets) = (ctx.link(), Vec::new());
        let mut fields = match ctx.props().rules {
            Rules::Femto(_) => {
                let preset = |(name, pack): (&str, Pack)| {
                    Button::new(name, send(ctx, Msg::Preset(pack))).class("quiet").view()
                };
                presets.extend(
                    [("Standard pack", Pack::STANDARD), ("NRICH’s second pack", Pack::NRICH_SECOND)]
                        .map(preset),
                );
                let reveals = [(Reveal::Together, "Together"), (Reveal::FaceUp, "Face up, in turn")];
                vec![
                    text_field("Pack", &self.typed, false, link.callback(Msg::Type)),
                    select("Cards are shown", &reveals, self.reveal, link.callback(Msg::Reveal)),
                ]
            }
            Rules::Matchsticks(_) => {
                let takes: Vec<_> = (2..).zip(["2", "3", "4", "5", "6", "7", "8", "9"]).collect();
                vec![
                    text_field("Pile", &self.typed, true, link.callback(Msg::Type)),
                    select("Largest take", &takes, self.take, link.callback(Msg::Take)),
                    select(
                        "Last match",
                        &[(LastMatch::Wins, "Wins"), (LastMatch::Loses, "Loses")],
                        self.last,
                        link.callback(Msg::Last),
                    ),
                ]
            }
        };
        fields.push(ctx.props().children.clone());
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Msg::Submit
        });
        html! {
            <form class="rules" {onsubmit}>
                {block("fields", fields)}
                {block("row", presets)}
                <button class="primary">{ctx.props().submit}</button>
                if let Some(error) = &self.error { <p class="error" role="alert">{error}</p> }
            </form>
        }
    }
}
