## Why a file cannot be imported. Each follows “That cannot be imported.”

import-empty = It is empty.
import-too-large = A file can be { $mebibytes } MiB at most.
import-raw-too-large = A download of raw data can be { $mebibytes } MiB at most.
import-table-too-large = It is not our JSON, and a CSV file or a list can be { $mebibytes } MiB at most.
import-too-many-values = It has more than { $most } values, which is more than a browser can store.
import-too-many-entries = It has more than { $most } entries, which is more than a browser can store.
import-workbook = It is a workbook or an archive. Save the sheet as CSV, and import that.
import-picture = It is a picture. Choose the file that Export made.
import-pdn = It is a PDN file of Checkers games. To see them, use Open games at the Checkers table.
import-our-table = It is a CSV table that this page made for spreadsheets. Choose the file that Export made.
import-not-text = It is not text that the browser can read. Save it as UTF-8.
import-not-an-export = It is not an export from this page: those have “format”: “femto-matchsticks”.
import-newer = It is from a newer release (format version { $version }; this page reads up to version { $latest }).
import-bad-version = Its “version” must be from 1 to { $latest }.
import-not-one-bot = With “one_bot”, it must hold one bot and nothing else.
import-nothing-readable = It is a download of raw data, and none of that can be read.
import-other-bot = It has nothing for { $bot } in { $rules }.
import-cut-short = It is cut short at line { $line }, column { $column }.

## The cause is one of the import-json- sentences.

import-damaged = It has been damaged. At line { $line }, column { $column }: { $cause }
import-json-too-big = This number is too big.
import-json-too-deep = It is nested too deeply.
import-json-syntax = A comma, a quote, a bracket or a value is missing or out of place.
import-json-unknown = An export has nothing called “{ $name }” here.
import-json-missing = “{ $name }” is missing.
import-json-twice = “{ $name }” is given twice.
import-json-length = This list is the wrong length.
import-json-whole-up-to = There should be a whole number from 0 to { $most }.
import-json-not-negative = There should be a whole number that is not negative.
import-json-whole = There should be a whole number.
import-json-number = There should be a number.
import-json-boolean = There should be “true” or “false”.
import-json-text = There should be text in quotes.
import-json-list = There should be a list in square brackets.
import-json-group = There should be a group of names and values in curly brackets.

## What is wrong with one entry of an export.

import-bad-entry = In entry { $entry } of “{ $list }”: { $cause }
import-bad-bot = In entry { $entry } of “bots” ({ $name }): { $cause }
import-twice = It is given twice.
import-cannot-learn = { $bot } has no tallies, networks or weights.
import-far-future = Its time is thousands of years ahead.
import-not-finished = The game is not finished.
import-bad-scope = Its “scope” is not a bot, or a bot and its rules.
import-bad-figure = A bot’s figure has been altered.
import-illegal-turn = Turn { $turn } is against the rules.
import-needs-turns = This game needs “turns”, and no “moves”.
import-needs-moves = This game needs “moves”, and no “turns”.
import-ended-already = It has an “ending”, but its moves had ended it already.
import-no-lab = The lab has no questions about that game.
import-nameless-class = A class needs a name.
import-too-long = “{ $text }” can have { $longest } characters at most.
import-impossible-result = No game has { $value } as its “{ $column }”.
