// Invisible elements that stand for the controls on the canvas. app/platform/browser/screen_reader.cpp describes them.

export class ScreenReader {
    #root;
    #controls = document.createElement("div");
    // The keyboard's focus stays with the canvas, so the control that has it is announced here.
    #announcer = document.createElement("div");
    #elements = new Map();

    constructor(root) {
        this.#root = root;
        this.#announcer.setAttribute("aria-live", "polite");
    }

    offer(label, enable, activate) {
        const button = Object.assign(document.createElement("button"), { textContent: label });
        button.onclick = () => {
            this.#root.replaceChildren(this.#controls, this.#announcer);
            enable(null);
        };
        this.#controls.onclick = event => activate(event.target.closest("[data-id]").dataset.id);
        this.#root.append(button);
    }

    show(json, isBusy) {
        const before = this.#elements;
        this.#elements = new Map();
        let focused;
        const fill = (parent, parts) => {
            // An element that is moved loses the screen reader's place.
            if (parts.length !== parent.childNodes.length || parts.some((part, index) => part !== parent.childNodes[index]))
                parent.replaceChildren(...parts);
        };
        const elementOf = control => {
            const { id, role, name = "", value = "", aria = {}, box = [], children } = control;
            const element = before.get(id) ?? Object.assign(document.createElement("div"), { text: new Text() });
            this.#elements.set(id, element);
            const attributes = { "data-id": id, role, "aria-label": role && name };
            for (const [key, state] of Object.entries(aria))
                attributes[`aria-${key}`] = String(state);
            attributes.style = ["left", "top", "width", "height"].map((side, index) => `${side}:${box[index]}px`).join(";");
            for (const key of new Set([...element.getAttributeNames(), ...Object.keys(attributes)])) {
                if (!attributes[key])
                    element.removeAttribute(key);
                else if (element.getAttribute(key) !== attributes[key])
                    element.setAttribute(key, attributes[key]);
            }
            const text = role ? value : name;
            if (element.text.data !== text)
                element.text.data = text;
            if (control.isFocused)
                focused = [name, aria.valuetext ?? value, role].filter(Boolean).join(", ");
            fill(element, [element.text, ...children.map(elementOf)]);
            return element;
        };
        fill(this.#controls, JSON.parse(json).map(elementOf));
        this.#controls.setAttribute("aria-busy", isBusy);
        if (focused && this.#announcer.textContent !== focused)
            this.#announcer.textContent = focused;
    }
}
