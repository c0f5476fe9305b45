### French, translated by a language model. No native speaker has checked it.
### The English is in `say!` in the code, `translate` in the page scripts, and `exercise/phrases.toml`.

## The language

language = Français
language-in-english = French
decimal-point = ,
colon = {"\u00A0"}:
joiner-and = et
joiner-or = ou
joiner-then = puis

## Words that are understood in an answer. The numbers count up from 0.

words-yes = oui, ouais, vrai, je pense que oui
words-no = non, faux, je pense que non
words-winnable = possible, c’est possible, on peut gagner, gagnable, pas perdue, elle n’est pas perdue
words-hopeless = impossible, c’est impossible, pas possible, perdu, perdue, elle est perdue
words-idle = le la les de est c'est il y en tout au total minimum réponse nombre faut m'a fallu j'ai fait avec pour formule et
words-counted = moves: tour mouvement déplacement; jumps: bond
words-steps = étape étapes puis et
words-numbers = zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize

## The counts of a score, and the cards of a strategy. Each is one word, with no accents.

name-travel = trajet
name-pairs = paires
name-order = ordre
name-beside = voisins
name-odd = impair
name-slide = glisse
name-jump = saute
name-apart = isole
name-turns = alterne
name-same = rejoue
name-right = droite
name-left = gauche

## Headings that are understood in a table of answers

headings-name = élève, nom complet, nom et prénom
headings-surname = prénom, nom de famille
headings-question = Question
headings-username = nom d’utilisateur
headings-email = courriel, adresse e-mail, adresse de courriel
headings-id = identifiant, numéro étudiant, numéro d’identification

## Counting things

count-move = { $number } { $number ->
    [one] coup
   *[other] coups
    }
count-play = { $number } { $number ->
    [one] trajet
   *[other] trajets
    }
count-turn = { $number } { $number ->
    [one] tour
   *[other] tours
    }
count-cost-unit = { $number } { $number ->
    [one] point de coût
   *[other] points de coût
    }
count-jump = { $number } { $number ->
    [one] saut
   *[other] sauts
    }
count-slide = { $number } { $number ->
    [one] glissement
   *[other] glissements
    }
count-stone = { $number } { $number ->
    [one] pierre
   *[other] pierres
    }
count-gap = { $number } { $number ->
    [one] place libre
   *[other] places libres
    }
count-line = { $number } { $number ->
    [one] ligne
   *[other] lignes
    }
count-number = { $number } { $number ->
    [one] nombre
   *[other] nombres
    }
count-blank = { $number } { $number ->
    [one] case
   *[other] cases
    }
count-position = { $number } { $number ->
    [one] position
   *[other] positions
    }
points = { $number } { $number ->
    [one] point
   *[other] points
    }

## A piece in a sentence. One whose name is not among the nouns below has no known gender.

the-piece = { $gender ->
    [feminine] la { $name }
    [masculine] le { $name }
   *[unknown] la pièce « { $name } »
    }
the-pieces = les { $name }
a-piece = { $gender ->
    [feminine] une { $name }
    [masculine] un { $name }
   *[unknown] une pièce « { $name } »
    }
any-piece = une pièce

## The pieces, by their English names

noun-frog = grenouille
    .plural = grenouilles
    .gender = feminine
noun-toad = crapaud
    .plural = crapauds
    .gender = masculine
noun-piece = pièce
    .plural = pièces
    .gender = feminine
noun-knight = cavalier
    .plural = cavaliers
    .gender = masculine
noun-leaper = sauteur
    .plural = sauteurs
    .gender = masculine
noun-monkey = singe
    .plural = singes
    .gender = masculine
noun-rabbit = lapin
    .plural = lapins
    .gender = masculine
noun-mouse = souris
    .plural = souris
    .gender = feminine
noun-sheep = mouton
    .plural = moutons
    .gender = masculine
noun-goat = chèvre
    .plural = chèvres
    .gender = feminine
noun-cat = chat
    .plural = chats
    .gender = masculine
noun-dog = chien
    .plural = chiens
    .gender = masculine
noun-white_knight = cavalier blanc
    .plural = cavaliers blancs
    .gender = masculine
noun-black_knight = cavalier noir
    .plural = cavaliers noirs
    .gender = masculine
noun-red_knight = cavalier rouge
    .plural = cavaliers rouges
    .gender = masculine
noun-white_leaper = sauteur blanc
    .plural = sauteurs blancs
    .gender = masculine
noun-black_leaper = sauteur noir
    .plural = sauteurs noirs
    .gender = masculine
noun-red_leaper = sauteur rouge
    .plural = sauteurs rouges
    .gender = masculine
noun-white_frog = grenouille blanche
    .plural = grenouilles blanches
    .gender = feminine
noun-black_frog = grenouille noire
    .plural = grenouilles noires
    .gender = feminine
noun-white_counter = pion blanc
    .plural = pions blancs
    .gender = masculine
noun-black_counter = pion noir
    .plural = pions noirs
    .gender = masculine
noun-white_tile = tuile blanche
    .plural = tuiles blanches
    .gender = feminine
noun-black_tile = tuile noire
    .plural = tuiles noires
    .gender = feminine
noun-right-going_monkey = singe de l’aller
    .plural = singes de l’aller
    .gender = masculine
noun-left-going_monkey = singe du retour
    .plural = singes du retour
    .gender = masculine

## Places and directions

stone-number = la pierre { $place }
left-bank = la rive gauche
right-bank = la rive droite
way-right = vers la droite
way-left = vers la gauche
way-up = vers le haut
way-down = vers le bas
way-clockwise = dans le sens horaire
way-anticlockwise = dans le sens antihoraire

## The rules

reach = une pièce { $does }
reach-slide = glisse sur la pierre voisine
reach-slides = glisse d’au plus { $most } pierres
reach-jump = saute par-dessus une pièce { $kind }
reach-jumps = saute par-dessus au plus { $most } pièces { $kind }
reach-jumps-gaps = saute par-dessus au plus { $most } pierres, vides ou portant des pièces { $kind } (au moins une pièce)
kind-any = de n’importe quel camp
kind-other = de l’autre camp
kind-own = de son propre camp
rule-lines = Une pièce glisse le long d’une ligne jusqu’à une pierre vide, dans un sens ou dans l’autre
rule-leap = Une pièce bondit de { $a } dans une direction et de { $b } dans l’autre jusqu’à une pierre vide, par-dessus n’importe quoi
rule-still = { $who } ne bougent pas
rule-ways = { $who } avancent { $ways }
rule-backward = Les pièces peuvent aussi reculer
rule-banks = Une pièce sort par le bout vers lequel elle regarde
rule-plays = Les coups successifs d’une même pièce comptent pour un trajet
rule-turns = Un glissement compte pour un tour, de même qu’une suite de sauts d’une même pièce
rule-costs = Un coup coûte { $costs }
cost-of = { $cost } pour { $stones }
summary = { $pieces } sur { $ground }
ground-row = une rangée de { $stones }
ground-ring = un cercle de { $stones }
ground-rows = { $stones } en { $rows } rangées
ground-lines = { $stones } reliées par { $lines }

## Why a move is illegal

