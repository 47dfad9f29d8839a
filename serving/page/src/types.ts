/** What the server sends: see qmatlas_serving.atlas. */
export interface Result {
  source: string;
  block: string | null;
  formula: string;
  coords: number[];
  p_superconductor: number;
  tc_if_superconducting: number;
  tc_if_superconducting_low: number;
  tc_if_superconducting_high: number;
  tc: number;
  tc_low: number;
  tc_high: number;
  in_domain: boolean;
  neighbours: { id: string; formula: string; measured_tc: number | null; observed: boolean }[];
  notes: string[];
  properties: Record<string, number | string>;
}

export interface Cell {
  lattice: number[][];
  atoms: { element: string; radius: number; at: number[] }[];
  sites: number;
  amounts: Record<string, number>;
}

export interface Card {
  result: Result;
  places: Record<string, number[]>;
  cell: Cell;
  summary?: string[];
}

export interface Failure {
  source: string;
  error: { message: string };
}

export interface Description {
  axes: number;
  scale: number;
  centre: number[];
  radius: number;
  columns: Record<string, { title: string; unit: string; numeric: boolean }>;
  arrows: number[][][];
}

export interface Overview {
  model: { version: string; hash: string };
  maps: Record<string, Description>;
  cards: (Card | Failure)[];
}

export interface Study {
  kinds: Record<string, Record<string, number>>;
  properties: Record<string, { known: number; median: number; "map median": number }>;
}
