# What stands around a lesson. The lessons themselves are in the folder `lessons`.

lessons-name =
    { $lesson ->
        [maths] Maths lesson
        [computing] Computing lesson
       *[workshop] Workshop lesson
    }
lessons-open =
    { $lesson ->
        [maths] Open the maths lesson
        [computing] Open the computing lesson
       *[workshop] Open the workshop lesson
    }
lessons-print = Print
lessons-names = Names:
lessons-share = Share “<q>{ $words }</q>”
lessons-share-title = Share with the class
lessons-share-promise = It is the lesson’s link “{ $words }”.
lessons-add-to-address = Add { $route } to the page’s address.
lessons-cut-out = A pack to cut out
lessons-cut-out-how = Print this sheet once for each pair, on card so that the numbers do not show through. Cut along the lines.
