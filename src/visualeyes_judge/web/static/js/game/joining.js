// From a code and a name to a seat: a new one, this browser's own, or one that the table gives back.

import { h } from "../draw.js";
import { Refusal, request } from "../http.js";
import { button } from "../pieces.js";
import { forget, recall, remember, rememberSeat } from "../saved.js";

/** @import { Child } from "../draw.js" */
/** @import { Attempt } from "./home.js" */

/**
 * Calls `onSeated`, or else resolves to a question for the form to show.
 * @param {string} code
 * @param {string} name
 * @param {Attempt} attempt
 * @param {(seatToken: string) => void} onSeated
 * @returns {Promise<Child>}
 */
export async function join(code, name, attempt, onSeated) {
  /** @type {(problem: string, ...ways: [string, () => Promise<Child>][]) => Child} */
  const offer = (problem, ...ways) =>
    h(
      "div.offer",
      h("p.error", { role: "alert" }, problem),
      ways.map(([label, work]) => button("ask", label, () => attempt(work))),
    );
  /** @param {string} token */
  const enter = async (token) => {
    onSeated(token);
    return null;
  };

  async function askForSeat() {
    const { seat_token } = await request("/rooms/{code}/seat-requests", { code, body: { name } });
    remember(`asking ${code}`, seat_token, { thisTabOnly: true });
    return enter(seat_token);
  }

  async function takeSeat() {
    try {
      const seat = await request("/rooms/{code}/seats", { code, body: { name, unique: true } });
      rememberSeat(code, seat.seat_token, seat.name);
      remember("name", name);
      return enter(seat.seat_token);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "name_taken")) throw error;
      return offer(`${error.message} If that is someone else, type another name.`, [
        "That's me: get my seat back",
        askForSeat,
      ]);
    }
  }

  forget(`asking ${code}`);
  const token = recall(`seat ${code}`);
  const owner = recall(`name ${code}`) ?? recall("name") ?? "";
  if (!token) return takeSeat();
  if (plain(owner) === plain(name)) return enter(token);
  return offer(
    `This browser already has a seat in that room, as ${owner}.`,
    [`Go back as ${owner}`, () => enter(token)],
    [`Join as ${name} instead`, takeSeat],
  );
}

/** @param {string} name */
function plain(name) {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}
