// The first tab: the sheets, what the reader has to say of them, and the settings.

import { h } from "../draw.js";
import { EVERY_GAME, GAMES } from "../games.js";
import { focus } from "../page.js";
import { button, field, select } from "../pieces.js";
import { addingForm } from "./adding.js";
import { howItWasRead } from "./lines.js";
import { players } from "./players.js";
import { withControls } from "./remedies.js";
import { look, paged, view } from "./view.js";
import { change, changeSettings, host, mayPass, tryAgain } from "./work.js";

/** @import { Problem } from "../protocol.js" */
/** @import { Settings, Sheet } from "./work.js" */

export function sheetsTab() {
  const { sheets } = host.work;
  if (!sheets.length) return [h("h2", { tabindex: -1 }, "This week's sheet"), addingForm(), settings()];
  const shown = shownSheet();
  return [
    h(
      "h2",
      { tabindex: -1 },
      sheets.length > 1 ? `A season of ${sheets.length} sheets` : "This week's sheet",
    ),
    // What concerns the whole sheet comes first: once it is mended, many warnings about lines go too.
    !host.review && host.problem && problem(host.problem, shown),
    host.review && warnings(seasonWarnings(), shown, "season"),
    sheets.map((sheet) => card(sheet, sheet === shown)),
    view.draft ? addingForm() : nextSheet(),
    settings(),
    host.review && players(host.review),
    howItWasRead(shown),
  ];
}

/** The one that the host chose, or else the one that cannot be read, or else the newest. */
function shownSheet() {
  const { sheets } = host.work;
  const chosen = sheets.find(({ source }) => source.name === view.sheet);
  const faulty = sheets.findLast(({ source }) => host.problem?.message.startsWith(source.name));
  return faulty ?? chosen ?? sheets[sheets.length - 1];
}

function goToGroups() {
  look({ tab: "groups" });
  focus("main h2");
}

/** Names that look alike are asked about under "Players". */
function seasonWarnings() {
  return host.review?.warnings.filter((warning) => !warning.includes("pass --same-player")) ?? [];
}

export function warningCount() {
  return (host.review?.sheets ?? []).reduce((sum, own) => sum + own.warnings.length, seasonWarnings().length);
}

/**
 * @param {Sheet} sheet
 * @param {boolean} isShown
 */
function card(sheet, isShown) {
  const { name, sheet: text } = sheet.source;
  const read = host.review?.sheets.find((own) => own.name === name);
  const isSeason = host.work.sheets.length > 1;
  const remove = () => change(`Removed ${name}`, { sheets: host.work.sheets.filter((own) => own !== sheet) });
  const rewrite = () => openForm({ text: text ?? "", replaces: name });
  const showLines = () => {
    look({ sheet: name });
    focus("#reading");
  };
  return h(
    "section.card.sheet",
    { key: name, "aria-label": name, "data-stop": "" },
    h("h3", h("bdi", name)),
    read && h("p", withControls(read.summary.replace(` (${read.layout})`, ""), sheet)),
    read && warnings(read.warnings, sheet, name),
    h(
      "div.actions",
      isSeason && !isShown && button("small", "Show its lines", showLines),
      text !== undefined && button("small", "Edit the text", rewrite),
      isSeason && button("small", "Remove", remove),
    ),
  );
}

function nextSheet() {
  const useAnother = () => {
    change("Put the sheets away", { sheets: [], samePlayers: [], twoPlayers: [] });
    openForm({ text: "" });
  };
  return h(
    "div.actions",
    host.review && button("primary", "Check the groups", goToGroups),
    button("quiet", host.work.sheets.length > 1 ? "Start a new season" : "Use another", useAnother),
    button("quiet", "Add a sheet to the season", () => openForm({ text: "" })),
  );
}

/** @param {typeof view.draft} draft */
function openForm(draft) {
  look({ draft, notice: "" });
  focus("#pasted");
}

/**
 * @param {string[]} said
 * @param {Sheet} sheet
 * @param {string} name
 */
function warnings(said, sheet, name) {
  const [first, more] = paged(`warnings of ${name}`, said, 3);
  const items = first.map((warning) => h("li", { key: warning }, withControls(warning, sheet)));
  return said.length > 0 && [h("ul.warnings", items), more];
}

/**
 * @param {Problem} why
 * @param {Sheet} sheet
 */
function problem(why, sheet) {
  const { code, message } = why;
  const games = EVERY_GAME.map((game) => button("remedy", GAMES[game].name, () => set("the game", { game })));
  const remedy = message.includes("ranked by agreement")
    ? button("remedy", "Rank by points", () => set("the ranking", { rank_by: "blocks" }))
    : mayPass(why) && button("remedy", "Try again", tryAgain);
  return h(
    "p.error",
    { role: "alert" },
    code === "no_game"
      ? ["Which game is this sheet for? ", games]
      : [withControls(message, sheet), " ", remedy],
  );
}

/**
 * @param {string} what
 * @param {Settings} changes
 */
function set(what, changes) {
  return changeSettings(`Changed ${what}`, changes);
}

function settings() {
  /**
   * @template {keyof Settings} Name
   * @param {string} label
   * @param {Name} name
   * @param {(readonly [Settings[Name], string])[]} options
   */
  const choose = (label, name, options) =>
    field(
      label,
      select(options, host.work.settings[name], (value) => set(`“${label}”`, { [name]: value })),
    );
  const games = EVERY_GAME.map((game) => /** @type {const} */ ([game, GAMES[game].name]));
  const counts = Array.from({ length: 10 }, (_, less) => /** @type {const} */ ([less + 1, String(less + 1)]));
  const game = host.work.settings.game ?? host.review?.game;
  return h(
    "section.card",
    h("h3", "Settings"),
    h(
      "div.fields",
      choose("Game", "game", [[null, "As the sheet says"], ...games]),
      choose("Answers for each player", "answers_each", [[null, "By the game's rules"], ...counts]),
      (!game || GAMES[game].hasPenalties) &&
        choose("Rank by", "rank_by", [
          ["blocks", "Fewest blocks"],
          ["agreement", "Most agreement"],
        ]),
      choose("The judge's suggestions", "follow_suggestions", [
        [true, "Follow and mark them"],
        [false, "Ask me first"],
      ]),
      choose("Typos", "strict", [
        [false, "Forgive them"],
        [true, "Be strict, and follow no suggestion"],
      ]),
    ),
  );
}
