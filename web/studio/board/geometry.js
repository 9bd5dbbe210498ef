// Between cells and points of the picture, by the layout that the engine drew with.

/** @import { Cell, Layout, Point } from "../api.js" */

/**
 * @param {Layout} layout
 * @param {Cell} cell
 * @returns {Point}
 */
export function centreOf(layout, [row, col]) {
  const [{ across, down, shift }, piece] = [layout, pieceOf(layout, [row, col])];
  if (piece) return piece.centre;
  const along = (/** @type {0 | 1} */ axis) =>
    across[axis] * (col - 1) + down[axis] * (row - 1) + shift[axis] * ((row - 1) % 2);
  return [along(0), along(1)];
}

/**
 * A cell of a board whose cells are of several sorts.
 * @param {Layout} layout
 * @param {Cell} cell
 */
function pieceOf({ mosaic, width }, [row, col]) {
  const [centre, sort = -1] = mosaic?.cells[(row - 1) * width + col - 1] ?? [];
  const outline = mosaic?.sorts[sort];
  return centre && outline && { centre, ...outline };
}

/**
 * The cell of a mosaic whose centre costs least, if any has a cost.
 * @param {Layout} layout
 * @param {(centre: Point, corners: Point[]) => number} cost
 * @returns {Cell | null}
 */
function cheapestPiece({ mosaic, width }, cost) {
  let [best, least] = [-1, Infinity];
  mosaic?.cells.forEach(([centre, sort], index) => {
    const price = cost(centre, mosaic.sorts[sort]?.corners ?? []);
    if (price < least) [best, least] = [index, price];
  });
  return best < 0 ? null : [Math.floor(best / width) + 1, (best % width) + 1];
}

/**
 * Where an arrow key leads from a cell.
 * @param {Layout} layout
 * @param {Cell} cell
 * @param {Cell} step Down and right.
 * @returns {Cell}
 */
export function cellToward(layout, cell, [down, right]) {
  /** @type {Cell} */
  const next = [cell[0] + down, cell[1] + right];
  if (!layout.mosaic) return contains(layout, next) ? next : cell;
  const from = centreOf(layout, cell);
  const cost = (/** @type {Point} */ centre) => {
    const [x, y] = between(from, centre);
    const [ahead, aside] = [x * right + y * down, x * down - y * right];
    // Of two that lie equally far aside, each arrow takes another, so that every cell can be reached.
    return ahead > 1
      ? ahead + 0.6 * Math.abs(aside) + 0.01 * aside + Math.max(0, Math.abs(aside) - ahead)
      : Infinity;
  };
  return cheapestPiece(layout, cost) ?? cell;
}

/**
 * A vector of the picture, in rows and columns.
 * @param {Layout} layout
 * @param {Point} vector
 */
export function inCells({ across, down }, [x, y]) {
  const area = across[0] * down[1] - across[1] * down[0];
  return { rows: (across[0] * y - across[1] * x) / area, cols: (down[1] * x - down[0] * y) / area };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
export function between(from, to) {
  return [to[0] - from[0], to[1] - from[1]];
}

/**
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Cell | null}
 */
export function cellAt(layout, point) {
  if (layout.mosaic) {
    return cheapestPiece(layout, (centre, corners) => {
      const way = between(centre, point);
      return Math.abs(way[0]) + Math.abs(way[1]) < 200 && surrounds(corners, way) ? 0 : Infinity;
    });
  }
  const { rows } = inCells(layout, point);
  for (const row of [Math.floor(rows) + 1, Math.floor(rows) + 2]) {
    /** @type {Cell} */
    const cell = [row, Math.round(inCells(layout, between(centreOf(layout, [row, 1]), point)).cols) + 1];
    if (contains(layout, cell) && surrounds(layout.outline, between(centreOf(layout, cell), point)))
      return cell;
  }
  return null;
}

/**
 * @param {Layout} layout
 * @param {Cell} cell
 */
export function contains({ width, height }, [row, col]) {
  return row >= 1 && row <= height && col >= 1 && col <= width;
}

/**
 * @param {Point[]} corners Of a convex shape.
 * @param {Point} point
 */
function surrounds(corners, point) {
  const turns = corners.map((corner, index) => {
    const [edge, reach] = [between(corner, corners.at(index - 1) ?? corner), between(corner, point)];
    return edge[0] * reach[1] - edge[1] * reach[0];
  });
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

/**
 * The side of a cell that faces a point, counted anticlockwise from the east.
 * @param {Layout} layout
 * @param {Cell} cell
 * @param {Point} point
 */
export function sideFacing(layout, cell, point) {
  const [x, y] = between(centreOf(layout, cell), point);
  const gap = (/** @type {Point} */ middle) => Math.hypot(middle[0] - x, middle[1] - y);
  const nearest = pieceOf(layout, cell)?.sides.toSorted((a, b) => gap(a[2]) - gap(b[2]))[0];
  if (nearest) return nearest[0];
  const sides = layout.outline.length;
  return (Math.round((Math.atan2(-y, x) / (2 * Math.PI)) * sides) + sides) % sides;
}

/**
 * The keys around S name a tile's sides. For each side of a cell, its key.
 * @param {Layout} layout
 * @param {Cell} cell
 * @returns {Map<string, number>}
 */
export function sideKeys(layout, cell) {
  const named = pieceOf(layout, cell)?.sides.map(([side, key]) => /** @type {const} */ ([key, side]));
  return new Map(
    named ?? [...(layout.outline.length === 6 ? "dewazx" : "dwax")].map((key, side) => [key, side]),
  );
}

/**
 * Path data for a cell's edge.
 * @param {Layout} layout
 * @param {Cell} cell
 */
export function outlineOf(layout, cell) {
  const [x, y] = centreOf(layout, cell);
  const corners = pieceOf(layout, cell)?.corners ?? layout.outline;
  return `M${corners.map((corner) => `${x + corner[0] * 0.96} ${y + corner[1] * 0.96}`).join("L")}Z`;
}

/**
 * @param {Cell | null | undefined} a
 * @param {Cell | null | undefined} b
 */
export function isSameCell(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
