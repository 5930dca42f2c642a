import type { InputHTMLAttributes, VNode } from "preact";

interface Props {
  readonly label: string;
  readonly action: string;
  /** The button's name for a screen reader, where several forms have the same `action`. */
  readonly actionName?: string;
  readonly leads?: boolean;
  readonly input?: InputHTMLAttributes<HTMLInputElement>;
  onSend(typed: string): void;
}

/** One field and its button. What was typed stays, in case it is refused. */
export function LineForm({ label, action, actionName, leads, input, onSend }: Props): VNode {
  function send(event: SubmitEvent): void {
    event.preventDefault();
    onSend((event.currentTarget as HTMLFormElement).querySelector("input")!.value);
  }
  return (
    <form class="row line-form" onSubmit={send}>
      <input
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterKeyHint="go"
        {...input}
      />
      <button class={leads ? "primary" : undefined} aria-label={actionName}>
        {action}
      </button>
    </form>
  );
}
