import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../board/scene.ts";
import { stepNames, type View } from "../board/view.ts";
import "../embed/element.tsx";
import { inLanguage, positionLink } from "../address/link.ts";
import { siteRoot } from "../address/site.ts";
import type { ScraplineBoard } from "../embed/element.tsx";
import type { Driver } from "../embed/Figure.tsx";
import type { Core } from "../engine/core.ts";
import type { Language } from "../text/messages.ts";
import { AwaitedLink } from "../ui/AwaitedLink.tsx";
import { useTask } from "../ui/use-task.ts";
import { FigureView, pictureOf, sceneIn } from "./FigureView.tsx";
import type { Session } from "./session.ts";
import { lessonMessages } from "./words.ts";

function LiveBoard(driver: Driver) {
  const element = useRef<ScraplineBoard>(null);
  useLayoutEffect(() => {
    if (element.current) element.current.driver = driver;
  });
  return h("scrapline-board", { ref: element });
}

interface Props {
  core: Core;
  session: Session;
  language: Language;
}

/** A scene's view, with the steps and the target that its analysis was made with. */
function viewOf({ view, findings }: Scene): View {
  if (!findings) return { ...view, hidden: [] };
  const { solver, noChains, noSpawns, noLate, to = null } = findings.settings;
  const off = { chains: noChains, spawns: noSpawns, late: noLate };
  return { ...view, hidden: [], selected: to, steps: stepNames.filter((step) => solver !== "nearest" && !off[step]) };
}

function PlaygroundLink({ core, session, language }: Props) {
  const link = useTask((scene: Scene) => positionLink(core, scene.position, viewOf(scene), siteRoot));
  const panel = pictureOf(session, language).panels.at(-1);
  const scene = panel && sceneIn(panel);
  useLayoutEffect(() => void link.ask(scene ?? null), [scene?.position, JSON.stringify(scene && viewOf(scene))]);
  return (
    <AwaitedLink link={link} to={(address) => inLanguage(address || siteRoot, language)}>
      {lessonMessages[language].figure.open}
    </AwaitedLink>
  );
}

export const LiveFigure = (props: Props) => (
  <FigureView session={props.session} language={props.language} Board={LiveBoard}>
    <PlaygroundLink {...props} />
  </FigureView>
);
