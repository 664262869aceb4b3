import { media } from "../ui/media.ts";

/** A phone's layout, upright or sideways. The style sheets have the same condition. */
export const compact = media("(max-width: 820px), (max-height: 520px)");
