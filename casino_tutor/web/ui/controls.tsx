// Controls that several pages share.
import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { _ } from "../platform/text";

type Parent = { children?: ComponentChildren };
type Labelled = Parent & { label: string };
export type Options = (readonly [string | number, string | number])[];

export const Row = ({ children }: Parent) => <div class="ct-row">{children}</div>;

export function Button({ look, ...rest }: ButtonHTMLAttributes & { look?: "primary" | "quiet" }) {
  return <button type="button" class={look ? `ct-button ct-${look}` : "ct-button"} {...rest} />;
}

export const Submit = ({ children }: Parent) => (
  <Button type="submit" look="primary">
    {children}
  </Button>
);

export const Field = ({ label, children }: Labelled) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
  <label class="ct-field">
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

export const Scrollable = ({ label, children }: Labelled) => (
  // biome-ignore lint/a11y: a region that scrolls must take the keyboard's focus
  <div class="ct-scroll" tabIndex={0} role="group" aria-label={label}>
    {children}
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

type InputProps = Pick<
  InputHTMLAttributes,
  | "name"
  | "value"
  | "defaultValue"
  | "class"
  | "size"
  | "placeholder"
  | "maxLength"
  | "inputMode"
  | "autoCapitalize"
  | "ref"
>;

export function TextField({
  label,
  onText,
  ...rest
}: InputProps & { label: string; onText?: (text: string) => void }) {
  return (
    <Field label={label}>
      <input
        autoComplete="off"
        spellcheck={false}
        onInput={(event) => onText?.(event.currentTarget.value)}
        {...rest}
      />
    </Field>
  );
}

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

type CheckProps = Pick<InputHTMLAttributes, "name" | "value" | "checked" | "defaultChecked">;

export const Check = ({
  label,
  onCheck,
  ...rest
}: CheckProps & { label: string; onCheck?: (checked: boolean) => void }) => (
  <label class="ct-check">
    <input type="checkbox" onChange={(event) => onCheck?.(event.currentTarget.checked)} {...rest} />
    <span>{label}</span>
  </label>
);

export function FileField({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept: string;
  onFile: (file: File) => unknown;
}) {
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

/** A link that can be copied. The clipboard API is missing on plain http. */
export function ShareBox({ label, link }: { label: string; link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState({ link: "", text: "" });
  function copy() {
    input.current?.select();
    setTried({ link, text: document.execCommand("copy") ? _("Copied") : _("Copy it by hand") });
  }
  return (
    <Row>
      <Field label={label}>
        <input
          ref={input}
          readOnly
          value={link}
          class="ct-link"
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <Button onClick={copy}>{tried.link === link ? tried.text : _("Copy")}</Button>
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
