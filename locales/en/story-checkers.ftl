# The story's chapters about Checkers. A scene has room for 40 words in all, so keep each caption short.

story-checkers-too-big = Too big to count
story-checkers-the-loop = The loop

## Zooming out. A position is one way that a game can stand.

story-checkers-matchbox = Imagine one small square for each position that a game can have. { $game } fits on a matchbox.
story-checkers-carpet = { $game }’s positions cover a carpet. Fembot can still count them all. What about Checkers?
story-checkers-earth = Cover the whole Earth with squares, even the seas. That is only { $share } of Checkers.
story-checkers-earths = Checkers covers { $earths } Earths. No table can hold that, and Fembot cannot count it. A bot has to guess.
story-checkers-zoom-out = Zoom out
story-checkers-the-earth = The Earth
story-checkers-zoom-note = Each square is one centimetre wide. Checkers has about 5 × 10²⁰ positions. A computer that filled in a billion each second would need 16,000 years.
story-checkers-zoom-question = If you cannot see to the end of a game, how do you tell who is winning?

## A tree that grows. The first moves are called A, B and C.

story-checkers-one-ahead = Which move is best for Black? A bot looks ahead, and counts the pieces. One move ahead, nobody leads.
story-checkers-two-ahead = A bot always expects the best reply. Two moves ahead, { $shot } looks bad: White must jump a piece, and takes it.
story-checkers-three-ahead = Three moves ahead, { $shot } takes two for one! Checkers is too big to count, so bots guess. Looking ahead makes guesses better.
story-checkers-look-further = Look further
story-checkers-lead = Black’s lead
story-checkers-tree-note = In Checkers a player who can jump must jump. Each bar counts the pieces at the end of one line. A move’s number is what Black gets if both sides choose their best. This is called minimax.
story-checkers-tree-question = Why not look 50 moves ahead? About how many lines would that be?

## What a king is worth

story-checkers-king = A piece that crosses the board becomes a king, and can also move backwards. Bet: a king is worth how many pieces?
story-checkers-king-learning = A new baby plays itself. Where looking ahead shows that a guess was wrong, it corrects its weights.
story-checkers-king-found = { $is_nearest ->
        [yes] Good bet! It says that a king is worth { $worth } pieces. Nobody told it: it learned by looking ahead.
       *[no] You bet { $bet }. It says that a king is worth { $worth } pieces. Nobody told it: it learned by looking ahead.
    }
story-checkers-games = { $games } { $games ->
        [one] game
       *[other] games
    }
story-checkers-piece = Piece
story-checkers-king-label = King
story-checkers-others = Other weights
story-checkers-king-note = Its guess is one neuron, like the one with the lamps. It is told what to count, but not what is good. Arthur Samuel’s program learned like this in 1959. The answer differs a little from one class to the next.
story-checkers-king-question = Every weight began at 0. Where did the first true thing that it learned come from?

## The loop. Its three steps are also the buttons.

story-checkers-guess = Guess
story-checkers-look-ahead = Look ahead
story-checkers-learn = Learn
story-checkers-first-guess = Meet Zero, a network that guesses Black’s chance to win. Its weights start random, so its first guess, { $guess }, means nothing.
story-checkers-foreseen = Looking ahead reaches the end, where the rules say who wins: Black gives one piece, and takes both.
story-checkers-nudged = So Zero nudges the network’s weights towards what it found. It is its own teacher.
story-checkers-better-guess = Now it guesses { $guess }, without looking. Each turn of this loop makes its guesses better.
story-checkers-loop-note = This is a small new network, learning one position. Better guesses make looking ahead better, and that teaches even better guesses. At first, looking ahead helps only near the end of a game, where the rules say who wins. What is learned there then helps earlier in the game. AlphaZero uses this loop, with another kind of search.
story-checkers-loop-question = How can a program teach itself something that it does not know?

## Zero's training

story-checkers-training = Zero began with only the rules, and lost every test game. Drag the slider to replay its training.
story-checkers-training-on = Zero plays only itself: guess, look ahead, learn, again and again. Drag to the end.
story-checkers-trained = Nobody taught Zero. It got its skill by playing itself { $games } times, and learning from its own looking ahead.
story-checkers-slider = Zero’s training
story-checkers-own-games = { $games } { $games ->
        [one] game
       *[other] games
    } against itself
# A percentage follows each.
story-checkers-weak-bot = Test against a weak bot
story-checkers-good-bot = Test against a good bot
story-checkers-training-note = This is the real log of Zero’s training. Each step is one round, and later rounds have more games. After each round it played test games against Minimax 1 and Minimax 3, and learned nothing from them. Its rules and its search were programmed, but none of its weights.
story-checkers-training-question = Why does the line wobble? Why does it rise more slowly near the end?

## A game against Zero

story-checkers-odds = Now play Zero. It is very hard to beat. You have 12 pieces. How many may Zero have?
story-checkers-your-move = You are Black. Tap a piece, then a square. If you can jump, you must.
story-checkers-play-on = For each move, Zero looks ahead and its network guesses. Play on, or press Next.
# The result is such as “You win”.
story-checkers-result = { $result }. Zero learned all of its guesses from its own games.
story-checkers-new-game = New game
story-checkers-searched = Positions seen: { $positions }
story-checkers-chance = Zero’s chance: { $chance }
story-checkers-zero-note = Let the class vote on each move. Zero learns nothing in this game: its training is over. With four pieces or fewer on the board it uses a table, because those endings are few enough to count.
story-checkers-zero-question = Zero’s chance can jump before a piece is taken. What has it seen?
