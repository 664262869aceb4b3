import { type Size, sameSize, sameXY, type XY } from "../game/position.ts";
import { type Area, inArea } from "../view/area.ts";
import type { Camera } from "./camera.ts";
import { createFingers } from "./fingers.ts";
import { type Box, lead, unit } from "./geometry.ts";
import type { Target } from "./scene.ts";

/** What a press, or a drag from it, does. The board reports tiles and leaves their meaning to its owner. */
export interface Gestures {
  /** Whether a drag from this tile does anything. Where it does not, a finger scrolls the page. */
  grabs(at: XY): boolean;
  begin(at: XY): void;
  /** Called for every tile on the way, however fast the pointer goes. */
  extend(at: XY): void;
  /** `offBoard` says that it was let go beyond the edge, which abandons anything that was being aimed. */
  end(offBoard?: boolean): void;
  cancel(): void;
}

export interface InputOwner {
  readonly size: Size;
  /** The part of the drawing that the element shows. */
  readonly frame: Box;
  /** The tiles that can be pointed at. */
  readonly area: Area;
  readonly gestures: Gestures;
  readonly camera?: Camera;
  outlined(): XY | null;
  point(target: Target | null): void;
}

/** The board as it lay when a pointer went down on it. */
interface Press {
  readonly size: Size;
  placeOf(event: PointerEvent): XY;
}

/** The tiles after `from` on a straight line to `to`, each beside the last so that a wall has no diagonal gaps. */
export function tilesBetween(from: XY, to: XY): XY[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [wide, high] = [Math.abs(dx), Math.abs(dy)];
  const tiles: XY[] = [];
  for (let across = 0, down = 0; across < wide || down < high; ) {
    if ((2 * across + 1) * high <= (2 * down + 1) * wide) across++;
    else down++;
    tiles.push([from[0] + across * Math.sign(dx), from[1] + down * Math.sign(dy)]);
  }
  return tiles;
}

const clamp = ({ from, to }: Area, [x, y]: XY): XY => [
  Math.max(from[0], Math.min(to[0], x)),
  Math.max(from[1], Math.min(to[1], y)),
];

