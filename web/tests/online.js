import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Lab, shared, until } from "./lab.js";

test("a browser and a native peer agree, through 10 s in a hidden tab", async (t) => {
  const lab = await Lab.open(t);
  const hosted = lab.host("chains --frames 1500 --rule rounds=9 --bot 2");
  const tab = await lab.tab("?room=den&bot=2&name=Guest");
  await tab.logged("begin");
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);

  const cover = await tab.page.browser().newPage();
  await until("the tab to hide", () => tab.page.evaluate(() => document.hidden));
  const summary = await tab.json("summary");
  assert.equal(await tab.page.evaluate(() => document.hidden), true);
  await cover.close();

  assert.deepEqual(shared(summary), shared(await hosted));
  assert.deepEqual([summary.frames, summary.seats[1].name], [1500, "Guest"]);
  assert.ok(summary.net.seconds > 20);
});

test("a reloaded page takes its seat back", async (t) => {
  const lab = await Lab.open(t);
  const hosted = lab.host("raiders --frames 2700 --rule lives=99 --bot 2");
  const tab = await lab.tab("?room=den&bot=2");
  await tab.logged("begin");
  await sleep(3000);
  await tab.page.reload();
  const summary = await tab.json("summary");
  assert.deepEqual(shared(summary), shared(await hosted));
  assert.deepEqual([summary.net.seat, summary.seats.length], [1, 2]);
});

test("keys alone lead to a room, a match with a second browser, a rematch and the replay", async (t) => {
  const lab = await Lab.open(t);
  const host = await lab.tab("");
  await host.choose("Play online");
  await host.choose("Game", "ArrowRight");
  await host.choose("Game", "ArrowRight");
  await host.choose("Open a room");
  const guest = await lab.tab(await host.logged("invite"));

  let summaries;
  for (const row of ["Ready", "Rematch"]) {
    for (const tab of [guest, host]) await tab.choose(row);
    await Promise.all([host, guest].map((tab) => tab.logged("begin")));
    summaries = undefined;
    const ended = Promise.all([host, guest].map((tab) => tab.json("summary"))).then((both) => (summaries = both));
    // Z goes to the next empty square, and X marks it.
    await until("the match to end", async () => {
      for (const tab of [host, guest]) for (const key of "zx") await tab.page.keyboard.press(key);
      return summaries;
    });
    await ended;
    assert.deepEqual(shared(summaries[0]), shared(summaries[1]));
    assert.match(summaries[0].reason, /line|board-full/);
  }
  await host.choose("Replay");
  assert.deepEqual(await host.json("replay"), shared(summaries[0]));
});
