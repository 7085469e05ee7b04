/** The star fort's geometry, centred on the origin of a 620-unit box. Points are (radius, degrees clockwise from north). */
export type Polar = readonly [radius: number, degrees: number];

export const SIDES = [0, 1, 2, 3, 4, 5, 6, 7];

export function toXY([radius, degrees]: Polar): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  // Rounded, which also makes the server's and the browser's trigonometry agree.
  return [Math.round(radius * Math.sin(angle) * 10) / 10, Math.round(-radius * Math.cos(angle) * 10) / 10];
}

/** An open SVG path through the points; add `Z` to close it. */
export function trace(points: readonly Polar[]): string {
  return `M${points.map((point) => toXY(point).join(' ')).join(' ')}`;
}

/** The same shape on another of the eight sides. */
export function onSide(points: readonly Polar[], side: number): Polar[] {
  return points.map(([radius, degrees]) => [radius, degrees + side * 45]);
}

/** One closed line that repeats the points on every side. */
const ring = (points: readonly Polar[]): string => `${trace(SIDES.flatMap((side) => onSide(points, side)))}Z`;

export const BASTION: Polar[] = [
  [150, -10],
  [174, -11],
  [218, 0],
  [174, 11],
  [150, 10],
];
const OUTWORK: Polar[] = [
  [172, 22.5],
  [186, 16.5],
  [222, 22.5],
  [186, 28.5],
];

export const PLAN = {
  wall: ring(BASTION),
  outworks: SIDES.map((side) => `${trace(onSide(OUTWORK, side))}Z`).join(''),
  contours: [0, 14, 28]
    .map((step) =>
      ring([
        [246 + step, 0],
        [204 + step, 13],
        [244 + step, 22.5],
        [204 + step, 32],
      ]),
    )
    .join(''),
  streets:
    [62, 90, 118].map((radius) => ring([[radius, 0]])).join('') +
    SIDES.map((side) =>
      trace(
        onSide(
          [
            [34, 0],
            [148, 0],
          ],
          side,
        ),
      ),
    ).join(''),
  square: ring([[34, 0]]),
};

/** The SOC module that each bastion stands for, in the order of `MODULE_IDS`. */
export const BASTION_LABELS = ['DNS', 'EDR', 'Email', 'PAM', 'Patch', 'Ransomware', 'XDR', 'MXDR'];
