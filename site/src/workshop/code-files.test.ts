import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { keysOf } from "../address/link.ts";
import { workshopEn } from "../text/workshop.en.ts";
import { noCode } from "../work/code.ts";
import { squeeze } from "../work/squeeze.ts";
import { decodeCode, encodeCode, readBotFile } from "./code-files.ts";

const say = workshopEn.opening;
const stored = (name: string) => readFileSync(new URL(`../../../testdata/stored/${name}`, import.meta.url), "utf8");

test("a stored link opens with the texts that it was made from", async () => {
  const { texts } = JSON.parse(stored("works-code-v1.json")).works[0].code;
  const code = await decodeCode(keysOf(stored("code-link-v1.txt")).get("code") ?? "", say);
  expect(code).toEqual({ ...noCode, texts });
  expect(await decodeCode(await encodeCode({ ...code, passed: ["grass"] }), say)).toEqual(code);
});

test("a link that is cut short, too large or too new says so", async () => {
  const letters = await encodeCode({ ...noCode, texts: { bot: "let a = 1;" } });
  for (const damaged of [letters.slice(0, -9), "", "%", await squeeze("{"), await squeeze("null")]) {
    await expect(decodeCode(damaged, say)).rejects.toThrow(say.damaged);
  }
  await expect(decodeCode(await squeeze(" ".repeat(2 << 20)), say)).rejects.toThrow("1 MB");
  await expect(decodeCode(await squeeze('{"version":2}'), say)).rejects.toThrow(say.newer);
});

test("a bot's file reads the same however it was saved, and what is not code is refused", async () => {
  const text = "\uFEFF// 草\r\nreadline();\r\n";
  for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    expect((await readBotFile(new Blob([bytes]), say)).texts.bot).toBe("// 草\nreadline();\n");
  }
  await expect(readBotFile(new Blob(["\x89PNG\0"]), say)).rejects.toThrow(say.notCode);
  await expect(readBotFile(new Blob([" ".repeat(2 << 20)]), say)).rejects.toThrow("1 MB");
});
