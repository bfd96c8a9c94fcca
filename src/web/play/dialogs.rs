//! The dialogs over the table.

use yew::prelude::*;

use super::bot_panel::how_to_play;
use super::screen::{Command, Sheet};
use super::settings::{Purpose, SettingsForm};
use super::view::View;
use crate::screens::play::{Press, Rung, ladder};
use crate::session::Setup;
use crate::teaching::Playable;
use crate::web::lab::Illustration;
use crate::web::train::QuickLesson;
use crate::web::widgets::{Button, Dialog, ShareLink, face, sending};

impl View<'_> {
    pub fn dialog(&self, sheet: &Sheet) -> Html {
        let (setup, on_close) = (&self.table.sitting().setup, self.close());
        match sheet {
            Sheet::Opponents => {
                html! { <Dialog title="Choose an opponent" {on_close}>{self.ladder()}</Dialog> }
            }
            Sheet::Introduction => self.introduction().unwrap_or_default(),
            Sheet::Rules => html! {
                <Dialog title="How to play" {on_close}>
                    {how_to_play(setup.how_to_play())}
                    <Illustration rules={setup.rules} />
                    <p class="note">{setup.rules.profile().credit}</p>
                </Dialog>
            },
            Sheet::Settings => {
                let on_submit = self.send.reform(|setup| Command::Press(Press::Begin(setup)));
                let setup = setup.afresh(self.store.vault().random_seed());
                html! { <Dialog title="Settings" {on_close}><SettingsForm {setup} purpose={Purpose::NextGame} {on_submit} /></Dialog> }
            }
            Sheet::Names => {
                let on_submit =
                    self.send.reform(|named: Setup| Command::Press(Press::Rename(named.opponent)));
                html! { <Dialog title="Your names" {on_close}><SettingsForm setup={setup.clone()} purpose={Purpose::Names} {on_submit} /></Dialog> }
            }
            Sheet::Link => html! {
                <ShareLink title="Share this game" link={setup.short_link()} promise="It gives the same rules, deal, opponent and dice." {on_close} />
            },
            Sheet::Training(link) => {
                html! { <QuickLesson store={self.store.clone()} link={link.clone()} {on_close} /> }
            }
            Sheet::Review => Html::default(),
        }
    }

    fn introduction(&self) -> Option<Html> {
        let portrait = self.table.portrait()?;
        let (title, offer) = (portrait.flag.clone()?, portrait.urgent.as_ref()?);
        Some(html! {
            <Dialog {title} closer="Play it anyway" on_close={self.close()}>
                <div class="character">{self.face()}<p>{&portrait.line}</p></div>
                {self.offer(offer)}
            </Dialog>
        })
    }

    fn ladder(&self) -> Html {
        let rungs = ladder(&self.store.vault(), &self.table.sitting().setup);
        let limit = rungs.iter().find_map(|rung| rung.can_play.err());
        html! {
            <div class="ladder">
                <p class="note">{limit.unwrap_or("Easiest first, before any training. Choosing another begins a new game.")}</p>
                {for rungs.into_iter().map(|rung| self.rung(rung))}
            </div>
        }
    }

    fn rung(&self, Rung { opponent, record, is_current, can_play }: Rung) -> Html {
        let (bot, title) = (opponent.bot(), opponent.title());
        let line =
            bot.map_or("Two people, taking turns on one device.", |bot| bot.character().persona().line);
        let meet = || sending(&self.send, Command::Meet(self.table.against(&self.store.vault(), opponent)));
        html! {
            <Button class={classes!(is_current.then_some("current"))} enabled={can_play.is_ok()} on_press={if is_current { self.close() } else { meet() }}>
                {if is_current { self.face() } else { face(bot) }}
                <div><span class="strong">{title}</span><span class="note">{line}</span></div>
                if record.games() > 0 {
                    <span class="note standing">
                        if record.won > 0 { <b>{"✓ Beaten "}</b> }
                        {format!("You won {} of {}", record.won, record.games())}
                    </span>
                }
            </Button>
        }
    }
}
