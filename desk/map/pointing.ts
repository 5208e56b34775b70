import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Board, Counter, Place, Point, ReadOrder } from "../common/types";

/** What a panel has the map show, and what a touch on the map then means. */
export interface Pointing {
  orders?: ReadOrder[];
  formation?: string;
  places?: string[];
  hint?: string;
  /** What came of the last touch, for a screen on which the panel is out of sight. */
  caption?: string;
  onPoint?: (place: Place, counter: Counter | undefined) => void;
  /** With this, counters can be dragged. */
  onDrop?: (counter: Counter, place: Place) => void;
}

/** Carries that from the open panel to the map, without redrawing whatever holds them both. */
export class MapLink {
  listener: (pointing: Pointing) => void = () => undefined;
  pointing: Pointing = {};

  set(pointing: Pointing): void {
    this.pointing = pointing;
    this.listener(pointing);
  }
}

export const MapLinkContext = createContext(new MapLink());

export function usePointing(pointing: Pointing): void {
  const link = useContext(MapLinkContext);
  useLayoutEffect(() => {
    link.set(pointing);
    return () => link.set({});
  });
}

export function usePointed(): Pointing {
  const link = useContext(MapLinkContext);
  const [pointing, setPointing] = useState(link.pointing);
  useEffect(() => {
    link.listener = setPointing;
    setPointing(link.pointing);
  }, [link]);
  return pointing;
}

function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(x - toX, y - toY);
}

function isInside([x, y]: Point, outline: Point[]): boolean {
  const margin = 2;
  return outline.every((corner, index) => {
    const [toX, toY] = outline[(index + 1) % outline.length] ?? corner;
    const side = (toX - corner[0]) * (y - corner[1]) - (toY - corner[1]) * (x - corner[0]);
    return side >= -margin * distance(corner, [toX, toY]);
  });
}

/** Nothing in the margins. Where there is no grid, a town is taken before a stage of a road that is a little nearer. */
export function placeAt(board: Board, point: Point, fingerWidth: number): Place | undefined {
  const farness = (place: Place) =>
    distance(point, place.centre) - (place.outline.length === 0 && place.town !== "" ? fingerWidth : 0);
  const nearest = board.places.reduce((best, place) => (farness(place) < farness(best) ? place : best));
  const isOn = nearest.outline.length > 0 ? isInside(point, nearest.outline) : farness(nearest) < board.width / 20;
  return isOn ? nearest : undefined;
}

export function counterAt(board: Board, point: Point): Counter | undefined {
  const margin = 3;
  return [...board.counters].reverse().find(({ corner: [x, y], size: [width, height] }) => {
    const [across, down] = [point[0] - x, point[1] - y];
    return across >= -margin && across <= width + margin && down >= -margin && down <= height + margin;
  });
}
