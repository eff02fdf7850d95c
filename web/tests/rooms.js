// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";
import { Lab, until } from "./lab.js";

test("a duplicated tab is a second member, and the two can chat", async (t) => {
  const lab = await Lab.open(t);
  const first = await lab.tab("?name=Aki");
  await first.choose("Play online");
  await first.choose("Open a room");
  await first.logged("invite");

  // Like the browser's Duplicate, this copies the tab's session storage.
  const twin = await first.duplicate();
  assert.match(await first.logged("notice"), /joined/);

  await twin.choose("Chat");
  await twin.goTo("Type a line");
  await twin.page.keyboard.press("Enter");
  await until("the dialog", () => twin.page.$("dialog[open]"));
  await twin.page.type("#text", "<b>you're next</b>\n");
  assert.match(await first.logged("notice"), /: <b>you're next<\/b>$/);
});
