// The board of a word.

/** @param {string} face What a tile or a key shows. */
function lettering(face) {
    const outline = outlines[face];
    if (outline) {
        const scale = Math.min(0.86, 88 / outline.width);
        return drawing("letter", "0 0 100 120", make("path", { d: outline.path, transform: `translate(50 84) scale(${scale})` }));
    }
    const size = [76, 76, 56, 42][Math.min([...face.replace(/\p{M}/gu, "")].length, 3)];
    return drawing("letter", "0 0 100 120", make("text", { x: 50, y: 60 + size * 0.36, "font-size": size }, face));
}

function wordInView() {
    return task.words[work.item];
}

/** @param {Tile} tile */
function isFound(tile) {
    return tile.key === null || currentTry().moves.includes(tile.key);
}

function missesLeft() {
    return task.wordRules.misses - missesOf(wordInView(), currentTry().moves).length;
}

function spokenTiles() {
    /** @param {Tile} tile */
    const faceOf = (tile) => (tile.face === " " ? text.space : tile.face);
    const faces = wordInView().tiles.map((tile) => (isFound(tile) || isOver() ? faceOf(tile) : text.blank));
    return say(text.word, faces.join(", "));
}

/** @param {number} key */
function guessKey(key) {
    if (isOver()) {
        return;
    }
    const { face } = task.wordRules.keys[key];
    const { moves } = currentTry();
    if (moves.includes(key)) {
        glance.message = { text: say(text.tried, face), tone: "bad" };
        return;
    }
    moves.push(key);
    const next = missesLeft() === 1 ? text.lastMiss : text.another;
    const reply = missesOf(wordInView(), [key]).length === 0
        ? { text: `${say(text.hit, face)} ${next}`, tone: /** @type {const} */ ("good") }
        : { text: `${say(text.miss, face)} ${next}` };
    glance.message = isOver() ? null : reply;
}

/** @param {string} capitals */
function digraphsAfter(capitals) {
    return task.wordRules.keys.filter((key) => key.capitals !== capitals && key.capitals.startsWith(capitals));
}

/** @param {string} capitals */
function keyWith(capitals) {
    return task.wordRules.keys.findIndex((key) => key.capitals === capitals);
}

function guessWaiting() {
    const key = keyWith(glance.waiting);
    glance.waiting = "";
    if (key >= 0) {
        guessKey(key);
    }
}

/**
 * A letter that may begin a digraph waits for the next press, as in the window.
 * @param {string} typed
 */
function typeLetter(typed) {
    const key = task.wordRules.keys.find((each) => each.typed.includes(typed));
    const together = glance.waiting + (key?.capitals ?? typed);
    if (digraphsAfter(together).length > 0) {
        glance.waiting = together;
    } else if (keyWith(together) >= 0) {
        glance.waiting = together;
        guessWaiting();
    } else if (glance.waiting) {
        guessWaiting();
        typeLetter(typed);
    } else if (!isOver()) {
        glance.message = { text: say(/\p{L}/u.test(typed) ? text.foreign : text.noLetter, typed), tone: "bad" };
    }
}

function sceneView() {
    const { misses } = task.wordRules;
    const stage = outcome() === "won" ? misses + 1 : misses - missesLeft();
    const shapes = scene.filter((shape) => shape.stages.includes(stage));
    return make("section.card.scene", {},
        drawing("meadow", "-15 0 130 100",
            ...shapes.map(({ path, paint, width }) => make(`path.${paint}`, { d: path, "stroke-width": width }))),
        make("p.lives", {},
            make("span.hearts", {}, ...upTo(misses).map((index) => make(index < missesLeft() ? "span" : "span.spent", {}, icon("heart")))),
            !isOver() && lists.left[missesLeft()]));
}

