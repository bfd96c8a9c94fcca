matchsticks-lab-piles = Montones
matchsticks-lab-question = ¿Con qué montones gana quien tiene el turno?
matchsticks-lab-method = Deja un montón perdedor. Luego, quiten lo que quiten, haz que las dos jugadas sumen { $sum } y dejarás otro.
matchsticks-lab-all = Con todos
matchsticks-lab-all-why = Todos se pueden quitar en una jugada.
matchsticks-lab-all-but = Todos menos { $piles }
matchsticks-lab-one-why = Deja ese montón y, quiten lo que quiten, ganas.
matchsticks-lab-all-but-many = Todos menos { $piles }…
