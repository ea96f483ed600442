// The page as pupils use it: by touch, by keys, with a screen reader, and with interruptions.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { installed, launch, marksOf, phone, receiptOn, setHomework, tabOf, tap, type, write } from "./support.js";

const browser = await launch();
after(() => browser.close());

const hostile = '<img src=x onerror="alert(1)"></script>{{task}}%1&amp;';
const otter = setHomework("otter.html", "--rules", "classic", "--title", hostile, write("otter.tsv", `word\tclue\notter\t🦦 It swims <b>&lt;</script> $& %1\n`));

function says(page, pattern) {
    return page.innerText(".message").then((words) => assert.match(words, pattern));
}

/** Nothing for axe-core to find in either theme, nothing beyond the screen's edge, and nothing too small to tap. */
async function checkScreen(page) {
    if (!(await page.evaluate(() => "axe" in window))) {
        await page.evaluate(installed("axe-core/axe.min.js"));
    }
    for (const [colorScheme, only] of [["light", undefined], ["dark", ["color-contrast"]]]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly, preload: false, resultTypes: ["violations"] }), only);
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const small = await page.$$eval("button", (all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 36).map((each) => each.outerHTML));
    assert.deepEqual(small, []);
}

test("a word is done by touch at 360 px, and its title, clue and name stay text", async () => {
    const page = await tabOf(await browser.newContext(phone), otter);
    assert.equal(await page.title(), hostile);
    assert.match(await page.innerText("main"), /how often this homework was started/);
    await checkScreen(page);
    await page.getByLabel("What is your name?").fill("<i>Ana</i>");
    await tap(page, "Start", "Z", "T", "How to play");
    assert.equal(await page.innerText(".clue"), "It swims <b>&lt;</script> $& %1");
    assert.equal(await page.locator("#page :is(b, i, img, script)").count(), 0);
    assert.equal(await page.getByRole("img", { name: "The word: blank, T, T, blank, blank" }).count(), 1);
    assert.equal(await page.getByRole("button", { name: "Z, not in the word" }).count(), 1);
    await checkScreen(page);
    await tap(page, "Hint");
    await says(page, /^Try [AEIOU]\./);
    await tap(page, "O");
    assert.match(await page.innerText("#news"), /The word: O, T, T, blank, blank. 5 misses left.*Yes, O is in the word/);
    await tap(page, "E", "R", "Get my receipt", "Copy");
    await says(page, /^Copied/);
    await checkScreen(page);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save…" }).tap()]);
    const [{ name, items, hinted }] = marksOf(otter, fs.readFileSync(await download.path(), "utf8"));
    assert.deepEqual([name, items, hinted], ["<i>Ana</i>", [[1, 1]], 1]);
    await page.finish();
});

test("the file shows no answer, and its policy lets nothing be asked for", async () => {
    assert.doesNotMatch(fs.readFileSync(otter, "utf8").replaceAll("otter.html", ""), /\botter\b|It swims/i);
    const page = await tabOf(await browser.newContext(), otter);
    await type(page, "Ana\n");
    assert.doesNotMatch(await page.innerHTML("#page"), /otter/i);
    assert.equal(await page.textContent(".tiles"), "");
    const refused = await page.evaluate(() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,").then(() => resolve("allowed"), () => {});
    }));
    assert.equal(refused, "connect-src");
});

test("a Hungarian teacher's infants get the flower, small letters and digraphs that wait", async () => {
    const file = setHomework("hu.html", "--language", "hu", "--picture", "flower", "--letters", "small", "--hints", "no", write("hu.txt", "szőlős\n"));
    const page = await tabOf(await browser.newContext(phone), file);
    assert.equal(await page.getAttribute("html", "lang"), "hu");
    await type(page, "Bea\ns");
    await says(page, /Enter.* sz/);
    await page.keyboard.press("F2");
    await type(page, "zŐd\bl");
    assert.equal(await page.locator(".petal").count(), 6);
    assert.equal(await page.locator(".wood, .asks").count(), 0);
    assert.equal(await page.getByRole("button", { name: "dzs", exact: true }).count(), 1);
    await checkScreen(page);
    await type(page, "s\n\n");
    assert.deepEqual(marksOf(file, await receiptOn(page)).map((each) => [each.items, each.hinted]), [[[[1, 0]], 0]]);
    await page.finish();
});

