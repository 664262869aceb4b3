import { carrier } from "../engine/carried.ts";

/**
 * The folder from which this site is served, whichever page includes it. embed.js lies there, and the rest below.
 * It is empty where there is no site: in the package, and in an HTML file that was not saved from a published one.
 */
export const siteRoot: string =
  carrier()?.dataset.site ??
  import.meta.url.replace(/[?#].*/, "").replace(/(assets\/[^/]*|src\/address\/site\.ts|[^/]*)$/, "");

/** Whether the page is served from this computer, where nobody else can reach it. */
export const isLocal = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
