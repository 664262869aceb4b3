import type { ComponentChildren } from "preact";
import { Icon } from "../../board/Legend.tsx";
import { PointMark, RecyclerMark, RobotMark } from "../../board/symbols.tsx";
import { scrapSwatch } from "../../layers/scrap.tsx";
import type { DoorMessages } from "../../text/door.en.ts";
import { palette } from "../../ui/preferences.ts";
import { doorText } from "../words.ts";

type Word = keyof DoorMessages["glossary"];

export function Glossary({ words }: { words: readonly Word[] }) {
  const [{ glossary }, colours] = [doorText.value, palette.value];
  const marks: Record<Word, ComponentChildren> = {
    defence: <PointMark kind="defence" hue={colours.blue} palette={colours} />,
    scrap: scrapSwatch(8, colours),
    recycler: <RecyclerMark side="blue" palette={colours} />,
    matter: <RobotMark side="blue" palette={colours} count={1} />,
  };
  return (
    <ul class="glossary">
      {words.map((name) => (
        <li key={name}>
          <Icon>{marks[name]}</Icon>
          <p>
            <dfn>{glossary[name][0]}</dfn> {glossary[name][1]}
          </p>
        </li>
      ))}
    </ul>
  );
}
