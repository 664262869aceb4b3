import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { inLanguage } from "../address/link.ts";
import { siteRoot } from "../address/site.ts";
import type { Core } from "../engine/core.ts";
import type { Language } from "../text/messages.ts";
import { AwaitedLink } from "../ui/AwaitedLink.tsx";
import { useTask } from "../ui/use-task.ts";
import { gameLinkOf } from "../work/link.ts";
import type { Work } from "../work/work.ts";
import { FigureView } from "./FigureView.tsx";
import type { RunningFigure } from "./run.ts";
import { lessonMessages } from "./words.ts";

interface Props {
  core: Core;
  running: RunningFigure;
  language: Language;
}

function PlaygroundLink({ core, running, language }: Props) {
  const link = useTask((work: Work) => gameLinkOf(core, work, siteRoot));
  useLayoutEffect(() => running.shown.subscribe((work) => void link.ask(work)), []);
  const busy = useComputed(() => running.busy.value || link.question.value !== running.shown.value || link.busy.value);
  return (
    <AwaitedLink link={{ answer: link.answer, busy }} to={(address) => inLanguage(address || siteRoot, language)}>
      {lessonMessages[language].figure.open}
    </AwaitedLink>
  );
}

export const LiveFigure = (props: Props) => (
  <FigureView running={props.running} language={props.language}>
    <PlaygroundLink {...props} />
  </FigureView>
);
