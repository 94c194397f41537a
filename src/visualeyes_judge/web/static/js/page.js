// The little that is done to the page directly, and not by drawing it.

/** Have a screen reader say this. */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > 20) log.firstChild.remove();
}
