// The texts that authors paste into posts. testdata/stored/ keeps a sample of each, which every release must open.

/** An element's attributes, by name. */
export type Written = Readonly<Record<string, string>>;

/** The heights that a figure takes in a wide column and in a narrow one. */
export interface Room {
  readonly wide: number;
  readonly narrow: number;
}

export const columns: Room = { wide: 720, narrow: 400 };

export interface Live {
  /** The folder from which the site is served. */
  readonly site: string;
  readonly link: string;
  /** The attributes that a link has no keys for. */
  readonly options: Written;
  readonly room: Room;
}

/** What is left where the script cannot run: a picture if there is one, and otherwise its text. */
interface Fallback {
  readonly link: string;
  readonly picture: string;
  readonly text: string;
}

const entities: Written = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
export const html = (text: string) => text.replace(/[&"<>]/g, (sign) => entities[sign] ?? sign);

export const tag = (name: string, attributes: Written) =>
  `<${[name, ...Object.entries(attributes).map(([key, value]) => `${key}="${html(value)}"`)].join(" ")}>`;

export const stateOf = (link: string): string => link.slice(link.indexOf("#"));

/** Keeps the figure's room from the first paint, before any script has run. */
const styleOf = ({ wide, narrow }: Room) =>
  `display:block;width:100%;max-width:${columns.wide}px;aspect-ratio:${columns.wide}/${wide};min-height:${narrow}px`;

/** Discount takes a tag with a hyphen for text, but every Markdown leaves alone what is in a div. */
export function scriptSnippet({ site, link, options, room }: Live, fallback: Fallback): string {
  const { link: href, picture: src, text } = fallback;
  const inside = src
    ? tag("a", { href }) +
      tag("img", { src, alt: text, style: "display:block;width:100%;height:100%;object-fit:contain" })
    : tag("a", { href, "data-fallback": "" }) + html(text);
  return [
    "<div>",
    `${tag("script", { type: "module", src: `${site}embed.js` })}</script>`,
    tag("scrapline-board", { state: stateOf(link), ...options, style: styleOf(room) }),
    `${inside}</a>`,
    "</scrapline-board>",
    "</div>",
  ].join("\n");
}

export function iframeSnippet({ site, link, options, room }: Live, title: string): string {
  const src = `${site}embed.html${stateOf(link)}&${new URLSearchParams(options)}`;
  const size = { width: String(columns.wide), height: String(room.wide) };
  return `${tag("iframe", { src, title, ...size, loading: "lazy", style: `${styleOf(room)};height:auto;border:0` })}</iframe>`;
}

const destination = (address: string) =>
  address.replace(/[\s()<>\\]/g, (sign) => ({ "(": "%28", ")": "%29" })[sign] ?? encodeURIComponent(sign));

export function markdownSnippet({ link, picture, text }: Fallback): string {
  return `[![${text.replace(/[[\]\\]/g, "\\$&")}](${destination(picture)})](${destination(link)})`;
}

/** Board text that still has its rows once an HTML minifier has joined its lines. */
export const withRowMarks = (boardText: string): string => boardText.replace(/\n(?=.)/g, " /\n");

const hatenaEndings: Written = { j: "jpg", p: "png", g: "gif" };

/** Hatena writes a picture as its owner, the time of its upload and its type's initial, and keeps it by those. */
function hatenaAddressIn(pasted: string): string | undefined {
  const [, owner = "", time = "", type = ""] = pasted.match(/\bf:id:([\w-]+):(\d{14})([jpg])\b/) ?? [];
  const path = `${owner[0]}/${owner}/${time.slice(0, 8)}/${time}.${hatenaEndings[type]}`;
  return owner ? `https://cdn-ak.f.st-hatena.com/images/fotolife/${path}` : undefined;
}

/** The address in whatever a blog gives for an uploaded picture: itself, Markdown, an img tag or Hatena's notation. */
export function addressIn(pasted: string): string {
  const source = pasted.match(/\ssrc=(["'])(.*?)\1/)?.[2]?.replaceAll("&amp;", "&");
  return (
    source ?? pasted.match(/!\[.*?\]\(\s*((?:[^\s()]|\([^\s()]*\))+)/)?.[1] ?? hatenaAddressIn(pasted) ?? pasted.trim()
  );
}
