import { execFileSync } from "node:child_process";
import { HtmlRenderer, Parser } from "commonmark";

/** The Markdown engines that posts go through. Hatena may use Discount, whose command is `markdown`. */
export const engines = {
  CommonMark: (text: string): string => new HtmlRenderer().render(new Parser().parse(text)),
  Discount: (text: string): string => execFileSync("markdown", { input: text, encoding: "utf8" }),
};
