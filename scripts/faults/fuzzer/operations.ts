import type * as z from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

/** One route, with all that it reads as the parts of one object. */
export type Operation = {
  method: string;
  /** Such as `/api/admin/offers/{id}/pdf`. */
  path: string;
  query?: Schema;
  body?: Schema;
  /** The field that holds the file of a multipart body. */
  fileField?: string;
};

type Described = {
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
};

/** What is served outside `/api`, and so is not in its description. */
const PAGES = [
  '/{language}',
  '/careers/{slug}',
  '/articles/{slug}',
  '/articles/page/{page}',
  '/favicon.svg',
  '/assets/{file}',
];

function queryOf({ parameters }: Described): Schema | undefined {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  if (inQuery.length === 0) return undefined;
  return {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
}

function bodyOf({ requestBody }: Described): Pick<Operation, 'body' | 'fileField'> {
  const form = requestBody?.content['multipart/form-data']?.schema;
  if (!form) return { body: requestBody?.content['application/json']?.schema };
  const fields = Object.entries(form.properties ?? {});
  const fileField = fields.find(([, schema]) => (schema as Schema).contentMediaType)?.[0];
  return {
    fileField,
    body: { ...form, properties: Object.fromEntries(fields.filter(([name]) => name !== fileField)) },
  };
}

/** Every route that the running app describes, so a new one is fuzzed without being named here. */
export async function readOperations(url: string): Promise<Operation[]> {
  const { paths }: { paths: Record<string, Record<string, Described>> } = await (
    await fetch(`${url}/api/openapi.json`)
  ).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      query: queryOf(operation),
      ...bodyOf(operation),
    })),
  );
  return [...described, ...PAGES.map((path) => ({ method: 'GET', path }))];
}
