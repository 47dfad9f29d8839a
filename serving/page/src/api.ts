/** Where the page's content comes from: a server, or the page itself if it was exported. */
import { byId } from "./dom";
import type { Overview } from "./types";

const stored = document.getElementById("content")?.textContent;
const embedded: { overview: Overview; columns: Record<string, Record<string, string>> } | null = stored
  ? JSON.parse(stored)
  : null;
export const hasServer = !embedded;

let pinned = ""; // rows of one model must not be read as another's
let asking: Promise<void> | null = null;

function askForToken(): Promise<void> {
  asking ??= new Promise((resolve) => {
    const dialog = byId<HTMLDialogElement>("login");
    dialog.onclose = () => {
      sessionStorage.setItem("token", byId<HTMLInputElement>("token").value.replace(/[^!-~ ]/g, ""));
      asking = null;
      resolve();
    };
    dialog.showModal();
  });
  return asking;
}

export async function request(path: string, query: Record<string, string> = {}, body?: BodyInit): Promise<Response> {
  const search = new URLSearchParams(pinned ? { ...query, model: pinned } : query);
  const headers = { authorization: `Bearer ${sessionStorage.getItem("token") ?? "none"}` };
  const reply = await fetch(`v1/${path}?${search}`, { method: body === undefined ? "GET" : "POST", body, headers });
  if (reply.ok) return reply;
  if (reply.status === 401) return askForToken().then(() => request(path, query, body));
  if (reply.status === 409) throw new Error("The server has moved to another model. Reload the page.");
  throw new Error((await reply.json().catch(() => null))?.error?.message ?? `The server answered ${reply.status}.`);
}

export async function loadOverview(): Promise<Overview> {
  const overview: Overview = embedded?.overview ?? (await (await request("atlas")).json());
  pinned = overview.model.hash;
  return overview;
}

export async function loadColumn(map: string, name: string): Promise<Response> {
  const packed = embedded
    ? new Response(Uint8Array.from(atob(embedded.columns[map][name]), (letter) => letter.charCodeAt(0)))
    : await request("atlas/column", { map, name });
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}
