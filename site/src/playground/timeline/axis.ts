import type { Judgement } from "../../engine/judgement.ts";

/** A turn after the game is decided gets this share of an open one's width. */
const settledWidth = 0.12;
/** So many turns after the last open one stay wide, so that the decision is not at the edge. */
const afterglow = 2;

const isOpen = ({ winChance, exact }: Judgement) => !exact && Math.abs(winChance - 0.5) < 0.45;

/** Where each of a line's frames lies across the chart, from 0 to 1. Without judgements they are evenly spaced. */
export function axisOf(frames: number, judgements: readonly Judgement[]): number[] {
  const lastOpen = judgements.length > 0 ? judgements.findLastIndex(isOpen) + afterglow : Infinity;
  const edges = [0];
  for (let index = 1; index < frames; index++)
    edges.push((edges.at(-1) ?? 0) + (index <= lastOpen + 1 ? 1 : settledWidth));
  return edges.map((edge) => edge / (edges.at(-1) || 1));
}

export function indexNearest(axis: readonly number[], share: number): number {
  const gaps = axis.map((place) => Math.abs(place - share));
  return gaps.indexOf(Math.min(...gaps));
}
