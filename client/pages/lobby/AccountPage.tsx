import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PASSWORD_LENGTH } from "../../../shared/protocol/api.ts";
import { ask, type Failed } from "../../device/api.ts";
import { recall, remember } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import { nextStepFor, type Trouble, troubleOf } from "../../ui/next-steps.ts";
import { Fault } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { route } from "./route.ts";
import { self, signInWith, standingOf } from "./self.ts";

const words = text.club;

type FieldProps = Record<"label" | "name" | "fill", string> & { type?: "text" | "password" };

const Field = ({ label, name, type = "password", fill }: FieldProps): VNode => (
  <label class="field">
    {label}
    <input name={name} type={type as "text"} autocomplete={fill} autocapitalize="off" />
  </label>
);

/** A password may be all spaces, and a name may not. */
const isEmpty = ({ name, value }: HTMLInputElement): boolean =>
  (name === "name" ? value.trim() : value) === "";

/** The account's other signed-in devices, shown only if there are any. */
function OtherDevices(): VNode {
  const [signedOut, setSignedOut] = useState(0);
  const [trouble, setTrouble] = useState<Trouble>();
  const { answer } = useAnswer(signedOut, () => ask<{ devices: number }>("account/sessions"));
  const signOut = (): Promise<void> =>
    ask("account/sign-out-others", {}).then(
      () => (setTrouble(undefined), setSignedOut(signedOut + 1)),
      (error: unknown) => setTrouble(troubleOf(error, signOut)),
    );
  const several = answer !== undefined && answer.devices > 1;
  return (
    <>
      <p role="status">
        {several ? words.signedInOn(answer.devices) : signedOut > 0 && words.othersSignedOut}
      </p>
      {several && (
        <button type="button" onClick={signOut}>
          {words.signOutOthers}
        </button>
      )}
      <Fault trouble={trouble} />
    </>
  );
}

export function AccountPage({ onSignedIn }: { onSignedIn(): void }): VNode {
  const [news, setNews] = useState<{ done?: string; trouble?: Trouble }>({});
  const [busy, setBusy] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const own = self.value;

  /** The button that was pressed names the route. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const path = (event.submitter as HTMLButtonElement).value;
    const empty =
      path === "sign-out" ? undefined : [...form.querySelectorAll("input")].find(isEmpty);
    if (empty) {
      empty.focus();
      return setNews({
        trouble: { message: words.missing[empty.name as keyof typeof words.missing] },
      });
    }
    setBusy(true);
    try {
      const { token, known } = await ask<{ token?: string; known?: string }>(`account/${path}`, {
        name: own?.name,
        known: recall("known"),
        ...Object.fromEntries(new FormData(form)),
      });
      if (known) remember("known", known);
      await signInWith(token);
      form.reset();
      setDeleting(false);
      setNews({ done: { password: words.passwordChanged, delete: words.deleted }[path] });
      if (!own) onSignedIn();
    } catch (error) {
      const { message, problem } = error as Failed;
      const newcomer = problem?.code === "wrongPassword" && !own;
      setNews({
        trouble: {
          message: newcomer ? `${message} ${words.newHere}` : message,
          nextStep: nextStepFor(problem),
        },
      });
    }
    setBusy(false);
  }

  const aboutOwn = own && (deleting ? words.aboutDeleting : standingOf(own));
  const action = (path: string, label: string, look?: string): VNode => (
    <button key={path} class={look} value={path} disabled={busy}>
      {label}
    </button>
  );
  return (
    <form onSubmit={submit}>
      {(own || route.value.next) && <h2>{own?.name ?? words.signInFirst}</h2>}
      <p>{aboutOwn ?? words.aboutAccount(PASSWORD_LENGTH.least)}</p>
      {!own && <Field label={text.names.own} name="name" type="text" fill="username" />}
      <Field key="password" label={words.password} name="password" fill="current-password" />
      {own && !deleting && (
        <Field label={words.newPassword} name="newPassword" fill="new-password" />
      )}
      <Fault trouble={news.trouble} />
      <p role="status" class="done">
        {news.done}
      </p>
      {!own && (
        <div class="row small">
          {action("sign-in", words.signIn, "primary")}
          {action("claim", words.claim)}
        </div>
      )}
      {own &&
        (deleting
          ? action("delete", words.deleteForGood, "team1")
          : action("password", words.changePassword))}
      {own && (
        <div class="row small">
          {action("sign-out", words.signOut)}
          <button type="button" onClick={() => setDeleting(!deleting)}>
            {deleting ? words.keep : words.delete}
          </button>
        </div>
      )}
      {own && !deleting && <OtherDevices key={recall("token")} />}
    </form>
  );
}
