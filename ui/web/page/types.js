// The types of the page's scripts. Only tsc reads this file.

/**
 * What core prepares, in core/formats/homework/page_task.cpp.
 * @typedef {object} Task
 * @property {number} id
 * @property {"words" | "secrets" | "puzzles"} kind
 * @property {boolean} hints
 * @property {number} choices How many different moves there are. A move is a key's or a code's number.
 * @property {{marker: string, countBits: number, moveBits: number, longestName: number, mostStarts: number}} receipt
 * @property {WordRules} wordRules
 * @property {Word[]} words
 * @property {CodeRules} codeRules
 * @property {Secret[]} secrets
 *
 * @typedef {object} WordRules
 * @property {number} misses
 * @property {boolean} rightToLeft
 * @property {Key[]} keys
 * @property {number[][]} pairs How often one key follows another in the language. The last index is a word's edge.
 *
 * @typedef {{face: string, capitals: string, typed: string, apart: boolean}} Key
 * @typedef {{face: string, key: number | null}} Tile
 * @typedef {{tiles: Tile[], word: string, clue: string, emoji: string}} Word
 *
 * @typedef {object} CodeRules
 * @property {number} pegs
 * @property {number} symbols
 * @property {boolean} repeats
 * @property {boolean} counted
 * @property {boolean} digits
 * @property {number} tries The rows for a secret, or the answers to a puzzle.
 *
 * @typedef {{guess: number[], marks: number[]}} Row
 * @typedef {{code: number[], rows: Row[], steps: Step[]}} Secret A puzzle is one that has rows.
 * @typedef {{symbol: number, place: number | null, copies: number}} Statement
 * @typedef {Statement & {holds: boolean}} Fact
 *
 * @typedef {{technique: string, scenes: Scene[], facts: Fact[]}} Step Its last two scenes ask and answer.
 *
 * @typedef {object} Scene As much of a step as is shown at one time.
 * @property {string} first
 * @property {string} second
 * @property {number[]} rows
 * @property {number[][]} pegs The row and place of each peg that it speaks of.
 */

/**
 * What ui/web adds.
 * @typedef {object} Dressing
 * @property {boolean} packaged
 * @property {Record<string, string>} text
 * @property {{left: string[], help: string[], letters: string[], names: string[], marks: string[], legend: string[]}} lists
 * @property {{path: string, paint: string, width: number, stages: number[]}[]} scene
 * @property {Record<string, {path: string, width: number}>} outlines Small letters as infants write them.
 */

/**
 * @typedef {{hinted: boolean, moves: number[]}} Try
 *
 * @typedef {object} Work
 * @property {string} name
 * @property {number} starts
 * @property {number} revision Counts the changes, so that a tab can tell that another is ahead.
 * @property {Try[]} tries
 * @property {number} item The one in view. Past the last one is the receipt.
 * @property {string[]} notes
 * @property {(number | null)[]} draft
 *
 * @typedef {Omit<Work, "tries" | "notes"> & {tries: string, notes: string}} PackedWork
 *
 * @typedef {object} Glance What the pupil is looking at. It is not kept.
 * @property {Message | null} message
 * @property {string} waiting Typed letters that may begin a digraph.
 * @property {number | null} cursor
 * @property {number | null} clash The row that rules out a puzzle's answer.
 * @property {boolean} repeatsRow The pupil has been told that they played this row before.
 * @property {boolean} revealed
 * @property {number | null} hint The number of the scene, while a puzzle shows a hint.
 * @property {boolean} hintIsNews For a screen reader.
 * @property {number[]} note The row and column of the notes that Tab reaches.
 *
 * @typedef {{text: string, tone?: "good" | "bad"}} Message
 * @typedef {Node | string | false | null} Part
 *
 * @typedef {object} Board
 * @property {() => Part[]} view
 * @property {() => Message} message What to do next, unless something else needs saying.
 * @property {() => string} news For a screen reader: how the game stands.
 * @property {(event: KeyboardEvent) => void} press
 * @property {() => void} hint
 *
 * @typedef {object} Scorm
 * @property {(none: "") => string} LMSInitialize
 * @property {(none: "") => string} LMSCommit
 * @property {(none: "") => string} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 */
