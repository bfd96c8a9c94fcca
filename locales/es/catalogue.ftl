catalogue-play = Jugar { $number }
catalogue-keep = Guardar { $number }
catalogue-pick = Elegir { $number }
catalogue-take = Quitar { $number }
catalogue-no-student = No se puede entrenar a ningún bot en { $game }.
catalogue-too-large = El juego de { $game } es demasiado grande para resolverlo aquí.
