# The story's chapter about Femto. A scene has room for 40 words in all, so keep each caption short.

story-femto-title = Count everything
story-femto-again = Try again

## A first game. The card to play is lit up, and the table itself states the rules.

story-femto-play = { $rounds ->
        [0] Now Femto: you and Fembot play at once. Play the lit card.
        [1] The game ends when a hand is empty. Play the lit card.
       *[other] Play the lit card.
    }
story-femto-sacrifice = Play the lit card. It will lose this round, on purpose.
story-femto-your-round = { $is_double ->
        [yes] The { $losing } is more than double, so your { $winning } wins!
       *[no] Your { $winning } is higher, so it wins.
    }
story-femto-keep-lower = This time keep the { $kept }: the plan needs Fembot to have the { $given }.
story-femto-its-round = { $is_double ->
        [yes] Too big! Your { $losing } is more than double, so Fembot’s { $winning } wins.
       *[no] Fembot’s { $winning } is higher, so it wins this round.
    }
story-femto-off-plan = You left the lit plan, and cannot beat Fembot now. Play on, or try again.
# The result is such as “You win 16–6”.
story-femto-won = { $result }! But Fembot has never trained. How does it choose a card?
story-femto-not-won = { $result }. The lit cards always beat Fembot.
story-femto-game-note = Both hands are in full view, but both cards are played at once. The higher card wins, unless it is more than double. The lit cards are the best reply to Fembot, and always win this deal.
story-femto-game-question = Is the 10 the best card? Which cards beat it?

## Fembot's tree. An ending is one way that the game can go, from now to its end.

story-femto-endings = Late in a game, Fembot has two cards. Tap each one, to see every way that the game can end.
story-femto-one-card = After the { $card }, the game has { $endings } endings. Fembot wins { $wins } of them. Now tap the other card.
story-femto-counted = The { $card } wins more, so Fembot plays it. At the start of a game, it counts { $endings } endings. It never learns. It only counts.
story-femto-open-card = Count the endings after the { $card }
story-femto-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
story-femto-endings-note = Each line is one way that the game can go on. A bar goes up where Fembot wins, and down where it loses. Fembot needs no training, because the game is small enough to count. But it counts your worst moves as often as your best.
story-femto-endings-question = Is the card with the most winning endings always the best card?

## The same plan, again and again

story-femto-plan = The lit cards were a plan that beats Fembot. Will the same plan work again and again?
story-femto-repeat = Repeat the plan
story-femto-predictable = Fembot plays the same cards every time, so it loses every time. Here is a stronger bot: Perfect.
story-femto-try-perfect = Try it on Perfect
story-femto-perfect = The same deal and the same plan, against Perfect.
story-femto-unpredictable = { $is_lucky ->
    [yes] You were lucky! Perfect mixes its cards by chance, so in the long run no plan wins much more than half.
   *[no] Perfect mixes its cards by chance, so in the long run no plan wins much more than half. To be safe, be unpredictable.
}
story-femto-its-cards = { $name }’s cards
story-femto-you-won = You won { $wins }
story-femto-rematches-note = Each row is one game, and shows the cards that the bot played. Perfect also works through the whole game, but it expects your best reply, and mixes its cards in exactly the right shares. On this deal no plan scores much more than half against it.
story-femto-rematches-question = How would you play rock, paper, scissors against someone who knows your plan?
