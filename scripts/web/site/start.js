// Gets the newest version into the service worker's cache, and starts the program from there.

import { Page } from "./page.js";

const progress = document.getElementById("progress");
const blocked = "Fitlab needs this site to be allowed to store data. Allow that, or leave the private window, and reload.";
const titleStyle = ".title-bar .window-name { font: 600 13px system-ui, sans-serif; }";

class Problem extends Error {}

function showProgress(text) {
    document.getElementById("status").textContent = text;
    progress.hidden = false;
}

function hasVectorInstructions() {
    // A module with one function type, which returns a v128.
    return WebAssembly.validate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b));
}

// Resolves to whether the worker has installed its version and taken over.
function takesOver(worker) {
    return new Promise(resolve => {
        const check = () => {
            if (worker.state === "activated" || worker.state === "redundant")
                resolve(worker.state === "activated");
        };
        worker.addEventListener("statechange", check);
        check();
    });
}

function reload() {
    location.reload();
    return new Promise(() => {});
}

// Threads need headers that only the service worker adds, so a first visit ends in a reload.
async function install() {
    if (top !== self) {
        Object.assign(document.getElementById("own-tab"), { href: location.href, hidden: false });
        throw new Problem("Fitlab cannot run inside another page.");
    }
    const lastTry = Number(sessionStorage.getItem("Fitlab reloaded"));
    if (navigator.serviceWorker.controller && Date.now() - lastTry < 5000)
        throw new Problem(tooOld);
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    if (navigator.serviceWorker.controller)
        await registration.update();
    if (!await takesOver(registration.installing ?? registration.waiting ?? registration.active))
        throw new Problem(unreachable);
    sessionStorage.setItem("Fitlab reloaded", Date.now());
    await reload();
}

// A link may come from a newer version. On a slow network, the update is left to the next visit.
async function update() {
    const registration = await navigator.serviceWorker.getRegistration();
    await Promise.race([registration.update().catch(() => {}), new Promise(resolve => setTimeout(resolve, 2000))]);
    const newer = registration.installing ?? registration.waiting;
    if (newer) {
        showProgress("Loading a new version…");
        if (await takesOver(newer))
            await reload();
    }
}

async function loadScript() {
    // Threads that start later must get this very script, whatever version the cache has by then.
    const address = URL.createObjectURL(await (await fetch("fitlab.js")).blob());
    await new Promise((onload, onerror) =>
        document.body.append(Object.assign(document.createElement("script"), { src: address, onload, onerror })));
    return address;
}

async function run() {
    navigator.serviceWorker.addEventListener("controllerchange", reloadWhileLoading);
    const [program, script] =
        await Promise.all([WebAssembly.compileStreaming(fetch("fitlab.bin")), loadScript(), update()]);
    const page = new Page();
    const fitlab = await createFitlab({
        page,
        noInitialRun: true,
        mainScriptUrlOrBlob: script,
        qtContainerElements: [document.getElementById("screen")],
        instantiateWasm(imports, use) {
            WebAssembly.instantiate(program, imports).then(instance => use(instance, program), showFailure);
            return {};
        },
        onAbort: () => showProblem("Fitlab has stopped. Reload the page to go on with your work."),
    });
    await page.attach(fitlab.FS);
    navigator.serviceWorker.removeEventListener("controllerchange", reloadWhileLoading);
    fitlab.callMain([]);
    // Qt asks for a font that only a Mac has for the titles of dialogs.
    const style = Object.assign(document.createElement("style"), { textContent: titleStyle });
    document.querySelector("#screen div").shadowRoot.append(style);
    document.getElementById("cover").hidden = true;
}

// Another tab has brought a new version, and the files so far may be of both.
function reloadWhileLoading() {
    reload();
}

function showFailure(error) {
    console.error(error);
    if (error instanceof Problem)
        showProblem(error.message);
    else if (error instanceof WebAssembly.CompileError)
        showProblem(tooOld);
    else if (error instanceof RangeError)
        showProblem("This device has too little free memory for Fitlab. Close other tabs, and reload the page.");
    else
        showProblem(error instanceof TypeError ? unreachable : blocked);
}

try {
    if (!hasVectorInstructions())
        throw new Problem(tooOld);
    if (!navigator.serviceWorker)
        throw new Problem(blocked);
    showProgress("Loading…");
    navigator.serviceWorker.onmessage = message => (progress.value = message.data.share);
    await (crossOriginIsolated && navigator.serviceWorker.controller ? run() : install());
} catch (error) {
    showFailure(error);
}
