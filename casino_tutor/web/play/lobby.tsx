// Before a game: the ladder and "Play now", with everything else one step further.
import "./lobby.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  FRIEND,
  MAX_NAME,
  MAX_TABLE_NAME,
  type NewTable,
  PERSON,
  type Rung,
  type SavedGame,
} from "../contract";
import { PLAYED } from "../formats/log";
import { GAME_CHOICES } from "../formats/records";
import { choices, choose } from "../game/screen";
import { gamesPlayed, suitableRung } from "../learner/ladder";
import { store } from "../platform/device";
import { _, ngettext } from "../platform/text";
import { Button, Check, Form, type Options, Row, Select, Submit, TextField, typed } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { Ladder } from "../ui/ladder";
import type { PageProps } from "../ui/page";
import { GameSelect, PlayersSelect, playersFor, seatsFor, useMyGame } from "../ui/rules";
import { useStatus } from "../ui/status";
import { mayGiveName } from "./friend";
import { canDropBuilds, newGame, wantsBuilds } from "./new-game";

interface DealerProps extends PageProps {
  onDeal: (game: SavedGame) => void;
  /** Only where there is a server. */
  onInvite?: (table: Omit<NewTable, "secret">) => Promise<unknown>;
}

function GameSetUp({ catalogue, onDeal, onInvite }: DealerProps) {
  const status = useStatus();
  const [old] = useState(choices);
  const [rules, [wanted, setWanted]] = [useMyGame(), useState(old.seats?.length ?? 2)];
  const players = playersFor(catalogue, rules, wanted);
  const [length, setLength] = useState(old.single ? "round" : "game");
  const [picked, setPicked] = useState<Record<number, string>>({});
  const places = seatsFor(players);
  const seats = places.map(
    (seat) => picked[seat] ?? old.seats?.[seat - 1] ?? (seat === 1 ? PERSON : catalogue.ladder[0].level),
  );
  const kinds: Options = [
    [PERSON, _("A person")],
    ...(onInvite ? [[FRIEND, _("A friend, by link")] as const] : []),
    ...catalogue.ladder.map(({ level, name }) => [level, _("{name} (computer)", { name })] as const),
  ];
  const isLive = seats.includes(FRIEND);
  function deal(fields: FormData) {
    const [names, single] = [places.map((seat) => typed(fields, `name${seat}`)), length === "round"];
    if (isLive) return onInvite?.({ rules, seats, single, name: names[seats.indexOf(PERSON)] ?? "" });
    choose({ seats, names, single });
    onDeal(newGame(catalogue, rules, seats, names, single));
  }
  return (
    <Form onSubmit={status.guarded(deal)}>
      <Row>
        <PlayersSelect catalogue={catalogue} rules={rules} count={players} onChoose={setWanted} />
        <Select
          label={_("Length")}
          name="length"
          value={length}
          options={[
            ["game", _("A full game")],
            ["round", _("One round")],
          ]}
          onChoose={setLength}
        />
      </Row>
      {places.map((seat) => (
        <div key={seat} class="ct-seat-choice">
          <Select
            label={_("Seat {seat}", { seat })}
            name={`seat${seat}`}
            value={seats[seat - 1]}
            options={kinds}
            onChoose={(kind) => setPicked({ ...picked, [seat]: kind })}
          />
          {(!isLive || (seats[seat - 1] === PERSON && mayGiveName())) && (
            <TextField
              label={_("Name for seat {seat}", { seat })}
              name={`name${seat}`}
              defaultValue={old.names?.[seat - 1] ?? ""}
              maxLength={isLive ? MAX_TABLE_NAME : MAX_NAME}
              placeholder={_("Optional")}
            />
          )}
        </div>
      ))}
      <Row>
        <Submit>{isLive ? _("Invite") : _("Deal")}</Submit>
      </Row>
      {status.aside}
    </Form>
  );
}

interface LobbyProps extends DealerProps {
  onPlayNow: (rung: Rung) => void;
  friends: ComponentChildren;
  /** Ways back to games that are kept. */
  children: ComponentChildren;
}

export function Lobby({ catalogue, onPlayNow, onDeal, onInvite, friends, children }: LobbyProps) {
  const suitable = useStored([PLAYED.key], () => suitableRung(gamesPlayed(store), catalogue.ladder));
  const rules = useMyGame();
  const builds = useStored([GAME_CHOICES.key], wantsBuilds, [rules]);
  const players = playersFor(catalogue, rules, 2);
  const [chosen, setChosen] = useState<Rung>();
  const rung = chosen ?? suitable;
  return (
    <>
      <div class="ct-lobby">
        <Ladder ladder={catalogue.ladder} chosen={rung} onChoose={setChosen} />
        <div>
          <p aria-live="polite">
            <b>{rung.name}.</b> {rung.about}
          </p>
          <Button look="primary" data-action="play-now" onClick={() => onPlayNow(rung)}>
            {_("Play now")}
          </Button>
          <div class="ct-row ct-my-game">
            <GameSelect />
            {players > 2 && <span>{ngettext("{n} player", "{n} players", players)}</span>}
            {canDropBuilds(catalogue, rung) && (
              <Check
                name="builds"
                label={_("Play with builds")}
                checked={builds}
                onCheck={(wanted) => choose({ builds: wanted })}
              />
            )}
          </div>
        </div>
      </div>
      <Row>{children}</Row>
      {friends}
      <details data-set-up>
        <summary>{_("Players and full games")}</summary>
        <GameSetUp {...{ catalogue, onDeal, onInvite }} />
      </details>
    </>
  );
}
