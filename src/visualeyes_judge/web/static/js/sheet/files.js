// Files on their way in and out of the page.

import { h } from "../draw.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that opens the file chooser.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
export function fileChooser(label, take, multiple = false) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onChange = ({ currentTarget }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // Or the same file could not be chosen again.
    take(files);
  };
  return h("label.quiet.chooser", label, h("input", { type: "file", multiple, onChange }));
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