illegal = Coup { $number } : { $why }. { $help }
legal-moves = Coups permis ici : { $moves }.
and-more = et { $more } de plus
none-legal = Aucun coup n’est permis ici.
was-solved = Le jeu était déjà résolu.
stays-on-bank = une pièce arrivée sur la rive y reste
nothing-on = la pierre { $from } est vide, donc rien ne peut en partir
no-stone = il n’y a pas de pierre { $place } ; les pierres vont de 1 à { $last }
cannot-move = { $piece } de la pierre { $from } ne peut pas { $verb ->
    [slide] glisser
    [move] aller
   *[jump] sauter
    } sur { $place }, car { $cause }
holds = la pierre { $stone } porte { $piece }
holds-another = la pierre { $stone } porte { $gender ->
    [feminine] une autre { $name }
    [masculine] un autre { $name }
   *[unknown] une autre pièce « { $name } »
    }
holds-nothing = la pierre { $stone } est vide
cause-occupied = { $holds }
cause-bank = une pièce ne sort que par la rive vers laquelle elle regarde
cause-no-way = cette pièce ne peut pas avancer sur ce plateau
cause-backward = cette pièce avance seulement { $ways }, jamais en arrière
cause-blocked = { $holds }, qui barre le passage
cause-nobody = { $holds }, donc il n’y a personne à sauter
cause-over-own = { $holds }, et personne ne saute par-dessus son propre camp
cause-over-other = { $holds }, et les pièces ne sautent que par-dessus leur propre camp
cause-over-empty = { $holds }, et un saut ne passe pas au-dessus d’une pierre vide
cause-there = cette pièce y est déjà
cause-no-line = aucune ligne ne relie les deux pierres
cause-leap = un bond fait { $a } dans une direction et { $b } dans l’autre
cause-length = aucun coup n’a cette longueur : { $reach }
cause-line = un coup suit une rangée ou une colonne, sans jamais franchir un trou
other-position = après { $step } la position est { $made }, et non { $shown }
no-single-move = aucun coup ne transforme { $before } en { $after }
none-can = { $gender ->
    [feminine] aucune { $name }
    [masculine] aucun { $name }
    [none] aucune pièce
   *[unknown] aucune pièce « { $name } »
    } ne peut { $verb ->
    [slide] glisser
    [move] bouger
   *[jump] sauter
    }{ $way } dans { $position }
other-piece = la réponse déplace `{ $named }` depuis la pierre { $from }, mais c’est `{ $piece }` qui s’y trouve
other-words = les mots ne correspondent pas au coup { $step }
has-no-move = { $piece } de la pierre { $from } n’a aucun coup permis

## A board

how-tap = Choisis une pièce pour la déplacer.
how-choose = Choisis une pièce, puis où elle va.
moved = { $who } { $kind ->
    [slide] glisse
   *[jump] saute
    } de { $from } à { $to }.
action = { $name } { $kind ->
    [slide] glisse
   *[jump] saute
    }
nowhere = { $piece } de la pierre { $stone } n’a nulle part où aller.
facing = { $name }, regarde { $ways }
stone-empty = { $name }, vide
from-stone = À partir de la pierre { $stone } : { $pieces }.
one-gap = place libre
unit-gaps = places libres
anything = n’importe quoi
of-anything = quelconques
made-of = { $length }, soit
counts = { $moves } : { $slides } et { $jumps }.
goal-any = But (? vaut n’importe quoi)
goal-several = Un but
goal-others = Les autres buts
goal-banks = But : tout le monde est sorti
too-big-to-draw = Ce plateau de { $stones } est trop grand pour être dessiné.
left-out = … { $count } de plus …
help-move = Essaie d’aller de { $from } à { $to }.
help-solved = Le jeu est déjà résolu.
help-hopeless = D’ici, on ne peut plus atteindre le but.
help-impossible = Ce jeu n’a pas de solution, quoi qu’on joue.
help-not-lost = La partie n’est pas perdue : on peut atteindre le but.
help-lost = La partie a été perdue au coup { $number }, de { $from } à { $to }.
help-strayed = D’ici, il y a trop à chercher. Une solution connue s’écarte de la tienne au coup { $number } : reviens-y, et va de { $from } à { $to }.
ran-out = La recherche a atteint sa limite. S’il y a une solution, elle demande au moins { $length }.

## A board's scripts fill in these variables themselves, so no message here may choose by one.

board-unopened = Impossible d’ouvrir l’exercice
board-link-cut = Ce lien est abîmé ou coupé. Redemande-le.
board-link-empty = Ce lien ne contient aucun exercice. Demande le lien entier à ton professeur.
board-link-newer = Ce lien est en version { $version }, et ce livre lit jusqu’à la version { $newest }.
board-no-scripts = Si l’exercice n’apparaît pas, enregistre ce fichier et ouvre-le dans un navigateur qui exécute les scripts.
board-puzzle = Plateau de jeu
board-name = Plateau
board-keys = { $name }. Les flèches du clavier vont de pierre en pierre.
board-undo = Annuler
board-redo = Rétablir
board-restart = Recommencer
board-replay = Revoir
board-play = Lire
board-pause = Pause
board-hint = Indice
board-lost = Où la partie a-t-elle été perdue ?
board-read = Décrire
board-moves = Coups
board-counts = Coups et décompte
board-played = Coups joués
board-copy = Copier
board-copied = Copié.
board-selected = Le texte est sélectionné. Copie-le avec ton navigateur.
board-speed = Vitesse de lecture
board-slow = lente
board-medium = moyenne
board-fast = rapide
board-solved = Résolu !
board-solved-in = Résolu en { $length } !
board-reached = C’est le but.
board-your-proof = Ta démonstration :
board-stuck = Bloqué : rien ne peut bouger.
board-try-again = Annule ou recommence.
board-where-to = { $label }. Choisis maintenant où aller.
board-taken-back = Annulé : { $move }
board-at-start = Retour au départ.
board-from-start = Depuis le départ.
board-searching = Recherche…
board-progress = { $positions } positions, profondeur { $depth }
board-cancel = Arrêter
board-cancelled = La recherche a été arrêtée.
board-failed = Le navigateur n’a pas pu terminer, peut-être par manque de mémoire ({ $cause }).
board-your-answer = Ta réponse : { $name }
board-score = Ton score :
board-score-change = ({ $change } sur ce coup)
board-score-way = Chemin vers le score du but
board-score-start = départ { $score }
board-score-goal = but { $score }

## A route as an answer

solved-in = Résolu en { $length }.
not-solved = Non résolu. { $reason }
all-legal = Tous les coups sont permis. { $reason }
lost-at = La partie a été perdue au coup { $at } ({ $step }) : ensuite, on ne peut plus atteindre le but.
route-longer = Cela résout le jeu en { $took }, mais il y a plus court.
route-length = Cela résout le jeu, mais en { $took }, et non { $wanted }.
route-empty = La réponse ne contient aucun coup.
route-nothing = Il n’y a là aucun coup.
route-dead-end = Après { $so_far }, rien ne peut bouger : { $position } est une impasse.
route-unfinished = Après { $so_far }, la position est { $position }, qui n’est pas encore le but.
route-remarks = Il y a là autre chose que des coups, et cette partie n’est pas comprise. { $check }
from-zero = La réponse { $is_legal ->
    [true] est valable
   *[false] va plus loin
    } si l’on compte les pierres à partir de 0 : pour compter ainsi, commence par `from 0:`.