test("a teacher's picture is shown", async () => {
    const page = await tabOf(await browser.newContext(), setHomework("picture.html", fileURLToPath(new URL("../samples/version-2.list", import.meta.url))));
    await type(page, "Ana\n");
    await page.waitForFunction(() => document.querySelector("img").naturalWidth > 0);
    await page.finish();
});

test("colours are played by touch and by keys, and a hint fits the rows", async () => {
    const file = setHomework("memo.html", "--rules", "memo", "--count", "2");
    const page = await tabOf(await browser.newContext(phone), file);
    await type(page, "Ana\n");
    await tap(page, "yellow", "yellow", "red", "blue", "Check");
    await says(page, /only once/);
    await tap(page, "Place 2: yellow, repeated", "orange", "Check");
    assert.match(await page.innerText("#news"), /Row 1: yellow, orange, red, blue. Marks: /);
    await page.keyboard.press("ArrowUp");
    await type(page, "\n");
    await says(page, /You tried this in row 1/);
    await type(page, "\b\b\b\b");
    await tap(page, "Hint");
    await checkScreen(page);
    for (let item = 0; item < 2; ++item) {
        while ((await page.locator(".next").count()) === 0) {
            await page.keyboard.press("F2");
            await type(page, `${(await page.locator(".message svg").allTextContents()).join("")}\n`);
        }
        await type(page, "\n");
    }
    assert.deepEqual(marksOf(file, await receiptOn(page)).map((each) => [each.solved, each.hinted]), [[2, 2]]);
    await page.finish();
});

test("the digit grid takes a row by itself, and keeps a secret that was not found", async () => {
    const file = setHomework("digits.html", "--rules", "digits", "--count", "1");
    const page = await tabOf(await browser.newContext(phone), file);
    await type(page, `Ana\n${"1234".repeat(9)}1233`);
    await checkScreen(page);
    await type(page, "\b4");
    assert.equal(await page.locator(".cover").count(), 4);
    await tap(page, "Reveal");
    const secret = (await page.locator(".secret svg").allTextContents()).join("");
    await type(page, "\n");
    assert.deepEqual(marksOf(file, await receiptOn(page)).map((each) => [each.answers, each.items]), [[[secret], [[0, 10]]]]);
    await page.finish();
});

test("a puzzle has notes that outlast a reload, hints, and three answers", async () => {
    const file = setHomework("puzzle.html", "--rules", "mastermind", "--level", "easy", "--count", "1");
    const page = await tabOf(await browser.newContext(phone), file);
    await type(page, "Ana\n");
    await says(page, /You can answer 3 times/);
    await page.setViewportSize({ width: 340, height: 630 });
    assert.equal(new Set(await page.$$eval(".tray > *", (all) => all.map((each) => each.offsetTop))).size, 1);
    await page.setViewportSize(phone.viewport);
    await type(page, "x\n\n");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowLeft");
    await type(page, "\nYY");
    await page.reload();
    for (const name of ["yellow in place 1: yes", "red in place 1: no", "orange in place 4: no", "orange, crossed out", "Place 2: yellow"]) {
        assert.equal(await page.getByRole("button", { name }).count(), 1, name);
    }
    await tap(page, "Rub out", "Hint", "Show me");
    await checkScreen(page);
    await type(page, "YY\n\n");
    await says(page, /row \d would have other marks.*2 more times/);
    await type(page, "O");
    await says(page, /row \d would have other marks.*The row is full/);
    await checkScreen(page);
    for (const answer of ["OOOO", "RRRR"]) {
        for (let peg = 0; peg < answer.length; ++peg) {
            await page.keyboard.press("Backspace");
        }
        await type(page, `${answer}\n`);
    }
    await page.getByText("Step by step").tap();
    await checkScreen(page);
    await tap(page, "Get my receipt");
    assert.deepEqual(marksOf(file, await receiptOn(page))[0].items, [[0, 3]]);
    await page.finish();
});

