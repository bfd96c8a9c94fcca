//! One lesson: the teacher's plan, then the sheets for pupils.

use yew::prelude::*;

use super::list::lessons_link;
use crate::game::Pack;
use crate::screens::lessons::{Lesson, LessonSection, LessonText, LiveLink};
use crate::util::{NoCode, QrCode};
use crate::web::browser;
use crate::web::widgets::{Button, ShareLink, address_of, qr_code, route, sending};

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub lesson: Lesson,
}

#[component]
pub fn LessonPage(LessonPageProps { lesson }: &LessonPageProps) -> Html {
    let shared = use_state(|| None::<LiveLink>);
    let setter = shared.setter();
    let share = Callback::from(move |link| setter.set(link));
    let LessonText { opening, sections, .. } = lesson.text();
    html! {
        <article class="lesson panel">
            <div class="row on-screen">
                {lessons_link()}
                <Button class="primary" on_press={|()| _ = browser::window().print()}>{"Print"}</Button>
            </div>
            <h2>{opening.heading}</h2>
            {body(opening, &share)}
            for section in *sections {
                <section class={classes!(section.is_worksheet().then_some("worksheet"))}>
                    <h3>{section.heading}</h3>
                    {body(section, &share)}
                </section>
            }
            {lesson.pack().map(cut_out)}
            if let Some(LiveLink { words, link }) = *shared {
                <ShareLink title="Share with the class" link={link.to_owned()} promise={format!("It is the lesson’s link “{words}”.")} on_close={sending(&share, None)} />
            }
        </article>
    }
}

fn body(section: &LessonSection, share: &Callback<Option<LiveLink>>) -> Html {
    html! {
        <>
            <Prose html={section.html} />
            <div class="row links">
                for live in section.links {
                    <Button class="quiet on-screen" on_press={sending(share, Some(*live))}>
                        {format!("Share “{}”", live.words)}
                    </Button>
                    {printed(live)}
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ProseProps {
    /// Safe, because it is the project's own Markdown, converted when the page was built.
    html: &'static str,
}

/// Yew 0.22's `from_html_unchecked` would parse the text outside the HTML namespace.
#[component]
fn Prose(ProseProps { html }: &ProseProps) -> Html {
    let prose = use_memo(*html, |html| {
        let element = browser::document().create_element("div").expect("div is a tag");
        element.set_class_name("prose");
        element.set_inner_html(html);
        Html::VRef(element.into())
    });
    (*prose).clone()
}

/// A link as paper can offer it.
fn printed(LiveLink { words, link }: &LiveLink) -> Html {
    let address = address_of(link);
    let (code, to_type) = match QrCode::new(&address) {
        Ok(code) => (Some(code), address),
        Err(NoCode::TooLong) => (None, address),
        Err(NoCode::NotOnTheWeb) => (None, format!("Add {} to the page’s address.", route(link))),
    };
    html! {
        <div class="on-paper">
            {code.as_ref().map(qr_code)}
            <p><b>{*words}</b>{to_type}</p>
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
                <h3>{"A pack to cut out"}</h3>
                <p>{"Print this sheet once for each pair, on card so that the numbers do not show through. Cut along the lines."}</p>
            </header>
        </section>
    }
}
