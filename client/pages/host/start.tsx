import type { VNode } from "preact";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { LineForm } from "../../ui/LineForm.tsx";
import { ClubPage } from "./ClubPage.tsx";
import { HostController, type HostProps } from "./controller.ts";
import { FoundPage } from "./Finding.tsx";
import { Overview } from "./Overview.tsx";
import { ThingPage } from "./ThingPage.tsx";
import "./host.css";

const words = pageText.host;

const SignIn = ({ host }: HostProps): VNode => (
  <Frame title={words.title} notices={host.notices}>
    <p>{words.about}</p>
    <LineForm
      label={words.password}
      action={words.signIn}
      leads
      input={{ type: "password", autocomplete: "current-password" }}
      onSend={(typed) => host.signIn(typed)}
    />
  </Frame>
);

function Page({ host }: HostProps): VNode {
  const [subpage, thing] = [host.subpage.value, host.thing.value];
  if (!host.signedIn) return <SignIn host={host} />;
  if (thing) return <ThingPage key={thing.id} host={host} thing={thing} />;
  if (subpage?.kind === "found") return <FoundPage host={host} wanted={subpage.text} />;
  return subpage ? <ClubPage host={host} /> : <Overview host={host} />;
}

export function start(): void {
  document.title = `${words.title} · ${text.appName}`;
  showText(<Page host={new HostController()} />);
}
