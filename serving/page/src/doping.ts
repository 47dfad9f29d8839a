/** A slider that dopes a crystal, with Tc against x. */
import { figure, make, warning } from "./dom";
import type { Cell, Result } from "./types";

type Steps = { x: number; result: Result }[];
const POINTS = 51;

export function dopingView(
  cell: Cell,
  scan: (changes: string, x: string) => Promise<{ steps: Steps }>,
  move: (result: Result, path: number[][]) => void,
): HTMLElement {
  const host = make("select", {}, ...Object.keys(cell.amounts).map((symbol) => make("option", {}, symbol)));
  const guest = make("input", { placeholder: "Sr, vacancy", required: true });
  const most = make("input", { type: "number", step: "any", min: "0", value: "0.4", required: true });
  const slider = make("input", { type: "range", min: "0", max: String(POINTS - 1), value: "0", ariaLabel: "x" });
  const [output, reading, chart] = [make("div"), make("p"), make("canvas", { width: 600, height: 300 })];
  const fields = Object.entries({ Replace: host, with: guest, "to x =": most });
  const labels = fields.map(([name, field]) => make("label", {}, name, field));
  const form = make("form", { className: "row" }, ...labels, make("button", { type: "submit" }, "Scan"));

  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { steps } = await scan(`${host.value}:${guest.value.trim()}`, `0:${most.value}:${POINTS}`);
      const slide = () => {
        const { x, result } = steps[slider.valueAsNumber];
        const domain = result.in_domain ? "" : ", out of domain";
        reading.textContent = `x = ${figure(x)}: ${result.formula}, tc ${figure(result.tc)} K${domain}`;
        drawChart(chart, steps, slider.valueAsNumber);
        move(
          result,
          steps.map((step) => step.result.coords),
        );
      };
      slider.oninput = slide;
      const note = make("p", { className: "quiet" }, "The band is the 90% interval. The cell is not relaxed.");
      output.replaceChildren(chart, make("label", {}, slider), reading, note);
      slide();
    } catch (error) {
      output.replaceChildren(warning(error));
    }
  };
  return make("details", {}, make("summary", {}, "Dope it"), form, output);
}

function drawChart(canvas: HTMLCanvasElement, steps: Steps, chosen: number): void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const top = Math.max(1, ...steps.map(({ result }) => result.tc_high));
  const at = (index: number, tc: number) => [80 + (500 * index) / (steps.length - 1), 255 - (235 * tc) / top] as const;
  const curve = (name: "tc" | "tc_low" | "tc_high") => steps.map(({ result }, index) => at(index, result[name]));
  const path = (points: (readonly number[])[]) => new Path2D(`M${points.join("L")}`);
  pen.reset();
  Object.assign(pen, { fillStyle: "#56b4e944", strokeStyle: "#56b4e9", lineWidth: 4, font: "22px system-ui" });
  pen.fill(path([...curve("tc_high"), ...curve("tc_low").reverse()]));
  pen.stroke(path(curve("tc")));
  pen.fillStyle = "#ffffff";
  pen.arc(...curve("tc")[chosen], 8, 0, 7);
  pen.fill();
  Object.assign(pen, { fillStyle: "#9aa7bf", textAlign: "right" });
  for (const tc of [0, top / 2, top]) pen.fillText(`${Math.round(tc)} K`, 70, at(0, tc)[1] + 7);
  pen.fillText("0", 88, 288);
  pen.fillText(`x = ${figure(steps[steps.length - 1].x)}`, 595, 288);
}
