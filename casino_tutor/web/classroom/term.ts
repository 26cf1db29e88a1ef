// A class's sets added up: each pupil by week and by skill.

import type { Grid, GridRow, Pupil } from "../contract";
import type { Group } from "../formats/classes";
import { isSolved } from "../learner/log";
import { unique } from "../platform/lists";
import { isSame, sitsAt, whoIs } from "./classes";

export interface MarkedSet {
  key: string;
  query: string;
  title: string;
  made?: string;
  grid: Grid;
}

export interface Score {
  solved: number;
  of: number;
}

export interface PupilsTerm extends Pupil {
  /** For each set. There is none where she handed nothing in. */
  results: (GridRow | undefined)[];
  weeks: Map<string, Score>;
  /** Of the puzzles that she reached. */
  skills: Map<string, Score>;
  all: Score;
}

/** The Monday of a day's week, or nothing for a set without a date. */
export function weekOf(day?: string) {
  if (!day) return "";
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

/** As on a school's calendar: a week belongs to the year of its Thursday. */
export function weekNumber(monday: string) {
  const thursday = new Date(Date.parse(monday) + 3 * 86_400_000);
  return Math.floor((thursday.getTime() - Date.UTC(thursday.getUTCFullYear(), 0, 1)) / (7 * 86_400_000)) + 1;
}

function add(scores: Map<string, Score>, name: string, solved: number, of: number) {
  const old = scores.get(name) ?? { solved: 0, of: 0 };
  scores.set(name, { solved: old.solved + solved, of: old.of + of });
}

/** Anyone with a result is listed, even if she is not on the class list. */
export function termOf(group: Group, sets: MarkedSet[]): PupilsTerm[] {
  const counted = sets.map(({ grid }) => grid.rows.filter(({ disputed }) => !disputed));
  const unlisted = counted.flat().filter((row) => !whoIs(group, row));
  const ownerOf = (row: Pupil) =>
    whoIs(group, row) ?? unlisted.find((each) => each.name && sitsAt(row)(each)) ?? row;
  const everyone: Pupil[] = [...group.pupils, ...counted.flat().map(ownerOf)];
  return unique(everyone, isSame)
    .sort((a, b) => a.seat - b.seat)
    .map(({ seat, name, left }) => {
      const results = counted.map((rows) => rows.find((row) => isSame({ seat, name })(ownerOf(row))));
      const [weeks, skills, all] = [new Map<string, Score>(), new Map<string, Score>(), { solved: 0, of: 0 }];
      for (const [at, row] of results.entries()) {
        if (!row) continue;
        add(weeks, weekOf(sets[at].made), row.solved, row.marks.length);
        Object.assign(all, { solved: all.solved + row.solved, of: all.of + row.marks.length });
        for (const [place, { outcome }] of row.marks.entries())
          if (outcome !== "unreached") add(skills, row.skills[place], Number(isSolved({ outcome })), 1);
      }
      return { seat, name, left, results, weeks, skills, all };
    });
}
