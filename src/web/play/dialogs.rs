//! The dialogs over the table.

use yew::prelude::*;

use super::ladder::OpponentLadder;
use super::practice::PracticeDialog;
use super::settings::{SettingsForm, SettingsPurpose};
use super::view::{PlayCommand, PlayDialog, PlayView, how_to_play};
use crate::opponents::Practice;
use crate::screens::play::{PlayAction, remember_friends, remembered_friends};
use crate::session::Setup;
use crate::teaching::Playable;
use crate::util::random_seed;
use crate::web::board::{rules_picture, tool_views};
use crate::web::friends::resign_dialog;
use crate::web::train::QuickLessonDialog;
use crate::web::widgets::{Button, Dialog, Icon, ShareLink};
use crate::words::message;

impl PlayView<'_> {
    pub fn dialog(&self, dialog: &PlayDialog) -> Html {
        let (setup, on_close) = (&self.table.session().setup, self.close());
        match dialog {
            PlayDialog::Opponents => {
                html! { <Dialog title={message!("play-choose-opponent")} on_close={&on_close}>
                    <OpponentLadder store={self.store.clone()} setup={setup.clone()} on_meet={self.send.reform(PlayCommand::Meet)} on_stay={on_close.clone()} />
                </Dialog> }
            }
            PlayDialog::Introduction => self.introduction().unwrap_or_default(),
            PlayDialog::Thoughts => html! {
                <Dialog class="bottom-sheet" title={self.thoughts_title().unwrap_or_default()} {on_close}>{self.thoughts()}</Dialog>
            },
            PlayDialog::Rules => html! {
                <Dialog title={message!("play-how-to-play")} {on_close}>
                    {rules_picture(setup.rules)}
                    {how_to_play(setup.how_to_play())}
                    <p class="note">{&setup.rules.profile().credit}</p>
                </Dialog>
            },
            PlayDialog::Resign => resign_dialog(
                setup.names().name(!self.table.person()),
                self.press(PlayAction::Resign),
                on_close,
            ),
            PlayDialog::Settings => self.settings(),
            PlayDialog::Names => self.names(),
            PlayDialog::Link => {
                let promise = if self.table.session().has_given_start() {
                    message!("play-link-with-deal")
                } else {
                    message!("play-link-without-deal")
                };
                html! { <ShareLink title={message!("friends-share-game")} link={setup.short_link()} {promise} {on_close} /> }
            }
            PlayDialog::QuickLesson(link) => {
                html! { <QuickLessonDialog store={self.store.clone()} link={link.clone()} {on_close} /> }
            }
            PlayDialog::Practice(practice) => self.practice(*practice).unwrap_or_default(),
            PlayDialog::Review => Html::default(),
        }
    }

    fn introduction(&self) -> Option<Html> {
        let panel = self.table.panel()?;
        let (title, offer) = (panel.flag.clone()?, panel.urgent.as_ref()?);
        Some(html! {
            <Dialog {title} closer={message!("play-anyway")} on_close={self.close()}>
                <div class="character">{self.face()}<p>{&panel.line}</p></div>
                {self.offer(offer)}
            </Dialog>
        })
    }

    fn practice(&self, practice: Practice) -> Option<Html> {
        let (bot, growth) = (self.table.bot_key()?, self.table.panel()?.growth.clone()?);
        let on_play =
            if self.table.session().is_over() { self.press(PlayAction::NewGame) } else { self.close() };
        Some(
            html! { <PracticeDialog store={self.store.clone()} {bot} {practice} {growth} {on_play} on_close={self.close()} /> },
        )
    }

    /// A form's callback, which remembers the friends' names in it if they have been changed.
    fn submitting(&self, form: &Setup, action: fn(Setup) -> PlayAction) -> Callback<Setup> {
        let (store, offered) = (self.store.clone(), form.opponent.clone());
        self.send.reform(move |setup: Setup| {
            if setup.opponent != offered {
                store.change(|store| remember_friends(store, &setup.opponent));
            }
            PlayCommand::Press(action(setup))
        })
    }

    fn names(&self) -> Html {
        let setup =
            Setup { opponent: remembered_friends(&self.store.read()), ..self.table.session().setup.clone() };
        let on_submit = self.submitting(&setup, |named| PlayAction::Rename(named.opponent));
        html! { <Dialog title={message!("play-your-names")} on_close={self.close()}><SettingsForm {setup} purpose={SettingsPurpose::Names} {on_submit} /></Dialog> }
    }

    fn settings(&self) -> Html {
        let setup = self.table.session().setup.afresh(random_seed());
        let (on_submit, tools) = (self.submitting(&setup, PlayAction::Begin), tool_views(setup.rules));
        html! {
            <Dialog class="settings" title={message!("play-settings")} on_close={self.close()}>
                <div class="switches">{self.sound_switch()}{tools.options(self.store)}</div>
                <h3 class="ruled">{message!("play-this-game")}</h3>
                <div class="pairs">
                    <Button icon={Icon::LINK} on_press={self.open(PlayDialog::Link)}>{message!("play-copy-link")}</Button>
                    {self.further_tools()}
                </div>
                <h3 class="ruled">{message!("play-next-game")}</h3>
                <SettingsForm {setup} purpose={SettingsPurpose::NextGame} {on_submit} />
                {tools.file_input()}
            </Dialog>
        }
    }
}
