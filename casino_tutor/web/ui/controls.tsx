// Controls that several pages share.
import type {
  ButtonHTMLAttributes,
  ComponentChildren,
  InputHTMLAttributes,
  TableHTMLAttributes,
  TextareaHTMLAttributes,
} from "preact";
import { useRef, useState } from "preact/hooks";
import { BOOK } from "../platform/place";
import { _ } from "../platform/text";

type Parent = { children?: ComponentChildren };
type Labelled = Parent & { label: string };
export type Options = (readonly [string | number, string | number])[];

export const Row = ({ children }: Parent) => <div class="ct-row">{children}</div>;

export function Button({ look, ...rest }: ButtonHTMLAttributes & { look?: "primary" | "quiet" }) {
  return <button type="button" class={look ? `ct-button ct-${look}` : "ct-button"} {...rest} />;
}

type PageLinkProps = { to: string; at?: string; label: string; look?: string; onClick?: () => void };

/** `to` is such as "tools/try", and `at` is the rest of the address. */
export const PageLink = ({ to, at = "", label, look, onClick }: PageLinkProps) => (
  <a class={look ? `ct-button ct-${look}` : "ct-button"} href={`${BOOK}${to}.html${at}`} onClick={onClick}>
    {label}
  </a>
);

export const Submit = ({ children }: Parent) => (
  <Button type="submit" look="primary">
    {children}
  </Button>
);

export const Field = ({ label, isWide, children }: Labelled & { isWide?: boolean }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
  <label class="ct-field" data-wide={isWide || undefined}>
    <span>{label}</span>
    {children}
  </label>
);

export const FieldSet = ({ label, children }: Labelled) => (
  <fieldset>
    <legend>{label}</legend>
    {children}
  </fieldset>
);

/** A table that may be wider than the screen. */
export const Table = ({ label, ...rest }: Labelled & TableHTMLAttributes) => (
  // biome-ignore lint/a11y: a region that scrolls must take the keyboard's focus
  <div class="ct-scroll" tabIndex={0} role="group" aria-label={label}>
    <table class="ct-table" {...rest} />
  </div>
);

export const Headings = ({ names }: { names: (string | number)[] }) => (
  <thead>
    <tr>
      {names.map((name) => (
        <th key={name} scope="col">
          {name}
        </th>
      ))}
    </tr>
  </thead>
);

export function Form({ onSubmit, children }: Parent & { onSubmit: (fields: FormData) => unknown }) {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

/** What was typed in a field of a form. */
export const typed = (fields: FormData, name: string) => String(fields.get(name) ?? "").trim();

type InputProps = Omit<InputHTMLAttributes, "type" | "role" | "list">;
type Typed = { label: string; onText?: (text: string) => void };
const typing = (onText: Typed["onText"]) => ({
  spellcheck: false,
  onInput: (event: { currentTarget: { value: string } }) => onText?.(event.currentTarget.value),
});

export const TextField = ({ label, onText, ...rest }: Typed & InputProps) => (
  <Field label={label} isWide={["ct-wide", "ct-link"].includes(String(rest.class))}>
    <input autoComplete="off" {...typing(onText)} {...rest} />
  </Field>
);

export const TextBox = ({ label, onText, ...rest }: Typed & TextareaHTMLAttributes) => (
  <Row>
    <Field label={label} isWide>
      <textarea class="ct-wide" {...typing(onText)} {...rest} />
    </Field>
  </Row>
);

interface SelectProps {
  label: string;
  name: string;
  value: string | number;
  options: Options;
  onChoose: (value: string) => void;
}

export const Select = ({ label, name, value, options, onChoose }: SelectProps) => (
  <Field label={label}>
    <select name={name} value={String(value)} onChange={(event) => onChoose(event.currentTarget.value)}>
      {options.map(([each, text]) => (
        <option key={each} value={String(each)}>
          {text}
        </option>
      ))}
    </select>
  </Field>
);

type CheckProps = InputProps & { label: string; onCheck?: (checked: boolean) => void };

export const Check = ({ label, onCheck, ...rest }: CheckProps) => (
  <label class="ct-check">
    <input type="checkbox" onChange={(event) => onCheck?.(event.currentTarget.checked)} {...rest} />
    <span>{label}</span>
  </label>
);

type FileProps = { label: string; accept: string; onFile: (file: File) => unknown };

export function FileField({ label, accept, onFile }: FileProps) {
  async function open(input: HTMLInputElement) {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = "";
  }
  return (
    <Field label={label}>
      <input type="file" accept={accept} onChange={(event) => open(event.currentTarget)} />
    </Field>
  );
}

/** `select` marks the text on the page, since the clipboard API is missing on plain http. */
export function CopyButton({ text, select }: { text: string; select: () => void }) {
  const [tried, setTried] = useState({ text: "", says: "" });
  function copy() {
    select();
    setTried({ text, says: document.execCommand("copy") ? _("Copied") : _("Copy it by hand") });
  }
  return (
    <Button data-action="copy" onClick={copy}>
      {tried.text === text ? tried.says : _("Copy")}
    </Button>
  );
}

export function ShareBox({ label, link }: { label: string; link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const select = () => input.current?.select();
  return (
    <Row>
      <TextField ref={input} label={label} readOnly value={link} class="ct-link" onFocus={select} />
      <CopyButton text={link} select={select} />
    </Row>
  );
}

export const Totals = ({ totals }: { totals: [string, string | number][] }) => (
  <div class="ct-totals">
    {totals.map(([name, total], place) => (
      <div key={place}>
        <b data-total={place}>{total}</b>
        {name}
      </div>
    ))}
  </div>
);
