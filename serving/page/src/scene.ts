/** The cloud of points, and the camera on it. */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  MOUSE,
  OrthographicCamera,
  Points,
  ShaderMaterial,
  Spherical,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Colouring } from "./colours";
import type { Description } from "./types";

const GROUND = [110, 130, 175]; // of a point with no value
const VERTEX = `attribute vec4 tint; attribute float size; uniform float scale; varying vec4 colour;
void main() {
  colour = tint;
  gl_PointSize = size * scale;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;
const FRAGMENT = `varying vec4 colour;
void main() { gl_FragColor = vec4(colour.rgb, colour.a * smoothstep(0.55, 0.3, length(gl_PointCoord - 0.5))); }`;

export class Scene {
  readonly camera = new OrthographicCamera();
  readonly controls: OrbitControls;
  /** Called after each picture, to draw what lies over it. */
  onDrawn = () => {};
  private renderer: WebGLRenderer;
  private cloud = new Points(
    new BufferGeometry(),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { scale: { value: 1 } },
      transparent: true,
      depthTest: false,
    }),
  );
  private radius = 1;
  private frame = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, preserveDrawingBuffer: true });
    this.renderer.setClearColor("#0b0f19");
    this.cloud.frustumCulled = false;
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", () => this.redraw());
    canvas.addEventListener("keydown", (event) => this.steer(event));
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  /** Show a map from its usual side, or from where `pose` was taken. */
  show(positions: Float32Array, { centre, radius }: Description, flat: boolean, pose?: number[]): void {
    this.cloud.geometry.dispose();
    this.cloud.geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
    this.radius = radius;
    const [theta, phi, zoom, ...target] = pose ?? [0.5, 1.25, 1, centre[0], centre[1], centre[2] ?? 0];
    this.controls.target.fromArray(target);
    this.controls.enableRotate = !flat;
    this.controls.mouseButtons.LEFT = flat ? MOUSE.PAN : MOUSE.ROTATE;
    this.camera.zoom = zoom;
    this.look(flat ? 0 : theta, flat ? Math.PI / 2 : phi);
  }

  get pose(): number[] {
    const { controls, camera } = this;
    return [controls.getAzimuthalAngle(), controls.getPolarAngle(), camera.zoom, ...controls.target.toArray()];
  }

  /** Points with a value are drawn over those without, the highest last if they are few. */
  paint({ palette, codes }: Colouring, shown: Uint8Array, selected: Uint8Array | null): void {
    const colours = palette.map((colour) => new Color(colour).getHex()).map((n) => [n >> 16, (n >> 8) & 255, n & 255]);
    const [tints, sizes] = [new Uint8Array(codes.length * 4), new Float32Array(codes.length)];
    const [ground, valued]: number[][] = [[], []];
    for (let row = 0; row < codes.length; row++) {
      (shown[row] && (!selected || selected[row]) && codes[row] >= 0 ? valued : ground).push(row);
    }
    const count = shown.reduce((sum, one) => sum + one, 0);
    const sizeFor = (points: number) => Math.min(9, Math.max(2.2, 45 / points ** 0.27));
    const [valuedSize, shownSize] = [sizeFor(valued.length), sizeFor(count)];
    const faint = Math.min(160, 22_000 / Math.sqrt(codes.length));
    for (const row of ground) {
      const picked = selected ? selected[row] : shown[row] && count < codes.length;
      tints.set(GROUND, row * 4);
      tints[row * 4 + 3] = picked ? 220 : count < codes.length || selected ? faint / 2 : faint;
      sizes[row] = picked ? shownSize : sizeFor(codes.length);
    }
    if (valued.length < 30_000) valued.sort((a, b) => codes[a] - codes[b]);
    for (const row of valued) {
      tints.set(colours[codes[row]], row * 4);
      tints[row * 4 + 3] = valued.length < 30_000 ? 235 : 150;
      sizes[row] = valuedSize;
    }
    this.cloud.geometry.dispose();
    this.cloud.geometry
      .setAttribute("tint", new BufferAttribute(tints, 4, true))
      .setAttribute("size", new BufferAttribute(sizes, 1))
      .setIndex(new BufferAttribute(new Uint32Array(ground.concat(valued)), 1));
    this.redraw();
  }

  /** Return a point's place on the canvas, in CSS pixels. */
  project(x: number, y: number, z = 0): [number, number] {
    const point = new Vector3(x, y, z).project(this.camera);
    return [((point.x + 1) * this.size[0]) / 2, ((1 - point.y) * this.size[1]) / 2];
  }

  focus(place: ArrayLike<number>): void {
    const [theta, phi, zoom] = this.pose;
    this.controls.target.set(place[0], place[1], place[2] ?? 0);
    this.camera.zoom = Math.max(zoom, 2.5);
    this.look(theta, phi);
  }

  size = [1, 1];

  redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    const [width, height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    if (this.size[0] !== width || this.size[1] !== height) {
      this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
      this.size = [width, height];
    }
    const unit = (1.2 * this.radius) / Math.min(width, height);
    const edges = { left: -width * unit, right: width * unit, top: height * unit, bottom: -height * unit };
    Object.assign(this.camera, edges, { near: -100 * this.radius, far: 100 * this.radius }).updateProjectionMatrix();
    this.cloud.material.uniforms.scale.value = devicePixelRatio * Math.min(2.5, this.camera.zoom ** 0.3);
    this.renderer.render(this.cloud, this.camera);
    this.onDrawn();
  }

  private look(theta: number, phi: number): void {
    this.camera.position.setFromSpherical(new Spherical(this.radius, phi, theta).makeSafe()).add(this.controls.target);
    this.controls.update();
    this.redraw();
  }

  private steer(event: KeyboardEvent): void {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key] ?? [0, 0];
    const zoom = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key] ?? 1;
    if (event.ctrlKey || event.metaKey || (zoom === 1 && !step[0] && !step[1])) return;
    event.preventDefault();
    const [theta, phi] = this.pose;
    const turn = this.controls.enableRotate && !event.shiftKey ? 0.1 : 0;
    const shift = new Vector3(step[0], step[1]).applyQuaternion(this.camera.quaternion);
    this.controls.target.addScaledVector(shift, turn ? 0 : (0.1 * this.radius) / this.camera.zoom);
    this.camera.zoom *= zoom;
    this.look(theta + turn * step[0], phi - turn * step[1]);
    this.controls.dispatchEvent({ type: "end" });
  }
}
