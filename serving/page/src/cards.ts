/** A card for each of the user's crystals. */
import { request } from "./api";
import { crystalView } from "./crystal";
import { byId, facts, figure, link, make, panel, warning } from "./dom";
import { dopingView } from "./doping";
import type { Mark, Marks } from "./marks";
import type { Card, Failure, Result } from "./types";

export class Cards {
  constructor(
    private marks: Marks,
    private visit: (id: string) => void,
  ) {}

  async addFile(file: Blob, name: string): Promise<void> {
    try {
      const cards = await (await request("atlas/cards", { name }, file)).json();
      for (const card of cards) this.add(card, file);
    } catch (error) {
      this.add({ source: name, error: { message: (error as Error).message } });
    }
  }

  /** Without its `file`, a card cannot ask the server for more. */
  add(card: Card | Failure, file?: Blob): void {
    byId("cards").prepend(
      "error" in card ? panel(card.source, () => {}, warning(card.error.message)) : this.build(card, file),
    );
    this.marks.draw();
  }

  private build({ result, places, cell, summary }: Card, file?: Blob): HTMLElement {
    const mark: Mark = { places, label: result.formula };
    this.marks.crystals.add(mark);
    const block: Record<string, string> = result.block === null ? {} : { block: result.block };
    const ask = async (tool: string, query = {}) => (await request(tool, { ...query, ...block }, file)).json();
    const parts = [...describe(result), crystalView(cell), ...this.neighbours(result)];
    if (file || summary) parts.push(explanation(async () => summary ?? (await ask("explain")).summary));
    if (file) {
      const move = (doped: Result, path: number[][]) => {
        Object.assign(mark, { path, label: doped.formula, places: { [this.marks.home]: doped.coords } });
        this.marks.draw();
      };
      parts.push(dopingView(cell, (changes, x) => ask("dope", { changes, x }), move));
    }
    const close = () => this.marks.crystals.delete(mark) && this.marks.draw();
    return panel(result.formula, close, ...parts);
  }

  private neighbours({ neighbours }: Result): HTMLElement[] {
    const items = neighbours.map(({ id, formula, measured_tc, observed }) => {
      const remark = measured_tc
        ? `reported at ${figure(measured_tc)} K`
        : `${id}, ${observed ? "observed" : "only computed"}`;
      return make(
        "li",
        {},
        link(formula, () => this.visit(id)),
        make("span", { className: "quiet" }, ` ${remark}`),
      );
    });
    return items.length ? [make("p", { className: "quiet" }, "Nearest on the map"), make("ul", {}, ...items)] : [];
  }
}

function describe(result: Result): HTMLElement[] {
  const range = (low: number, high: number) => `${low.toFixed(1)} to ${high.toFixed(1)} K`;
  const chance = `${Math.min(99, Math.max(1, Math.round(100 * result.p_superconductor)))}% likely to superconduct`;
  const odds =
    result.p_superconductor < 0.005 ? `Under ${chance}` : result.p_superconductor > 0.995 ? `Over ${chance}` : chance;
  return [
    make("p", { className: "quiet" }, result.source + (result.block === null ? "" : `, block ${result.block}`)),
    make("p", { className: "headline" }, `${odds}; if so, at ${result.tc_if_superconducting.toFixed(1)} K`),
    facts([
      ["90% interval", range(result.tc_if_superconducting_low, result.tc_if_superconducting_high)],
      ["tc, for ranking", `${result.tc.toFixed(1)} K (${range(result.tc_low, result.tc_high)})`],
      ["In domain", result.in_domain ? "yes" : "no"],
      ...Object.entries(result.properties).map(([name, value]): [string, string] => [name, String(value)]),
    ]),
    ...result.notes.map((note) =>
      note.startsWith("Out of") ? warning(note) : make("p", { className: "quiet" }, note),
    ),
  ];
}

function explanation(sentences: () => Promise<string[]>): HTMLElement {
  const details = make("details", {}, make("summary", {}, "Why?"));
  const fill = () =>
    sentences().then(
      (found) => details.append(...found.map((sentence) => make("p", {}, sentence))),
      (error) => details.append(warning(error)),
    );
  details.addEventListener("toggle", fill, { once: true });
  return details;
}