spell-out = Écris chaque coup avec deux numéros de pierre, comme 1-2.
half-a-move = Coup { $number } : la pierre { $stone } n’est reliée à aucune autre. Écris chaque coup comme une paire, par exemple 1-2.
no-stones = Le coup { $number } a des mots, mais pas de pierres.
route-guessed = On ne sait pas bien de quels coups il s’agit. Ceci n’est qu’une supposition : { $reason } { $mend }
route-word = `{ $word }` n’est ni une pierre ni une pièce. Écris chaque coup avec deux numéros de pierre, comme 1-2.
route-too-long = La réponse dépasse la limite de { $limit } coups.
route-too-open = Au coup { $number }, la réponse se lit déjà de trop de façons (la limite est { $limit }). { $mend }
route-ambiguous = La réponse se lit de plusieurs façons, qui finissent autrement : { $a }, mais { $b }. { $mend }
route-ends = { $moves } mène à { $position }
no-such-letter = La réponse désigne les pierres par des lettres, mais le plateau n’a pas de `{ $name }`. { $mend }
squares = Les colonnes sont a, b, c depuis la gauche, et les rangées 1, 2, 3 depuis le bas.
letters = Les pierres sont A, B, C, et ainsi de suite, dans l’ordre de lecture.
stone-too-large = { $word } est trop grand pour être une pierre.
position-size = `{ $text }` montre { $found }, mais le plateau en a { $wanted }.
position-symbol = `{ $symbol }` n’est pas une pièce de ce jeu. Écris la position comme celle du départ, { $start }.

## Other answers

teacher-reads = Ton professeur la lira.
compare-worked = Compare-la avec le corrigé.
no-such-choice = `{ $text }` n’est pas clairement l’un des choix.
both-ways = `{ $text }` dit à la fois { $yes } et { $no }.
neither-way = `{ $text }` n’est pas clairement { $yes } ou { $no }.
not-lost-yet = Avant de la dire perdue, suis tous les coups permis, pas seulement le premier.
not-won-yet = Pouvoir jouer n’est pas encore gagner. Essaie d’aller jusqu’au bout.
needs-a-route = Pour en avoir la certitude, il faut une solution. Essaie d’en écrire une.
needs-a-proof = Ne pas trouver de solution ne prouve pas qu’il n’y en a pas.
pair-of-stones = C’est une paire de pierres.
moves-numbered = Les coups sont numérotés 1, 2, 3, et ainsi de suite.
move-is-legal = Le coup { $number } est permis.
move-is-safe = Après le coup { $number }, on peut encore gagner.
wrong-before = L’erreur se trouve avant le coup { $number }.
lost-before = La partie est perdue avant le coup { $number }.
whole-wanted = On attend un nombre entier.
other-quantity = Tu as compté autre chose : { $other }.
half-size = C’est la réponse pour { $n } animaux en tout. Ici, il y en a { $n } par camp.
not-exact = C’est proche, mais pas exact. Donne une fraction.
number-off = { $number } est trop { $size ->
    [small] petit
   *[large] grand
    }.
fraction-off = C’est trop { $size ->
    [small] petit
   *[large] grand
    }.
one-number = Écris un seul nombre, ou une fraction comme 2/3.
not-a-number = `{ $text }` n’est pas un nombre.
points-unclear = `{ $text }` peut être un décimal ou un entier. Écris les milliers sans point.
parts-differ = Ses parties ne sont pas égales, donc on ne sait pas laquelle compte.
sides-differ = Ses membres ne sont pas égaux, donc on ne sait pas lequel compte.
two-parts = Il semble y avoir deux choses. Si elles se multiplient, écris × entre elles.
not-a-list = Ce n’est pas une liste.
runs-short = C’est juste jusque-là, mais il y a d’autres séries.
runs-start = Aucune solution minimale ne commence par une série de cette longueur.
runs-wrong = L’erreur commence à la série { $number }.
blanks-miscounted = Il y a { $numbers } pour { $blanks }.
blanks-left = Aucune erreur pour l’instant, mais tu n’as rempli que { $filled } sur { $all } cases.
blanks-wrong = Revois { $blanks }. Bonnes réponses pour l’instant : { $right } sur { $all }.
cell = la ligne { $number } ({ $column })
why-impossible = { $argument ->
    [order] Les pièces ne peuvent pas se dépasser : elles gardent leur ordre, et le but en demande un autre.
    [parity] Il y a une quantité dont aucun coup ne change la parité, et celle-ci diffère entre le départ et le but.
    [components] Le plateau se divise en parties qu’aucun coup ne relie, et le but demande d’en changer.
    [frozen] Certaines pièces se bloquent pour toujours, et pas là où le but les veut.
    [distance] On ne peut pas mener chaque pièce à une place du but, même si rien ne la gêne.
    [counting] Les sauts nécessaires et la distance à parcourir ne s’accordent pas avec les coups permis.
    [score] Il y a un score qui doit changer d’une façon qu’aucun coup ne permet.
   *[search] Toutes les positions accessibles ont été visitées, et aucune n’est le but.
    }

## A formula as an answer

range = { $named } de { $from } à { $to }
formula-holds = Elle donne la bonne valeur pour { $range }.
formula-misses = Pour { $place }, elle donne { $value }, qui n’est pas la bonne valeur.
undecided = Elle est trop compliquée pour être comparée par l’algèbre.
key-proved = La formule se démontre pour toutes les tailles.
key-given = La formule vient de l’enseignant. Elle a été vérifiée pour { $range }.
key-confirmed = La formule n’est pas démontrée. Elle a été vérifiée pour { $range }.
formula-parts = Pour { $place }, elle diffère du corrigé, qui n’est pas démontré.
two-readings = Elle peut se lire de plusieurs façons.
which-is-which = On ne sait pas ce que désigne chaque nombre.
another-count = La réponse nomme autre chose que ce qui est demandé.
no-number = Il n’y a aucun nombre.
power-linear = Un exposant ne peut qu’additionner des multiples des lettres, comme dans `n - 2k + 1`.
other-formula = Cette formule donne autre chose : { $other }. { $fails }
too-long = Cela dépasse la limite de { $limit } caractères.
too-deep = Il y a plus de { $limit } niveaux de parenthèses.
bracket-unopened = Une parenthèse est fermée sans avoir été ouverte.
bracket-unclosed = Une parenthèse est ouverte mais pas fermée.
sign-missing = Il manque un signe devant un nombre. Écris un carré comme n^2, et un produit comme 2n ou 2*3.
missing-before = Il manque quelque chose avant `{ $sign }`.
missing-at-end = Il manque quelque chose à la fin.
number-too-large = Un nombre y est trop grand pour être calculé.
power-too-large = Une puissance y est trop grande pour être calculée.
power-whole = Un exposant doit être un entier.
by-zero = Il y a une division par zéro.
no-meaning = `{ $word }` n’a pas de sens ici. { $mend }
did-you-mean = Voulais-tu dire `{ $near }` ?
write-call = Écris `{ $word }` sous la forme `{ $call }`.
write-digits = Écris le nombre en chiffres.
use-only = Utilise seulement { $names }, avec des nombres et + - * / ^.

