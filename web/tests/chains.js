// @ts-check
// Chains' puzzles and its workbench, in the page.
import assert from "node:assert/strict";
import { SITE } from "./lab.js";
import { Player, byTouchAndMouse } from "./player.js";

byTouchAndMouse("a puzzle that is painted and shared opens from its link, and can be solved", async (player, lab) => {
  await player.press("Chains", "Workbench", "Field", "Paint with greens", "Column 1, row 1", "Column 2, row 1", "Back");
  await player.press("Pairs", "Add", "Back", "Goal", "Goal ›", "Goal ›", "Back", "Share", "Copy a link");
  const link = await player.dialog();
  assert.equal(link, `${SITE}#puzzle=i00_e1__202`);

  const friend = await Player.at(await lab.tab(link, { viewport: player.page.viewport() ?? undefined }));
  await friend.isAt("Screen(Match)");
  await friend.page.reload();
  await friend.isAt("Screen(Match)");
  await friend.tab.settle();
  await friend.hardDrop();
  assert.equal((await friend.tab.json("summary")).reason, "solved");
  await friend.press("Back to the workbench");
  await friend.see("Goal: Leave no blocks");

  await friend.page.goto(`${SITE}#puzzle=i00_e1__zzz`);
  assert.match(await friend.tab.logged("alert"), /its goal is cut short, or of a kind/);
});
