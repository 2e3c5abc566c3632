// Keeps one version of Fitlab for use without a network, and serves it with the headers that threads need.

// scripts/package fills these in. `files` gives each name its size and SHA-256.
const build = "@BUILD@";
const files = JSON.parse(`@FILES@`);
const programSize = Number("@PROGRAM_SIZE@");

importScripts("brotli.js");

const cachePrefix = `Fitlab ${registration.scope} `;
const cacheName = cachePrefix + build;
const types = { html: "text/html", js: "text/javascript", svg: "image/svg+xml", bin: "application/wasm" };

async function report(share) {
    for (const client of await clients.matchAll({ includeUncontrolled: true }))
        client.postMessage({ share });
}

// A site that is half-way through an update must not leave a mixture of versions.
async function isOfThisBuild(name, blob) {
    // Some hosts add to every page.
    if (name === "index.html")
        return (await blob.text()).includes(build);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return Array.from(digest, byte => byte.toString(16).padStart(2, "0")).join("") === files[name].sha256;
}

async function unpackedProgram(blob) {
    const brotli = await createBrotli();
    const [packed, size, program] = [blob.size, 4, programSize].map(bytes => brotli._malloc(bytes));
    brotli.HEAPU8.set(new Uint8Array(await blob.arrayBuffer()), packed);
    brotli.HEAPU32[size / 4] = programSize;
    if (!brotli._BrotliDecoderDecompress(blob.size, packed, size, program))
        throw new Error("The program cannot be unpacked");
    return brotli.HEAPU8.subarray(program, program + programSize);
}

async function fetched(name, count) {
    const response = await fetch(`${name}?${build}`, { cache: "no-store" });
    const counter = new TransformStream({
        transform(chunk, stream) {
            count(chunk.length);
            stream.enqueue(chunk);
        },
    });
    const blob = await new Response(response.body.pipeThrough(counter)).blob();
    if (!await isOfThisBuild(name, blob))
        throw new Error(`${name} is missing, or of another version`);
    // The program comes compressed, because many hosts would send it as it is.
    const body = name.endsWith(".bin") ? await unpackedProgram(blob) : blob;
    return new Response(body, {
        headers: {
            "Content-Type": types[name.split(".").pop()],
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Embedder-Policy": "require-corp",
        },
    });
}

async function fillCache() {
    const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const count = bytes => report((done += bytes) / total);
    const entries = await Promise.all(Object.keys(files).map(async name => [name, await fetched(name, count)]));
    const cache = await caches.open(cacheName);
    await Promise.all(entries.map(([name, response]) => cache.put(name, response)));
}

async function removeOtherVersions() {
    for (const name of await caches.keys()) {
        if (name.startsWith(cachePrefix) && name !== cacheName)
            await caches.delete(name);
    }
}

async function served(name, request) {
    const cached = () => caches.match(name, { cacheName });
    // If the browser has cleared the cache, and the site has a newer version by now, the page starts as a new visitor's.
    return await cached() ?? fillCache().then(cached, () => fetch(request));
}

addEventListener("install", event => event.waitUntil(fillCache().then(() => skipWaiting())));
addEventListener("activate", event => event.waitUntil(removeOtherVersions()));
addEventListener("fetch", event => {
    const path = event.request.url.split(/[?#]/)[0];
    const name = path.slice(registration.scope.length) || "index.html";
    // Other pages in the same folder are not ours.
    if (path.startsWith(registration.scope) && Object.hasOwn(files, name))
        event.respondWith(served(name, event.request));
});
