import { execFileSync, spawnSync } from "node:child_process";
import { HtmlRenderer, Parser } from "commonmark";

/** Tests through Discount are skipped without it. .ci/run installs it. */
export const hasDiscount = spawnSync("mkd2html", { input: "" }).status === 0;

/** The Markdown engines that posts go through. Hatena may use Discount, whose command is `markdown`. */
export const engines = {
  CommonMark: (text: string): string => new HtmlRenderer().render(new Parser().parse(text)),
  Discount: (text: string): string => execFileSync("markdown", { input: text, encoding: "utf8" }),
};
