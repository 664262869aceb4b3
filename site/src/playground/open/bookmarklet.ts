import type { DoorMessages } from "../../text/door.en.ts";

type Failures = DoorMessages["contest"]["failures"];

/** Runs on the contest site, from its source text, so it uses nothing from outside itself. */
async function bringReplay(site: string, say: Failures): Promise<void> {
  const id = location.pathname.match(/\/(?:share-)?replay\/(\d+)/)?.[1];
  if (!id) return alert(say.noReplay);
  const user = (window as { session?: { codinGamer?: { userId?: number } } }).session?.codinGamer?.userId;
  const ask = async (as: number | null) => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: `[${id},${as}]` };
    const response = await fetch("/services/gameResult/findByGameId", request);
    return { ok: response.ok, text: await response.text() };
  };
  try {
    let answer = await ask(null);
    const isPrivate = () => !answer.ok && answer.text.includes("UNAUTHORIZED");
    if (isPrivate() && user) answer = await ask(user);
    if (isPrivate()) return alert(user ? say.notYours : say.signIn);
    if (!answer.ok || !answer.text.includes('"frames"')) return alert(say.noGame);
    const zipped = new Response(new Blob([answer.text]).stream().pipeThrough(new CompressionStream("gzip")));
    const letters = Array.from(new Uint8Array(await zipped.arrayBuffer()), (byte) => String.fromCharCode(byte));
    location.href = `${site}#replay=${btoa(letters.join(""))}`;
  } catch {
    alert(say.unreachable);
  }
}

/** The replay travels in the address's fragment, which no server sees. */
export const bookmarkletOf = (site: string, say: Failures): string =>
  `javascript:${encodeURIComponent(`void(${bringReplay})(${JSON.stringify(site)},${JSON.stringify(say)})`)}`;

/** The file that the bookmarklet has put in an address, if it has. Damaged letters give a damaged file. */
export function replayIn(address: string): Blob | null {
  const letters = address.match(/#replay=([A-Za-z0-9+/]*)/)?.[1];
  if (letters === undefined) return null;
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return new Blob([Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0))]);
}
