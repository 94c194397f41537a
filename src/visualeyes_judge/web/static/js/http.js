// Ask the server something over HTTP.

/** @import { AnswerFrom, Failure, Path, Problem, RequestTo } from "./protocol.js" */

/** The server's own path: "" as a rule, or "/party" behind a proxy. Every link starts with it. */
export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

// On a weak signal a request can hang. The server itself gives up after a minute.
const PATIENCE_MS = 65_000;

/** Why the server said no, or that it could not be reached. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * GET a path, or POST `body` to it. The path is as in /openapi.json, and `code` fills its "{code}".
 * `stop` can call a POST off.
 * @template {Path} P
 * @param {P} path
 * @param {{ code?: string, body?: RequestTo<P>, stop?: AbortController }} parts
 * @returns {Promise<AnswerFrom<P>>}
 * @throws {Refusal}
 */
export async function request(path, { code = "", body, stop = new AbortController() }) {
  const posting = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: stop.signal,
  };
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(
      ROOT + path.replace("{code}", encodeURIComponent(code)),
      body === undefined ? {} : posting,
    );
    answer = await response.json();
  } catch {
    throw new Refusal({
      code: "offline",
      message: "The server cannot be reached. Check that it is running.",
    });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(/** @type {Failure} */ (answer).error);
  return answer;
}
