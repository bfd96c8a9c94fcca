## What a class notes about each game

femto-lab-rounds = Rounds
femto-lab-rounds-name = number of rounds
femto-lab-total = Winning total
femto-lab-total-name = winning total

femto-lab-decided-games = { $games ->
    [one] { $games } decided game
   *[other] { $games } decided games
}
femto-lab-download = Download hands

## The questions

femto-lab-hands = Hands
femto-lab-hands-question = How many hands are there?
femto-lab-hands-assumption = { $count } cards from { $pack }
femto-lab-rounds-question = How long do games last?
femto-lab-points = Points
femto-lab-points-question = What is a typical winning total?
femto-lab-card-axis = Score of the hands that hold it
femto-lab-card = Best card
femto-lab-card-question = Which card is best?
femto-lab-card-leads = Its hand leads first
femto-lab-card-wins = Wins most games
femto-lab-card-beats = Beats most cards
femto-lab-hand = Best hand
femto-lab-hand-question = Which hand is best?
femto-lab-hand-leads = The hand leads first
femto-lab-fair = Is the deal fair?
femto-lab-every-hand = Every hand
femto-lab-pick-axis = Score after this first pick
femto-lab-first = Going first
femto-lab-first-question = Is it better to go first?
femto-lab-first-leads = Both play perfectly. The first to pick also leads.
femto-lab-yes = Yes
femto-lab-no = No
femto-lab-draft = Picking hands in turn
femto-lab-lead = Leading face up

## Answers about cards

femto-lab-cards-alike = All alike
femto-lab-cards-top = The { $cards }
femto-lab-ring = The { $a } beats the { $b }, which beats the { $c }, which beats the { $a }: a ring, as in rock, paper, scissors.
femto-lab-no-ring = In this pack winning never goes round in a ring: the cards stand in a strict order.
femto-lab-beats-count = { $count ->
    [one] beats { $count } card
   *[other] beats { $count } cards
}
femto-lab-beats-rule = The higher card wins, unless it is more than double the other.
femto-lab-card-score = A card’s score is how often the hands that hold it win, a draw counting half.
femto-lab-scores = scores { $score }
femto-lab-beats-none = The { $best } wins no round at all.
femto-lab-beats-all = The { $best } beats every other card.
femto-lab-beats-strongest = { $count ->
    [one] So it wins against the next strongest card, the { $cards }.
   *[other] So it wins against the next strongest cards, the { $cards }.
}
femto-lab-beats-some = The { $best } beats the { $cards }.
femto-lab-no-difference = No difference
femto-lab-pick-any = Take any card, and score { $score }
femto-lab-pick = Take the { $cards }, and score { $score }
femto-lab-pick-why = Nobody deals: you take turns to pick a card. Each column is how often the first picker wins after taking that card, a draw counting half.
femto-lab-try-picking = Try picking first

## Answers about hands

femto-lab-leader-wins = Leader wins
femto-lab-draw = Draw
femto-lab-leader-loses = Leader loses
femto-lab-hands-why = There are { $ways } ways to deal { $half } cards in order, and each hand turns up in { $orders } orders. Divide, and you have “{ $size } choose { $half }”.
femto-lab-hands-count = { $count ->
    [one] { $count } hand
   *[other] { $count } hands
}
femto-lab-scores-alike = All { $score }
femto-lab-scores-range = { $lowest } to { $highest }
femto-lab-hand-score = A hand’s score is how often it wins, a draw counting half. Choose a hand to play it.
femto-lab-scores-level = { $ties ->
    [one] scores { $score }, level with { $ties } other hand
   *[other] scores { $score }, level with { $ties } other hands
}
femto-lab-hand-unbeatable = When { $player } holds it, it cannot be beaten: your only hope is a player who slips.
femto-lab-hand-counter-opening = When { $player } holds it, someone who knows its habits scores { $score } against it, and can open with the { $card }.
femto-lab-hand-counter = When { $player } holds it, someone who knows its habits scores { $score } against it.
femto-lab-try-hand = Try this hand
femto-lab-try-to-beat = Try to beat it
femto-lab-lopsided-why = In a lopsided deal, one side wins more than 2 games in 3.
femto-lab-lopsided = of deals are lopsided
femto-lab-your-way = Your way
femto-lab-even = Even
femto-lab-their-way = Their way
femto-lab-design = Can you design a fairer pack? Try it in Settings.
femto-lab-fairer = So this pack is fairer than the standard one.
femto-lab-as-fair = So this pack is just as fair as the standard one.
femto-lab-less-fair = So this pack is less fair than the standard one.
femto-lab-packs = This pack beside the standard one
femto-lab-packs-pack = Pack
femto-lab-packs-this = This
femto-lab-packs-standard = Standard
femto-lab-packs-lopsided = Lopsided deals
femto-lab-packs-rounds = Mean rounds
femto-lab-packs-draws = Draws
femto-lab-lead-caption = The leader wins { $won } of { $deals } deals
femto-lab-lead-why = One side shows its card first. With nothing hidden there is no luck after the deal, so each deal has a sure result.

## Answers about whole games

femto-lab-rounds-alike = Every game is that long.
femto-lab-rounds-range = A game has from { $shortest } to { $longest } rounds.
femto-lab-rounds-why = Each round takes one card from its winner’s hand, until a hand is empty.
femto-lab-rounds-mean = { $mean } rounds
femto-lab-on-average = on average
femto-lab-nobody-wins = Nobody wins
femto-lab-all-drawn = Every game is drawn.
femto-lab-some-drawn = That is the mean, leaving out the { $share } of games that are drawn.
femto-lab-none-drawn = That is the mean. No game is drawn.
femto-lab-points-mean = { $mean } points
femto-lab-equilibria = There is more than one perfect way to play (an equilibrium). All score the same, but their games can differ in length and in points.

## What follows “Working out”

femto-lab-doing-perfect-scores = every hand’s score with perfect play
femto-lab-doing-pick = the best first pick
femto-lab-doing-ties = how Perfect chooses between equal moves
femto-lab-doing-perfect-games = how Perfect’s games end
femto-lab-doing-endings-won = the endings that each card wins
femto-lab-doing-fembot-games = how Fembot’s games end
femto-lab-doing-counter = how to beat the best hand
femto-lab-doing-random-scores = every hand’s score with random play
femto-lab-doing-random-games = how random games end
femto-lab-doing-margins = the lead that each hand can guarantee
femto-lab-doing-endings = the number of ways that a game can end
femto-lab-doing-face-up = who wins with the cards face up
