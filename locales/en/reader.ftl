# Reader, who speaks to the person as “I”.

reader-line = Learns your habits.
reader-your-undercut = Noted.
reader-own-undercut = Big cards are tempting.
reader-your-dud = How revealing.
reader-own-dud = Now what?
reader-your-comeback = A twist!
reader-own-comeback = A surprise ending!
reader-reads = It reads your finished games against bots, apart from those with help.
reader-no-games = No finished games to read yet
reader-guesses = I guess your move
reader-trust = Trust in its read
reader-no-habit = No clear habit in { $games } { $games ->
        [one] game
       *[other] games
    }
reader-slips = You slip at { $position }
reader-nothing-to-go-on = I have nothing to go on, so I play as Perfect does.
reader-free-trust = Trusting my read is free here: even if you fool me, I do as well as Perfect is sure to.
reader-sure-win = I can force a win.
reader-stake-nothing = nothing
reader-stake-tiny = less than 0.01 of a game
reader-stake-whole = a whole game
reader-too-little = I can spare { $purse }: too little to bet here, so I play as Perfect does.
reader-risk = If you fool me, it costs me at most { $risk }. I can spare { $purse }, and your mistakes add to that.
reader-slipped-there = I left you { $position }: you slipped there { $slips } { $slips ->
        [one] time
       *[other] times
    } in { $visits }.
reader-best-answer = I expected { $expected }: no better answer than { $answer }.
reader-mixes = I expected { $expected }, but I mix my moves.
reader-dared-not = I expected { $expected }, but dared not bet.
reader-stake = { $share } of a game
reader-play-highest = You play your highest card
reader-play-lowest = You play your lowest card
reader-play-beats-most = You play the card that beats most of mine
reader-play-counters = You play a card that beats my strongest
reader-play-average = You play the card that does best on average
reader-play-safety = You play your safest card
reader-play-perfect = You play Perfect's favourite card
reader-play-fembot = You play the card that Fembot would
reader-keep-highest = You keep the bigger card
reader-keep-lowest = You keep the smaller card
reader-keep-played-by-me = You keep the card that you played
reader-keep-played-by-them = You keep the card that I played
reader-keep-safety = You keep the card that gives you the best chances
reader-keep-perfect = You keep the card that Perfect would
reader-keep-fembot = You keep the card that Fembot would
reader-pick-highest = You pick the highest card left
reader-pick-lowest = You pick the lowest card left
reader-pick-safety = You pick the card that gives you the best chances
reader-take-most = You take as many as you can
reader-take-fewest = You take just one match
reader-take-leaves-even = You leave an even number
reader-take-leaves-odd = You leave an odd number
reader-take-wins = You find the winning move when there is one
reader-pile = { $left } { $left ->
        [one] match
       *[other] matches
    }
