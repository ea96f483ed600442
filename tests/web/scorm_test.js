// The SCORM package, in a frame of a page that has scorm-again for its platform.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { installed, launch, marksOf, receiptOn, setHomework, tabOf, type, write } from "./support.js";

const browser = await launch();
after(() => browser.close());

const file = setHomework("week.zip", "--title", "Cats & <dogs>", write("two.txt", "noon\nonion\n"));
const partOf = (name) => execFileSync("unzip", ["-p", file, name], { encoding: "utf8" });
const manifest = partOf("imsmanifest.xml");
const start = manifest.match(/scormtype="sco" href="(.*?)"/)[1];

/** Playwright answers for the site, so nothing reaches a network. `stored` is what the platform has from before. */
async function openCourse(device, stored) {
    const platform = `<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">
        <script>${installed("scorm-again/dist/scorm12.min.js")}</script>
        <script>
            window.API = new Scorm12API({ logLevel: 5 });
            API.loadFromJSON(${JSON.stringify(stored)});
            window.errors = [];
            for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
                const call = API[name].bind(API);
                API[name] = (...given) => {
                    const result = call(...given);
                    API.LMSGetLastError() === "0" || errors.push([name, ...given]);
                    return result;
                };
            }
            API.on("LMSCommit", () => (window.committed = JSON.parse(JSON.stringify(API.cmi))));
            API.on("LMSFinish", () => (window.isFinished = true));
        </script>
        <iframe src="${start}" width="800" height="700"></iframe>`;
    await device.route("**", (route) =>
        route.fulfill({ contentType: "text/html", body: route.request().url().endsWith(start) ? partOf(start) : platform }));
    const page = await tabOf(device, "http://school.invalid/course");
    const frame = page.frames()[1];
    await frame.locator("main").waitFor();
    await frame.evaluate(() => window.focus());
    return { page, frame };
}

test("the manifest is XML that names the title and the page", async () => {
    const page = await browser.newPage();
    const read = await page.evaluate((xml) => {
        const tree = new DOMParser().parseFromString(xml, "application/xml");
        return ["parsererror", "schemaversion", "item title"].map((each) => tree.querySelector(each)?.textContent);
    }, manifest);
    assert.deepEqual(read, [undefined, "1.2", "Cats & <dogs>"]);
});

test("it takes the pupil's name, reports their place and score, and goes on from another device", async () => {
    const core = { student_id: "7", student_name: "Novak, Črt" };
    const first = await openCourse(await browser.newContext(), { core });
    assert.equal(await first.frame.inputValue("#name"), "Črt Novak");
    await type(first.page, "\nabcdef\nz");
    const halfway = await first.page.evaluate(() => committed);
    assert.deepEqual([halfway.core.lesson_location, halfway.core.lesson_status, halfway.core.exit], ["2", "incomplete", "suspend"]);
    await first.page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
    await first.page.waitForFunction(() => window.isFinished);
    assert.deepEqual(await first.page.evaluate(() => errors), []);
    await first.page.finish();

    const { page, frame } = await openCourse(await browser.newContext(), { core, suspend_data: halfway.suspend_data });
    assert.equal(await frame.innerText(".missed"), "Missed: Z");
    await type(page, "oni");
    await frame.getByRole("button", { name: "Get my receipt" }).click();
    const end = await page.evaluate(() => committed);
    assert.deepEqual([end.core.score.raw, end.core.score.max, end.core.lesson_status], ["50", "100", "completed"]);
    assert.equal(end.comments, await receiptOn(frame));
    assert.deepEqual(marksOf(file, end.comments).map((each) => [each.name, each.items]), [["Črt Novak", [[0, 6], [1, 1]]]]);
    assert.deepEqual(await page.evaluate(() => errors), []);
    await page.finish();
});

test("a platform that stops taking the moves is no secret to the pupil", async () => {
    const { page, frame } = await openCourse(await browser.newContext(), { core: { student_name: "Ana" } });
    await type(page, "\n");
    assert.equal(await frame.getByRole("alert").count(), 0);
    await page.evaluate(() => (API.LMSCommit = () => "false"));
    await type(page, "z");
    assert.match(await frame.getByRole("alert").innerText(), /not getting your moves/);
    await page.finish();
});
