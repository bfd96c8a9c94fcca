coach-checkers-about = 约{ $chances }
coach-checkers-played = { $name }走了{ $played }
coach-checkers-chances-after = 走{ $played }之后，{ $name }的胜算是{ $chances }。
coach-checkers-estimates = 西洋跳棋太大，无法在这里求解，所以在只剩四枚棋子之前，胜算都是Zero的估计。它可能看漏很深的计划。
coach-checkers-exact = 棋子不超过四枚，结果是精确的。

coach-checkers-loses-game = 败着。更好：{ $better }
coach-checkers-misses-win = 错过必胜。更好：{ $better }
coach-checkers-loses-pieces = 会丢{ $count }子。更好：{ $better }
coach-checkers-misses-pieces = 本可赚{ $count }子。更好：{ $better }
coach-checkers-weak = 软着。更好：{ $better }
coach-checkers-compared = 走{ $played }，{ $name }的胜算是{ $after_played }；走{ $better }则是{ $after_better }。
coach-checkers-expected-after = 走{ $played }之后，预计后续是{ $line }。

coach-checkers-forced-win = { $name }必胜。
coach-checkers-drawn = 双方都走最佳就是和棋。
coach-checkers-level = 子数相同，{ $name }的胜算是{ $chances }。
coach-checkers-up = 多{ $count }子，{ $name }的胜算是{ $chances }。
coach-checkers-down = 少{ $count }子，{ $name }的胜算是{ $chances }。

coach-checkers-hint-forced = 别无选择：{ $best }
coach-checkers-hint-wins = 必胜：{ $best }
coach-checkers-hint-pieces = 应该能赚{ $count }子：{ $best }
coach-checkers-hint-draws = 保住和棋：{ $best }
coach-checkers-hint-resists = 撑得最久：{ $best }
coach-checkers-best-play = 最佳走法的前几步是{ $line }。
coach-checkers-hint-best = 看来最好：{ $best }
coach-checkers-expected = 这只是估计。预计后续是{ $line }。
