// The size of a page of ten words, and how soon it is ready at a quarter of the processor's speed.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { launch, phone, setHomework, write } from "./support.js";

const runs = 7;
const browser = await launch();

/** From the start of navigation to the frame after the field for the name, and from Enter to the frame after the board. */
async function timesOf(file) {
    const page = await (await browser.newContext(phone)).newPage();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
        window.afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
        window.ready = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve(afterFrame())));
    });
    await page.goto(pathToFileURL(file).href);
    const times = await page.evaluate(async () => {
        const readyAt = await ready;
        document.querySelector("input").value = "Ana";
        const pressedAt = performance.now();
        document.querySelector("button").click();
        return [readyAt, (await afterFrame()) - pressedAt];
    });
    await page.context().close();
    return times;
}

const pages = {
    "A bare page, as the baseline": write("bare.html", "<!DOCTYPE html><input><button>Start</button>"),
    "Ten English words": setHomework("en.html"),
    "Ten Hungarian words, flower and small letters": setHomework("hu.html", "--language", "hu", "--picture", "flower", "--letters", "small"),
    "Ten hard digit puzzles": setHomework("puzzles.html", "--rules", "digits", "--level", "hard"),
};
console.log(`Targets for ten words: under 150 KB, and ready within 1,000 ms. Times are medians of ${runs}.`);
for (const [name, file] of Object.entries(pages)) {
    const all = [];
    for (let index = 0; index < runs; ++index) {
        all.push(await timesOf(file));
    }
    const median = (column) => all.map((each) => each[column]).sort((one, other) => one - other)[(runs - 1) / 2].toFixed(0);
    console.log(`${name}: ${(fs.statSync(file).size / 1000).toFixed(0)} KB, ready in ${median(0)} ms, first board in ${median(1)} ms more`);
}
await browser.close();
