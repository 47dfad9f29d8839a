/** Colours that colour-blind readers can tell apart: plasma for numbers, and Okabe and Ito's for classes. */
import { interpolatePlasma } from "d3-scale-chromatic";

export const CLASSES = ["#56b4e9", "#e69f00", "#009e73", "#f0e442", "#cc79a7", "#d55e00", "#ffffff"];
const RAMP = Array.from({ length: 200 }, (_, step) => interpolatePlasma(0.14 + (0.86 * step) / 199));

export interface Colouring {
  palette: string[];
  /** For each point, its place in the palette, or -1 if it has no value. */
  codes: Int16Array;
  /** Each label of the legend, by its place in the palette. */
  labels: [number, string][];
  continuous: boolean;
}

export function colourBy(values: Float32Array | string[]): Colouring {
  return values instanceof Float32Array ? byNumber(values) : byClass(values);
}

function byNumber(values: Float32Array): Colouring {
  const step = Math.ceil(values.length / 40_000);
  const sample = values.filter((value, row) => row % step === 0 && Number.isFinite(value)).sort();
  const [low, middle, high] = [0.005, 0.5, 0.995].map((share) => sample[Math.floor(share * sample.length)] ?? 0);
  const span = high - low || 1;
  const power = middle - low < span / 5 ? 0.5 : 1; // a long tail would leave most points one colour
  const codes = new Int16Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const share = Math.min(1, Math.max(0, (values[row] - low) / span));
    codes[row] = Number.isNaN(share) ? -1 : (power === 1 ? share : Math.sqrt(share)) * (RAMP.length - 1);
  }
  const label = (at: number): [number, string] => [
    at * (RAMP.length - 1),
    String(Number((low + span * at ** (1 / power)).toPrecision(2))),
  ];
  return { palette: RAMP, codes, labels: [0, 0.25, 0.5, 0.75, 1].map(label), continuous: true };
}

function byClass(values: string[]): Colouring {
  const ranked = tally(values.filter(Boolean)).slice(0, CLASSES.length);
  const places = new Map(ranked.map(([name], place) => [name, place]));
  const codes = new Int16Array(values.length).map((_, row) => places.get(values[row]) ?? -1);
  return { palette: CLASSES, codes, labels: ranked.map(([name], place) => [place, name]), continuous: false };
}

function tally(values: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
