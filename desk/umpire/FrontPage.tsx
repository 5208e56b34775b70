import { useState } from "preact/hooks";
import { ask, type Refusal, refusalIn, withQuery } from "../common/ask";
import { Button, Choice, FileDrop, Messages } from "../common/controls";
import { useTitle } from "../common/hooks";
import { asSentence } from "../common/words";

export interface Listing {
  campaigns: string[];
  bundled: string[];
}

function linkTo(name: string): string {
  return `#/${encodeURIComponent(name)}`;
}

/** "quatre-bras-1815" is "Quatre Bras 1815". */
function titled(folder: string) {
  return { value: folder, label: folder.split("-").map(asSentence).join(" ") };
}

export function FrontPage({ listing }: { listing: Listing }) {
  const [like, setLike] = useState(listing.bundled[0] ?? "");
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  useTitle("The umpire's desk");
  const make = async (address: string, body: object) => {
    setBusy(true);
    setTrouble(null);
    try {
      location.hash = linkTo((await ask<{ name: string }>(address, body)).name);
    } catch (thrown) {
      setTrouble(refusalIn(thrown));
    }
    setBusy(false);
  };
  return (
    <fieldset class="stack" disabled={isBusy}>
      {listing.campaigns.length > 0 && <h2>Your campaigns</h2>}
      {listing.campaigns.map((name) => (
        <a key={name} class="button" href={linkTo(name)}>
          {name}
        </a>
      ))}
      <h2>Start a campaign</h2>
      <p>You get a copy of your own, on the eve of its first day. Nothing is sent to anyone until you send it.</p>
      <div class="row">
        <Choice
          label="With the map, armies and rules of"
          value={like}
          onChange={setLike}
          options={listing.bundled.map(titled)}
        />
        <Button class="main" onPress={() => make("/api/start", { like })}>
          Start it
        </Button>
      </div>
      <h2>Restore a bundle</h2>
      <p>A bundle is a whole campaign in one file. It becomes a new campaign, and nothing is replaced.</p>
      <FileDrop
        isSingle
        label="Drop a bundle here, or choose one"
        onFiles={([file]) => file && make(withQuery("/api/restore", { name: file.name }), file)}
      />
      <Messages messages={trouble?.told.messages} />
    </fieldset>
  );
}
