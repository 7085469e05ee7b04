import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { mountedRoutes } from '../../../tests/support/mounted-routes';

const app = appForTests();

const readDocument = async () => (await app.visitor().get('/api/openapi.json').expect(200)).body;

it('is valid OpenAPI 3.1', async () => {
  expect(await new Validator().validate(await readDocument())).toEqual({ valid: true });
});

it('describes exactly the API routes that Express holds', async () => {
  const { paths } = await readDocument();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(described.sort()).toEqual(
    mountedRoutes(app)
      .map(({ method, path }) => `${method} ${path}`)
      .sort(),
  );
});

it('carries the rules of the schemas', async () => {
  const { paths } = await readDocument();
  const contact = paths['/api/contact'].post.requestBody.content['application/json'].schema;
  const list = paths['/api/admin/contacts'].get;

  expect(contact.required).toEqual(['firstName', 'lastName', 'email', 'service']);
  expect(contact.properties).toMatchObject({
    firstName: { maxLength: 100 },
    service: { enum: ['soc', 'vapt', 'ai', 'generale'] },
  });
  expect(paths['/api/job-applications'].post.requestBody.content['multipart/form-data'].schema.required).toContain(
    'cv',
  );
  expect(list.parameters.map(({ name }) => name)).toEqual([
    'q',
    'status',
    'sort',
    'cursor',
    'limit',
    'quickTotal',
    'assignee',
  ]);
  expect(list.responses[200].content['application/json'].schema.items.properties.createdAt).toEqual({
    type: 'string',
    format: 'date-time',
  });
});

it('says who may call each route', async () => {
  const { paths, components } = await readDocument();
  expect(components.securitySchemes.token).toMatchObject({ type: 'http', scheme: 'bearer' });
  expect(paths['/api/contact'].post.security).toEqual([]);
  expect(paths['/api/admin/contacts'].post).toMatchObject({
    description: 'Roles: owner, sales. Open to API tokens, except read-only ones.',
    'x-roles': ['owner', 'sales'],
    security: [{ session: [] }, { token: [] }],
  });
  expect(paths['/api/admin/tokens'].get.security).toEqual([{ session: [] }]);
});
