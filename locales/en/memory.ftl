## What the bots have learned

memory-learned = What the bots have learned
memory-nothing-learned = No record, and nothing learned.
memory-record = { $drawn ->
    [0] You won { $won }, { $bot } won { $lost }
   *[other] You won { $won }, { $bot } won { $lost }, { $drawn } drawn
}
memory-frozen = Frozen
memory-play-it = Play it
memory-play-it-name = Play it: { $bot }, { $rules }
memory-download-csv = Download CSV
memory-load-preset = { $label }: load { $description }

## Export, import and reset

memory-export = Export
memory-import = Import
memory-reset = Reset
memory-undo = Undo
memory-redo = Redo
memory-never-exported = It stays in this browser, which may erase it. Last exported: never.
memory-last-exported = It stays in this browser, which may erase it. Last exported: { $time }.
memory-look-for = Look for { $file } in your downloads.
memory-refused = That cannot be imported. { $cause } Nothing has changed.
memory-too-full = Storage is too full for this, so nothing has changed.
memory-no-change = Nothing needed to change.
memory-was-reset = Reset.
memory-was-deleted = Deleted for good.
memory-was-discarded = Discarded.
memory-was-imported = Imported.
memory-was-imported-already = Imported already. Nothing in it is new.
memory-was-imported-unsaved = Imported, but not everything is saved.
memory-was-restored = Restored: { $thing }.
memory-was-undone = You have undone { $action }.
memory-was-redone = You have redone { $action }.

## What Undo or Redo would reverse. Each stands after the word on the button, and in the two sentences above.

memory-undo-action = Undo { $action }
memory-undo-reset = Undo reset
memory-undo-import = Undo import
memory-undo-run = Undo run
memory-undo-caption = Undo takes back { $action }.
memory-undo-brain = Undo brings back the { $bot } of { $age }.
memory-action-reset-all = the reset of everything
memory-action-reset = the reset of { $thing }
memory-action-reset-unreadable = the reset of unreadable data
memory-action-import = the import
memory-action-import-for = the import for { $bot }
memory-action-keep = keeping another { $bot }
memory-action-discard = the last discard
memory-action-restore = the last restore
memory-action-run = the training run of { $length } for { $bot }
memory-games = { $count } { $count ->
    [one] game
   *[other] games
}
memory-lessons = { $count } { $count ->
    [one] lesson
   *[other] lessons
}
memory-brings-back-brain = Brings back the { $bot } of { $age }.
memory-brings-back = Brings back { $things }.

## The dialog

memory-ask-reset = Forget this?
memory-ask-import = Bring this in?
memory-ask-tally = Use this tally?
memory-ask-bot = Use this { $bot }?
memory-ask-unreadable = Reset the unreadable data?
memory-ask-destroy = Delete this for good?
memory-ask-trim = { $games ->
    [one] Delete your oldest game?
   *[other] Delete your oldest { $games } games?
}
memory-what-to-forget = What to forget
memory-reset-all = Everything that this page has saved here goes.
memory-erase-all = Everything that this page has saved here goes, and so does all that is under Removed.
memory-reset-bot = { $bot } starts afresh. Your games and your record stay.
memory-reset-games = Your record and the ladder’s ticks go with your games. What the bots have learned stays.
memory-trim = Your record stays, and so does what the bots have learned.
memory-forgetful = { $bots } will forget what these games showed of your habits.
memory-only-unreadable = Only what cannot be read is removed.
memory-import-adds = Its games, puzzles and results are added to those here, and none counts twice. Bots that it lacks stay as they are.
memory-import-bot = It becomes the { $bot } for { $rules }. Your record stays.
memory-import-tally = Any rules that it does not state are those now set at that table.
memory-left-out-unreadable = It leaves out { $count } { $count ->
    [one] piece
   *[other] pieces
} that cannot be read.
memory-left-out-removed = It leaves out { $count } { $count ->
    [one] thing that was
   *[other] things that were
} under Removed.
memory-left-out-games = { $count ->
    [one] Its oldest game will not fit, and is left out. The record still counts it.
   *[other] Its oldest { $count } games will not fit, and are left out. The record still counts them.
}
memory-will-not-fit = It will not fit: storage needs { $kilobytes } KB more room.
memory-nothing-would-change = Nothing here would change.
memory-new-here = New here: { $things }
memory-goes-to-removed = This goes to Removed, where you can restore it:
memory-goes-for-good = This is deleted for good:
memory-cannot-be-undone = This cannot be undone.
memory-export-first = Export first

## Removed

