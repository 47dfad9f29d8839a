/** A unit cell in 3-D, which turns by drag or arrow keys. It is drawn without WebGL, whose contexts are few. */
import { Euler, Vector3 } from "three";
import { CLASSES } from "./colours";
import { make } from "./dom";
import type { Cell } from "./types";

const [WIDTH, HEIGHT] = [600, 380];
const CORNERS = [0, 1].flatMap((a) => [0, 1].flatMap((b) => [0, 1].map((c) => [a, b, c])));

export function crystalView({ lattice, atoms, sites }: Cell): HTMLElement {
  const ariaLabel = "The unit cell. Arrow keys turn it.";
  const canvas = make("canvas", { width: WIDTH, height: HEIGHT, tabIndex: 0, ariaLabel });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const place = (at: number[]) =>
    at.reduce((sum, share, axis) => sum.addScaledVector(new Vector3(...lattice[axis]), share - 0.5), new Vector3());
  const elements = [...new Set(atoms.map((atom) => atom.element))];
  // An atom on a face is drawn on the opposite face too.
  const balls = atoms.flatMap((atom) =>
    CORNERS.map((corner) => atom.at.map((share, axis) => share + corner[axis]))
      .filter((at) => Math.max(...at) < 1.01)
      .map((at) => ({ ...atom, point: place(at), colour: CLASSES[elements.indexOf(atom.element) % CLASSES.length] })),
  );
  const scale = (0.44 * HEIGHT) / Math.max(...CORNERS.map((corner) => place(corner).length()));
  const turn = new Euler(-1.25, 0, 0.45);

  function draw(): void {
    const seen = (point: Vector3) => point.clone().applyEuler(turn).multiplyScalar(scale);
    pen.reset();
    pen.font = "24px system-ui, sans-serif";
    elements.forEach((element, index) => {
      pen.fillStyle = CLASSES[index % CLASSES.length];
      pen.fillText(element, 6, 28 + 30 * index);
    });
    pen.setTransform(1, 0, 0, -1, WIDTH / 2, HEIGHT / 2);
    for (const [corner, axis] of CORNERS.flatMap((corner) => [0, 1, 2].map((axis) => [corner, axis] as const))) {
      const [from, to] = [corner, corner.with(axis, 1)].map((at) => seen(place(at)));
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    Object.assign(pen, { strokeStyle: "#66769a", lineWidth: 1.5 }).stroke();
    const turned = balls.map((ball) => ({ ...ball, point: seen(ball.point) })).sort((a, b) => a.point.z - b.point.z);
    for (const { point, radius, colour } of turned) {
      const size = (0.2 + 0.25 * radius) * scale;
      const shade = pen.createRadialGradient(point.x - size / 3, point.y + size / 3, 0, point.x, point.y, 1.4 * size);
      for (const [at, tone] of [
        [0, "#ffffff"],
        [0.3, colour],
        [1, "#10141f"],
      ] as const)
        shade.addColorStop(at, tone);
      Object.assign(pen, { fillStyle: shade }).beginPath();
      pen.arc(point.x, point.y, size, 0, 7);
      pen.fill();
    }
  }

  function rotate(across: number, down: number): void {
    turn.set(turn.x + down / 80, 0, turn.z + across / 80);
    draw();
  }

  canvas.onpointermove = (event) => event.buttons && rotate(event.movementX, event.movementY);
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [-12, 0], ArrowRight: [12, 0], ArrowUp: [0, -12], ArrowDown: [0, 12] }[event.key];
    if (!step) return;
    event.preventDefault();
    rotate(step[0], step[1]);
  };
  draw();
  const cut = sites > atoms.length ? `The first ${atoms.length} of its ${sites} sites.` : "";
  return make("div", { className: "quiet" }, canvas, cut);
}
