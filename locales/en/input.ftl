# Why a link, a number, a date or a table cannot be read. $text is what the person gave.

## Links. "It" is the link.

input-unknown-page = There is no page called “{ $text }”.
input-unknown-setting = There is no setting “{ $text }” here.
input-repeated-setting = The setting “{ $text }” is given twice.
input-too-many-settings = There are more than { $most } settings.
input-wrong-setting = The setting “{ $key }” is wrong. { $cause }
input-link-cut-short = It has been cut short. Ask for it again, or copy the whole of it.
input-link-damaged = It has been mistyped, or changed on its way. Ask for it again.
input-link-too-long = It is far longer than any game’s link.
input-link-newer = It is from a newer release of this page. Reload the page, or get the newer one.
input-link-no-game = There is no game’s link in that. One has “#/game/” in it.
input-link-illegal-move = Its move { $number } is against the rules.
input-not-one-of = “{ $text }” is not one of: { $choices }.

## Numbers

input-number-missing = A number is missing.
input-not-a-number = “{ $text }” is not a number.
input-undecoded = “{ $text }” has a character that could not be decoded. Save the file as UTF-8.
input-not-whole = “{ $text }” is not a whole number.
input-ambiguous = “{ $text }” could be thousands or a decimal. Write it with digits only.
input-rounded = “{ $text }” may have been rounded. Write it with digits only.
input-too-big = “{ $text }” is too big.
input-not-in-range = “{ $text }” is not a whole number in the allowed range.

## Dates

input-not-a-date = “{ $text }” is not a date: write it as year-month-day, like 2026-12-25.
input-year = A year is 1 to 9999, not { $year }.
input-month = A month is 1 to 12, not { $month }.
input-day =
    { $month ->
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
    } { $year } has days 1 to { $last }, and no day { $day }.

## Tables

input-unclosed-quote = Line { $line }: A quote is never closed.

## Packs, hands and piles

input-not-a-card = “{ $text }” is not a card: cards are whole numbers from 1 to 99.
input-repeated-card = The card { $card } is repeated: every card must be different.
input-pack-size = A pack needs an even number of cards, from 4 to 12, and this has { $cards }.
input-not-in-pack = The card { $card } is not in the pack.
input-hand-size = A hand needs { $needed } cards, and this has { $found }.
input-pile = A pile has 2 to 100 matches, not { $matches }.
input-take = The largest take is 2 to 9 matches, not { $matches }.
