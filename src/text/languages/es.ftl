### Spanish, translated by a language model. No native speaker has checked it.
### The English is in `say!` in the code, `translate` in the page scripts, and `exercise/phrases.toml`.

## The language

language = Español
language-in-english = Spanish
decimal-point = ,
colon = :
joiner-and = y
joiner-or = o
joiner-then = luego

## Words that are understood in an answer. The numbers count up from 0.

words-yes = sí, claro, verdadero, cierto, creo que sí
words-no = no, falso, creo que no
words-winnable = posible, es posible, se puede, se puede ganar, se puede resolver, tiene solución, no está perdida
words-hopeless = imposible, es imposible, no es posible, no se puede, no tiene solución, perdida, está perdida
words-idle = el la los las de es son hay en total mínimo respuesta número me hice necesito necesitan se con para fórmula y
words-counted = moves: jugada turno paso; jumps: brinco; slides: paso
words-steps = paso pasos luego y el
words-numbers = cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta

## The counts of a score, and the cards of a strategy. Each is one word, with no accents.

name-travel = avance
name-pairs = parejas
name-order = orden
name-beside = junto
name-odd = impar
name-slide = desliza
name-jump = salta
name-apart = separa
name-turns = alterna
name-same = repite
name-right = derecha
name-left = izquierda

## Headings that are understood in a table of answers

headings-name = alumno, alumna, estudiante, nombre completo, nombre y apellidos
headings-surname = apellido, apellidos
headings-question = Pregunta
headings-username = nombre de usuario
headings-email = correo, correo electrónico, dirección de correo
headings-id = número de ID, matrícula

## Counting things

count-move = { $number } { $number ->
    [one] movimiento
   *[other] movimientos
    }
count-play = { $number } { $number ->
    [one] jugada
   *[other] jugadas
    }
count-turn = { $number } { $number ->
    [one] turno
   *[other] turnos
    }
count-cost-unit = { $number } { $number ->
    [one] unidad de coste
   *[other] unidades de coste
    }
count-jump = { $number } { $number ->
    [one] salto
   *[other] saltos
    }
count-slide = { $number } { $number ->
    [one] deslizamiento
   *[other] deslizamientos
    }
count-stone = { $number } { $number ->
    [one] piedra
   *[other] piedras
    }
count-gap = { $number } { $number ->
    [one] hueco
   *[other] huecos
    }
count-line = { $number } { $number ->
    [one] línea
   *[other] líneas
    }
count-number = { $number } { $number ->
    [one] número
   *[other] números
    }
count-blank = { $number } { $number ->
    [one] casilla
   *[other] casillas
    }
count-position = { $number } { $number ->
    [one] posición
   *[other] posiciones
    }
points = { $number } { $number ->
    [one] punto
   *[other] puntos
    }

## A piece in a sentence. One whose name is not among the nouns below has no known gender.

the-piece = { $gender ->
    [feminine] la { $name }
    [masculine] el { $name }
   *[unknown] la ficha «{ $name }»
    }
the-pieces = { $gender ->
    [feminine] las { $name }
    [masculine] los { $name }
   *[unknown] las fichas «{ $name }»
    }
a-piece = { $gender ->
    [feminine] una { $name }
    [masculine] un { $name }
   *[unknown] una ficha «{ $name }»
    }
any-piece = una ficha

## The pieces, by their English names

noun-frog = rana
    .plural = ranas
    .gender = feminine
noun-toad = sapo
    .plural = sapos
    .gender = masculine
noun-piece = ficha
    .plural = fichas
    .gender = feminine
noun-knight = caballo
    .plural = caballos
    .gender = masculine
noun-leaper = saltador
    .plural = saltadores
    .gender = masculine
noun-monkey = mono
    .plural = monos
    .gender = masculine
noun-rabbit = conejo
    .plural = conejos
    .gender = masculine
noun-mouse = ratón
    .plural = ratones
    .gender = masculine
noun-sheep = oveja
    .plural = ovejas
    .gender = feminine
noun-goat = cabra
    .plural = cabras
    .gender = feminine
noun-cat = gato
    .plural = gatos
    .gender = masculine
noun-dog = perro
    .plural = perros
    .gender = masculine
noun-white_knight = caballo blanco
    .plural = caballos blancos
    .gender = masculine
noun-black_knight = caballo negro
    .plural = caballos negros
    .gender = masculine
noun-red_knight = caballo rojo
    .plural = caballos rojos
    .gender = masculine
noun-white_leaper = saltador blanco
    .plural = saltadores blancos
    .gender = masculine
noun-black_leaper = saltador negro
    .plural = saltadores negros
    .gender = masculine
noun-red_leaper = saltador rojo
    .plural = saltadores rojos
    .gender = masculine
noun-white_frog = rana blanca
    .plural = ranas blancas
    .gender = feminine
noun-black_frog = rana negra
    .plural = ranas negras
    .gender = feminine
noun-white_counter = ficha blanca
    .plural = fichas blancas
    .gender = feminine
noun-black_counter = ficha negra
    .plural = fichas negras
    .gender = feminine
noun-white_tile = ficha blanca
    .plural = fichas blancas
    .gender = feminine
noun-black_tile = ficha negra
    .plural = fichas negras
    .gender = feminine
noun-right-going_monkey = mono de ida
    .plural = monos de ida
    .gender = masculine
noun-left-going_monkey = mono de vuelta
    .plural = monos de vuelta
    .gender = masculine

## Places and directions

stone-number = la piedra { $place }
left-bank = la orilla izquierda
right-bank = la orilla derecha
way-right = hacia la derecha
way-left = hacia la izquierda
way-up = hacia arriba
way-down = hacia abajo
way-clockwise = en sentido horario
way-anticlockwise = en sentido antihorario

## The rules

reach = una ficha { $does }
reach-slide = se desliza a la piedra de al lado
reach-slides = se desliza hasta { $most } piedras
reach-jump = salta sobre una ficha { $kind }
reach-jumps = salta sobre un máximo de { $most } fichas { $kind }
reach-jumps-gaps = salta sobre un máximo de { $most } piedras, vacías o con fichas { $kind } (al menos una ficha)
kind-any = de cualquier bando
kind-other = del otro bando
kind-own = de su propio bando
rule-lines = Una ficha se desliza por una línea hasta una piedra vacía, en cualquier sentido
rule-leap = Una ficha salta { $a } en una dirección y { $b } en la perpendicular hasta una piedra vacía, por encima de lo que sea
rule-still = { $who } no se mueven
rule-ways = { $who } avanzan { $ways }
rule-backward = Las fichas también pueden retroceder
rule-banks = Una ficha sale por el extremo hacia el que mira
rule-plays = Los movimientos seguidos de una misma ficha cuentan como una jugada
rule-turns = Un deslizamiento es un turno, y una cadena de saltos de una misma ficha también
rule-costs = Un movimiento cuesta { $costs }
cost-of = { $cost } si recorre { $stones }
summary = { $pieces } en { $ground }
ground-row = una fila de { $stones }
ground-ring = un círculo de { $stones }
ground-rows = { $stones } repartidas en { $rows } filas
ground-lines = { $stones } unidas por { $lines }

