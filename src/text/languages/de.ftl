### German, translated by a language model. No native speaker has checked it.
### The English is in `say!` in the code, `translate` in the page scripts, and `exercise/phrases.toml`.

## The language

language = Deutsch
language-in-english = German
decimal-point = ,
colon = :
joiner-and = und
joiner-or = oder
joiner-then = dann

## Words that are understood in an answer. The numbers count up from 0.

words-yes = ja, jawohl, wahr, stimmt, ich glaube ja
words-no = nein, nee, falsch, ich glaube nicht
words-winnable = möglich, es ist möglich, lösbar, es geht, nicht verloren
words-hopeless = unmöglich, es ist unmöglich, nicht möglich, unlösbar, es geht nicht, verloren
words-idle = der die das den ist sind es gibt insgesamt mindestens antwort anzahl ich man habe brauche braucht gebraucht mit für formel und
words-counted = moves: runde schritt; jumps: hüpfer
words-steps = schritt schritte dann und
words-numbers = null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig einundzwanzig zweiundzwanzig dreiundzwanzig vierundzwanzig fünfundzwanzig

## The counts of a score, and the cards of a strategy. Each is one word, with no accents.

name-travel = strecke
name-pairs = paare
name-order = vor
name-beside = neben
name-odd = ungerade
name-slide = schritt
name-jump = sprung
name-apart = getrennt
name-turns = wechsel
name-same = gleich
name-right = rechts
name-left = links

## Headings that are understood in a table of answers

headings-name = Schüler, Schülerin, vollständiger Name
headings-surname = Vorname, Nachname
headings-question = Frage
headings-username = Anmeldename, Benutzername
headings-email = E-Mail-Adresse
headings-id = Matrikelnummer, ID-Nummer

## Counting things

count-move = { $number } { $number ->
    [one] Zug
   *[other] Züge
    }
count-play = { $number } { $number ->
    [one] Zugfolge
   *[other] Zugfolgen
    }
count-turn = { $number } { $number ->
    [one] Runde
   *[other] Runden
    }
count-cost-unit = { $number } { $number ->
    [one] Kostenpunkt
   *[other] Kostenpunkte
    }
count-jump = { $number } { $number ->
    [one] Sprung
   *[other] Sprünge
    }
count-slide = { $number } { $number ->
    [one] Schritt
   *[other] Schritte
    }
count-stone = { $number } { $number ->
    [one] Stein
   *[other] Steine
    }
count-gap = { $number } { $number ->
    [one] Lücke
   *[other] Lücken
    }
count-line = { $number } { $number ->
    [one] Linie
   *[other] Linien
    }
count-number = { $number } { $number ->
    [one] Zahl
   *[other] Zahlen
    }
count-blank = { $number } { $number ->
    [one] Feld
   *[other] Felder
    }
count-position = { $number } { $number ->
    [one] Stellung
   *[other] Stellungen
    }
points = { $number } { $number ->
    [one] Punkt
   *[other] Punkte
    }

## A piece in a sentence. One whose name is not among the nouns below has no known gender.

the-piece = { $gender ->
    [feminine] die { $name }
    [masculine] der { $name }
    [neuter] das { $name }
   *[unknown] die Figur „{ $name }“
    }
the-pieces = die { $name }
a-piece = { $gender ->
    [feminine] eine { $name }
    [masculine] ein { $name }
    [neuter] ein { $name }
   *[unknown] eine Figur „{ $name }“
    }
any-piece = eine Figur

## The pieces, by their English names

noun-frog = Frosch
    .plural = Frösche
    .gender = masculine
noun-toad = Kröte
    .plural = Kröten
    .gender = feminine
noun-piece = Figur
    .plural = Figuren
    .gender = feminine
noun-knight = Springer
    .plural = Springer
    .gender = masculine
noun-leaper = Hüpfer
    .plural = Hüpfer
    .gender = masculine
noun-monkey = Affe
    .plural = Affen
    .gender = masculine
noun-rabbit = Kaninchen
    .plural = Kaninchen
    .gender = neuter
noun-mouse = Maus
    .plural = Mäuse
    .gender = feminine
noun-sheep = Schaf
    .plural = Schafe
    .gender = neuter
noun-goat = Ziege
    .plural = Ziegen
    .gender = feminine
noun-cat = Katze
    .plural = Katzen
    .gender = feminine
noun-dog = Hund
    .plural = Hunde
    .gender = masculine
noun-white_knight = Springer (weiß)
    .plural = Springer (weiß)
    .gender = masculine
noun-black_knight = Springer (schwarz)
    .plural = Springer (schwarz)
    .gender = masculine
noun-red_knight = Springer (rot)
    .plural = Springer (rot)
    .gender = masculine
noun-white_leaper = Hüpfer (weiß)
    .plural = Hüpfer (weiß)
    .gender = masculine
noun-black_leaper = Hüpfer (schwarz)
    .plural = Hüpfer (schwarz)
    .gender = masculine
noun-red_leaper = Hüpfer (rot)
    .plural = Hüpfer (rot)
    .gender = masculine
noun-white_frog = Frosch (weiß)
    .plural = Frösche (weiß)
    .gender = masculine
noun-black_frog = Frosch (schwarz)
    .plural = Frösche (schwarz)
    .gender = masculine
noun-white_counter = Figur (weiß)
    .plural = Figuren (weiß)
    .gender = feminine
noun-black_counter = Figur (schwarz)
    .plural = Figuren (schwarz)
    .gender = feminine
noun-white_tile = Plättchen (weiß)
    .plural = Plättchen (weiß)
    .gender = neuter
noun-black_tile = Plättchen (schwarz)
    .plural = Plättchen (schwarz)
    .gender = neuter
noun-right-going_monkey = Affe (nach rechts)
    .plural = Affen (nach rechts)
    .gender = masculine
noun-left-going_monkey = Affe (nach links)
    .plural = Affen (nach links)
    .gender = masculine

## Places and directions

stone-number = Stein { $place }
left-bank = das linke Ufer
right-bank = das rechte Ufer
way-right = nach rechts
way-left = nach links
way-up = nach oben
way-down = nach unten
way-clockwise = im Uhrzeigersinn
way-anticlockwise = gegen den Uhrzeigersinn

## The rules

reach = eine Figur { $does }
reach-slide = geht auf den nächsten Stein
reach-slides = geht bis zu { $most } Steine weit
reach-jump = springt über eine Figur { $kind }
reach-jumps = springt über bis zu { $most } Figuren { $kind }
reach-jumps-gaps = springt über bis zu { $most } Steine, die leer sind oder Figuren { $kind } tragen (mindestens eine Figur)
kind-any = einer beliebigen Seite
kind-other = der anderen Seite
kind-own = der eigenen Seite
rule-lines = Eine Figur geht entlang einer Linie auf einen leeren Stein, in beide Richtungen
rule-leap = Eine Figur springt { $a } geradeaus und { $b } zur Seite auf einen leeren Stein, in jede Richtung und über alles hinweg
rule-still = { $who } bleiben stehen
rule-ways = { $who } ziehen { $ways }
rule-backward = Die Figuren dürfen auch rückwärts ziehen
rule-banks = Eine Figur verlässt die Reihe an dem Ende, zu dem sie schaut
rule-plays = Aufeinanderfolgende Züge einer Figur zählen als eine Zugfolge
rule-turns = Ein Schritt ist eine Runde, ebenso eine Kette von Sprüngen einer Figur
rule-costs = Ein Zug kostet { $costs }
cost-of = { $cost } für { $stones }
summary = { $pieces }; { $ground }
ground-row = { $stones } in einer Reihe
ground-ring = { $stones } im Kreis
ground-rows = { $stones } in { $rows } Reihen
ground-lines = { $stones } und { $lines }

## Why a move is illegal

