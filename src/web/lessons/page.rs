//! One lesson: the teacher's plan, then the sheets for pupils.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::text::lesson_text;
use crate::game::Pack;
use crate::screens::lessons::{Lesson, LessonSection, LessonText, LiveLink};
use crate::util::{NoCode, QrCode};
use crate::web::browser;
use crate::web::widgets::{
    Button, ShareLink, address_of, qr_code, rich, route, sending, translation_notice, use_redraw_on_language,
};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub lesson: Lesson,
}

#[component]
pub fn LessonPage(LessonPageProps { lesson }: &LessonPageProps) -> Html {
    use_redraw_on_language();
    let shared = use_state(|| None::<LiveLink>);
    let setter = shared.setter();
    let share = Callback::from(move |link| setter.set(link));
    let LessonText { language, opening, sections, .. } = &lesson_text(*lesson);
    let language = &AttrValue::from(language.clone());
    html! {
        <article class="lesson panel">
            <div class="row on-screen">
                <a class="button quiet" href={route("lessons")}>{message!("page-lessons")}</a>
                <Button class="primary" on_press={|()| _ = browser::window().print()}>{message!("lessons-print")}</Button>
            </div>
            <h2 lang={language}>{opening.heading.clone()}</h2>
            {body(opening, language, &share)}
            {translation_notice()}
            for (index, section) in sections.iter().enumerate() {
                <section class={classes!((index + 1 == sections.len()).then_some("worksheet"))}>
                    <h3 data-names={message!("lessons-names")}><span lang={language}>{section.heading.clone()}</span></h3>
                    {body(section, language, &share)}
                </section>
            }
            {lesson.pack().map(cut_out)}
            if let Some(LiveLink { words, link }) = &*shared {
                <ShareLink title={message!("lessons-share-title")} link={link.clone()} promise={message!("lessons-share-promise", words)} on_close={sending(&share, None)} />
            }
        </article>
    }
}

fn body(section: &LessonSection, language: &AttrValue, share: &Callback<Option<LiveLink>>) -> Html {
    html! {
        <>
            <Prose html={section.html.clone()} {language} />
            <div class="row links">
                for live in &section.links {
                    <Button class="quiet on-screen" on_press={sending(share, Some(live.clone()))}>
                        <span>{rich(&message!("lessons-share", words = live.words), |_, words| html! { <bdi lang={language}>{words}</bdi> })}</span>
                    </Button>
                    {printed(live, language)}
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ProseProps {
    /// Safe, because it is the project's own Markdown, converted when the page was built.
    html: AttrValue,
    language: AttrValue,
}

/// Yew 0.22's `from_html_unchecked` would parse the text outside the HTML namespace.
#[component]
fn Prose(ProseProps { html, language }: &ProseProps) -> Html {
    let prose = use_memo(html.clone(), |html| {
        let element =
            browser::document().create_element("div").expect("div is a tag").unchecked_into::<HtmlElement>();
        element.set_lang(language);
        element.set_class_name("prose");
        element.set_inner_html(html);
        Html::VRef(element.into())
    });
    (*prose).clone()
}

/// A link as paper can offer it.
fn printed(LiveLink { words, link }: &LiveLink, language: &AttrValue) -> Html {
    let address = address_of(link);
    let (code, to_type) = match QrCode::new(&address) {
        Ok(code) => (Some(code), Message::text(address)),
        Err(NoCode::TooLong) => (None, Message::text(address)),
        Err(NoCode::NotOnTheWeb) => (None, message!("lessons-add-to-address", route = route(link))),
    };
    html! {
        <div class="on-paper">
            {code.as_ref().map(qr_code)}
            <p><b lang={language}>{words.clone()}</b>{to_type}</p>
        </div>
    }
}

fn cut_out(pack: Pack) -> Html {
    html! {
        <section class="cut-out">
            for card in pack.cards() {
                <div data-value={card.to_string()} translate="no">{*card}</div>
            }
            <header>
                <h3>{message!("lessons-cut-out")}</h3>
                <p>{message!("lessons-cut-out-how")}</p>
            </header>
        </section>
    }
}
