import type { Route } from "../engine/analysis.ts";
import { sameXY, type XY } from "../game/position.ts";

// Routes have letters, as the board has numbers enough. They go in the core's order, which changes with each route
// that is given by hand. So a view can say which route had which letter, and each robot then keeps its own.

/** Enough of a route to know it again. */
export interface RouteEnds {
  readonly from: XY;
  readonly start: number;
  readonly to: XY;
}

/** The route that has each letter, from A on. A letter whose route has gone is null. */
export type Letters = readonly (RouteEnds | null)[];

export const routeLooks = ["race", "spawn", "late", "rest"] as const;
export type RouteLook = (typeof routeLooks)[number];

export function lookOf({ role, start }: Route): RouteLook {
  return role === "late" || role === "rest" ? role : start > 0 ? "spawn" : "race";
}

/** Some routes, each by its letter, by the tile that it starts from, or by its look. */
export type RouteChoice = readonly (string | XY)[];

/** A to Z, then AA and so on. */
export function letterAt(place: number): string {
  return (place >= 26 ? letterAt(Math.floor(place / 26) - 1) : "") + String.fromCharCode(65 + (place % 26));
}

const endsOf = ({ path, start }: Route): RouteEnds => ({ from: path[0] ?? [0, 0], start, to: path.at(-1) ?? [0, 0] });

const sameStart = (a: RouteEnds, b: RouteEnds) => sameXY(a.from, b.from) && a.start === b.start;
const sameEnds = (a: RouteEnds, b: RouteEnds) => sameStart(a, b) && sameXY(a.to, b.to);

/** Each route's place in the alphabet. A new route takes the first that is free. */
export function placesOf(routes: readonly Route[], letters: Letters): number[] {
  const places: (number | undefined)[] = routes.map(() => undefined);
  const taken = new Set<number>();
  for (const matches of [sameEnds, sameStart]) {
    routes.forEach((route, index) => {
      if (places[index] !== undefined) return;
      const place = letters.findIndex((known, i) => known && !taken.has(i) && matches(known, endsOf(route)));
      if (place < 0) return;
      places[index] = place;
      taken.add(place);
    });
  }
  let free = 0;
  return places.map((place) => {
    while (taken.has(free)) free++;
    return place ?? free++;
  });
}

export const routeNames = (routes: readonly Route[], letters: Letters): string[] =>
  placesOf(routes, letters).map(letterAt);

/** The letters as they are dealt now, to be kept through the next change. */
export function lettersOf(routes: readonly Route[], letters: Letters): Letters {
  const places = placesOf(routes, letters);
  return Array.from({ length: Math.max(-1, ...places) + 1 }, (_, place) => {
    const route = routes[places.indexOf(place)];
    return route ? endsOf(route) : null;
  });
}

export const isChosen = (choice: RouteChoice, route: Route, name: string | undefined): boolean =>
  choice.some((item) =>
    typeof item === "string" ? item === name || item === lookOf(route) : sameXY(item, route.path[0] ?? null),
  );
