/** Clicking a point, and drawing a lasso around many. */
import { polygonContains } from "d3-polygon";
import { byId } from "./dom";
import type { Marks } from "./marks";
import type { Scene } from "./scene";

export interface Targets {
  /** The row and the position of each point that is shown. */
  each(visit: (row: number, x: number, y: number, z: number) => void): void;
  pick(row: number): void;
  select(rows: number[]): void;
}

export function watchPointer(scene: Scene, marks: Marks, targets: Targets): void {
  const button = byId("lasso");
  const arm = (on: boolean) => {
    button.ariaPressed = String(on);
    scene.controls.enabled = !on;
  };
  button.onclick = () => arm(scene.controls.enabled);
  let start = [0, 0];
  scene.canvas.addEventListener("pointerdown", (event) => {
    start = [event.offsetX, event.offsetY];
    if (!scene.controls.enabled) scene.canvas.setPointerCapture(event.pointerId);
  });
  scene.canvas.addEventListener("pointermove", (event) => {
    const [x, y] = marks.lasso.at(-1) ?? [-9, -9];
    if (scene.controls.enabled || !event.buttons || Math.hypot(event.offsetX - x, event.offsetY - y) < 6) return;
    marks.lasso.push([event.offsetX, event.offsetY]);
    marks.draw();
  });
  scene.canvas.addEventListener("pointerup", (event) => {
    const outline = marks.lasso.splice(0) as [number, number][];
    if (outline.length > 2) {
      const rows: number[] = [];
      targets.each((row, x, y, z) => polygonContains(outline, scene.project(x, y, z)) && rows.push(row));
      arm(false);
      targets.select(rows);
    } else if (Math.hypot(event.offsetX - start[0], event.offsetY - start[1]) < 4) {
      let best = { row: -1, gap: 10 };
      targets.each((row, x, y, z) => {
        const [across, down] = scene.project(x, y, z);
        const gap = Math.hypot(across - start[0], down - start[1]);
        if (gap < best.gap) best = { row, gap };
      });
      if (best.row >= 0) targets.pick(best.row);
    }
    marks.draw();
  });
}
