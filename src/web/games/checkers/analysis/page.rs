use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::move_list::MoveList;
use super::play_on::PlayOn;
use super::set_up::SetUp;
use super::zero_lines::zero_lines;
use crate::catalogue::AnyMove;
use crate::game::Side;
use crate::game::checkers::{CheckersBoard, PdnGame, PdnNode};
use crate::games::checkers::analysis::{
    ANALYSING, AnalysisAction, AnalysisScreen, AnalysisStep, Ponder, Pondered, move_list,
};
use crate::games::checkers::tools::ANALYSIS_PAGE;
use crate::screens::review::CoachReply;
use crate::web::board::{Controls, ReviewPageProps, Scene};
use crate::web::browser::{self, WorkerThread};
use crate::web::games::checkers::board::square_numbers_switch;
use crate::web::games::checkers::pdn::{PDN_ROUTE, download_button, download_pdn};
use crate::web::review::{
    CoachThread, PACE, arrive, caption, explanation, graph, header, listen_for_keys, step_buttons,
};
use crate::web::timer::after;
use crate::web::widgets::{Button, Dialog, Icon, route, sending};
use crate::words::{Message, message};

const NEXT_GAME: Icon = Icon("m6 6 8 6-8 6zM18 6v12");

#[derive(PartialEq)]
pub enum AnalysisSource {
    Played,
    /// With the number of the file's next game.
    File {
        title: Message,
        next: Option<u32>,
    },
    Position,
}

