// Sends what the player does to Python, and shows the page that comes back. It knows no rules.
//
// An action is a JSON list: its name, then arguments. The page names them in attributes:
//   data-click    sent on a click, or on Enter or Space
//   data-submit   sent with a form's fields; with data-live, whenever one has changed
//   data-upload   sent with a file's bytes
//   data-keys     sent with each key that is pressed inside
//   data-drop     sent when a data-drag is dropped here, with the data-grip that it was held by
//   data-trace    a cell that a drag can run through, by touching its data-core
// and others say how it behaves:
//   data-key      tells elements apart from one page to the next
//   data-typing   takes the letters that are typed while no field has the focus
//   data-reveal   a click on it changes the picture, which is then scrolled into view

const DRAG_THRESHOLD = 6; // pixels; anything less is a click
const EVENTS = ["click", "submit", "change", "input", "keydown", "pointerdown", "touchmove"];
const NAMED_KEYS = /^(Arrow(Up|Down|Left|Right)|Backspace|Delete|Enter|Escape)$/;

const parse = JSON.parse;

// Updating in place keeps the focus, the scrolling and half-typed text.
function morphChildren(parent, wanted) {
  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    let match = next;
    while (match && !isSame(match, node)) match = match.nextSibling;
    if (match) {
      while (next !== match) next = removeAndStep(next);
      next = match.nextSibling;
      morph(match, node);
    } else {
      parent.insertBefore(node, next);
    }
  }
  while (next) next = removeAndStep(next);
}

function isSame(a, b) {
  return a.nodeName === b.nodeName && a.dataset?.key === b.dataset?.key;
}

function removeAndStep(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType === Node.TEXT_NODE) {
    node.data = wanted.data;
    return;
  }
  const { defaultValue, defaultChecked } = node;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
  if (node.defaultValue !== defaultValue) node.value = node.defaultValue;
  if (node.defaultChecked !== defaultChecked) node.checked = node.defaultChecked;
}

function fieldsOf(form) {
  const named = [...form.elements].filter((field) => field.name);
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
  return Object.fromEntries(named.map((field) => [field.name, valueOf(field)]));
}

