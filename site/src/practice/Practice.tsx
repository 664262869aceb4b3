import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { inLanguage } from "../address/link.ts";
import { ladder } from "../engine/bridge.ts";
import { SiteHeader } from "../lessons/SiteHeader.tsx";
import { fencedBlock } from "../share/block.ts";
import { Copyable } from "../share/Copyable.tsx";
import { playMessages } from "../text/play.ts";
import { siteMessages } from "../text/site.ts";
import { Fold } from "../ui/controls.tsx";
import { fileOf, lessonNames } from "../ui/course.ts";
import { language, setLanguage } from "../ui/preferences.ts";
import { achieve, achievements } from "../ui/progress.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { attributesOf, lessonOfTheme, type Puzzle, puzzleAfter, puzzleOfDay, puzzles } from "./puzzles.ts";
import { practiceMessages } from "./words.ts";

const addressOf = ({ id }: Puzzle) => `#puzzle=${id}`;
const isSolved = ({ id }: Puzzle) => achievements.value.puzzles.includes(id);

function Current({ puzzle }: { puzzle: Puzzle }) {
  const say = practiceMessages[language.value];
  const [index, theme] = [puzzles.indexOf(puzzle), say.themes[puzzle.theme]];
  const next = puzzleAfter(puzzle, isSolved);
  const attributes = attributesOf(puzzle, language.value);
  return (
    <section class="puzzle">
      <p class="number">
        {say.number(index + 1)}
        {puzzle === puzzleOfDay(new Date()) && ` · ${say.today}`}
        {isSolved(puzzle) && ` · ✓ ${say.isSolved}`}
      </p>
      <h1>{theme.name}</h1>
      <p class="facts">{theme.about}</p>
      <PuzzleBoard
        key={puzzle.id}
        attributes={attributes}
        board={puzzle.board}
        onSolved={() => achieve({ puzzles: [puzzle.id] })}
      />
      <div class="row">
        <a href={`lessons/${fileOf(lessonOfTheme[puzzle.theme], language.value)}`}>{say.lesson}</a>
        {next && (
          <a class={isSolved(puzzle) ? "button primary" : "button"} href={addressOf(next)}>
            {say.next}
          </a>
        )}
      </div>
      <h2 class="unseen">{say.forPost}</h2>
      <Fold title={say.forPost}>
        {() => <Copyable form="block" content={fencedBlock(attributes, puzzle.board)} rows={6} />}
      </Fold>
    </section>
  );
}

function Index({ current }: { current: Puzzle }) {
  const say = practiceMessages[language.value];
  const today = puzzleOfDay(new Date());
  return (
    <section class="card" aria-label={say.all}>
      <h2>{say.all}</h2>
      <p class="row facts">
        {say.solved(puzzles.filter(isSolved).length, puzzles.length)}
        {today && <a href={addressOf(today)}>{say.today}</a>}
      </p>
      <ol class="numbers">
        {puzzles.map((puzzle, index) => (
          <li key={puzzle.id}>
            <a
              href={addressOf(puzzle)}
              title={say.themes[puzzle.theme].name}
              aria-current={puzzle === current}
              data-done={isSolved(puzzle) || undefined}
            >
              {index + 1}
              {isSolved(puzzle) && <span class="unseen"> {say.isSolved}</span>}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Ladder() {
  const [say, { level, botLevel, lessons }] = [practiceMessages[language.value], achievements.value];
  return (
    <section class="card" aria-label={say.ladder}>
      <h2>{say.ladder}</h2>
      <p class="facts">{say.aboutLadder}</p>
      <ol class="numbers rungs">
        {ladder.map((name, index) => (
          <li key={name}>
            <a
              href={inLanguage(`./#play=${name}`, language.value)}
              data-done={index < level || undefined}
              data-next={index === level || undefined}
            >
              {playMessages[language.value].player[name]}
              {index < level && " ✓"}
            </a>
          </li>
        ))}
      </ol>
      {botLevel > 0 && <p class="facts">{say.botLevel(botLevel)}</p>}
      {lessons.length > 0 && <p class="facts">{say.lessons(lessons.length, lessonNames.length)}</p>}
    </section>
  );
}

/** `asked` is the id in the address. Without one, the page opens on the easiest puzzle that was not solved before. */
export function Practice({ asked }: { asked: ReadonlySignal<string | null> }) {
  const other = language.value === "en" ? "ja" : "en";
  const named = useComputed(() => puzzles.find(({ id }) => id === asked.value)).value;
  const first = useMemo(() => puzzles.find((each) => !isSolved(each)) ?? puzzleOfDay(new Date()), []);
  const puzzle = named ?? first;
  return (
    <>
      <SiteHeader language={language.value} root="./">
        <button type="button" class="plain" lang={other} onClick={() => setLanguage(other)}>
          {siteMessages[other].language}
        </button>
      </SiteHeader>
      <main class="practice">
        {asked.value && !named && (
          <p role="alert" class="error">
            {practiceMessages[language.value].unknown}
          </p>
        )}
        {puzzle && <Current puzzle={puzzle} />}
        <div class="lists">
          <Ladder />
          {puzzle && <Index current={puzzle} />}
        </div>
      </main>
    </>
  );
}