#[derive(PartialEq, Properties)]
pub struct AnalysisPageProps {
    pub review: ReviewPageProps,
    /// The same game, with any notes and variations.
    pub pdn: Rc<PdnGame>,
    pub source: AnalysisSource,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AnalysisDialog {
    Why,
    PlayOn,
    SetUp,
}

#[derive(Clone)]
pub enum AnalysisMsg {
    Act(AnalysisAction),
    /// The better line's next move is due.
    Tick,
    /// A press in the list of moves.
    Pick(PdnNode),
    Coach(CoachReply),
    Zero(Option<Pondered>),
    ToggleLines,
    Open(Option<AnalysisDialog>),
    Download,
    Analyse(CheckersBoard),
}

pub struct AnalysisPage {
    model: AnalysisScreen,
    zero: WorkerThread<Ponder>,
    playing: Option<Timeout>,
    dialog: Option<AnalysisDialog>,
    /// Made once, so that the list can see that nothing has changed.
    on_pick: Callback<PdnNode>,
    _on_key: EventListener,
}

fn stepping<T>(ctx: &Context<AnalysisPage>, step: impl Fn(T) -> AnalysisStep + 'static) -> Callback<T> {
    ctx.link().callback(move |value| AnalysisMsg::Act(AnalysisAction::Step(step(value))))
}

fn opening(ctx: &Context<AnalysisPage>, dialog: Option<AnalysisDialog>) -> Callback<()> {
    ctx.link().callback(move |()| AnalysisMsg::Open(dialog))
}

impl Component for AnalysisPage {
    type Message = AnalysisMsg;
    type Properties = AnalysisPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let AnalysisPageProps { review, pdn, source } = ctx.props();
        let visit = (*source == AnalysisSource::Position).then(browser::history_entry);
        let mut model =
            AnalysisScreen::open(&review.store.read(), &review.game, pdn, review.player.clone(), visit);
        match source {
            AnalysisSource::File { .. } if review.game.setup.is_custom_position() => model.pose_as_problem(),
            AnalysisSource::Position => model.is_analysing = true,
            _ => {}
        }
        let keys = [AnalysisStep::Back, AnalysisStep::Forward, AnalysisStep::InGame(0), AnalysisStep::End];
        let mut page = Self {
            model,
            zero: WorkerThread::new(ctx.link().callback(AnalysisMsg::Zero)),
            playing: None,
            dialog: None,
            on_pick: ctx.link().callback(AnalysisMsg::Pick),
            _on_key: listen_for_keys(keys.map(|step| stepping(ctx, move |()| step))),
        };
        page.ask_zero();
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &AnalysisPageProps) -> bool {
        if ctx.props().review.game != old.review.game {
            *self = Component::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: AnalysisMsg) -> bool {
        match msg {
            AnalysisMsg::Act(action) => self.act(ctx, action, action == AnalysisAction::ShowMe),
            AnalysisMsg::Tick => self.act(ctx, AnalysisAction::Step(AnalysisStep::Forward), true),
            AnalysisMsg::Pick(node) => {
                // On a phone the list is below the board, until Zero's lines bring it into sight.
                if !self.model.is_analysing {
                    browser::scroll_to_top();
                }
                self.act(ctx, AnalysisAction::Step(AnalysisStep::To(node)), false);
            }
            AnalysisMsg::Coach(reply) => self.model.review.hear(reply),
            AnalysisMsg::Zero(reply) => self.model.hear_zero(reply),
            AnalysisMsg::ToggleLines => {
                self.model.is_analysing ^= true;
                ctx.props()
                    .review
                    .store
                    .change(|store| store.set_preference(ANALYSING, &self.model.is_analysing));
            }
            AnalysisMsg::Open(dialog) => {
                // The position that the dialog is about must not move on, with the better line or with the coach.
                self.act(ctx, AnalysisAction::Step(AnalysisStep::To(self.model.node())), false);
                self.dialog = dialog;
            }
            AnalysisMsg::Download => download_pdn(&self.model.pdn()),
            AnalysisMsg::Analyse(board) => {
                self.dialog = None;
                if ctx.props().source == AnalysisSource::Position && board == self.model.record().start() {
                    self.act(ctx, AnalysisAction::Step(AnalysisStep::InGame(0)), false);
                } else {
                    browser::go_to(&format!("{ANALYSIS_PAGE}?fen={board}"));
                }
            }
        }
        self.ask_zero();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (model, send) = (&self.model, ctx.link().callback(AnalysisMsg::Act));
        let is_in_variation = model.has_game() && !model.is_in_game();
        let more = match (model.comment().is_empty(), model.mistake()) {
            (false, None) => Some(message!("analysis-notes")),
            (_, mistake) => mistake.map(|_| message!("review-why")),
        };
        let more = more.map(|label| (label, opening(ctx, Some(AnalysisDialog::Why))));
        html! {
            <div class={classes!("play", "review", "analysis", model.is_analysing.then_some("analysing"), is_in_variation.then_some("in-line"))}>
                <CoachThread request={model.has_game().then(|| model.review.request())} on_reply={ctx.link().callback(AnalysisMsg::Coach)} />
                <div class="table">
                    {self.header(ctx)}
                    if model.has_game() { {graph(&model.review, model.graph_cursor(), stepping(ctx, AnalysisStep::InGame))} }
                    {self.felt(&send)}
                    {caption(&model.review, model.status(), model.mistake(), more)}
                    {self.steps(ctx, &send)}
                    <div class="tools">{ctx.props().review.children.clone()}</div>
                </div>
                <div class="panel analysis-side">
                    if model.is_analysing { {zero_lines(model, &send)} }
                    <MoveList moves={move_list(model)} current={model.node()} on_pick={self.on_pick.clone()} />
                    {self.tools(ctx, &send)}
                </div>
                if let Some(dialog) = self.dialog { {self.dialog(ctx, dialog)} }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render {
            arrive();
        }
    }
}

impl AnalysisPage {
    fn act(&mut self, ctx: &Context<Self>, action: AnalysisAction, plays_on: bool) {
        self.model.act(action);
        self.model.keep(&ctx.props().review.store.read());
        let has_more = matches!(self.model.better_line(), Some((_, Some(_))));
        self.playing = (plays_on && has_more).then(|| after(ctx, PACE, AnalysisMsg::Tick));
    }

    fn ask_zero(&mut self) {
        if let Some(request) = self.model.zero_request() {
            self.zero.send(&request);
        }
    }

    fn header(&self, ctx: &Context<Self>) -> Html {
        let AnalysisPageProps { review, source, .. } = ctx.props();
        let (title, next) = match source {
            AnalysisSource::Played => (self.model.review.heading(), None),
            AnalysisSource::File { title, next } => (title.clone(), *next),
            AnalysisSource::Position => (message!("analysis-title"), None),
        };
        let buttons = html! {
            <>
                if *source == AnalysisSource::Position {
                    <a class="button quiet" href={route(PDN_ROUTE)}>{message!("pdn-open-games")}</a>
                } else {
                    <button type="button" class="quiet" aria-pressed={self.model.is_analysing.to_string()} onclick={ctx.link().callback(|_| AnalysisMsg::ToggleLines)}>
                        {message!("analysis-analyse")}
                    </button>
                }
                if let Some(next) = next {
                    <a class="button quiet" href={route(format!("{PDN_ROUTE}?game={next}"))} title={message!("pdn-next-game")} aria-label={message!("pdn-next-game")}>{NEXT_GAME.view()}</a>
                }
            </>
        };
        header(&self.model.review, title, &review.on_close, buttons)
    }

    fn felt(&self, send: &Callback<AnalysisAction>) -> Html {
        let (model, send) = (&self.model, send.clone());
        let (shown, names) =
            (model.shown().seen_by(model.near()), model.review.names().seen_by(model.near()));
        let on_choose = Callback::from(move |chosen: AnyMove| {
            chosen.checkers().into_iter().for_each(|legal| send.emit(AnalysisAction::Play(legal)));
        });
        let enabled = model.record().board().can_move();
        let controls =
            Some(Controls { side: Side::Me, enabled, settling: false, suggested: None, on_choose });
        // The dialog has a board of its own, whose squares have the same names.
        let controls = controls.filter(|_| self.dialog != Some(AnalysisDialog::SetUp));
        // A square would keep the arrow keys, with which whoever points at the pieces means to step.
        let onclick = |event: MouseEvent| {
            if event.detail() > 0 {
                browser::focus(".review .status");
            }
        };
        html! { <div class="felt" {onclick}>{Scene { controls, overlay: model.marks(), ..Scene::still(&shown, names) }.board()}</div> }
    }

    /// Where a press takes a person's mistake back to the table, if one is on show.
    fn retry(&self, ctx: &Context<Self>) -> Option<Callback<()>> {
        Some(sending(ctx.props().review.on_retry.as_ref()?, self.model.retry_target()?))
    }

    fn play_on(&self, ctx: &Context<Self>, class: &'static str) -> Html {
        let (enabled, on_press) =
            (self.model.record().board().can_move(), opening(ctx, Some(AnalysisDialog::PlayOn)));
        html! { <Button {class} {enabled} {on_press}>{message!("analysis-play-on")}</Button> }
    }

    fn steps(&self, ctx: &Context<Self>, send: &Callback<AnalysisAction>) -> Html {
        let (model, (label, way_on)) = (&self.model, self.model.way_on());
        let between = html! {
            <>
                if model.has_game() {
                    <Button class="primary" on_press={sending(send, way_on)}>{label}</Button>
                } else {
                    {set_up_button(ctx, "retry")}
                }
                if let Some(on_press) = self.retry(ctx) {
                    <Button class="retry" {on_press}>{message!("analysis-retry")}</Button>
                } else {
                    {self.play_on(ctx, "retry")}
                }
                <Button class="flip" name={message!("analysis-flip")} icon={Icon::SWAP} repeats=true on_press={sending(send, AnalysisAction::Flip)} />
            </>
        };
        let arrows = [AnalysisStep::Back, AnalysisStep::Forward].map(AnalysisAction::Step);
        step_buttons(arrows.map(|step| (model.can(step), sending(send, step))), between)
    }

    /// Whatever the rows around the board have no room for.
    fn tools(&self, ctx: &Context<Self>, send: &Callback<AnalysisAction>) -> Html {
        let (model, AnalysisPageProps { review, source, .. }) = (&self.model, ctx.props());
        let edits = [
            (message!("analysis-delete"), AnalysisAction::Delete),
            (message!("analysis-promote"), AnalysisAction::Promote),
        ];
        html! {
            <>
                if model.is_analysing {
                    <div class="edits">
                        for (label, edit) in edits { <Button class="quiet" enabled={model.can(edit)} on_press={sending(send, edit)}>{label}</Button> }
                    </div>
                }
                <div class="row">
                    {download_button(ctx.link().callback(|()| AnalysisMsg::Download))}
                    if model.is_analysing && model.has_game() { {set_up_button(ctx, "")} }
                    if model.is_analysing && self.retry(ctx).is_some() { {self.play_on(ctx, "")} }
                    if model.is_analysing && *source == AnalysisSource::Played { <a class="button" href={route(PDN_ROUTE)}>{message!("pdn-open-games")}</a> }
                    {square_numbers_switch(&review.store)}
                    <>{review.extras.clone()}</>
                </div>
            </>
        }
    }

    fn dialog(&self, ctx: &Context<Self>, dialog: AnalysisDialog) -> Html {
        let (model, board) = (&self.model, self.model.record().board());
        let (class, title, content) = match dialog {
            AnalysisDialog::Why => {
                let (comment, reviewed) = (model.comment(), model.reviewed());
                let content = html! {
                    <>
                        if !comment.is_empty() { <blockquote class="comment" dir="auto">{comment}</blockquote> }
                        if let Some(reviewed) = reviewed {
                            {explanation(&reviewed.explanation)}
                            for remark in model.review.summary().iter().flat_map(|summary| &summary.remarks) { <p class="note">{remark}</p> }
                        }
                    </>
                };
                ("why", reviewed.map_or(message!("analysis-notes"), |it| it.title.clone()), content)
            }
            AnalysisDialog::PlayOn => ("play-on", message!("analysis-play-on"), html! { <PlayOn {board} /> }),
            AnalysisDialog::SetUp => {
                let (near, on_done) = (model.near_colour(), ctx.link().callback(AnalysisMsg::Analyse));
                ("set-up", message!("analysis-set-up"), html! { <SetUp {board} {near} {on_done} /> })
            }
        };
        html! { <Dialog {class} {title} on_close={opening(ctx, None)}>{content}</Dialog> }
    }
}

fn set_up_button(ctx: &Context<AnalysisPage>, class: &'static str) -> Html {
    html! { <Button {class} on_press={opening(ctx, Some(AnalysisDialog::SetUp))}>{message!("analysis-set-up")}</Button> }
}
