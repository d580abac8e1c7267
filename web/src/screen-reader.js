// Mirrors the scene's regions as unseen elements over the canvas, and says what the game announces.
// The elements take no pointer and no Tab, so only a screen reader meets them.

/** @import { Game } from "./game.js" */

/**
 * The JSON of src/platform/shell/mirror.rs.
 * @typedef {{focus: string | null, regions: Region[], pages: [string, number, number][]}} Reflection
 */

/**
 * @typedef {object} Control
 * @property {Region} region
 * @property {"button" | "input" | "p"} tag
 * @property {string} name
 * @property {Message} [press] What the game is told when it is pressed.
 */

/** A live region says what is added to it. A few earlier lines stay, in case they are still being read. */
const KEPT_ANNOUNCEMENTS = 4;
/** A slider's element rests here, so that a step either way shows as a change. */
const SLIDER_MIDDLE = 50;

/**
 * @param {Region} region
 * @param {Reflection["pages"]} pages
 * @returns {Control[]}
 */
function controlsOf(region, pages) {
  const { id, label: name, role, rect: [left, top, width, height] } = region;
  switch (role) {
    case "status":
      return [{ region, tag: "p", name }];
    case "slider":
      return [{ region, tag: "input", name: name.split(", ")[0] ?? name }];
    case "backdrop":
      // The outer one covers the screen. The inner one is only a dialog's panel.
      return left === 0 && top === 0 ? [{ region, tag: "button", name, press: { type: "back" } }] : [];
    case "scroll": {
      const [, back = 0, on = 0] = pages.find(([area]) => area === id) ?? [];
      return /** @type {const} */ ([["Scroll back", back], ["Scroll forward", on]]).flatMap(([words, lines]) => {
        const press = { type: "wheel", x: left + width / 2, y: top + height / 2, lines };
        // Both stay for as long as the area scrolls, so that the focus survives reaching an end.
        const button = { ...region, id: `${words}: ${id}`, enabled: lines !== 0 };
        return back || on ? [{ region: button, tag: "button", name: `${words}: ${name}`, press }] : [];
      });
    }
    default:
      return [{ region, tag: "button", name, press: { type: "activate", id } }];
  }
}

/**
 * Changes only what differs, since a screen reader may say again whatever is set.
 * @param {HTMLElement} element
 * @param {Control} control
 */
function update(element, { region: { label, role, enabled, rect }, tag, name }) {
  const [left, top, width, height] = rect.map((pixels) => pixels / devicePixelRatio);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  if (tag !== "input" && element.textContent !== name) element.textContent = name;
  const attributes = {
    "aria-disabled": enabled ? null : "true",
    "aria-pressed": { chosen: "true", choice: "false" }[role] ?? null,
    "aria-roledescription": role === "textfield" ? "text field" : null,
    "aria-label": tag === "input" ? name : null,
    "aria-valuetext": tag === "input" ? label.slice(name.length + 2) : null,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}

/** @param {Control["tag"]} tag */
function create(tag) {
  const element = document.createElement(tag);
  if (tag !== "p") element.tabIndex = -1;
  if (element instanceof HTMLInputElement) Object.assign(element, { type: "range", value: SLIDER_MIDDLE });
  return element;
}

/**
 * @param {Game} game
 * @param {HTMLElement} mirror
 * @param {HTMLElement} log
 */
export function connectScreenReader(game, mirror, log) {
  /** @type {Map<string, HTMLElement>} An element lasts as long as its region, and so does a screen reader's place. */
  let elements = new Map();
  /** @type {WeakMap<EventTarget, Control>} */
  const controls = new WeakMap();
  /** @type {string | null} */
  let gameFocus = null;

  /** @param {Reflection} reflection */
  function reflect({ regions, pages }) {
    const earlier = elements;
    elements = new Map();
    for (const control of regions.flatMap((region) => controlsOf(region, pages))) {
      let key = `${control.tag} ${control.region.id}`;
      while (elements.has(key)) key += "'";
      const element = earlier.get(key) ?? create(control.tag);
      earlier.delete(key);
      elements.set(key, element);
      controls.set(element, control);
      update(element, control);
    }
    earlier.forEach((element) => element.remove());
    // Moving the focused element would lose the focus, so the others move round it.
    let next = mirror.firstChild;
    for (const element of elements.values()) {
      if (element === next || element === document.activeElement) next = element.nextSibling;
      else mirror.insertBefore(element, next);
    }
  }

  /** @param {string | null} focus */
  function followFocus(focus) {
    const hasMoved = focus !== gameFocus;
    gameFocus = focus;
    const active = document.activeElement;
    const isInMirror = active instanceof HTMLElement && mirror.contains(active);
    if (isInMirror && hasMoved && focus === null) active.blur();
    // The soft keyboard's field keeps the focus for as long as it has it.
    if (focus === null || !(isInMirror ? hasMoved : active === document.body)) return;
    (elements.get(`button ${focus}`) ?? elements.get(`input ${focus}`))?.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  const controlOf = ({ target }) => (target ? controls.get(target) : undefined);

  mirror.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!control?.press || !control.region.enabled) return;
    game.send(control.press);
    game.frameNow();
  });
  mirror.addEventListener("focusin", (event) => {
    const id = controlOf(event)?.region.id;
    if (id !== undefined && id !== gameFocus) game.send({ type: "focus", id });
  });
  mirror.addEventListener("input", (event) => {
    const slider = /** @type {HTMLInputElement} */ (event.target);
    game.send({ type: "focus", id: controlOf(event)?.region.id });
    game.send({ type: "key", name: slider.valueAsNumber > SLIDER_MIDDLE ? "ArrowRight" : "ArrowLeft" });
    slider.valueAsNumber = SLIDER_MIDDLE;
  });
  // Where the game's focus cannot follow, as to a scroll button, Enter and Space are left to click.
  mirror.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && controlOf(event)?.region.id !== gameFocus) event.stopPropagation();
  });
  // Firefox clicks when Space is let go, even though the game took its press.
  mirror.addEventListener("keyup", (event) => {
    if (event.key === " " && controlOf(event)?.region.id === gameFocus) event.preventDefault();
  });

  game.handle({
    mirror(_, bytes) {
      /** @type {Reflection} */
      const reflection = JSON.parse(new TextDecoder().decode(bytes));
      reflect(reflection);
      followFocus(reflection.focus);
    },
    announce({ text }) {
      log.append(Object.assign(document.createElement("p"), { textContent: text }));
      if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
    },
  });
}
