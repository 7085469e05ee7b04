// Types only, so none of this reaches the browser. A path is written as it is called, with its ids and query string.
import type { Json } from '@shared/forms/api';
import type { Contract } from '../../../server/contract';

export type Method = Contract['method'];

type Segments<Path> = Path extends `${infer First}/${infer Rest}` ? [First, ...Segments<Rest>] : [Path];
type Pattern<Parts> = { [Index in keyof Parts]: Parts[Index] extends `:${string}` ? string : Parts[Index] };
type WithoutQuery<Path> = Path extends `${infer Bare}?${string}` ? Bare : Path;

type Matching<Route, Path> = Route extends { path: infer Declared }
  ? Segments<Path> extends Pattern<Segments<Declared>>
    ? Route
    : never
  : never;

/** Routes that are declared together for several areas have several paths. */
type Declaring<Route, Path> = Route extends { path: infer Declared } ? (Path extends Declared ? Route : never) : never;

/** As on the server, a literal path wins over one with a parameter. */
type RouteAt<Verb, Path, Routes = Extract<Contract, { method: Verb }>> = Path extends Contract['path']
  ? Declaring<Routes, Path>
  : Matching<Routes, Path>;

type Part<Verb, Path, Name extends 'input' | 'output'> =
  RouteAt<Verb, WithoutQuery<Path>> extends infer Route extends Contract ? Route[Name] : never;

export type BodyOf<Verb, Path> = Part<Verb, Path, 'input'>;
export type ResponseOf<Verb, Path> = Json<Part<Verb, Path, 'output'>>;

/** Makes a path that no route answers a type error. */
export type Known<Verb, Path> = [RouteAt<Verb, WithoutQuery<Path>>] extends [never]
  ? { noRouteAnswers: Verb }
  : unknown;

type PathsOf<Route, Verb, Value> = Route extends { method: Verb; path: infer Path; output: infer Output }
  ? Json<Output> extends Value
    ? Path
    : never
  : never;

/** The paths whose response is such a value. */
export type PathAnswering<Verb, Value> = PathsOf<Contract, Verb, Value>;

/** The paths of the lists of such rows. */
export type ListPath<Row> = PathAnswering<'GET', Row[]>;

type ListOf<Path> = Path extends `${infer List}/:id` ? List : never;

/** The paths of the lists whose single row, read by its id, is such a value. */
export type RowsPath<Row> = ListOf<PathAnswering<'GET', Row>>;
