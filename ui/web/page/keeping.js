// Keeps the work of each pupil in the browser, and counts how often the homework has been started there.

const storageKey = `guesswork-homework-${task.id}`;
const moveWidth = (task.choices - 1).toString(36).length;

/** @type {{starts: number, lastName: string, works: PackedWork[]}} */
let device = { starts: 0, lastName: "", works: [] };
let deviceKeeps = true;

function readDevice() {
    try {
        const stored = deviceKeeps && JSON.parse(localStorage.getItem(storageKey) ?? "null");
        if (stored && Number.isInteger(stored.starts) && typeof stored.lastName === "string") {
            const works = stored.works.filter((/** @type {PackedWork} */ each) => typeof each.name === "string");
            device = { ...stored, works };
        }
    } catch {
        // It is forbidden or damaged. writeDevice() finds out which.
    }
}

function writeDevice() {
    try {
        localStorage.setItem(storageKey, JSON.stringify(device));
        deviceKeeps = true;
    } catch {
        deviceKeeps = false;
    }
}

/** @param {string} name */
function keptFor(name) {
    return device.works.find((each) => each.name.toUpperCase() === name.toUpperCase());
}

/** @param {Work} work */
function keepOnDevice(work) {
    const earlier = keptFor(work.name);
    device.works = [...device.works.filter((each) => each !== earlier), packed(work)];
    writeDevice();
}

/** What a pupil has at the start of each item. */
function blankPaper() {
    const { pegs = 0, symbols = 0 } = task.codeRules;
    return { notes: upTo(2 * pegs * symbols).map(() => "."), draft: upTo(pegs).map(() => null) };
}

/**
 * @param {string} name
 * @returns {Work}
 */
function newWork(name) {
    const tries = upTo(itemCount).map(() => ({ hinted: false, moves: [] }));
    return { name, starts: 0, revision: 0, tries, item: 0, ...blankPaper() };
}

/** @param {Work} work */
function isBegun(work) {
    return work.tries.some(({ hinted, moves }) => hinted || moves.length > 0);
}

/**
 * At the first move or hint, so that a name can be put right for nothing.
 * @param {Work} work
 */
function countStart(work) {
    ++device.starts;
    writeDevice();
    // A device that forgets cannot say that this is the first start.
    work.starts = deviceKeeps || device.starts > 1 ? device.starts : 0;
}

/**
 * Short enough for the 4,096 characters that SCORM keeps.
 * @param {Work} work
 * @returns {PackedWork}
 */
function packed(work) {
    const tries = work.tries.map(({ hinted, moves }) =>
        (hinted ? "?" : "") + moves.map((move) => move.toString(36).padStart(moveWidth, "0")).join(""));
    return { ...work, tries: tries.join(), notes: work.notes.join("") };
}

/**
 * @param {Try} tried
 * @param {number} item
 */
function isPlayable({ moves }, item) {
    return moves.every((move, index) =>
        move < task.choices &&
        outcomeOf(item, moves.slice(0, index)) === "playing" &&
        (task.kind !== "words" || moves.indexOf(move) === index));
}

/**
 * @param {PackedWork} kept
 * @returns {Work | null} Null unless play can reach it.
 */
function unpacked(kept) {
    try {
        const tries = kept.tries.split(",").map((each) => ({
            hinted: each.startsWith("?"),
            moves: (each.match(new RegExp(`[0-9a-z]{${moveWidth}}`, "g")) ?? []).map((move) => parseInt(move, 36)),
        }));
        const { pegs = 0, symbols = 0 } = task.codeRules;
        const isSound =
            pupilName(kept.name) !== "" &&
            [kept.starts, kept.revision, kept.item].every((number) => Number.isInteger(number) && number >= 0) &&
            tries.length === itemCount && tries.every(isPlayable) && kept.item <= placeIn(tries) &&
            kept.draft.length === pegs && kept.draft.every((symbol) => symbol === null || upTo(symbols).includes(symbol));
        return isSound ? { ...kept, tries, notes: [...kept.notes] } : null;
    } catch {
        return null;
    }
}
