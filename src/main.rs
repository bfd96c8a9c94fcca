//! The page's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    femto_matchsticks::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program is a web page. Run `scripts/serve` or `trunk serve` to open it.");
}