illegal = Zug { $number }: { $why }. { $help }
legal-moves = Erlaubte Züge hier: { $moves }.
and-more = und { $more } mehr
none-legal = Hier ist kein Zug erlaubt.
was-solved = Das Rätsel war schon gelöst.
stays-on-bank = eine Figur, die das Ufer erreicht hat, bleibt dort
nothing-on = Stein { $from } ist leer, also kann von dort nichts ziehen
no-stone = es gibt keinen Stein { $place }; die Steine haben die Nummern 1 bis { $last }
cannot-move = { $piece } auf Stein { $from } kann nicht auf { $place } { $verb ->
    [slide] gehen
    [move] ziehen
   *[jump] springen
    }, denn { $cause }
holds = auf Stein { $stone } sitzt { $piece }
holds-another = auf Stein { $stone } sitzt { $gender ->
    [feminine] eine weitere { $name }
    [masculine] ein weiterer { $name }
    [neuter] ein weiteres { $name }
   *[unknown] eine weitere Figur „{ $name }“
    }
holds-nothing = Stein { $stone } ist leer
cause-occupied = { $holds }
cause-bank = eine Figur darf nur an das Ufer, zu dem sie schaut
cause-no-way = auf diesem Brett geht es für diese Figur nicht vorwärts
cause-backward = diese Figur zieht nur { $ways }, nie rückwärts
cause-blocked = { $holds } und versperrt den Weg
cause-nobody = { $holds }, also ist dort niemand zum Überspringen
cause-over-own = { $holds }, und niemand springt über die eigene Seite
cause-over-other = { $holds }, und die Figuren springen nur über die eigene Seite
cause-over-empty = { $holds }, und ein Sprung darf nicht über einen leeren Stein gehen
cause-there = dort ist diese Figur schon
cause-no-line = keine Linie verbindet die beiden Steine
cause-leap = ein Sprung geht { $a } geradeaus und { $b } zur Seite
cause-length = kein Zug hat diese Länge: { $reach }
cause-line = ein Zug folgt einer Reihe oder Spalte und führt nie über ein Loch
other-position = nach { $step } ist die Stellung { $made }, nicht { $shown }
no-single-move = kein einzelner Zug macht aus { $before } die Stellung { $after }
none-can = { $gender ->
    [feminine] keine { $name }
    [masculine] kein { $name }
    [neuter] kein { $name }
    [none] keine Figur
   *[unknown] keine Figur „{ $name }“
    } kann in { $position }{ $way } { $verb ->
    [slide] gehen
    [move] ziehen
   *[jump] springen
    }
other-piece = die Antwort zieht `{ $named }` von Stein { $from }, aber dort steht `{ $piece }`
other-words = die Wörter passen nicht zum Zug { $step }
has-no-move = { $piece } auf Stein { $from } hat keinen erlaubten Zug

## A board

how-tap = Wähle eine Figur, um sie zu ziehen.
how-choose = Wähle eine Figur und dann ihr Ziel.
moved = { $who } { $kind ->
    [slide] geht
   *[jump] springt
    } von { $from } auf { $to }.
action = { $name } { $kind ->
    [slide] geht
   *[jump] springt
    }
nowhere = { $piece } auf Stein { $stone } kann nirgendwohin.
facing = { $name }, schaut { $ways }
stone-empty = { $name }, leer
from-stone = Ab Stein { $stone }: { $pieces }.
one-gap = Lücke
unit-gaps = Lücken
anything = beliebig
of-anything = beliebige
made-of = { $length }, das sind
counts = { $moves }: { $slides } und { $jumps }.
goal-any = Ziel (? ist beliebig)
goal-several = Ein Ziel
goal-others = Die anderen Ziele
goal-banks = Ziel: Alle sind am Ufer
too-big-to-draw = Dieses Brett ({ $stones }) ist zu groß zum Zeichnen.
left-out = … { $count } ausgelassen …
help-move = Versuch es mit dem Zug von { $from } auf { $to }.
help-solved = Das Rätsel ist schon gelöst.
help-hopeless = Von hier aus ist das Ziel nicht zu erreichen.
help-impossible = Dieses Rätsel hat keine Lösung, egal wie man zieht.
help-not-lost = Das Spiel ist nicht verloren: Das Ziel ist erreichbar.
help-lost = Das Spiel ging mit Zug { $number } verloren, von { $from } auf { $to }.
help-strayed = Von hier aus gibt es zu viel zu durchsuchen. Eine bekannte Lösung weicht bei Zug { $number } von deiner ab: Geh dorthin zurück und zieh von { $from } auf { $to }.
ran-out = Die Suche hat ihre Grenze erreicht. Falls es eine Lösung gibt, braucht sie mindestens { $length }.

## A board's scripts fill in these variables themselves, so no message here may choose by one.

board-unopened = Die Übung lässt sich nicht öffnen
board-link-cut = Dieser Link ist beschädigt oder abgeschnitten. Bitte noch einmal darum.
board-link-empty = Dieser Link enthält keine Übung. Bitte deine Lehrkraft um den ganzen Link.
board-link-newer = Dieser Link hat Version { $version }, und dieses Buch liest bis Version { $newest }.
board-no-scripts = Wenn die Übung nicht erscheint, speichere diese Datei und öffne sie in einem Browser, der Skripte ausführt.
board-puzzle = Spielbares Rätsel
board-name = Brett
board-keys = { $name }. Die Pfeiltasten gehen von Stein zu Stein.
board-undo = Zurück
board-redo = Vor
board-restart = Neu anfangen
board-replay = Wiederholen
board-play = Abspielen
board-pause = Pause
board-hint = Tipp
board-lost = Wo ging es verloren?
board-read = Vorlesen
board-moves = Züge
board-counts = Züge und Anzahlen
board-played = Gespielte Züge
board-copy = Kopieren
board-copied = Kopiert.
board-selected = Der Text ist markiert. Kopiere ihn mit deinem Browser.
board-speed = Tempo der Wiederholung
board-slow = langsam
board-medium = mittel
board-fast = schnell
board-solved = Gelöst!
board-solved-in = Gelöst: { $length }!
board-reached = Das ist das Ziel.
board-your-proof = Dein Beweis:
board-stuck = Festgefahren: Nichts kann ziehen.
board-try-again = Geh zurück oder fang neu an.
board-where-to = { $label }. Wähle jetzt das Ziel.
board-taken-back = Zurückgenommen: { $move }
board-at-start = Wieder am Start.
board-from-start = Vom Start an.
board-searching = Suche läuft …
board-progress = { $positions } Stellungen, Tiefe { $depth }
board-cancel = Abbrechen
board-cancelled = Die Suche wurde abgebrochen.
board-failed = Der Browser konnte das nicht beenden, vielleicht fehlt Speicher ({ $cause }).
board-your-answer = Deine Antwort: { $name }
board-score = Deine Bewertung:
board-score-change = ({ $change } bei diesem Zug)
board-score-way = Weg zur Bewertung des Ziels
board-score-start = Start { $score }
board-score-goal = Ziel { $score }

## A route as an answer

solved-in = Gelöst: { $length }.
not-solved = Nicht gelöst. { $reason }
all-legal = Jeder Zug ist erlaubt. { $reason }
lost-at = Das Spiel ging mit Zug { $at } ({ $step }) verloren: Danach ist das Ziel nicht mehr zu erreichen.
route-longer = Das löst das Rätsel ({ $took }), aber es geht kürzer.
route-length = Das löst das Rätsel, braucht aber { $took } statt { $wanted }.
route-empty = Die Antwort enthält keine Züge.
route-nothing = Darin steht kein Zug.
route-dead-end = Nach Zug { $moves } kann nichts mehr ziehen: { $position } ist eine Sackgasse.
route-unfinished = Nach Zug { $moves } ist die Stellung { $position }, und das ist noch nicht das Ziel.
route-remarks = Darin steht mehr als Züge, und dieser Teil ist unklar. { $check }
from-zero = Die Antwort { $is_legal ->
    [true] ist erlaubt
   *[false] kommt weiter
    }, wenn man die Steine ab 0 zählt: Beginne dafür mit `from 0:`.
