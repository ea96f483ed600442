// The way through the homework: the name, each item in turn, and the receipt.

const board = task.kind === "words" ? wordBoard : codeBoard;
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Work} */
let work;
let hasStarted = false;
let movesWereLost = false;
let showsHelp = false;
let nameInDoubt = "";
let glance = freshGlance();
let shownScreen = "";

/** @returns {Glance} */
function freshGlance() {
    return { message: null, waiting: "", cursor: null, clash: null, repeatsRow: false, revealed: false, hint: null, hintIsNews: false, note: [0, 1] };
}

function currentTry() {
    return work.tries[work.item];
}

function outcome() {
    return outcomeOf(work.item, currentTry().moves);
}

function isOver() {
    return outcome() !== "playing";
}

function isAtBoard() {
    return hasStarted && work.item < itemCount;
}

function keep() {
    if (platform) {
        report(platform, work);
    } else {
        keepOnDevice(work);
    }
}

/** Takes what another tab has done. True if it has played on. */
function catchUp() {
    readDevice();
    const kept = platform ? undefined : keptFor(work.name);
    const ahead = kept && kept.revision > work.revision && unpacked(kept);
    if (ahead) {
        work = ahead;
        glance = freshGlance();
    }
    // Finished work keeps its count, so that its receipt stays the same.
    if (device.starts > 1 && placeIn(work.tries) < itemCount) {
        work.starts = Math.max(work.starts, device.starts);
    }
    return Boolean(ahead);
}

/**
 * Makes a handler that changes the work, keeps it and shows it.
 * @param {() => unknown} change
 * @param {() => string} [news] What a screen reader is told, if not the usual.
 */
function acting(change, news) {
    return () => {
        if (catchUp()) { // The pupil was looking at a board that is no more.
            show();
            return;
        }
        Object.assign(glance, { message: null, hintIsNews: false });
        const wasBegun = isBegun(work);
        change();
        if (!wasBegun && isBegun(work)) {
            countStart(work);
        }
        ++work.revision;
        keep();
        show(news?.());
    };
}

/** @param {string} name */
function start(name) {
    readDevice();
    const kept = platform ? keptOnPlatform() : keptFor(name);
    const earlier = kept && unpacked(kept);
    movesWereLost = Boolean(kept && !earlier);
    work = earlier || newWork(name);
    hasStarted = true;
    nameInDoubt = "";
    glance = freshGlance();
    if (!platform) {
        device.lastName = work.name;
        // A reload goes straight on, but on a shared device the next pupil is asked for their name.
        history.replaceState({ pupil: work.name }, "");
    }
    keep();
    show();
}

/**
 * A name that has moves here may be another pupil's too, so it must be given twice.
 * @param {string} name
 */
function giveName(name) {
    readDevice();
    const kept = platform ? undefined : keptFor(name);
    const earlier = kept && unpacked(kept);
    if (earlier && isBegun(earlier) && earlier.name !== nameInDoubt) {
        nameInDoubt = earlier.name;
        show();
    } else {
        start(name);
    }
}

function changePupil() {
    readDevice();
    device.lastName = "";
    writeDevice();
    history.replaceState(null, "");
    hasStarted = false;
    show();
}

function goOn() {
    Object.assign(work, { item: placeIn(work.tries), ...blankPaper() });
    glance = freshGlance();
    movesWereLost = false;
}

function takeHint() {
    currentTry().hinted = true;
    board.hint();
}

function message() {
    return glance.message ?? board.message();
}

/** @param {...Part} buttons The board's own. */
function promptView(...buttons) {
    const { text: words, tone = "" } = message();
    // The second half of a double click on the last move must not skip the ending.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && acting(goOn)();
    return make("div.prompt", {},
        make(`p.message.${tone}`, {}, ...withPegs(words)),
        make("div.actions", {},
            task.hints && !isOver() && glance.hint === null && make("button.asks", { onclick: acting(takeHint) }, text.hint),
            ...buttons,
            isOver() && make("button.primary.next", { onclick }, placeIn(work.tries) < itemCount ? text.next : text.getReceipt)));
}

function welcomeView() {
    const known = platformName();
    const field = make("input", {
        id: "name", value: known || device.lastName, readonly: Boolean(known), maxlength: 2 * task.receipt.longestName,
        autocomplete: "off", autocapitalize: "words", spellcheck: "false", enterkeyhint: "go", dir: "auto", required: true,
    });
    const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        const name = pupilName(/** @type {HTMLInputElement} */ (field).value);
        if (name) {
            giveName(name);
        }
    };
    // The second half of a double click must not answer the question about the name.
    const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.detail > 1) {
            event.preventDefault();
        }
    };
    return make("form.card.sheet", { onsubmit },
        make("p", {}, text.introduction),
        make("label", { for: "name" }, text.askName), field,
        nameInDoubt && make("p.notice", { role: "alert" }, say(text.nameIsUsed, nameInDoubt)),
        make("button.primary", { onclick }, text.start),
        make("p.small", {}, text.startsAreCounted));
}

function copyReceipt() {
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.getElementById("receipt")));
    // navigator.clipboard is missing on a site without HTTPS, and is refused in a platform's frame.
    glance.message = document.execCommand("copy") ? { text: text.copied, tone: "good" } : { text: text.notCopied, tone: "bad" };
    show();
}

