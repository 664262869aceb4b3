import { ladder } from "../engine/bridge.ts";
import type { Level } from "../engine/play.ts";
import { frameAt } from "../game/game.ts";
import { other } from "../game/position.ts";
import { type MatchGame, matchLength, matchResultOf } from "../mybot/match.ts";
import { myBotMessages, wordTrouble } from "../mybot/words.ts";
import { playMessages } from "../text/play.ts";
import { Failure, Select } from "../ui/controls.tsx";
import { language } from "../ui/preferences.ts";
import type { CodeWork } from "./code-work.ts";
import { levelAfter, opponents, rungWon } from "./ladder.ts";
import type { Match } from "./match-state.ts";
import { PlayLinks } from "./PlayLinks.tsx";
import type { Runner } from "./runner.ts";
import { workshopWords } from "./words.ts";

const results = ["lost", "drawn", "won"] as const;

const nameOf = (level: Level) => playMessages[language.value].player[level] ?? level;

function GameButton({ game, onReview }: { game: MatchGame; onReview(): void }) {
  const say = workshopWords.value.match;
  const { side, seed, trouble } = game;
  const [result, scores] = [matchResultOf(game) ?? "lost", frameAt(game.frames, Infinity).outcome?.scores];
  return (
    <li data-result={result}>
      <button type="button" onClick={onReview}>
        <b>
          {say.result[result]} {scores && !trouble ? say.score(scores[side], scores[other(side)]) : say.forfeit}
        </b>{" "}
        <span class="facts">{say.game(seed, side)}</span>
      </button>
    </li>
  );
}

function Forfeit({ game: { trouble, log = [], seed, side } }: { game: MatchGame }) {
  if (!trouble) return null;
  const failed = myBotMessages[language.value].onTurn(trouble.turn ?? 1, wordTrouble(trouble, language.value));
  return (
    <div>
      <p class="error">{`${failed} (${workshopWords.value.match.game(seed, side)})`}</p>
      {log.length > 0 && <pre>{log.slice(-5).join("\n").slice(-500)}</pre>}
    </div>
  );
}

export function MatchPanel({ work, runner, match }: { work: CodeWork; runner: Runner; match: Match }) {
  const say = workshopWords.value.match;
  const { task, level } = match;
  const [asked, games, playing] = [task.question.value, task.answer.value ?? [], match.playing.value];
  const file = runner.file.value;
  const [lost = [], drawn = [], won = []] = results.map((result) =>
    games.filter((game) => matchResultOf(game) === result),
  );
  const forfeited = games.find(({ trouble }) => trouble);
  const canPlay = work.mayRun.value && file.source.trim() !== "";
  const beaten = asked ? rungWon(asked.level, games) : 0;
  const next = beaten > 0 && beaten < ladder.length && levelAfter(beaten);
  function start(against: Level): void {
    level.value = against;
    void task.ask({ file, source: file.source, level: against });
  }
  return (
    <div class="card match">
      <div class="buttons">
        <Select
          label={say.opponent}
          options={opponents}
          value={level.value}
          onChange={(chosen) => (level.value = chosen)}
          show={nameOf}
        />
        <button
          type="button"
          class="primary"
          disabled={!canPlay && !task.busy.value}
          onClick={() => (task.busy.peek() ? task.stop() : start(level.peek()))}
        >
          {task.busy.value ? say.stop : say.start(matchLength)}
        </button>
        {canPlay && <PlayLinks {...{ work, match }} />}
      </div>
      {task.busy.value && (
        <div class="row">
          <progress class="grow" aria-label={say.progress} value={games.length} max={matchLength} />
          <span class="facts">{say.playing(games.length + 1, matchLength, playing?.frames.length ?? 1)}</span>
        </div>
      )}
      <Failure fault={task.fault.value} />
      {asked && games.length > 0 && (
        <>
          <p role="status">
            <b>{say.tally(nameOf(asked.level), won.length, drawn.length, lost.length)}</b>{" "}
            {asked.source !== file.source && say.earlier}
          </p>
          {beaten > 0 && (
            <p class="row">
              {say.beaten(beaten, ladder.length)}
              {next && canPlay && (
                <button type="button" onClick={() => start(next)}>
                  {say.next(nameOf(next))}
                </button>
              )}
            </p>
          )}
          {forfeited && <Forfeit game={forfeited} />}
          <p class="facts">{say.review}</p>
          <ul class="games">
            {[...lost, ...drawn, ...won].map((game) => (
              <GameButton key={`${game.seed} ${game.side}`} game={game} onReview={() => match.review(game)} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
