# What the page must know of a language before it unpacks it. Keep each message on one line, with no choices.

# Its own name for itself.
language-name = English
# ltr or rtl.
language-direction = ltr
# The tag that the browser writes numbers and lists by. The digits are 0 to 9 in every language, as on the cards.
language-formats = en-GB
# The page in one sentence, which a browser may show with a bookmark.
language-description = Play Femto, Matchsticks and Checkers against several kinds of AI, and see how each one thinks.
