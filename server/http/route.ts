import type { Area } from '@shared/rules/roles';
import type { Request, Response } from 'express';
import type * as z from 'zod';
import type { Caller, Upload } from '../platform/caller';
import type { Context } from '../platform/context';
import type { RouteResponse } from './responses';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type Call<Path extends string, Query, Body> = {
  /** The app's context, with this call's actor. */
  ctx: Context;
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

type Declared<Verb extends Method, Path extends string, Query, Body, Input, Result, Output> = {
  method: Verb;
  path: Path;
  /** Who may call it: anyone, or the members who have this area. Those routes are the ones under `/api/admin`. */
  access: string extends Path ? Area | 'public' : Path extends `/api/admin/${string}` ? Area : 'public';
  /** Closes it to API tokens: for whatever manages the team, tokens, passkeys, sessions or the ways of signing in. */
  sessionOnly?: boolean;
  /** For a POST that changes nothing, which a read-only token may therefore call. */
  onlyReads?: boolean;
  /** Opens it to a session that must enrol a passkey before anything else. */
  enrols?: boolean;
  summary: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body, Input>;
  /** A call with no body at all counts as one with `{}`. */
  isBodyOptional?: boolean;
  /** Makes the body multipart: this file, with the fields of `body` beside it. */
  upload?: { field: string; maxBytes: number };
  /** Counts against the attempts that one network address has at forms and sign-in. */
  limited?: boolean;
  /** For a public route that needs the session. */
  session?: boolean;
  /** For a route that is called all the time: it has no concurrency limit, and logs successes at debug level. */
  quiet?: boolean;
  /** Raises the concurrency limit, for a route that waits for something other than the database. */
  atOnce?: number;
  response: RouteResponse<Result, Output>;
  handle(call: Call<Path, Query, Body>): NoInfer<Result> | Promise<NoInfer<Result>>;
};

export type Route = Declared<Method, string, unknown, unknown, unknown, unknown, unknown>;

/** A route with the types from which the client's calls are checked. `contract` is never set at run time. */
export type TypedRoute<Verb extends Method, Path extends string, Input, Output> = Route & {
  contract?: { method: Uppercase<Verb>; path: Path; input: Input; output: Output };
};

/** Routes are data, so the router, the API description, the client's types and the tests all read the same list. */
export function route<Verb extends Method, const Path extends string, Query, Body, Result, Output, Input = undefined>(
  declared: Declared<Verb, Path, Query, Body, Input, Result, Output>,
): TypedRoute<Verb, Path, Input, Output> {
  return declared as Route;
}

/** Runs before every route under `/api/admin`, once its actor has been let in, and refuses the call by throwing. */
export type Guard = (ctx: Context, req: Request, route: Route) => Promise<void>;
