## Kinds of play that an answer can assume

lab-play-random = Random
lab-play-fembot = Fembot
lab-play-perfect = Perfect

## The arena

lab-arena-no-contest = No contest
lab-arena-too-large = The game is too large
lab-arena-too-large-why = Most of the bots cannot work out a game this large. Choose a smaller one in Settings.
lab-arena = Arena
lab-arena-question = Which bot is hardest to beat?
lab-arena-assumption = As trained on this device
lab-arena-doing-match = { $bot } against { $opponent }
lab-arena-doing-worst-case = { $bot }’s worst case
lab-arena-bot = Bot
lab-arena-worst-case = Worst case
lab-arena-caption = { $score } at worst
lab-arena-why = Each row shows how often that bot beats each column, over every start and both seats, a draw counting half. Its worst case is against someone who knows its every habit.

## Charts and samples

lab-doing-sample = some games to sample
lab-sample = { $name }, { $games }
lab-exact = Exact
lab-range = { $first }–{ $last }
lab-axis = { CAPITAL($quantity) }
lab-hands-scored = { $sample }: won/played
lab-hands-met = { $met ->
    [one] { $sample }: { $met } different hand
   *[other] { $sample }: { $met } different hands
}
lab-guess-too-long = A guess can have { $most } characters at most. The rest was left out.
lab-sample-journal = This device
lab-sample-simulated = Simulated { $play }
lab-column-exact = exact { $value }
lab-column-sample = sample { $value }
lab-column = { $label }: { $values }
lab-legend = <bdi>{ $series }</bdi>: mean <b>{ $mean }</b>
lab-between-columns = ;{ " " }
lab-order-best = Best first
lab-order-worst = Worst first
lab-order-played = Most played
lab-order-cards = By their cards
lab-order = Order
lab-hands = Hands
lab-hands-all = Show all { $count } hands
lab-hands-won = { $won }/{ $played }
lab-beats-itself = the same card
lab-wins = wins
lab-loses = loses
lab-beats = Who beats whom
lab-beats-card = Card
lab-beats-higher = ● higher
lab-beats-lower = ★ less than half
lab-beats-ring = { $a } beats { $b }, { $b } beats { $c }, and { $c } beats { $a }

## A question

lab-tap = Tap your guess
lab-play = Both play like
lab-guessed = You guessed: <bdi>{ $guess }</bdi>
lab-hide-answer = Hide the answer
lab-hide = Hide
lab-next = Next
lab-guess = Make your guess
lab-reveal-question = Reveal: { $question }
lab-reveal = Reveal
lab-awaited = Working it out…
lab-abandoned = The solving stopped before it got this far.
lab-fraction-over = over
lab-why = Why?

## Around the questions

lab-download-results = Download results
lab-download-arena = Download arena
lab-settings = Settings
lab-game = Game
lab-solve = Solve
lab-questions = Questions
lab-revealed = revealed
lab-show-all = Show all
lab-one-at-a-time = One at a time
lab-hide-all = Hide all
lab-reveal-all = Reveal all
lab-copy-link = Copy link
lab-solving-rules = Solving { $rules }…
lab-solved = Solved exactly: { $rules }.
lab-cancelled = Cancelled. The answers so far are kept.
lab-doing = Working out { $doing }
lab-solving = Solving
lab-cancel = Cancel
lab-resume = Carry on solving
lab-share = Share with the class
lab-share-promise = It opens the lab with these rules.
lab-perfect-play = Both play perfectly
