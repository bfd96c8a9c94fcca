language-name = Українська
language-direction = ltr
language-formats = uk
language-description = Грай у Femto, Сірники та Шашки проти різних видів ШІ й дивись, як кожен із них думає.
