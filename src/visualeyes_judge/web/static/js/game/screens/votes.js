// The cards that ask for an opinion: a claim that can be challenged, and a vote.

import { h } from "../../draw.js";
import { button, judgeSays, keepFocus, pair, who } from "../../pieces.js";
import { counted, listed } from "../../words.js";
import { countdown } from "../countdown.js";

/** @import { Session } from "../session.js" */
/** @import { Action, Grounds, OpenClaim, OpenVote } from "../../protocol.js" */

/** @type {{ grounds: Grounds, label: string }[]} */
export const GROUNDS = [
  { grounds: "usage", label: "Not a phrase" },
  { grounds: "pictures", label: "Not pictured" },
];
const DOUBTED = { usage: "that it is a common phrase", pictures: "that the pictures show it" };
// Yes is always for the answer: it matches, or it stands.
/** @type {Record<OpenVote["kind"], { yes: string, no: string }>} */
const BALLOTS = {
  same: { yes: "Yes, the same", no: "No, different" },
  usage: { yes: "Yes, a phrase", no: "No, not a phrase" },
  pictures: { yes: "Yes, pictured", no: "No, not pictured" },
  category: { yes: "Yes, it fits", no: "No, it doesn't" },
};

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
 * The claims with no vote on them. Those that this player can answer go in the dock, where each is in view.
 * @param {Session} s
 */
export function claimCards(s) {
  const { claims, votes } = s.view;
  const open = claims.filter(({ number }) => !votes.some((vote) => (vote.claim ?? vote.number) === number));
  const theirs = open.filter(
    ({ text, number }) => challenge(s, text, "usage") ?? s.choice("Accept", { number }),
  );
  /** @param {OpenClaim[]} some */
  const cards = (some) => some.map((claim) => claimCard(s, claim));
  return {
    toAnswer: theirs.length > 0 && h("div.claims", cards(theirs)),
    toWatch: cards(open.filter((claim) => !theirs.includes(claim))),
  };
}

/**
 * @param {Session} s
 * @param {OpenClaim} claim
 */
function claimCard(s, claim) {
  const { view } = s;
  const doubts = `The judge doubts ${listed(claim.doubted.map((grounds) => DOUBTED[grounds]))}.`;
  const accept = s.choice("Accept", { number: claim.number });
  return h(
    "section.card.claim",
    { key: claim.number, "aria-label": `Claim: ${claim.text}` },
    pair(view.pictures, claim.dice),
    h(
      "div",
      h("h2", h("bdi", claim.text)),
      h(
        "p",
        who(s, claim.player),
        claim.doubted.length > 0 && h("span", { role: "img", "aria-label": doubts, title: doubts }, "⚖️?"),
      ),
    ),
    GROUNDS.map(({ grounds, label }) => offer(s, "danger", label, challenge(s, claim.text, grounds))),
    accept
      ? button("yes", "✓", () => s.act(accept), { "aria-label": "Nice one", ...keepFocus })
      : !view.paused && countdown(claim.deadline, view.settings.claim_seconds),
  );
}

/**
 * On a television the oldest vote has the stage to itself.
 * @param {Session} s
 */
export function bigVote(s) {
  const [first, ...others] = s.view.votes;
  return (
    s.isScreen &&
    first &&
    h(
      "div.cards.big",
      voteCard(s, first),
      others.length > 0 && h("p.hint", `And ${counted(others.length, "more vote")} on your phones`),
    )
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
  const claim = view.claims.find((open) => open.number === (vote.claim ?? number));
  const [silence, change] = vote.default ? ["yes", "no"] : ["no", "yes"];
  /** @param {boolean} yes */
  const side = (yes) => {
    const label = BALLOTS[vote.kind][yes ? "yes" : "no"];
    const voters = Object.keys(vote.ballots).filter((player) => vote.ballots[player] === yes);
    return h(
      "div.side",
      { class: { for: yes } },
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
    vote.kind !== "category" && judgeSays(vote.advice, vote.evidence),
    h("div.ballot", side(false), side(true)),
    h(
      "p.needed",
      vote.needed !== null && `It takes ${vote.needed} of ${vote.voters.length} to say ${change}. `,
      `Silence counts as ${silence}.`,
    ),
    s.isHost && h("p.overrule", "As host: ", decide(false), decide(true)),
  );
}