## The referee of a score

proves-bound = Il prouve qu’il faut au moins { $moves }.
proves-impossible = Il prouve qu’il n’y a pas de solution.
score-ends = Le score vaut { $start } au départ et { $goal } au but.
sort-of-move = { $who } { $kind ->
    [slide] glisse
   *[jump] saute
    }{ $is_forward ->
   *[true] {""}
    [false] {" "}en arrière
    }
change-of-score = variation du score
from-to = de { $from } à { $to }
no-legal-move = Aucun coup n’est permis.
score-level = Il n’a pas à changer, donc il ne donne pas d’autre borne que 0.
score-fixed = Il doit changer, mais aucun coup ne le change.
score-varies = Certains coups le changent, donc il ne donne pas d’autre borne que 0.
score-never = { $rise ->
    [rise] Il doit augmenter, mais aucun coup ne l’augmente.
   *[fall] Il doit diminuer, mais aucun coup ne le diminue.
    }
score-multiple = Chaque coup le change d’un multiple de { $divisor }, mais il doit changer de { $total }, qui n’en est pas un.
score-bound = { $rise ->
    [rise] Il doit augmenter de { $total }, et aucun coup ne l’augmente
   *[fall] Il doit diminuer de { $total }, et aucun coup ne le diminue
    } de plus de { $step }. Une solution a donc au moins { $moves }.
score-impossible = Le jeu est donc impossible.
score-misses = Le jeu est impossible, mais ce score ne le montre pas.
score-shows-nothing = Il ne montre donc pas que le jeu est impossible.
score-met = Une solution est aussi courte, donc c’est le minimum.
score-not-met = C’est vrai, mais aucune solution n’est aussi courte.
score-unknown = La recherche d’une solution a atteint sa limite : on ne sait pas s’il y en a une aussi courte.
score-grounds = Comment on sait ce qu’un coup peut faire
score-every-size = Pour des rangées de toute taille
score-no-invariant = Ce coup le change, donc ce n’est pas un invariant.
score-steepest = C’est le coup qui le change le plus. Peux-tu le faire compter moins, ou les autres davantage ?
score-when = { $when }, score { $score }
before-move = Avant { $step }
after-move = Après
score-table = La variation due à un coup ne dépend que des pierres qu’il touche. Ce tableau, que tu peux vérifier à la main, prouve donc ce qu’un coup peut faire { $scope }.
scope-any = pour tout nombre de pièces dans chaque camp, avec ces règles et ces places libres
scope-board = sur ce plateau
score-tried = Tous les coups ont été essayés dans tout ce qui est accessible : { $positions }.
score-patterns = Tous les types de coup ont été essayés.
score-this-board = { $how } Cela le prouve pour ce plateau, et ne dit rien des autres.
score-too-much = L’essayer dans chaque position demande trop de calculs. Prends une formule plus courte, avec des nombres et des puissances plus petits.
score-too-big = Ce plateau a plus de { $limit } positions, trop pour y essayer le score. Prends-en un plus petit.
patterns-vary = Certains types de coup peuvent changer le score de plusieurs façons. Le tableau montre celle qui rapproche le plus du but.
heading-move = coup
heading-before = avant
heading-after = après
heading-where = où
heading-score = score
parity-odd = impair
parity-even = pair
onto-bank = sur la rive
round-end = en faisant le tour
between = entre { $left } et { $right }
the-end = le bout
travel-needs = `trajet` demande des pièces tournées dans un sens.
odd-takes = `impair` prend un symbole, comme dans `impair(_)`.
takes-two = `{ $word }` prend deux symboles, séparés par une virgule.
mod-last = `mod` se place à la fin, avec un entier supérieur à 1, comme dans `paires mod 2`.
piece-ambiguous = `{ $word }` peut désigner plusieurs pièces.
not-one-of = `{ $word }` n’est pas parmi { $symbols }.

## Proofs for every size

shape-bar = Mets un choix entre parenthèses, comme dans `(A|B)`. Sépare les formes par `;`.
shape-no-gap = `{ $shape }` n’a pas de place libre, donc aucune rangée n’a cette forme.
no-shape = Il n’y a aucune forme dedans.
shape-star = Pour un nombre quelconque de copies, mets un seul `*` après un symbole ou une parenthèse.
shape-number = Forme { $number } : { $shape }
shapes-too-big = Ces formes sont trop compliquées pour trancher. Prends-en moins, et de plus courtes.
shapes-gaps = Chaque forme a plus de places libres que la rangée. Manque-t-il un `;` ?
bound-letters = Après la flèche, donne une formule en m et n.
shapes-proved = Prouvé : toute rangée de { $rows } a une solution.
shapes-start = Tout départ a l’une de ces formes.
shapes-move = Toute rangée qui en a une, sauf le but, a un coup vers l’avant dans ce tableau.
shapes-end = On ne peut pas avancer sans fin, donc ces coups mènent au but. Cela a été décidé pour toutes les tailles à la fois.
shapes-miss-start = Le départ { $row } n’a aucune de ces formes.
shapes-stuck = La rangée { $row } a la forme { $shape }, mais aucun coup vers l’avant ne mène à l’une des formes.
shapes-add = On peut encore gagner depuis cette rangée. Ajoute une forme pour la rangée suivante, ou élargis-en une.
shapes-narrow = Depuis cette rangée, on ne peut pas gagner en avançant. Restreins la forme { $shape } pour l’exclure.
shapes-mend = Ajoute une forme pour la rangée suivante, ou restreins la forme { $shape }.
the-goal = le but
heading-shape = forme
heading-then = puis
heading-example = exemple
fit-goal = Cette rangée est le but.
fit-none = Cette rangée n’a aucune des formes.
fit-left = { $none } Le coup { $number } ({ $step }) les a toutes quittées.
fit-shape = Cette rangée a la forme { $number } : { $shape }.
fit-leaving = Jouer { $moves } ferait quitter toutes les formes.
board-shapes = Tes formes :
equal-sides = Avec n de chaque côté, cela fait { $formula }.
bound-reason = Avec { $rows }, le score { $score } doit { $rise ->
    [rise] augmenter de { $total }. Aucun coup ne l’augmente
   *[fall] diminuer de { $total }. Aucun coup ne le diminue
    } de plus de { $step }.
bound-never = Il n’y a aucune solution aux tailles où { $total } dépasse 0.
bound-exact = Chaque coup gagne { $step }, donc toute solution a exactement { $formula } coups.
bound-at-least = Toute solution a donc au moins { $formula } coups.
bound-caution = Cela ne montre pas qu’il en existe une.
bound-none = Aucun coup ne gagne rien, donc le score ne donne pas de nombre de coups.
bound-refuted = Pour { $place }, ta formule donne { $theirs }, mais le score prouve { $truth }.
bound-confirmed = L’algèbre confirme ta formule.
bound-linear = Pour toutes les tailles, un score ne peut qu’additionner des multiples des décomptes, sans `mod`.
bound-patterns = La variation due à un coup ne dépend que des pierres qu’il touche, et tous les cas ont été essayés, pour des rangées de toute taille.
too-many-patterns = Ces coups ont trop de cas pour une preuve à toutes les tailles. Raccourcis le glissement ou le saut le plus long.
halves-apart = Tes formes prouvent qu’il existe une solution, mais pas qu’elle atteint la borne de ton score.
halves-why = Dans { $row }, aucun coup qui reste dans tes formes ne gagne { $step }. Trouve un meilleur score, ou des formes pour un chemin plus court.
theorem = Théorème. Le minimum est { $formula }, pour tous { $letters }.
theorem-bound = Aucune solution n’est plus courte.
theorem-route = Une solution est aussi courte.
theorem-move = Toute rangée qui en a une, sauf le but, a dans ce tableau un coup vers l’avant qui gagne { $step }.

