/** What lies over the cloud: the legend, the axes, arrows, the user's crystals, and the lasso. */
import type { Colouring } from "./colours";
import type { Scene } from "./scene";

export interface Mark {
  /** By map. */
  places: Record<string, number[]>;
  label: string;
  path?: number[][];
}

export class Marks {
  readonly crystals = new Set<Mark>();
  picked: Mark | null = null;
  overlay: number[][] = [];
  arrows: number[][][] = [];
  lasso: number[][] = [];
  legend: { title: string; colouring: Colouring } | null = null;
  map = "";
  home = "";
  private pen: CanvasRenderingContext2D;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private scene: Scene,
  ) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    scene.onDrawn = () => this.draw();
  }

  draw(): void {
    const { pen, scene } = this;
    [this.canvas.width, this.canvas.height] = scene.size.map((length) => length * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { font: "13px system-ui, sans-serif", lineJoin: "round" });
    const at = (point: number[]) => scene.project(point[0], point[1], point[2]);
    for (const [point, slope] of this.arrows) {
      const length = 0.14 / Math.sqrt(scene.camera.zoom) / Math.hypot(...slope);
      this.arrow(at(point), at(point.map((z, axis) => z + slope[axis] * length)), "#7fe3c4");
    }
    pen.fillStyle = "#2ee6a8";
    for (const [x, y] of this.map === this.home ? this.overlay.map(at) : []) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    const taken: number[][] = [];
    for (const mark of [...(this.picked ? [this.picked] : []), ...this.crystals]) {
      if (mark.path && this.map === this.home) this.line(mark.path.map(at), "#ffffff", 2);
      if (mark.places[this.map]) this.ring(at(mark.places[this.map]), mark.label, taken);
    }
    if (this.lasso.length) this.line([...this.lasso, this.lasso[0]], "#f0e442", 1.5);
    this.axes();
    if (this.legend) this.key(this.legend.title, this.legend.colouring);
  }

  private line(points: number[][], colour: string, width: number): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.stroke();
  }

  private arrow(from: number[], to: number[], colour: string): void {
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const barb = (turn: number) => [to[0] - 6 * Math.cos(angle + turn), to[1] - 6 * Math.sin(angle + turn)];
    this.line([from, to, barb(0.45), to, barb(-0.45)], colour, 1.2);
  }

  private text(text: string, x: number, y: number, align: CanvasTextAlign = "left"): void {
    Object.assign(this.pen, { textAlign: align, strokeStyle: "#0b0f19", lineWidth: 4, fillStyle: "#eef2fa" });
    this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }

  private ring([x, y]: number[], label: string, taken: number[][]): void {
    const circle = Array.from({ length: 25 }, (_, n) => [x + 7 * Math.cos(n / 3.8), y + 7 * Math.sin(n / 3.8)]);
    this.line(circle, "#0b0f19", 5);
    this.line(circle, "#ffffff", 2);
    let row = y + 4;
    while (taken.some(([left, top]) => Math.abs(left - x) < 110 && Math.abs(top - row) < 15)) row += 15;
    taken.push([x, row]);
    this.text(label, x + 12, row);
  }

  private axes(): void {
    const [corner, origin] = [[50, this.scene.size[1] - 50], this.scene.project(0, 0, 0)];
    const ends = [this.scene.project(1, 0, 0), this.scene.project(0, 1, 0), this.scene.project(0, 0, 1)];
    const steps = ends.map((end) => [end[0] - origin[0], end[1] - origin[1]]);
    const unit = Math.hypot(...steps.flat()) / Math.SQRT2;
    steps.forEach(([x, y], axis) => {
      if (Math.hypot(x, y) < unit / 20) return;
      this.arrow(corner, [corner[0] + (28 * x) / unit, corner[1] + (28 * y) / unit], "#9aa7bf");
      this.text(`z${axis + 1}`, corner[0] + (40 * x) / unit, corner[1] + (40 * y) / unit + 4, "center");
    });
  }

  private key(title: string, { palette, labels, continuous }: Colouring): void {
    this.text(title, 20, 28);
    palette.slice(0, continuous ? undefined : labels.length).forEach((colour, place) => {
      this.pen.fillStyle = colour;
      if (continuous) this.pen.fillRect(20 + place, 38, 1.5, 10);
      else this.pen.fillRect(20, 39 + 18 * place, 11, 11);
    });
    for (const [place, label] of labels) {
      if (continuous) this.text(label, 20 + place, 64, "center");
      else this.text(label, 38, 49 + 18 * place);
    }
    this.canvas.ariaLabel = `Legend. ${title}: ${labels.map(([, label]) => label).join(", ")}`;
  }
}
