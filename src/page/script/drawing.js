// What is drawn under and over a board's buttons: rules, sides, dots, pieces and completed goals.

import { shape } from "./dom.js";
import { GONE, chain } from "./engine.js";
import { middle } from "./geometry.js";
import { cellsOf } from "./table.js";
/** @import { Plan } from "./geometry.js" */
/** @import { Session } from "./session.js" */
/** @import { Point, Table } from "./table.js" */

/**
 * @param {Point[]} points
 * @param {string} className
 * @param {number} [seat] Whose colour it has.
 */
function stroke(points, className, seat) {
  const made = shape("polyline", { points: points.join(" "), class: className });
  if (seat !== undefined) made.setAttribute("data-seat", `${seat}`);
  return made;
}

/**
 * One line for each cell, on a board whose cells are lines.
 * @param {Table} table
 * @param {Plan} plan
 */
export function cellLines(table, plan) {
  return table.cells.flatMap(({ ends }, cell) => {
    if (!ends) return [];
    const group = shape("g", { "data-cell": cell, class: "line" });
    const points = ends.map((dot) => plan.dots[dot]);
    group.append(stroke(points, "reach"), stroke(points, "ink"));
    return [group];
  });
}

/**
 * The lines that meet at crossings.
 * @param {Plan} plan
 */
function ruling({ cells }) {
  const [right, bottom] = [cells[cells.length - 1][0], cells[0][1]];
  const wood = shape("rect", {
    x: -0.55,
    y: -0.55,
    width: right + 1.1,
    height: bottom + 1.1,
    rx: 0.2,
    class: "wood",
  });
  const across = cells.filter(([x]) => x === 0).map(([, y]) => `M0 ${y}H${right}`);
  const down = cells.filter(([, y]) => y === 0).map(([x]) => `M${x} 0V${bottom}`);
  return [wood, shape("path", { d: [...across, ...down].join(""), class: "rule" })];
}

/**
 * A band of each player's colour along the sides that they must join.
 * @param {Session} session
 * @param {Plan} plan
 */
function bands(session, plan) {
  const { sides, figure } = session.position.table;
  return sides.flatMap((pair, player) =>
    pair.map((side, far) => {
      const out = far ? 1 : -1;
      // Turning clockwise from the right, the corners of a hexagon along each side.
      const corners = player === 0 ? [150, 90, 30] : [150, 210, 270];
      const points = side.flatMap((cell, i) => {
        const [x, y] = plan.cells[cell];
        if (figure !== "hexagons") {
          return [-0.5, 0.5].map((t) =>
            player === 0 ? [x + t, y - out * 0.55] : [x + out * 0.55, y - t],
          );
        }
        const around = (far ? corners.map((angle) => angle + 180).reverse() : corners).map(
          (angle) => [
            x + 0.577 * Math.cos((angle * Math.PI) / 180),
            y + 0.577 * Math.sin((angle * Math.PI) / 180),
          ],
        );
        // The hexagon in a corner gives one of its edges to each side.
        if (player === 0) return around;
        return far ? around.slice(i === 0 ? 1 : 0) : around.slice(0, i === side.length - 1 ? 2 : 3);
      });
      return stroke(/** @type {Point[]} */ (points), "band", session.seat(player));
    }),
  );
}

/**
 * The dots of a goal whose cells are lines, in order round it.
 * @param {Table} table
 * @param {Plan} plan
 * @param {number[]} cells
 */
function outline(table, plan, cells) {
  const corners = [...new Set(cells.flatMap((cell) => table.cells[cell].ends ?? []))].map(
    (dot) => plan.dots[dot],
  );
  const [x, y] = middle(corners);
  return corners.sort((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
}

/**
 * @param {Session} session
 * @param {Plan} plan
 */
export function underlay(session, plan) {
  const { table, claims } = session.position;
  const shapes = [...(table.figure === "crossings" ? ruling(plan) : []), ...bands(session, plan)];
  for (const [goal, player] of table.figure === "lines" ? claims : []) {
    const corners = outline(table, plan, table.goals[goal].cells);
    const seat = session.seat(player);
    shapes.push(shape("polygon", { points: corners.join(" "), class: "won", "data-seat": seat }));
    if (table.want !== "filled") continue;
    const [x, y] = middle(corners);
    const mark = shape("text", { x, y, "data-seat": seat });
    mark.textContent = session.data.seats.marks[seat];
    shapes.push(mark);
  }
  return shapes;
}

/**
 * @param {Session} session
 * @param {Plan} plan
 */
export function overlay(session, plan) {
  const { position, turns } = session;
  const { table } = position;
  const through = (/** @type {number[]} */ cells) => cells.map((cell) => plan.cells[cell]);
  const shapes = [shape("path", { d: plan.dots.map((at) => `M${at}h0`).join(""), class: "dots" })];
  for (const { from, move } of turns) {
    const cells = cellsOf(move.needs);
    if (cells.length < 2 || position.cells[cells[0]] === GONE) continue;
    const seat = session.seat(from.mover);
    for (let i = 1; i < cells.length; i++) {
      const [a, b] = through(cells.slice(i - 1, i + 1));
      // A piece on a folded row is drawn in two parts.
      const parts =
        Math.abs(a[0] - b[0]) > 1
          ? [
              [a, a],
              [b, b],
            ]
          : [[a, b]];
      shapes.push(...parts.map((part) => stroke(part, "piece", seat)));
    }
    if (seat === 1)
      shapes.push(...through(cells).map(([cx, cy]) => shape("circle", { cx, cy, class: "pip" })));
  }
  for (const [goal, player] of table.figure === "lines" ? [] : position.claims) {
    shapes.push(stroke(through(table.goals[goal].cells), "claim", session.seat(player)));
  }
  const joined = position.outcome === null ? null : (chain(position, 0) ?? chain(position, 1));
  if (joined) shapes.push(stroke(through(joined), "chain"));
  return shapes;
}
