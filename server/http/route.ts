import type { Request, Response } from 'express';
import type * as z from 'zod';
import type { Caller, Upload } from '../platform/caller';
import type { Answer } from './answers';

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type Call<Path extends string, Query, Body> = {
  /** `id` is a UUID, and any other parameter a plain word: the rest are answered 404 before the handler runs. */
  params: Record<ParamNames<Path>, string>;
  query: Query;
  body: Body;
  /** Set on a route with `upload`, where a missing file is refused. */
  file: Upload;
  caller: Caller;
  req: Request;
  res: Response;
};

type RouteOf<Path extends string, Query, Body, Result> = {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Everything under `/api/admin` is behind the admin check. */
  path: Path;
  summary: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** Makes the body multipart: this file, with the fields of `body` beside it. */
  upload?: { field: string; maxBytes: number };
  /** Counts against the attempts that one network address has at forms and sign-in. */
  limited?: boolean;
  /** For a route outside `/api/admin` that needs the session. */
  session?: boolean;
  /** For a route that is called all the time: it has no concurrency limit, and logs successes at debug level. */
  quiet?: boolean;
  answer: Answer<Result>;
  handle(call: Call<Path, Query, Body>): NoInfer<Result> | Promise<NoInfer<Result>>;
};

export type Route = RouteOf<string, unknown, unknown, unknown>;

/** Routes are data, so the router, the API description and the tests all read the same list. */
export function route<const Path extends string, Query, Body, Result>(
  declared: RouteOf<Path, Query, Body, Result>,
): Route {
  return declared as Route;
}
