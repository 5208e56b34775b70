import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Messages } from "../common/controls";
import { useAsked } from "../common/hooks";
import { CampaignScreen } from "./CampaignScreen";
import { FrontPage, type Listing } from "./FrontPage";

function campaignIn(hash: string): string | undefined {
  try {
    return /^#\/./.test(hash) ? decodeURIComponent(hash.slice(2)) : undefined;
  } catch {
    return undefined;
  }
}

/** "#/NAME" is a campaign and "#list" the front page. With neither, a desk of one campaign opens it. */
function Desk() {
  const [hash, setHash] = useState(location.hash);
  const { value: listing, trouble } = useAsked<Listing>("/api/campaigns", hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);

  const only = hash === "" && listing?.campaigns.length === 1 ? listing.campaigns[0] : undefined;
  const name = campaignIn(hash) ?? only;
  if (name !== undefined) return <CampaignScreen key={name} name={name} />;
  return (
    <main class="front">
      <h1>Vedette</h1>
      <Messages messages={trouble?.told.messages} />
      {listing && <FrontPage listing={listing} />}
    </main>
  );
}

// A file that is dropped beside its box would otherwise take the desk's place.
for (const kind of ["dragover", "drop"] as const) {
  window.addEventListener(kind, (event) => {
    const isFile = event.dataTransfer?.types.includes("Files") ?? false;
    if (isFile && !(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}

render(<Desk />, document.body);
