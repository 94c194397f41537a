// The game page. The address says what it shows:
//
//   /                 home.js: join a room, or make one
//   /r/KQZT           home.js asks for a name if this browser has no seat; then the table, as a player
//   /r/KQZT/screen    the table, for a television
//
// table.js opens the table. There, connection.js brings each State, session.js keeps it with what the player
// is in the middle of (their words are in typed.js), and frame.js draws the two. Each phase has a screen in
// screens/. The page holds no rule: a button is there because the view's `choices` or `legal` has its action.

import { find } from "../page.js";
import { recall } from "../saved.js";
import { steadily } from "../taps.js";
import { showHome, showJoin } from "./home.js";
import { openTable } from "./table.js";

const root = find("#app");
const [, typedCode, isScreen] = location.pathname.match(/\/r\/([^/]+)(\/screen)?$/) ?? [];
const code = typedCode?.toUpperCase();
const seatToken = recall(`asking ${code}`) ?? recall(`seat ${code}`);

if (!code) showHome(root);
else if (isScreen) openTable(root, code, null);
else if (seatToken) openTable(root, code, seatToken);
else showJoin(root, code, (token) => openTable(root, code, token));

// A phone's keyboard covers the page rather than shrinking it, so the page fits itself to what is left.
function fitAboveKeyboard() {
  if (!visualViewport || visualViewport.scale > 1.01) return; // The player is zooming in.
  const { height } = visualViewport;
  steadily(() => {
    document.documentElement.style.setProperty("--height", `${height}px`);
    document.documentElement.classList.toggle("cramped", height < 480);
  });
  if (root.querySelector(".table")) scrollTo(0, 0);
}
visualViewport?.addEventListener("resize", fitAboveKeyboard);
fitAboveKeyboard();