## The referees of a strategy and of an induction

steps-unclear = On ne voit pas clairement quelles étapes désigne `{ $text }`.
step-fails = L’étape { $letter } est fautive. { $flaw }
step-holds = L’étape { $letter } est juste si les précédentes le sont.
step-too-soon = L’étape { $letter } dit : « { $text } » Mais rien ne montre encore { $gap }.
step-grounds = tout ce sur quoi cela repose
steps-unfinished = Ces étapes sont justes, mais la preuve n’est pas finie.
steps-sound = Chaque étape repose sur les précédentes.
steps-any-order = Tout ordre de ces étapes est juste si chacune suit celles de sa parenthèse.
heuristic-plain = Une heuristique estime un coût, donc elle ne prend ni `mod` ni `->`.
heuristic-slow = Mais A* doit faire moins de { $most } étapes.
never-over = Elle n’est trop haute dans aucune des { $all } positions.
over-in = Elle est trop haute dans { $some } des { $all } positions.
estimate-truth = Estimation { $estimate }, valeur réelle { $truth }
is-a-goal = C’est un but.
wins-from-here = D’ici, { $finish } gagne.
search-name = recherche
search-steps = étapes
search-found = solution
cheapest-first = le moins cher d’abord
saves-work = Elle épargne { $saved } % du travail.
saves-nothing = Elle n’épargne aucun travail.
best-by-luck = { $work } A* a trouvé la meilleure solution, mais rien ne le garantissait.
best-missed = { $work } Mais A* a manqué la meilleure solution.

trial-passed = Vérifié pour { $range }.
trial-failed = Cela échoue pour une certaine taille.
no-such-card = Il n’y a pas de carte `{ $word }`. { $mend }
the-cards = Les cartes sont { $names }.
no-cards = Il n’y a là aucune carte.
too-many-cards = Il y a plus de cartes que dans le paquet.
solves-smaller = Elle résout toutes les rangées plus petites.
strategy-fails = Elle échoue pour { $name } : { $why }
strategy-stuck = elle est bloquée après { $so_far }.
strategy-circles = après { $so_far }, elle revient à une position déjà vue.
strategy-endless = elle n’a pas fini après { $so_far }.
strategy-checked = Vérifié : elle résout la rangée pour { $range }.
meets-bound = Chacune de ses solutions atteint la borne du dénombrement.
strategy-no-proof = Ce n’est pas encore une preuve pour toutes les tailles. Pourquoi ne peut-elle jamais échouer ?
heading-size = taille
heading-moves = coups
heading-jumps = sauts
heading-slides = glissements
give-both-rows = Donne la rangée pour k pair, puis `;`, puis la rangée pour k impair.
even-or-odd = `{ $label }:` devrait être `pair:` ou `impair:`.
power-brackets = Mets l’exposant entre parenthèses, comme dans `F^(n-k)`.
copies = Cela demande { $power } copies de quelque chose.
far-longer = C’est bien plus long que la rangée.
claim-differs = Ton affirmation donne { $claimed }, mais la rangée est { $real }.
claim-no-row = Ton affirmation ne donne aucune rangée. { $error } La rangée est { $real }.
claim-unplayable = Pour k = { $k }, ton affirmation n’est pas une rangée de ce jeu : il n’y a rien à jouer.
claimed = Affirmée
real = Réelle
play-run = Prends ta rangée pour k = { $k }, qui est { $from }, et joue la série { $next }.
run-breaks = Coup { $number }, dans la série { $run } : dans { $position }, { $who } ont { $choices } { $choices ->
    [one] façon
   *[other] façons
    } d’avancer, et une série en demande exactement une.
step-place = { $size }, de k = { $k } à k = { $next }
base-means = pour k = 0, ta rangée est celle du départ
step-means = la série k + 1 mène de ta rangée pour k à ta rangée pour k + 1
part-checked = { $part ->
    [base] L’initialisation
   *[step] L’hérédité
    } est vérifiée pour { $range } : { $meaning }.
part-fails = { $part ->
    [base] L’initialisation
   *[step] L’hérédité
    } échoue pour { $place }.
induction-no-proof = Pour en faire une preuve, explique avec tes mots pourquoi l’hérédité vaut pour tous n et k.

## The ready lessons. A message is named after its English, and may not choose by a variable.

