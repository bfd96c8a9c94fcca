# Numbers, lists and dates, wherever they stand.

words-percent = { $number }%
words-percent-under = <{ $number }%
words-percent-over = >{ $number }%
words-plus = +{ $number }
words-minus = −{ $number }
words-between-sentences = { " " }
words-between-items = { ", " }
words-and = { $others } and { $last }
words-or = { $others } or { $last }
words-date =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
words-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