async function base64Of(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class Page {
  // `request` delivers an action, sees that the new page is shown, and resolves to the reply.
  constructor(root, request) {
    this.root = root;
    this.request = request;
    this.waiting = 0;
    this.shownAt = performance.now();
    this.closing = new AbortController();
    const { signal } = this.closing;
    for (const type of EVENTS) {
      root.addEventListener(type, (event) => this[type](event), { signal, passive: false });
    }
    const timer = setInterval(() => this.tick(), 200);
    signal.addEventListener("abort", () => clearInterval(timer));
    root.setAttribute("aria-busy", false);
    root.tabIndex = -1;
  }

  async send([name, ...args], fields = {}) {
    this.root.setAttribute("aria-busy", ++this.waiting > 0);
    try {
      const reply = await this.request({ name, args, fields });
      if (reply.download) download(reply.download);
      return reply.done;
    } catch (error) {
      const status = this.root.querySelector(".ws-status");
      status.textContent = error.message;
      status.dataset.tone = "error";
      return false;
    } finally {
      this.root.setAttribute("aria-busy", --this.waiting > 0);
    }
  }

  show(html) {
    const { root } = this;
    const focused = root.querySelector(":focus");
    const zone = focused?.closest("[data-keys]");
    const offered = root.querySelector("[data-autofocus]");
    morphChildren(root, Object.assign(document.createElement("template"), { innerHTML: html }).content);
    this.shownAt = performance.now();
    if (!focused) return;
    const offer = root.querySelector("[data-autofocus]");
    if (offer && !offered && this.byKeyboard) {
      offer.focus();
    } else if (!focused.isConnected || focused.disabled) {
      const heirs = [zone, root.querySelector(".ws-tray [data-drag]"), root];
      heirs.find((heir) => heir?.isConnected)?.focus({ preventScroll: true });
    }
  }

  tick() {
    const clock = this.root.querySelector("[data-running]");
    if (!clock) return;
    const elapsed = (performance.now() - this.shownAt) / 1000;
    const left = Math.max(Math.ceil(clock.dataset.remaining - elapsed), 0);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.toggleAttribute("data-expired", left === 0);
  }

  async click({ target, detail: byPointer }) {
    if (byPointer && this.dragged) return; // the click that ends a drag
    const control = target.closest("[data-click]");
    this.focusZoneOf(target);
    if (!control) return;
    const action = parse(control.dataset.click);
    // If this click left a field whose text is refused, the text and the reason must stay.
    if (byPointer && this.fieldSent && !(await this.fieldSent)) return;
    await this.send(action);
    if ("reveal" in control.dataset) this.root.querySelector("svg").scrollIntoView({ block: "nearest" });
  }

  focusZoneOf(element) {
    const zone = element.closest("[data-keys]");
    (zone?.querySelector("input") ?? zone)?.focus({ preventScroll: true });
  }

  submit(event) {
    event.preventDefault();
    if (!("live" in event.target.dataset)) this.sendForm(event.target);
  }

  async sendForm(form) {
    const fields = fieldsOf(form);
    const done = await this.send(parse(form.dataset.submit), fields);
    const boxes = form.querySelectorAll("input:not([type]), textarea");
    for (const box of boxes) {
      if (box.value !== fields[box.name]) continue; // the player has typed on
      if (done) box.value = box.defaultValue;
      else if (boxes.length === 1 && box.matches("input:focus")) box.select();
    }
    return done;
  }

  async change({ target }) {
    if (target.form?.matches("[data-live]")) {
      this.fieldSent = this.sendForm(target.form);
    } else if (target.files?.length) {
      // One byte over the limit is enough for Python to say that the file is too large.
      const file = await base64Of(target.files[0].slice(0, Number(target.dataset.limit) + 1));
      target.value = "";
      this.send([...parse(target.dataset.upload), file]);
    }
  }

  // A phone's keyboard reports text rather than keys.
  input({ target, isComposing }) {
    const zone = target.closest("[data-keys]");
    const awaitsLetter = isComposing && !/[\p{Lu}\p{Ll}]$/u.test(target.value); // a dead key
    if (!zone || awaitsLetter) return;
    for (const key of target.value) this.send([...parse(zone.dataset.keys), key]);
    target.value = "";
  }

  keydown(event) {
    const { target, key } = event;
    this.byKeyboard = true;
    const typed = [...key].length === 1;
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !typed);
    if (shortcut || !(typed || NAMED_KEYS.test(key))) return;
    event.stopPropagation(); // or a notebook would take the key as a command
    const presses = key === "Enter" || key === " ";
    if (presses && target.matches("button, summary")) return;
    const astray = typed && !presses && !target.matches("input, textarea, select");
    const typing = astray ? this.root.querySelector("[data-typing]") : null;
    typing?.focus({ preventScroll: true });
    const zone = (typing ?? target).closest("[data-keys]");
    if (presses && target.dataset.click) this.send(parse(target.dataset.click));
    else if (zone) this.send([...parse(zone.dataset.keys), key]);
    else return;
    event.preventDefault();
  }

  pointerdown({ target, clientX, clientY, pointerId, button, isPrimary }) {
    const start = { target, clientX, clientY }; // in a shadow root, an event later forgets its target
    this.dragged = this.byKeyboard = false;
    this.fieldSent = null;
    if (button !== 0 || !isPrimary) return;
    const Gesture = target.closest("[data-drag]") ? Drag : target.closest("[data-trace]") && Trace;
    if (!Gesture) return;
    let gesture;
    const ended = new AbortController();
    const follow = (type, listener) => {
      const own = (event) => event.pointerId === pointerId && listener(event);
      window.addEventListener(type, own, { signal: ended.signal, capture: true });
    };
    follow("pointermove", (event) => {
      if (distance(start, event) > DRAG_THRESHOLD) gesture ??= new Gesture(this, start);
      gesture?.move(event);
    });
    follow("pointerup", (event) => {
      ended.abort();
      this.dragged = gesture?.finish(event);
    });
    follow("pointercancel", () => {
      ended.abort();
      gesture?.cancel();
    });
  }

  // Or a quick drag would count as a fling, and the next tap would only stop that.
  touchmove(event) {
    const isHeld = event.touches.length === 1 && event.target.closest("[data-drag], [data-trace]");
    if (isHeld && event.cancelable) event.preventDefault();
  }

  under(x, y, selector) {
    const stack = this.root.getRootNode().elementsFromPoint(x, y);
    return stack.find((each) => each.matches(selector) && this.root.contains(each));
  }
}

function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

// Carries a copy of a tile or a piece, since the original cannot leave its own picture.
class Drag {
  constructor(page, start) {
    this.page = page;
    this.source = start.target.closest("[data-drag]");
    this.grip = parse(start.target.closest("[data-grip]")?.dataset.grip ?? "null");
    const { x, y, width, height } = this.source.getBBox();
    const box = this.source.getBoundingClientRect();
    this.offset = { x: start.clientX - box.x, y: start.clientY - box.y };
    this.ghost = this.source.ownerSVGElement.cloneNode();
    this.ghost.append(...this.source.cloneNode(true).childNodes);
    this.ghost.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.ghost.setAttribute("class", "ws-ghost");
    Object.assign(this.ghost.style, { width: `${box.width}px`, height: `${box.height}px` });
    page.focusZoneOf(this.source);
  }

