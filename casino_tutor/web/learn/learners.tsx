// Choosing, adding, naming and removing the learners who share a device.

import { useState } from "preact/hooks";
import { MAX_NAME } from "../contract";
import * as people from "../learner/learners";
import { type Learner, nameOf } from "../learner/learners";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { useStatus } from "../ui/status";
import { Removed } from "../ui/undo";

const everyone = () => [people.learners(store), people.whoIsHere(store)] as const;

type NameProps = { label: string; action: string; onName: (name: string) => void };

export function NameForm({ label, action, onName }: NameProps) {
  return (
    <Form onSubmit={(fields) => onName(typed(fields, "name"))}>
      <Row>
        <TextField label={label} name="name" maxLength={MAX_NAME} size={14} />
        <Submit>{action}</Submit>
      </Row>
    </Form>
  );
}

export function WhoIsLearning() {
  const [all, here] = useStored(people.LEARNERS, everyone);
  const present = all.filter(({ removed }) => !removed);
  if (present.length < 2 && !here.name) return null;
  return (
    <Row>
      {present.map((learner) => (
        <Button
          key={learner.id}
          aria-pressed={learner.id === here.id}
          data-learner={learner.id}
          onClick={() => people.switchTo(store, learner)}
        >
          {nameOf(learner)}
        </Button>
      ))}
    </Row>
  );
}

export function AddLearner() {
  const status = useStatus();
  const [adding, setAdding] = useState(false);
  const add = (name: string) =>
    status.guard(() => {
      people.switchTo(store, people.addLearner(store, name));
      setAdding(false);
      status.say();
      scrollTo(0, 0);
    });
  return (
    <>
      <Row>
        <Button aria-expanded={adding} data-action="add-learner" onClick={() => setAdding(!adding)}>
          {_("Add a learner")}
        </Button>
      </Row>
      {adding && <NameForm label={_("The new learner’s name")} action={_("Add")} onName={add} />}
      {status.line}
    </>
  );
}

export function ChangeLearner() {
  const status = useStatus();
  const [all, here] = useStored(people.LEARNERS, everyone);
  const rename = (name: string) =>
    status.guard(() =>
      status.say(_("The name is now {name}.", { name: people.rename(store, here, name).name })),
    );

  function act(change: typeof people.remove, learner: Learner) {
    change(store, learner);
    status.say();
  }

  return (
    <>
      <NameForm key={here.id} label={_("Your name")} action={_("Save the name")} onName={rename} />
      {status.line}
      {(all.length > 1 || here.name) && (
        <Button data-action="remove-learner" onClick={() => act(people.remove, here)}>
          {_("Remove {name}", { name: nameOf(here) })}
        </Button>
      )}
      {all
        .filter(({ removed }) => removed)
        .map((learner) => (
          <Removed
            key={learner.id}
            says={_("{name} is removed. The progress is kept.", { name: nameOf(learner) })}
            back={_("Bring {name} back", { name: nameOf(learner) })}
            warning={_(
              "Erase the progress and games of {name}? This cannot be undone. Class work belongs to a seat number, and stays.",
              { name: nameOf(learner) },
            )}
            onBack={() => act(people.switchTo, learner)}
            onErase={() => people.erase(store, learner)}
          />
        ))}
    </>
  );
}

/** Who a stage's records will go to. With several on the device, it is also where to change. */
export function WhoIsAtWork() {
  const [all, here] = useStored(people.LEARNERS, everyone);
  const present = all.filter(({ removed }) => !removed);
  if (present.length < 2 && !here.name) return null;
  return (
    <select
      class="ct-who"
      aria-label={_("Who is learning")}
      translate={false}
      value={here.id}
      onChange={({ currentTarget }) => people.switchTo(store, present[currentTarget.selectedIndex])}
    >
      {present.map((learner) => (
        <option key={learner.id} value={learner.id}>
          {nameOf(learner)}
        </option>
      ))}
    </select>
  );
}
