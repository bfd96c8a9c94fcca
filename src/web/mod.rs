//! The page: the only code that knows a browser.

mod app;
mod board;
mod browser;
mod downloads;
mod lab;
mod lessons;
mod masthead;
mod memory;
mod notices;
mod play;
mod puzzles;
mod review;
mod store_handle;
mod train;
mod widgets;

/// Mounts the page. The worker runs this too, has no window, and just waits for requests.
pub fn start() {
    if web_sys::window().is_some() {
        yew::set_custom_panic_hook(Box::new(|panic| browser::fail(&panic.to_string())));
        yew::Renderer::<app::App>::with_root(browser::find("#app").expect("the page has a root").into())
            .render();
    }
}
