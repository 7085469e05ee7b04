import { logoPath, MAX_LOGO_BYTES } from '@shared/rules/logo';
import { settingsSchema } from '@shared/schema';
import { type Answer, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { logoReader, removeLogo, saveLogo } from './logo';

function immutable(contentType: string): Answer<Buffer> {
  const headers = { 'Content-Type': contentType, 'Cache-Control': 'public, max-age=31536000, immutable' };
  return { status: 200, contentType, send: (content, res) => void res.set(headers).send(content) };
}

export function logoRoutes(ctx: Context): Route[] {
  const readLogo = logoReader(ctx);
  return [
    route({
      method: 'get',
      path: logoPath(':version', 'small.webp'),
      summary: 'Read the logo as the header shows it',
      quiet: true,
      answer: immutable('image/webp'),
      handle: async ({ params }) => (await readLogo(params.version)).smallWebp,
    }),
    route({
      method: 'get',
      path: logoPath(':version', 'large.png'),
      summary: 'Read the logo as documents show it',
      quiet: true,
      answer: immutable('image/png'),
      handle: async ({ params }) => (await readLogo(params.version)).largePng,
    }),
    route({
      method: 'put',
      path: '/api/admin/logo',
      summary: 'Replace the logo with a PNG, JPEG or WebP image',
      upload: { field: 'logo', maxBytes: MAX_LOGO_BYTES },
      answer: json(settingsSchema.shape.logo),
      handle: ({ file }) => saveLogo(ctx, file.content),
    }),
    route({
      method: 'delete',
      path: '/api/admin/logo',
      summary: 'Remove the logo',
      answer: json(settingsSchema.shape.logo),
      handle: () => removeLogo(ctx),
    }),
  ];
}
