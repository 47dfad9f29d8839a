/** The form of controls, kept in step with the URL. */
import { byId, make } from "./dom";
import type { View } from "./filters";
import type { Layer } from "./layer";

export const form = byId<HTMLFormElement>("view");
const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];

export function viewInUrl(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function viewInForm(): View {
  const valueIn = (field: HTMLInputElement) =>
    field.type === "checkbox" ? (field.checked ? "1" : "") : field.value.trim();
  return Object.fromEntries(fields.map((field) => [field.name, valueIn(field)]).filter(([, value]) => value));
}

export function writeUrl(pose: number[]): void {
  const rounded = pose.map((value) => Number(value.toPrecision(5))).join("_");
  history.replaceState(null, "", `#${new URLSearchParams({ ...viewInForm(), pose: rounded })}`);
}

/** Offer what this map has, and set each control to the view's value if it is on offer. */
export function fillForm(view: View, layer: Layer, maps: string[]): void {
  const { columns } = layer.description;
  const titled = (names: string[]) => names.map((name) => [name, layer.title(name)]);
  const colours = Object.keys(columns).filter((name) => name !== "id" && name !== "formula");
  const offers: Record<string, string[][]> = {
    map: maps.map((name) => [name, name]),
    colour: titled(colours),
    property: [["", "any"], ...titled(colours.filter((name) => columns[name].numeric))],
  };
  for (const field of fields) {
    const offer = offers[field.name];
    if (offer) field.replaceChildren(...offer.map(([value, title]) => make("option", { value }, title)));
    if (field.type === "checkbox") field.checked = Boolean(view[field.name]);
    else if (!offer || offer.some(([value]) => value === view[field.name])) field.value = view[field.name] ?? "";
  }
  for (const id of ["filters", "lasso", "select-shown"]) byId(id).hidden = !layer.named;
  byId("unnamed").hidden = layer.named;
}