## Why a move is illegal

illegal = Movimiento { $number }: { $why }. { $help }
legal-moves = Movimientos permitidos aquí: { $moves }.
and-more = y { $more } más
none-legal = Aquí no hay ningún movimiento permitido.
was-solved = El juego ya estaba resuelto.
stays-on-bank = una ficha que llega a la orilla se queda allí
nothing-on = la piedra { $from } está vacía, así que nada puede salir de ella
no-stone = no existe la piedra { $place }; las piedras van del 1 al { $last }
cannot-move = { $piece } de la piedra { $from } no puede { $verb ->
    [slide] deslizarse
    [move] ir
   *[jump] saltar
    } a { $place }, porque { $cause }
holds = en la piedra { $stone } hay { $piece }
holds-another = en la piedra { $stone } hay { $gender ->
    [feminine] otra { $name }
    [masculine] otro { $name }
   *[unknown] otra ficha «{ $name }»
    }
holds-nothing = la piedra { $stone } está vacía
cause-occupied = { $holds }
cause-bank = solo puede salir por la orilla hacia la que mira
cause-no-way = en este tablero no tiene por dónde avanzar
cause-backward = solo avanza { $ways }, nunca hacia atrás
cause-blocked = { $holds }, que cierra el paso
cause-nobody = { $holds }, así que no hay nadie a quien saltar
cause-over-own = { $holds }, y nadie salta sobre los de su bando
cause-over-other = { $holds }, y las fichas solo saltan sobre las de su bando
cause-over-empty = { $holds }, y no se puede saltar sobre una piedra vacía
cause-there = ya está allí
cause-no-line = ninguna línea une las dos piedras
cause-leap = un salto va { $a } en una dirección y { $b } en la perpendicular
cause-length = ningún movimiento tiene esa longitud: { $reach }
cause-line = un movimiento sigue una fila o una columna, y nunca cruza un agujero
other-position = después de { $step } la posición es { $made }, no { $shown }
no-single-move = ningún movimiento convierte { $before } en { $after }
none-can = { $gender ->
    [feminine] ninguna { $name }
    [masculine] ningún { $name }
    [none] ninguna ficha
   *[unknown] ninguna ficha «{ $name }»
    } puede { $verb ->
    [slide] deslizarse
    [move] moverse
   *[jump] saltar
    }{ $way } en { $position }
other-piece = la respuesta mueve `{ $named }` desde la piedra { $from }, pero allí está `{ $piece }`
other-words = las palabras no corresponden al movimiento { $step }
has-no-move = { $piece } de la piedra { $from } no tiene ningún movimiento permitido

## A board

how-tap = Elige una ficha para moverla.
how-choose = Elige una ficha y después adónde va.
moved = { $who } { $kind ->
    [slide] se desliza
   *[jump] salta
    } de { $from } a { $to }.
action = { $name } { $kind ->
    [slide] se desliza
   *[jump] salta
    }
nowhere = { $piece } de la piedra { $stone } no tiene adónde ir.
facing = { $name }, mira { $ways }
stone-empty = { $name }, vacía
from-stone = Desde la piedra { $stone }: { $pieces }.
one-gap = hueco
unit-gaps = huecos
anything = cualquier cosa
of-anything = cualesquiera
made-of = { $length }, con
counts = { $moves }: { $slides } y { $jumps }.
goal-any = Meta (? es cualquier cosa)
goal-several = Una meta
goal-others = Las otras metas
goal-banks = Meta: han salido todos
too-big-to-draw = Este tablero de { $stones } es demasiado grande para dibujarlo.
left-out = … se omiten { $count } …
help-move = Prueba a mover de { $from } a { $to }.
help-solved = El juego ya está resuelto.
help-hopeless = Desde aquí no se puede llegar a la meta.
help-impossible = Este juego no tiene solución, se juegue como se juegue.
help-not-lost = La partida no está perdida: se puede llegar a la meta.
help-lost = La partida se perdió en el movimiento { $number }, de { $from } a { $to }.
help-strayed = Desde aquí hay demasiado que buscar. Una solución conocida se aparta de la tuya en el movimiento { $number }: deshaz hasta allí y mueve de { $from } a { $to }.
ran-out = La búsqueda llegó a su límite. Si hay solución, necesita al menos { $length }.

## A board's scripts fill in these variables themselves, so no message here may choose by one.

board-unopened = No se puede abrir el ejercicio
board-link-cut = Este enlace está dañado o cortado. Pídelo de nuevo.
board-link-empty = Este enlace no contiene ningún ejercicio. Pide a tu docente el enlace completo.
board-link-newer = Este enlace es de la versión { $version }, y este libro lee hasta la versión { $newest }.
board-no-scripts = Si el ejercicio no aparece, guarda este archivo y ábrelo en un navegador que ejecute scripts.
board-puzzle = Tablero para jugar
board-name = Tablero
board-keys = { $name }. Las flechas del teclado van de piedra en piedra.
board-undo = Deshacer
board-redo = Rehacer
board-restart = Reiniciar
board-replay = Repetir
board-play = Reproducir
board-pause = Pausa
board-hint = Pista
board-lost = ¿Dónde se perdió?
board-read = Describir
board-moves = Movimientos
board-counts = Movimientos y recuento
board-played = Movimientos hechos
board-copy = Copiar
board-copied = Copiado.
board-selected = El texto está seleccionado. Cópialo con tu navegador.
board-speed = Velocidad de la repetición
board-slow = lenta
board-medium = media
board-fast = rápida
board-solved = ¡Resuelto!
board-solved-in = ¡Resuelto en { $length }!
board-reached = Esta es la meta.
board-your-proof = Tu demostración:
board-stuck = Sin salida: nada puede moverse.
board-try-again = Deshaz o reinicia.
board-where-to = { $label }. Ahora elige adónde va.
board-taken-back = Deshecho: { $move }
board-at-start = De vuelta al inicio.
board-from-start = Desde el inicio.
board-searching = Buscando…
board-progress = { $positions } posiciones, profundidad { $depth }
board-cancel = Cancelar
board-cancelled = Se canceló la búsqueda.
board-failed = El navegador no pudo terminar, quizá por falta de memoria ({ $cause }).
board-your-answer = Tu respuesta: { $name }
board-score = Tu puntuación:
board-score-change = ({ $change } con ese movimiento)
board-score-way = Camino hacia la puntuación de la meta
board-score-start = inicio { $score }
board-score-goal = meta { $score }

## A route as an answer

