// The board of a secret or a puzzle.

/** @returns {Row[]} */
function rowsInView() {
    const { code, rows } = task.secrets[work.item];
    return task.kind === "puzzles"
        ? rows
        : currentTry().moves.map(codeAt).map((guess) => ({ guess, marks: score(code, guess, task.codeRules.counted) }));
}

/** @param {number | null} symbol */
function isRepeat(symbol) {
    return !task.codeRules.repeats && symbol !== null && work.draft.indexOf(symbol) !== work.draft.lastIndexOf(symbol);
}

function draftCode() {
    return work.draft.includes(null) ? null : /** @type {number[]} */ (work.draft);
}

/** Where the next symbol goes, or -1 if the row is full. */
function cursorPlace() {
    return glance.cursor ?? work.draft.indexOf(null);
}

/** The digit grid takes a row as soon as it is valid. */
function checksItself() {
    return task.codeRules.digits && task.kind === "secrets";
}

/** A lost digit grid keeps its secret until it is asked for. */
function showsSecret() {
    return outcome() === "won" || (isOver() && (glance.revealed || !checksItself()));
}

/**
 * @param {(number | null)[]} draft
 * @param {number | null} cursor
 */
function setDraft(draft, cursor = null) {
    work.draft = draft;
    Object.assign(glance, { cursor, clash: null, repeatsRow: false });
}

/** @param {number} symbol */
function addSymbol(symbol) {
    const place = cursorPlace();
    if (place < 0) {
        const reason = glance.clash === null ? "" : `${say(text.clash, glance.clash + 1)} `;
        glance.message = work.draft.some(isRepeat) ? null : { text: reason + text.rowFull, tone: "bad" };
        return;
    }
    const draft = work.draft.map((each, index) => (index === place ? symbol : each));
    setDraft(draft, draft.includes(null, place) ? draft.indexOf(null, place) : null);
    if (checksItself() && draftCode()) {
        checkRow();
    }
}

/** @param {number} place */
function takeOut(place) {
    setDraft(work.draft.map((each, index) => (index === place ? null : each)), place);
}

function takeBack() {
    const { pegs } = task.codeRules;
    const from = cursorPlace() < 0 ? pegs - 1 : cursorPlace();
    takeOut(upTo(pegs).map((back) => (from - back + pegs) % pegs).find((place) => work.draft[place] !== null) ?? 0);
}

/**
 * @param {number} step
 * @param {boolean} takesPegAlong
 */
function moveCursor(step, takesPegAlong) {
    const last = task.codeRules.pegs - 1;
    const from = cursorPlace() < 0 ? last + Number(!takesPegAlong) : cursorPlace();
    glance.cursor = Math.max(0, Math.min(last, from + step));
    if (takesPegAlong) {
        const draft = [...work.draft];
        [draft[from], draft[glance.cursor]] = [draft[glance.cursor], draft[from]];
        setDraft(draft, glance.cursor);
    }
}

function checkRow() {
    const code = draftCode();
    if (!code) {
        const isHabit = checksItself() && work.draft.every((symbol) => symbol === null);
        glance.message = isHabit ? null : { text: text.rowIncomplete, tone: "bad" };
        return;
    }
    if (code.some(isRepeat)) {
        return;
    }
    const { moves } = currentTry();
    const earlier = moves.indexOf(numberOf(code));
    if (task.kind === "puzzles") {
        if (earlier < 0) { // The same wrong answer never costs twice.
            moves.push(numberOf(code));
        }
        glance.clash = isOver() ? null : clashOf(rowsInView(), code);
    } else if (earlier >= 0 && !glance.repeatsRow && !checksItself()) {
        glance.repeatsRow = true;
        glance.message = { text: say(text.rowPlayed, earlier + 1), tone: "bad" };
    } else {
        moves.push(numberOf(code));
        setDraft(blankPaper().draft);
    }
}

/** @param {number[]} code */
function namesOf(code) {
    return code.map((symbol) => lists.names[symbol]).join(", ");
}

/**
 * @param {number[]} marks
 * @param {number} kind
 */
