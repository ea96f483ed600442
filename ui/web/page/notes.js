// The grid of ticks and crosses, and the hints of a puzzle, which follow it.

/** @param {Statement} statement */
function cellOf({ symbol, place, copies }) {
    const { pegs, symbols } = task.codeRules;
    return (place ?? pegs + copies - 1) * symbols + symbol;
}

/**
 * @param {number} symbol
 * @param {number | null} place Null for "it is in the secret".
 */
function statementOf(symbol, place, copies = 1) {
    return { symbol, place, copies };
}

/**
 * What the pupil has written, if anything.
 * @param {Statement} statement
 */
function written(statement) {
    const note = work.notes[cellOf(statement)];
    return note === "v" || note === "x" ? note === "v" : undefined;
}

/** @param {number} symbol */
function ticksOf(symbol) {
    return upTo(task.codeRules.pegs).map((place) => statementOf(symbol, place)).filter(written);
}

/** @param {number} place */
function ticksAt(place) {
    return upTo(task.codeRules.symbols).map((symbol) => statementOf(symbol, place)).filter(written);
}

/**
 * With what needs no thought filled in: a tick crosses out the rest of its place, and so on.
 * @param {Statement} statement
 */
function noted(statement) {
    const { symbol, place, copies } = statement;
    const ticks = ticksOf(symbol).length;
    if (written(statement) !== undefined) {
        return written(statement);
    }
    if (place === null) {
        return ticks >= copies || undefined;
    }
    const hasNoMore = written(statementOf(symbol, null, ticks + 1)) === false || (ticks > 0 && !task.codeRules.repeats);
    return hasNoMore || ticksAt(place).length > 0 ? false : undefined;
}

/** @param {Statement} statement */
function rubOut(statement) {
    work.notes[cellOf(statement)] = ".";
}

/**
 * It replaces the notes that it contradicts.
 * @param {Fact} fact
 */
function writeDown(fact) {
    const { symbol, place, copies, holds } = fact;
    if (place !== null && holds) {
        ticksAt(place).concat(task.codeRules.repeats ? [] : ticksOf(symbol)).forEach(rubOut);
        if (written(statementOf(symbol, null)) === false) {
            rubOut(statementOf(symbol, null));
        }
    } else if (place === null && !holds && ticksOf(symbol).length >= copies) {
        ticksOf(symbol).forEach(rubOut);
    }
    work.notes[cellOf(fact)] = holds ? "v" : "x";
}

/** @param {Statement} statement */
function noteName(statement) {
    const { symbol, place } = statement;
    const name = place === null ? say(text.inSecret, lists.names[symbol]) : say(text.inPlace, lists.names[symbol], place + 1);
    return noted(statement) === undefined ? name : say(noted(statement) ? text.yes : text.no, name);
}

/**
 * From empty to a cross, to a tick, and back to empty.
 * @param {number} symbol
 * @param {number} column The first is for the symbol itself.
 */
function noteView(symbol, column) {
    const statement = statementOf(symbol, column === 0 ? null : column - 1);
    const value = noted(statement);
    const onclick = acting(() => {
        glance.note = [symbol, column];
        glance.hint = glance.hint === null ? null : 0; // The notes decide which step is next.
        if (written(statement)) {
            rubOut(statement);
        } else {
            writeDown({ ...statement, holds: value === false });
        }
    }, () => noteName(statement));
    const sign = value !== undefined && icon(value ? "tick" : /** @type {const} */ (["slash", "cross"])[Math.min(column, 1)]);
    return make(`button.${column === 0 ? "symbol" : "note"}.${value ? "yes" : ""}.${value === false ? "no" : ""}`,
        { "aria-label": noteName(statement), tabindex: String(glance.note) === String([symbol, column]) ? 0 : -1, onclick },
        column === 0 && peg(symbol), sign);
}

function rubOutAll() {
    work.notes.fill(".");
    glance.hint = null;
}

function notesView() {
    const { pegs, symbols } = task.codeRules;
    return make("section.card.notes", { "aria-labelledby": "notes-title" },
        make("div.heading", {}, make("h2", { id: "notes-title" }, text.notes),
            make("button", { onclick: acting(rubOutAll) }, text.rubOut)),
        make("div.line.places", { "aria-hidden": true }, ...upTo(pegs + 1).map((place) => make("span", {}, place > 0 && String(place)))),
        ...upTo(symbols).map((symbol) => make("div.line", {}, ...upTo(pegs + 1).map((column) => noteView(symbol, column)))));
}

/** @param {string} key An arrow, or any other key to stay at the same note. */
function focusNote(key) {
    const [down, right] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key] ?? [0, 0];
    const [symbol, column] = [glance.note[0] + down, glance.note[1] + right];
    const note = document.querySelectorAll(".notes .line:not(.places)")[symbol]?.children[column];
    if (note instanceof HTMLElement) {
        glance.note = [symbol, column];
        note.focus();
    }
}

/** The first step of the proof that shows something which the notes lack. */
function shownStep() {
    return glance.hint === null || isOver()
        ? undefined
        : task.secrets[work.item].steps.find((step) => step.facts.some((fact) => noted(fact) !== fact.holds));
}

function shownScene() {
    return shownStep()?.scenes[glance.hint ?? 0];
}

function hintView() {
    const [step, shown] = [shownStep(), shownScene()];
    if (!step || !shown) {
        return glance.hint !== null && !isOver() && make("section.card.hint", {}, make("p", {}, text.notesComplete));
    }
    const scenesLeft = step.scenes.length - 1 - step.scenes.indexOf(shown);
    return make("section.card.hint", {},
        make("h2", {}, step.technique),
        make("p", {}, ...withPegs(shown.first)),
        make("p.point", {}, ...withPegs(shown.second)),
        make("button.primary", { onclick: acting(takeHint) }, [text.writeDown, text.showMe][scenesLeft] ?? text.goOn));
}

/** Each press shows the next scene. After the last, it writes down what the step has shown. */
function nextSceneOfHint() {
    const step = shownStep();
    if (step && glance.hint !== null && glance.hint + 1 < step.scenes.length) {
        ++glance.hint;
    } else {
        step?.facts.forEach(writeDown);
        glance.hint = 0;
    }
}

function proofView() {
    const { steps } = task.secrets[work.item];
    /** @param {Step} step */
    const withoutQuestion = ({ scenes }) => scenes.filter((_, index) => index !== scenes.length - 2);
    return steps.length > 0 && make("details.card.proof", {}, make("summary", {}, text.stepByStep),
        make("ol", {}, ...steps.map((step) => make("li", {},
            ...withoutQuestion(step).map(({ first, second }) => make("p", {}, ...withPegs(`${first} ${second}`)))))));
}
