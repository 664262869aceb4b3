import { sides } from "../game/position.ts";
import { Fold } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";
import { Copyable } from "./Copyable.tsx";
import { choices, choose } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
import { Still } from "./Still.tsx";
import { Setting, WholeGame } from "./settings.tsx";
import { withRowMarks } from "./snippets.ts";
import { shareText } from "./words.ts";

export function LinkTab({ prepared }: { prepared: Prepared }) {
  const { wholeGame, reader } = choices.value;
  return (
    <>
      <Still prepared={prepared} />
      <div class="choices">
        <Copyable form="link" content={wholeGame ? prepared.gameLink : prepared.link} rows={2} primary />
        <WholeGame turns={prepared.turns} />
        <Fold title={shareText.value.asText}>
          {() => (
            <div class="choices">
              <Copyable form="board" content={withRowMarks(prepared.boardText)} rows={4} />
              <Copyable form="protocol" content={prepared.protocol[reader]} />
              <Setting
                label={shareText.value.reader}
                options={sides}
                names={text.value.side}
                value={reader}
                onChange={(reader) => choose({ reader })}
              />
            </div>
          )}
        </Fold>
      </div>
    </>
  );
}
