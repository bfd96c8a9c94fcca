# The screen for when the page cannot run. `page/language.js` reads this file without Fluent,
# so keep each message on one line, with no choices.

failure-title = The game has stopped
failure-browser = This browser cannot run it: it needs WebAssembly, and Safari 17.2, Chrome 109, Firefox 115 or later.
failure-policy = This site’s Content Security Policy does not let it run. The site’s owner must allow 'unsafe-inline' and 'wasm-unsafe-eval' in script-src, and 'unsafe-inline' in style-src.
failure-file = This copy of the page could not be unpacked. Reload it, or download it again.
failure-fault = Something went wrong inside the page. Reloading usually mends it.
failure-lacks = It lacks: { $features }.
failure-lacks-simd = WebAssembly with SIMD
failure-lacks-reliable-simd = reliable SIMD
failure-lacks-decompression = DecompressionStream
failure-lacks-dialogs = dialogs
failure-lacks-container-queries = container queries
failure-lacks-viewport-units = dynamic viewport units
failure-between-features = ,
failure-no-styles = Inline styles are blocked.
failure-untouched = What you saved has not been touched.
failure-reload = Reload
failure-download = Download raw data
failure-copy = Copy raw data as text
failure-data = Raw data
failure-no-data = This browser does not allow storage here, so there is no saved data.
failure-no-workers = This site’s Content Security Policy blocks background workers, so training and the lab cannot run. The site’s owner must allow worker-src blob:.