spell-out = Schreib jeden Zug als zwei Steinnummern, zum Beispiel 1-2.
half-a-move = Zug { $number }: Zu Stein { $stone } fehlt ein zweiter. Schreib jeden Zug als Paar, zum Beispiel 1-2.
no-stones = Bei Zug { $number } stehen Wörter, aber keine Steine.
route-guessed = Es ist unklar, welche Züge gemeint sind. Dies ist nur geraten: { $reason } { $mend }
route-word = `{ $word }` ist weder ein Stein noch eine Figur. Schreib jeden Zug als zwei Steinnummern, zum Beispiel 1-2.
route-too-long = Die Antwort hat mehr als die erlaubten { $limit } Züge.
route-too-open = Bei Zug { $number } lässt sich die Antwort auf zu viele Arten lesen (die Grenze ist { $limit }). { $mend }
route-ambiguous = Die Antwort lässt sich auf Arten lesen, die verschieden enden: { $a }, aber { $b }. { $mend }
route-ends = { $moves } endet bei { $position }
no-such-letter = Die Antwort benennt Steine mit Buchstaben, aber das Brett hat kein `{ $name }`. { $mend }
squares = Die Spalten heißen von links a, b, c und die Reihen von unten 1, 2, 3.
letters = Die Steine heißen in Leserichtung A, B, C und so weiter.
stone-too-large = { $word } ist zu groß für einen Stein.
position-size = `{ $text }` zeigt { $found }, aber das Brett hat { $wanted }.
position-symbol = `{ $symbol }` ist keine Figur dieses Rätsels. Schreib eine Stellung so wie den Start, { $start }.

## Other answers

teacher-reads = Deine Lehrkraft wird sie lesen.
compare-worked = Vergleiche sie mit der Musterlösung.
no-such-choice = `{ $text }` ist nicht eindeutig eine der Möglichkeiten.
both-ways = `{ $text }` sagt sowohl { $yes } als auch { $no }.
neither-way = `{ $text }` ist nicht eindeutig { $yes } oder { $no }.
not-lost-yet = Bevor du sie verloren gibst, verfolge jeden erlaubten Zug, nicht nur den ersten.
not-won-yet = Ein erlaubter Zug ist noch kein Sieg. Versuch, bis zum Ende zu spielen.
needs-a-route = Um sicher zu sein, brauchst du eine Lösung. Versuch, eine aufzuschreiben.
needs-a-proof = Dass du keine Lösung findest, beweist nicht, dass es keine gibt.
pair-of-stones = Das ist ein Paar von Steinen.
moves-numbered = Die Züge haben die Nummern 1, 2, 3 und so weiter.
move-is-legal = Zug { $number } ist erlaubt.
move-is-safe = Nach Zug { $number } kann man noch gewinnen.
wrong-before = Der Fehler liegt vor Zug { $number }.
lost-before = Das Spiel ist schon vor Zug { $number } verloren.
whole-wanted = Gesucht ist eine ganze Zahl.
other-quantity = Du hast etwas anderes gezählt: { $other }.
half-size = Das ist die Antwort für insgesamt { $n } Tiere. Hier sind es { $n } auf jeder Seite.
not-exact = Das ist nah dran, aber nicht genau. Gib es als Bruch an.
number-off = { $number } ist zu { $size ->
    [small] klein
   *[large] groß
    }.
fraction-off = Das ist zu { $size ->
    [small] klein
   *[large] groß
    }.
one-number = Schreib eine einzige Zahl oder einen Bruch wie 2/3.
not-a-number = `{ $text }` ist keine Zahl.
points-unclear = `{ $text }` kann eine Dezimalzahl oder eine ganze Zahl sein. Schreib Tausender ohne Punkt.
parts-differ = Die Teile sind nicht gleich, also ist unklar, welcher gemeint ist.
sides-differ = Die Seiten sind nicht gleich, also ist unklar, welche gemeint ist.
two-parts = Das scheinen zwei Dinge zu sein. Wenn sie multipliziert werden, schreib × dazwischen.
not-a-list = Das ist keine Liste.
runs-short = Bis hierhin stimmt es, aber es gibt mehr Serien.
runs-start = Keine kürzeste Lösung beginnt mit einer Serie dieser Länge.
runs-wrong = Ab Serie { $number } stimmt es nicht.
blanks-miscounted = Das sind { $numbers } für { $blanks }.
blanks-left = Bisher ist nichts falsch, aber du hast erst { $filled } von { $all } Feldern ausgefüllt.
blanks-wrong = Sieh dir das noch einmal an: { $blanks }. Bisher richtig: { $right } von { $all }.
cell = Zeile { $number } ({ $column })
why-impossible = { $argument ->
    [order] Die Figuren kommen nicht aneinander vorbei. Sie behalten ihre Reihenfolge, und das Ziel verlangt eine andere.
    [parity] Es gibt eine Größe, deren Parität kein Zug ändert, und sie ist am Start anders als im Ziel.
    [components] Das Brett zerfällt in Teile, die kein Zug verbindet, und das Ziel verlangt einen Wechsel.
    [frozen] Einige Figuren blockieren sich für immer, und nicht dort, wo das Ziel sie haben will.
    [distance] Nicht jede Figur kann einen eigenen Zielplatz erreichen, selbst wenn nichts im Weg steht.
    [counting] Die nötigen Sprünge und die nötige Strecke passen nicht zu den erlaubten Zügen.
    [score] Es gibt eine Bewertung, die sich so ändern müsste, wie es kein Zug erlaubt.
   *[search] Jede erreichbare Stellung wurde besucht, und keine ist das Ziel.
    }

## A formula as an answer

range = { $named } von { $from } bis { $to }
formula-holds = Sie liefert den richtigen Wert für { $range }.
formula-misses = Für { $place } liefert sie { $value }, und das ist nicht der richtige Wert.
undecided = Sie ist zu verwickelt für einen algebraischen Vergleich.
key-proved = Die Formel lässt sich für jede Größe beweisen.
key-given = Die Formel stammt von der Lehrkraft. Sie wurde für { $range } geprüft.
key-confirmed = Die Formel ist nicht bewiesen. Sie wurde für { $range } geprüft.
formula-parts = Für { $place } weicht sie von der Lösung ab, die nicht bewiesen ist.
two-readings = Sie lässt sich auf mehr als eine Weise lesen.
which-is-which = Es ist nicht klar, wofür jede Zahl steht.
another-count = Die Antwort nennt etwas anderes als das Gefragte.
no-number = Darin steht keine Zahl.
power-linear = Ein Exponent darf nur Vielfache der Buchstaben addieren, wie in `n - 2k + 1`.
other-formula = Diese Formel liefert etwas anderes: { $other }. { $fails }
too-long = Das sind mehr als die erlaubten { $limit } Zeichen.
too-deep = Das ist tiefer als { $limit } Ebenen verschachtelt.
bracket-unopened = Eine Klammer wird geschlossen, aber nie geöffnet.
bracket-unclosed = Eine Klammer wird geöffnet, aber nicht geschlossen.
sign-missing = Vor einer Zahl fehlt ein Rechenzeichen. Schreib ein Quadrat als n^2 und ein Produkt als 2n oder 2*3.
missing-before = Vor `{ $sign }` fehlt etwas.
missing-at-end = Am Ende fehlt etwas.
number-too-large = Eine Zahl darin ist zu groß zum Ausrechnen.
power-too-large = Eine Potenz darin ist zu groß zum Ausrechnen.
power-whole = Ein Exponent muss eine ganze Zahl sein.
by-zero = Darin wird durch null geteilt.
no-meaning = `{ $word }` hat hier keine Bedeutung. { $mend }
did-you-mean = Meintest du `{ $near }`?
write-call = Schreib `{ $word }` als `{ $call }`.
write-digits = Schreib die Zahl in Ziffern.
use-only = Verwende nur { $names }, dazu Zahlen und + - * / ^.