test("work goes on after a reload and in another tab, and a go under another name is counted", async () => {
    const device = await browser.newContext();
    const page = await tabOf(device, otter);
    await type(page, "Ana\nz");
    await page.reload();
    assert.equal(await page.innerText(".missed"), "Missed: Z");
    const other = await tabOf(device, otter);
    await type(other, "Batman\noter\n");
    assert.match(await other.innerText("main"), /started on this device: 2\./);
    await other.getByRole("button", { name: "Not me" }).click();
    await type(other, "ANA\n\nq");
    await page.getByText("Missed: Z Q").waitFor();
    await type(page, "oter\n");
    const receipt = await receiptOn(page);
    assert.match(await page.innerText("main"), /started on this device: 2\./);
    await other.getByRole("button", { name: "Not me" }).click();
    await type(other, "Ben\n");
    await page.reload();
    assert.equal(await receiptOn(page), receipt);
    assert.deepEqual(marksOf(otter, receipt).map((each) => [each.name, each.items]), [["Ana", [[1, 2]]]]);
    await other.finish();
    await page.finish();
});

test("a name is put right for nothing, and a second Sam is asked for an initial", async () => {
    const page = await tabOf(await browser.newContext(phone), otter);
    await type(page, "Sma\n");
    await tap(page, "Not me");
    assert.equal(await page.inputValue("#name"), "");
    await type(page, "Sam\noter\n");
    assert.match(await page.innerText("main"), /started on this device: 1\./);
    const receipt = await receiptOn(page);
    await tap(page, "Not me");
    await type(page, "sam\n");
    assert.match(await page.getByRole("alert").innerText(), /“Sam” has played.*first letter of your surname/);
    assert.equal(await page.locator("#receipt").count(), 0);
    await checkScreen(page);
    await type(page, " T\nz");
    assert.equal(await page.innerText(".missed"), "Missed: Z");
    await tap(page, "Not me");
    await type(page, "Sam\n\n");
    assert.equal(await receiptOn(page), receipt);
    await page.finish();
});

test("the last key stays on a short phone under a long clue and a long message", async () => {
    const clue = "🦦 It swims in rivers, has thick brown fur and a long tail, and lies on its back to break shells with a stone";
    const file = setHomework("long.html", "--rules", "classic", write("long.tsv", `word\tclue\notter\t${clue}\n`));
    const page = await tabOf(await browser.newContext({ ...phone, viewport: { width: 360, height: 630 } }), file);
    await type(page, "Ana\nzqxjk");
    await says(page, /one more miss/);
    const bottom = await page.$eval(".keys", (keys) => keys.getBoundingClientRect().bottom + scrollY);
    assert.ok(bottom <= 630, `The keys end at ${bottom}`);
    await page.finish();
});

test("the page says so if moves cannot be kept, or were damaged", async () => {
    const forgetful = await browser.newContext();
    await forgetful.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
    let page = await tabOf(forgetful, otter);
    assert.match(await page.getByRole("alert").innerText(), /cannot keep your moves/);
    await type(page, "Ana\noter\n");
    assert.equal(marksOf(otter, await receiptOn(page))[0].solved, 1);
    await page.finish();

    page = await tabOf(await browser.newContext(), otter);
    await type(page, "Ana\nz");
    await page.evaluate(() => (localStorage[storageKey] = localStorage[storageKey].replace('"tries":"p"', '"tries":"pp"')));
    await page.reload();
    assert.match(await page.getByRole("alert").innerText(), /starts again/);
    await page.finish();
});
