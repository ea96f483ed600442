// Does homework in Chromium, for the tests of the window, and prints the receipts.
//
//     node pupil.js PAGE KEYS...
//
// Each KEYS is what one pupil types on a device of their own. After a form feed the page is opened again, in a new tab.
import { launch, receiptOn, tabOf, type } from "./support.js";

const [file, ...pupils] = process.argv.slice(2);
const browser = await launch();
for (const keys of pupils) {
    const device = await browser.newContext();
    let page;
    for (const sitting of keys.split("\f")) {
        await page?.finish();
        page = await tabOf(device, file);
        await type(page, sitting);
    }
    console.log(await receiptOn(page));
    await page.finish();
}
await browser.close();
