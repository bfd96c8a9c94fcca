# The table.

# The game began from a position that somebody arranged.
play-custom-position = Custom
play-replies-hidden = The replies that it expects are hidden until the game ends.
play-resume = Resume
play-all-levels = all levels

## Marks on a board

play-guess-sealed = Guess
play-guess-right = ✓ Guessed { $number }
play-guess-wrong = ✗ Guessed { $number }
play-chosen = ✓ Chosen

## The header and the status line

play-already-counted = Already counted
play-practice = Practice
play-help-notice = With help, this game does not count.
# The person is being shown which moves teach the Learner most.
play-guided = Coached
play-no-mistake-left = It makes no mistake from here. Play any move.
play-guessed = { $name } guessed { $number }.
play-draw-declined = { $name } declined a draw.
play-first-game = First game { $mine }–{ $theirs }
play-guess-count = This game: guessed { $hits }/{ $tries }
# $action is a move, such as "Take 2".
play-to-punish = To teach it: { $action }.
play-to-beat = To beat it: { $action }.
play-opponent = Opponent: { $name }
play-record-at-all-levels = { $record }, at all levels
play-resume-name = Resume last game
play-why = Why?
play-names = Names
play-give-names = Give your names
play-puzzle = Puzzle

## Buttons

play-continue = Continue
play-review = Review
play-new-game = New game
play-other-seat = Take its seat
play-step-up = Next: { $name }
play-step-down = Easier: { $name }
play-settings = Settings
play-rules = Rules
play-hint = Hint
play-undo = Undo
play-resign = Resign
play-offer-draw = Offer draw
play-accept-draw = Accept draw
play-decline-draw = Decline

## The hint

play-hint-less = Less
play-hint-explain = Explain
play-hint-explanation = Explanation
play-close = Close

## The bot’s panel

play-frozen = Frozen
play-brain = Brain
play-hide-secret = Hide secret
play-show-secret = Its secret
# Begins a game in which the moves that teach the Learner most are lit.
play-coach = Coach it
# Sends the Learner to play games without you. Keep it to one short word.
play-practise = Practise
play-freeze = Freeze: play without learning
play-reasons-lost = Its reasons for this move were not kept.
play-inside = Inside { $name }
play-its-move = { $is_inspected ->
    [yes] Its move { $number }: { $action }, shown
   *[no] Its move { $number }: { $action }
}

## The ladder

# It follows an opponent’s name.
play-ladder-current = , at the table.
play-ladder-beaten = Beaten.
play-ladder = Opponents, hardest first
# About the bot that you raise. $name is another bot.
play-ladder-matches = It is at least as strong as { $name }.
# Above buttons such as "8 pieces".
play-ladder-odds = Too hard? Let { $name } start with only:
play-ladder-next = Next
play-ladder-by-link = Friend by link

## Dialogs

play-choose-opponent = Choose an opponent
play-how-to-play = How to play
play-link-with-deal = It gives the same rules, deal, opponent and dice.
play-link-without-deal = It gives the same rules, opponent and dice.
play-anyway = Play it anyway
play-your-names = Your names
play-copy-link = Copy link
play-this-game = This game
play-next-game = The next game
play-sound = Sound
play-name-1 = Player 1’s name
play-name-2 = Player 2’s name
play-use-names = Use these names
play-begin = Begin
play-same-names = The two names are the same. Add an initial to tell them apart.

## The Learner practises while you watch. $stage is a stage's name, such as "Crawling".

play-practice-expert = Against an expert
play-practice-bot = Against { $name }
play-practice-itself = Against itself
play-practice-play = Play against it
play-practice-hurry = Hurry
play-practice-stop = Stop
play-practice-dropped = Stopped: it was changed in another tab
play-practice-game = Game { $number }
play-practice-grew = { $games ->
    [one] After { $games } game: { $stage }!
   *[other] After { $games } games: { $stage }!
}
play-practice-stalled = { $games ->
    [one] After { $games } game: only { $stage }
   *[other] After { $games } games: only { $stage }
}
