// What the page was saved with.
"use strict";

/** @param {string} id */
function jsonIn(id) {
    return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/**
 * This only keeps the answers from a glance.
 * @param {string} base64
 */
function unscrambled(base64) {
    let stream = 1;
    const bytes = Uint8Array.from(atob(base64), (character) => {
        stream = (Math.imul(stream, 1664525) + 1013904223) >>> 0;
        return character.charCodeAt(0) ^ (stream >>> 24);
    });
    return JSON.parse(new TextDecoder().decode(bytes));
}

/** @type {Task} */
const task = unscrambled(jsonIn("task"));
/** @type {Dressing} */
const { packaged, text, lists, scene, outlines } = jsonIn("dressing");
/** @type {string[]} */
const pictures = jsonIn("homework-file").pictures ?? [];
const itemCount = task.words.length + task.secrets.length;

/**
 * @param {string} sentence With %1, %2 and so on.
 * @param {...(string | number)} values
 */
function say(sentence, ...values) {
    return sentence.replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/** @param {number} count */
function upTo(count) {
    return Array.from({ length: count }, (_, index) => index);
}