lesson-what-did-you-0223a9c0 = Qu’as-tu remarqué ?
lesson-how-many-stones-6f3f70c0 = De combien de pierres un saut fait-il avancer ?
lesson-prove-that-the-2b772a6b = Démontre que le minimum est { $moves }.
lesson-no-solution-has-067c703d = Aucune solution n’a moins de { $moves } coups.
lesson-that-nothing-is-ce4efbd6 = qu’il n’y a rien de plus court
lesson-we-have-played-e51201ca = Nous avons atteint le but en { $moves } coups.
lesson-a-solution-efb71643 = une solution
lesson-nobody-has-done-c29b39d7 = Personne n’a fait mieux, donc personne ne le peut.
lesson-not-finding-a-39ac6a60 = Ne pas trouver de chemin ne prouve pas qu’il n’y en a pas.
lesson-so-the-minimum-539e929e = Le minimum est donc { $moves }.
lesson-frogs-and-toads-e4f56a54 = Grenouilles et crapauds
lesson-help-the-frogs-72540761 = Aide { $the_frogs } et { $the_toads } à changer de côté.
lesson-how-can-you-9302cfc3 = Comment peux-tu le savoir avec certitude ?
lesson-the-narrow-bridge-692f0aec = Le pont étroit
lesson-the-frogs-and-bf59c8eb = Sur un pont étroit, { $the_frogs } et { $the_toads } se rencontrent.
lesson-tip-never-let-82ebe795 = Conseil : ne laisse jamais deux semblables côte à côte au milieu.
lesson-swapping-sides-a9a3a076 = Changer de côté
lesson-the-frogs-and-8fec4e2e = Aujourd’hui, { $the_frogs } et { $the_toads } veulent échanger leurs places. Prends des pions de deux couleurs.
lesson-swap-pieces-use-4fa47254 = Échange { $pieces }. Utilise les pierres 1 à { $stones } du plateau.
lesson-someone-got-as-72624f36 = Quelqu’un en est arrivé là. Sa partie est-elle perdue ? Essaie avec des pions.
lesson-both-legal-moves-c3c02a38 = Les deux coups permis mettent deux semblables côte à côte, alors qu’un autre animal doit encore les passer. Personne ne peut sauter ce mur.
lesson-play-each-puzzle-cfe7d180 = Résous chaque jeu et compte. Pour la dernière ligne, utilise la régularité.
lesson-what-pattern-do-519063db = Quelle régularité vois-tu dans les sauts ? Que dirais-tu à quelqu’un qui se bloque sans cesse ?
lesson-the-jumps-are-639e1e8b = Les sauts sont les nombres carrés : chaque { $frog } croise une fois chaque { $toad }. Un bon conseil est de garder les deux camps en alternance.
lesson-from-a-pattern-2a75d040 = D’une régularité à une preuve
lesson-guess-a-formula-ef661112 = Devine une formule pour le nombre de coups, avec n { $frogs } et n { $toads }.
lesson-why-is-question-0470ede6 = Pourquoi la question 4 justifie-t-elle mieux ta formule que la question 2 ?
lesson-a-table-checks-5336c5b9 = Un tableau vérifie quelques cas, et une régularité peut cesser. Le décompte vaut pour tout n et pour toute solution. Il ne montre pourtant pas qu’une solution existe : il faut pour cela en donner une.
lesson-how-short-can-a983fb83 = Jusqu’où peut-on raccourcir une solution ?
lesson-a-lower-bound-4596f982 = Une **borne inférieure** est un nombre de coups sous lequel aucune solution ne descend. Elle est **atteinte** si une solution a ce nombre de coups.
lesson-each-frog-must-dc5928e4 = Chaque { $frog } doit croiser chaque { $toad }, et un coup inverse au plus une paire. Quelle borne inférieure cela donne-t-il ?
lesson-there-are-m-183c106e = Le nombre de paires est { $m } × { $n } = { $answer }.
lesson-find-how-far-eaaddcfb = Trouve la distance que les animaux doivent parcourir en tout. Aucun coup ne couvre plus de deux pierres. Quelle borne inférieure cela donne-t-il ?
lesson-they-travel-travel-35e3c150 = Ils parcourent { $travel } pierres. La moitié, arrondie au-dessus, fait { $answer }.
lesson-combine-the-two-c945411f = Combine les deux décomptes. Trouve le nombre de coups de toute solution avec m { $frogs } et n { $toads }.
lesson-there-are-mn-e73e13b7 = Il y a mn sauts. Les animaux parcourent m(n + 1) + n(m + 1) pierres et les sauts en couvrent 2mn, ce qui laisse m + n glissements. Le total est { $answer }.
lesson-question-does-not-83069435 = La question 4 ne prouve pas encore que sa formule est le minimum. Que manque-t-il, et comment pourrais-tu l’apporter ?
lesson-it-shows-how-16f4b072 = Elle donne la longueur d’une solution, s’il en existe une. Il manque une construction : une solution pour tous m et n. Ici, les camps jouent par séries de { $runs } ; décris la rangée après chaque série, et raisonne par récurrence.
lesson-now-the-animals-70667237 = Maintenant, les animaux peuvent aussi reculer. Prouve qu’aucune solution n’a exactement {"{moves + 1}"} coups.
lesson-forward-jumps-outnumber-ddc2d454 = Les sauts en avant dépassent de { $jumps } les sauts en arrière, et pour les glissements l’écart est de { $slides }. Avec k reculs, une solution a { $moves } + 2k coups, ce qui ne fait jamais {"{moves + 1}"}.
lesson-make-the-proof-57c81fe3 = Fais la preuve toi-même
lesson-a-score-gives-a6e4e4d1 = Un **score** donne un nombre à chaque position. Si aucun coup ne le change beaucoup, une solution demande beaucoup de coups.
lesson-questions-and-can-32785bb4 = Les questions 2 et 3 ne peuvent être vérifiées que pour certaines tailles. Explique pourquoi le passage de k à k + 1 marche pour tous n et k.
lesson-for-even-k-b8c333b2 = Pour k pair, la place libre est à droite du bloc. Ses k pièces F sautent l’une après l’autre, puis un F qui attendait glisse. Avec le premier T qui attend, ils forment k + 1 copies de FT, avec la place libre à leur gauche. Pour k impair, les T font de même depuis l’autre côté.
lesson-a-theorem-for-95f22fe9 = Un théorème pour toutes les tailles
lesson-find-the-fewest-69604466 = Trouve le minimum de coups pour m { $frogs } et n { $toads }, et prouve-le. Un **score**, qui donne un nombre à chaque position, montre qu’aucune solution n’est plus courte. Des **formes** montrent qu’une solution est aussi courte.
lesson-work-out-what-98252404 = Calcule ce qu’un glissement et un saut ajoutent à `trajet` et à `paires`. Fais en sorte que tous les coups gagnent autant.
lesson-now-take-m-d4e38779 = Prends maintenant m { $frogs } et n { $toads }. Quelle borne inférieure ton score donne-t-il pour le nombre de coups ?
lesson-in-all-travel-4924b505 = En tout, `trajet` monte de m(n + { $gaps }) + n(m + { $gaps }), et `paires` de mn. Donc `trajet - paires` monte de { $answer }, et aucun coup ne lui ajoute plus de 1.
lesson-look-at-the-7cdee76c = Regarde les rangées de ta solution. Qu’est-ce qui se répète de chaque côté de la place libre ? Qu’y a-t-il aux deux bouts ?
lesson-call-your-lower-f46a9507 = Appelle L ta borne inférieure. Prouve que le minimum est L pour tous m et n.
lesson-the-score-must-d1819175 = Le score doit monter de L, et chaque coup vers l’avant le fait monter d’exactement 1.
lesson-what-a-move-b2e91f26 = l’effet d’un coup sur le score
lesson-the-start-fits-7922171a = Le départ a l’une des formes. Toute rangée qui en a une, sauf le but, a un coup vers l’avant qui mène au but ou à l’une des formes.
lesson-that-the-shapes-5af91456 = que les formes offrent toujours un coup
lesson-by-induction-play-21acc101 = Par récurrence, une partie qui reste dans les formes n’est jamais bloquée avant le but.
lesson-that-play-need-99002de9 = qu’on peut jouer sans se bloquer
lesson-the-board-is-0dc5156b = Le plateau est fini, donc on ne peut pas avancer indéfiniment.
lesson-that-play-ends-2ff6d44c = que la partie se termine
lesson-so-some-solution-916bce1e = Il existe donc une solution.
lesson-that-a-solution-b3c1146a = qu’une solution existe
lesson-every-forward-move-b670d7c4 = Tout coup vers l’avant fait monter le score, donc toute partie atteint le but.
lesson-a-game-can-04c6c730 = Une partie peut se bloquer avant que le score ait assez monté.
lesson-that-solution-has-1dbf5f34 = Cette solution a L coups, et aucune n’en a moins. Le minimum est donc L.
lesson-suppose-that-the-7611e495 = Suppose que les animaux peuvent aussi reculer. Quelle moitié de ta preuve faut-il revérifier ? Le minimum change-t-il ?
lesson-only-the-lower-cbe0e3c2 = Seulement la borne inférieure, car l’ancienne solution reste permise. Un recul retire 1 à `trajet - paires`, donc aucun coup n’ajoute plus de 1. Le minimum ne change pas.

## Words of earlier editions, which teachers' files still hold

lesson-rabbits-and-mice-ffd62a97 = Lapins et souris
lesson-frogs-and-toads-cd884517 = Grenouilles et crapauds changent de côté
lesson-play-each-puzzle-92184656 = Résous chaque jeu et compte. Pour la dernière ligne, utilise la régularité avant de jouer.
lesson-for-even-k-a281118e = { lesson-for-even-k-b8c333b2 }

