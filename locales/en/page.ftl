# The frame around every screen, and the parts that screens share.

page-title = { $screen } · { $product }
page-screens = Screens
page-more = More
page-puzzles = Puzzles
page-friends = Friends
page-train = Train
page-lab = Lab
page-lessons = Lessons
page-memory = Memory
page-bad-link = That link does not work. { $cause }
page-dismiss = Dismiss
page-close = Close
page-cancel = Cancel
page-confirm = Confirm
page-worker-failed = The background worker failed, so the job stopped. Your saved data is safe.

## Files

page-unreadable-file = The browser could not read the file.
page-download-doubt = Did the file arrive?
page-download-framed = This page is inside another, which may block downloads. If no file arrived, copy this text and save it as { $name }.
page-download-text = The file as text
