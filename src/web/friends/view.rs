//! The parts of the screen of a game by link.

use yew::prelude::*;

use super::challenge::{SHARE, ShareButton};
use super::send::{NameDialog, resign_dialog, send_dialog};
use crate::catalogue::has_codes;
use crate::game::Side;
use crate::screens::friends::{LinkAction, LinkStage, MY_NAME};
use crate::session::{LinkGame, LinkStep};
use crate::teaching::coach::{MarkKind, MoveMark};
use crate::util::random_seed;
use crate::web::board::download_game;
use crate::web::board::{Controls, Scene, game_table, rules_picture};
use crate::web::browser;
use crate::web::lab::HandIn;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Dialog, Icon, face, route, sending};
use crate::words::message;

const RESIGN: Icon = Icon("M6 21V4h12l-3 4 3 4H6");
const DRAW: Icon = Icon("M5 9h14M5 15h14");

#[derive(Clone, Copy, PartialEq)]
pub enum LinkDialog {
    Send { is_first: bool },
    Name,
    Rules,
    Resign,
    Review,
}

#[derive(Clone, Copy)]
pub enum LinkGameMsg {
    Act(LinkAction),
    Open(Option<LinkDialog>),
    /// Shows the position after so many turns, and goes on from there by itself.
    Replay(usize),
    Settled,
}

pub struct LinkGameView<'a> {
    /// How many turns a replay has reached.
    pub replayed: Option<usize>,
    pub settling: bool,
    pub game: &'a LinkGame,
    pub store: &'a StoreHandle,
    pub send: Callback<LinkGameMsg>,
}

impl LinkGameView<'_> {
    fn act(&self, action: LinkAction) -> Callback<()> {
        sending(&self.send, LinkGameMsg::Act(action))
    }

    fn take(&self, step: LinkStep) -> Callback<()> {
        self.act(LinkAction::Take(step))
    }

    pub fn open(&self, dialog: Option<LinkDialog>) -> Callback<()> {
        sending(&self.send, LinkGameMsg::Open(dialog))
    }

    pub fn header(&self) -> Html {
        let (game, my_name) = (self.game, self.store.read().preference(MY_NAME));
        let first_new = game.first_new_turn();
        html! {
            <div class="header link-header">
                <a class="button opponent" href={route("friends")} title={message!("friends-games")}>
                    {face(None)}<bdi translate="no">{game.setup().names().name(Side::Them)}</bdi>
                </a>
                if first_new < game.history().turns().len() {
                    <Button class="chip" icon={Icon::AGAIN} on_press={sending(&self.send, LinkGameMsg::Replay(first_new))}>{message!("friends-replay")}</Button>
                }
                <Button class="chip" name={message!("friends-my-name")} on_press={self.open(Some(LinkDialog::Name))}>
                    if my_name.is_empty() { {message!("friends-my-name")} } else { <bdi translate="no">{my_name}</bdi> }
                </Button>
            </div>
        }
    }

    pub fn felt(&self) -> Html {
        let (game, settling) = (self.game, self.settling);
        let earlier = self.replayed.map(|turns| game.history().up_to(turns));
        let controls = Controls {
            side: Side::Me,
            enabled: game.stage() == LinkStage::MyTurn && earlier.is_none(),
            settling,
            suggested: None,
            on_choose: self.send.reform(|chosen| LinkGameMsg::Act(LinkAction::Take(LinkStep::Move(chosen)))),
        };
        let face_down = game.my_face_down_move().filter(|_| earlier.is_none());
        let scene = Scene {
            controls: Some(controls),
            marks: Vec::from_iter(face_down.map(|chosen| MoveMark::new(Side::Me, chosen, MarkKind::Played))),
            ..Scene::still(earlier.as_ref().unwrap_or(game.history()), game.setup().names())
        };
        let actions = html! {
            <>
                if game.stage() == LinkStage::MyTurn { {scene.moves()} }
                if game.stage() == LinkStage::ToSend {
                    <Button class="primary next" icon={SHARE} {settling} on_press={self.act(LinkAction::Send)}>{message!("friends-send")}</Button>
                } else if game.can_send() {
                    <Button icon={SHARE} on_press={self.act(LinkAction::Send)}>{message!("friends-send-again")}</Button>
                }
                if game.is_over() {
                    <Button class={classes!((game.stage() == LinkStage::Finished).then_some("primary next"))} icon={Icon::REVIEW} {settling} on_press={self.open(Some(LinkDialog::Review))}>
                        {message!("play-review")}
                    </Button>
                }
            </>
        };
        let kind = if game.stage() == LinkStage::MyTurn { "moves" } else { "send" };
        game_table(&scene, game.status(), kind, actions)
    }

    pub fn tools(&self) -> Html {
        let (game, may_act) = (self.game, self.game.is_in_my_hands());
        let setup = game.setup().clone();
        let new_game = move |()| browser::go_to(&setup.afresh(random_seed()).short_link());
        html! {
            <div class="tools even">
                if game.is_over() {
                    <Button icon={Icon::NEW} on_press={new_game}>{message!("play-new-game")}</Button>
                    <ShareButton store={self.store.clone()} game={game.record()} />
                    if has_codes(game.setup().rules) { <HandIn store={self.store.clone()} /> }
                    <>{download_game(self.store, game.record())}</>
                } else {
                    <Button icon={Icon::UNDO} enabled={game.can_undo()} on_press={self.act(LinkAction::Undo)}>{message!("play-undo")}</Button>
                    if game.draw_offer() == Some(Side::Them) {
                        <Button class="accept-draw" icon={DRAW} enabled={may_act} on_press={self.take(LinkStep::AcceptDraw)}>{message!("play-accept-draw")}</Button>
                    } else {
                        <Button icon={DRAW} enabled={may_act && game.draw_offer().is_none()} on_press={self.take(LinkStep::OfferDraw)}>
                            {if game.draw_offer().is_some() { message!("friends-draw-offered") } else { message!("play-offer-draw") }}
                        </Button>
                    }
                    <Button icon={RESIGN} enabled={may_act} on_press={self.open(Some(LinkDialog::Resign))}>{message!("play-resign")}</Button>
                    <Button icon={Icon::RULES} on_press={self.open(Some(LinkDialog::Rules))}>{message!("play-rules")}</Button>
                }
            </div>
        }
    }

    pub fn dialog(&self, dialog: LinkDialog) -> Html {
        let (setup, on_close) = (self.game.setup(), self.open(None));
        match dialog {
            LinkDialog::Send { is_first } => send_dialog(&self.store.read(), self.game, is_first, on_close),
            LinkDialog::Name => html! { <NameDialog store={self.store.clone()} {on_close} /> },
            LinkDialog::Rules => html! {
                <Dialog title={message!("play-how-to-play")} {on_close}>
                    {rules_picture(setup.rules)}
                    <ol>for rule in setup.how_to_play() { <li>{rule}</li> }</ol>
                </Dialog>
            },
            LinkDialog::Resign => {
                resign_dialog(setup.names().name(Side::Them), self.take(LinkStep::Resign), on_close)
            }
            LinkDialog::Review => Html::default(),
        }
    }
}
