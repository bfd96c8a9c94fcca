matchsticks-lab-piles = 根数
matchsticks-lab-question = 剩多少根时，轮到的一方能赢？
matchsticks-lab-method = 给对手留下必输的根数。之后不管对手取几根，你都凑成{ $sum }根，留下的就又是必输的根数。
matchsticks-lab-all = 都能赢
matchsticks-lab-all-why = 每一种都能一次取完。
matchsticks-lab-all-but = 除了{ $piles }
matchsticks-lab-one-why = 留下这个根数，不管对手取几根，你都能赢。
matchsticks-lab-all-but-many = 除了{ $piles }……
