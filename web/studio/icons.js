// The icons of buttons, as strokes on a square of 24.

const PATHS = {
  anticlockwise: "M4.5 9a8 8 0 1 1-.3 5M4 4v5h5",
  back: "M14.5 5.5 8 12l6.5 6.5",
  barrier: "M12 3v18M3 12h4M17 12h4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  clockwise: "M19.5 9a8 8 0 1 0 .3 5M20 4v5h-5",
  close: "M6 6l12 12M18 6 6 18",
  contrast: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M15 5v14M17.5 7v10",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  cross: "M3 9h6V3M15 3v6h6M21 15h-6v6M9 21v-6H3",
  down: "M12 5v14M6 13l6 6 6-6",
  elbow: "M8 3v5a8 8 0 0 0 8 8h5M14 3v5a2 2 0 0 0 2 2h5",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9Zm0 0h11M8 10l7 7",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 .01 0",
  folder: "M3 5h6l2 3h10v11H3Z",
  gem: "M7 5h10l4 5-9 10-9-10ZM3 10h18M9.5 10 12 20l2.5-10",

  grid: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z",
  help: "M8.5 8.5a3.6 3.6 0 1 1 5.5 3c-1.4.9-2 1.5-2 3M12 19v.01",
  inlet: "M3 12h11M10 8l4 4-4 4M14 4h6v16h-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  link: "M10 7l2-2a4.95 4.95 0 0 1 7 7l-2 2M14 17l-2 2a4.95 4.95 0 0 1-7-7l2-2M9 15l6-6",
  lock: "M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4",
  minus: "M5 12h14",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4ZM16 9.5l5 5M21 9.5l-5 5",
  next: "M6 6l8 6-8 6ZM18 6v12",
  outlet: "M10 12h11M17 8l4 4-4 4M10 4H4v16h6",
  palette: "M12 3a9 9 0 0 0 0 18c3 0 0-5 3.5-5H17c6 0 5.5-13-5-13ZM7.5 12v.01M10 7.5v.01M15.5 8.5v.01",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  pin: "M9 3h6v6l3 5H6l3-5ZM12 14v7",
  pipes: "M3 9h18M3 15h6v6M21 15h-6v6",
  play: "M7 5l12 7-12 7Z",
  plus: "M12 5v14M5 12h14",
  previous: "M18 6l-8 6 8 6ZM6 6v12",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2",
  restart: "M6 5v14M19 6l-9 6 9 6Z",
  right: "M5 12h14M13 6l6 6-6 6",
  save: "M12 4v11M7 10l5 5 5-5M4 20h16",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  shuffle: "M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4ZM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  straight: "M3 9h18M3 15h18",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tree: "M12 21v-8M8 16a4 4 0 0 1-1-8 5 5 0 0 1 10 0 4 4 0 0 1-1 8Z",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2",
  up: "M12 19V5M6 11l6-6 6 6",
  wire: "M5 16a2.5 2.5 0 1 0 .01 0M7.5 18.5c9 0 0-12.5 8.5-12.5M16 3.5h5v5h-5Z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.innerHTML = `<path d="${PATHS[name]}"/>`;
  return svg;
}

/** Gives each element with a `data-icon` its icon. */
export function placeIcons() {
  for (const holder of document.querySelectorAll("[data-icon]")) {
    holder.prepend(icon(/** @type {IconName} */ (holder.getAttribute("data-icon"))));
  }
}
