//! The dialogs over the table.

use yew::prelude::*;

use super::bot_panel::how_to_play;
use super::screen::{PlayCommand, PlayDialog};
use super::settings::{SettingsForm, SettingsPurpose};
use super::view::PlayView;
use crate::screens::play::{PlayAction, Rung, ladder};
use crate::session::Setup;
use crate::teaching::Playable;
use crate::web::lab::Illustration;
use crate::web::train::PracticeDialog;
use crate::web::widgets::{Button, Dialog, ShareLink, face, sending};

impl PlayView<'_> {
    pub fn dialog(&self, sheet: &PlayDialog) -> Html {
        let (setup, on_close) = (&self.table.session().setup, self.close());
        match sheet {
            PlayDialog::Opponents => {
                html! { <Dialog title="Choose an opponent" {on_close}>{self.ladder()}</Dialog> }
            }
            PlayDialog::Introduction => self.introduction().unwrap_or_default(),
            PlayDialog::Rules => html! {
                <Dialog title="How to play" {on_close}>
                    {how_to_play(setup.how_to_play())}
                    if let Some(rules) = setup.rules.solvable() {
                        <Illustration {rules} />
                    }
                    <p class="note">{setup.rules.profile().credit}</p>
                </Dialog>
            },
            PlayDialog::Settings => {
                let on_submit = self.send.reform(|setup| PlayCommand::Press(PlayAction::Begin(setup)));
                let setup = setup.afresh(self.store.read().random_seed());
                html! { <Dialog title="Settings" {on_close}><SettingsForm {setup} purpose={SettingsPurpose::NextGame} {on_submit} /></Dialog> }
            }
            PlayDialog::Names => {
                let on_submit =
                    self.send.reform(|named: Setup| PlayCommand::Press(PlayAction::Rename(named.opponent)));
                html! { <Dialog title="Your names" {on_close}><SettingsForm setup={setup.clone()} purpose={SettingsPurpose::Names} {on_submit} /></Dialog> }
            }
            PlayDialog::Link => html! {
                <ShareLink title="Share this game" link={setup.short_link()} promise="It gives the same rules, deal, opponent and dice." {on_close} />
            },
            PlayDialog::Training(link) => {
                html! { <PracticeDialog store={self.store.clone()} link={link.clone()} {on_close} /> }
            }
            PlayDialog::Review => Html::default(),
        }
    }

    fn introduction(&self) -> Option<Html> {
        let panel = self.table.panel()?;
        let (title, offer) = (panel.flag.clone()?, panel.urgent.as_ref()?);
        Some(html! {
            <Dialog {title} closer="Play it anyway" on_close={self.close()}>
                <div class="character">{self.face()}<p>{&panel.line}</p></div>
                {self.offer(offer)}
            </Dialog>
        })
    }

    fn ladder(&self) -> Html {
        let rungs = ladder(&self.store.read(), &self.table.session().setup);
        let limit = rungs.iter().find_map(|rung| rung.can_play.clone().err());
        html! {
            <div class="ladder">
                <p class="note">{limit.as_deref().unwrap_or("Easiest first, before any training. Choosing another begins a new game.")}</p>
                {for rungs.into_iter().map(|rung| self.rung(rung))}
            </div>
        }
    }

    fn rung(&self, Rung { opponent, record, is_current, can_play }: Rung) -> Html {
        let (bot, title) = (opponent.bot(), opponent.title());
        let line = bot.map_or("Two people, taking turns on one device.", |bot| bot.opponent().profile().line);
        let meet =
            || sending(&self.send, PlayCommand::Meet(self.table.against(&self.store.read(), opponent)));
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
