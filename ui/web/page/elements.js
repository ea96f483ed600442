// Makes the page's elements. Text only ever becomes a text node, so a title, a clue or a name is never markup.

const drawnTags = ["svg", "path", "circle", "rect", "text"];

/**
 * @param {string} tag It may be followed by classes: "p.message.good".
 * @param {Record<string, string | number | boolean | ((event: MouseEvent) => void)>} attributes
 * @param {...Part} parts One that is false holds its place, so that those after it keep theirs.
 */
function make(tag, attributes = {}, ...parts) {
    const [name, ...classes] = tag.split(".").filter(Boolean);
    const element = drawnTags.includes(name)
        ? document.createElementNS("http://www.w3.org/2000/svg", name)
        : document.createElement(name);
    element.classList.add(...classes);
    for (const [key, value] of Object.entries(attributes)) {
        if (typeof value === "function") {
            Object.assign(element, { [key]: value });
        } else if (value !== false) {
            element.setAttribute(key, String(value));
        }
    }
    element.append(...parts.map((part) => part || ""));
    return element;
}

/**
 * Makes `shown` like `wanted` in place, which keeps the focus and a screen reader's position.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function patch(shown, wanted) {
    if (shown.nodeName !== wanted.nodeName) {
        shown.replaceWith(wanted);
    } else if (shown instanceof Element && wanted instanceof Element) {
        for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
            const value = wanted.getAttribute(name);
            if (value === null) {
                shown.removeAttribute(name);
            } else if (value !== shown.getAttribute(name)) {
                shown.setAttribute(name, value);
            }
        }
        if (shown instanceof HTMLElement && wanted instanceof HTMLElement) {
            shown.onclick = wanted.onclick;
        }
        const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
        before.forEach((child, index) => (index < after.length ? patch(child, after[index]) : child.remove()));
        shown.append(...after.slice(before.length));
    } else if (shown.nodeValue !== wanted.nodeValue) {
        shown.nodeValue = wanted.nodeValue;
    }
}

/** @param {string} words For a screen reader alone. */
function unseen(words) {
    return make("span.unseen", {}, words);
}

/**
 * @param {string} classes
 * @param {string} box
 * @param {...Part} shapes
 */
function drawing(classes, box, ...shapes) {
    return make(`svg.${classes}`, { viewBox: box, "aria-hidden": true }, ...shapes);
}

const icons = {
    tick: "M5 13l5 5 9-11",
    cross: "M6 6l12 12M18 6L6 18",
    ways: "M4 12h16M8 8l-4 4 4 4M16 8l4 4-4 4",
    back: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
    heart: "M12 21C-5 9 5-2 12 6c7-8 17 3 0 15z",
    slash: "M4 20L20 4",
};

/** @param {keyof icons} name */
function icon(name) {
    return drawing(`icon.${name}`, "0 0 24 24", make("path", { d: icons[name] }));
}

/**
 * A colour with its letter, or a digit in its box.
 * @param {number} symbol
 */
function peg(symbol) {
    const { digits } = task.codeRules;
    return drawing(digits ? "peg.digit" : `peg.colour${symbol}`, "0 0 40 40",
        make("rect", { x: 1, y: 1, width: 38, height: 38, rx: digits ? 7 : 19 }),
        make("text", { x: 20, y: digits ? 29 : 27 }, lists.letters[symbol]));
}

// In a sentence, each symbol is a private-use character.
const firstSymbolCharacter = 0xe000;
const symbolCharacters = /([\ue000-\ue009])/g;

/** @param {number[]} code */
function inSentence(code) {
    return code.map((symbol) => String.fromCharCode(firstSymbolCharacter + symbol)).join(" ");
}

/** @param {string} words */
function spoken(words) {
    return words.replace(symbolCharacters, (each) => lists.names[each.charCodeAt(0) - firstSymbolCharacter] ?? each);
}

/**
 * @param {string} words
 * @returns {Part[]}
 */
function withPegs(words) {
    return words.split(symbolCharacters).map((part, index) => (index % 2 === 0 || task.kind === "words"
        ? part
        : make("span.inline", {}, peg(part.charCodeAt(0) - firstSymbolCharacter), unseen(spoken(part)))));
}
