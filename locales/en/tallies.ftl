# Why a file of the Learner’s tallies cannot be read. Names of columns in quotes are never translated.

tallies-ends-with-separator = It looks cut short: it ends with a separator, not a number.
tallies-list-or-table = It could be one list, or two columns or rows that begin with the matches left. Put the list on one line, or add a header row “matches_left,tally”.
tallies-pair = “{ $pair }” could be one number or two. Use one kind of separator, or a header row “matches_left,tally”.
tallies-spaced-number = “{ $number }” could be one number or two. Write it with no space, or use commas.
tallies-wrong-item = It has no “matches_left” and “tally” header, so it was read as a list. Item { $number }: { $cause }
tallies-wrong-declaration = It declares { $length } { $length ->
        [one] number
       *[other] numbers
    }, and then lists { $found }.
tallies-unclosed = It is cut short: the “{ $open }” at its start is never closed.
tallies-length-is-pile = The list’s length is the pile.
tallies-no-rows = It has no rows below its header.
tallies-column-twice = Its header has two “{ $column }” columns.
tallies-rules-differ = its pile, take, last or games differs from line { $first_line }.
tallies-row-twice = there is already a row for { $left } { $left ->
        [one] match
       *[other] matches
    } left.
tallies-out-of-range = “matches_left” must be 0 to { $most }, not { $left }.
tallies-missing-row = It has no row for { $left } { $left ->
        [one] match
       *[other] matches
    } left, and a pile of { $pile } needs 0 to { $most }.
tallies-too-many-cells = It has { $found } cells and the header has { $width }. A decimal comma needs quotes.
tallies-in-column = in “{ $column }”: { $cause }
tallies-on-line = Line { $line }: { $cause }
tallies-card-not-in-pack = A card is not in the pack.
tallies-card-in-both = A card is in both hands.
tallies-hand-too-large = A hand holds more than half the pack.
tallies-lead-too-large = The lead is more than the kept cards add up to.
tallies-card-not-held = A card on the table is not from its player's hand.
tallies-position-form = A position reads like “3 7 v 4 5 8 lead -2 play 7”.
