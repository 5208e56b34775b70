import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../common/types";
import { type Drag, Marks } from "./Marks";
import { counterAt, placeAt, usePointed } from "./pointing";
import { Sheet } from "./Sheet";
import type { AskedBoard } from "./useBoard";

/** In the screen's pixels. */
const fingerWidth = 14;

/** A map that is not the one asked for is faded and cannot be pointed at. One that may be out of date is not shown. */
export function MapView({ board, picture, isCurrent, trouble }: AskedBoard) {
  const pointing = usePointed();
  const frame = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [scale, setScale] = useState(1);
  const [drag, setDrag] = useState<Drag | null>(null);
  const hasDropped = useRef(false);
  const [loaded, setLoaded] = useState({ address: "", hasCome: true });
  const isLoaded = loaded.address === picture;
  const fault = trouble ?? (isLoaded && !loaded.hasCome ? "The map could not be fetched." : undefined);
  const isReady = isCurrent && isLoaded && fault === undefined;

  const click = useRef<(point: Point) => void>(() => undefined);
  click.current = (point) => {
    if (!board || !isReady || hasDropped.current) return;
    const counter = counterAt(board, point);
    const place = board.places.find(({ at }) => at === counter?.at) ?? placeAt(board, point, fingerWidth * scale);
    if (place) pointing.onPoint?.(place, counter);
  };

  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    const made = new Sheet(frame.current, {
      onClick: (point) => click.current(point),
      onScale: setScale,
      onPicture: (address, hasCome) => setLoaded({ address, hasCome }),
    });
    setSheet(made);
    return () => made.remove();
  }, []);
  useLayoutEffect(() => {
    if (board) sheet?.show(board, picture);
  }, [sheet, board, picture]);
  useLayoutEffect(() => {
    if (sheet && board)
      render(<Marks board={board} pointing={isReady ? pointing : {}} drag={drag} scale={scale} />, sheet.overlay);
  });

  const pickUp = (event: PointerEvent) => {
    hasDropped.current = false;
    const counter = isReady && board && sheet && pointing.onDrop ? counterAt(board, sheet.pointOf(event)) : undefined;
    if (!counter) return;
    sheet?.setPanning(false);
    frame.current?.setPointerCapture(event.pointerId);
    setDrag({ counter, over: undefined });
  };
  const placeUnder = (event: PointerEvent) => {
    if (!board || !sheet || !drag || counterAt(board, sheet.pointOf(event)) === drag.counter) return undefined;
    const place = placeAt(board, sheet.pointOf(event), fingerWidth * scale);
    return place?.at === drag.counter.at ? undefined : place;
  };
  const putDown = (event: PointerEvent) => {
    const place = event.type === "pointerup" ? placeUnder(event) : undefined;
    sheet?.setPanning(true);
    setDrag(null);
    hasDropped.current = place !== undefined;
    if (drag && place) pointing.onDrop?.(drag.counter, place);
  };

  const hint = fault ?? (isReady ? pointing.hint : "Drawing the map…");
  return (
    <section class="map" aria-label="The map" aria-busy={!isReady}>
      <div
        class="picture"
        style={{ visibility: fault ? "hidden" : "visible" }}
        onPointerDownCapture={pickUp}
        onPointerMove={(event) => drag && setDrag({ ...drag, over: placeUnder(event) })}
        onPointerUp={putDown}
        onPointerCancel={putDown}
      >
        <div ref={frame} role="group" aria-label="The map. The arrow keys move it." />
      </div>
      <div class="tools">
        <p>{hint}</p>
        <button type="button" aria-label="Zoom in" onClick={() => sheet?.zoomBy(1)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => sheet?.zoomBy(-1)}>
          −
        </button>
        <button type="button" class="whole" aria-label="All of the map" onClick={() => sheet?.showWhole()}>
          All
        </button>
      </div>
      {pointing.caption && (
        <p class="caption" aria-hidden="true">
          {pointing.caption}
        </p>
      )}
    </section>
  );
}
