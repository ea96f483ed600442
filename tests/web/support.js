// Sets homework with the real programs, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const here = path.dirname(fileURLToPath(import.meta.url));
const programs = process.env.GUESSWORK_PROGRAMS ?? path.join(here, "../../build/bin");
const browserPath = process.env.PATH.split(path.delimiter).map((each) => path.join(each, "chromium")).find(fs.existsSync);
if (!browserPath || !fs.existsSync(path.join(here, "node_modules"))) {
    console.log("Skipped, for want of: chromium, or `npm ci` in tests/web");
    process.exit(77);
}

const home = fs.mkdtempSync(path.join(os.tmpdir(), "guesswork-page-"));
process.on("exit", () => fs.rmSync(home, { recursive: true }));

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function installed(file) {
    return fs.readFileSync(path.join(here, "node_modules", file), "utf8");
}

export function run(program, args, input = "") {
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
    return execFileSync(path.join(programs, program), args, { env, input, encoding: "utf8", stdio: "pipe" });
}

export function write(name, contents) {
    fs.writeFileSync(path.join(home, name), contents);
    return path.join(home, name);
}

export function setHomework(name, ...flags) {
    run("guesswork", ["--homework", path.join(home, name), "--seed", "7", ...flags]);
    return path.join(home, name);
}

/** Each pupil's row of `guesswork-cli mark`, with the answers that its header gives. */
export function marksOf(file, receipts) {
    const cells = (line) => line.match(/("([^"]|"")*"|[^,]+)/g).map((cell) =>
        (cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : Number(cell)));
    const [header, ...rows] = run("guesswork-cli", ["mark", file], receipts).trim().split("\n").map(cells);
    const answers = header.slice(4).filter((_, index) => index % 2 === 0).map((cell) => cell.match(/^\d+ (.*): solved$/)[1]);
    return rows.map(([name, solved, , hinted, ...rest]) => ({
        name, solved, hinted, answers, items: answers.map((_, item) => rest.slice(2 * item, 2 * item + 2)),
    }));
}

export async function launch() {
    const { chromium } = await import("playwright-core");
    return chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A tab that fails the test, when it is closed, if the page has thrown, broken its policy or asked for anything. */
export async function tabOf(device, address) {
    const page = await device.newPage();
    page.setDefaultTimeout(20_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("data:") || faults.push(request.url()));
    page.finish = async () => {
        await page.close();
        assert.deepEqual(faults, []);
    };
    await page.goto(address.startsWith("http") ? address : pathToFileURL(address).href);
    return page;
}

/** A line break is Enter. Unlike keyboard.type(), it presses keys that an American keyboard lacks. */
export async function type(page, keys) {
    const session = await page.context().newCDPSession(page);
    for (const key of keys) {
        if (key === "\n" || key === "\b") {
            await page.keyboard.press(key === "\n" ? "Enter" : "Backspace");
        } else {
            await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
        }
    }
    await session.detach();
}

export async function tap(page, ...names) {
    for (const name of names) {
        await page.getByRole("button", { name, exact: true }).tap();
    }
}

export async function receiptOn(page) {
    return (await page.innerText("body")).match(/\[GW2-\S+\]/)[0];
}
