import type { FEATURES } from './features';

type RoutesOf<Feature> = Feature extends { routes: (app: never) => readonly (infer Route)[] }
  ? Route
  : Feature extends { routes: readonly (infer Route)[] }
    ? Route
    : never;

type ContractOf<Route> = Route extends { contract?: infer Types } ? NonNullable<Types> : never;

/** The method, path, body and response of every route. The client imports this type, and nothing else of the server. */
export type Contract = ContractOf<RoutesOf<(typeof FEATURES)[number]>>;
