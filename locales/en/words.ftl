# Numbers and lists, wherever they stand. The browser writes the digits, the dates, and the "and" or "or" of a list.

words-percent = { $number }%
words-percent-under = <{ $number }%
words-percent-over = >{ $number }%
words-plus = +{ $number }
words-minus = −{ $number }
words-between-sentences = { " " }
words-between-items = { ", " }

## Choosing a language

words-language = Language
# It is shown in every language but English. Say which language this is.
words-translated = An AI model made this translation. No native speaker has checked it.
