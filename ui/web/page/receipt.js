// Writes a receipt. docs/programming/homework.md describes it.

/**
 * Empty if nothing of it can be seen.
 * @param {string} typed
 */
function pupilName(typed) {
    const tidy = typed.replace(/[\s\p{Cc}]+/gu, " ").normalize().trim();
    const name = [...tidy].slice(0, task.receipt.longestName).join("").trim();
    return /[^\s\p{C}\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : "";
}

/**
 * @param {number | bigint} number
 * @param {number} width
 */
function bitsOf(number, width) {
    return BigInt.asUintN(width, BigInt(number)).toString(2).padStart(width, "0");
}

/** @param {string} bits */
function digitsOf(bits) {
    const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return bits.replace(/.{1,6}/g, (six) => digits[parseInt(six.padEnd(6, "0"), 2)]);
}

/** @param {Work} work */
function receiptOf(work) {
    const { marker, countBits, moveBits, mostStarts } = task.receipt;
    const name = [...new TextEncoder().encode(work.name)];
    const body = digitsOf([
        bitsOf(name.length, 7),
        ...name.map((byte) => bitsOf(byte, 8)),
        bitsOf(task.id, 32),
        bitsOf(Math.min(work.starts, mostStarts), 8),
        ...work.tries.flatMap(({ hinted, moves }) => [
            bitsOf(Number(hinted), 1),
            bitsOf(moves.length, countBits),
            ...moves.map((move) => bitsOf(move, moveBits)),
        ]),
    ].join(""));
    let hash = 0xcbf29ce484222325n;
    for (const character of marker + body) {
        hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
    }
    return `[${marker}${digitsOf(bitsOf(body.length, 18))}${body}${digitsOf(bitsOf(hash ^ (hash >> 32n), 30))}]`;
}
