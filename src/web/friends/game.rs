//! One game by link.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::send::{NameDialog, send_dialog};
use super::share::{SHARE, ShareButton};
use crate::game::Side;
use crate::screens::friends::{
    LinkAction, LinkGameSource, LinkNotice, LinkStage, MY_NAME, act, link_game, open_link_game,
};
use crate::session::{LinkGame, LinkStep};
use crate::util::random_seed;
use crate::web::board::{Controls, Scene, game_table, rules_picture};
use crate::web::browser;
use crate::web::pdn::download_pdn;
use crate::web::review::ReviewPage;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Confirmation, Dialog, Icon, SETTLING, face, route, sending};

const RESIGN: Icon = Icon("M6 21V4h12l-3 4 3 4H6");
const DRAW: Icon = Icon("M5 9h14M5 15h14");

#[derive(PartialEq, Properties)]
pub struct LinkGameProps {
    pub store: StoreHandle,
    pub source: LinkGameSource,
}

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

pub struct LinkGamePage {
    id: u64,
    notice: Option<LinkNotice>,
    dialog: Option<LinkDialog>,
    replay: Option<(usize, Timeout)>,
    settling: Option<Timeout>,
    has_acted: bool,
}

fn after(ctx: &Context<LinkGamePage>, milliseconds: u32, msg: LinkGameMsg) -> Timeout {
    let link = ctx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(msg))
}

impl Component for LinkGamePage {
    type Message = LinkGameMsg;
    type Properties = LinkGameProps;

    fn create(ctx: &Context<Self>) -> Self {
        let LinkGameProps { store, source } = ctx.props();
        let (id, notice) = store.change(|store| open_link_game(store, source));
        // A reload must resume the game, and not open its link again.
        if let Some(game) = link_game(&store.read(), id) {
            browser::show_link(&game.address());
        }
        Self { id, notice, dialog: None, replay: None, settling: None, has_acted: false }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: LinkGameMsg) -> bool {
        let store = &ctx.props().store;
        let Some(game) = link_game(&store.read(), self.id) else { return true };
        match msg {
            LinkGameMsg::Act(action) => {
                let is_first = game.is_my_first_link();
                store.change(|store| act(store, self.id, action));
                self.dialog = (action == LinkAction::Send).then_some(LinkDialog::Send { is_first });
                self.settling = Some(after(ctx, SETTLING, LinkGameMsg::Settled));
                (self.notice, self.replay, self.has_acted) = (None, None, true);
            }
            LinkGameMsg::Open(dialog) => self.dialog = dialog,
            LinkGameMsg::Replay(turns) => {
                let onward =
                    || after(ctx, game.history().up_to(turns).pause(), LinkGameMsg::Replay(turns + 1));
                self.replay = (turns < game.history().turns().len()).then(|| (turns, onward()));
            }
            LinkGameMsg::Settled => self.settling = None,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let store = &ctx.props().store;
        let Some(game) = link_game(&store.read(), self.id) else {
            return html! {
                <p class="notice" role="alert">
                    {"This browser does not have that game. Open your friend’s latest link, or see "}
                    <a href={route("friends")}>{"your games by link"}</a>
                </p>
            };
        };
        let view = LinkGameView { page: self, game: &game, store, send: ctx.link().callback(|msg| msg) };
        if self.dialog == Some(LinkDialog::Review) {
            return html! { <ReviewPage game={game.record()} on_close={view.open(None)}>{download_pdn(game.record())}</ReviewPage> };
        }
        html! {
            <div class="play alone">
                <div class="table">
                    {view.header()}
                    if let Some(notice) = self.notice { <p class="link-notice" role="alert">{notice.to_string()}</p> }
                    {view.felt()}
                    {view.tools()}
                </div>
                if let Some(dialog) = self.dialog { {view.dialog(dialog)} }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.has_acted {
            // Buttons are drawn after the screen that holds them, so the focus waits for a microtask.
            wasm_bindgen_futures::spawn_local(async { browser::keep_focus_in_play() });
        }
    }
}

struct LinkGameView<'a> {
    page: &'a LinkGamePage,
    game: &'a LinkGame,
    store: &'a StoreHandle,
    send: Callback<LinkGameMsg>,
}

impl LinkGameView<'_> {
    fn act(&self, action: LinkAction) -> Callback<()> {
        sending(&self.send, LinkGameMsg::Act(action))
    }

    fn take(&self, step: LinkStep) -> Callback<()> {
        self.act(LinkAction::Take(step))
    }

    fn open(&self, dialog: Option<LinkDialog>) -> Callback<()> {
        sending(&self.send, LinkGameMsg::Open(dialog))
    }

