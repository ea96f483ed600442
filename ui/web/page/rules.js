// The few rules that play needs. Marking replays the moves in core, and the tests hold these functions to core's.

const noMark = 0;
const whiteMark = 1;
const blackMark = 2;

/**
 * @param {number[]} secret
 * @param {number[]} guess
 * @param {boolean} counted
 */
function score(secret, guess, counted) {
    const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
    const marks = guess.map((symbol, place) => {
        if (symbol === secret[place]) {
            return blackMark;
        }
        if (!unmatched.includes(symbol)) {
            return noMark;
        }
        unmatched.splice(unmatched.indexOf(symbol), 1);
        return whiteMark;
    });
    return counted ? marks.sort((one, other) => other - one) : marks;
}

/**
 * The code's place among the valid codes, in symbol order.
 * @param {number[]} code
 */
function numberOf(code) {
    const left = upTo(task.codeRules.symbols);
    let number = 0;
    for (const symbol of code) {
        number = number * left.length + left.indexOf(symbol);
        if (!task.codeRules.repeats) {
            left.splice(left.indexOf(symbol), 1);
        }
    }
    return number;
}

/** @param {number} number */
function codeAt(number) {
    const left = upTo(task.codeRules.symbols);
    let weight = task.choices;
    return upTo(task.codeRules.pegs).map(() => {
        weight /= left.length;
        const index = Math.floor(number / weight) % left.length;
        return task.codeRules.repeats ? left[index] : left.splice(index, 1)[0];
    });
}

/**
 * The first row that `code` would have marked otherwise, or -1.
 * @param {Row[]} rows
 * @param {number[]} code
 */
function clashOf(rows, code) {
    return rows.findIndex((row) =>
        score(code, row.guess, task.codeRules.counted).some((mark, place) => mark !== row.marks[place]));
}

/**
 * @param {Word} word
 * @param {number[]} moves
 */
function missesOf(word, moves) {
    return moves.filter((key) => !word.tiles.some((tile) => tile.key === key));
}

/**
 * @param {number} item
 * @param {number[]} moves
 * @returns {"playing" | "won" | "lost"}
 */
function outcomeOf(item, moves) {
    if (task.kind === "words") {
        const word = task.words[item];
        if (missesOf(word, moves).length >= task.wordRules.misses) {
            return "lost";
        }
        return word.tiles.every((tile) => tile.key === null || moves.includes(tile.key)) ? "won" : "playing";
    }
    if (moves.includes(numberOf(task.secrets[item].code))) {
        return "won";
    }
    return moves.length >= task.codeRules.tries ? "lost" : "playing";
}

/** @param {Work} work */
function solvedIn(work) {
    return work.tries.filter((tried, item) => outcomeOf(item, tried.moves) === "won").length;
}

/**
 * The first item that is not over, or the number of items.
 * @param {Try[]} tries
 */
function placeIn(tries) {
    const item = tries.findIndex((tried, index) => outcomeOf(index, tried.moves) === "playing");
    return item < 0 ? itemCount : item;
}

/**
 * A hint, from the rows alone. The search starts part of the way in, where a code has several symbols.
 * @param {Row[]} rows
 */
function fittingCode(rows) {
    let number = Math.floor(task.choices * 0.382);
    while (clashOf(rows, codeAt(number)) >= 0) {
        number = (number + 1) % task.choices;
    }
    return codeAt(number);
}

/**
 * A hint, from the tiles alone: the key that best suits the hidden places, by the letters beside them.
 * @param {(number | null | undefined)[]} shown Each tile's key: null for punctuation, and undefined while hidden.
 * @param {number[]} moves
 */
function likeliestKey(shown, moves) {
    const { pairs } = task.wordRules;
    const edge = task.choices;
    const open = upTo(edge).filter((key) => !moves.includes(key));
    /** @param {number[]} numbers */
    const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
    /** @param {number} place */
    const keysAt = (place) => (place in shown && shown[place] === undefined ? open : [shown[place] ?? edge]);
    const chances = open.map(() => 0);
    for (const place of upTo(shown.length).filter((each) => shown[each] === undefined)) {
        const weights = open.map((key) =>
            sum(keysAt(place - 1).map((before) => pairs[before][key] / sum(pairs[before]))) *
            sum(keysAt(place + 1).map((after) => pairs[key][after] / sum(pairs[key]))));
        weights.forEach((weight, index) => (chances[index] += weight / sum(weights)));
    }
    return open[chances.indexOf(Math.max(...chances))];
}
