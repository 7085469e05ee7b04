import { MIB } from '@shared/rules/limits';
import { hasArea, ROLES } from '@shared/rules/roles';
import { errorView } from '@shared/schema';
import * as z from 'zod';
import { changesData } from '../../http/access';
import type { Route } from '../../http/route';
import { sessionCookie } from '../../http/session';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Json = Record<string, unknown>;

/** Schemas that contain themselves, and so can't be written in place. Each needs an `id` in its `meta`. */
const namedSchemas: Json = {};

/** A schema as it travels: dates are ISO strings. */
function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const {
    $schema: _dialect,
    $defs,
    ...described
  } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === 'date') Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
      // Later releases may add fields to an answer.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  const relink = <Part>(part: Part): Part =>
    JSON.parse(JSON.stringify(part).replaceAll('"#/$defs/', '"#/components/schemas/'));
  Object.assign(namedSchemas, relink($defs ?? {}));
  return relink(described);
}

function parameters({ path, query, response }: Route): Json[] {
  const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
  const inPath = (path.match(/(?<=:)\w+/g) ?? []).map((name) => ({
    name,
    in: 'path',
    required: true,
    schema: name === 'id' ? { type: 'string', format: 'uuid' } : { type: 'string' },
  }));
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  const key = { name: 'Idempotency-Key', in: 'header', required: false, schema: { type: 'string' } };
  return [...inPath, ...inQuery, ...(response.status === 201 ? [key] : [])];
}

function requestBody({ body, upload, isBodyOptional }: Route): Json | undefined {
  const schema = body && jsonSchema(body, 'input');
  if (!upload) return schema && { required: !isBodyOptional, content: { 'application/json': { schema } } };
  const file = {
    type: 'string',
    contentMediaType: 'application/octet-stream',
    description: `At most ${upload.maxBytes / MIB} MiB`,
  };
  const form = {
    type: 'object',
    properties: { ...schema?.properties, [upload.field]: file },
    required: [...(schema?.required ?? []), upload.field],
  };
  return { required: true, content: { 'multipart/form-data': { schema: form } } };
}

/** Who may call it: in words for a reader, and as `security` and `x-roles` for a program. */
function callers(route: Route): Json {
  const { access, sessionOnly } = route;
  if (access === 'public') return { security: [] };
  const roles = ROLES.filter((role) => hasArea(role, access));
  const tokens = changesData(route) ? 'Open to API tokens, except read-only ones.' : 'Open to API tokens.';
  return {
    description: `Roles: ${roles.join(', ')}. ${sessionOnly ? 'Closed to API tokens.' : tokens}`,
    'x-roles': roles,
    security: sessionOnly ? [{ session: [] }] : [{ session: [] }, { token: [] }],
  };
}

function operation(route: Route): Json {
  const { status, contentType, schema } = route.response;
  const content = contentType && { [contentType]: schema ? { schema: jsonSchema(schema, 'output') } : {} };
  return {
    summary: route.summary,
    tags: [route.access === 'public' ? 'public' : 'admin'],
    ...callers(route),
    parameters: parameters(route),
    requestBody: requestBody(route),
    responses: { [status]: { description: 'Success', content }, default: { $ref: '#/components/responses/refusal' } },
  };
}

/** OpenAPI 3.1, from the same routes and schemas that the router serves. */
export function describeApi(routes: Route[], publicUrl: string, version: string): Json {
  const paths: Record<string, Json> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Bastione', version },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      schemas: namedSchemas,
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: sessionCookie({ isHttps: publicUrl.startsWith('https:') }) },
        token: { type: 'http', scheme: 'bearer', description: 'An API token. It has at most its maker’s role.' },
      },
      responses: {
        refusal: {
          description: 'A refusal',
          content: { 'application/json': { schema: jsonSchema(errorView, 'output') } },
        },
      },
    },
  };
}