## The phrases that an exercise can replace. A variable is one of its placeholders.

question = Question
hint = Indice
answer = Réponse
yes = oui
no = non
start = Départ
goal = But
rules = { $rules }
pieces = { $m } { $frog_or_frogs } et { $n } { $toad_or_toads }
pieces_and_gaps = { $m } { $frog_or_frogs }, { $n } { $toad_or_toads } et { $gaps } places libres
this_row = le jeu avec { $pieces }
own_puzzle = Cette question a son propre jeu : { $pieces }.
this_puzzle = ce jeu
puzzle = Jeu
predict = prédis
title = Grenouilles et crapauds
name = Nom
date = Date
sheet = Fiche
support = soutien
core = standard
stretch = défi
aim = Va du départ au but, un coup à la fois. Une pièce ne se pose que sur une pierre vide. Les camps ne sont pas obligés de jouer à tour de rôle.
board = Pose tes pions sur ce plateau.
board_in_parts = Découpe les morceaux de ce plateau et assemble-les. Puis pose tes pions dessus.
record = Note chaque coup : de quelle pierre à quelle pierre. Tu n’auras peut-être pas besoin de toutes les lignes.
record_positions = Note chaque coup (de quelle pierre à quelle pierre), puis la rangée obtenue. Tu n’auras peut-être pas besoin de toutes les lignes.
results = Nos résultats
results_prompt = Remplis les lignes que tu peux. Demande les autres au reste de la classe.
key = Corrigé
teacher_marks = À corriger par le professeur.
notebook = Exécute la première cellule. Dans chacune des suivantes, écris ta réponse entre les guillemets et exécute-la avec Maj+Entrée.
verdict_right = C’est juste.
verdict_wrong = Ce n’est pas juste.
verdict_blank = Pas encore de réponse.
verdict_unreadable = Ce n’est pas lisible.
verdict_unmarked = Non corrigé.
page_choose = Choisis la fiche que ton professeur t’a donnée.
page_change = Choisir une autre fiche
page_board = Essaie sur un plateau
page_check = Vérifier
page_use_moves = Utiliser mes coups
page_put_back = Remettre ma réponse précédente
page_hand_in = Rends tes réponses
page_how = Copie cette ligne, et colle-la là où ton professeur l’a demandé. Cette page n’envoie rien toute seule.
page_blank = Questions sans réponse :
page_copy = Copier mes réponses
page_copied = Copié.
page_selected = Le texte est sélectionné. Copie-le avec ton navigateur.
page_clear = Effacer mon travail
page_clear_sure = Effacer toutes les réponses et tous les coups de toutes les fiches de cet exercice ?
page_earlier = Ce navigateur garde un travail déjà commencé sur cet exercice. Est-ce le tien ?
page_carry_on = Oui : continuer
page_start_clean = Non : repartir de zéro
route_prompt = Résous { $this }.
route_shortest_prompt = Résous { $this } avec le moins de { $unit } possible.
route_cheapest_prompt = Résous { $this } au plus petit coût possible.
route_length_prompt = Résous { $this } en exactement { $length } { $unit }.
route_form = Écris chaque coup avec deux numéros de pierre, départ et arrivée, comme dans `{ $example }`. Sépare les coups par une espace.
route_hint = Avant chaque coup, demande-toi ce qui pourra bouger ensuite. En cas de blocage, reprends un coup et essaies-en un autre.
route_worked = Voici une solution : `{ $answer }`.
how_many_prompt = Pour { $this }, trouve : { $quantity }.
how_many_moves_prompt = Quel est le plus petit nombre de { $unit } pour résoudre { $this } ?
how_many_cost_prompt = Quel est le plus petit coût total pour résoudre { $this } ?
how_many_jumps_prompt = Combien de sauts y a-t-il dans une solution minimale pour { $this } ?
how_many_slides_prompt = Combien de glissements y a-t-il dans une solution minimale pour { $this } ?
how_many_form = Écris un nombre.
fraction_form = Écris une fraction, comme `2/3`.
runs_form = Écris la longueur de chaque série, dans l’ordre, avec des virgules entre elles.
how_many_hint = Essaie d’abord un jeu plus petit, en comptant au fur et à mesure.
how_many_worked = La réponse est { $answer }.
counted_jumps_worked = Chaque { $frog } doit croiser chaque { $toad }, et un saut le fait pour une paire : { $m } × { $n } = { $answer }.
counted_slides_worked = Les animaux parcourent { $travel } pierres en tout, et les sauts en couvrent 2 × { $jumps } = { $covered }. Les glissements couvrent le reste : { $travel } − { $covered } = { $answer }.
counted_moves_worked = Il y a { $m } × { $n } = { $jumps } { $jumps ->
    [one] saut
   *[other] sauts
    }, un par paire. Cela couvre { $covered } des { $travel } pierres que parcourent les animaux, et il reste { $slides } glissements. Cela fait donc { $jumps } + { $slides } = { $answer } { $unit }.
table_prompt = Complète le tableau.
table_predict_prompt = Complète le tableau. Là où il est écrit « prédis », utilise la régularité avant de jouer.
table_form = Écris les nombres manquants, ligne par ligne, avec des virgules entre eux.
table_hint = Regarde l’écart d’une ligne à la suivante.
table_worked = Les nombres manquants sont { $answer }.
formula_prompt = Avec { $pieces }, donne une formule pour ceci : { $quantity }.
formula_form = Écris une formule en { $letters }. Tu peux utiliser `+ - * / ^` et des parenthèses.
formula_hint = Fais un tableau de petits cas. Puis essaie d’écrire chaque valeur comme un produit, ou comme une somme de termes plus simples.
formula_worked = On peut l’écrire { $answer }.
lost_prompt = Une position est perdue si aucune suite de coups ne mène d’elle au but. Celle-ci est-elle perdue ?
lost_yes = Oui, elle est perdue
lost_no = Non, on peut encore gagner
lost_form = Écris { $yes } ou { $no }.
lost_hint = Fais la liste des coups permis, et suis chacun aussi loin que possible.
lost_yes_worked = Oui. Quoi qu’on joue à partir d’ici, on n’atteint jamais le but.
lost_no_worked = Non. On peut encore gagner : `{ $finish }`.
mistake_illegal_prompt = L’un de ces coups enfreint une règle. Lequel est le premier à le faire ?
mistake_lost_prompt = Tous ces coups sont permis, mais l’un d’eux fait perdre la partie. Lequel ?
mistake_after = Après le coup { $skipped }
mistake_form = Écris le numéro du coup.
mistake_hint = Joue les coups un par un avec des pions, et regarde le plateau après chacun.
mistake_illegal_worked = { $reason }
mistake_lost_worked = Le coup { $answer }. Il mène à la position `{ $position }`, qu’on ne peut pas gagner. Avec `{ $better }`, la partie restait gagnable.
counting_prompt = Complète le raisonnement pour { $pieces }.

    Il y a (a) paires « { $frog } et { $toad } ». Chaque paire doit se croiser, donc il y a (b) sauts. Ensemble, les animaux parcourent (c) pierres. Les sauts en couvrent (d). Il reste (e) glissements, et (f) { $unit } en tout.