    fn header(&self) -> Html {
        let (game, my_name) = (self.game, self.store.read().preference(MY_NAME));
        let first_new = game.first_new_turn();
        html! {
            <div class="header link-header">
                <a class="button opponent" href={route("friends")} title="Your games by link">
                    {face(None)}<bdi translate="no">{game.setup().names().subject(Side::Them)}</bdi>
                </a>
                if first_new < game.history().turns().len() {
                    <Button class="chip" icon={Icon::AGAIN} on_press={sending(&self.send, LinkGameMsg::Replay(first_new))}>{"Replay"}</Button>
                }
                <Button class="chip" name="Your name" on_press={self.open(Some(LinkDialog::Name))}>
                    if my_name.is_empty() { {"Your name"} } else { <bdi translate="no">{my_name}</bdi> }
                </Button>
            </div>
        }
    }

    fn felt(&self) -> Html {
        let (game, settling) = (self.game, self.page.settling.is_some());
        let earlier = self.page.replay.as_ref().map(|&(turns, _)| game.history().up_to(turns));
        let controls = Controls {
            side: Side::Me,
            enabled: game.stage() == LinkStage::MyTurn && earlier.is_none(),
            settling,
            suggested: None,
            on_choose: self.send.reform(|chosen| LinkGameMsg::Act(LinkAction::Take(LinkStep::Move(chosen)))),
        };
        let scene = Scene {
            controls: Some(controls),
            has_hidden_move: game.face_down() == Some(Side::Me) && earlier.is_none(),
            ..Scene::still(earlier.as_ref().unwrap_or(game.history()), game.setup().names())
        };
        let actions = html! {
            <>
                if game.stage() == LinkStage::MyTurn { {scene.moves()} }
                if game.stage() == LinkStage::ToSend {
                    <Button class="primary next" icon={SHARE} {settling} on_press={self.act(LinkAction::Send)}>{"Send"}</Button>
                } else if game.can_send() {
                    <Button icon={SHARE} on_press={self.act(LinkAction::Send)}>{"Send again"}</Button>
                }
                if game.is_over() {
                    <Button class={classes!((game.stage() == LinkStage::Finished).then_some("primary next"))} icon={Icon::REVIEW} {settling} on_press={self.open(Some(LinkDialog::Review))}>
                        {"Review"}
                    </Button>
                }
            </>
        };
        let kind = if game.stage() == LinkStage::MyTurn { "moves" } else { "send" };
        game_table(&scene, game.status(), kind, actions)
    }

    fn tools(&self) -> Html {
        let (game, may_act) = (self.game, self.game.is_in_my_hands());
        let setup = game.setup().clone();
        let new_game = move |()| browser::go_to(&setup.afresh(random_seed()).short_link());
        html! {
            <div class="tools">
                if game.is_over() {
                    <Button icon={Icon::NEW} on_press={new_game}>{"New game"}</Button>
                    <ShareButton store={self.store.clone()} game={game.record()} />
                } else {
                    <Button icon={Icon::UNDO} enabled={game.can_undo()} on_press={self.act(LinkAction::Undo)}>{"Undo"}</Button>
                    if game.draw_offer() == Some(Side::Them) {
                        <Button class="accept-draw" icon={DRAW} enabled={may_act} on_press={self.take(LinkStep::AcceptDraw)}>{"Accept draw"}</Button>
                    } else {
                        <Button icon={DRAW} enabled={may_act && game.draw_offer().is_none()} on_press={self.take(LinkStep::OfferDraw)}>
                            {if game.draw_offer().is_some() { "Draw offered" } else { "Offer draw" }}
                        </Button>
                    }
                    <Button icon={RESIGN} enabled={may_act} on_press={self.open(Some(LinkDialog::Resign))}>{"Resign"}</Button>
                    <Button icon={Icon::RULES} on_press={self.open(Some(LinkDialog::Rules))}>{"Rules"}</Button>
                }
            </div>
        }
    }

    fn dialog(&self, dialog: LinkDialog) -> Html {
        let (setup, on_close) = (self.game.setup(), self.open(None));
        match dialog {
            LinkDialog::Send { is_first } => send_dialog(&self.store.read(), self.game, is_first, on_close),
            LinkDialog::Name => html! { <NameDialog store={self.store.clone()} {on_close} /> },
            LinkDialog::Rules => html! {
                <Dialog title="How to play" {on_close}>
                    {rules_picture(setup.rules)}
                    <ol>for rule in setup.how_to_play() { <li>{rule}</li> }</ol>
                </Dialog>
            },
            LinkDialog::Resign => html! {
                <Confirmation title="Resign?" on_confirm={self.take(LinkStep::Resign)} {on_close}>
                    <p>{"Your friend wins the game."}</p>
                </Confirmation>
            },
            LinkDialog::Review => Html::default(),
        }
    }
}