## The referee of a score

proves-bound = Sie beweist, dass man mindestens { $moves } braucht.
proves-impossible = Sie beweist, dass es keine Lösung gibt.
score-ends = Die Bewertung ist { $start } am Start und { $goal } im Ziel.
sort-of-move = { $who } { $kind ->
    [slide] geht
   *[jump] springt
    }{ $is_forward ->
   *[true] {""}
    [false] {" "}rückwärts
    }
change-of-score = Änderung der Bewertung
from-to = von { $from } nach { $to }
no-legal-move = Es gibt keinen erlaubten Zug.
score-level = Sie muss sich gar nicht ändern, liefert also nur die Schranke 0.
score-fixed = Sie muss sich ändern, aber kein Zug ändert sie.
score-varies = Manche Züge ändern sie, also liefert sie nur die Schranke 0.
score-never = { $rise ->
    [rise] Sie muss steigen, aber kein Zug erhöht sie.
   *[fall] Sie muss fallen, aber kein Zug senkt sie.
    }
score-multiple = Jeder Zug ändert sie um ein Vielfaches von { $divisor }, aber sie muss sich um { $total } ändern, und das ist keines.
score-bound = { $rise ->
    [rise] Sie muss um { $total } steigen, und kein Zug erhöht sie
   *[fall] Sie muss um { $total } fallen, und kein Zug senkt sie
    } um mehr als { $step }. Also hat eine Lösung mindestens { $moves }.
score-impossible = Also ist das Rätsel unlösbar.
score-misses = Das Rätsel ist unlösbar, aber diese Bewertung zeigt das nicht.
score-shows-nothing = Also zeigt sie nicht, dass das Rätsel unlösbar ist.
score-met = Eine Lösung ist so kurz, also ist das das Minimum.
score-not-met = Das stimmt, aber keine Lösung ist so kurz.
score-unknown = Die Suche nach einer Lösung hat ihre Grenze erreicht, also ist offen, ob eine so kurz ist.
score-grounds = Woher wir wissen, was ein Zug bewirken kann
score-every-size = Für Reihen jeder Größe
score-no-invariant = Dieser Zug ändert sie, also ist sie keine Invariante.
score-steepest = Dieser Zug ändert sie am stärksten. Kannst du ihn weniger zählen lassen, oder die anderen mehr?
score-when = { $when }, Bewertung { $score }
before-move = Vor { $step }
after-move = Danach
score-table = Was ein Zug ändert, hängt nur von den Steinen ab, die er berührt. Diese Tabelle, die du von Hand prüfen kannst, beweist also, was ein Zug bewirken kann, und zwar { $scope }.
scope-any = für beliebig viele Figuren auf beiden Seiten, mit diesen Regeln und Lücken
scope-board = für dieses Brett
score-tried = Jeder Zug wurde in allem probiert, was erreichbar ist: { $positions }.
score-patterns = Jedes Zugmuster wurde probiert.
score-this-board = { $how } Das beweist es für dieses Brett und sagt nichts über andere.
score-too-much = Das in jeder Stellung auszuprobieren, braucht zu viel Rechenarbeit. Nimm eine kürzere Formel mit kleineren Zahlen und Potenzen.
score-too-big = Dieses Brett hat über { $limit } Stellungen, zu viele, um die Bewertung zu prüfen. Nimm ein kleineres.
patterns-vary = Manche Muster können die Bewertung auf mehrere Arten ändern. Die Tabelle zeigt die, die dem Ziel am nächsten bringt.
heading-move = Zug
heading-before = vorher
heading-after = nachher
heading-where = wo
heading-score = Bewertung
parity-odd = ungerade
parity-even = gerade
onto-bank = ans Ufer
round-end = um das Ende herum
between = zwischen { $left } und { $right }
the-end = dem Ende
travel-needs = `strecke` braucht Figuren, die in eine Richtung schauen.
odd-takes = `ungerade` nimmt ein Symbol, wie in `ungerade(_)`.
takes-two = `{ $word }` nimmt zwei Symbole, mit einem Komma dazwischen.
mod-last = `mod` steht am Ende, mit einer ganzen Zahl über 1, wie in `paare mod 2`.
piece-ambiguous = `{ $word }` kann mehr als eine Figur sein.
not-one-of = `{ $word }` gehört nicht zu { $symbols }.

## Proofs for every size

shape-bar = Setz eine Auswahl in Klammern, wie in `(A|B)`. Zwischen zwei Formen steht `;`.
shape-no-gap = In `{ $shape }` fehlt die Lücke, also passt keine Reihe dazu.
no-shape = Darin steht keine Form.
shape-star = Für beliebig viele Kopien setz ein einziges `*` hinter ein Symbol oder eine Klammer.
shape-number = Form { $number }: { $shape }
shapes-too-big = Diese Formen sind zu verwickelt für eine Entscheidung. Nimm weniger und kürzere.
shapes-gaps = Jede Form hat mehr Lücken als die Reihe. Fehlt ein `;`?
bound-letters = Nach dem Pfeil gehört eine Formel in m und n.
shapes-proved = Bewiesen: Für { $rows } ist jede Reihe lösbar.
shapes-start = Jeder Start passt zu einer Form.
shapes-move = Jede passende Reihe, die kein Ziel ist, hat einen Vorwärtszug aus dieser Tabelle.
shapes-end = Vorwärtszüge können nicht ewig weitergehen, also erreichen diese das Ziel. Das wurde für alle Größen zugleich entschieden.
shapes-miss-start = Der Start { $row } passt zu keiner Form.
shapes-stuck = Die Reihe { $row } passt zu Form { $shape }, hat aber keinen Vorwärtszug zu einer passenden Reihe.
shapes-add = Diese Reihe lässt sich noch gewinnen. Ergänze eine Form für die nächste Reihe, oder erweitere eine.
shapes-narrow = Von dieser Reihe aus gewinnt man mit Vorwärtszügen nicht. Schränke Form { $shape } so ein, dass sie wegfällt.
shapes-mend = Ergänze eine Form für die nächste Reihe, oder schränke Form { $shape } ein.
the-goal = das Ziel
heading-shape = Form
heading-then = dann
heading-example = Beispiel
fit-goal = Diese Reihe ist das Ziel.
fit-none = Diese Reihe passt zu keiner Form.
fit-left = { $none } Zug { $number } ({ $step }) hat sie alle verlassen.
fit-shape = Diese Reihe passt zu Form { $number }: { $shape }.
fit-leaving = Mit { $moves } verlässt du alle Formen.
board-shapes = Deine Formen:
equal-sides = Mit n auf jeder Seite ist das { $formula }.
bound-reason = { $rise ->
    [rise] Für { $rows } muss die Bewertung { $score } um { $total } steigen. Kein Zug erhöht sie
   *[fall] Für { $rows } muss die Bewertung { $score } um { $total } fallen. Kein Zug senkt sie
    } um mehr als { $step }.
bound-never = Bei keiner Größe, für die { $total } über 0 liegt, gibt es eine Lösung.
bound-exact = Jeder Zug bringt { $step }, also hat jede Lösung genau { $formula } Züge.
bound-at-least = Also hat jede Lösung mindestens { $formula } Züge.
bound-caution = Das zeigt nicht, dass es eine gibt.
bound-none = Kein Zug bringt etwas, also liefert die Bewertung keine Zahl von Zügen.
bound-refuted = Für { $place } ergibt deine Formel { $theirs }, aber die Bewertung beweist { $truth }.
bound-confirmed = Deine Formel ist algebraisch bestätigt.
bound-linear = Für alle Größen darf eine Bewertung nur Vielfache der Anzahlen addieren, ohne `mod`.
bound-patterns = Was ein Zug ändert, hängt nur von den Steinen ab, die er berührt, und jedes solche Muster wurde probiert, für Reihen jeder Größe.
too-many-patterns = Diese Züge haben zu viele Muster für einen Beweis in jeder Größe. Verkürze den längsten Schritt oder Sprung.
halves-apart = Deine Formen beweisen, dass es eine Lösung gibt, aber nicht, dass sie die Schranke deiner Bewertung erreicht.
halves-why = In { $row } bringt kein Zug, der in deinen Formen bleibt, volle { $step }. Finde eine bessere Bewertung oder Formen für einen kürzeren Weg.
theorem = Satz. Das Minimum ist { $formula }, für alle { $letters }.
theorem-bound = Keine Lösung ist kürzer.
theorem-route = Eine Lösung ist so kurz.
theorem-move = Jede passende Reihe, die kein Ziel ist, hat einen Vorwärtszug aus dieser Tabelle, der volle { $step } bringt.

