import { h } from "preact";
import "../embed/element.tsx";
import type { Written } from "../share/snippets.ts";
import { language } from "../ui/preferences.ts";

interface Props {
  attributes: Written;
  /** Board text, unless the attributes have a `state`. */
  board?: string;
  onSolved?(): void;
}

/** A live figure with a goal. Give it a key, so that each puzzle begins afresh. */
export const PuzzleBoard = ({ attributes, board, onSolved }: Props) =>
  h("scrapline-board", { ...attributes, lang: language.value, "onscrapline-solved": onSolved }, board);
