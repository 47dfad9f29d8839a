/** What is on screen: the chosen map, coloured and filtered, with a selection that outlasts a change of map. */
import { colourBy } from "./colours";
import { byId, link, make } from "./dom";
import { search, shownBy, type View } from "./filters";
import type { Layer } from "./layer";
import type { Marks } from "./marks";
import type { Targets } from "./pointer";
import type { Scene } from "./scene";
import { materialPanel, selectionPanel } from "./selection";
import { fillForm, viewInForm, writeUrl } from "./view";

export class Atlas implements Targets {
  private layer: Layer;
  private positions: Float32Array = new Float32Array();
  private shown: Uint8Array = new Uint8Array();
  private selected: Set<string> | null = null; // ids
  private showing = "";
  private turn = 0; // a slow column must not paint over a later choice

  constructor(
    private layers: Layer[],
    private scene: Scene,
    private marks: Marks,
  ) {
    this.layer = layers[0];
    marks.home = this.layer.name;
  }

  async apply(wanted: View): Promise<void> {
    const turn = ++this.turn;
    const layer = this.layers.find(({ name }) => name === wanted.map) ?? this.layers[0];
    if (layer.name !== this.marks.map || wanted.pose)
      fillForm(
        wanted,
        layer,
        this.layers.map(({ name }) => name),
      );
    const view = viewInForm();
    const [positions, values] = await Promise.all([layer.positions(), layer.values(view.colour)]);
    const found = view.search && layer.named ? await search(layer, view.search) : null;
    const shown = await shownBy(view, layer, values.length, found);
    const ids = this.selected && layer.named ? await layer.texts("id") : null;
    if (turn !== this.turn) return;

    const [flat, changed] = [Boolean(view.flat) || layer.description.axes < 3, layer.name !== this.marks.map];
    if (this.showing !== `${flat} ${layer.name}` || wanted.pose) {
      const pose = wanted.pose?.split("_").map(Number);
      this.scene.show(
        positions,
        layer.description,
        flat,
        pose?.length === 6 && pose.every(Number.isFinite) ? pose : undefined,
      );
    }
    Object.assign(this, { layer, positions, shown, showing: `${flat} ${layer.name}` });
    const [colouring, selected] = [
      colourBy(values),
      ids && Uint8Array.from(ids, (id) => Number(this.selected?.has(id))),
    ];
    const arrows = view.arrows ? layer.description.arrows : [];
    Object.assign(this.marks, { map: layer.name, arrows, legend: { title: layer.title(view.colour), colouring } });
    this.scene.paint(colouring, shown, selected);
    if (changed && selected) this.showSelection([...selected.keys()].filter((row) => selected[row]));
    writeUrl(this.scene.pose);
    await this.report(found);
  }

  /** Apply the form, and say so if that fails. */
  refresh(view = viewInForm()): Promise<void> {
    return this.apply(view).catch(complain);
  }

  each(visit: (row: number, x: number, y: number, z: number) => void): void {
    const { positions, shown } = this;
    for (let row = 0; this.layer.named && row < shown.length; row++) {
      if (shown[row]) visit(row, positions[3 * row], positions[3 * row + 1], positions[3 * row + 2]);
    }
  }

  pick(row: number, approach = false): void {
    const [{ layer, marks }, place] = [this, [...this.positions.slice(3 * row, 3 * row + 3)]];
    const mark = (picked: Marks["picked"]) => Object.assign(marks, { picked }).draw();
    Promise.all([materialPanel(layer, row, () => mark(null)), layer.texts("formula")]).then(([panel, formulas]) => {
      byId("details").replaceChildren(panel);
      if (approach) this.scene.focus(place);
      mark({ places: { [layer.name]: place }, label: formulas[row] });
    }, complain);
  }

  /** Go to a material of the model's own map. */
  async visit(id: string): Promise<void> {
    await this.refresh({ ...viewInForm(), map: this.marks.home });
    this.layer.texts("id").then((ids) => this.pick(ids.indexOf(id), true), complain);
  }

  select(rows: number[]): void {
    this.layer.texts("id").then((ids) => {
      this.selected = new Set(rows.map((row) => ids[row]));
      this.showSelection(rows);
      this.refresh();
    }, complain);
  }

  private showSelection(rows: number[]): void {
    const clear = () => {
      this.selected = null;
      this.refresh();
    };
    byId("selection").replaceChildren(selectionPanel(this.layer, rows, clear));
  }

  private async report(found: number[] | null): Promise<void> {
    const { layer, shown } = this;
    const [count, total] = [shown.reduce((sum, one) => sum + one, 0), shown.length].map((n) => n.toLocaleString("en"));
    byId("status").textContent = layer.named ? `${count} of ${total} materials` : "Where known crystals lie";
    const rows = (found ?? []).filter((row) => shown[row]).slice(0, 6);
    const [ids, formulas] = rows.length ? await Promise.all([layer.texts("id"), layer.texts("formula")]) : [[], []];
    const item = (row: number) =>
      make(
        "li",
        {},
        link(`${formulas[row]} · ${ids[row].slice(0, 14)}`, () => this.pick(row, true)),
      );
    byId("found").replaceChildren(...rows.map(item));
  }
}

export function complain(error: unknown): void {
  byId("status").replaceChildren(make("span", { className: "warning" }, (error as Error).message));
}
