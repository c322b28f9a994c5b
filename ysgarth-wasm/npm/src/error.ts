import type { ErrorCode, Json } from './generated/types.js';

/** One thing that is wrong. `say('error', problem)` puts it into another language. */
export interface Problem {
  /** What is wrong. `internal` is a fault in the library, not in the input. */
  code: ErrorCode | 'internal';
  /** The values of the code's template. */
  values: Record<string, Json>;
  /** The field, such as `skills.edge-weapons/dagger` or `weapons[0]`. Empty for the whole input. */
  path: string;
  /** The position in `packs` of the pack at fault. */
  pack: number | null;
  /** The line, if the input was text of several lines. */
  line: number | null;
  /** The nearest name that does exist. */
  suggestion: string | null;
  /** All of that in English. */
  message: string;
}

/** A problem as it comes, without the fields that it has no use for. */
export type Bare = Pick<Problem, 'code' | 'path' | 'message'> & Partial<Problem>;

/** What every call throws. Nothing has changed, and the next call works. */
export class YsgarthError extends Error {
  override readonly name = 'YsgarthError';
  /** The first problem's code. */
  readonly code: Problem['code'];
  /** The first problem's path. */
  readonly path: string;
  /** The first problem's values. */
  readonly values: Problem['values'];
  /** The argument that the paths are in, such as `defender`, if it could not be read. */
  readonly argument: string | null;
  /** Every problem, up to a hundred. */
  readonly problems: Problem[];

  constructor(argument: string | null, problems: [Bare, ...Bare[]], options?: { cause: unknown }) {
    const lines = problems.map(({ pack, message }) => {
      const place = typeof pack === 'number' ? `packs[${pack}]` : argument;
      return place ? `${place}: ${message}` : message;
    });
    super(lines.join('\n'), options);
    ({ code: this.code, path: this.path, values: this.values = {} } = problems[0]);
    this.argument = argument;
    this.problems = problems.map(
      ({ code, values = {}, path, pack = null, line = null, suggestion = null, message }) =>
        ({ code, values, path, pack, line, suggestion, message }),
    );
  }

  /** The error as plain JSON, to send to another window or process. */
  toJSON(): Pick<YsgarthError, 'name' | 'message' | 'code' | 'path' | 'values' | 'argument' | 'problems'> {
    const { name, message, code, path, values, argument, problems } = this;
    return { name, message, code, path, values, argument, problems };
  }
}
