// Holds the page's rules to those of core.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, marksOf, receiptOn, run, setHomework, tabOf, type, write } from "./support.js";

const browser = await launch();
const device = await browser.newContext();
after(() => browser.close());

for (const rules of ["memo", "memo-repeats", "mastermind", "digits"]) {
    test(`every pair of codes gets core's marks under ${rules}`, async () => {
        const page = await tabOf(device, setHomework(`${rules}.html`, "--rules", rules));
        const sums = page.evaluate(() => {
            const codes = upTo(task.choices).map(codeAt);
            return codes.map((secret, number) => {
                let sum = numberOf(secret) - number;
                for (const guess of codes) {
                    for (const mark of score(secret, guess, task.codeRules.counted)) {
                        sum = (Math.imul(sum, 31) + mark) >>> 0;
                    }
                }
                return sum;
            });
        });
        await new Promise((resolve) => setTimeout(resolve, 50)); // So that the two work side by side.
        const cores = run("core_marks", [rules]).trim().split("\n").map(Number);
        assert.ok(cores.length >= 360);
        assert.deepEqual(await sums, cores);
        await page.finish();
    });
}

/** Presses keys by seeded chance, more often right than wrong, and notes what the page shows at the end of each word. */
function playByChance() {
    let seed = 1;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const shown = [];
    while (document.querySelector(".board")) {
        const keys = [...document.querySelectorAll(".key")];
        const own = task.words[work.item].tiles.filter((tile) => tile.key !== null);
        keys[below(3) === 0 ? below(keys.length) : own[below(own.length)].key].click();
        if (document.querySelector(".next")) {
            shown.push({
                tiles: [...document.querySelectorAll(".tile")].map((tile) => tile.textContent),
                keys: keys.map((key) => key.textContent),
                mark: [Number(!document.querySelector(".unfound")), document.querySelectorAll(".spent").length],
            });
            document.querySelector(".next").click();
        }
    }
    return shown;
}

const lists = {
    en: "café\nice-cream\nnaïve\no'clock\nteddy bear\nzoo\n",
    ca: "col·legi\ncançó\npingüí\nl'àvia\nveí\nplaça\n",
    sl: "čebela\nžoga\nšola\nwhisky\nkôšček\njež\n",
    hu: "asszony\nköz|ség\ndzsungel\nszőlő\nkönnyű\ntyúk\n",
    el: "ήλιος\nθάλασσα\nπροϊόν\nψάρι\nσκύλος\nγάτα\n",
    tr: "ışık\nİzmir\nçiçek\nöğretmen\nkedi\nşeker\n",
    ru: "ёжик\nмайка\nподъезд\nщука\nсоль\nяблоко\n",
    he: "שלום\nכלב\nמים\nעץ\nספר\nילד\n",
};

for (const [language, words] of Object.entries(lists)) {
    test(`words in ${language} get core's tiles, keys and marks`, async () => {
        const list = write(`${language}.txt`, words);
        const file = setHomework(`${language}.html`, "--rules", "classic", "--language", language, list);
        const page = await tabOf(device, file);
        await type(page, "Ana\n");
        const shown = await page.evaluate(playByChance);
        const [{ items, answers }] = marksOf(file, await receiptOn(page));
        assert.equal(items.length, 6);
        assert.deepEqual(shown.map((each) => each.mark), items);
        for (const [item, answer] of answers.entries()) {
            const word = words.split("\n").find((each) => each.replace("|", "") === answer);
            const { tiles, keys } = JSON.parse(run("guesswork-cli", ["tiles", word, "--language", language, "--json"]));
            assert.deepEqual(shown[item].tiles, tiles.filter((tile) => tile !== " "));
            assert.deepEqual(shown[item].keys, keys);
        }
        await page.finish();
    });
}

test("the largest rules' codes and a long name survive the receipt", async () => {
    const file = setHomework("super.html", "--rules", "super", "--count", "1");
    const page = await tabOf(device, file);
    await type(page, `${"𝒜".repeat(29)}\u200bzz\n`);
    await type(page, "YORBG\nCCCCC\n");
    await type(page, `${await page.evaluate(() => task.secrets[0].code.map((symbol) => symbol + 1).join(""))}\n\n`);
    const [{ name, items }] = marksOf(file, await receiptOn(page));
    assert.deepEqual([name, items], ["𝒜".repeat(29), [[1, 3]]]);
    await page.finish();
});

test("a puzzle's hints write down only what is true, and end with its answer", async () => {
    for (const rules of ["memo", "mastermind", "digits"]) {
        const file = setHomework(`${rules}-puzzles.html`, "--rules", rules, "--level", "hard", "--count", "2");
        const page = await tabOf(device, file);
        await type(page, "Ana\n");
        for (let item = 0; item < 2; ++item) {
            const ticked = await page.evaluate(() => {
                for (let press = 0; press < 3000 && document.querySelector(".asks, .hint button"); ++press) {
                    document.querySelector(".asks, .hint button").click();
                }
                const lines = [...document.querySelectorAll(".notes .line:not(.places)")];
                return [1, 2, 3, 4].map((place) => lines.find((line) => line.children[place].matches(".yes")).firstChild.textContent);
            });
            assert.match(await page.innerText(".hint"), /tick for every place/);
            await type(page, `${ticked.join("")}\n\n`);
        }
        const [{ items, hinted }] = marksOf(file, await receiptOn(page));
        assert.deepEqual([items, hinted], [[[1, 1], [1, 1]], 2]);
        await page.finish();
    }
});
