// English for numbers and lists.

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
