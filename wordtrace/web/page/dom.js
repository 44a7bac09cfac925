// Making and finding elements. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

export const all = (selector) => [...document.querySelectorAll(selector)];

export function html(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Leaves text that has not changed alone, or a screen reader would announce it again.
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Give a <select> these [value, text] options.
export const offer = (select, options) =>
  select.replaceChildren(...options.map(([value, text]) => html("option", { value }, text)));