memory-removed = Removed
memory-removed-note = These stay here until you delete them. An export leaves them out.
memory-restore = Restore
memory-delete-for-good = Delete for good
memory-empty-removed = Empty Removed
memory-everything = Everything
memory-bot-in = { $bot } ({ $rules })
memory-brain = { $bot }: { $learned }
memory-run = A training run for { $bot }
memory-class = The class “{ $class }”
memory-paste = Results of “{ $class }”
memory-unreadable = Unreadable data
memory-and-more = { $count } more

## Kinds of thing that can be reset

memory-your-games = Your games
memory-puzzles = Puzzles
memory-link-games = Games by link
memory-classes = Classes in the lab

memory-count-games = { $count } finished { $count ->
    [one] game
   *[other] games
}
memory-count-unfinished = { $count } unfinished { $count ->
    [one] game
   *[other] games
}
memory-count-puzzles = { $count } solved { $count ->
    [one] puzzle
   *[other] puzzles
}
memory-count-link-games = { $count } link { $count ->
    [one] game
   *[other] games
}
memory-count-challenges = { $count } { $count ->
    [one] challenge
   *[other] challenges
}
memory-count-classes = { $count } class { $count ->
    [one] record
   *[other] records
}
memory-count-totals = the record against { $count } { $count ->
    [one] bot
   *[other] bots
}
memory-count-settings = { $count } { $count ->
    [one] setting
   *[other] settings
}

## Games

memory-no-games = Every game that you finish is kept here, to replay and review.
memory-go-to = Go to { $game }
memory-download-games = Download games
memory-whole-record = Your record against the bots
memory-won = <b>{ $count }</b> won
memory-drawn = <b>{ $count }</b> drawn
memory-lost = <b>{ $count }</b> lost
memory-review = Review
memory-unfinished = Unfinished
memory-resume = Resume
memory-resume-game = Resume { $game }
memory-discard-game = Discard { $game }
memory-bring-it-back = Bring it back
memory-against = { $game } against { $bot }
memory-between = { $game }: { $first } v { $second }
memory-guided = Coached
memory-practice = Practice
memory-level = Level { $level }
memory-no-such-game = No such game
memory-not-yours = That game is not among yours. Games stay in the browser that they were played in.
memory-newer = Newer
memory-older = Older
memory-previous = Previous
memory-next = Next
memory-page = { $first }–{ $last } of { $total }

## Getting better

memory-better = Are you getting better?
memory-better-working = Going over your games…
memory-better-none = This chart begins when you finish a game against a bot that you could have won, with no help. It leaves out games too big to solve.
memory-better-rules = Games of
memory-better-subject = Wins that your moves gave away in each game, luck aside. Lower is better.
memory-better-axis = Games played
memory-better-game = game { $game }: { $cost }
memory-better-games = games { $first } to { $last }: { $cost }
memory-flawless = In { $games } { $games ->
    [one] game
   *[other] games
}, your moves have given nothing away.
memory-play-more = Play { $games } more { $games ->
    [one] game
   *[other] games
}, and this will say whether you are getting better.
memory-improving = You are getting better.
memory-slipping = You have slipped lately.
memory-no-trend = No clear change yet.
memory-trend = Over your last { $games } games your moves gave away { $now } wins a game. Before that it was { $then }.

## The rest of the screen

memory-more = Your data
memory-paste-title = Paste a tally or an export
memory-pasted-text = Pasted text
memory-preview-text = Preview the text
memory-storage = Storage
memory-used = { $kilobytes } KB used
memory-shared-space = Other pages at this address share the space, and take { $kilobytes } KB of that.
memory-may-erase = Safari may erase it after a week away.
memory-persisted = The browser has agreed not to erase this to make room. Clearing its site data still would.
memory-not-persisted = The browser has not agreed to that, so export anything that took work.
memory-ask-to-persist = Ask the browser not to erase it
memory-credits = Credits
memory-credits-text = Femto is from NRICH. Fembot is after rbryan/fembot. The Learner is after Mikhail Golitsine’s player of 1998, and in Checkers after Arthur Samuel’s of 1959.
memory-download-page = Download this page
memory-download-page-note = One file, to play offline
# The number of the page's release, such as 0.4.0.
memory-version = Version { $version }

## Notices above every screen

memory-denied = This browser does not allow storage, so nothing is being saved. Export it before you close the page.
memory-full = Storage is full, so your latest play is not saved. Earlier data is safe. Export it before you close the page.
memory-nearly-full = Storage is nearly full. Export a copy, and then make room.
memory-export-due = This browser may erase your games and what the bots have learned. Export a copy.
memory-delete-oldest = Delete oldest games
memory-later = Later
memory-damaged = Some saved data is damaged. It has been left untouched, and the rest still works.
memory-too-new = Some saved data is from a newer release. It has been left untouched, and the rest still works.
memory-download-raw = Download raw data
memory-reset-unreadable = Reset unreadable data
