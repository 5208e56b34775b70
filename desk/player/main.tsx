import { render } from "preact";
import { PlayerPage } from "./PlayerPage";

render(<PlayerPage address={location.pathname.replace(/\/$/, "")} />, document.body);
