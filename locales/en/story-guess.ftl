# The story's third chapter. A scene has room for about 24 words of caption. A note and a question are for a teacher.
# A pile is “good” if whoever leaves it can win.

story-guess-title = A guess
story-guess-widen = Try { $piles } piles
# Over a chart: the piles that it learned from, and then the others.
story-guess-seen-score = Small piles: { $right } of { $piles } right
story-guess-unseen-score = Never seen: { $right } of { $piles } right

story-guess-table = Its tallies are a table, with one number for each pile. Up means good to leave. What about bigger piles?
story-guess-table-lost = It has no idea, though the pattern just goes on. A table knows only the piles that it has seen.
story-guess-table-note = A table cannot carry a lesson from one pile to another. A question mark is a tally of 0, and a cross is a wrong one.
story-guess-table-question = You know whether 40 is a good pile to leave. How?

story-guess-lamps = This new bot sees a pile as lamps. The star is always lit. Tap the lamps that add up to { $pile }.
story-guess-sum = Each lamp has a weight. The lit weights add up to its guess. But { $pile } is bad to leave, so the guess should be negative.
story-guess-correct = Correct it
story-guess-corrected = The lit lamps’ weights went down. Now tap the lamps for { $pile }, a pile that it has never seen.
story-guess-shared = It guesses that { $pile } is bad too, because it shares lamps with { $taught }. This is a neuron: one lesson helps with many piles.
story-guess-pile = Pile: { $pile }
story-guess-its-guess = Guess
story-guess-lamp = Lamp { $lamp }
story-guess-lamp-weight = { $is_always_lit ->
    [yes] The lamp that is always lit has the weight { $weight }.
   *[no] Lamp { $lamp } has the weight { $weight }.
}
story-guess-lamps-note = The lamps are the pile in binary. The star is always lit, and its weight is called the bias.
story-guess-lamps-question = Which good pile did that correction make it wrong about?

story-guess-neuron = With two more lamps, the neuron has eight weights. Let it play itself from { $pile } matches, correcting them after each game.
story-guess-play = Let it play
story-guess-playing = It plays against itself. After each game, it corrects its weights a little.
story-guess-neuron-trained = After { $games } games, the weights of lamps 1 and 2 have sunk. Rightly: every pile that lights either is bad.
story-guess-neuron-tested = It gets { $right } piles right that it never saw! A table remembers each pile. A neuron learns a pattern.
story-guess-neuron-note = A multiple of 4 is a number with lamps 1 and 2 dark. Being right about new cases is called generalising.
story-guess-neuron-question = The weights of lamps 32 and 64 are still 0. Why?

story-guess-new-rule = A new rule: take only 1 or 2. Now the good piles are 0, 3, 6, 9… Can one neuron learn that?
story-guess-too-simple = No. One sum of weights cannot make this pattern. But several neurons can each learn a part, and one more can combine them.
story-guess-add-layer = Add a layer
story-guess-network = { $is_right ->
    [yes] Neurons that feed other neurons are a network. After { $games } games, it has learned what one neuron could not.
   *[no] Neurons that feed other neurons are a network. This one was unlucky: after { $games } games, it still makes mistakes.
}
story-guess-network-tested = It gets { $wrong } new { $wrong ->
    [one] pile
   *[other] piles
} wrong. A network can learn harder patterns, but a guess is still only a guess.
story-guess-layer = The lamps feed a layer of { $neurons } neurons, and those feed one more.
story-guess-network-note = 0 and 3 are good, and 1 and 2 are bad. No weights for lamps 1 and 2 can give that: it is the XOR problem.
story-guess-network-question = It was right in training. How would you find out whether to trust it?