solved-in = Resuelto en { $length }.
not-solved = Sin resolver. { $reason }
all-legal = Todos los movimientos están permitidos. { $reason }
lost-at = La partida se perdió en el movimiento { $at } ({ $step }): después ya no se puede llegar a la meta.
route-longer = Resuelve el juego en { $took }, pero hay un camino más corto.
route-length = Resuelve el juego, pero en { $took }, no en { $wanted }.
route-empty = La respuesta no tiene movimientos.
route-nothing = No contiene ningún movimiento.
route-dead-end = Después de { $so_far } nada puede moverse: { $position } no tiene salida.
route-unfinished = Después de { $so_far } la posición es { $position }, que aún no es la meta.
route-remarks = Contiene algo más que movimientos, y esa parte no se entiende. { $check }
from-zero = La respuesta { $is_legal ->
    [true] es válida
   *[false] llega más lejos
    } si las piedras se cuentan desde 0: para contar así, empieza con `from 0:`.
spell-out = Escribe cada movimiento con dos números de piedra, como 1-2.
half-a-move = Movimiento { $number }: la piedra { $stone } no va unida a otra. Escribe cada movimiento como un par, por ejemplo 1-2.
no-stones = El movimiento { $number } tiene palabras, pero no piedras.
route-guessed = No está claro a qué movimientos se refiere. Esto es solo una suposición: { $reason } { $mend }
route-word = `{ $word }` no es una piedra ni una ficha. Escribe cada movimiento con dos números de piedra, como 1-2.
route-too-long = La respuesta supera el límite de { $limit } movimientos.
route-too-open = En el movimiento { $number } la respuesta ya se puede leer de demasiadas formas (el límite es { $limit }). { $mend }
route-ambiguous = La respuesta se puede leer de formas que acaban distinto: { $a }, pero { $b }. { $mend }
route-ends = { $moves } acaba en { $position }
no-such-letter = La respuesta nombra las piedras con letras, pero el tablero no tiene `{ $name }`. { $mend }
squares = Las columnas son a, b, c desde la izquierda, y las filas 1, 2, 3 desde abajo.
letters = Las piedras son A, B, C, etcétera, en orden de lectura.
stone-too-large = { $word } es demasiado grande para ser una piedra.
position-size = `{ $text }` muestra { $found }, pero el tablero tiene { $wanted }.
position-symbol = `{ $symbol }` no es una ficha de este juego. Escribe la posición como la inicial, { $start }.

## Other answers

teacher-reads = Tu docente la leerá.
compare-worked = Compárala con la respuesta explicada.
no-such-choice = `{ $text }` no es claramente una de las opciones.
both-ways = `{ $text }` dice a la vez { $yes } y { $no }.
neither-way = `{ $text }` no es claramente { $yes } ni { $no }.
not-lost-yet = Antes de darla por perdida, sigue todos los movimientos permitidos, no solo el primero.
not-won-yet = Poder mover no es todavía ganar. Intenta jugar hasta el final.
needs-a-route = Para estar seguros hace falta una solución. Intenta escribir una.
needs-a-proof = No encontrar una solución no demuestra que no exista.
pair-of-stones = Eso es un par de piedras.
moves-numbered = Los movimientos se numeran 1, 2, 3, etcétera.
move-is-legal = El movimiento { $number } está permitido.
move-is-safe = Tras el movimiento { $number } aún se puede ganar.
wrong-before = El error está antes del movimiento { $number }.
lost-before = La partida se pierde antes del movimiento { $number }.
whole-wanted = Se pide un número entero.
other-quantity = Has contado otra cosa: { $other }.
half-size = Esa es la respuesta para { $n } animales en total. Aquí hay { $n } en cada bando.
not-exact = Está cerca, pero no es exacto. Escríbelo como fracción.
number-off = { $number } es demasiado { $size ->
    [small] pequeño
   *[large] grande
    }.
fraction-off = Eso es demasiado { $size ->
    [small] pequeño
   *[large] grande
    }.
one-number = Escribe un solo número, o una fracción como 2/3.
not-a-number = `{ $text }` no es un número.
points-unclear = `{ $text }` puede ser un decimal o un entero. Escribe los miles sin puntos.
parts-differ = Sus partes no son iguales, así que no está claro cuál vale.
sides-differ = Sus miembros no son iguales, así que no está claro cuál vale.
two-parts = Parece contener dos cosas. Si se multiplican, escribe × entre ellas.
not-a-list = Eso no es una lista.
runs-short = Hasta ahí está bien, pero hay más rachas.
runs-start = Ninguna solución mínima empieza con una racha de esa longitud.
runs-wrong = El error empieza en la racha { $number }.
blanks-miscounted = Hay { $numbers } para { $blanks }.
blanks-left = Por ahora no hay errores, pero solo has rellenado { $filled } de { $all } casillas.
blanks-wrong = Revisa { $blanks }. Aciertos por ahora: { $right } de { $all }.
cell = la fila { $number } ({ $column })
why-impossible = { $argument ->
    [order] Las fichas no pueden adelantarse, así que conservan su orden, y la meta pide otro.
    [parity] Hay una cantidad cuya paridad no cambia con ningún movimiento, y es distinta en el inicio y en la meta.
    [components] El tablero se divide en partes que ningún movimiento une, y la meta pide cambiar de parte.
    [frozen] Algunas fichas se bloquean para siempre, y no donde las quiere la meta.
    [distance] No hay forma de llevar cada ficha a un lugar de la meta, ni siquiera con el camino libre.
    [counting] Los saltos necesarios y la distancia que hay que recorrer no cuadran con los movimientos permitidos.
    [score] Hay una puntuación que debe cambiar de un modo que ningún movimiento permite.
   *[search] Se han visitado todas las posiciones alcanzables, y ninguna es la meta.
    }

## A formula as an answer

range = { $named } de { $from } a { $to }
formula-holds = Da el valor correcto para { $range }.
formula-misses = Para { $place } da { $value }, que no es el valor correcto.
undecided = Es demasiado complicada para compararla con álgebra.
key-proved = La fórmula se puede demostrar para cualquier tamaño.
key-given = La fórmula la dio el docente. Se comprobó para { $range }.
key-confirmed = La fórmula no está demostrada. Se comprobó para { $range }.
formula-parts = Para { $place } difiere de la solución, que no está demostrada.
two-readings = Se puede leer de más de una manera.
which-is-which = No está claro qué representa cada número.
another-count = Nombra algo distinto de lo que se pregunta.
no-number = No contiene ningún número.
power-linear = Un exponente solo puede sumar múltiplos de las letras, como en `n - 2k + 1`.
other-formula = Esa fórmula da otra cosa: { $other }. { $fails }
too-long = Supera el límite de { $limit } caracteres.
too-deep = Tiene más de { $limit } niveles de paréntesis.
bracket-unopened = Se cierra un paréntesis que no se abrió.
bracket-unclosed = Se abre un paréntesis que no se cierra.
sign-missing = Falta un signo delante de un número. Escribe un cuadrado como n^2, y un producto como 2n o 2*3.
missing-before = Falta algo delante de `{ $sign }`.
missing-at-end = Falta algo al final.
number-too-large = Contiene un número demasiado grande para calcularlo.
power-too-large = Contiene una potencia demasiado grande para calcularla.
power-whole = El exponente debe ser un número entero.
by-zero = Divide entre cero.
no-meaning = `{ $word }` no significa nada aquí. { $mend }
did-you-mean = ¿Querías decir `{ $near }`?
write-call = Escribe `{ $word }` como `{ $call }`.
write-digits = Escribe el número con cifras.
use-only = Usa solo { $names }, con números y + - * / ^.

