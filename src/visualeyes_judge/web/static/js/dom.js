// Draw a page from plain data, changing only what differs from the last drawing.
//
//   draw(root, h("p.note", { title: "Hi" }, "Ann has ", 3, " points"))
//
// An element is kept from one drawing to the next if it has the same selector and `key`. With no key, the
// first "p.note" stays the first "p.note", whatever comes and goes around it. A kept element holds on to its
// focus, caret and scroll position. Strings only ever become text nodes, so players' text stays text.

const PROPERTIES = new Set(["value", "checked"]);
const drawn = new WeakMap();

/** A description of an element. `props` may be left out, and a child that is null or false is skipped. */
export function h(selector, ...rest) {
  const hasProps = rest[0]?.constructor === Object;
  return new Description(selector, hasProps ? rest.shift() : {}, rest);
}

class Description {
  constructor(selector, props, children) {
    const [tag, ...classes] = selector.split(".");
    this.selector = selector;
    this.tag = tag;
    this.props = { ...props, class: [...classes, ...namesOf(props.class)].join(" ") || null };
    this.children = children;
  }
}

/** Classes are given as { selected: true, taken: false }. */
function namesOf(classes = {}) {
  return Object.keys(classes).filter((name) => classes[name]);
}

export function draw(parent, ...children) {
  const before = drawn.get(parent) ?? new Map();
  const after = new Map();
  for (const [key, child] of keyed(children)) {
    const isText = !(child instanceof Description);
    const old = before.get(key);
    const node = old?.node ?? (isText ? new Text() : document.createElement(child.tag));
    if (!isText) {
      draw(node, child.children); // First, since a <select> takes its value only once it has options.
      setProps(node, old?.child.props ?? {}, child.props);
    } else if (old?.child !== child) {
      node.data = child;
    }
    after.set(key, { node, child });
  }
  for (const [key, { node }] of before) if (!after.has(key)) node.remove();
  putInOrder(parent, after.values());
  drawn.set(parent, after);
}

function* keyed(children) {
  const seen = new Map();
  for (const child of children.flat(Infinity)) {
    if (child == null || child === false) continue;
    const name = child instanceof Description ? `${child.selector} ${child.props.key ?? ""}` : "text";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    yield [`${seen.get(name)} ${name}`, child];
  }
}

function putInOrder(parent, entries) {
  const focused = document.activeElement;
  let next = parent.firstChild;
  for (const { node } of entries) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  // Moving an element takes its focus away.
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function setProps(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name === "key" || value === before[name]) continue;
    // A handler that happened to return false would cancel its event.
    if (name.startsWith("on")) element[name] = value && ((event) => void value(event));
    else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
    else if (PROPERTIES.has(name)) {
      if (element[name] !== value) element[name] = value ?? ""; // Setting it again would move the caret.
    } else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

/** Have a screen reader say this. */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > 20) log.firstChild.remove();
}

/** A form's submit handler. `handle` is given its fields by name. */
export function submitting(handle) {
  return (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.target)));
  };
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
