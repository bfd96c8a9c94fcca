//! The table, from its header down to its row of tools. `bot_panel` and `dialogs` draw what lies beside it and over it.

use yew::prelude::*;

use super::hint::HintLine;
use super::ladder::record_marks;
use super::sound::Speaker;
use crate::catalogue::has_codes;
use crate::game::Side;
use crate::opponents::{PanelAction, Practice, Rung};
use crate::screens::friends::Challenge;
use crate::screens::memory::record_against;
use crate::screens::play::{NextStep, PlayAction, PlayScreen, SOUND_IS_ON, Sound};
use crate::screens::puzzles::TodaysPuzzle;
use crate::screens::review::CoachReply;
use crate::session::{Awaiting, Setup, offer_of_draw};
use crate::teaching::Playable;
use crate::web::board::{Controls, Scene, download_game, game_table, tool_views, with_names_isolated};
use crate::web::browser;
use crate::web::friends::both_results;
use crate::web::lab::HandIn;
use crate::web::review::{CoachThread, ReviewHistory, ReviewPage};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Checkbox, Icon, Panel, expression, route, sending};
use crate::words::{Message, message};

/// What is open over the table, or in its place.
#[derive(Clone, PartialEq)]
pub enum PlayDialog {
    Opponents,
    /// Anything urgent about an opponent who has just been chosen.
    Introduction,
    /// What the bot was thinking, where there is no room for it beside the table.
    Thoughts,
    Rules,
    Resign,
    Settings,
    Names,
    Link,
    QuickLesson(String),
    Practice(Practice),
    Review,
}

#[derive(Clone)]
pub enum PlayCommand {
    Press(PlayAction),
    /// Begins a game against someone else.
    Meet(Setup),
    Open(Option<PlayDialog>),
    Coach(CoachReply),
}

pub struct PlayView<'a> {
    pub table: &'a PlayScreen,
    pub store: &'a StoreHandle,
    pub send: Callback<PlayCommand>,
    pub settling: bool,
}

const FLAG: Icon = Icon("M6 21V4m0 1h12l-3 4 3 4H6");

