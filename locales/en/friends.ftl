# Games that travel between devices.

## A shared game

friends-share = Share
friends-share-challenge = Challenge a friend
friends-share-challenge-promise = They can try the same deal, and see your game.
friends-share-game = Share this game
friends-share-game-promise = They can see the game, and try its start against a bot.
friends-share-answer-button = Send yours
friends-share-answer = Send your result
friends-share-answer-promise = In the browser where they played, it shows both results.
friends-add-to-address = Add the link to the end of the page’s address.
friends-against-a-bot = You can try the same start against { $bot }.
friends-challenges = Challenges
friends-challenge-title = { $game } against { $bot }
friends-challenge-results = You: { $mine }. Friend: { $theirs }.

## A game by link

friends-seen-before = You have seen your friend’s card already, so the card that you played then stands.
friends-promise-hidden = Your friend moves, and sends a link back. Your card is hidden on trust: a second browser would show it to them.
friends-resign-question = Resign?
friends-resign-winner = { $name } wins the game.
friends-opened-before = You have opened this link already.
friends-old-link = That is an old link. Here is the game as it is now.
friends-own-link = That is your own link. Send it to your friend.
friends-changed-link = That link changes earlier moves, so it was not used. Here is the game as you had it.
friends-moved-for-me = That link has moves of yours that were not made on this device. To accept them, discard this game under Friends, and open the link again.
friends-stage-mine = Your turn
friends-stage-to-send = Not sent yet
friends-stage-theirs = Their turn
friends-stage-finished = Finished
friends-move-hidden = Your move is hidden.
friends-ready = { $name } is ready.
friends-they-start = { $name } goes first.
friends-now-send = Now send your move.
# $action is a move, such as "Play 7".
friends-now-send-hidden = { $action }, face down. Now send it.
friends-waiting = Open { $name }’s link when it comes.

## A challenge. $totals is empty in a game that has no points, and otherwise the next message.

friends-totals = { " " }{ $mine }–{ $theirs }
friends-result = { $outcome ->
    [won] Won{ $totals }
    [lost] Lost{ $totals }
    [drew] Drew{ $totals }
   *[stopped] Stopped{ $totals }
}
friends-headline = { $outcome ->
    [won] Your friend won{ $totals } against { $bot }
    [lost] Your friend lost{ $totals } against { $bot }
   *[drew] Your friend drew{ $totals } against { $bot }
}
friends-my-headline = { $outcome ->
    [won] You won{ $totals } against { $bot }
    [lost] You lost{ $totals } against { $bot }
   *[drew] You drew{ $totals } against { $bot }
}
friends-headline-with-help = { $headline }, with help
friends-headline-sentence = { $headline }.
friends-unfinished = An unfinished game
friends-bot-learns = { $bot } learns on each device, so yours may play differently.
friends-both-results = Both results
friends-did-better = did better
friends-with-help = with help
friends-play-deal = Play this deal
friends-your-try = Your turn to try.

## The screen of a game by link

friends-games = Your games by link
friends-replay = Replay
friends-my-name = Your name
friends-send = Send
friends-send-again = Send again
friends-draw-offered = Draw offered
friends-send-title = Send this link
friends-promise-ending = It shows your friend how the game ended.
friends-promise-first = Your friend moves, and sends a link back. You play on trust, as at a table.
friends-promise = Your friend moves, and sends a link back.
friends-name-question = What should friends call you?
friends-save-name = Save
friends-no-such-game = This browser does not have that game. Open your friend’s latest link, or see <a>your games by link</a>

## The list

friends-game-title = { $game } with { $name }
friends-discard = Discard { $title }
friends-discarded = Discarded. <a>Undo it in Memory</a>
friends-begin = Play a friend by link
friends-how = Move, send the link, and open the one that comes back.
friends-paste-title = Been sent a link?
friends-paste = Paste it here
friends-open = Open