## The referee of a score

proves-bound = Demuestra que hacen falta al menos { $moves }.
proves-impossible = Demuestra que no hay solución.
score-ends = La puntuación es { $start } en el inicio y { $goal } en la meta.
sort-of-move = { $who } { $kind ->
    [slide] se desliza
   *[jump] salta
    }{ $is_forward ->
   *[true] {""}
    [false] {" "}hacia atrás
    }
change-of-score = cambio de la puntuación
from-to = de { $from } a { $to }
no-legal-move = No hay ningún movimiento permitido.
score-level = No tiene que cambiar, así que no da más cota que 0.
score-fixed = Tiene que cambiar, pero ningún movimiento la cambia.
score-varies = Algunos movimientos la cambian, así que no da más cota que 0.
score-never = { $rise ->
    [rise] Tiene que subir, pero ningún movimiento la sube.
   *[fall] Tiene que bajar, pero ningún movimiento la baja.
    }
score-multiple = Cada movimiento la cambia en un múltiplo de { $divisor }, pero tiene que cambiar en { $total }, que no lo es.
score-bound = { $rise ->
    [rise] Tiene que subir { $total }, y ningún movimiento la sube
   *[fall] Tiene que bajar { $total }, y ningún movimiento la baja
    } más de { $step }. Así que una solución tiene al menos { $moves }.
score-impossible = Así que el juego es imposible.
score-misses = El juego es imposible, pero esta puntuación no lo demuestra.
score-shows-nothing = Así que no demuestra que el juego sea imposible.
score-met = Hay una solución así de corta, así que ese es el mínimo.
score-not-met = Es cierto, pero ninguna solución es tan corta.
score-unknown = La búsqueda de una solución llegó a su límite, así que no se sabe si hay una tan corta.
score-grounds = Cómo sabemos lo que puede hacer un movimiento
score-every-size = Para filas de cualquier tamaño
score-no-invariant = Este movimiento la cambia, así que no es un invariante.
score-steepest = Este es el movimiento que más la cambia. ¿Puedes hacer que cuente menos, o que los otros cuenten más?
score-when = { $when }, puntuación { $score }
before-move = Antes de { $step }
after-move = Después
score-table = El cambio de un movimiento solo depende de las piedras que toca. Así que esta tabla, que puedes comprobar a mano, demuestra lo que puede hacer un movimiento { $scope }.
scope-any = con cualquier número de fichas en cada bando, con estas reglas y estos huecos
scope-board = en este tablero
score-tried = Se probaron todos los movimientos en todo lo que se puede alcanzar: { $positions }.
score-patterns = Se probaron todos los tipos de movimiento.
score-this-board = { $how } Eso lo demuestra para este tablero, y no dice nada de otros.
score-too-much = Probarla en todas las posiciones exige demasiados cálculos. Usa una fórmula más corta, con números y potencias más pequeños.
score-too-big = Este tablero tiene más de { $limit } posiciones, demasiadas para probar la puntuación. Usa uno más pequeño.
patterns-vary = Algunos tipos de movimiento pueden cambiar la puntuación de varias formas. La tabla muestra la que más acerca a la meta.
heading-move = movimiento
heading-before = antes
heading-after = después
heading-where = dónde
heading-score = puntuación
parity-odd = impar
parity-even = par
onto-bank = a la orilla
round-end = dando la vuelta
between = entre { $left } y { $right }
the-end = el extremo
travel-needs = `avance` necesita fichas que miren en un sentido.
odd-takes = `impar` lleva un símbolo, como en `impar(_)`.
takes-two = `{ $word }` lleva dos símbolos, separados por una coma.
mod-last = `mod` va al final, con un entero mayor que 1, como en `parejas mod 2`.
piece-ambiguous = `{ $word }` puede ser más de una ficha.
not-one-of = `{ $word }` no está entre { $symbols }.

## Proofs for every size

shape-bar = Pon las opciones entre paréntesis, como en `(A|B)`. Entre dos formas va `;`.
shape-no-gap = `{ $shape }` no tiene hueco, así que ninguna fila encaja.
no-shape = No contiene ninguna forma.
shape-star = Para cualquier número de copias, pon un solo `*` tras un símbolo o un paréntesis.
shape-number = Forma { $number }: { $shape }
shapes-too-big = Estas formas son demasiado complicadas para decidirlo. Usa menos y más cortas.
shapes-gaps = Todas las formas tienen más huecos que la fila. ¿Falta un `;`?
bound-letters = Tras la flecha va una fórmula en m y n.
shapes-proved = Demostrado: toda fila de { $rows } tiene solución.
shapes-start = Todo inicio encaja en una forma.
shapes-move = Toda fila que encaja, salvo la meta, tiene un movimiento hacia delante de esta tabla.
shapes-end = No se puede avanzar para siempre, así que estos movimientos llegan a la meta. Se ha decidido para todos los tamaños a la vez.
shapes-miss-start = El inicio { $row } no encaja en ninguna forma.
shapes-stuck = La fila { $row } encaja en la forma { $shape }, pero ningún movimiento hacia delante lleva a una fila que encaje.
shapes-add = Desde esta fila aún se puede ganar. Añade una forma para la fila siguiente, o amplía una.
shapes-narrow = Desde esta fila no se gana avanzando. Restringe la forma { $shape } para dejarla fuera.
shapes-mend = Añade una forma para la fila siguiente, o restringe la forma { $shape }.
the-goal = la meta
heading-shape = forma
heading-then = luego
heading-example = ejemplo
fit-goal = Esta fila es la meta.
fit-none = Esta fila no encaja en ninguna forma.
fit-left = { $none } El movimiento { $number } ({ $step }) salió de todas.
fit-shape = Esta fila encaja en la forma { $number }: { $shape }.
fit-leaving = Con { $moves } saldrías de todas las formas.
board-shapes = Tus formas:
equal-sides = Con n por bando, es { $formula }.
bound-reason = Con { $rows }, la puntuación { $score } tiene que { $rise ->
    [rise] subir { $total }. Ningún movimiento la sube
   *[fall] bajar { $total }. Ningún movimiento la baja
    } más de { $step }.
