//! One game by link.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::view::{LinkDialog, LinkGameMsg, LinkGameView};
use crate::screens::friends::{LinkAction, LinkGameSource, LinkNotice, act, link_game, open_link_game};
use crate::web::browser;
use crate::web::review::{ReviewHistory, ReviewPage};
use crate::web::store_handle::StoreHandle;
use crate::web::timer::after;
use crate::web::widgets::{SETTLING, home_screen_advice, rich, route};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct LinkGameProps {
    pub store: StoreHandle,
    pub source: LinkGameSource,
}

pub struct LinkGamePage {
    id: u64,
    notice: Option<LinkNotice>,
    dialog: Option<LinkDialog>,
    replay: Option<(usize, Timeout)>,
    settling: Option<Timeout>,
    has_acted: bool,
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
                            <>
                                <p class="notice" role="alert">
                                                        {rich(&message!("friends-no-such-game"), |_, words| html! { <a href={route("friends")}>{words}</a> })}
            </p>
                                {home_screen_advice()}
                            </>
                        };
        };
        let view = LinkGameView {
            game: &game,
            store,
            send: ctx.link().callback(|msg| msg),
            replayed: self.replay.as_ref().map(|&(turns, _)| turns),
            settling: self.settling.is_some(),
        };
        let is_open = self.dialog == Some(LinkDialog::Review);
        let on_toggle =
            view.send.reform(|is_open: bool| LinkGameMsg::Open(is_open.then_some(LinkDialog::Review)));
        html! {
            <>
                if is_open {
                    <ReviewPage store={store.clone()} game={game.record()} on_close={view.open(None)} />
                } else {
                    <div class="play alone">
                        <div class="table">
                            {view.header()}
                            if let Some(notice) = self.notice { <p class="link-notice" role="alert">{Message::from(notice)}</p> }
                            if matches!(self.notice, Some(LinkNotice::MovedForMe)) { {home_screen_advice()} }
                            {view.felt()}
                            {view.tools()}
                        </div>
                        if let Some(dialog) = self.dialog { {view.dialog(dialog)} }
                    </div>
                }
                <ReviewHistory store={store.clone()} game={self.id} {is_open} {on_toggle} />
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.has_acted {
            // Buttons are drawn after the screen that holds them, so the focus waits for a microtask.
            wasm_bindgen_futures::spawn_local(async { browser::keep_focus_in_play() });
        }
    }
}
