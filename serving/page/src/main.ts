import { hasServer, loadOverview } from "./api";
import { Atlas, complain } from "./atlas";
import { Cards } from "./cards";
import { byId, download, make } from "./dom";
import { Layer } from "./layer";
import { Marks } from "./marks";
import { readOverlay } from "./overlay";
import { watchPointer } from "./pointer";
import { Scene } from "./scene";
import { form, viewInUrl, writeUrl } from "./view";

function watchFiles(cards: Cards): void {
  const add = async (files: FileList | null | undefined) => {
    for (const file of [...(files ?? [])]) await cards.addFile(file, file.name);
  };
  const chooser = byId<HTMLInputElement>("files");
  chooser.onchange = () => add(chooser.files).then(() => Object.assign(chooser, { value: "" }));
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    add(event.dataTransfer?.files);
  };
  document.onpaste = (event) => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text");
    if (text) cards.addFile(new Blob([text]), "Pasted text");
    else add(event.clipboardData?.files);
  };
}

function savePicture(scene: Scene, marks: Marks): void {
  scene.draw();
  const picture = make("canvas", { width: scene.canvas.width, height: scene.canvas.height });
  for (const { canvas } of [scene, marks]) picture.getContext("2d")?.drawImage(canvas, 0, 0);
  picture.toBlob((blob) => blob && download("atlas.png", blob));
}

async function start(): Promise<void> {
  const scene = new Scene(byId("scene"));
  const [marks, overview] = [new Marks(byId("marks"), scene), await loadOverview()];
  const layers = Object.entries(overview.maps).map(([name, description]) => new Layer(name, description));
  const atlas = new Atlas(layers, scene, marks);
  const cards = new Cards(marks, (id) => atlas.visit(id));
  const overlay = byId<HTMLInputElement>("overlay");

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = (event) => event.target !== overlay && atlas.refresh();
  window.onhashchange = () => atlas.refresh({ pose: "usual", ...viewInUrl() });
  scene.controls.addEventListener("end", () => writeUrl(scene.pose));
  watchPointer(scene, marks, atlas);
  byId("png").onclick = () => savePicture(scene, marks);
  byId("select-shown").onclick = () => {
    const rows: number[] = [];
    atlas.each((row) => rows.push(row));
    atlas.select(rows);
  };
  overlay.onchange = async () => {
    try {
      marks.overlay = overlay.files?.length ? await readOverlay(overlay.files[0], overview.model.hash) : [];
      byId("status").textContent = `${marks.overlay.length.toLocaleString("en")} screened structures, in green`;
      marks.draw();
    } catch (error) {
      complain(error);
    }
  };
  byId("adding").hidden = !hasServer;
  if (hasServer) watchFiles(cards);
  await atlas.apply(viewInUrl());
  for (const card of overview.cards) cards.add(card);
}

start().catch(complain);
