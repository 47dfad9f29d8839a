/** The panels for one reference material, and for a selection of them. */
import { csvFormatRows } from "d3-dsv";
import { hasServer, request } from "./api";
import { download, facts, figure, make, panel, warning } from "./dom";
import type { Layer } from "./layer";
import type { Study } from "./types";

async function table(layer: Layer, names: string[], rows: number[]): Promise<(string | number)[][]> {
  const columns = await Promise.all(names.map((name) => layer.values(name)));
  return rows.map((row) => columns.map((values) => (Number.isNaN(values[row]) ? "" : values[row])));
}

export async function materialPanel(layer: Layer, row: number, onClose: () => void): Promise<HTMLElement> {
  const wanted = ["formula", "id", "observed", "tc", "predicted_tc", "band_gap", "formation_energy", "space_group"];
  const names = wanted.filter((name) => name in layer.description.columns);
  const [values] = await table(layer, names, [row]);
  const pairs = values.map((value, at): [string, string] => [
    layer.title(names[at]),
    typeof value === "number" ? figure(value) : value,
  ]);
  return panel(pairs[0][1], onClose, facts(pairs.slice(1).filter(([, text]) => text)));
}

export function selectionPanel(layer: Layer, rows: number[], onClose: () => void): HTMLElement {
  const save = make("button", { type: "button" }, "Save as CSV");
  const article = panel(`${rows.length.toLocaleString("en")} selected`, onClose, save);
  const fail = (error: unknown) => article.append(warning(error));
  save.onclick = () => saveCsv(layer, rows).catch(fail);
  if (hasServer && rows.length) {
    request("atlas/study", {}, JSON.stringify({ map: layer.name, rows }))
      .then(async (reply) => save.before(studyView(layer, await reply.json(), rows.length)))
      .catch(fail);
  }
  return article;
}

function studyView(layer: Layer, { kinds, properties }: Study, count: number): HTMLElement {
  const shares = (counts: Record<string, number>) =>
    Object.entries(counts)
      .sort((a, b) => b[1] - a[1])
      .slice(0, 4)
      .map(([name, n]) => `${name} ${figure((100 * n) / count)}%`)
      .join(", ");
  const medians = Object.entries(properties).map(([name, found]): [string, string] => [
    layer.title(name),
    `median ${figure(found.median)}; of the map ${figure(found["map median"])}`,
  ]);
  const commonest = Object.entries(kinds).map(([name, counts]): [string, string] => [
    layer.title(name),
    shares(counts),
  ]);
  return facts([...commonest.filter(([, text]) => text), ...medians]);
}

async function saveCsv(layer: Layer, rows: number[]): Promise<void> {
  const { axes, columns } = layer.description;
  const names = [...new Set(["id", "formula", ...Object.keys(columns)])];
  const [cells, positions] = await Promise.all([table(layer, names, rows), layer.positions()]);
  const header = [...names, ...["z1", "z2", "z3"].slice(0, axes)];
  const lines = [header, ...cells.map((line, at) => [...line, ...positions.slice(3 * rows[at], 3 * rows[at] + axes)])];
  // A spreadsheet would run text that starts like a formula.
  const inert = (cell: string | number) =>
    typeof cell === "number" ? String(Number(cell.toPrecision(6))) : cell.replace(/^(\s*[-=+@])/, "'$1");
  download("selection.csv", new Blob([csvFormatRows(lines.map((line) => line.map(inert)))], { type: "text/csv" }));
}
