# Why a pile of Matchsticks is lost. $stride is what two takes can always be made to add up to.
# $is_you and $you are as in coach.ftl.

ideas-matchsticks-multiple = Leave a multiple
ideas-matchsticks-multiple-lesson = Whatever they take, you can make the two takes add up to the same number. Count back from the end in steps of it.

ideas-matchsticks-leaves = { $pile ->
    [empty] Taking { $taken } leaves none, and whoever takes the last match wins.
    [last] Taking { $taken } leaves only the last match.
    [one-over] Taking { $taken } leaves { $left }, one more than a multiple of { $stride }.
   *[multiple] Taking { $taken } leaves { $left }, a multiple of { $stride }.
}
ideas-matchsticks-you-face = { $pile ->
    [last] You face only the last match.
    [one-over] You face { $left }, one more than a multiple of { $stride }.
   *[multiple] You face { $left }, a multiple of { $stride }.
}
ideas-matchsticks-they-face = { $pile ->
    [last] { $name } faces only the last match.
    [one-over] { $name } faces { $left }, one more than a multiple of { $stride }.
   *[multiple] { $name } faces { $left }, a multiple of { $stride }.
}
ideas-matchsticks-gets-last = { $you ->
    [name] Whatever you take, { $rival } can make the two takes add up to { $stride }, and so get the last match.
    [rival] Whatever { $name } takes, you can make the two takes add up to { $stride }, and so get the last match.
   *[nobody] Whatever { $name } takes, { $rival } can make the two takes add up to { $stride }, and so get the last match.
}
ideas-matchsticks-leaves-last = { $you ->
    [name] Whatever you take, { $rival } can make the two takes add up to { $stride }, until only the last match is left.
    [rival] Whatever { $name } takes, you can make the two takes add up to { $stride }, until only the last match is left.
   *[nobody] Whatever { $name } takes, { $rival } can make the two takes add up to { $stride }, until only the last match is left.
}

## Puzzles

ideas-matchsticks-goal = { $last_wins ->
    [yes] Take 1 to { $most } matches each turn. Whoever takes the last one wins. Find the sure win.
   *[no] Take 1 to { $most } matches each turn. Whoever takes the last one loses. Find the sure win.
}
