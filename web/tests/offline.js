// @ts-check
// The page as an app. Service workers need a secure context, which localhost is.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { Lab, SITE, until } from "./lab.js";
import { Player } from "./player.js";

test("the page can be installed, has a card for previews, and plays with no network", async (t) => {
  const server = spawn(process.env.TAISEN_BINARY ?? "taisen", ["serve"], { stdio: "ignore" });
  t.after(() => server.kill());
  const lab = await Lab.open(t, async () => "");
  const card = (await (await fetch(SITE)).text()).match(/og:image" content="([^"]*)"/)?.[1] ?? "";
  assert.equal((await fetch(card)).headers.get("content-type"), "image/png");

  const player = await Player.at(await lab.tab("http://localhost:3536/"));
  const { page } = player;
  await until("the service worker", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  const session = await page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);

  await session.send("Network.clearBrowserCache");
  server.kill();
  await once(server, "close");
  await page.reload();
  await player.press("Tic-tac-toe", "Start");
  await player.isAt("Screen(Match)");
});
