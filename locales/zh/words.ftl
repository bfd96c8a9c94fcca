words-percent = { $number }%
words-percent-under = <{ $number }%
words-percent-over = >{ $number }%
words-plus = +{ $number }
words-minus = −{ $number }
# Full-width punctuation brings its own space.
words-between-sentences = { "" }
words-between-items = 、

words-language = 语言
words-translated = 简体中文版由AI模型翻译，未经母语者校对。
