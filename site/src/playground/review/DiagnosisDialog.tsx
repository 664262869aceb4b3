import type { Task } from "../../engine/ask.ts";
import type { Diagnosis, LostGame } from "../../engine/bridge.ts";
import { wordProblem } from "../../text/messages.ts";
import { Dialog, Failure } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { studyText } from "../words.ts";
import type { Diagnosed } from "./diagnosing.ts";

interface Props {
  diagnosing: Task<readonly File[], Diagnosed>;
  onOpen(example: LostGame): void;
  onClose(): void;
}

function PlayersLosses({ player, onOpen }: Pick<Props, "onOpen"> & { player: Diagnosis }) {
  const [say, { name, won, drawn, lost, losses, contact }] = [studyText.value.diagnosis, player];
  const [land = "", foesLand = "", matter = "", foesMatter = ""] = contact
    ? [...contact.land, ...contact.matter].map((mean) => mean.toFixed(0))
    : [];
  return (
    <section>
      <h3>
        <bdi>{name}</bdi> <span class="facts">{say.tally(won, drawn, lost)}</span>
      </h3>
      <ul>
        {losses.map(({ cause, games, example }) => (
          <li key={cause} class="row">
            <b>{say.losses(games, text.value.judge.causes[cause])}</b>
            <button type="button" class="small" onClick={() => onOpen(example)}>
              {say.example(example.file, example.turn)}
            </button>
          </li>
        ))}
      </ul>
      {contact && <p class="facts">{say.contact(land, foesLand, matter, foesMatter)}</p>}
    </section>
  );
}

/** Each player's losses by cause, of several games that were dropped together. */
export function DiagnosisDialog({ diagnosing, onOpen, onClose }: Props) {
  const say = studyText.value.diagnosis;
  const [count, { players = [], unread = [] } = {}] = [
    diagnosing.question.value?.length ?? 0,
    diagnosing.answer.value ?? undefined,
  ];
  const progress = diagnosing.progress.value;
  return (
    <Dialog title={say.title(count)} onClose={onClose}>
      <div class="diagnosis">
        {diagnosing.busy.value && (
          <div class="row">
            <label class="grow facts">
              <small>{say.reviewing(Math.min(count, Math.floor(progress * count) + 1), count)}</small>
              <progress value={progress} />
            </label>
            <button type="button" class="small" onClick={diagnosing.stop}>
              {studyText.value.review.stop}
            </button>
          </div>
        )}
        {players.map((player) => (
          <PlayersLosses key={player.name} {...{ player, onOpen }} />
        ))}
        {unread.map(({ file, problem }) => (
          <p key={file} class="error">
            <bdi>{file}</bdi>: {problem ? wordProblem(problem, text.value) : say.notAGame}
          </p>
        ))}
        <Failure fault={diagnosing.fault.value} />
      </div>
    </Dialog>
  );
}
