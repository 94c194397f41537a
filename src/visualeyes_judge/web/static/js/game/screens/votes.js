// The cards that ask for an opinion: a claim that can be challenged, a doubt of the judge's, and a vote.

import { h } from "../../draw.js";
import { button, judgeSays, judgeSuggests, keepFocus, pair, who } from "../../pieces.js";
import { listed } from "../../words.js";
import { countdown } from "../countdown.js";

/** @import { Session } from "../session.js" */
/** @import { Action, Doubt, Grounds, OpenClaim, OpenVote } from "../../protocol.js" */

/** @type {{ grounds: Grounds, label: string }[]} */
export const GROUNDS = [
  { grounds: "usage", label: "Not a phrase" },
  { grounds: "pictures", label: "Not pictured" },
];
const DOUBTED = { usage: "that it is a common phrase", pictures: "that the pictures show it" };

/**
 * A button for a ready-made action, if the player has that choice.
 * @param {Session} s
 * @param {string} kind
 * @param {string} label
 * @param {Action | undefined} choice
 */
export function offer(s, kind, label, choice) {
  return choice && button(kind, label, () => s.act(choice), keepFocus);
}

/**
 * A challenge on usage leaves its `grounds` out, as that is the default.
 * @param {Session} s
 * @param {string} text
 * @param {Grounds} grounds
 */
export function challenge(s, text, grounds) {
  return s.choice("Challenge", { text, grounds: grounds === "usage" ? undefined : grounds });
}

/**
 * @param {Session} s
 * @param {OpenClaim} claim
 */
export function claimCard(s, claim) {
  const { view } = s;
  const doubts = claim.doubted.map((grounds) => DOUBTED[grounds]);
  return h(
    "section.card.claim",
    { key: claim.number, "aria-label": `Claim: ${claim.text}` },
    h(
      "header",
      pair(view.pictures, claim.dice),
      h("div", h("h2", h("bdi", claim.text)), who(s, claim.player)),
      !view.paused && countdown(claim.deadline, view.settings.claim_seconds),
    ),
    doubts.length > 0 && judgeSays(`The judge doubts ${listed(doubts)}.`),
    h(
      "div.buttons.small",
      GROUNDS.map(({ grounds, label }) => offer(s, "danger", label, challenge(s, claim.text, grounds))),
      offer(s, "yes", "Nice one", s.choice("Accept", { number: claim.number })),
    ),
  );
}

/**
 * @param {Session} s
 * @param {Doubt} doubt
 */
export function doubtCard(s, doubt) {
  const { action } = doubt;
  const call =
    action.type === "Challenge"
      ? challenge(s, action.text, action.grounds ?? "usage")
      : s.choice(action.type, action);
  const reasons = [doubt.reason];
  const advice = doubt.advice ? judgeSays(doubt.advice, reasons) : judgeSuggests(doubt.suggests_yes, reasons);
  return h(
    "section.card.doubt",
    { key: doubt.prompt },
    h("h2", doubt.prompt),
    h("div.leaning", advice, offer(s, "ask", "Call a vote", call)),
  );
}

/**
 * The open votes: those that wait for this player's ballot go in the dock, and the rest on the stage.
 * @param {Session} s
 */
export function voteCards(s) {
  const mine = s.view.votes.filter(({ number }) => s.choice("Vote", { number }));
  /** @param {OpenVote[]} votes */
  const cards = (votes) => votes.map((vote) => voteCard(s, vote));
  return {
    toCast: mine.length > 0 && h("div.cards", cards(mine)),
    toWatch: cards(s.view.votes.filter((vote) => !mine.includes(vote))),
  };
}

/**
 * @param {Session} s
 * @param {OpenVote} vote
 */
function voteCard(s, vote) {
  const { view } = s;
  const { number } = vote;
  const claim = view.claims.find((open) => open.number === number);
  /** @param {boolean} yes */
  const side = (yes) => {
    const label = yes ? "Yes" : "No";
    const voters = Object.keys(vote.ballots).filter((player) => vote.ballots[player] === yes);
    return h(
      "div.side",
      offer(s, yes ? "yes" : "danger", label, s.choice("Vote", { number, yes })) ??
        h("b", `${label}: ${voters.length}`),
      h(
        "p.voters",
        voters.map((player) => who(s, player)),
      ),
    );
  };
  /** @param {boolean} yes */
  const decide = (yes) =>
    button(
      "link",
      yes ? "rule yes" : "rule no",
      () => s.host({ type: "DecideVote", number, yes }),
      keepFocus,
    );
  return h(
    "section.card.vote",
    { key: number, tabindex: -1, "aria-label": `Vote: ${vote.prompt}` },
    h(
      "header",
      claim && pair(view.pictures, claim.dice),
      h("h2", vote.prompt),
      !view.paused && countdown(vote.deadline, view.settings.vote_seconds),
    ),
    judgeSays(vote.advice, vote.evidence),
    h("div.ballot", side(false), side(true)),
    s.isHost && h("p.overrule", "As host: ", decide(false), decide(true)),
  );
}