function tilesView() {
    /** @type {Part[][]} */
    const words = [[]];
    for (const tile of wordInView().tiles) {
        if (tile.face === " ") {
            words.push([]);
        } else if (isFound(tile)) {
            words[words.length - 1].push(make(tile.key === null ? "span.tile.given" : "span.tile.found", {}, lettering(tile.face)));
        } else {
            words[words.length - 1].push(isOver() ? make("span.tile.unfound", {}, lettering(tile.face)) : make("span.tile.hidden"));
        }
    }
    const isLong = wordInView().tiles.length > 14;
    return make(`div.tiles.${isLong ? "long" : ""}`,
        { role: "img", "aria-label": spokenTiles(), dir: task.wordRules.rightToLeft ? "rtl" : "ltr" },
        ...words.map((tiles) => make("span.word", {}, ...tiles)));
}

function wordView() {
    const { emoji, clue } = wordInView();
    const picture = pictures[work.item];
    const missed = missesOf(wordInView(), currentTry().moves).map((key) => task.wordRules.keys[key].face);
    return make("section.card.puzzle", {},
        picture
            ? make("img.picture", { alt: text.picture, src: `data:image/${picture.startsWith("/9j/") ? "jpeg" : "png"};base64,${picture}` })
            : emoji && make("p.emoji", {}, emoji),
        clue && make("p.clue", { dir: "auto" }, clue),
        tilesView(),
        make("p.missed", {}, missed.length > 0 && say(text.missed, missed.join(" "))));
}

/**
 * @param {Key} key
 * @param {number} number
 */
function keyView({ face, apart }, number) {
    const isPlayed = currentTry().moves.includes(number);
    const isHit = isPlayed && missesOf(wordInView(), [number]).length === 0;
    const playedName = say(isHit ? text.hitKey : text.missKey, face);
    const onclick = acting(() => {
        glance.waiting = "";
        guessKey(number);
    });
    return make(`button.key.${isPlayed ? "played" : ""}.${isHit ? "hit" : ""}.${apart ? "apart" : ""}`,
        { "aria-label": isPlayed ? playedName : face, "aria-disabled": isPlayed, onclick },
        lettering(face), isPlayed && icon(isHit ? "tick" : "cross"));
}

/** @type {Board} */
const wordBoard = {
    view() {
        const { keys, rightToLeft } = task.wordRules;
        return [
            sceneView(),
            wordView(),
            promptView(),
            !isOver() && make(`div.keys.${keys.length > 32 ? "many" : ""}`,
                { role: "group", "aria-label": text.letters, dir: rightToLeft ? "rtl" : "ltr" }, ...keys.map(keyView)),
        ];
    },

    message() {
        if (outcome() === "won") {
            return { text: missesLeft() === task.wordRules.misses ? text.perfect : text.wordFound, tone: "good" };
        }
        if (glance.waiting) {
            const longer = digraphsAfter(glance.waiting).map((key) => key.face).join(" / ");
            return { text: say(text.waiting, task.wordRules.keys[keyWith(glance.waiting)]?.face ?? glance.waiting, longer) };
        }
        return { text: isOver() ? text.wordLost : text.pick };
    },

    news() {
        const { word, clue, emoji } = wordInView();
        const hasBegun = currentTry().moves.length > 0;
        return isOver() ? word : `${spokenTiles()}. ${hasBegun ? lists.left[missesLeft()] : `${emoji} ${clue}`}`;
    },

    press({ key }) {
        if (glance.waiting && (key === "Enter" || key === " ")) {
            guessWaiting();
        } else if (key === "Backspace" || key === "Escape") {
            glance.waiting = "";
        } else if (key.startsWith("Arrow")) {
            const keys = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".key")]);
            const across = keys.filter((each) => each.offsetTop === keys[0].offsetTop).length;
            const forward = task.wordRules.rightToLeft ? -1 : 1;
            const step = { ArrowLeft: -forward, ArrowRight: forward, ArrowUp: -across, ArrowDown: across }[key] ?? 0;
            const from = keys.findIndex((each) => each === document.activeElement);
            keys[from < 0 ? 0 : from + step]?.focus();
        } else if ([...key].length === 1) {
            typeLetter(key);
        }
    },

    hint() {
        const shown = wordInView().tiles.map((tile) => (isFound(tile) ? tile.key : undefined));
        glance.message = { text: say(text.letterHint, task.wordRules.keys[likeliestKey(shown, currentTry().moves)].face) };
    },
};
