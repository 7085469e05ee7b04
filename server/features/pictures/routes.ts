import { MAX_PICTURE_BYTES, picturePath } from '@shared/rules/pictures';
import { listQuery, pictureDescriptionForm, pictureView } from '@shared/schema';
import * as z from 'zod';
import { readCookie } from '../../http/cookies';
import type { AppParts } from '../../http/feature';
import { created, json, noContent, paged, type RouteResponse } from '../../http/responses';
import { route } from '../../http/route';
import { sessionCookie } from '../../http/session';
import { AppError } from '../../platform/errors';
import { isValidPass, readCopy } from '../../platform/pictures';
import { addPicture, deletePicture, describePicture, listPictures, readPicture } from './library';
import { publicPictures } from './serving';

/** A copy never changes. A month, and not a year, so that a proxy lets go of a withdrawn photograph. */
const PUBLIC = 'public, max-age=2592000, immutable';
const PRIVATE = 'private, max-age=3600';

const image: RouteResponse<{ content: Buffer; caching: string } | { seeAt: string }> = {
  status: 200,
  contentType: 'image/webp',
  send(answer, res): void {
    if ('seeAt' in answer) res.set('Cache-Control', 'no-store').redirect(answer.seeAt);
    else res.set({ 'Content-Type': 'image/webp', 'Cache-Control': answer.caching }).send(answer.content);
  },
};

function widthOf(param: string): number {
  if (!/^\d{1,5}$/.test(param)) throw new AppError('not_found');
  return Number(param);
}

export function pictureRoutes(app: AppParts) {
  const shown = publicPictures(app.ctx);
  return [
    route({
      method: 'get',
      path: picturePath(':id', ':width'),
      access: 'public',
      summary: 'Read a picture that the site shows, at least this wide if it can be',
      quiet: true,
      query: z.object({ pass: z.string().max(64).optional() }),
      response: image,
      async handle({ ctx, params: { id, ...params }, query, req }) {
        const width = widthOf(params.width);
        if (await shown.isPublic(id)) return { content: await shown.read(id, width), caching: PUBLIC };
        if (query.pass && isValidPass(ctx, id, query.pass)) {
          return { content: await readCopy(ctx.db, id, width), caching: PRIVATE };
        }
        // Editors see a draft's pictures at the address that they will have. The admin's route decides who is one.
        if (readCookie(req, sessionCookie(ctx.config))) return { seeAt: `/api/admin/pictures/${id}/${width}` };
        throw new AppError('not_found');
      },
    }),
    route({
      method: 'get',
      path: '/api/admin/pictures/:id/:width',
      access: 'site',
      summary: 'Read any picture, at least this wide if it can be',
      response: image,
      handle: async ({ ctx, params }) => ({
        content: await readCopy(ctx.db, params.id, widthOf(params.width)),
        caching: PRIVATE,
      }),
    }),
    route({
      method: 'get',
      path: '/api/admin/pictures',
      access: 'site',
      summary: 'List the pictures, and where each is used',
      query: listQuery(['undescribed']),
      response: paged(pictureView),
      handle: ({ ctx, query }) => listPictures(ctx, query),
    }),
    route({
      method: 'post',
      path: '/api/admin/pictures',
      access: 'site',
      summary: 'Upload a JPEG, PNG, WebP, AVIF or GIF picture; the same file again gives the same picture',
      upload: { field: 'picture', maxBytes: MAX_PICTURE_BYTES },
      response: created(pictureView),
      handle: ({ ctx, file }) => addPicture(ctx, file),
    }),
    route({
      method: 'get',
      path: '/api/admin/pictures/:id',
      access: 'site',
      summary: 'Read a picture’s description and uses',
      response: json(pictureView),
      handle: ({ ctx, params }) => readPicture(ctx, params.id),
    }),
    route({
      method: 'put',
      path: '/api/admin/pictures/:id',
      access: 'site',
      summary: 'Describe a picture for those who can’t see it',
      body: pictureDescriptionForm,
      response: json(pictureView),
      handle: ({ ctx, params, body }) => describePicture(ctx, params.id, body),
    }),
    route({
      method: 'delete',
      path: '/api/admin/pictures/:id',
      access: 'site',
      summary: 'Delete a picture; one that is in use answers 409',
      response: noContent,
      handle: ({ ctx, params }) => deletePicture(ctx, params.id),
    }),
  ];
}
