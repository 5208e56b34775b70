import { CRS, ImageOverlay, type LatLng, LatLngBounds, Map as LeafletMap, SVGOverlay } from "leaflet";
import type { Board, Point } from "../common/types";

function pixelOf({ lat, lng }: LatLng): Point {
  return [lng, -lat];
}

const leastZoom = -6;

interface SheetListener {
  onClick: (point: Point) => void;
  onScale: (scale: number) => void;
  /** The picture at that address has come, or has failed to. */
  onPicture: (address: string, hasCome: boolean) => void;
}

/** A picture that pans and zooms, with a clear SVG over it. All that knows of Leaflet is here. */
export class Sheet {
  readonly overlay = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  private readonly map: LeafletMap;
  private readonly watcher: ResizeObserver;
  private layers: [ImageOverlay, SVGOverlay] | null = null;
  private address = "";
  private bounds = new LatLngBounds([0, 0], [-1, 1]);
  /** Until it is moved by hand, it keeps the whole picture in its frame. */
  private isWhole = true;

  constructor(
    frame: HTMLElement,
    private readonly listener: SheetListener,
  ) {
    this.map = new LeafletMap(frame, {
      crs: CRS.Simple,
      minZoom: leastZoom,
      maxZoom: 2,
      zoomSnap: 0,
      zoomDelta: 0.75,
      zoomControl: false,
      attributionControl: false,
      doubleClickZoom: false,
      zoomAnimation: false,
    });
    this.overlay.setAttribute("aria-hidden", "true");
    this.map.on("click", (event) => listener.onClick(pixelOf(event.latlng)));
    this.map.on("zoomend", () => listener.onScale(2 ** -this.map.getZoom()));
    this.map.on("movestart", () => (this.isWhole = false));
    this.watcher = new ResizeObserver(() => {
      const wasWhole = this.isWhole;
      this.map.invalidateSize();
      if (wasWhole && this.layers) this.showWhole();
    });
    this.watcher.observe(frame);
  }

  show(board: Board, address: string): void {
    this.bounds = new LatLngBounds([0, 0], [-board.height, board.width]);
    this.overlay.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    if (this.isWhole) this.showWhole();
    this.layers ??= [
      new ImageOverlay(address, this.bounds)
        .on("load", () => this.listener.onPicture(this.address, true))
        .on("error", () => this.listener.onPicture(this.address, false))
        .addTo(this.map),
      new SVGOverlay(this.overlay, this.bounds).addTo(this.map),
    ];
    const [picture, marks] = this.layers;
    const element = picture.getElement();
    const hasFailed = element?.complete === true && element.naturalWidth === 0;
    if (address !== this.address || hasFailed) picture.setUrl(address);
    this.address = address;
    picture.setBounds(this.bounds);
    element?.setAttribute("alt", board.description);
    marks.setBounds(this.bounds);
    this.map.setMaxBounds(this.bounds.pad(0.6));
  }

  showWhole(): void {
    this.map.setMinZoom(leastZoom).fitBounds(this.bounds, { animate: false });
    this.map.setMinZoom(this.map.getZoom());
    this.isWhole = true;
  }

  zoomBy(steps: number): void {
    this.map.setZoom(this.map.getZoom() + steps * 0.75);
  }

  pointOf(event: MouseEvent): Point {
    return pixelOf(this.map.mouseEventToLatLng(event));
  }

  setPanning(pans: boolean): void {
    if (pans) this.map.dragging.enable();
    else this.map.dragging.disable();
  }

  remove(): void {
    this.watcher.disconnect();
    this.map.remove();
  }
}