## The referees of a strategy and of an induction

steps-unclear = Es ist nicht klar, welche Schritte mit `{ $text }` gemeint sind.
step-fails = Schritt { $letter } ist fehlerhaft. { $flaw }
step-holds = Schritt { $letter } stimmt, wenn die Schritte davor stimmen.
step-too-soon = Schritt { $letter } sagt: „{ $text }“ Aber eines ist noch nicht gezeigt: { $gap }.
step-grounds = worauf das beruht
steps-unfinished = Diese Schritte stimmen, aber der Beweis ist noch nicht fertig.
steps-sound = Jeder Schritt beruht auf denen davor.
steps-any-order = Jede Reihenfolge dieser Schritte ist richtig, in der jeder nach denen in seiner Klammer steht.
heuristic-plain = Eine Heuristik schätzt Kosten und hat daher kein `mod` und kein `->`.
heuristic-slow = Aber A* muss weniger als { $most } Suchschritte brauchen.
never-over = Sie ist in keiner der { $all } Stellungen zu hoch.
over-in = Sie ist in { $some } der { $all } Stellungen zu hoch.
estimate-truth = Geschätzt { $estimate }, tatsächlich { $truth }
is-a-goal = Das ist ein Ziel.
wins-from-here = Von hier aus gewinnt { $finish }.
search-name = Suche
search-steps = Suchschritte
search-found = Lösung
cheapest-first = Billigste zuerst
saves-work = Sie spart { $saved } % der Arbeit.
saves-nothing = Sie spart keine Arbeit.
best-by-luck = { $work } A* hat die beste Lösung gefunden, aber das war nicht sicher.
best-missed = { $work } Aber A* hat die beste Lösung verfehlt.

trial-passed = Geprüft für { $range }.
trial-failed = Bei einer Größe geht es schief.
no-such-card = Es gibt keine Karte `{ $word }`. { $mend }
the-cards = Die Karten sind { $names }.
no-cards = Darin steht keine Karte.
too-many-cards = Das sind mehr Karten, als es gibt.
solves-smaller = Sie löst jede kleinere Reihe.
strategy-fails = Sie versagt für { $name }: { $why }
strategy-stuck = Sie macht { $so_far } und steckt dann fest.
strategy-circles = Sie macht { $so_far } und ist dann wieder, wo sie schon war.
strategy-endless = Sie macht { $so_far } und ist noch nicht fertig.
strategy-checked = Geprüft: Sie löst die Reihe für { $range }.
meets-bound = Jede ihrer Lösungen erreicht die Schranke aus dem Abzählen.
strategy-no-proof = Das ist noch kein Beweis für jede Größe. Warum kann sie nie schiefgehen?
heading-size = Größe
heading-moves = Züge
heading-jumps = Sprünge
heading-slides = Schritte
give-both-rows = Gib die Reihe für gerades k an, dann `;`, dann die Reihe für ungerades k.
even-or-odd = `{ $label }:` sollte `gerade:` oder `ungerade:` heißen.
power-brackets = Setz den Exponenten in Klammern, wie in `F^(n-k)`.
copies = Das verlangt { $power } Kopien von etwas.
far-longer = Das ist viel länger als die Reihe.
claim-differs = Deine Behauptung ergibt { $claimed }, aber die Reihe ist { $real }.
claim-no-row = Deine Behauptung ergibt keine Reihe. { $error } Die Reihe ist { $real }.
claim-unplayable = Für k = { $k } ist deine Behauptung keine Reihe dieses Rätsels, also lässt sich darauf nicht spielen.
claimed = Behauptet
real = Tatsächlich
play-run = Nimm deine Reihe für k = { $k }, also { $from }, und spiel Serie { $next }.
run-breaks = Zug { $number }, in Serie { $run }: In { $position } haben { $who } { $choices } Züge nach vorn, und eine Serie braucht genau einen.
step-place = { $size }, von k = { $k } zu k = { $next }
base-means = Für k = 0 ist deine Reihe der Start
step-means = Serie k + 1 führt von deiner Reihe für k zu deiner Reihe für k + 1
part-checked = Der { $part ->
    [base] Induktionsanfang
   *[step] Induktionsschritt
    } ist geprüft, für { $range }: { $meaning }.
part-fails = Der { $part ->
    [base] Induktionsanfang
   *[step] Induktionsschritt
    } scheitert für { $place }.
induction-no-proof = Damit es ein Beweis wird, erkläre in eigenen Worten, warum der Schritt für alle n und k klappt.

## The ready lessons. A message is named after its English, and may not choose by a variable.

