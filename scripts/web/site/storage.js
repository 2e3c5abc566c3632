// Keeps the program's home folder, with its answers and recovery copies, in IndexedDB.
//
// Emscripten's IDBFS stores a tab's whole folder, and so removes what another tab has written meanwhile. This stores each
// file when it is written, and passes it on to the other tabs.

const home = "/home/";
const tabKey = `Fitlab tab ${new URL(".", location).pathname}`;

function outcomeOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Storage {
    // The recovery folder of this tab before it was loaded again, and what was open then if the address is the same.
    resumedFolder = null;
    place = null;

    #fs;
    #database;
    #otherTabs = new BroadcastChannel("Fitlab files");
    #ownFolder;
    #hasFailed = false;
    #tellFailure = () => {};

    async attach(fs) {
        this.#fs = fs;
        const { rename, unlink } = fs;
        const before = JSON.parse(sessionStorage.getItem(tabKey)) ?? {};
        const arrival = performance.getEntriesByType("navigation")[0]?.type;
        // A duplicated tab starts with the original's session storage, but not by a reload.
        const claimed = (await navigator.locks.query()).held.map(lock => lock.name)
            .filter(folder => folder.startsWith(home) && !(arrival === "reload" && folder === before.folder));
        if (!claimed.includes(before.folder))
            this.resumedFolder = before.folder ?? null;
        if (arrival !== "navigate" && before.fragment === location.hash)
            this.place = before.place ?? null;

        this.#otherTabs.onmessage = ({ data: file }) =>
            file.bytes ? this.#write(file) : fs.analyzePath(file.path).exists && unlink(file.path);
        try {
            const opening = indexedDB.open("Fitlab");
            opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
            this.#database = await outcomeOf(opening);
            for (const file of await outcomeOf(this.#database.transaction("files").objectStore("files").getAll())) {
                if (!claimed.some(folder => file.path.startsWith(folder)))
                    this.#write(file);
            }
        } catch {
            this.#fail();
        }

        // The program writes every file under another name, and then renames it.
        fs.rename = (from, path) => {
            rename(from, path);
            if (path.startsWith(home))
                this.#store({ path, bytes: fs.readFile(path), time: Date.now() });
        };
        fs.unlink = path => {
            unlink(path);
            if (path.startsWith(home) && !path.endsWith(".lock"))
                this.#store({ path });
        };
    }

    // While this tab lives, no other takes the folder for an abandoned one.
    claim(folder) {
        this.#ownFolder = folder;
        navigator.locks.request(folder, () => new Promise(() => {}));
        this.keepPlace(this.place);
    }

    // Returns false if it is too large.
    keepPlace(place) {
        const keep = kept =>
            sessionStorage.setItem(tabKey, JSON.stringify({ folder: this.#ownFolder, fragment: location.hash, place: kept }));
        try {
            keep(place);
            return true;
        } catch {
            keep({});
            return false;
        }
    }

    onFailure(tell) {
        this.#tellFailure = tell;
        if (this.#hasFailed)
            tell(null);
    }

    #fail() {
        this.#hasFailed = true;
        this.#tellFailure(null);
    }

    #write({ path, bytes, time }) {
        const folder = path.slice(0, path.lastIndexOf("/"));
        this.#fs.mkdirTree(folder);
        this.#fs.writeFile(path, bytes, { canOwn: true });
        this.#fs.utime(path, time, time);
        this.#fs.utime(folder, time, time);
    }

    // A file without bytes was removed.
    #store(file) {
        if (!file.path.startsWith(this.#ownFolder))
            this.#otherTabs.postMessage(file);
        try {
            const transaction = this.#database.transaction("files", "readwrite");
            transaction.onabort = () => this.#fail();
            const files = transaction.objectStore("files");
            file.bytes ? files.put(file) : files.delete(file.path);
            // It then ends even if the tab is closing.
            transaction.commit();
        } catch {
            this.#fail();
        }
    }
}
