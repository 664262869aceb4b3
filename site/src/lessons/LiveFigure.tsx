import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../board/scene.ts";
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
import { playgroundView } from "./playground-view.ts";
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

function PlaygroundLink({ core, session, language }: Props) {
  const link = useTask((scene: Scene) => positionLink(core, scene.position, playgroundView(scene), siteRoot));
  const panel = pictureOf(session, language).panels.at(-1);
  const scene = panel && sceneIn({ ...panel, shows: panel.opens ?? panel.shows });
  useLayoutEffect(
    () => void link.ask(scene ?? null),
    [scene?.position, JSON.stringify(scene && playgroundView(scene))],
  );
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
