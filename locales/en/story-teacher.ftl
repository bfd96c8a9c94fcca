# The story's second chapter. A scene has room for about 24 words of caption. A note and a question are for a teacher.

story-teacher-title = A bad teacher

story-teacher-bet = A strict teacher punishes every mistake. A careless one plays by chance. Which will raise the stronger bot?
# A button, and a label over that teacher's pupil.
story-teacher-school = { $is_strict ->
    [yes] Strict
   *[no] Careless
}: { $games } { $games ->
    [one] game
   *[other] games
}
story-teacher-skill = Skill
story-teacher-running = Both babies learn by the same rule. Only their games differ.
story-teacher-strict-won = { $is_right ->
    [yes] You were right: the strict one. Against the careless teacher, bad moves often won, so they got +1.
   *[no] Surprise: the strict one! Against the careless teacher, bad moves often won, so they got +1.
}
story-teacher-lucky = This time, the careless teacher’s bot did as well. That is rare luck, and it took far more games.
story-teacher-bet-note = Take a vote first. More data is not enough: the games must show the bot its mistakes.
story-teacher-bet-question = The careless teacher’s bot wins most of its games. Why is that a poor test?

story-teacher-punish = A careless teacher leaves superstitions: bad piles that it picks over good ones. They are striped. Play the lit moves to punish them.
story-teacher-punished = { $has_won ->
    [yes] It got away, and trusts those piles even more. It needs a teacher that never lets it off.
   *[no] You beat it! But one loss takes only 1 from a tally. A bad habit is slow to fade.
}
story-teacher-call = Call the strict teacher
story-teacher-curing = The strict teacher punishes it, game after game.
story-teacher-cured = Cured, after { $games } more { $games ->
    [one] game
   *[other] games
}: it now always chooses well. A bot is only as good as its games.
story-teacher-punish-note = A superstition is a bias that came from the training data. It stays hidden until someone tests the bot well.
story-teacher-punish-question = Where might a real system learn a superstition from its data?
