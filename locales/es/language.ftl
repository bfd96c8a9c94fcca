language-name = Español
language-direction = ltr
language-formats = es
language-description = Juega a Femto, Fósforos y Damas contra varios tipos de IA, y mira cómo piensa cada una.
