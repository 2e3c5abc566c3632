// What the program asks of the browser. Its callers are in app/platform/browser.

import { ScreenReader } from "./screen-reader.js";
import { Storage } from "./storage.js";

export class Page {
    storage = new Storage();
    screenReader = new ScreenReader(document.getElementById("reader"));
    #fs;
    #chooser;

    // The user's files are in the current folder, so that messages name them without a path.
    async attach(fs) {
        this.#fs = fs;
        fs.mkdir("/files");
        fs.chdir("/files");
        await this.storage.attach(fs);
    }

    chooseFiles(accept, multiple, use) {
        this.#chooser?.remove();
        const chooser = Object.assign(document.createElement("input"), { type: "file", accept, multiple, hidden: true });
        chooser.onchange = () => chooser.files.length > 0 && use([...chooser.files]);
        document.body.append(this.#chooser = chooser);
        chooser.click();
    }

    // Resolves to the names of the copies, or is rejected with the name of a file that cannot be read.
    async copyIn(files, onCopied) {
        const names = [];
        for (const file of files) {
            const bytes = new Uint8Array(await file.arrayBuffer().catch(() => Promise.reject(file.name)));
            // To Qt, a name that begins with a colon is one of the program's resources.
            const own = file.name.replace(/^:/, "_");
            let name = own;
            for (let number = 2; names.includes(name); ++number)
                name = own.replace(/(\.[^.]*)?$/, ` (${number})$1`);
            this.#fs.writeFile(name, bytes, { canOwn: true });
            onCopied(name);
            names.push(name);
        }
        return names;
    }

    download(name) {
        const href = URL.createObjectURL(new Blob([this.#fs.readFile(name)], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 600_000);
    }

    async readClipboard() {
        return navigator.clipboard.readText();
    }

    // Drops and pastes, except for a paste into a text box.
    acceptTransfers(receive, isTyping, isBlocked) {
        const take = (event, transfer) => {
            event.preventDefault();
            event.stopPropagation();
            if (transfer && !isBlocked(null)) {
                const text = transfer.getData("text/plain");
                // A spreadsheet copies a picture of its cells along with their text.
                receive({ text, files: event.type === "paste" && text.includes("\n") ? [] : [...transfer.files] });
            }
        };
        addEventListener("dragover", event => {
            take(event);
            event.dataTransfer.dropEffect = isBlocked(null) ? "none" : "copy";
        }, true);
        addEventListener("drop", event => take(event, event.dataTransfer), true);
        addEventListener("paste", event => isTyping(null) || take(event, event.clipboardData), true);
    }

    setFullScreen(wanted) {
        if (wanted && !document.fullscreenElement) {
            // Where a page may have it, Esc goes back one view, as on the desktop.
            document.documentElement.requestFullscreen?.().then(() => navigator.keyboard?.lock(["Escape"])).catch(() => {});
        } else if (!wanted && document.fullscreenElement) {
            document.exitFullscreen();
        }
    }

    onFullScreenLeft(tell) {
        document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell(null));
    }

    // `keepWork` returns whether there is work that is in no file.
    onLeaving(keepWork) {
        addEventListener("beforeunload", event => {
            if (keepWork(null)) {
                event.preventDefault();
                event.returnValue = true;
            }
        });
        document.addEventListener("visibilitychange", () => document.hidden && keepWork(null));
    }
}
