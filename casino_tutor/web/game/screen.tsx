// A game with the screen to itself, and what the player has chosen for it.
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME, GAME_CHOICES, type Stored } from "../formats/records";
import { store } from "../platform/device";
import { h } from "../platform/dom";
import { type Preferences, USUAL } from "../sessions/game";
import { Screen } from "../ui/screen";
import { Mounted } from "../ui/table";

type Choices = Stored<typeof GAME_CHOICES>;
export const choices = (): Choices => store.load(GAME_CHOICES) ?? {};
export const choose = (changes: Choices) => store.save(GAME_CHOICES, { ...choices(), ...changes });

export function preferences(): Preferences {
  const { pace = store.load(GAME)?.pace ?? USUAL.pace, closed = USUAL.closed } = choices();
  return { pace, closed };
}

interface GameScreenProps {
  /** A new one mounts a new table. */
  of: object;
  /** Gives the function that takes the table down. */
  mount: (element: HTMLElement, more: HTMLElement) => () => void;
  /** For the table's folded part. */
  more?: ComponentChildren;
  children?: ComponentChildren;
}

export function GameScreen({ of, mount, more, children }: GameScreenProps) {
  const [folded] = useState(() => h("div"));
  useLayoutEffect(() => render(more, folded));
  useLayoutEffect(() => () => render(null, folded), []);
  return (
    <Screen>
      {children}
      <Mounted key="table" of={of} mount={(element) => mount(element, folded)} />
    </Screen>
  );
}