lesson-what-did-you-0223a9c0 = Was ist dir aufgefallen?
lesson-how-many-stones-6f3f70c0 = Wie viele Steine weit führt ein Sprung?
lesson-prove-that-the-2b772a6b = Beweise, dass das Minimum { $moves } ist.
lesson-no-solution-has-067c703d = Keine Lösung hat weniger als { $moves } Züge.
lesson-that-nothing-is-ce4efbd6 = dass es nicht kürzer geht
lesson-we-have-played-e51201ca = Wir haben das Ziel in { $moves } Zügen erreicht.
lesson-a-solution-efb71643 = eine Lösung
lesson-nobody-has-done-c29b39d7 = Niemand hat es besser geschafft, also kann es niemand.
lesson-not-finding-a-39ac6a60 = Keinen Weg zu finden beweist nicht, dass es keinen gibt.
lesson-so-the-minimum-539e929e = Also ist das Minimum { $moves }.
lesson-frogs-and-toads-e4f56a54 = Frösche und Kröten
lesson-help-the-frogs-72540761 = Sorge dafür, dass { $the_frogs } und { $the_toads } die Seiten tauschen.
lesson-how-can-you-9302cfc3 = Wie kannst du sicher sein?
lesson-the-narrow-bridge-692f0aec = Die schmale Brücke
lesson-the-frogs-and-bf59c8eb = Auf einer schmalen Brücke treffen sich { $the_frogs } und { $the_toads }.
lesson-tip-never-let-82ebe795 = Tipp: Lass in der Mitte nie zwei Gleiche nebeneinander stehen.
lesson-swapping-sides-a9a3a076 = Die Seiten tauschen
lesson-the-frogs-and-8fec4e2e = Heute wollen { $the_frogs } und { $the_toads } die Plätze tauschen. Nimm Spielfiguren in zwei Farben.
lesson-swap-pieces-use-4fa47254 = Hier sollen { $pieces } die Seiten tauschen. Nutze die Steine 1 bis { $stones } des Bretts.
lesson-someone-got-as-72624f36 = Jemand ist bis hierher gekommen. Ist das Spiel verloren? Probier es mit Spielfiguren aus.
lesson-both-legal-moves-c3c02a38 = Beide erlaubten Züge stellen zwei Gleiche nebeneinander, an denen noch ein anderes Tier vorbei muss. Über diese Mauer kommt niemand.
lesson-play-each-puzzle-cfe7d180 = Spiel jedes Rätsel und zähl mit. Nutze für die letzte Zeile das Muster.
lesson-what-pattern-do-519063db = Welches Muster siehst du bei den Sprüngen? Was rätst du jemandem, der immer wieder feststeckt?
lesson-the-jumps-are-639e1e8b = Die Sprünge sind die Quadratzahlen: Jedes Paar ({ $frog } und { $toad }) kommt einmal aneinander vorbei. Ein guter Tipp ist, die beiden Arten abwechselnd zu stellen.
lesson-from-a-pattern-2a75d040 = Vom Muster zum Beweis
lesson-guess-a-formula-ef661112 = Errate eine Formel für die Anzahl der Züge, für n { $frogs } und n { $toads }.
lesson-why-is-question-0470ede6 = Warum stützt Aufgabe 4 deine Formel besser als Aufgabe 2?
lesson-a-table-checks-5336c5b9 = Eine Tabelle prüft wenige Fälle, und ein Muster kann abbrechen. Das Abzählen gilt für jedes n und jede Lösung. Dass es eine Lösung gibt, zeigt es aber nicht: Dazu muss man eine angeben.
lesson-how-short-can-a983fb83 = Wie kurz kann eine Lösung sein?
lesson-a-lower-bound-4596f982 = Eine **untere Schranke** ist eine Anzahl von Zügen, die keine Lösung unterbietet. Sie ist **scharf**, wenn eine Lösung sie erreicht.
lesson-each-frog-must-dc5928e4 = Jedes Paar ({ $frog } und { $toad }) muss aneinander vorbei, und ein Zug vertauscht höchstens ein Paar. Welche untere Schranke ergibt das?
lesson-there-are-m-183c106e = Die Anzahl der Paare ist { $m } × { $n } = { $answer }.
lesson-find-how-far-eaaddcfb = Bestimme, wie weit die Tiere insgesamt ziehen müssen. Kein Zug deckt mehr als zwei Steine ab. Welche untere Schranke ergibt das?
lesson-they-travel-travel-35e3c150 = Sie legen { $travel } Steine zurück. Die Hälfte davon ist aufgerundet { $answer }.
lesson-combine-the-two-c945411f = Verbinde die beiden Zählungen. Bestimme die Anzahl der Züge jeder Lösung für m { $frogs } und n { $toads }.
lesson-there-are-mn-e73e13b7 = Es gibt mn Sprünge. Die Tiere legen m(n + 1) + n(m + 1) Steine zurück, davon 2mn im Sprung. Es bleiben m + n Schritte, zusammen also { $answer }.
lesson-question-does-not-83069435 = Aufgabe 4 beweist noch nicht, dass ihre Formel das Minimum ist. Was fehlt, und wie könntest du es ergänzen?
lesson-it-shows-how-16f4b072 = Sie zeigt, wie lang eine Lösung ist, falls es eine gibt. Es fehlt eine Konstruktion: eine Lösung für alle m und n. Hier ziehen die Seiten in Serien von { $runs }; beschreib die Reihe nach jeder Serie und nutze Induktion.
lesson-now-the-animals-70667237 = Jetzt dürfen die Tiere auch rückwärts ziehen. Beweise, dass keine Lösung genau {"{moves + 1}"} Züge hat.
lesson-forward-jumps-outnumber-ddc2d454 = Die Sprünge vorwärts übertreffen die rückwärts um { $jumps }, bei den Schritten beträgt der Unterschied { $slides }. Mit k Rückwärtszügen hat eine Lösung { $moves } + 2k Züge, also nie {"{moves + 1}"}.
lesson-make-the-proof-57c81fe3 = Führe den Beweis selbst
lesson-a-score-gives-a6e4e4d1 = Eine **Bewertung** gibt jeder Stellung eine Zahl. Wenn kein Zug sie stark ändert, braucht eine Lösung viele Züge.
lesson-questions-and-can-32785bb4 = Die Aufgaben 2 und 3 lassen sich nur für einige Größen prüfen. Erkläre, warum der Schritt von k zu k + 1 für alle n und k gelingt.
lesson-for-even-k-b8c333b2 = Für gerades k liegt die Lücke rechts vom Block. Seine k Figuren F springen nacheinander, dann rückt ein wartendes F nach. Mit dem ersten wartenden T bilden sie k + 1 Kopien von FT, mit der Lücke links davon. Für ungerades k tun die T dasselbe von der anderen Seite.
lesson-a-theorem-for-95f22fe9 = Ein Satz für jede Größe
lesson-find-the-fewest-69604466 = Bestimme die kleinste Anzahl von Zügen für m { $frogs } und n { $toads }, mit Beweis. Eine **Bewertung**, die jeder Stellung eine Zahl gibt, zeigt, dass keine Lösung kürzer ist. **Formen** zeigen, dass eine Lösung so kurz ist.
lesson-work-out-what-98252404 = Bestimme, um wie viel ein Schritt und ein Sprung `strecke` und `paare` erhöhen. Sorge dafür, dass jeder Zug gleich viel bringt.
lesson-now-take-m-d4e38779 = Gegeben sind nun m { $frogs } und n { $toads }. Welche untere Schranke für die Anzahl der Züge liefert deine Bewertung?
lesson-in-all-travel-4924b505 = Insgesamt steigt `strecke` um m(n + { $gaps }) + n(m + { $gaps }) und `paare` um mn. Also steigt `strecke - paare` um { $answer }, und kein Zug bringt mehr als 1.
lesson-look-at-the-7cdee76c = Sieh dir die Reihen deiner Lösung an. Was wiederholt sich auf jeder Seite der Lücke? Was steht an den beiden Enden?
lesson-call-your-lower-f46a9507 = Nenne deine untere Schranke L. Beweise, dass L für alle m und n das Minimum ist.
lesson-the-score-must-d1819175 = Die Bewertung muss um L steigen, und jeder Vorwärtszug erhöht sie um genau 1.
lesson-what-a-move-b2e91f26 = was ein Zug mit der Bewertung macht
lesson-the-start-fits-7922171a = Der Start passt zu einer Form. Jede passende Reihe außer dem Ziel hat einen Vorwärtszug zum Ziel oder zu einer passenden Reihe.
lesson-that-the-shapes-5af91456 = dass die Formen immer einen Zug bieten
lesson-by-induction-play-21acc101 = Nach Induktion steckt ein Spiel, das in den Formen bleibt, vor dem Ziel nie fest.
lesson-that-play-need-99002de9 = dass man nie feststecken muss
lesson-the-board-is-0dc5156b = Das Brett ist endlich, also kann es nicht ewig vorwärts gehen.
lesson-that-play-ends-2ff6d44c = dass das Spiel endet
lesson-so-some-solution-916bce1e = Also gibt es eine Lösung.
lesson-that-a-solution-b3c1146a = dass es eine Lösung gibt
lesson-every-forward-move-b670d7c4 = Jeder Vorwärtszug erhöht die Bewertung, also erreicht jedes Spiel das Ziel.
lesson-a-game-can-04c6c730 = Ein Spiel kann feststecken, bevor die Bewertung weit genug gestiegen ist.
lesson-that-solution-has-1dbf5f34 = Diese Lösung hat L Züge, und keine hat weniger. Also ist L das Minimum.
lesson-suppose-that-the-7611e495 = Angenommen, die Tiere dürfen auch rückwärts ziehen. Welche Hälfte deines Beweises musst du neu prüfen? Ändert sich das Minimum?
lesson-only-the-lower-cbe0e3c2 = Nur die untere Schranke, denn die alte Lösung bleibt erlaubt. Ein Rückwärtszug senkt `strecke - paare` um 1, also bringt weiterhin kein Zug mehr als 1. Das Minimum bleibt gleich.

## Words of earlier editions, which teachers' files still hold

lesson-rabbits-and-mice-ffd62a97 = Kaninchen und Mäuse
lesson-frogs-and-toads-cd884517 = Frösche und Kröten tauschen die Seiten
lesson-play-each-puzzle-92184656 = Spiel jedes Rätsel und zähl mit. Nutze für die letzte Zeile das Muster, bevor du spielst.
lesson-for-even-k-a281118e = { lesson-for-even-k-b8c333b2 }

## The phrases that an exercise can replace. A variable is one of its placeholders.

