# The story's first chapter. A scene has room for about 24 words of caption. A note and a question are for a teacher.

story-baby-title = A baby
story-baby-again = Play again

story-baby-meet = This baby bot knows only the rules, but it can learn. Take 1, 2 or 3 matches. Can you beat it?
story-baby-met = { $has_won ->
    [yes] It took the last match, so it won. That was luck: it chose each move by chance.
   *[no] You won! It had no plan: it chose each move by chance. Now watch it learn.
}
story-baby-meet-note = The bot chooses evenly among the moves that the rules allow. Let a pupil play it.
story-baby-meet-question = What could it remember, to do better next time?

# $piles is a list such as “6 and 2”.
story-baby-tallies = Its memory is eight numbers, called tallies: one for each size of pile that it can leave. In its first game, it left { $piles }.
story-baby-learn = Let it learn
story-baby-learned = { $has_won ->
    [yes] Each pile that it left gets +1. A loss would give −1. From now on, it moves to the highest tally.
   *[no] Each pile that it left gets −1. A win would give +1. From now on, it moves to the highest tally.
}
story-baby-tallies-note = This is the whole rule, and it is called reinforcement learning. Every move of a game shares the reward, good or bad.
story-baby-tallies-question = Can a good move get −1?

story-baby-raise = Now raise it. Play the lit move: that teaches it most. After each game, watch its tallies.
story-baby-raise-another = That baby was lucky: one game taught it everything. Raise a new one. Play the lit move, and watch its tallies.
story-baby-growing = { $has_won ->
    [yes] It won, so it will trust those piles more.
   *[no] It lost, so it will avoid those piles.
} It now takes { $strength } of its chances to win.
story-baby-raised = Unbeatable, after { $games } { $games ->
    [one] game
   *[other] games
}! With only +1 and −1, it has ruled out every bad move.
story-baby-raise-note = The lit move leads to a pile that it still gets wrong. The percentage is how often it would turn a winning pile into a win.
story-baby-raise-question = Where is its skill stored?

story-baby-try = It is grown up now. Try to beat it. The gold frame shows the tally that it picks.
story-baby-tried = Nobody can. Whatever you take, it leaves you 4. Then it takes the rest.
story-baby-try-note = From 8, whoever moves second can always win. Let the class try all three first moves.
story-baby-try-question = Why can you never win from 4?

story-baby-secret = In 1998, Mikhail Golitsine raised this bot on 20 matches. Look at its tallies. Which piles does it like to leave?
# A button: 0, 4, 8…
story-baby-multiples = 0, { $first }, { $second }…
story-baby-secret-told = { $is_right ->
    [yes] Yes: { $piles }. That is the secret of the game, and it found it only by playing.
   *[no] No, look again: { $piles }. That is the secret of the game, and it found it only by playing.
}
story-baby-secret-note = These are the tallies that he printed after 24 games. The bot knows nothing about fours: the pattern is one that we see.
story-baby-secret-question = Does it understand the game?
