/** Which points the form lets through. */
import type { Layer } from "./layer";

export type View = Record<string, string>;

/** Equal for one composition, however its elements are ordered. */
function sorted(formula: string): string {
  return (formula.match(/[A-Z][a-z]?[\d.]*/g) ?? [])
    .map((part) => part.replace(/([a-zA-Z])1$/, "$1"))
    .sort()
    .join("");
}

/** Return the rows whose id or formula holds the text, the exact matches first. */
export async function search(layer: Layer, text: string): Promise<number[]> {
  const [ids, formulas] = await Promise.all([layer.texts("id"), layer.texts("formula")]);
  const [lower, key] = [text.toLowerCase(), sorted(text)];
  const [exact, partial]: number[][] = [[], []];
  ids.forEach((id, row) => {
    const [name, formula] = [id.toLowerCase(), formulas[row].toLowerCase()];
    if (name === lower || formula === lower || (formula.length === key.length && sorted(formulas[row]) === key)) {
      exact.push(row);
    } else if (name.includes(lower) || formula.includes(lower)) partial.push(row);
  });
  return exact.concat(partial);
}

export async function shownBy(view: View, layer: Layer, count: number, found: number[] | null): Promise<Uint8Array> {
  const shown = new Uint8Array(count).fill(found ? 0 : 1);
  for (const row of found ?? []) shown[row] = 1;
  const keep = (test: (row: number) => boolean) => {
    for (let row = 0; row < count; row++) if (shown[row] && !test(row)) shown[row] = 0;
  };
  const { columns } = layer.description;
  for (const name of ["observed", "family", "prototype"].filter((name) => view[name] && name in columns)) {
    const [values, wanted] = [await layer.texts(name), name === "prototype" ? view[name].toUpperCase() : view[name]];
    keep((row) => values[row] === wanted);
  }
  for (const [, without, first, rest] of layer.named ? (view.elements ?? "").matchAll(/(-?)([a-zA-Z])([a-z]?)/g) : []) {
    const [formulas, pattern] = [await layer.texts("formula"), new RegExp(`${first.toUpperCase()}${rest}(?![a-z])`)];
    keep((row) => pattern.test(formulas[row]) === !without);
  }
  if (columns[view.property]?.numeric) {
    const values = await layer.numbers(view.property);
    const [low, high] = [Number(view.low || -Infinity), Number(view.high || Infinity)].map(Math.fround);
    keep((row) => values[row] >= low && values[row] <= high);
  }
  return shown;
}