function countOf(marks, kind) {
    return marks.filter((mark) => mark === kind).length;
}

/**
 * @param {Row} row
 * @param {number} index
 */
function spokenRow({ guess, marks }, index) {
    return `${say(text.row, index + 1, namesOf(guess))} ${task.codeRules.counted
        ? say(text.counts, countOf(marks, blackMark), countOf(marks, whiteMark))
        : say(text.marks, marks.map((mark) => lists.marks[mark]).join(", "))}`;
}

/** @param {number} mark */
function markView(mark) {
    const sign = !task.codeRules.counted && icon(mark === blackMark ? "tick" : "ways");
    return make(mark === blackMark ? "span.mark.black" : "span.mark.white", {}, sign);
}

/** @param {number[]} marks */
function tallyView(marks) {
    if (task.codeRules.digits) {
        return [blackMark, whiteMark].map((kind) => make("span.count", {}, markView(kind), String(countOf(marks, kind))));
    }
    const earned = marks.filter((mark) => mark !== noMark);
    return [earned.length > 0 ? make("span.cluster", {}, ...earned.map(markView)) : "–"];
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {Part[]} places
 * @param {Part[]} tally
 */
function lineView(classes, label, places, tally = []) {
    return make(`div.row.${classes}`, { "aria-hidden": !classes.includes("open") },
        make("span.number", { "aria-hidden": true }, label), ...places,
        task.codeRules.counted && make("span.tally", {}, ...tally));
}

/**
 * @param {Row} row
 * @param {number} index
 */
function rowView(row, index) {
    const { counted } = task.codeRules;
    const hinted = shownScene();
    const places = row.guess.map((symbol, place) => {
        const isRinged = hinted?.pegs.some((each) => each[0] === index && each[1] === place);
        const isPale = !counted && row.marks[place] === noMark;
        return make(`span.place.${isRinged ? "ringed" : ""}.${isPale ? "pale" : ""}`, {},
            peg(symbol), !counted && !isPale && markView(row.marks[place]));
    });
    const classes = `${hinted?.rows.includes(index) ? "cited" : ""}.${glance.clash === index ? "clashing" : ""}`;
    return make("div", { role: "listitem" }, unseen(spokenRow(row, index)), lineView(classes, String(index + 1), places, tallyView(row.marks)));
}

/** @param {number} number */
function draftView(number) {
    const places = work.draft.map((symbol, place) => {
        const contents = symbol === null ? text.empty : lists.names[symbol];
        return make(`button.place.hole.${place === cursorPlace() ? "cursor" : ""}.${isRepeat(symbol) ? "repeat" : ""}`,
            { "aria-label": say(text.place, place + 1, isRepeat(symbol) ? say(text.repeated, contents) : contents), onclick: acting(() => takeOut(place)) },
            symbol !== null && peg(symbol));
    });
    return lineView("open", task.kind === "puzzles" ? "?" : String(number), places);
}

function trayView() {
    return make(task.codeRules.symbols > 7 ? "div.tray.double" : "div.tray", { role: "group", "aria-label": text.tray },
        ...upTo(task.codeRules.symbols).map((symbol) => {
            const isOut = noted(statementOf(symbol, null)) === false;
            const name = lists.names[symbol];
            return make(`button.symbol.${isOut ? "no" : ""}`,
                { "aria-label": isOut ? say(text.crossedOut, name) : name, onclick: acting(() => addSymbol(symbol)) },
                peg(symbol), isOut && icon("slash"));
        }),
        make("button.back", { "aria-label": text.takeBack, onclick: acting(takeBack) }, icon("back")));
}

function rowsView() {
    const { pegs, tries } = task.codeRules;
    const { code } = task.secrets[work.item];
    const rows = rowsInView();
    const spare = task.kind === "puzzles" || isOver() ? 0 : tries - rows.length - 1;
    const top = code.map((symbol) => (showsSecret() ? make("span.place", {}, peg(symbol)) : make("span.place.cover", {}, "?")));
    return make(`section.card.rows.${task.codeRules.digits ? "digits" : ""}.${rows.length + spare > 7 ? "tall" : ""}`, {},
        showsSecret() && unseen(say(text.secretWas, namesOf(code))),
        (task.kind === "secrets" || isOver()) && lineView("secret", "", top),
        rows.length > 0 && make("div", { role: "list", "aria-label": text.rows }, ...rows.map(rowView)),
        !isOver() && draftView(rows.length + 1),
        make("div.spare", {}, ...upTo(spare).map((index) =>
            lineView("", String(rows.length + 2 + index), upTo(pegs).map(() => make("span.place.dot"))))),
        !isOver() && trayView());
}

function legendView() {
    return make("p.legend", { "aria-hidden": true }, ...[blackMark, whiteMark].map((mark) =>
        make("span", {}, markView(mark), lists.legend[mark])));
}

/** @type {Board} */
const codeBoard = {
    view() {
        const check = !isOver() && !checksItself() &&
            make(draftCode() && glance.clash === null ? "button.primary" : "button", { onclick: acting(checkRow) }, text.check);
        const reveal = isOver() && !showsSecret() && make("button", { onclick: acting(() => (glance.revealed = true)) }, text.reveal);
        return [
            make("div.column", {}, rowsView(), promptView(check, reveal), legendView()),
            make("div.column", {}, hintView(), isOver() ? proofView() : notesView()),
        ];
    },

    message() {
        const { moves } = currentTry();
        if (isOver()) {
            const lost = showsSecret() ? text.codeLost : text.lastRowLost;
            return outcome() === "won" ? { text: text.codeFound, tone: "good" } : { text: lost };
        }
        const left = lists.left[task.codeRules.tries - moves.length];
        if (work.draft.some(isRepeat)) {
            return { text: text.repeat, tone: "bad" };
        }
        if (glance.clash !== null) {
            return { text: `${say(text.clash, glance.clash + 1)} ${left}`, tone: "bad" };
        }
        return { text: task.kind === "puzzles" ? `${draftCode() ? text.ready : text.fill} ${left}` : `${left} ${draftCode() ? text.ready : text.fill}` };
    },

    news() {
        const hinted = shownScene();
        if (glance.hint !== null && glance.hintIsNews && !isOver()) {
            return hinted ? `${hinted.first} ${hinted.second}` : text.notesComplete;
        }
        if (showsSecret()) {
            return say(text.secretWas, namesOf(task.secrets[work.item].code));
        }
        if (!isOver() && work.draft.some((symbol) => symbol !== null)) {
            return work.draft.map((symbol) => (symbol === null ? text.empty : lists.names[symbol])).join(", ");
        }
        return rowsInView().map(spokenRow).slice(task.kind === "puzzles" ? 0 : -1).join(" ");
    },

    press({ key, shiftKey }) {
        const { digits, symbols } = task.codeRules;
        const symbol = upTo(symbols).find((each) =>
            key.toUpperCase() === lists.letters[each] || (!digits && key === String((each + 1) % 10)));
        if (key.toUpperCase() === "X" || (key.startsWith("Arrow") && document.activeElement?.matches(".notes .line *"))) {
            focusNote(key);
        } else if (key === "Enter") {
            checkRow();
        } else if (key === "Backspace" || key === "Delete") {
            takeBack();
        } else if (key === "ArrowLeft" || key === "ArrowRight") {
            moveCursor(key === "ArrowLeft" ? -1 : 1, shiftKey);
        } else if (key === "ArrowUp" && task.kind === "secrets" && !digits) {
            setDraft(rowsInView().pop()?.guess ?? work.draft);
        } else if (symbol !== undefined) {
            addSymbol(symbol);
        } else if ([...key].length === 1) {
            glance.message = { text: say(text.unknownKey, lists.letters.join(" ")), tone: "bad" };
        }
    },

    hint() {
        if (task.kind === "puzzles") {
            nextSceneOfHint();
            glance.hintIsNews = true;
        } else {
            glance.message = { text: say(text.codeHint, inSentence(fittingCode(rowsInView()))) };
        }
    },
};
