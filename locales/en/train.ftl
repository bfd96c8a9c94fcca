## Settings of a run. $unit is “game” or “lesson”.

train-length = { $unit ->
    [lesson] { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
   *[game] { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
}
train-against-random = Against Random
train-worst-case = Worst case
train-against = Against { $bot }
train-against-counter = Against a 3-move piece counter
train-rule-result = 1998 rule
train-rule-look-back = Look back
train-speed-moves = Move by move
train-speed-games = Game by game
train-speed-brisk = Brisk
train-speed-flat-out = Flat out
train-explored = It explored: a move at random
train-itself-inside = itself
train-new-teacher = Its teacher will be { $new }, in place of { $old }.

## What follows “learns by”

train-method-results = winning and losing
train-method-odds = copying the teacher’s odds
train-method-winners = copying winners’ moves
train-method-lookahead = looking ahead
train-method-weights = nudging its weights

## The label of a run lists the settings in which it differs from the others

train-label-blank = from blank
train-label-after = after { $length }
train-label-itself = with itself
train-label-teacher = with { $teacher }
train-label-look-back = look back
train-label-win = win { $reward }
train-label-loss = loss { $reward }
train-label-explore = explore { $percentage }%
train-label-first = going first
train-label-second = going second
train-label-seed = seed { $seed }
train-capital = { CAPITAL($words) }

## How a run ended, and what became of it

train-finished = Finished after { $length }.
train-stopped = Stopped after { $length }.
train-out-of-room = Storage has no room for more, so it stopped after { $length }.
train-failed = It could not go on, and stopped after { $length }.
train-left = You left the workshop, so { $student }’s { $game } run stopped after { $length }.
train-unchanged = Nothing has changed.
train-untouched = Your own { $student } is untouched.
train-replaced = Another tab has since replaced the network that it saved.
train-was-saved = What it had learned was saved.
train-saved = What it learned is saved.
train-unsaved = What it learned could not be stored, and only this tab has it.
train-dropped = The student was reset or replaced meanwhile, so this run was dropped.
train-reset = The student has since been reset or replaced.
train-refused = Another tab has changed its network meanwhile, so this run is not saved.

## What the workshop says

train-beat-promise = { $result }, if you follow the move that the table shows at each turn.
train-share-settings = It repeats these settings, from whatever the bots know when it is opened.
train-share-runs = It makes these very runs again, on any device.
train-undo = Undo the run of { $length }
train-redo = Redo the run of { $length }
train-title = { $student } learns { $game } from { $teacher }
train-title-itself = { $student } teaches itself { $game }
train-progress-runs = { $wanted ->
    [one] { $made } of { $wanted } run
   *[other] { $made } of { $wanted } runs
}
train-progress = { $done } of { $length }
train-already-unbeatable = { $student } is already unbeatable.
train-unbeatable = Unbeatable after { $length }!
train-other-runs = Making the other runs…
train-ready-frozen = Ready: { $rules }. { $student } is frozen, so this trains a copy.
train-ready = Ready: { $rules }.
train-done = Done
train-learning = { $student } is learning by { $method }…
train-paused = Paused.
train-result = { $result }.
train-seat-second = That holds in a game that you start, and not from the other seat.
train-seat-first = That holds in a game that it starts, and not from the other seat.
train-hopeless = From this seat even perfect play loses, so its worst case must stay at 0%.
train-chart-full = The chart holds { $most } runs: the next replaces the oldest.

## The chart

train-chart-sampled = { $games ->
    [one] Sampled: { $games } game a point
   *[other] Sampled: { $games } games a point
}
train-chart-exact = Exact scores
train-chart-told = How often it wins. { $lines }
train-chart-invitation = Its scores appear here as it learns.
train-chart-score = Score
train-chart-spread = { $seeds } seeds: { $lowest } to { $highest }
train-chart-unbeatable = { $unbeatable } of { $seeds } unbeatable
train-chart-remove = Remove { $run }
train-chart-point = { $score } at { $done }
train-chart-line = { $line }: { $points }.

## The controls

train-itself = Itself
train-memory-saved = Your own { $name }
train-memory-copy = A copy of yours
train-memory-blank = A blank { $name }
train-controls = How it learns
train-what-if = What if…
train-teacher = Teacher
train-memory = It trains
train-method = It learns by
train-step-move = Step a move
train-step-game = Step a game
train-speed = Speed
train-win = After a win
train-loss = After a loss
train-explores = Explores
train-rule = Rule
train-rule-result-note = Every move that it made shares the result.
train-rule-look-back-note = Last move first: a move is bad if it allows a good reply.
train-back = Back to the game
train-settings = Settings
train-go-back = Go back to that student
train-pause = Pause
train-resume = Resume
train-start = Start
train-stop = Stop
train-keep = Keep this { $student }
train-meter = Training
train-chart = How often it wins
train-one-seed = Show 1 seed
train-repeat = Repeat on { $seeds } seeds
train-download-runs = Download runs
train-download = Download
train-share-name = Share runs
train-share = Share
train-inside = Inside { $student }
train-challenge = Challenge { $student }
train-beat = Show me how to beat it

## Dialogs

train-replace = Replace your { $student }?
train-replace-why = Yours has learned from { $length } of { $rules }. This one takes its place, and Undo brings it back.
train-beat-title = How to beat it
train-share-title = Share these runs
train-goes-winning = Where it can win
train-goes-first = First
train-goes-second = Second
train-game = Game
train-student = Student
train-length-label = { $unit ->
    [lesson] Lessons
   *[game] Games
}
train-goes = It goes
train-settings-stop = New settings stop this run.
train-use = Use these
train-beat-pending = Working it out…
train-beat-none = Even the best play did not beat it, in { $tries } tries.

train-twin = Its twin
train-beat-try = Try it at the table
