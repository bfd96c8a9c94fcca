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
