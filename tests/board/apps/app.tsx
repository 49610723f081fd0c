import "gipf-client/board";
import { GipfClient } from "gipf-client";
import { offlineFetch } from "gipf-client/offline";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App({ client, server }: { client: GipfClient | undefined; server: string | undefined }) {
  const [match, setMatch] = useState("");
  return (
    <>
      <gipf-board
        game="yinsh"
        computer="second"
        level={1}
        controls={false}
        client={client}
        server={server}
        match={match}
        ongipf-change={({ detail }) => setMatch(detail.match)}
      />
      <output>{match}</output>
      <button onClick={() => setMatch("")}>Again</button>
    </>
  );
}

const server = new URLSearchParams(location.search).get("server") ?? undefined;
const client = server ? undefined : new GipfClient("http://offline", { fetch: await offlineFetch() });
createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App client={client} server={server} />
  </StrictMode>,
);