bound-never = No hay solución en ningún tamaño para el que { $total } sea mayor que 0.
bound-exact = Cada movimiento gana { $step }, así que toda solución tiene exactamente { $formula } movimientos.
bound-at-least = Así que toda solución tiene al menos { $formula } movimientos.
bound-caution = Eso no demuestra que exista alguna.
bound-none = Ningún movimiento gana nada, así que la puntuación no da un número de movimientos.
bound-refuted = Para { $place } tu fórmula da { $theirs }, pero la puntuación demuestra { $truth }.
bound-confirmed = El álgebra confirma tu fórmula.
bound-linear = Para todos los tamaños, una puntuación solo puede sumar múltiplos de los recuentos, sin `mod`.
bound-patterns = El cambio de un movimiento solo depende de las piedras que toca, y se probaron todos los casos, para filas de cualquier tamaño.
too-many-patterns = Estos movimientos tienen demasiados casos para una demostración en todos los tamaños. Acorta el deslizamiento o el salto más largo.
halves-apart = Tus formas demuestran que hay solución, pero no que alcance la cota de tu puntuación.
halves-why = En { $row }, ningún movimiento que respete tus formas llega a ganar { $step }. Busca una puntuación mejor, o formas para un camino más corto.
theorem = Teorema. El mínimo es { $formula }, para cualesquiera { $letters }.
theorem-bound = Ninguna solución es más corta.
theorem-route = Alguna solución es así de corta.
theorem-move = Toda fila que encaja, salvo la meta, tiene un movimiento hacia delante de esta tabla que gana { $step }.

## The referees of a strategy and of an induction

steps-unclear = No está claro a qué pasos se refiere `{ $text }`.
step-fails = El paso { $letter } falla. { $flaw }
step-holds = El paso { $letter } es válido si lo son los anteriores.
step-too-soon = El paso { $letter } dice: «{ $text }» Pero aún nada muestra { $gap }.
step-grounds = todo aquello en lo que se apoya
steps-unfinished = Estos pasos son válidos, pero la demostración no está terminada.
steps-sound = Cada paso se apoya en los anteriores.
steps-any-order = Vale cualquier orden de estos pasos en el que cada uno siga a los de su paréntesis.
heuristic-plain = Una heurística estima un coste, así que no lleva `mod` ni `->`.
heuristic-slow = Pero A* debe dar menos de { $most } pasos.
never-over = No se pasa en ninguna de las { $all } posiciones.
over-in = Se pasa en { $some } de las { $all } posiciones.
estimate-truth = Estimación { $estimate }, valor real { $truth }
is-a-goal = Esta es una meta.
wins-from-here = Desde aquí se gana con { $finish }.
search-name = búsqueda
search-steps = pasos
search-found = solución
cheapest-first = primero lo más barato
saves-work = Ahorra el { $saved } % del trabajo.
saves-nothing = No ahorra trabajo.
best-by-luck = { $work } A* encontró la mejor solución, pero nada lo garantizaba.
best-missed = { $work } Pero A* no encontró la mejor solución.

trial-passed = Se comprobó para { $range }.
trial-failed = Falla en algún tamaño.
no-such-card = No existe la carta `{ $word }`. { $mend }
the-cards = Las cartas son { $names }.
no-cards = No contiene ninguna carta.
too-many-cards = Tiene más cartas que la baraja.
solves-smaller = Resuelve todas las filas más pequeñas.
strategy-fails = Falla para { $name }: { $why }
strategy-stuck = se atasca después de { $so_far }.
strategy-circles = después de { $so_far } vuelve a donde ya estuvo.
strategy-endless = no ha terminado después de { $so_far }.
strategy-checked = Comprobado: resuelve la fila para { $range }.
meets-bound = Cada una de sus soluciones alcanza la cota del recuento.
strategy-no-proof = Eso aún no es una demostración para todos los tamaños. ¿Por qué no puede fallar nunca?
heading-size = tamaño
heading-moves = movimientos
heading-jumps = saltos
heading-slides = deslizamientos
give-both-rows = Escribe la fila para k par, luego `;`, y luego la fila para k impar.
even-or-odd = `{ $label }:` debería ser `par:` o `impar:`.
power-brackets = Pon el exponente entre paréntesis, como en `F^(n-k)`.
copies = Pide { $power } copias de algo.
far-longer = Es mucho más larga que la fila.
claim-differs = Tu afirmación da { $claimed }, pero la fila es { $real }.
claim-no-row = Tu afirmación no da ninguna fila. { $error } La fila es { $real }.
claim-unplayable = Para k = { $k } tu afirmación no es una fila de este juego, así que no hay sobre qué jugar.
claimed = Afirmada
real = Real
play-run = Toma tu fila para k = { $k }, que es { $from }, y juega la racha { $next }.
run-breaks = Movimiento { $number }, en la racha { $run }: en { $position } { $who } pueden avanzar de { $choices } formas, y una racha necesita exactamente una.
step-place = { $size }, de k = { $k } a k = { $next }
base-means = para k = 0 tu fila es la inicial
step-means = la racha k + 1 lleva tu fila para k a tu fila para k + 1
part-checked = { $part ->
    [base] El caso base
   *[step] El paso inductivo
    } está comprobado para { $range }: { $meaning }.
part-fails = { $part ->
    [base] El caso base
   *[step] El paso inductivo
    } falla para { $place }.
induction-no-proof = Para que sea una demostración, explica con tus palabras por qué el paso funciona para todo n y k.

## The ready lessons. A message is named after its English, and may not choose by a variable.

