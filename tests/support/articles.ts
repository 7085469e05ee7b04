import { randomUUID } from 'node:crypto';
import type { TestApp } from './app';

export const ARTICLE = {
  language: 'it',
  title: 'Perché l’MFA non basta',
  summary: 'Tre casi in cui il secondo fattore cede.',
  body: '## Il problema\n\nUn codice si può **rubare**.',
};

export const articleUrl = ({ id }, rest = '') => `/api/admin/articles/${id}${rest}`;

export async function drafted(admin, fields = {}) {
  return (
    await admin
      .post('/api/admin/articles')
      .send({ ...ARTICLE, ...fields })
      .expect(201)
  ).body;
}

export async function published(admin, fields = {}, options = {}) {
  return (
    await admin
      .post(articleUrl(await drafted(admin, fields), '/publish'))
      .send(options)
      .expect(200)
  ).body;
}

/** A picture of the library, with one tiny copy. */
export async function storedPicture(app: TestApp): Promise<string> {
  const id = randomUUID();
  await app.sql(
    `insert into pictures (id, hash, file_name, width, height, alt_it) values ($1, $2, 'sala.jpg', 800, 600, 'Una sala')`,
    [id, id],
  );
  await app.sql(`insert into picture_files values ($1, 800, '\\x00')`, [id]);
  return id;
}
