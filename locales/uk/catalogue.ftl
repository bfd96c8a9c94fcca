catalogue-play = Зіграти { $number }
catalogue-keep = Забрати { $number }
catalogue-pick = Вибрати { $number }
catalogue-take = Взяти { $number }
catalogue-no-student = Жодного бота не можна навчити грати у { $game }.
catalogue-too-large = Гра «{ $game }» завелика, щоб тут її розв’язати.