lesson-what-did-you-0223a9c0 = ¿Qué has observado?
lesson-how-many-stones-6f3f70c0 = ¿Cuántas piedras avanza un salto?
lesson-prove-that-the-2b772a6b = Demuestra que el mínimo es { $moves }.
lesson-no-solution-has-067c703d = Ninguna solución tiene menos de { $moves } movimientos.
lesson-that-nothing-is-ce4efbd6 = que no hay nada más corto
lesson-we-have-played-e51201ca = Hemos llegado a la meta en { $moves } movimientos.
lesson-a-solution-efb71643 = una solución
lesson-nobody-has-done-c29b39d7 = Nadie lo ha hecho mejor, así que nadie puede.
lesson-not-finding-a-39ac6a60 = No encontrar un camino no demuestra que no exista.
lesson-so-the-minimum-539e929e = Por tanto, el mínimo es { $moves }.
lesson-frogs-and-toads-e4f56a54 = Ranas y sapos
lesson-help-the-frogs-72540761 = Ayuda a { $the_frogs } y a { $the_toads } a cambiar de lado.
lesson-how-can-you-9302cfc3 = ¿Cómo puedes saberlo con certeza?
lesson-the-narrow-bridge-692f0aec = El puente estrecho
lesson-the-frogs-and-bf59c8eb = En un puente estrecho se encuentran { $the_frogs } y { $the_toads }.
lesson-tip-never-let-82ebe795 = Consejo: no dejes nunca dos iguales juntos en el centro.
lesson-swapping-sides-a9a3a076 = Cambiar de lado
lesson-the-frogs-and-8fec4e2e = Hoy { $the_frogs } y { $the_toads } quieren cambiar de sitio. Usa fichas de dos colores.
lesson-swap-pieces-use-4fa47254 = Intercambia { $pieces }. Usa las piedras 1 a { $stones } del tablero.
lesson-someone-got-as-72624f36 = Alguien ha llegado hasta aquí. ¿Está perdida su partida? Pruébalo con fichas.
lesson-both-legal-moves-c3c02a38 = Los dos movimientos permitidos juntan a dos iguales, y otro animal aún tiene que pasarlos. Nadie puede saltar ese muro.
lesson-play-each-puzzle-cfe7d180 = Resuelve cada juego y cuenta. Para la última fila, usa el patrón.
lesson-what-pattern-do-519063db = ¿Qué patrón ves en los saltos? ¿Qué le dirías a alguien que siempre se atasca?
lesson-the-jumps-are-639e1e8b = Los saltos son los números cuadrados: cada { $frog } se cruza una vez con cada { $toad }. Un buen consejo es mantener alternados los dos bandos.
lesson-from-a-pattern-2a75d040 = De un patrón a una demostración
lesson-guess-a-formula-ef661112 = Conjetura una fórmula para el número de movimientos, con n { $frogs } y n { $toads }.
lesson-why-is-question-0470ede6 = ¿Por qué la pregunta 4 respalda tu fórmula mejor que la pregunta 2?
lesson-a-table-checks-5336c5b9 = Una tabla comprueba unos pocos casos, y un patrón puede romperse. El recuento vale para cualquier n y para toda solución. Aun así, no demuestra que exista una solución: para eso hay que darla.
lesson-how-short-can-a983fb83 = ¿Cómo de corta puede ser una solución?
lesson-a-lower-bound-4596f982 = Una **cota inferior** es un número de movimientos del que ninguna solución puede bajar. Es **ajustada** si alguna solución la alcanza.
lesson-each-frog-must-dc5928e4 = Cada { $frog } tiene que cruzarse con cada { $toad }, y un movimiento invierte como mucho una pareja. ¿Qué cota inferior se obtiene?
lesson-there-are-m-183c106e = El número de parejas es { $m } × { $n } = { $answer }.
lesson-find-how-far-eaaddcfb = Calcula cuánto tienen que recorrer los animales en total. Ningún movimiento cubre más de dos piedras. ¿Qué cota inferior se obtiene?
lesson-they-travel-travel-35e3c150 = Recorren { $travel } piedras. La mitad, redondeada hacia arriba, es { $answer }.
lesson-combine-the-two-c945411f = Combina los dos recuentos. Halla el número de movimientos de cualquier solución con m { $frogs } y n { $toads }.
lesson-there-are-mn-e73e13b7 = Hay mn saltos. Los animales recorren m(n + 1) + n(m + 1) piedras y los saltos cubren 2mn, así que quedan m + n deslizamientos. El total es { $answer }.
lesson-question-does-not-83069435 = La pregunta 4 aún no demuestra que su fórmula sea el mínimo. ¿Qué falta, y cómo podrías aportarlo?
lesson-it-shows-how-16f4b072 = Muestra cuánto mide una solución, si existe. Falta una construcción: una solución válida para cada m y n. Aquí los bandos mueven en rachas de { $runs }; describe la fila tras cada racha y usa inducción.
lesson-now-the-animals-70667237 = Ahora los animales también pueden retroceder. Demuestra que ninguna solución tiene exactamente {"{moves + 1}"} movimientos.
lesson-forward-jumps-outnumber-ddc2d454 = Los saltos hacia delante superan en { $jumps } a los saltos hacia atrás, y con los deslizamientos la diferencia es { $slides }. Con k retrocesos, una solución tiene { $moves } + 2k movimientos, que nunca es {"{moves + 1}"}.
lesson-make-the-proof-57c81fe3 = Haz tú la demostración
lesson-a-score-gives-a6e4e4d1 = Una **puntuación** da un número a cada posición. Si ningún movimiento la cambia mucho, una solución necesita muchos movimientos.
lesson-questions-and-can-32785bb4 = Las preguntas 2 y 3 solo se pueden comprobar en algunos tamaños. Explica por qué el paso de k a k + 1 funciona para todo n y k.
lesson-for-even-k-b8c333b2 = Para k par, el hueco está a la derecha del bloque. Sus k fichas F saltan una tras otra, y después entra deslizándose una F que esperaba. Con la primera T que espera forman k + 1 copias de FT, con el hueco a su izquierda. Para k impar, las T hacen lo mismo desde el otro lado.
lesson-a-theorem-for-95f22fe9 = Un teorema para todos los tamaños
lesson-find-the-fewest-69604466 = Halla el mínimo de movimientos para m { $frogs } y n { $toads }, y demuéstralo. Una **puntuación**, que da un número a cada posición, muestra que ninguna solución es más corta. Unas **formas** muestran que alguna es así de corta.
lesson-work-out-what-98252404 = Calcula cuánto suman un deslizamiento y un salto a `avance` y a `parejas`. Haz que todos los movimientos ganen lo mismo.
lesson-now-take-m-d4e38779 = Toma ahora m { $frogs } y n { $toads }. ¿Qué cota inferior del número de movimientos da tu puntuación?
lesson-in-all-travel-4924b505 = En total, `avance` sube m(n + { $gaps }) + n(m + { $gaps }), y `parejas` sube mn. Así que `avance - parejas` sube { $answer }, y ningún movimiento le suma más de 1.
lesson-look-at-the-7cdee76c = Mira las filas de tu solución. ¿Qué se repite a cada lado del hueco? ¿Qué hay en los dos extremos?
lesson-call-your-lower-f46a9507 = Llama L a tu cota inferior. Demuestra que el mínimo es L para cualesquiera m y n.
lesson-the-score-must-d1819175 = La puntuación tiene que subir L, y cada movimiento hacia delante la sube exactamente 1.
lesson-what-a-move-b2e91f26 = qué hace un movimiento con la puntuación
lesson-the-start-fits-7922171a = El inicio encaja en una forma. Toda fila que encaja, salvo la meta, tiene un movimiento hacia delante a la meta o a otra que encaja.
lesson-that-the-shapes-5af91456 = que las formas siempre ofrezcan un movimiento
lesson-by-induction-play-21acc101 = Por inducción, una partida que respeta las formas nunca se atasca antes de la meta.
lesson-that-play-need-99002de9 = que se pueda jugar sin atascarse
lesson-the-board-is-0dc5156b = El tablero es finito, así que no se puede avanzar para siempre.
lesson-that-play-ends-2ff6d44c = que la partida termine
lesson-so-some-solution-916bce1e = Así que existe alguna solución.
lesson-that-a-solution-b3c1146a = que exista una solución
lesson-every-forward-move-b670d7c4 = Todo movimiento hacia delante sube la puntuación, así que toda partida llega a la meta.
lesson-a-game-can-04c6c730 = Una partida puede atascarse antes de que la puntuación haya subido lo suficiente.
lesson-that-solution-has-1dbf5f34 = Esa solución tiene L movimientos, y ninguna tiene menos. Así que el mínimo es L.
lesson-suppose-that-the-7611e495 = Supón que los animales también pueden retroceder. ¿Qué mitad de tu demostración hay que revisar? ¿Cambia el mínimo?
lesson-only-the-lower-cbe0e3c2 = Solo la cota inferior, porque la solución anterior sigue siendo válida. Un retroceso resta 1 a `avance - parejas`, así que sigue sin haber un movimiento que sume más de 1. El mínimo no cambia.

## Words of earlier editions, which teachers' files still hold

