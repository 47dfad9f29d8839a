/** The places in a file that `qmatlas screen` wrote. It is read here, and sent nowhere. */
import { csvParseRows } from "d3-dsv";
import { parquetMetadata, parquetReadObjects } from "hyparquet";

const MOST = 50_000; // rows, by falling tc
const LARGEST = 400e6; // bytes

export async function readOverlay(file: File, hash: string): Promise<number[][]> {
  if (file.size > LARGEST) throw new Error(`${file.name} is larger than the limit of ${LARGEST / 1e6} MB.`);
  const rows: Record<string, unknown>[] = await (file.name.toLowerCase().endsWith(".parquet") ? fromParquet : fromCsv)(
    file,
  );
  const placed = rows.filter((row) => row.z1 !== undefined && row.z1 !== null && row.z1 !== "");
  if (!placed.length)
    throw new Error(`${file.name} has no column z1 with places in it; give an output of qmatlas screen.`);
  if (placed.some((row) => row.model !== hash))
    throw new Error(`${file.name} was screened by another model, with another map.`);
  placed.sort((a, b) => Number(b.tc) - Number(a.tc));
  return placed.slice(0, MOST).map((row) => [row.z1, row.z2, row.z3 ?? 0].map(Number));
}

async function fromParquet(file: File): Promise<Record<string, unknown>[]> {
  const content = await file.arrayBuffer();
  const columns = parquetMetadata(content).schema.map(({ name }) => name);
  return parquetReadObjects({ file: content, columns: columns.filter((name) => /^(z[123]|tc|model)$/.test(name)) });
}

async function fromCsv(file: File): Promise<Record<string, unknown>[]> {
  const [header, ...rows] = csvParseRows(await file.text());
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}
