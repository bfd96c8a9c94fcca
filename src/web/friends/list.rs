//! This device's games by link and challenges, a way to begin one, and a box for a friend's link.

use yew::prelude::*;

use crate::catalogue::GameName;
use crate::game::Side;
use crate::screens::friends::{Challenge, LinkStage, discard_link_game, link_games, pasted_link};
use crate::session::LinkGame;
use crate::storage::Store;
use crate::util::Keyword;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{
    Button, Icon, Panel, TextField, home_screen_advice, rich, route, use_redraw_on_language,
};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct FriendsProps {
    pub store: StoreHandle,
}

#[component]
pub fn FriendsPage(FriendsProps { store }: &FriendsProps) -> Html {
    let (games, has_discarded) = (link_games(&store.read()), use_state(|| false));
    let challenges: Vec<_> = Challenge::all(&store.read()).collect();
    let discarding = |discard: Box<dyn Fn(&mut Store)>| {
        let (store, discarded) = (store.clone(), has_discarded.setter());
        Callback::from(move |()| {
            store.change(&discard);
            discarded.set(true);
        })
    };
    let game_row = |game: &LinkGame| {
        let (id, name) = (game.id, game.setup().rules.name());
        FriendsRow {
            game: name,
            link: game.address(),
            title: message!(
                "friends-game-title",
                game = name.title(),
                name = game.setup().names().name(Side::Them)
            ),
            detail: game.history().result().unwrap_or_else(|| game.history().progress()),
            stage: game.stage(),
            on_discard: discarding(Box::new(move |store| discard_link_game(store, id))),
        }
        .view()
    };
    let challenge_row = |challenge: &Challenge| {
        let (game, discarded) = (challenge.0.name(), challenge.clone());
        let results = challenge.answer(&store.read()).map(|mine| challenge.compare(&mine));
        FriendsRow {
            game,
            link: challenge.link(),
            title: message!(
                "friends-challenge-title",
                game = game.title(),
                bot = challenge.0.setup.opponent.title()
            ),
            stage: if results.is_some() { LinkStage::Finished } else { LinkStage::MyTurn },
            detail: match results {
                Some(both) => {
                    message!("friends-challenge-results", mine = both.me.result, theirs = both.them.result)
                }
                None => challenge.headline(false),
            },
            on_discard: discarding(Box::new(move |store| discarded.discard(store))),
        }
        .view()
    };
    html! {
        <div class="friends">
            if !games.is_empty() { <Panel title={message!("friends-games")}><ul class="link-games">{for games.iter().map(game_row)}</ul></Panel> }
            if !challenges.is_empty() {
                <Panel title={message!("friends-challenges")}><ul class="link-games">{for challenges.iter().map(challenge_row)}</ul></Panel>
            }
            <p class="note" aria-live="polite">
                if *has_discarded { {rich(&message!("friends-discarded"), |_, words| html! { <a href={route("memory")}>{words}</a> })} }
            </p>
            <Panel title={message!("friends-begin")}>
                <div class="link-starts">
                    for game in GameName::all() {
                        <a class="button" href={route(format!("{}?bot=link", game.word()))}>
                            {Icon(game.profile().icon).view()}{game.title()}
                        </a>
                    }
                </div>
                <p class="note">{message!("friends-how")}</p>
            </Panel>
            <Panel title={message!("friends-paste-title")}><PasteBox />{home_screen_advice()}</Panel>
        </div>
    }
}

struct FriendsRow {
    game: GameName,
    link: String,
    title: Message,
    detail: Message,
    stage: LinkStage,
    on_discard: Callback<()>,
}

impl FriendsRow {
    fn view(self) -> Html {
        let Self { game, link, title, detail, stage, on_discard } = self;
        html! {
            <li key={link.clone()} class={classes!(stage.is_mine().then_some("mine"))}>
                <a href={route(&link)}>
                    {Icon(game.profile().icon).view()}
                    <span><b>{&title}</b><span class="note">{detail}</span></span>
                    <span class="stage">{stage.label()}</span>
                </a>
                <Button class="quiet" icon={Icon("M6 6l12 12M18 6 6 18")} name={message!("friends-discard", title)} on_press={on_discard} />
            </li>
        }
    }
}

#[component]
fn PasteBox() -> Html {
    use_redraw_on_language();
    let (text, error) = (use_state(String::new), use_state(|| None));
    let (edit, clear, refuse, pasted) = (text.setter(), error.setter(), error.setter(), text.clone());
    let open = Callback::from(move |()| match pasted_link(&pasted) {
        Ok(link) => browser::go_to(&link),
        Err(cause) => refuse.set(Some(cause)),
    });
    let on_edit = move |typed| {
        edit.set(typed);
        clear.set(None);
    };
    html! {
        <>
            <div class="paste-box">
                <TextField label={message!("friends-paste")} value={(*text).clone()} {on_edit} on_enter={&open} />
                <Button class="primary" on_press={open}>{message!("friends-open")}</Button>
            </div>
            if let Some(cause) = &*error { <p class="error" role="alert">{Message::from(cause.clone())}</p> }
        </>
    }
}
