# The frame around every screen, and the parts that screens share.

page-title = { $screen } · { $product }
page-screens = Screens
# Beside the product's name. A phone has room for about 36 letters.
page-tagline = Games, and a bot that you raise
# The five doors share one row on a phone, so each needs a short word. "Teach" is for teachers of a class.
page-story = Story
page-play = Play
page-teach = Teach
page-puzzles = Puzzles
page-friends = Friends
page-friends-line = Play a friend by sending links.
page-your-turns = Your turn in { $turns } { $turns ->
        [one] game
       *[other] games
    }
# A link to a game that is not finished. $name is a bot, or "Friend".
page-unfinished = Continue against { $name }
page-train = Workshop
page-train-line = Train a bot, and change how it learns.
page-lab = Lab
page-lab-line = Guess, then see the exact answer.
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