lesson-rabbits-and-mice-ffd62a97 = Conejos y ratones
lesson-frogs-and-toads-cd884517 = Ranas y sapos cambian de lado
lesson-play-each-puzzle-92184656 = Resuelve cada juego y cuenta. Para la última fila, usa el patrón antes de jugar.
lesson-for-even-k-a281118e = { lesson-for-even-k-b8c333b2 }

## The phrases that an exercise can replace. A variable is one of its placeholders.

question = Pregunta
hint = Pista
answer = Respuesta
yes = sí
no = no
start = Inicio
goal = Meta
rules = { $rules }
pieces = { $m } { $frog_or_frogs } y { $n } { $toad_or_toads }
pieces_and_gaps = { $m } { $frog_or_frogs }, { $n } { $toad_or_toads } y { $gaps } huecos
this_row = el juego con { $pieces }
own_puzzle = Esta pregunta tiene su propio juego: { $pieces }.
this_puzzle = este juego
puzzle = Juego
predict = predice
title = Ranas y sapos
name = Nombre
date = Fecha
sheet = Hoja
support = apoyo
core = básico
stretch = ampliación
aim = Ve del inicio a la meta, un movimiento cada vez. Una ficha solo puede caer en una piedra vacía. Los bandos no tienen que turnarse.
board = Coloca tus fichas en este tablero.
board_in_parts = Recorta las partes de este tablero y únelas. Después coloca tus fichas.
record = Anota cada movimiento: de qué piedra a qué piedra. Puede que no necesites todas las líneas.
record_positions = Anota cada movimiento (de qué piedra a qué piedra) y cómo queda la fila. Puede que no necesites todas las líneas.
results = Nuestros resultados
results_prompt = Rellena las filas que puedas. Pide las demás al resto de la clase.
key = Soluciones
teacher_marks = La corrige el docente.
notebook = Ejecuta la primera celda. En cada una de las siguientes, escribe tu respuesta entre las comillas y ejecútala con Mayús+Intro.
verdict_right = Correcto.
verdict_wrong = No es correcto.
verdict_blank = Aún sin responder.
verdict_unreadable = No se entiende.
verdict_unmarked = Sin corregir.
page_choose = Elige la hoja que te dio tu docente.
page_change = Elegir otra hoja
page_board = Pruébalo en un tablero
page_check = Comprobar
page_use_moves = Usar mis movimientos
page_put_back = Recuperar mi respuesta anterior
page_hand_in = Entrega tus respuestas
page_how = Copia esta línea y pégala donde te indicó tu docente. Esta página no envía nada por sí sola.
page_blank = Preguntas sin responder:
page_copy = Copiar mis respuestas
page_copied = Copiado.
page_selected = El texto está seleccionado. Cópialo con tu navegador.
page_clear = Borrar mi trabajo
page_clear_sure = ¿Borrar todas las respuestas y los movimientos de todas las hojas de este ejercicio?
page_earlier = Este navegador guarda trabajo anterior de este ejercicio. ¿Es tuyo?
page_carry_on = Sí: continuar
page_start_clean = No: empezar de cero
route_prompt = Resuelve { $this }.
route_shortest_prompt = Resuelve { $this } con el menor número posible de { $unit }.
route_cheapest_prompt = Resuelve { $this } con el menor coste posible.
route_length_prompt = Resuelve { $this } en exactamente { $length } { $unit }.
route_form = Escribe cada movimiento con dos números de piedra, origen y destino, como en `{ $example }`. Separa los movimientos con un espacio.
route_hint = Antes de cada movimiento, piensa qué podrá moverse después. Si te atascas, deshaz un movimiento y prueba otro.
route_worked = Una solución es `{ $answer }`.
how_many_prompt = Para { $this }, calcula: { $quantity }.
how_many_moves_prompt = ¿Cuál es el menor número de { $unit } que resuelve { $this }?
how_many_cost_prompt = ¿Cuál es el menor coste total que resuelve { $this }?
how_many_jumps_prompt = ¿Cuántos saltos hay en una solución mínima para { $this }?
how_many_slides_prompt = ¿Cuántos deslizamientos hay en una solución mínima para { $this }?
how_many_form = Escribe un número.
fraction_form = Escribe una fracción, como `2/3`.
runs_form = Escribe la longitud de cada racha, en orden y separadas por comas.
how_many_hint = Prueba primero con un juego más pequeño, y lleva la cuenta.
how_many_worked = La respuesta es { $answer }.
counted_jumps_worked = Cada { $frog } tiene que cruzarse con cada { $toad }, y un salto lo consigue para una pareja: { $m } × { $n } = { $answer }.
counted_slides_worked = Los animales recorren { $travel } piedras en total, y los saltos cubren 2 × { $jumps } = { $covered }. Los deslizamientos cubren el resto: { $travel } − { $covered } = { $answer }.
counted_moves_worked = Hay { $m } × { $n } = { $jumps } { $jumps ->
    [one] salto
   *[other] saltos
    }, uno por pareja. Eso cubre { $covered } de las { $travel } piedras que recorren los animales, y quedan { $slides } deslizamientos. En total son { $jumps } + { $slides } = { $answer } { $unit }.
table_prompt = Completa la tabla.
table_predict_prompt = Completa la tabla. Donde dice «predice», usa el patrón antes de jugar.
table_form = Escribe los números que faltan, fila por fila, separados por comas.
table_hint = Fíjate en el cambio de cada fila a la siguiente.
table_worked = Los números que faltan son { $answer }.
formula_prompt = Con { $pieces }, da una fórmula para esto: { $quantity }.
formula_form = Escribe una fórmula en { $letters }. Puedes usar `+ - * / ^` y paréntesis.
formula_hint = Haz una tabla de casos pequeños. Después intenta escribir cada valor como un producto, o como suma de partes más sencillas.
formula_worked = Una forma de escribirla es { $answer }.
lost_prompt = Una posición está perdida si desde ella no se puede llegar a la meta. ¿Está perdida esta?
lost_yes = Sí, está perdida
lost_no = No, aún se puede ganar
lost_form = Escribe { $yes } o { $no }.
lost_hint = Haz una lista de los movimientos permitidos y sigue cada uno hasta el final.
lost_yes_worked = Sí. Se juegue lo que se juegue desde aquí, nunca se llega a la meta.
lost_no_worked = No. Aún se puede ganar: `{ $finish }`.
mistake_illegal_prompt = Alguno de estos movimientos rompe una regla. ¿Cuál es el primero?
mistake_lost_prompt = Todos estos movimientos están permitidos, pero uno de ellos pierde la partida. ¿Cuál?
mistake_after = Tras el movimiento { $skipped }
mistake_form = Escribe el número del movimiento.
mistake_hint = Juega los movimientos uno a uno con fichas, y mira el tablero después de cada uno.
mistake_illegal_worked = { $reason }
mistake_lost_worked = El movimiento { $answer }. Tras él la posición es `{ $position }`, que no se puede ganar. Con `{ $better }` la partida habría seguido viva.
counting_prompt = Completa el razonamiento para { $pieces }.

    Hay (a) parejas de { $frog } y { $toad }. Cada pareja tiene que cruzarse, así que hay (b) saltos. Entre todos, los animales recorren (c) piedras. Los saltos cubren (d) de esas piedras. Quedan (e) deslizamientos, y (f) { $unit } en total.