  move({ clientX, clientY }) {
    const { root } = this.page;
    if (!this.ghost.isConnected) root.append(this.ghost);
    const origin = root.getBoundingClientRect();
    this.ghost.style.left = `${clientX - this.offset.x - origin.x}px`;
    this.ghost.style.top = `${clientY - this.offset.y - origin.y}px`;
    this.source.toggleAttribute("data-lifted", true);
    this.over?.removeAttribute("data-over");
    this.over = this.page.under(clientX, clientY, "[data-drop]");
    this.over?.toggleAttribute("data-over", true);
  }

  finish(event) {
    this.move(event);
    if (this.over && this.grip) {
      const [name, ...place] = parse(this.over.dataset.drop);
      this.page.send([name, ...this.grip, ...place]).then(() => this.cancel());
    } else {
      this.cancel();
    }
    return true;
  }

  cancel() {
    this.ghost.remove();
    this.source.removeAttribute("data-lifted");
    this.over?.removeAttribute("data-over");
  }
}

class Trace {
  constructor(page, start) {
    this.page = page;
    this.last = start;
    this.cell = start.target.closest("[data-trace]").dataset.trace;
    this.begun = false;
  }

  // A quick stroke reports few points, so look along the line between them.
  move(event) {
    const { clientX: x, clientY: y } = this.last;
    const steps = Math.ceil(distance(this.last, event) / 8);
    for (let step = 1; step <= steps; step++) {
      const along = (from, to) => from + ((to - from) * step) / steps;
      const core = this.page.under(along(x, event.clientX), along(y, event.clientY), "[data-core]");
      if (core) this.enter(core.parentNode.dataset.trace);
    }
    this.last = event;
  }

  enter(cell) {
    if (cell === this.cell) return;
    if (!this.begun) this.page.send(["begin_trace", ...parse(this.cell)]);
    this.page.send(["extend_trace", ...parse(cell)]);
    this.cell = cell;
    this.begun = true;
  }

  finish() {
    if (this.begun) this.page.send(["end_trace"]);
    return this.begun;
  }

  cancel() {}
}

// In a notebook. Every display of one widget hears every reply, so requests carry an id.
function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "ws" });
  el.append(root);
  const replies = new Map();
  const page = new Page(root, (action) => {
    const id = Math.random();
    model.send({ ...action, id });
    return new Promise((resolve) => replies.set(id, resolve));
  });
  const show = () => page.show(model.get("_html"));
  const hear = (reply) => {
    replies.get(reply.id)?.(reply);
    replies.delete(reply.id);
  };
  model.on("change:_html", show);
  model.on("msg:custom", hear);
  show();
  page.send(["refresh"]);
  return () => {
    model.off("change:_html", show);
    model.off("msg:custom", hear);
    page.closing.abort();
  };
}

// On the local server's page. Requests go one at a time, so that they arrive in order.
function connect(root) {
  const post = async (action) => {
    const options = { method: "POST", body: JSON.stringify(action) };
    const response = await fetch("action", options).catch(() => {
      throw new Error("There is no answer. Is `wordsearch play` still running?");
    });
    if (!response.ok) throw new Error(await response.text());
    const reply = await response.json();
    page.show(reply.html);
    return reply;
  };
  let latest = Promise.resolve();
  const page = new Page(root, (action) => (latest = latest.catch(() => {}).then(() => post(action))));
  keepUnsentText(root);
  root.focus({ preventScroll: true });
  // Another tab may have played on.
  document.addEventListener("visibilitychange", () => document.hidden || page.send(["refresh"]));
}

// Python has everything else, so with this a reload loses nothing.
function keepUnsentText(root) {
  const boxes = () => [...root.querySelectorAll("form input:not([type]), form textarea")];
  const nameOf = (box) => box.form.dataset.key + box.name;
  const { texts = {}, unfolded = [] } = parse(sessionStorage.getItem(location.pathname)) ?? {};
  for (const box of boxes()) box.value = texts[nameOf(box)] ?? box.value;
  for (const fold of root.querySelectorAll("details")) fold.open = unfolded.includes(fold.dataset.key);
  addEventListener("pagehide", () => {
    const changed = boxes().filter((box) => box.value !== box.defaultValue);
    const texts = Object.fromEntries(changed.map((box) => [nameOf(box), box.value]));
    const unfolded = [...root.querySelectorAll("details[open]")].map((fold) => fold.dataset.key);
    sessionStorage.setItem(location.pathname, JSON.stringify({ texts, unfolded }));
  });
}

const served = document.getElementById("wordsearch-page");
if (served) connect(served);

export default { render };
