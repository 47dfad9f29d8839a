/** One map. Each column is fetched when it is first needed. */
import { loadColumn } from "./api";
import type { Description } from "./types";

export class Layer {
  private loaded = new Map<string, Promise<unknown>>();

  constructor(
    readonly name: string,
    readonly description: Description,
  ) {}

  get named(): boolean {
    return "id" in this.description.columns;
  }

  /** Three numbers for each point. */
  positions(): Promise<Float32Array> {
    const { axes, scale } = this.description;
    return this.column("coords", async (reply) => {
      const packed = new Int16Array(await reply.arrayBuffer());
      const positions = new Float32Array((packed.length / axes) * 3);
      for (let i = 0; i < packed.length; i++) positions[Math.floor(i / axes) * 3 + (i % axes)] = packed[i] * scale;
      return positions;
    });
  }

  numbers(name: string): Promise<Float32Array> {
    return this.column(name, async (reply) => new Float32Array(await reply.arrayBuffer()));
  }

  texts(name: string): Promise<string[]> {
    return this.column(name, async (reply) => (await reply.text()).split("\n"));
  }

  values(name: string): Promise<Float32Array | string[]> {
    return this.description.columns[name].numeric ? this.numbers(name) : this.texts(name);
  }

  title(name: string): string {
    const { title, unit } = this.description.columns[name];
    return unit ? `${title} (${unit})` : title;
  }

  private column<Values>(name: string, decode: (reply: Response) => Promise<Values>): Promise<Values> {
    if (!this.loaded.has(name)) {
      const values = loadColumn(this.name, name).then(decode);
      values.catch(() => this.loaded.delete(name));
      this.loaded.set(name, values);
    }
    return this.loaded.get(name) as Promise<Values>;
  }
}