counting_form = Écris les six nombres de (a) à (f), dans l’ordre, avec des virgules entre eux.
counting_hint = Un saut couvre deux pierres et un glissement une seule. Quelle distance parcourt chaque { $frog } ?
counting_worked = Paires, et donc sauts : { $m } × { $n } = { $jumps }. Les animaux parcourent { $travel } pierres, et les sauts en couvrent 2 × { $jumps } = { $covered }. Il reste { $travel } − { $covered } = { $slides } glissements, et { $jumps } + { $slides } = { $moves } { $unit } en tout.
possible_prompt = Peut-on résoudre ce jeu ?
possible_yes = Oui, c’est possible
possible_no = Non, c’est impossible
possible_form = Écris { $yes } ou { $no }.
possible_hint = Essaie. Si tu échoues toujours, cherche quelque chose qu’aucun coup ne peut changer.
possible_yes_worked = Oui : `{ $route }`.
possible_no_worked = Non. { $reason }
score_prompt = Invente un score qui prouve que { $this } demande au moins { $bound } { $bound ->
    [one] coup
   *[other] coups
    }.
score_impossible_prompt = Invente un score qui prouve que ce jeu est impossible.
more_counts = Ce qu’un score peut aussi utiliser
score_key = Construis-le avec des décomptes comme `trajet` (pierres parcourues vers l’avant) et `paires` (paires inversées).
score_more = `ordre(A,B)` compte chaque A n’importe où à gauche d’un B, `voisins(A,B)` chaque A juste à gauche d’un B et `impair(A)` chaque A sur une pierre impaire. A et B sont des symboles ({ $legend }). Termine par `mod 2` pour ne garder que le reste.
score_form = Écris une formule, comme `trajet + 3 paires`.
score_hint = Cherche l’effet de chaque type de coup sur chaque décompte. Puis combine les décomptes pour qu’aucun type ne se détache.
score_worked = Voici un score qui convient : `{ $answer }`.
strategy_prompt = Mets des cartes dans l’ordre, pour former une stratégie qui résout toute rangée de { $sides }.
strategy_key = Chaque carte à son tour garde les coups qui lui plaisent, s’il y en a. Parmi ceux qui restent, on joue le plus à gauche.
strategy_form = Écris les noms des cartes dans l’ordre, avec des virgules entre eux.
strategy_hint = Résous une petite rangée, et demande-toi à chaque choix pourquoi l’autre coup perd.
strategy_worked = Voici un ordre qui marche : `{ $answer }`.
card_slide = Glisse si tu peux
card_jump = Saute si tu peux
card_apart = Ne mets pas deux semblables côte à côte
card_turns = Fais jouer les camps à tour de rôle
card_same = Joue le même camp que la dernière fois
card_right = Va à droite si tu peux
card_left = Va à gauche si tu peux
induction_prompt = Prends { $sides } ({ $legend }). Une **série** est une suite de coups d’un même camp. Dans la série 1, { $the_frogs } jouent 1 coup, dans la série 2, { $the_toads } en jouent 2, dans la série 3, { $the_frogs } en jouent 3, et ainsi de suite tant que chaque camp a autant d’animaux que de coups. Quelle est la rangée après la série k ?
induction_key = Utilise `^` pour les copies : `A^2 (BC)^k` donne deux A, puis k fois BC. Donne la rangée pour k pair, puis `;`, puis la rangée pour k impair.
induction_form = Écris une rangée avec des puissances.
induction_hint = Écris les rangées d’un grand jeu. Quelles parties rétrécissent, et laquelle grandit ?
induction_worked = C’est `{ $answer }`.
shapes_prompt = Prouve que toute rangée de { $sides } a une solution : donne des formes pour les rangées par lesquelles tu passeras ({ $legend }).
shapes_key = Une forme est un motif de rangées, avec `*` pour un nombre quelconque, même zéro, et `|` pour un choix : ABABBB et AA ont la forme `(AB)* (A*|B*)`. Tout départ doit avoir l’une des formes. Toute rangée qui en a une doit avoir un coup vers l’avant qui mène au but ou à l’une des formes.
shapes_form = Écris chaque forme sur sa propre ligne, ou sépare-les par `;`.
shapes_hint = Écris les rangées d’une solution. Qu’est-ce qui se répète de chaque côté de la place libre ? Qu’y a-t-il aux deux bouts ?
shapes_worked = Ces formes conviennent : `{ $answer }`.
theorem_prompt = Prouve le minimum pour toute rangée de { $sides }. Donne un score, et des formes pour une solution qui atteint sa borne ({ $legend }).
theorem_key = Construis le score avec des décomptes comme `trajet` et `paires`. Une forme est un motif de rangées, où `*` est un nombre quelconque et `|` un choix. Tout départ doit avoir l’une des formes. Toute rangée qui en a une doit avoir un coup vers l’avant qui gagne le plus possible et mène au but ou à l’une des formes.
theorem_form = Écris d’abord le score, puis les formes. Sépare-les par `;` ou par un retour à la ligne.
theorem_hint = Trouve d’abord chaque moitié séparément. Tous les coups dont tes formes ont besoin gagnent-ils autant ?
theorem_worked = Voici une preuve : `{ $answer }`.
heuristic_prompt = Invente une estimation du coût restant. Elle ne doit jamais être trop haute, et avec elle A* doit faire moins de { $steps } étapes.
heuristic_key = Construis-la avec des décomptes comme `ordre(X,Y)` (un X n’importe où à gauche d’un Y) et `voisins(X,Y)` (un X juste à gauche d’un Y). X et Y sont des symboles ({ $legend }).
heuristic_form = Écris une formule. Tu peux utiliser `+ - * /` et des parenthèses.
heuristic_hint = Compte quelque chose qui vaut 0 au but. Combien un coup peut-il en retirer, et à quel coût ?
heuristic_worked = Voici une heuristique qui convient : `{ $answer }`.
proof_key = Ordonne les étapes pour que chacune suive tout ce sur quoi elle repose. Laisse de côté celles qui sont fausses.
proof_form = Écris dans l’ordre les lettres des étapes, séparées par des virgules.
flaw_form = Écris la lettre de l’étape fautive.
choice_form = Écris la lettre de ton choix.
choice_worked = La réponse est { $answer }.
free_form = Écris la réponse avec tes mots.
moves = nombre de { $unit }
jumps = nombre de sauts
slides = nombre de glissements
pairs = nombre de paires qui doivent se croiser
travel = nombre de pierres parcourues
pair_bound = borne inférieure par les paires
distance_bound = borne inférieure par la distance
bound = borne inférieure par les deux décomptes
routes = nombre de solutions minimales
positions = nombre de positions accessibles
dead_ends = nombre d’impasses
lost = nombre de positions perdues
winnable = nombre de positions encore gagnables
farthest = distance à la position la plus lointaine
chance = probabilité de gagner en jouant au hasard
runs = longueurs des séries d’une solution minimale
stones = nombre de pierres
gaps = nombre de places libres
m = nombre de { $frogs }
n = nombre de { $toads }
unit_moves = coups
unit_plays = trajets
unit_cost = points de coût
unit_turns = tours
