# The review of a game. $is_you says whether the player called $name is the reader.

review-heading = Review:{ " " }
review-unfinished = Unfinished game
review-close = Close
review-thinking = Thinking…
review-could-have = What could have happened
review-stops = The game stops here.
review-why = Why?
review-happened = (this happened)
review-idea = { $name }.

## Stepping through it

review-back = Step back
review-forward = Step forward
review-show-me = Show me
review-what-happened = What happened
review-retry = Retry from here

## The graph

review-chances = { $is_you ->
    [yes] Your chances
   *[no] { $name }’s chances
}
review-estimated-chances = { $is_you ->
    [yes] Your chances (estimate)
   *[no] { $name }’s chances (estimate)
}
review-change = { $before } → { $after }
review-end = End
review-progress = Moves reviewed

## Mistakes

review-big-mistake = { $is_you ->
    [yes] Big mistake
   *[no] { $name }’s big mistake
}
review-small-mistake = { $is_you ->
    [yes] Small mistake
   *[no] { $name }’s small mistake
}
review-mistakes = Mistakes
review-none-found = The search found none.
review-none-made = There were none.
review-percentages = The percentages
review-causes = What moved the chances from an even 50%
