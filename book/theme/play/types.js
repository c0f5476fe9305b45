// The shapes of the library's replies. src/web/ defines them.

/**
 * @typedef {[number, number]} Point
 * @typedef {[from: number, to: number]} Step
 * @typedef {{ puzzle: string } | { from: { puzzle: string, position: string } } | "pennies"} Game
 * The text of a puzzle file, the same from some position, or the penny star.
 *
 * @typedef {object} Kit The parts of a drawing. Places are indexed by stone number, banks included.
 * @property {[number, number, number, number]} view_box
 * @property {(Point | null)[]} centres
 * @property {(Point | null)[]} seats
 * @property {string} definitions
 * @property {string} ground
 * @property {string[][]} sprites
 *
 * @typedef {object} Board
 * @property {Kit} kit
 * @property {string | null} title
 * @property {string} rules
 * @property {string} how
 * @property {boolean} one_tap
 * @property {string} goal HTML.
 * @property {boolean} has_ledger
 * @property {boolean} is_tangled
 *
 * @typedef {object} State
 * @property {(number | null)[]} pieces
 * @property {string[]} labels
 * @property {Step[]} legal
 * @property {"playing" | "solved" | "stuck"} outcome
 * @property {[kind: "slide" | "jump" | "leap", sentence: string] | null} last
 * @property {string} reading
 * @property {string} length "15 moves".
 * @property {string} counts
 * @property {string} route
 *
 * @typedef {{ text: string, moves: Step[] }} Help
 * @typedef {{ start: string, now: string, goal: string, change: string | null, part: number }} Reading
 * @typedef {{ game: Game, moves?: Step[], stone?: number }} Moment
 *
 * @typedef {object} PuzzleFile The keys of a puzzle file that the workshop's controls touch.
 * @property {string} start
 * @property {string} [title]
 * @property {string} [goal]
 * @property {string[]} [goals]
 * @property {string} [count]
 * @property {boolean} [ring]
 * @property {boolean} [banks]
 * @property {Step[]} [lines]
 * @property {Record<string, string[]>} [forward]
 * @property {{ slide?: number, jump?: number, over?: string[], backward?: boolean, leap?: Step, cost?: number[] }} [rules]
 *
 * @typedef {object} Sketch A puzzle file, which may not yet make a puzzle.
 * @property {PuzzleFile} file
 * @property {string | null} problem
 * @property {string | null} advice The problem, in terms of the stones and the controls.
 * @property {string[][]} start The symbols, row by row.
 * @property {string[][]} goal
 * @property {{ symbol: string, name: string, sprite: string }[]} pieces Those that may be put down.
 * @property {string} definitions
 *
 * @typedef {{ key: string, in_form: string, in_file: string, is_unfinished?: boolean }} Remark A problem, warning or note.
 *
 * @typedef {object} Prepared What `frogs worksheet` writes, and the file that pupils are sent.
 * @property {string} title
 * @property {string} summary
 * @property {Remark[]} notes
 * @property {Remark[]} warnings
 * @property {string[]} labels
 * @property {string} worksheet A whole HTML file.
 * @property {string} key A whole HTML file.
 * @property {string} table CSV.
 * @property {boolean} allows_hints
 * @property {string} for_pupils
 *
 * @typedef {Record<string, string>} Words
 * @typedef {{ title: string, about: string, kept_as: string, language: string, direction: string, phrases: Words, words: Words }} Cover
 * @typedef {{ title: string, fingerprint: string, label: string }} Head
 * @typedef {{ name: string, puzzle: string, position: string, rules: string }} Practice
 * @typedef {{ html: string, prompt: string, substance: string, boards: Practice[] }} Shown
 * @typedef {{ head: Head, kept_as: string, opening: string, questions: Shown[] }} Screen
 *
 * @typedef {Record<string, any>} Keys Part of an exercise file. While it is being written, a key may hold anything.
 * @typedef {{ question?: number, keys: string[] }} Place
 * @typedef {{ set: [Place, unknown] } | { puzzle: [Place, string] } | { add: Keys } | { follow: [hadVariants: boolean, hasVariants: boolean] } | { move: [from: number, to: number | null] }} Edit
 * @typedef {{ tier: string | null, prompt: string, answer: string | null, problem: Remark | null }} Preview
 *
 * @typedef {"right" | "part" | "wrong" | "blank" | "waiting"} Standing
 * @typedef {object} Cell One answer of one pupil.
 * @property {string} key What the teacher's mark is kept under.
 * @property {number} number
 * @property {Standing} standing
 * @property {string} grade The program's own verdict.
 * @property {number | null} points
 * @property {number} out_of
 * @property {number | null} mark
 * @property {string} language
 * @property {string} prompt
 * @property {string} answer
 * @property {string} reason
 * @property {string | null} model
 *
 * @typedef {object} PupilRow
 * @property {string} name
 * @property {number} line
 * @property {string} sheet
 * @property {number} version
 * @property {boolean} is_version_assumed
 * @property {boolean} is_flagged
 * @property {string[]} notes
 * @property {[got: number, most: number]} points
 * @property {Cell[]} cells
 *
 * @typedef {{ name: string, prompt: string, varies: boolean, standings: Standing[], mistake: [pupils: number, what: string] | null }} Tally
 * @typedef {{ title: string, notes: string[], rows: PupilRow[], questions: Tally[], results: string[] }} MarkGrid
 * @typedef {{ name: string, roles: string[], example: string }} Taken A column, and what it was taken for.
 * @typedef {{ columns: Taken[], roles: string[], doubt: string | null }} Menus
 * @typedef {{ menus: Menus, versions: string[], apart: number[], grid: MarkGrid, report: string, csv: string, json: string }} Marked
 *
 * @typedef {object} StudyRequests Only the full module answers these.
 * @property {[bytes: number[], [text: string, warning: string | null]]} decode
 * @property {[{ question: string, answer: string }, html: string]} mark
 * @property {[puzzle: string, [html: string, moves: Step[] | null]]} solve
 * @property {[rows: string[][], csv: string]} csv
 * @property {[puzzle: string, html: string]} explain
 * @property {[puzzle: string, html: string]} graph
 * @property {[{ puzzle: string, score: string }, html: string]} score
 * @property {[{ puzzle: string, score: string, shapes: string, any_gaps: boolean }, html: string]} theorem
 *
 * @typedef {object} ClassRequests Only the full module answers these.
 * @property {[puzzle: string, exercise: string]} standard
 * @property {[{ exercise: string, variants: string, seed: string, hints: boolean }, Prepared | { refusal: Remark }]} prepare
 * @property {[{ versions: string[], now: string | null, usual: number, table: string, marks: Words, columns: Words }, Marked]} mark
 * @property {[exercise: string, Keys]} keys
 * @property {[{ exercise: string, edits: Edit[] }, exercise: string]} edit
 * @property {[exercise: string, Preview[][]]} previews
 * @property {[{ exercise: string, source: unknown }, puzzle: string]} puzzle
 * @property {[puzzle: string, html: string]} picture
 * @property {[null, [code: string, name: string][]]} languages
 * @property {[exercise: string, Cover]} cover
 * @property {[{ exercise: string, label: string }, Screen]} sheet
 * @property {[{ head: Head, answers: string[] }, line: string]} line
 *
 * @typedef {object} PlayRequests What each request takes, and what it gives.
 * @property {[Moment, Board]} open
 * @property {[Moment, State]} state
 * @property {[Moment, string]} blocked
 * @property {[Moment, Help]} hint
 * @property {[Moment, Help]} lost
 * @property {[Moment, Help]} finish
 * @property {[Moment, html: string]} ledger
 * @property {[{ at: Moment, score: string }, Reading]} meter
 * @property {[{ at: Moment, shapes: string }, { text: string, marked: number[] }]} fit
 * @property {[Moment, Kit]} untangle
 * @property {[null, [title: string, puzzle: string][]]} catalog
 * @property {[puzzle: string, rust: string]} code
 * @property {[puzzle: string, Sketch]} read
 * @property {[PuzzleFile, puzzle: string]} write
 * @property {[element: string, html: string]} draw The smallest module does not answer this.
 *
 * @typedef {PlayRequests
 *     & { [K in keyof StudyRequests as `study.${K}`]: StudyRequests[K] }
 *     & { [K in keyof ClassRequests as `class.${K}`]: ClassRequests[K] }} Requests
 */

export {};
