# Random, Fembot, Minimax and Perfect. A bot remarks on an undercut, a dud or a comeback: “your” is the person’s, and “own” is its own.

bots-random-line = Shuts its eyes and picks anything.
bots-random-your-undercut = Is that allowed?
bots-random-own-undercut = Oh! Was that good?
bots-random-your-dud = For me? How kind!
bots-random-own-dud = Yours. No reason.
bots-random-your-comeback = Wait, wasn’t I winning?
bots-random-own-comeback = How did that happen?
bots-minimax-line = Plans for the worst.
bots-minimax-your-undercut = Just as I feared.
bots-minimax-own-undercut = That was suspiciously easy.
bots-minimax-your-dud = I knew it.
bots-minimax-own-dud = Better you than me.
bots-minimax-your-comeback = Never trust a lead.
bots-minimax-own-comeback = What’s the catch?
bots-perfect-line = Has solved the game.
bots-perfect-your-undercut = I allowed for that.
bots-perfect-own-undercut = Small humbles great.
bots-perfect-your-dud = A wise gift.
bots-perfect-own-dud = Beware of gifts.
bots-perfect-your-comeback = Well played. Truly.
bots-perfect-own-comeback = Leads are only numbers.
bots-fembot-line = Counts every ending.
bots-fembot-your-undercut = Not my favourite ending.
bots-fembot-own-undercut = I counted on that.
bots-fembot-your-dud = This hardly counts.
bots-fembot-own-dud = A present!
bots-fembot-your-comeback = I demand a recount.
bots-fembot-own-comeback = Count again!
bots-even-odds = Even odds
bots-its-odds = Its odds
bots-perfect-matrix = Its chances after each move (the payoff matrix):
bots-fembot-credit = After rbryan/fembot, 2016
bots-fembot-endings = Endings that it wins
bots-minimax-lead = Its lead, at worst
bots-minimax-result = Its result, at worst
bots-minimax-loss = loss
bots-minimax-draw = draw
bots-minimax-win = win
bots-minimax-search = It visited { $visited } { $visited ->
        [one] position
       *[other] positions
    } and skipped { $skipped } { $skipped ->
        [one] branch
       *[other] branches
    } (alpha-beta pruning).
