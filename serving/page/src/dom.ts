/** Elements are built from nodes and strings, never from HTML, so a user's text stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function link(text: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", className: "link", onclick }, text);
}

export function facts(pairs: [string, string][]): HTMLElement {
  return make("dl", {}, ...pairs.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
}

export function panel(title: string, onClose: () => void, ...children: Node[]): HTMLElement {
  const close = make("button", { type: "button", ariaLabel: `Close ${title}` }, "×");
  const article = make("article", {}, make("header", {}, make("h2", {}, title), close), ...children);
  close.onclick = () => {
    article.remove();
    onClose();
  };
  return article;
}

export function warning(cause: unknown): HTMLElement {
  return make("p", { className: "warning" }, cause instanceof Error ? cause.message : String(cause));
}

export function figure(value: number): string {
  return Math.abs(value) >= 1000 ? Math.round(value).toLocaleString("en") : String(Number(value.toPrecision(3)));
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