impl PlayView<'_> {
    pub fn press(&self, press: PlayAction) -> Callback<()> {
        sending(&self.send, PlayCommand::Press(press))
    }

    pub fn open(&self, dialog: PlayDialog) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(Some(dialog)))
    }

    pub fn close(&self) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(None))
    }

    pub fn face(&self) -> Html {
        let (setup, stage) = (&self.table.session().setup, self.table.panel().map_or(0, |panel| panel.stage));
        let look = Rung::of(setup).map_or(0, Rung::look);
        expression(setup.bot(), stage.max(look), self.table.reaction().0)
    }

    pub fn screen(&self, dialog: Option<&PlayDialog>) -> Html {
        let is_reviewing = dialog == Some(&PlayDialog::Review);
        let on_toggle =
            self.send.reform(|is_open: bool| PlayCommand::Open(is_open.then_some(PlayDialog::Review)));
        html! {
            <>
                if is_reviewing { {self.review()} } else { {self.game(dialog)} }
                <ReviewHistory store={self.store.clone()} game={self.table.saved().id} is_open={is_reviewing} {on_toggle} />
                {self.speaker()}
            </>
        }
    }

    fn review(&self) -> Html {
        let on_retry = self.send.reform(|turn| PlayCommand::Press(PlayAction::Retry(turn)));
        html! { <ReviewPage store={self.store.clone()} game={self.table.saved()} {on_retry} on_close={self.close()} /> }
    }

    fn game(&self, dialog: Option<&PlayDialog>) -> Html {
        let close_hint =
            self.table.open_hint().map(|_| self.press(PlayAction::CloseHint)).unwrap_or_default();
        let onkeydown =
            close_hint.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
        let step = self.table.session().is_over().then(|| self.table.next_step(&self.store.read()));
        let class = classes!(
            "table",
            self.table.celebration().map(|_| "celebrating"),
            self.table.has_pupil_won().then_some("proud")
        );
        // `if` holds its place when empty. An `Option` would not, and Yew would rebuild its elder siblings.
        html! {
            <div class="play" onkeydown={move |event| _ = onkeydown.emit(event)}>
                <div {class}>
                    {self.header()}
                    <div class="bot-strip">{self.bot_strip()}</div>
                    <>{self.challenge_results()}</>
                    {self.felt(step.as_ref())}
                    {self.hint()}
                    if self.table.is_waiting_for_bot() { <progress class="thinking" aria-label={self.table.status().prompt} /> }
                    {self.tools(step.as_ref())}
                </div>
                <div class="side wide-only">
                    if dialog != Some(&PlayDialog::Thoughts) { {self.side_panel()} }
                </div>
                if let Some(dialog) = dialog { {self.dialog(dialog)} }
            </div>
        }
    }

    /// `step` is what to do next, once the game is over.
    fn felt(&self, step: Option<&NextStep>) -> Html {
        let (table, session) = (self.table, self.table.session());
        let controls = Controls {
            side: table.chooser().unwrap_or(Side::Me),
            enabled: table.chooser().is_some(),
            settling: self.settling,
            suggested: table.suggestion().and_then(|(suggested, _)| suggested),
            on_choose: self.send.reform(|chosen| PlayCommand::Press(PlayAction::Choose(chosen))),
        };
        let scene = Scene {
            controls: Some(controls),
            has_hidden_move: session.hidden_move().is_some(),
            guess: table.guess(),
            marks: table.marks(),
            overlay: table.feature_marks(&self.store.read()),
            ratings: table.ratings(&self.store.read()),
            is_first_game: table.is_first_game(&self.store.read()),
            ..Scene::still(&session.history, session.setup.names())
        };
        let (kind, actions) = self.actions(&scene, step);
        game_table(&scene, table.status(), kind, actions)
    }

    fn side_panel(&self) -> Html {
        let session = self.table.session();
        html! {
            <>
                if let Some(title) = self.thoughts_title() { <Panel {title}>{self.thoughts()}</Panel> }
                if session.setup.bot().is_none() || session.history.turns().is_empty() {
                    <Panel class="primer" title={message!("play-how-to-play")}>{how_to_play(session.setup.how_to_play())}</Panel>
                }
            </>
        }
    }

    fn header(&self) -> Html {
        let session = self.table.session();
        let name =
            Rung::of(&session.setup).map_or_else(|| session.setup.opponent.title(), |rung| rung.title());
        let quip = self.table.reaction().1;
        html! {
            <div class="header">
                <Button class="opponent" name={message!("play-opponent", name)} on_press={self.open(PlayDialog::Opponents)}>
                    {self.face()}<span>{name}</span>
                </Button>
                <div class="standing">
                    {self.record()}
                    if let Some(mark) = self.table.practice_mark() { <p class="practice-mark">{mark}</p> }
                    if let Some(flag) = self.table.flag().filter(|_| quip.is_none()) { <p class="flag">{flag}</p> }
                </div>
                // What shows only between games goes here, where it moves nothing when it leaves.
                if self.table.can_resume_set_aside() {
                    <Button class="chip resume" icon={Icon::UNDO} name={message!("play-resume-name")} on_press={self.press(PlayAction::ResumeSetAside)}>{message!("play-resume")}</Button>
                } else if !session.is_in_progress() {
                    {self.between_games()}
                }
                if session.setup.bot().is_some() {
                    <Button class="chip narrow-only" icon={Icon::THOUGHT} on_press={self.open(PlayDialog::Thoughts)}>{message!("play-why")}</Button>
                } else if session.setup.opponent.is_nameless() {
                    <Button class="chip" name={message!("play-give-names")} on_press={self.open(PlayDialog::Names)}>{message!("play-names")}</Button>
                }
                if let Some(notice) = self.table.practice_notice() {
                    <p class="quip help-notice" aria-hidden="true">{notice}</p>
                } else if let Some(quip) = quip {
                    <p class="quip">{quip}</p>
                }
            </div>
        }
    }

    /// Practice can come before a game, since one game may be longer than a newcomer will wait to see the bot grow.
    fn between_games(&self) -> Html {
        let (is_over, raising) =
            (self.table.session().is_over(), self.table.way_to_raise(&self.store.read()));
        html! {
            <>
                if self.is_row_full() && !is_over { {self.rules_button("chip")} } else if raising.is_none() { {self.puzzle_link()} }
                if !is_over && let Some(practice @ PanelAction::Practise(_)) = &raising { {self.styled_offer(practice, "chip primary")} }
            </>
        }
    }

    fn record(&self) -> Html {
        let Some(key) = self.table.bot_key() else { return Html::default() };
        let record = self.store.read().record(key);
        let has_levels = self.table.session().setup.level().is_some();
        let told = record_against(key.bot, record);
        let description =
            if has_levels { message!("play-record-at-all-levels", record = told) } else { told };
        html! {
            <p class="record" title={description.clone()}>
                <span aria-hidden="true">
                    {record_marks(record)}
                    if has_levels && record.games() > 0 { <small>{message!("play-all-levels")}</small> }
                </span>
                <span class="unseen">{description}</span>
            </p>
        }
    }

    fn puzzle_link(&self) -> Html {
        let puzzle =
            TodaysPuzzle::of(&self.store.read(), self.table.session().setup.rules.name(), browser::today());
        html! {
            <a class={classes!("button", "chip", "daily", puzzle.tries.is_open().then_some("unsolved"))} href={route(puzzle.id)} aria-label={puzzle.describe()}>
                <span class="streak">{Icon::FLAME.view()}{puzzle.streak}</span>
                <span>{message!("play-puzzle")}</span>
            </a>
        }
    }

    /// With a name for their kind, which changes when the buttons come to mean something else.
    fn actions(&self, scene: &Scene, step: Option<&NextStep>) -> (&'static str, Html) {
        match step {
            Some(step) => ("over", self.ending(step)),
            None if self.table.session().awaiting() == Awaiting::Handover => {
                ("handover", self.primary(message!("play-continue"), self.press(PlayAction::HandOver)))
            }
            None => ("moves", html! { <>{scene.moves()}{self.draw_offer()}</> }),
        }
    }

    pub fn primary(&self, label: Message, on_press: Callback<()>) -> Html {
        html! { <Button class="primary next" settling={self.settling} {on_press}>{label}</Button> }
    }

    /// The coach's thread stays between hints, so that the game is solved once.
    fn hint(&self) -> Html {
        let open = self.table.open_hint();
        let answer = open.and_then(|hint| hint.answer.as_ref());
        html! {
            <>
                <CoachThread request={open.map(|hint| hint.request.clone())} on_reply={self.send.reform(PlayCommand::Coach)} />
                if open.is_some() {
                    <HintLine
                        words={answer.map(|hint| (hint.caption.clone(), hint.explanation.clone()))}
                        on_close={self.press(PlayAction::CloseHint)}
                    />
                }
            </>
        }
    }

    fn tools(&self, step: Option<&NextStep>) -> Html {
        let undo = self.table.session().undo_target();
        html! {
            <div class="tools">
                // First in play and at the end, so that a second press is another Undo.
                <Button icon={Icon::UNDO} enabled={undo.is_some()} repeats=true on_press={self.press(PlayAction::Retry(undo.unwrap_or(0)))}>
                    {message!("play-undo")}
                </Button>
                if let Some(step) = step {
                    {self.ending_tools(step)}
                } else {
                    <Button icon={Icon::HINT} enabled={self.table.chooser().is_some()} on_press={self.press(PlayAction::Hint)}>
                        {message!("play-hint")}
                    </Button>
                    if !self.is_row_full() { {self.rules_button("")} }
                }
                <>{self.hand_in_button()}</>
                <>{self.game_tools()}</>
                if step != Some(&NextStep::NewGame) {
                    <Button icon={Icon::NEW} on_press={self.press(PlayAction::NewGame)}>{message!("play-new-game")}</Button>
                }
                <Button icon={Icon::SETTINGS} on_press={self.open(PlayDialog::Settings)}>{message!("play-settings")}</Button>
            </div>
        }
    }

    fn rules_button(&self, class: &'static str) -> Html {
        html! { <Button {class} icon={Icon::RULES} on_press={self.open(PlayDialog::Rules)}>{message!("play-rules")}</Button> }
    }

    fn can_resign(&self) -> bool {
        self.table.session().setup.rules.profile().can_resign
    }

    /// Whether a game's own tool has taken the place of Rules in the row of tools.
    fn is_row_full(&self) -> bool {
        self.can_resign()
    }

    /// For the row of tools, which has room for one during a game.
    fn game_tools(&self) -> Html {
        html! {
            <>
                <>{tool_views(self.table.session().setup.rules).at_table()}</>
                if self.can_resign() {
                    if self.table.session().is_over() {
                        {download_game(self.store, self.table.saved())}
                    } else {
                        <Button icon={FLAG} on_press={self.open(PlayDialog::Resign)}>{message!("play-resign")}</Button>
                    }
                }
            </>
        }
    }

    /// What the row of tools has no room for, and so lies in Settings.
    pub fn further_tools(&self) -> Html {
        html! {
            <>
                if self.can_resign() {
                    {self.rules_button("")}
                    if !self.table.session().is_over() {
                        <Button enabled={self.table.can_offer_draw()} on_press={self.press(PlayAction::OfferDraw)}>{message!("play-offer-draw")}</Button>
                        {download_game(self.store, self.table.saved())}
                    }
                }
            </>
        }
    }

    /// For under the board: a friend's offer of a draw, or a bot's refusal of one.
    fn draw_offer(&self) -> Html {
        let session = self.table.session();
        let answer = |accepts| self.press(PlayAction::AnswerDraw(accepts));
        html! {
            if let Some(offerer) = session.draw_offer().filter(|_| session.setup.bot().is_none()) {
                <p class="draw-offer">{with_names_isolated(&offer_of_draw(session.setup.names(), offerer), session.setup.names())}</p>
                <Button class="primary" on_press={answer(true)}>{message!("play-accept-draw")}</Button>
                <Button on_press={answer(false)}>{message!("play-decline-draw")}</Button>
            } else if self.table.is_draw_declined() {
                <p class="draw-offer">{message!("play-draw-declined", name = session.setup.opponent.title())}</p>
            }
        }
    }

    fn challenge_results(&self) -> Html {
        html! {
            if self.table.session().is_over() && let Some(challenge) = Challenge::answered_by(&self.store.read(), &self.table.saved()) {
                {both_results(self.store, &challenge, &self.table.saved())}
            }
        }
    }

    fn hand_in_button(&self) -> Html {
        html! { if has_codes(self.table.session().setup.rules) { <HandIn store={self.store.clone()} /> } }
    }

    fn speaker(&self) -> Html {
        let session = self.table.session();
        let sound = self.store.read().preference(SOUND_IS_ON).then(|| Sound::of(session));
        html! { <Speaker progress={session.history.turns().len() + usize::from(session.is_over())} {sound} /> }
    }

    pub fn sound_switch(&self) -> Html {
        let store = self.store.clone();
        let on_toggle = move |is_on| {
            store.change(|store| store.set_preference(SOUND_IS_ON, &is_on));
            if is_on {
                browser::play_notes(Sound::Score.notes());
            }
        };
        html! { <Checkbox label={message!("play-sound")} checked={self.store.read().preference(SOUND_IS_ON)} {on_toggle} /> }
    }
}

pub fn how_to_play(rules: Vec<Message>) -> Html {
    html! { <ol>for rule in rules { <li>{rule}</li> }</ol> }
}