question = Aufgabe
hint = Tipp
answer = Antwort
yes = ja
no = nein
start = Start
goal = Ziel
rules = { $rules }
pieces = { $m } { $frog_or_frogs } und { $n } { $toad_or_toads }
pieces_and_gaps = { $m } { $frog_or_frogs }, { $n } { $toad_or_toads } und { $gaps } Lücken
this_row = das Rätsel „{ $pieces }“
own_puzzle = Zu dieser Aufgabe gehört ein eigenes Rätsel: { $pieces }.
this_puzzle = dieses Rätsel
puzzle = Rätsel
predict = vorhersagen
title = Frösche und Kröten
name = Name
date = Datum
sheet = Blatt
support = Basis
core = Standard
stretch = Plus
aim = Komm Zug um Zug vom Start zum Ziel. Eine Figur landet nur auf einem leeren Stein. Die Seiten müssen sich nicht abwechseln.
board = Stell deine Spielfiguren auf dieses Brett.
board_in_parts = Schneide die Teile dieses Bretts aus und leg sie zusammen. Stell dann deine Spielfiguren darauf.
record = Schreib jeden Zug auf: von welchem Stein auf welchen. Vielleicht brauchst du nicht alle Zeilen.
record_positions = Schreib jeden Zug auf (von welchem Stein auf welchen) und die Reihe danach. Vielleicht brauchst du nicht alle Zeilen.
results = Unsere Ergebnisse
results_prompt = Füll die Zeilen aus, die du kannst. Die anderen bekommst du vom Rest der Klasse.
key = Lösungen
teacher_marks = Wird von der Lehrkraft bewertet.
notebook = Führ die erste Zelle aus. Schreib in jeder weiteren Zelle deine Antwort zwischen die Anführungszeichen und führ sie mit Umschalt+Eingabe aus.
verdict_right = Richtig.
verdict_wrong = Nicht richtig.
verdict_blank = Noch nicht beantwortet.
verdict_unreadable = Das lässt sich nicht lesen.
verdict_unmarked = Nicht bewertet.
page_choose = Wähle das Blatt, das deine Lehrkraft dir gegeben hat.
page_change = Anderes Blatt wählen
page_board = Probier es auf einem Brett
page_check = Prüfen
page_use_moves = Meine Züge übernehmen
page_put_back = Meine frühere Antwort zurückholen
page_hand_in = Gib deine Antworten ab
page_how = Kopiere diese Zeile und füge sie dort ein, wo deine Lehrkraft es gesagt hat. Diese Seite verschickt von selbst nichts.
page_blank = Noch nicht beantwortete Aufgaben:
page_copy = Meine Antworten kopieren
page_copied = Kopiert.
page_selected = Der Text ist markiert. Kopiere ihn mit deinem Browser.
page_clear = Meine Arbeit löschen
page_clear_sure = Alle Antworten und Züge auf allen Blättern dieser Übung löschen?
page_earlier = In diesem Browser ist frühere Arbeit zu dieser Übung gespeichert. Ist sie von dir?
page_carry_on = Ja: weitermachen
page_start_clean = Nein: neu anfangen
route_prompt = Löse { $this }.
route_shortest_prompt = Löse { $this }. Verwende so wenige { $unit } wie möglich.
route_cheapest_prompt = Löse { $this } so billig wie möglich.
route_length_prompt = Löse { $this }. Verwende genau { $length } { $unit }.
route_form = Schreib jeden Zug als zwei Steinnummern, von und nach, wie in `{ $example }`. Trenne die Züge mit einem Leerzeichen.
route_hint = Überleg vor jedem Zug, was danach ziehen kann. Wenn du feststeckst, nimm einen Zug zurück und probier einen anderen.
route_worked = Eine Lösung ist `{ $answer }`.
how_many_prompt = Bestimme für { $this }: { $quantity }.
how_many_moves_prompt = Wie viele { $unit } braucht man mindestens für { $this }?
how_many_cost_prompt = Was kostet es mindestens, { $this } zu lösen?
how_many_jumps_prompt = Wie viele Sprünge hat eine kürzeste Lösung für { $this }?
how_many_slides_prompt = Wie viele Schritte (Züge ohne Sprung) hat eine kürzeste Lösung für { $this }?
how_many_form = Schreib eine Zahl.
fraction_form = Schreib einen Bruch, zum Beispiel `2/3`.
runs_form = Schreib die Länge jeder Serie der Reihe nach auf, mit Kommas dazwischen.
how_many_hint = Probier zuerst ein kleineres Rätsel und zähl dabei mit.
how_many_worked = Die Antwort ist { $answer }.
counted_jumps_worked = Jedes Paar ({ $frog } und { $toad }) muss aneinander vorbei, und ein Sprung erledigt das für ein Paar: { $m } × { $n } = { $answer }.
counted_slides_worked = Die Tiere legen zusammen { $travel } Steine zurück, davon 2 × { $jumps } = { $covered } im Sprung. Den Rest decken Schritte ab: { $travel } − { $covered } = { $answer }.
counted_moves_worked = Es gibt { $m } × { $n } = { $jumps } { $jumps ->
    [one] Sprung
   *[other] Sprünge
    }, einen für jedes Paar. Das deckt { $covered } der { $travel } Steine ab, die die Tiere zurücklegen, und es bleiben { $slides } Schritte. Also sind es { $jumps } + { $slides } = { $answer } { $unit }.
table_prompt = Füll die Tabelle aus.
table_predict_prompt = Füll die Tabelle aus. Wo „vorhersagen“ steht, nutze das Muster, bevor du spielst.
table_form = Schreib die fehlenden Zahlen Zeile für Zeile auf, mit Kommas dazwischen.
table_hint = Achte auf den Unterschied von einer Zeile zur nächsten.
table_worked = Die fehlenden Zahlen sind { $answer }.
formula_prompt = Gegeben sind { $pieces }. Gib eine Formel für Folgendes an: { $quantity }.
formula_form = Schreib eine Formel in { $letters }. Du darfst `+ - * / ^` und Klammern verwenden.
formula_hint = Leg eine Tabelle kleiner Fälle an. Versuch dann, jeden Wert als Produkt oder als Summe einfacherer Teile zu schreiben.
formula_worked = Eine Schreibweise ist { $answer }.
lost_prompt = Eine Stellung ist verloren, wenn von ihr kein Weg zum Ziel führt. Ist diese verloren?
lost_yes = Ja, sie ist verloren
lost_no = Nein, man kann noch gewinnen
lost_form = Schreib { $yes } oder { $no }.
lost_hint = Schreib die erlaubten Züge auf und verfolge jeden, so weit es geht.
lost_yes_worked = Ja. Egal wie man von hier aus zieht, das Ziel wird nie erreicht.
lost_no_worked = Nein. Man kann noch gewinnen: `{ $finish }`.
mistake_illegal_prompt = Einer dieser Züge verstößt gegen eine Regel. Welcher tut es zuerst?
mistake_lost_prompt = Jeder dieser Züge ist erlaubt, aber einer verliert das Spiel. Welcher?
mistake_after = Nach Zug { $skipped }
mistake_form = Schreib die Nummer des Zugs.
mistake_hint = Spiel die Züge einzeln mit Spielfiguren nach und sieh dir nach jedem das Brett an.
mistake_illegal_worked = { $reason }
mistake_lost_worked = Zug { $answer }. Danach ist die Stellung `{ $position }`, und die ist nicht zu gewinnen. Mit `{ $better }` wäre das Spiel offen geblieben.
counting_prompt = Vervollständige die Begründung. Gegeben sind { $pieces }.

    Es gibt (a) Paare ({ $frog } und { $toad }). Jedes Paar muss aneinander vorbei, also gibt es (b) Sprünge. Zusammen legen die Tiere (c) Steine zurück. Die Sprünge decken (d) davon ab. Es bleiben (e) Schritte, und insgesamt sind es (f) { $unit }.
