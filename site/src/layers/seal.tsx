import { onTile, square } from "../board/geometry.ts";
import { entryIf, swatch } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { RecyclerMark } from "../board/symbols.tsx";
import type { Seal } from "../engine/bridge.ts";
import { other, type Side, type XY } from "../game/position.ts";
import { some } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";

const [nameEn, nameJa] = [boardMessages.en.side, boardMessages.ja.side];

const en = {
  name: "Can I seal it?",
  legend: { ceded: "Left outside the wall" },
  cannot: (of: Side) => `No builds close the board for ${nameEn[of]} now.`,
  sealed: "The board is sealed already.",
  by: (builds: number, price: number) => `${some(builds, "recycler")} would seal it, for ${price} matter.`,
  short: (of: Side, matter: number) => `${nameEn[of]} has only ${matter}.`,
  count: (of: Side, own: number, foe: number) =>
    `${nameEn[of]} ends with at least ${own}, and ${nameEn[other(of)]} with at most ${foe}.`,
};
const ja: typeof en = {
  name: "盤面を閉じられる？",
  legend: { ceded: "壁の外に残るマス" },
  cannot: (of) => `今は${nameJa[of]}が盤面を閉じる建て方はありません。`,
  sealed: "盤面はすでに閉じています。",
  by: (builds, price) => `リサイクラー${builds}基、${price}マターで閉じられます。`,
  short: (of, matter) => `${nameJa[of]}のマターは${matter}しかありません。`,
  count: (of, own, foe) => `${nameJa[of]}は最低${own}マス、${nameJa[other(of)]}は最大${foe}マスになります。`,
};
const words = { en, ja };

interface Shown {
  readonly seal: Seal | null;
  readonly side: Side;
  readonly matter: number;
}

const sealQuestion: Question<Side, Shown> = {
  asked: ({ view }) => view.side,
  answer: async (core, { position }, side) => ({
    ...(await core.call("seal", { side }, position)),
    ...{ side, matter: position.matter[side] },
  }),
  long: true,
};

function summaryOf({ seal, side, matter }: Shown, language: Language): string {
  const say = words[language];
  if (!seal) return say.cannot(side);
  const how = seal.builds.length > 0 ? say.by(seal.builds.length, seal.price) : say.sealed;
  const sentences = [how, seal.price > matter && say.short(side, matter), say.count(side, seal.own, seal.foe)];
  return sentences.filter(Boolean).join(boardMessages[language].explain.gap);
}

const Ceded = ({ tiles, side, palette }: Painted<{ tiles: readonly XY[]; side: Side }>) => (
  <path
    d={tiles.map((at) => square(at, 3)).join("")}
    fill="none"
    stroke={palette[other(side)].solid}
    stroke-width="2"
    stroke-dasharray="4 3"
  />
);

/** The cheapest builds that close the board for the side in view. */
export const sealLayer: Layer<Shown> = {
  name: "seal",
  words,
  control: {
    key: "layers",
    panel: "judgement",
    note(scene, language) {
      const shown = answerTo(sealQuestion, scene);
      return shown !== null && summaryOf(shown, language);
    },
  },
  asks: sealQuestion,
  shows: (scene) => answerTo(sealQuestion, scene),
  draws: {
    advice: ({ seal, side, palette }) =>
      seal && (
        <g pointer-events="none">
          <Ceded tiles={seal.ceded} {...{ side, palette }} />
          {seal.builds.map((at) => (
            <g key={at.join()} transform={onTile(at)} data-seal={at.join()}>
              <RecyclerMark {...{ side, palette }} planned />
            </g>
          ))}
        </g>
      ),
  },
  leads: true,
  legend: ({ palette, ...shown }, language) => [
    [<RecyclerMark key="build" side={shown.side} palette={palette} planned />, summaryOf(shown, language)],
    ...entryIf(
      shown.seal?.ceded.length,
      swatch(<Ceded tiles={[[0, 0]]} side={shown.side} palette={palette} />),
      words[language].legend.ceded,
    ),
  ],
  says: (shown, language) => ({ title: words[language].name, facts: summaryOf(shown, language) }),
};
