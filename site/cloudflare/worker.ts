import { headersFor } from "../build/header-rules.ts";
import { serveAnalysis } from "./analyze.ts";
import { serveFigure } from "./figure.ts";
import { type Assets, siteFile } from "./files.ts";
import { Refusal, responseTo } from "./refusal.ts";

const reading = ["GET", "HEAD"];

function routeTo(path: string) {
  if (path === "/analyze") return { methods: ["POST"], handle: serveAnalysis };
  return { methods: reading, handle: path === "/figure.svg" ? serveFigure : siteFile };
}

async function respond(request: Request, path: string, assets: Assets): Promise<Response> {
  const { methods, handle } = routeTo(path);
  const allowed = methods.join(", ");
  if (methods.includes(request.method)) return handle(request, assets);
  if (request.method === "OPTIONS") {
    const headers = { "Access-Control-Allow-Methods": allowed, "Access-Control-Allow-Headers": "*" };
    return new Response(null, { status: 204, headers });
  }
  const refusal = responseTo(new Refusal(405, "badMethod", `${path} takes ${allowed}, not ${request.method}`));
  refusal.headers.set("Allow", allowed);
  return refusal;
}

/** The Cloudflare Worker. docs/deployment.md describes its requests. */
export default {
  async fetch(request: Request, { ASSETS }: { ASSETS: Assets }): Promise<Response> {
    const path = new URL(request.url).pathname;
    const response = await respond(request, path, ASSETS).catch(responseTo);
    // A refusal takes only the headers of the root, so that no cache keeps it as it would a hashed file.
    for (const [name, value] of headersFor(HEADER_RULES, response.status < 400 ? path : "/")) {
      response.headers.set(name, value);
    }
    return response;
  },
};