function receiptView() {
    const receipt = receiptOf(work);
    const { text: words, tone = "" } = glance.message ?? { text: platformKeeps ? "" : text.howToSend };
    const results = work.tries.map(({ moves }, item) =>
        (outcomeOf(item, moves) === "won" ? make("span.yes", {}, icon("tick")) : make("span", {}, icon("cross"))));
    return make("section.card.sheet", {},
        make("h2", {}, say(text.finished, solvedIn(work), itemCount)),
        make("p.results", {}, ...results),
        make("p", {}, platformKeeps ? text.reported : text.sendReceipt),
        make("p", { id: "receipt" }, receipt),
        make("div.actions", {},
            make("button.primary", { onclick: copyReceipt }, text.copy),
            make("a.button", { download: `${document.title} - ${work.name}.txt`, href: `data:text/plain,${encodeURIComponent(`${receipt}\n`)}` }, text.save)),
        make(`p.message.${tone}`, {}, words),
        work.starts > 0 && make("p.small", {}, say(text.started, work.starts)));
}

function headerView() {
    const toggleHelp = () => {
        showsHelp = !showsHelp;
        show(showsHelp ? lists.help.join(" ") : "");
    };
    return make("header", {},
        make("div.titles", {},
            make("h1", { dir: "auto" }, document.title),
            hasStarted && make("p", {}, make("bdi", {}, work.name), isAtBoard() && ` · ${say(text.progress, work.item + 1, itemCount)}`)),
        hasStarted && !platform && make("button", { onclick: changePupil }, text.notMe),
        isAtBoard() && make("button.help", { "aria-label": text.help, "aria-expanded": String(showsHelp), onclick: toggleHelp },
            make("span.short", {}, "?"), make("span.full", {}, text.help)));
}

function notices() {
    return [
        !platform && !deviceKeeps && text.cannotKeep,
        packaged && !platformKeeps && text.cannotReport,
        movesWereLost && text.movesLost,
    ].filter(Boolean).join(" ");
}

/** @param {string} [news] */
function show(news) {
    const sheet = () => (hasStarted ? receiptView() : welcomeView());
    const wanted = make("div", { id: "page" }, headerView(),
        make("main", { tabindex: -1 },
            notices() && make("p.notice", { role: "alert" }, notices()),
            isAtBoard() && showsHelp && make("ol.card.steps", {}, ...lists.help.map((step) => make("li", {}, step))),
            isAtBoard() ? make(task.kind === "words" ? "div.board.words" : "div.board.codes", {}, ...board.view()) : sheet()));
    const screen = hasStarted ? `item ${work.item}` : "welcome";
    const hadHint = root.querySelector(".hint") !== null;
    const rowsBefore = root.querySelectorAll("[role=listitem]").length;
    if (screen === shownScreen) {
        patch(root, wanted);
    } else {
        root.replaceChildren(...wanted.childNodes);
        scrollTo(0, 0);
    }
    moveFocus(screen !== shownScreen);
    if (!hadHint) {
        root.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
    }
    if (task.kind === "secrets" && root.querySelectorAll("[role=listitem]").length > rowsBefore) {
        root.querySelector(".prompt")?.scrollIntoView({ block: "nearest" }); // A new row pushes it down.
    }
    const opening = screen !== shownScreen && hasStarted ? `${say(text.progress, work.item + 1, itemCount)}.` : "";
    const usual = isAtBoard() ? `${opening} ${board.news()} ${message().text}` : glance.message?.text ?? root.querySelector("h2")?.textContent;
    /** @type {HTMLElement} */ (document.getElementById("news")).textContent = spoken(news ?? usual ?? "");
    shownScreen = screen;
}

/**
 * To where Enter does what the pupil expects.
 * @param {boolean} isNewScreen
 */
function moveFocus(isNewScreen) {
    /** @type {HTMLElement | null} */
    const next = root.querySelector("#name, .next");
    if (next && (isNewScreen || !root.contains(document.activeElement) || document.activeElement?.matches("main, .board :not(summary)"))) {
        next.focus();
        if (next instanceof HTMLInputElement) {
            next.select();
        }
    } else if (isNewScreen || !root.contains(document.activeElement)) {
        focusBoard();
    }
}

function focusBoard() {
    root.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
    const { key, target } = event;
    const isControl = target instanceof Element && target.matches("button, a, summary, input");
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !event.ctrlKey && key.length > 1);
    const isForBrowser = [...key].length > 1 && !/^(Enter|Backspace|Delete|Escape|Arrow.*|F2)$/.test(key);
    if (key === "Enter" && event.repeat) {
        event.preventDefault();
    } else if (!hasStarted && !isControl && !isShortcut && !isForBrowser) {
        document.getElementById("name")?.focus(); // The key then goes there.
    } else if (!isAtBoard() || isShortcut || isForBrowser || (isControl && (key === "Enter" || key === " "))) {
        return;
    } else if (isOver()) {
        if (key === "Enter") {
            event.preventDefault();
            acting(goOn)();
        }
    } else if (key !== " " || glance.waiting) {
        event.preventDefault();
        if (!key.startsWith("Arrow") && key !== "F2") {
            focusBoard();
        }
        const change = () => (key === "F2" ? task.hints && takeHint() : board.press(event));
        // A control that the key has moved to speaks for itself.
        const movesFocus = () => document.activeElement !== target && document.activeElement?.matches(".key, .notes *");
        acting(change, () => (movesFocus() ? "" : `${board.news()} ${message().text}`))();
    }
}

addEventListener("keydown", pressKey);
// As in the window, a click on the board does not move the focus, so Enter goes on meaning the same.
addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".board button, header button")) {
        event.preventDefault();
    }
});
addEventListener("storage", () => {
    if (hasStarted && catchUp()) {
        show();
    }
});

readDevice();
writeDevice();
const resumedName = platform ? keptOnPlatform() && (platformName() || keptOnPlatform()?.name) : keptFor(history.state?.pupil ?? "")?.name;
if (resumedName) {
    start(resumedName);
} else {
    show();
}
