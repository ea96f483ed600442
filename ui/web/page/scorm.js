// Reports to the learning platform that serves a SCORM 1.2 package. The platform's own script does the sending.

/** @returns {Scorm | null} */
function findPlatform() {
    for (let frame of [window, window.opener]) {
        for (; frame; frame = frame.parent === frame ? null : frame.parent) {
            try {
                if (frame.API) {
                    return String(frame.API.LMSInitialize("")) === "true" ? frame.API : null;
                }
            } catch {
                // That frame is from another site.
            }
        }
    }
    return null;
}

const platform = packaged ? findPlatform() : null;
let platformKeeps = platform !== null;
let platformPlace = "";

/** SCORM gives it as "Novak, Ana". */
function platformName() {
    return pupilName((platform?.LMSGetValue("cmi.core.student_name") ?? "").split(",").reverse().join(" "));
}

/** @returns {PackedWork | undefined} */
function keptOnPlatform() {
    const kept = platform?.LMSGetValue("cmi.suspend_data");
    try {
        return kept ? JSON.parse(kept) : undefined;
    } catch {
        return /** @type {PackedWork} */ ({});
    }
}

/**
 * @param {Scorm} api
 * @param {Work} work
 */
function report(api, work) {
    const place = placeIn(work.tries);
    const isFinished = place === itemCount;
    const values = [
        ["cmi.suspend_data", JSON.stringify(packed(work))],
        ["cmi.core.lesson_location", String(Math.min(place + 1, itemCount))],
        ["cmi.core.score.min", "0"],
        ["cmi.core.score.max", "100"],
        ["cmi.core.score.raw", String(Math.round((100 * solvedIn(work)) / itemCount))],
        ["cmi.core.lesson_status", isFinished ? "completed" : "incomplete"],
        ["cmi.core.exit", "suspend"], // Even at the end, or the platform would offer a fresh try.
    ];
    const areSet = values.map(([name, value]) => String(api.LMSSetValue(name, value)) === "true").every(Boolean);
    if (isFinished && !api.LMSGetValue("cmi.comments")) {
        api.LMSSetValue("cmi.comments", receiptOf(work)); // A platform need not have comments.
    }
    // A commit may wait for the network, so a note or a half-filled row goes with the next move.
    if (platformPlace !== packed(work).tries + work.item || !platformKeeps) {
        platformKeeps = String(api.LMSCommit("")) === "true" && areSet;
        platformPlace = packed(work).tries + work.item;
    }
}

addEventListener("pagehide", () => {
    const seconds = Math.min(performance.now() / 1000, 86399);
    platform?.LMSSetValue("cmi.core.session_time", new Date(seconds * 1000).toISOString().slice(11, 19));
    platform?.LMSFinish("");
});
