import { logoPath, MAX_LOGO_BYTES } from '@shared/rules/logo';
import { settingsSchema } from '@shared/schema';
import { immutable, json } from '../../http/responses';
import { route } from '../../http/route';
import type { Context } from '../../platform/context';
import { logoReader, removeLogo, saveLogo } from './logo';

export function logoRoutes(app: Context) {
  const readLogo = logoReader(app);
  return [
    route({
      method: 'get',
      path: logoPath(':version', 'small.webp'),
      access: 'public',
      summary: 'Read the logo as the header shows it',
      quiet: true,
      response: immutable('image/webp'),
      handle: async ({ params }) => (await readLogo(params.version)).smallWebp,
    }),
    route({
      method: 'get',
      path: logoPath(':version', 'large.png'),
      access: 'public',
      summary: 'Read the logo as documents show it',
      quiet: true,
      response: immutable('image/png'),
      handle: async ({ params }) => (await readLogo(params.version)).largePng,
    }),
    route({
      method: 'put',
      path: '/api/admin/logo',
      access: 'owner',
      summary: 'Replace the logo with a PNG, JPEG or WebP image',
      upload: { field: 'logo', maxBytes: MAX_LOGO_BYTES },
      response: json(settingsSchema.shape.logo),
      handle: ({ ctx, file }) => saveLogo(ctx, file.content),
    }),
    route({
      method: 'delete',
      path: '/api/admin/logo',
      access: 'owner',
      summary: 'Remove the logo',
      response: json(settingsSchema.shape.logo),
      handle: ({ ctx }) => removeLogo(ctx),
    }),
  ];
}