counting_form = Schreib die sechs Zahlen (a) bis (f) der Reihe nach auf, mit Kommas dazwischen.
counting_hint = Ein Sprung deckt zwei Steine ab, ein Schritt einen. Wie weit kommt ein einzelnes Tier?
counting_worked = Paare und damit Sprünge: { $m } × { $n } = { $jumps }. Die Tiere legen { $travel } Steine zurück, davon 2 × { $jumps } = { $covered } im Sprung. Es bleiben { $travel } − { $covered } = { $slides } Schritte, und insgesamt sind es { $jumps } + { $slides } = { $moves } { $unit }.
possible_prompt = Lässt sich dieses Rätsel überhaupt lösen?
possible_yes = Ja, es geht
possible_no = Nein, es ist unmöglich
possible_form = Schreib { $yes } oder { $no }.
possible_hint = Probier es. Wenn es nie klappt, such etwas, das kein Zug ändern kann.
possible_yes_worked = Ja: `{ $route }`.
possible_no_worked = Nein. { $reason }
score_prompt = Erfinde eine Bewertung, die beweist, dass { $this } mindestens { $bound } { $bound ->
    [one] Zug
   *[other] Züge
    } braucht.
score_impossible_prompt = Erfinde eine Bewertung, die beweist, dass dieses Rätsel unlösbar ist.
more_counts = Was eine Bewertung noch verwenden kann
score_key = Bau sie aus Zählungen wie `strecke` (vorwärts zurückgelegte Steine) und `paare` (vertauschte Paare).
score_more = `vor(A,B)` zählt jedes A irgendwo links von einem B, `neben(A,B)` jedes A direkt links von einem B und `ungerade(A)` jedes A auf einem ungeraden Stein. A und B sind Symbole ({ $legend }). Mit `mod 2` am Ende bleibt nur der Rest.
score_form = Schreibe eine Formel wie `strecke + 3 paare`.
score_hint = Finde heraus, was jede Art von Zug mit jeder Anzahl macht. Misch dann die Anzahlen so, dass keine Art heraussticht.
score_worked = Eine passende Bewertung ist `{ $answer }`.
strategy_prompt = Ordne einige Karten zu einer Strategie, die jede Reihe „{ $sides }“ löst.
strategy_key = Jede Karte behält der Reihe nach die Züge, die ihr gefallen, falls es welche gibt. Von den übrigen wird der am weitesten links gespielt.
strategy_form = Schreib die Namen der Karten der Reihe nach auf, mit Kommas dazwischen.
strategy_hint = Löse eine kleine Reihe und frag dich bei jeder Wahl, warum der andere Zug verliert.
strategy_worked = Eine Reihenfolge, die klappt, ist `{ $answer }`.
card_slide = Geh einen Schritt, wenn du kannst
card_jump = Spring, wenn du kannst
card_apart = Setz nicht zwei Gleiche nebeneinander
card_turns = Lass die Seiten sich abwechseln
card_same = Zieh dieselbe Seite wie zuletzt
card_right = Zieh nach rechts, wenn du kannst
card_left = Zieh nach links, wenn du kannst
induction_prompt = Gegeben sind { $sides } ({ $legend }). Eine **Serie** sind die Züge, die eine Seite hintereinander macht. In Serie 1 machen { $the_frogs } 1 Zug, in Serie 2 { $the_toads } 2, in Serie 3 { $the_frogs } 3 und so weiter, solange jede Seite so viele Tiere hat. Wie sieht die Reihe nach Serie k aus?
induction_key = Schreib `^` für Kopien: `A^2 (BC)^k` sind zwei A und dann k-mal BC. Gib die Reihe für gerades k an, dann `;`, dann die Reihe für ungerades k.
induction_form = Schreib eine Reihe mit Potenzen.
induction_hint = Schreib die Reihen für ein großes Rätsel auf. Welche Teile schrumpfen, und welcher wächst?
induction_worked = Sie ist `{ $answer }`.
shapes_prompt = Beweise, dass für { $sides } jede Reihe lösbar ist: Gib Formen für die Reihen an, durch die du gehen willst ({ $legend }).
shapes_key = Eine Form ist ein Muster für Reihen, mit `*` für beliebig viele, auch keine, und `|` für eine Auswahl: Zu `(AB)* (A*|B*)` passen ABABBB und AA. Jeder Start muss zu einer Form passen. Jede passende Reihe braucht einen Vorwärtszug zum Ziel oder zu einer passenden Reihe.
shapes_form = Schreib jede Form in eine eigene Zeile, oder setz `;` dazwischen.
shapes_hint = Schreib die Reihen einer Lösung auf. Was wiederholt sich auf jeder Seite der Lücke? Was steht an den beiden Enden?
shapes_worked = Diese Formen reichen: `{ $answer }`.
theorem_prompt = Beweise das Minimum für { $sides }. Gib eine Bewertung an und Formen für eine Lösung, die ihre Schranke erreicht ({ $legend }).
theorem_key = Bau die Bewertung aus Anzahlen wie `strecke` und `paare`. Eine Form ist ein Muster für Reihen. Darin heißt `*` beliebig viele, und `|` ist eine Auswahl. Jeder Start muss zu einer Form passen. Jede passende Reihe braucht einen Vorwärtszug, der so viel wie möglich bringt und zum Ziel oder zu einer passenden Reihe führt.
theorem_form = Schreib zuerst die Bewertung, dann die Formen. Trenn sie mit `;` oder einer neuen Zeile.
theorem_hint = Finde zuerst jede Hälfte für sich. Bringt jeder Zug, den deine Formen brauchen, gleich viel?
theorem_worked = Ein Beweis ist `{ $answer }`.
heuristic_prompt = Erfinde eine Schätzung der restlichen Kosten. Sie darf nie zu hoch sein, und A* muss mit ihr weniger als { $steps } Suchschritte brauchen.
heuristic_key = Bau sie aus Zählungen wie `vor(X,Y)` (ein X irgendwo links von einem Y) und `neben(X,Y)` (ein X direkt links von einem Y). X und Y sind Symbole ({ $legend }).
heuristic_form = Schreibe eine Formel. Erlaubt sind `+ - * /` und Klammern.
heuristic_hint = Zähle etwas, das am Ziel 0 ist. Wie viel davon kann ein Zug abbauen, und zu welchen Kosten?
heuristic_worked = Eine passende Heuristik ist `{ $answer }`.
proof_key = Ordne die Schritte so, dass jeder nach allem steht, worauf er beruht. Lass falsche Schritte weg.
proof_form = Schreibe die Buchstaben der Schritte der Reihe nach, mit Kommas dazwischen.
flaw_form = Schreibe den Buchstaben des fehlerhaften Schritts.
choice_form = Schreib den Buchstaben deiner Wahl.
choice_worked = Die Antwort ist { $answer }.
free_form = Schreib die Antwort in eigenen Worten.
moves = Anzahl der { $unit }
jumps = Anzahl der Sprünge
slides = Anzahl der Schritte
pairs = Anzahl der Paare, die aneinander vorbeimüssen
travel = Anzahl der zurückgelegten Steine
pair_bound = untere Schranke aus den Paaren
distance_bound = untere Schranke aus der Strecke
bound = untere Schranke aus beiden Anzahlen
routes = Anzahl der kürzesten Lösungen
positions = Anzahl der erreichbaren Stellungen
dead_ends = Anzahl der Sackgassen
lost = Anzahl der verlorenen Stellungen
winnable = Anzahl der Stellungen, die noch zu gewinnen sind
farthest = Abstand zur fernsten Stellung
chance = Wahrscheinlichkeit, mit zufälligen Zügen zu gewinnen
runs = Längen der Serien in einer kürzesten Lösung
stones = Anzahl der Steine
gaps = Anzahl der Lücken
m = Anzahl der { $frogs }
n = Anzahl der { $toads }
unit_moves = Züge
unit_plays = Zugfolgen
unit_cost = Kostenpunkte
unit_turns = Runden
