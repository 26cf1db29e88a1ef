// The lobby's part for playing other people. It offers only what this host can do.
import { useState } from "preact/hooks";
import type { NewTable } from "../contract";
import { TABLE } from "../formats/friends";
import { CHALLENGE } from "../formats/records";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";
import type { Slot } from "../sessions/kept-game";
import { describeTable, myTables, newSecret, seatAt } from "../sessions/my-tables";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { useLoaded, useStatus } from "../ui/status";
import { unfinishedChallenges } from "./challenge";

const FINISHED_SHOWN = 3;

function noAnswer(error: unknown): never {
  throw error instanceof Refused
    ? error
    : new Refused("no-server", _("No connection. Try again in a moment."));
}

/** Gives the table's id. */
export async function invite(wanted: Omit<NewTable, "secret">) {
  const secret = newSecret();
  const { table } = await server.post("invite", { ...wanted, secret }).catch(noAnswer);
  seatAt(store, table, Date.now(), secret);
  return table;
}

interface FriendsProps {
  /** Not known at first. */
  hasServer?: boolean;
  onInvite: () => Promise<unknown>;
  onOpen: (table: string) => void;
  onResume: (slot: Slot) => void;
}

function LiveGames({ onOpen }: Pick<FriendsProps, "onOpen">) {
  const kept = useStored([TABLE.key], () => store.keysIn(TABLE.key).join());
  const [tables = [], status] = useLoaded(() => myTables(store, server, Date.now()).catch(noAnswer), [kept]);
  const shown = tables.slice(0, tables.filter(({ over }) => !over).length + FINISHED_SHOWN);
  return (
    <>
      {shown.map((each) => (
        <Button
          key={each.table}
          data-table={each.table}
          data-hers={each.hers || undefined}
          onClick={() => onOpen(each.table)}
        >
          <b>{describeTable(each)}</b>
          {!each.waits && (
            <span translate={false}>{_("with {names}", { names: each.others.join(", ") })}</span>
          )}
        </Button>
      ))}
      {status.aside}
    </>
  );
}

export function Friends({ hasServer, onInvite, onOpen, onResume }: FriendsProps) {
  const [status, [isTyping, setIsTyping]] = [useStatus(), useState(false)];
  const challenges = useStored([CHALLENGE.key], unfinishedChallenges);
  async function find(fields: FormData) {
    if (!typed(fields, "code")) return status.say(_("Type the code that your friend has."), "hint");
    onOpen((await server.post("find", { code: typed(fields, "code") }).catch(noAnswer)).table);
  }
  return (
    <section class="ct-friends">
      <h2>{_("Play a friend")}</h2>
      {hasServer === false && (
        <p>
          {_(
            "Play a round, and press “Challenge”. Your friend gets the same cards, and you see who did better.",
          )}
        </p>
      )}
      {hasServer && (
        <Row>
          <Button data-action="invite" onClick={status.guarded(onInvite)}>
            {_("Invite")}
          </Button>
          <Button data-action="type-code" aria-expanded={isTyping} onClick={() => setIsTyping(!isTyping)}>
            {_("I have a code")}
          </Button>
        </Row>
      )}
      {isTyping && (
        <Form onSubmit={status.guarded(find)}>
          <Row>
            <TextField
              label={_("Your friend’s code")}
              name="code"
              autoCapitalize="characters"
              autoCorrect="off"
              maxLength={40}
              size={10}
            />
            <Submit>{_("Join")}</Submit>
          </Row>
        </Form>
      )}
      {status.aside}
      <div class="ct-games">
        {hasServer && <LiveGames onOpen={onOpen} />}
        {challenges.map(({ slot, name }) => (
          <Button key={slot.key} onClick={() => onResume(slot)}>
            <b>{_("Finish the challenge")}</b>
            <span translate={false}>{name}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}