const keySteps: Record<string, XY> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Turns mouse, touch and keys on an element that a Drawing fills into gestures. Returns a function that stops it. */
export function listen(element: HTMLElement, owner: () => InputOwner): () => void {
  let cursor: XY = [0, 0];
  /** The pointer, or the keyboard, that is making a gesture. */
  let holder: number | "keys" | null = null;
  let press: Press | null = null;
  let grabbed = false;
  let dragged = false;
  /** Whoever began a gesture hears the rest of it, even if the board is given others meanwhile. */
  let begun = owner().gestures;

  const fingers = createFingers();

  /** A place in the window, in the drawing's units. Only an event's offset undoes every CSS transform of a parent. */
  function placeOf([clientX, clientY]: XY): XY {
    const probe = new PointerEvent("probe", { clientX, clientY });
    let offset: XY = [0, 0];
    element.addEventListener("probe", () => (offset = [probe.offsetX, probe.offsetY]), { once: true });
    element.dispatchEvent(probe);
    const { x, y, width } = owner().frame;
    const scale = width / element.offsetWidth;
    return [x + offset[0] * scale, y + offset[1] * scale];
  }

  /** Maps the page to the drawing as it lies now, so that a board which moves under a press does not seem dragged over. */
  function pressOf({ clientX, clientY, pageX, pageY }: PointerEvent): Press {
    const apartPx = 100;
    const here = placeOf([clientX, clientY]);
    const [right, below] = [placeOf([clientX + apartPx, clientY]), placeOf([clientX, clientY + apartPx])];
    function placeOfLater(event: PointerEvent): XY {
      const [across, down] = [(event.pageX - pageX) / apartPx, (event.pageY - pageY) / apartPx];
      const along = (i: 0 | 1) => here[i] + across * (right[i] - here[i]) + down * (below[i] - here[i]);
      return [along(0), along(1)];
    }
    return { size: owner().size, placeOf: placeOfLater };
  }

  function tileUnder(event: PointerEvent): XY {
    const [x, y] = holder === event.pointerId && press ? press.placeOf(event) : placeOf([event.clientX, event.clientY]);
    const { frame, camera, area } = owner();
    // A zoomed board ends where its window does, and its rulers cover tiles.
    const [left, top] = camera ? [frame.x + lead, frame.y + lead] : [frame.x, frame.y];
    const seen = x >= left && x < frame.x + frame.width && y >= top && y < frame.y + frame.height;
    const at: XY = [Math.floor(x / unit), Math.floor(y / unit)];
    if (seen || !inArea(area, at)) return at;
    return holder === null ? [-1, -1] : cursor;
  }

  function begin(by: number | "keys", at: XY): void {
    holder = by;
    begun = owner().gestures;
    grabbed = begun.grabs(at);
    dragged = false;
    cursor = at;
    begun.begin(at);
  }

  function moveTo(at: XY): void {
    const { area, point } = owner();
    if (holder !== null) {
      dragged = true;
      for (const tile of tilesBetween(cursor, at)) if (inArea(area, tile)) begun.extend(tile);
    }
    cursor = at;
    point(inArea(area, at) ? { tile: at } : null);
  }

  function finish(how: "end" | "cancel"): void {
    if (holder === null) return;
    holder = null;
    grabbed = false;
    if (how === "end") begun.end(!inArea(owner().area, cursor));
    else begun.cancel();
  }

  function hover(event: PointerEvent): void {
    const at = tileUnder(event);
    const { area, gestures, point } = owner();
    const route = event.target instanceof Element && event.target.closest("[data-route]")?.getAttribute("data-route");
    const inside = inArea(area, at);
    element.toggleAttribute("data-grabs", inside && gestures.grabs(at));
    point(route ? { route: Number(route) } : inside ? { tile: at } : null);
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && holder !== null) {
      finish("cancel");
      event.stopPropagation();
    }
    if (typeof holder === "number") return;
    const step = keySteps[event.key];
    const outlined = owner().outlined();
    const from = clamp(owner().area, holder === null ? (outlined ?? cursor) : cursor);
    if (step) {
      if (event.shiftKey && holder === null) begin("keys", from);
      moveTo(clamp(owner().area, [from[0] + step[0], from[1] + step[1]]));
    } else if (event.key === "Enter" || event.key === " ") {
      // With no tile outlined, the first press only shows which it would act on.
      if (holder === null && outlined) begin("keys", from);
      finish("end");
      moveTo(from);
    } else return;
    event.preventDefault();
  }

  const stopper = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void) =>
    element.addEventListener(type, handle, { signal: stopper.signal, passive: false });

  // A pinch may have one finger beside the board.
  const anywhere = (type: "pointerdown" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    document.addEventListener(type, (event) => event.pointerType === "touch" && handle(event), {
      signal: stopper.signal,
      capture: true,
      passive: true,
    });
  anywhere("pointerdown", (event) => fingers.land(event) && finish("cancel"));
  anywhere("pointerup", fingers.lift);
  anywhere("pointercancel", fingers.lift);

  on("pointerdown", (event) => {
    if (event.pointerType === "touch" && fingers.areSteering()) return;
    const at = tileUnder(event);
    if (event.button !== 0 || holder !== null || !inArea(owner().area, at)) return;
    press = pressOf(event);
    // A number still being typed is taken when its box loses the focus, which would be too late for this press.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    // A press is about the tile, even under a route.
    owner().point({ tile: at });
    element.setPointerCapture(event.pointerId);
    begin(event.pointerId, at);
  });
  on("pointermove", (event) => {
    const { camera, size } = owner();
    const steered = fingers.move(event, camera !== undefined && !grabbed);
    if (steered) {
      finish("cancel");
      camera?.move(size, placeOf(steered.about), steered.factor, steered.by);
    } else if (holder === null) hover(event);
    else if (holder === event.pointerId && press && sameSize(press.size, size)) {
      // On a board that its own press has resized, the pointer is no longer where the user sees it.
      const at = tileUnder(event);
      if (!sameXY(cursor, at)) moveTo(at);
    }
  });
  for (const [type, how] of [
    ["pointerup", "end"],
    ["pointercancel", "cancel"],
  ] as const) {
    on(type, (event) => {
      if (holder !== event.pointerId) return;
      finish(how);
      // The tile on which a drag ends was not pointed at to be explained.
      if (dragged) owner().point(null);
    });
  }
  // A lifted finger leaves too, but what it touched should stay explained.
  on("pointerleave", (event) => event.pointerType !== "touch" && owner().point(null));
  // This follows pointerdown. A later touchmove would be lost with the piece that it began on, once that is redrawn.
  on("touchstart", (event) => grabbed && event.cancelable && event.preventDefault());
  on("keydown", keyDown);
  on("keyup", (event) => event.key === "Shift" && holder === "keys" && finish("end"));
  on(
    "focus",
    () =>
      holder === null && element.matches(":focus-visible") && moveTo(clamp(owner().area, owner().outlined() ?? cursor)),
  );
  on("blur", () => {
    if (holder === "keys") finish("end");
    owner().point(null);
  });
  return () => stopper.abort();
}