counting_form = Escribe los seis números, de (a) a (f), en orden y separados por comas.
counting_hint = Un salto cubre dos piedras y un deslizamiento una. ¿Cuánto recorre cada { $frog }?
counting_worked = Parejas, y por tanto saltos: { $m } × { $n } = { $jumps }. Los animales recorren { $travel } piedras, y los saltos cubren 2 × { $jumps } = { $covered }. Quedan { $travel } − { $covered } = { $slides } deslizamientos, y { $jumps } + { $slides } = { $moves } { $unit } en total.
possible_prompt = ¿Se puede resolver este juego?
possible_yes = Sí, se puede
possible_no = No, es imposible
possible_form = Escribe { $yes } o { $no }.
possible_hint = Inténtalo. Si fallas una y otra vez, busca algo que ningún movimiento pueda cambiar.
possible_yes_worked = Sí: `{ $route }`.
possible_no_worked = No. { $reason }
score_prompt = Inventa una puntuación que demuestre que { $this } necesita al menos { $bound } { $bound ->
    [one] movimiento
   *[other] movimientos
    }.
score_impossible_prompt = Inventa una puntuación que demuestre que este juego es imposible.
more_counts = Más cosas que puede usar una puntuación
score_key = Constrúyela con recuentos como `avance` (piedras avanzadas) y `parejas` (parejas invertidas).
score_more = `orden(A,B)` cuenta cada A a la izquierda de una B, `junto(A,B)` cada A justo a la izquierda de una B y `impar(A)` cada A en una piedra impar. A y B son símbolos ({ $legend }). Termina con `mod 2` para quedarte solo con el resto.
score_form = Escribe una fórmula, como `avance + 3 parejas`.
score_hint = Averigua qué hace cada tipo de movimiento con cada recuento. Después combina los recuentos para que ningún tipo destaque.
score_worked = Una puntuación que sirve es `{ $answer }`.
strategy_prompt = Ordena algunas cartas para formar una estrategia que resuelva cualquier fila de { $sides }.
strategy_key = Por orden, cada carta se queda con los movimientos que le gustan, si los hay. De los que quedan, se juega el de más a la izquierda.
strategy_form = Escribe los nombres de las cartas en orden, separados por comas.
strategy_hint = Resuelve una fila pequeña y pregúntate en cada elección por qué pierde el otro movimiento.
strategy_worked = Un orden que funciona es `{ $answer }`.
card_slide = Deslízate si puedes
card_jump = Salta si puedes
card_apart = No pongas dos iguales juntos
card_turns = Que los bandos se turnen
card_same = Mueve el mismo bando que antes
card_right = Mueve a la derecha si puedes
card_left = Mueve a la izquierda si puedes
induction_prompt = Toma { $sides } ({ $legend }). Una **racha** son los movimientos seguidos de un mismo bando. En la racha 1 { $the_frogs } hacen 1 movimiento, en la racha 2 { $the_toads } hacen 2, en la racha 3 { $the_frogs } hacen 3, y así mientras cada bando tenga tantos animales. ¿Cómo queda la fila tras la racha k?
induction_key = Usa `^` para las copias: `A^2 (BC)^k` son dos A y luego k veces BC. Escribe la fila para k par, luego `;`, y luego la fila para k impar.
induction_form = Escribe una fila con potencias.
induction_hint = Escribe las filas de un juego grande. ¿Qué partes menguan, y qué parte crece?
induction_worked = Es `{ $answer }`.
shapes_prompt = Demuestra que toda fila de { $sides } tiene solución: da formas para las filas por las que vas a pasar ({ $legend }).
shapes_key = Una forma es un patrón de filas, con `*` para cualquier número, incluso ninguno, y `|` para elegir: en `(AB)* (A*|B*)` encajan ABABBB y AA. Todo inicio debe encajar en una forma. Toda fila que encaje debe tener un movimiento hacia delante a la meta o a otra que encaje.
shapes_form = Escribe cada forma en su propia línea, o sepáralas con `;`.
shapes_hint = Escribe las filas de una solución. ¿Qué se repite a cada lado del hueco? ¿Qué hay en los dos extremos?
shapes_worked = Estas formas sirven: `{ $answer }`.
theorem_prompt = Demuestra el mínimo para toda fila de { $sides }. Da una puntuación, y formas para una solución que alcance su cota ({ $legend }).
theorem_key = Construye la puntuación con recuentos como `avance` y `parejas`. Una forma es un patrón de filas, donde `*` es cualquier número y `|` es una elección. Todo inicio debe encajar en una forma. Toda fila que encaje debe tener un movimiento hacia delante que gane lo máximo posible y lleve a la meta o a otra que encaje.
theorem_form = Escribe primero la puntuación y luego las formas. Sepáralas con `;` o con un salto de línea.
theorem_hint = Busca primero cada mitad por separado. ¿Ganan lo mismo todos los movimientos que necesitan tus formas?
theorem_worked = Una demostración es `{ $answer }`.
heuristic_prompt = Inventa una estimación del coste que falta. Nunca debe pasarse, y con ella A* debe dar menos de { $steps } pasos.
heuristic_key = Constrúyela con recuentos como `orden(X,Y)` (una X a la izquierda de una Y) y `junto(X,Y)` (una X justo a la izquierda de una Y). X e Y son símbolos ({ $legend }).
heuristic_form = Escribe una fórmula. Puedes usar `+ - * /` y paréntesis.
heuristic_hint = Cuenta algo que valga 0 en la meta. ¿Cuánto puede quitarle un movimiento, y a qué coste?
heuristic_worked = Una heurística que sirve es `{ $answer }`.
proof_key = Ordena los pasos de modo que cada uno siga a todo aquello en lo que se apoya. Deja fuera los que sean falsos.
proof_form = Escribe en orden las letras de los pasos, separadas por comas.
flaw_form = Escribe la letra del paso que falla.
choice_form = Escribe la letra de tu opción.
choice_worked = La respuesta es { $answer }.
free_form = Escribe la respuesta con tus palabras.
moves = número de { $unit }
jumps = número de saltos
slides = número de deslizamientos
pairs = número de parejas que deben cruzarse
travel = número de piedras recorridas
pair_bound = cota inferior por parejas
distance_bound = cota inferior por distancia
bound = cota inferior por ambos recuentos
routes = número de soluciones mínimas
positions = número de posiciones alcanzables
dead_ends = número de posiciones sin salida
lost = número de posiciones perdidas
winnable = número de posiciones que aún se pueden ganar
farthest = distancia a la posición más lejana
chance = probabilidad de ganar jugando al azar
runs = longitudes de las rachas de una solución mínima
stones = número de piedras
gaps = número de huecos
m = número de { $frogs }
n = número de { $toads }
unit_moves = movimientos
unit_plays = jugadas
unit_cost = unidades de coste
unit_turns = turnos
