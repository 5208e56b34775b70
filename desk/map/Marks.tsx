import type { Board, Counter, Place, Point, ReadOrder } from "../common/types";
import type { Pointing } from "./pointing";

export interface Drag {
  counter: Counter;
  over: Place | undefined;
}

function pointsOf(points: Point[]): string {
  return points.map((point) => point.join(",")).join(" ");
}

const counterMask = "not-on-counters";

/** Whole as far as tonight, and dotted beyond. Its shaft passes beneath counters, so that they can be read. */
function Arrow({ way, tonight, stroke }: { way: Point[]; tonight: number; stroke: number }) {
  const [from, to] = way.slice(-2);
  if (!from || !to) return null;
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g class="arrow">
      <g mask={`url(#${counterMask})`}>
        <polyline class="casing" points={pointsOf(way)} stroke-width={stroke * 1.8} />
        <polyline class="way" points={pointsOf(way.slice(0, tonight + 1))} stroke-width={stroke} />
        <polyline
          class="way"
          points={pointsOf(way.slice(tonight))}
          stroke-width={stroke}
          stroke-dasharray={`0.1 ${stroke * 2}`}
        />
      </g>
      <polygon
        class="head"
        points="2,0 -2.4,2.2 -2.4,-2.2"
        stroke-width={0.3}
        transform={`translate(${to.join(" ")}) rotate(${degrees}) scale(${stroke})`}
      />
    </g>
  );
}

function Spot({ place, stroke }: { place: Place; stroke: number }) {
  return place.outline.length > 0 ? (
    <polygon class="chosen" points={pointsOf(place.outline)} stroke-width={stroke / 2} />
  ) : (
    <circle class="chosen" cx={place.centre[0]} cy={place.centre[1]} r={stroke * 3} stroke-width={stroke / 2} />
  );
}

interface MarksProps {
  board: Board;
  pointing: Pointing;
  drag: Drag | null;
  /** How many of the picture's pixels go to one of the screen's. */
  scale: number;
}

/** What is laid over the picture, in its own pixels. */
export function Marks({ board, pointing, drag, scale }: MarksProps) {
  const stroke = 4.5 * scale;
  const places = new Map(board.places.map((place) => [place.at, place]));
  const centres = (way: string[]) => way.flatMap((at) => places.get(at) ?? []).map((place) => place.centre);
  const marches: Pick<ReadOrder, "way" | "tonight">[] = [...(pointing.orders ?? [])];
  const spots = [...(pointing.places ?? [])];
  if (drag?.over) {
    marches.push({ way: [drag.counter.at, drag.over.at], tonight: 1 });
    spots.push(drag.over.at);
  }
  const chosen = board.counters.filter((counter) => counter.name === (drag?.counter.name ?? pointing.formation));
  return (
    <g class="marks">
      <mask id={counterMask} maskUnits="userSpaceOnUse" x={0} y={0} width={board.width} height={board.height}>
        <rect width={board.width} height={board.height} fill="white" />
        {board.counters.map(({ corner: [x, y], size: [width, height] }, index) => (
          <rect key={index} x={x} y={y} width={width} height={height} fill="black" />
        ))}
      </mask>
      {spots
        .flatMap((at) => places.get(at) ?? [])
        .map((place) => (
          <Spot key={place.at} place={place} stroke={stroke} />
        ))}
      {marches.map(({ way, tonight }, index) => (
        <Arrow key={index} way={centres(way)} tonight={tonight} stroke={stroke} />
      ))}
      {chosen.map(({ corner: [x, y], size: [width, height] }, index) => (
        <rect
          key={index}
          class="chosen"
          x={x - stroke}
          y={y - stroke}
          width={width + 2 * stroke}
          height={height + 2 * stroke}
          rx={stroke}
          stroke-width={stroke * 0.7}
        />
      ))}
    </g>
  );
}
