import { Fault } from "../engine/fault.ts";
import type { WorkshopMessages } from "../text/workshop.en.ts";
import { type Code, noCode, unpackCode } from "../work/code.ts";
import { encodingOf } from "../work/read.ts";
import { squeeze, unsqueeze } from "../work/squeeze.ts";

// Code that travels: in a link, or as a bot's file. Each reader rejects with a Fault that is already worded.

/** Ten times what the contest takes. */
const mostMegabytes = 1;

const refusal = (message: string) => new Fault({ code: "code", message });

/** The value of a link's `code`. What was set aside, and which exercises have passed, stay at home. */
export const encodeCode = ({ texts, playsContestBot }: Code): Promise<string> =>
  squeeze(JSON.stringify({ version: 1, texts, playsContestBot }));

export async function decodeCode(letters: string, say: WorkshopMessages["opening"]): Promise<Code> {
  const damaged = () => Promise.reject(refusal(say.damaged));
  const json = await unsqueeze(letters, mostMegabytes << 20).catch(damaged);
  if (json === null) throw refusal(say.tooLarge(mostMegabytes));
  const { version, texts, playsContestBot } = await new Response(json).json().then(Object, damaged);
  if (version > 1) throw refusal(say.newer);
  return unpackCode({ texts, playsContestBot }) ?? damaged();
}

export async function readBotFile(file: Blob, say: WorkshopMessages["opening"]): Promise<Code> {
  if (file.size > mostMegabytes << 20) throw refusal(say.tooLarge(mostMegabytes));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const bot = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
  if (!bot.trim() || bot.includes("\0")) throw refusal(say.notCode);
  return { ...noCode, texts: { bot }, playsContestBot: true };
}
