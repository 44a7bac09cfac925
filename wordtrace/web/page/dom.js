// Making and finding elements. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Whether a key press belongs to a field or to the browser, and so is no shortcut of ours.
export const isTaken = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select");
